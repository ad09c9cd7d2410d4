#include "app/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "app/commands/commands.h"
#include "base/os/file.h"
#include "content/pack/pack.h"

enum { MAX_TICKS = 1000000000, MAX_DEPTH = 999, MIN_SHOT_SIDE = 16, MAX_SHOT_SIDE = 8192 };

typedef struct {
    const char *name;
    const char *value; // as the help shows it; NULL for a switch
    const char *summary;
} FlagInfo;

static const FlagInfo FLAGS[FLAG_COUNT] = {
    [FLAG_SEED] = {"--seed", "N", "the random seed (1 without a window)"},
    [FLAG_DIFFICULTY] = {"--difficulty", "NAME", "easy, normal (the default) or hard"},
    [FLAG_PLAYERS] = {"--players", "N", "1 (the default) to 4 ships"},
    [FLAG_SHIP] = {"--ship", "NAME", "the kind of ship (tug, unless a pack has its own)"},
    [FLAG_SKILL] = {"--skill", "NAME", "the bot's: expert (the default), novice or reckless"},
    [FLAG_CAMPAIGN] = {"--campaign", NULL, "the whole campaign in place of a LEVEL"},
    [FLAG_MODE] = {"--mode", "NAME", " in place of a LEVEL"}, // follows the names of the modes
    [FLAG_PACK] = {"--pack", "PACK", "a pack's folder or file, or the name of an installed one"},
    [FLAG_DEPTH] = {"--depth", "N", "how deep into a Descent: deeper is harder"},
    [FLAG_TICKS] = {"--ticks", "N", "stop a level after this many ticks (36000)"},
    [FLAG_TICK] = {"--tick", "N", "how many ticks the bot plays first (0)"},
    [FLAG_INPUT] = {"--input", "FILE", "the script of inputs"},
    [FLAG_OUTPUT] = {"-o", "FILE", "the file to write (also --output)"},
    [FLAG_RECORD] = {"--record", "FILE", "write a replay"},
    [FLAG_HITBOXES] = {"--hitboxes", NULL, "show the shapes that the simulation tests"},
    [FLAG_INSPECT] = {"--inspect", "KEYS",
                      "--hitboxes, after pressing these of its keys, as in 2357"},
    [FLAG_WHOLE] = {"--whole", NULL, "show all of the map"},
    [FLAG_SIZE] = {"--size", "WxH", "of the window, or of the picture (1280x720)"},
    [FLAG_WALLS] = {"--walls", "LAYER", "the solid layer of a map made for another game"},
    [FLAG_TRACE] = {"--trace", NULL, "print a line of JSON for each tick"},
    [FLAG_VERIFY] = {"--verify", NULL, "simulate it again without a window and compare"},
    [FLAG_PLAY] = {"--play", NULL, "also let the bot try, and say where and why it stopped"},
    [FLAG_PROOF] = {"--proof", "FILE", "a replay that wins the level (NAME.replay beside it)"},
    [FLAG_SAVE_PROOF] = {"--save-proof", NULL, "copy your win of the level to NAME.replay"},
    [FLAG_JSON] = {"--json", NULL, "print JSON, one object a line"},
};

static bool read_whole(const char *text, uint64_t min, uint64_t max, uint64_t *value) {
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0')
        return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return errno == 0 && *value >= min && *value <= max;
}

static bool read_number(Flag flag, const char *text, uint64_t min, uint64_t max, uint64_t *value,
                        Text *error) {
    if (read_whole(text, min, max, value))
        return true;
    text_format(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                FLAGS[flag].name, min, max, text);
    return false;
}

static bool read_int(Flag flag, const char *text, int min, int max, int *value, Text *error) {
    uint64_t wide = 0;
    if (!read_number(flag, text, (uint64_t)min, (uint64_t)max, &wide, error))
        return false;
    *value = (int)wide;
    return true;
}

