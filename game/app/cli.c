#include "app/cli.h"

#include <string.h>

#include "app/commands/commands.h"
#include "app/file_kind.h"
#include "app/flags.h"
#include "base/os/file.h"
#include "content/pack/pack.h"

#define LAUNCHER_FLAG "--from-launcher"

// It is not among the Arguments, since it must be known even when an earlier word is wrong.
bool cli_is_from_launcher(int argc, const char *const *argv) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], LAUNCHER_FLAG) == 0)
            return true;
    return false;
}

static bool read_words(Arguments *arguments, int argc, const char *const *argv, Text *error) {
    bool only_operands = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            const bool first = !arguments->command && arguments->operands.count == 0;
            const Subcommand *command = first && !only_operands ? subcommand_find(word) : NULL;
            if (command)
                arguments->command = command;
            else if (first && !only_operands && strcmp(word, "help") == 0)
                arguments->help = true;
            else
                LIST_PUSH(&arguments->operands, word);
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            arguments->help = true;
        } else if (strcmp(word, "--version") == 0) {
            arguments->version = true;
        } else if (strcmp(word, LAUNCHER_FLAG) != 0 &&
                   !flag_read(arguments, argc, argv, &i, error)) {
            return false;
        }
    }
    return true;
}

static bool names_pack(const char *word) {
    const FileKind kind = file_kind_of(word);
    return kind == FILE_KIND_PACK || kind == FILE_KIND_MANIFEST;
}

// With options, a file goes to the command that has them. So does a pack whose name was typed,
// since opening would install it.
static const Subcommand *command_for(const Arguments *arguments, const char *file, bool launched) {
    if (file && (arguments->given & ~OPEN_FILE.flags) == 0 && (launched || !names_pack(file)))
        return &OPEN_FILE;
    return subcommand_find(file && file_kind_of(file) == FILE_KIND_REPLAY ? "replay" : "play");
}

// `pushout FILE` opens it. A bare word that is no file is more likely a mistyped command.
static bool choose_default_command(Arguments *arguments, bool launched, Text *error) {
    const char *word = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (!word || strpbrk(word, "./#") || file_exists(word)) {
        arguments->command = command_for(arguments, word, launched);
        return true;
    }
    const char *names[SUBCOMMAND_COUNT];
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        names[i] = SUBCOMMANDS[i].name;
    text_format(error, "'%s' is neither a command nor a file", word);
    flag_suggest(word, names, SUBCOMMAND_COUNT, error);
    return false;
}

static bool check_flags(const Arguments *arguments, Text *error) {
    const Subcommand *command = arguments->command;
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const bool given = cli_has(arguments, (Flag)flag);
        if (given && !(command->flags & FLAG_BIT(flag))) {
            text_format(error, "%s does not take %s", command->name, FLAGS[flag].name);
            return false;
        }
        if (!given && (command->required_flags & FLAG_BIT(flag))) {
            text_format(error, "%s needs %s %s", command->name, FLAGS[flag].name,
                        FLAGS[flag].value);
            return false;
        }
    }
    if (cli_has(arguments, FLAG_CAMPAIGN) && cli_has(arguments, FLAG_MODE)) {
        text_add(error, "give either --campaign or --mode");
        return false;
    }
    return true;
}

static bool check_descent_flags(const Arguments *arguments, Text *error) {
    const ModeDef *mode = mode_def(arguments->mode);
    if (cli_has(arguments, FLAG_TERMS) && !mode->takes_terms)
        text_add(error, "--terms makes a Descent harder: use it with --mode descent");
    else if (cli_has(arguments, FLAG_GO_ON) && !mode->has_route)
        text_add(error, "--go-on goes past an ending: use it with --mode descent or --mode daily");
    else
        return true;
    return false;
}

