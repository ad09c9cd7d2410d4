#include "app/commands/file_kinds.h"

#include "app/commands/headless.h"
#include "app/file_kind.h"

#define KIND(name) FILE_KIND_BIT(FILE_KIND_##name)

bool check_takes_file(const char *path, Diagnostics *diagnostics) {
    return file_is_of_kinds(path, KIND(LEVEL) | KIND(PACK) | KIND(MANIFEST) | KIND(DATA),
                            "a level, a pack or definitions", diagnostics);
}

// A pack in place of one level gets its error from headless_find_pack, which says where they are.
static void check_operand(const Subcommand *command, const char *path, Diagnostics *diagnostics) {
    if (command->run == run_replay)
        file_is_of_kinds(path, KIND(REPLAY), "a replay", diagnostics);
    else if (command->run == run_pack)
        file_is_of_kinds(path, KIND(PACK), "a pack's folder", diagnostics);
    else if (command->run != run_check && command->run != run_open && command->run != run_new)
        file_is_of_kinds(path, KIND(LEVEL) | KIND(PACK), "a level", diagnostics);
}

bool arguments_name_right_kinds(const Arguments *arguments) {
    const struct {
        const char *path;
        unsigned kinds;
        const char *wanted;
    } options[] = {
        {arguments->pack, KIND(PACK) | KIND(MANIFEST), "a pack"},
        {arguments->race, KIND(REPLAY), "a replay"},
        {arguments->proof, KIND(REPLAY), "a replay"},
        {arguments->input, 0, "a script of inputs"},
    };
    Diagnostics diagnostics = {0};
    if (arguments->operands.count > 0)
        check_operand(arguments->command, arguments->operands.items[0], &diagnostics);
    for (int i = 0; i < COUNT_OF(options); i++)
        if (options[i].path)
            file_is_of_kinds(options[i].path, options[i].kinds, options[i].wanted, &diagnostics);
    const bool right = diagnostics.errors == 0;
    headless_print_diagnostics(&diagnostics);
    return right;
}