// Adds "a, b or c".
static void add_alternatives(Text *out, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        text_format(out, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", names[i]);
}

static int read_choice(Flag flag, const char *text, const char *const *names, int count,
                       Text *error) {
    const int index = string_find(text, names, count);
    if (index >= 0)
        return index;
    text_format(error, "%s takes ", FLAGS[flag].name);
    add_alternatives(error, names, count);
    text_format(error, ", not '%s'", text);
    return -1;
}

// The names that --mode takes. Returns how many there are.
static int list_mode_names(const char *names[MODE_COUNT]) {
    int count = 0;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (!mode_def(mode)->single_level)
            names[count++] = MODE_NAMES[mode];
    return count;
}

static bool read_mode(Arguments *arguments, const char *text, Text *error) {
    const char *names[MODE_COUNT];
    const int count = list_mode_names(names);
    if (read_choice(FLAG_MODE, text, names, count, error) < 0)
        return false;
    arguments->mode = (Mode)string_find(text, MODE_NAMES, MODE_COUNT);
    return true;
}

static bool read_size(Arguments *arguments, const char *text, Text *error) {
    char copy[NAME_SIZE];
    char *cross = string_set(copy, sizeof copy, text) ? strpbrk(copy, "xX") : NULL;
    uint64_t width = 0, height = 0;
    if (cross)
        *cross = '\0';
    if (!cross || !read_whole(copy, MIN_SHOT_SIDE, MAX_SHOT_SIDE, &width) ||
        !read_whole(cross + 1, MIN_SHOT_SIDE, MAX_SHOT_SIDE, &height)) {
        text_format(error, "--size takes a size such as 1280x720, each side %d to %d, not '%s'",
                    MIN_SHOT_SIDE, MAX_SHOT_SIDE, text);
        return false;
    }
    arguments->width = (int)width;
    arguments->height = (int)height;
    return true;
}

static bool read_value(Arguments *arguments, Flag flag, const char *text, Text *error) {
    switch (flag) {
    case FLAG_SEED:
        return read_number(flag, text, 0, UINT64_MAX, &arguments->seed, error);
    case FLAG_DIFFICULTY: {
        const int index = read_choice(flag, text, DIFFICULTY_NAMES, DIFFICULTY_COUNT, error);
        arguments->difficulty = (Difficulty)max_int(index, 0);
        return index >= 0;
    }
    case FLAG_PLAYERS:
        return read_int(flag, text, 1, MAX_PLAYERS, &arguments->players, error);
    case FLAG_SKILL: {
        const int index = read_choice(flag, text, SKILL_NAMES, SKILL_COUNT, error);
        arguments->skill = (Skill)max_int(index, 0);
        return index >= 0;
    }
    case FLAG_MODE:
        return read_mode(arguments, text, error);
    case FLAG_DEPTH:
        return read_int(flag, text, 1, MAX_DEPTH, &arguments->depth, error);
    case FLAG_TICKS:
        return read_int(flag, text, 0, MAX_TICKS, &arguments->ticks, error);
    case FLAG_TICK:
        return read_int(flag, text, 0, MAX_TICKS, &arguments->tick, error);
    case FLAG_SIZE:
        return read_size(arguments, text, error);
    case FLAG_SHIP:
        arguments->ship = text;
        return true;
    case FLAG_PACK:
        arguments->pack = text;
        return true;
    case FLAG_INPUT:
        arguments->input = text;
        return true;
    case FLAG_OUTPUT:
        arguments->output = text;
        return true;
    case FLAG_RECORD:
        arguments->record = text;
        return true;
    case FLAG_INSPECT:
        arguments->inspect = text;
        return true;
    case FLAG_PROOF:
        arguments->proof = text;
        return true;
    case FLAG_WALLS:
        arguments->walls = text;
        return true;
    default:
        return true;
    }
}

// Finds the flag named by the first `length` bytes of `word`. Returns FLAG_COUNT if there is none.
static Flag find_flag(const char *word, size_t length) {
    if (length == strlen("--output") && strncmp(word, "--output", length) == 0)
        return FLAG_OUTPUT;
    int flag = 0;
    while (flag < FLAG_COUNT &&
           (strlen(FLAGS[flag].name) != length || strncmp(word, FLAGS[flag].name, length) != 0))
        flag++;
    return (Flag)flag;
}

static void suggest(const char *word, const char *const *names, int count, Text *error) {
    const char *close = string_suggest(word, names, count);
    if (close)
        text_format(error, ": did you mean %s?", close);
}

static void refuse_unknown_flag(const char *word, Text *error) {
    const char *names[FLAG_COUNT];
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        names[flag] = FLAGS[flag].name;
    text_format(error, "unknown option '%s'", word);
    suggest(word, names, FLAG_COUNT, error);
}

// Reads the flag at `*index`, and advances the index past its value.
static bool read_flag(Arguments *arguments, int argc, const char *const *argv, int *index,
                      Text *error) {
    const char *word = argv[*index];
    const size_t length = strcspn(word, "=");
    const Flag flag = find_flag(word, length);
    if (flag == FLAG_COUNT) {
        refuse_unknown_flag(word, error);
        return false;
    }
    const FlagInfo *info = &FLAGS[flag];
    const char *value = word[length] == '=' ? word + length + 1 : NULL;
    if (info->value && !value && *index + 1 < argc)
        value = argv[++*index];
    if (info->value && (!value || value[0] == '\0')) {
        text_format(error, "%s needs a value: %s %s", info->name, info->name, info->value);
        return false;
    }
    if (!info->value && value) {
        text_format(error, "%s takes no value", info->name);
        return false;
    }
    arguments->given |= FLAG_BIT(flag);
    return !value || read_value(arguments, flag, value, error);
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
        } else if (!read_flag(arguments, argc, argv, &i, error)) {
            return false;
        }
    }
    return true;
}