static bool check_operands(const Arguments *arguments, Text *error) {
    const Subcommand *command = arguments->command;
    const int count = arguments->operands.count;
    const bool takes_level = mode_def(arguments->mode)->single_level;
    const bool checks_pack = arguments->pack && command == subcommand_find("check");
    if (cli_has(arguments, FLAG_CHALLENGE) && (count > 0 || !takes_level || arguments->pack))
        text_add(error, "--challenge chooses the level: leave out any LEVEL, pack or mode");
    else if (!takes_level && count > 0)
        text_add(error, "--campaign and --mode choose their own levels: leave out the LEVEL");
    else if (arguments->pack && !mode_def(arguments->mode)->takes_pack)
        text_format(error, "--mode %s always uses the shipped data: leave out the pack",
                    MODE_NAMES[arguments->mode]);
    else if (takes_level && count < command->min_operands && !checks_pack)
        text_format(error, "%s needs %s", command->name, command->operands);
    else if (count > command->max_operands)
        text_format(error, "%s does not know what to do with '%s'", command->name,
                    arguments->operands.items[command->max_operands]);
    else
        return true;
    return false;
}

static bool check_proof(const Arguments *arguments, Text *error) {
    const char *level = arguments->operands.count == 1 ? arguments->operands.items[0] : NULL;
    if (!arguments->proof || (level && !pack_is_at(level) && !folder_exists(level) &&
                              !path_has_suffix(level, ".def") && !path_has_suffix(level, ".lang")))
        return true;
    text_add(error, "--proof is for one LEVEL: for more, put NAME.replay beside each level");
    return false;
}

static bool check_race(const Arguments *arguments, Text *error) {
    const bool chooses = arguments->operands.count > 0 || arguments->pack ||
                         arguments->mode != MODE_LEVEL || cli_has(arguments, FLAG_CHALLENGE) ||
                         cli_has(arguments, FLAG_SEED) || cli_has(arguments, FLAG_DIFFICULTY);
    if (arguments->race && chooses)
        text_add(error, "--race takes the level or mode, the seed and the difficulty from the "
                        "replay: leave them out");
    return !arguments->race || !chooses;
}

static bool check_written(const Arguments *arguments, Flag flag, const char *path, Text *error) {
    const char *operand = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (!file_is_same(path, operand) && !file_is_same(path, arguments->input) &&
        !file_is_same(path, arguments->pack) && !file_is_same(path, arguments->race))
        return true;
    text_format(error, "%s would overwrite '%s', which is being read: give another name",
                FLAGS[flag].name, path);
    return false;
}

static const Flag OF_A_LEVEL[] = {FLAG_SEED, FLAG_RECORD, FLAG_HITBOXES};

// A command that needs no level may be given a pack in its place.
static bool take_pack_operand(Arguments *arguments, Text *error) {
    const Subcommand *command = arguments->command;
    const bool takes_one =
        (command->flags & FLAG_BIT(FLAG_PACK)) &&
        ((command->flags & FLAG_BIT(FLAG_CAMPAIGN)) || command->min_operands == 0);
    const char *word = arguments->operands.count == 1 ? arguments->operands.items[0] : NULL;
    if (!takes_one || !word || !names_pack(word))
        return true;
    if (arguments->pack) {
        text_add(error, "one pack is played at a time: give either a PACK or --pack");
        return false;
    }
    arguments->pack = word;
    arguments->operands.count = 0;
    return true;
}

// A pack alone means its campaign, except where it can open its menu.
static void choose_pack_campaign(Arguments *arguments) {
    bool at_once = arguments->command->min_operands > 0;
    for (int i = 0; i < COUNT_OF(OF_A_LEVEL); i++)
        at_once |= cli_has(arguments, OF_A_LEVEL[i]);
    if (at_once && arguments->pack && arguments->operands.count == 0 &&
        (arguments->command->flags & FLAG_BIT(FLAG_CAMPAIGN)) && arguments->mode == MODE_LEVEL)
        arguments->mode = MODE_CAMPAIGN;
}

// Without a level or a mode the title screen opens, so flags that apply to one level are refused.
static bool check_title_flags(const Arguments *arguments, Text *error) {
    if (arguments->command != subcommand_find("play") || arguments->operands.count > 0 ||
        !mode_def(arguments->mode)->single_level || cli_has(arguments, FLAG_CHALLENGE) ||
        arguments->race)
        return true;
    for (int i = 0; i < COUNT_OF(OF_A_LEVEL); i++)
        if (cli_has(arguments, OF_A_LEVEL[i])) {
            text_format(error, "%s needs a LEVEL, --campaign or --mode", FLAGS[OF_A_LEVEL[i]].name);
            return false;
        }
    return true;
}

