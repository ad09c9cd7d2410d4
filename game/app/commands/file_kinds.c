#include "app/commands/file_kinds.h"

#include "app/commands/headless.h"
#include "app/file_kind.h"

#define KIND(name) FILE_KIND_BIT(FILE_KIND_##name)

// A pack that is named by its option need not have a pack's ending.
static void check_options(const Arguments *arguments, Diagnostics *diagnostics) {
    if (arguments->pack)
        file_is_of_kinds(arguments->pack, KIND(PACK) | KIND(MANIFEST) | KIND(ZIP), "a pack",
                         diagnostics);
    if (arguments->race)
        file_is_of_kinds(arguments->race, KIND(REPLAY), "a replay", diagnostics);
    if (arguments->proof)
        file_is_of_kinds(arguments->proof, KIND(REPLAY), "a replay", diagnostics);
}

bool check_takes_file(const Arguments *arguments, const char *path, Diagnostics *diagnostics) {
    check_options(arguments, diagnostics);
    file_is_of_kinds(path, KIND(LEVEL) | KIND(PACK) | KIND(MANIFEST) | KIND(DATA),
                     "a level, a pack or definitions", diagnostics);
    return diagnostics->errors == 0;
}

// A pack in place of one level gets its error from headless_find_pack, which says where they are.
static void check_operand(const Subcommand *command, const char *path, Diagnostics *diagnostics) {
    if (command->run == run_replay)
        file_is_of_kinds(path, KIND(REPLAY), "a replay", diagnostics);
    else if (command->run == run_pack)
        file_is_of_kinds(path, KIND(PACK), "a pack's folder", diagnostics);
    else if (command->run != run_open && command->run != run_new)
        file_is_of_kinds(path, KIND(LEVEL) | KIND(PACK), "a level", diagnostics);
}

bool arguments_name_right_kinds(const Arguments *arguments) {
    if (arguments->command->run == run_check)
        return true;
    Diagnostics diagnostics = {0};
    if (arguments->operands.count > 0)
        check_operand(arguments->command, arguments->operands.items[0], &diagnostics);
    check_options(arguments, &diagnostics);
    const bool right = diagnostics.errors == 0;
    headless_print_diagnostics(&diagnostics);
    return right;
}