// `pushout LEVEL` plays. A bare word that is no file is more likely a mistyped command.
static bool choose_default_command(Arguments *arguments, Text *error) {
    const char *word = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (!word || strpbrk(word, "./") || file_exists(word)) {
        arguments->command = subcommand_find("play");
        return true;
    }
    const char *names[SUBCOMMAND_COUNT];
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        names[i] = SUBCOMMANDS[i].name;
    text_format(error, "'%s' is neither a command nor a file", word);
    suggest(word, names, SUBCOMMAND_COUNT, error);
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

static bool check_operands(const Arguments *arguments, Text *error) {
    const Subcommand *command = arguments->command;
    const int count = arguments->operands.count;
    const bool takes_level = mode_def(arguments->mode)->single_level;
    const bool checks_pack = arguments->pack && command == subcommand_find("check");
    if (!takes_level && count > 0)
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

static bool check_written(const Arguments *arguments, Flag flag, const char *path, Text *error) {
    const char *operand = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (!file_is_same(path, operand) && !file_is_same(path, arguments->input) &&
        !file_is_same(path, arguments->pack))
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
    if (!takes_one || !word || !(pack_is_at(word) || folder_exists(word)))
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
        !mode_def(arguments->mode)->single_level)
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
    if (!(arguments->command || choose_default_command(arguments, error)) ||
        !take_pack_operand(arguments, error))
        return false;
    choose_pack_campaign(arguments);
    return check_flags(arguments, error) && check_operands(arguments, error) &&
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
    if (flag == FLAG_MODE) {
        const char *names[MODE_COUNT];
        add_alternatives(&summary, names, list_mode_names(names));
    }
    text_add(&summary, FLAGS[flag].summary);
    add_help_row(out, FLAGS[flag].name, FLAGS[flag].value, summary.data);
    text_free(&summary);
}

static void add_general_help(Text *out) {
    text_add(out, "Pushout: a twin-stick shooter in which the walls are your best weapon.\n\n"
                  "Usage: pushout [COMMAND] [OPTIONS]\n"
                  "With no command it opens the title screen, and `pushout LEVEL` plays.\n"
                  "A PACK is a folder with a pack.def, or a .pushout or .zip file.\n\n");
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        add_help_row(out, SUBCOMMANDS[i].name, SUBCOMMANDS[i].operands, SUBCOMMANDS[i].summary);
    text_add(out, "\n`pushout COMMAND --help` lists a command's options, and --version prints the "
                  "version.\nThe exit status is 0 when the command did its job, 1 for bad input "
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