bool cli_parse(Arguments *arguments, int argc, const char *const *argv, Text *error) {
    *arguments = (Arguments){.seed = 1,
                             .difficulty = DIFFICULTY_NORMAL,
                             .players = 1,
                             .skill = SKILL_EXPERT,
                             .mode = MODE_LEVEL,
                             .ticks = 36000,
                             .frames = 1,
                             .every = TICKS_PER_SECOND,
                             .width = 1280,
                             .height = 720};
    if (!read_words(arguments, argc, argv, error))
        return false;
    if (arguments->help || arguments->version)
        return true;
    if (cli_has(arguments, FLAG_CAMPAIGN))
        arguments->mode = MODE_CAMPAIGN;
    arguments->hitboxes = cli_has(arguments, FLAG_HITBOXES) || arguments->inspect;
    arguments->whole = cli_has(arguments, FLAG_WHOLE);
    arguments->trace = cli_has(arguments, FLAG_TRACE);
    arguments->verify = cli_has(arguments, FLAG_VERIFY);
    arguments->play = cli_has(arguments, FLAG_PLAY);
    arguments->save_proof = cli_has(arguments, FLAG_SAVE_PROOF);
    arguments->json = cli_has(arguments, FLAG_JSON) || arguments->trace;
    if (!(arguments->command ||
          choose_default_command(arguments, cli_is_from_launcher(argc, argv), error)) ||
        !take_pack_operand(arguments, error))
        return false;
    choose_pack_campaign(arguments);
    return check_flags(arguments, error) && check_descent_flags(arguments, error) &&
           check_race(arguments, error) && check_operands(arguments, error) &&
           check_title_flags(arguments, error) && check_proof(arguments, error) &&
           check_written(arguments, FLAG_OUTPUT, arguments->output, error) &&
           check_written(arguments, FLAG_RECORD, arguments->record, error);
}

void cli_free(Arguments *arguments) {
    free(arguments->operands.items);
    *arguments = (Arguments){0};
}

static void add_help_row(Text *out, const char *name, const char *value, const char *summary) {
    enum { FIRST_COLUMN = 23 };
    text_format(out, "  %s %-*s %s\n", name, FIRST_COLUMN - (int)strlen(name), value ? value : "",
                summary);
}

static void add_flag_help(Text *out, Flag flag) {
    Text summary = {0};
    flag_summarise(flag, &summary);
    add_help_row(out, FLAGS[flag].name, FLAGS[flag].value, summary.data);
    text_free(&summary);
}

static void add_general_help(Text *out) {
    text_add(out,
             "Pushout: a twin-stick shooter in which the walls are your best weapon.\n\n"
             "Usage: pushout [COMMAND] [OPTIONS]\n"
             "With no command it opens the title screen, and `pushout FILE` opens a level, a pack\n"
             "or a replay. A link to a level, in quotes, can stand for its file.\n"
             "A PACK is a folder with a pack.def, or a .pushout or .zip file.\n\n");
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        add_help_row(out, SUBCOMMANDS[i].name, SUBCOMMANDS[i].operands, SUBCOMMANDS[i].summary);
    text_add(out, "\n`pushout COMMAND --help` lists a command's options, and --version prints the "
                  "version.\n" LAUNCHER_FLAG " shows an error at the start in a window.\nThe exit "
                  "status is 0 when the command did its job, 1 for bad input "
                  "and 2 for wrong usage.\n");
}

void cli_help(const Subcommand *command, Text *out) {
    if (!command) {
        add_general_help(out);
        return;
    }
    text_format(out, "Usage: pushout %s%s%s", command->name, command->operands[0] ? " " : "",
                command->operands);
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (command->required_flags & FLAG_BIT(flag))
            text_format(out, " %s %s", FLAGS[flag].name, FLAGS[flag].value);
    text_format(out, "%s\n%s.\n\n", command->flags ? " [OPTIONS]" : "", command->summary);
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (command->flags & FLAG_BIT(flag))
            add_flag_help(out, (Flag)flag);
}
