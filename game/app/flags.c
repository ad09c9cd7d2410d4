#include "app/flags.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "modes/descent/state.h"

#include "modes/challenge_list.h"

enum { MAX_TICKS = 1000000000, MAX_DEPTH = 999, MIN_SHOT_SIDE = 16, MAX_SHOT_SIDE = 8192 };

const FlagInfo FLAGS[FLAG_COUNT] = {
    [FLAG_SEED] = {"--seed", "N", "the random seed (1 without a window)"},
    [FLAG_DIFFICULTY] = {"--difficulty", "NAME", "easy, normal (the default) or hard"},
    [FLAG_PLAYERS] = {"--players", "N", "1 (the default) to 4 ships"},
    [FLAG_SHIP] = {"--ship", "NAME", "the kind of ship (tug, unless a pack has its own)"},
    [FLAG_SKILL] = {"--skill", "NAME",
                    "the bot's: expert (the default), shooter, novice or reckless"},
    [FLAG_CAMPAIGN] = {"--campaign", NULL, "the whole campaign in place of a LEVEL"},
    [FLAG_MODE] = {"--mode", "NAME", " in place of a LEVEL"}, // follows the names of the modes
    [FLAG_CHALLENGE] = {"--challenge", "NAME",
                        "a shipped challenge, such as bank-shot, in place of a LEVEL"},
    [FLAG_PACK] = {"--pack", "PACK", "a pack's folder or file, or the name of an installed one"},
    [FLAG_DEPTH] = {"--depth", "N", "how deep into a Descent: deeper is harder"},
    [FLAG_LANE] = {"--lane", "N", "which lane of a Descent's route, 0 (the default) to 2"},
    [FLAG_KIND] = {"--kind", "NAME", "ordinary (the default), elite or vault"},
    [FLAG_TERMS] = {"--terms", "N", "a Descent's harder terms, from 0 (the default) to 10"},
    [FLAG_GO_ON] = {"--go-on", NULL, "go on past the ending of a Descent or Daily"},
    [FLAG_TICKS] = {"--ticks", "N", "stop a level after this many ticks (36000)"},
    [FLAG_TICK] = {"--tick", "N", "how many ticks the bot plays first (0)"},
    [FLAG_FRAMES] = {"--frames", "N", "save a series of pictures, as FILE-001.png and so on (1)"},
    [FLAG_EVERY] = {"--every", "N", "the ticks between the pictures of a series (60)"},
    [FLAG_INPUT] = {"--input", "FILE", "the script of inputs"},
    [FLAG_OUTPUT] = {"-o", "FILE", "the file to write (also --output)"},
    [FLAG_RECORD] = {"--record", "FILE", "write a replay"},
    [FLAG_RACE] = {"--race", "FILE", "race the ghost of this replay, of a level or a whole run"},
    [FLAG_HITBOXES] = {"--hitboxes", NULL, "show the shapes that the simulation tests"},
    [FLAG_INSPECT] = {"--inspect", "KEYS",
                      "--hitboxes, after pressing these of its keys, as in 2357"},
    [FLAG_WHOLE] = {"--whole", NULL, "show all of the map"},
    [FLAG_SIZE] = {"--size", "WxH", "of the window, or of the picture (1280x720)"},
    [FLAG_WALLS] = {"--walls", "LAYER", "the solid layer of a map made for another game"},
    [FLAG_SITE] = {"--site", "ADDRESS", "the web page of the game that the link opens"},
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
    case FLAG_CHALLENGE:
        arguments->challenge = read_choice(flag, text, CHALLENGE_NAMES, CHALLENGE_COUNT, error);
        return arguments->challenge >= 0;
    case FLAG_DEPTH:
        return read_int(flag, text, 1, MAX_DEPTH, &arguments->depth, error);
    case FLAG_LANE:
        return read_int(flag, text, 0, GENERATE_LANES - 1, &arguments->lane, error);
    case FLAG_KIND: {
        const int index =
            read_choice(flag, text, GENERATED_KIND_NAMES, GENERATED_KIND_COUNT, error);
        arguments->kind = (GeneratedKind)max_int(index, 0);
        return index >= 0;
    }
    case FLAG_TERMS:
        return read_int(flag, text, 0, HARDEST_TERMS, &arguments->terms, error);
    case FLAG_TICKS:
        return read_int(flag, text, 0, MAX_TICKS, &arguments->ticks, error);
    case FLAG_TICK:
        return read_int(flag, text, 0, MAX_TICKS, &arguments->tick, error);
    case FLAG_FRAMES:
        return read_int(flag, text, 1, 999, &arguments->frames, error);
    case FLAG_EVERY:
        return read_int(flag, text, 1, 36000, &arguments->every, error);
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
    case FLAG_RACE:
        arguments->race = text;
        return true;
    case FLAG_INSPECT:
        arguments->inspect = text;
        return true;
    case FLAG_PROOF:
        arguments->proof = text;
        return true;
    case FLAG_SITE:
        arguments->site = text;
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

void flag_suggest(const char *word, const char *const *names, int count, Text *error) {
    const char *close = string_suggest(word, names, count);
    if (close)
        text_format(error, ": did you mean %s?", close);
}

static void refuse_unknown_flag(const char *word, Text *error) {
    const char *names[FLAG_COUNT];
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        names[flag] = FLAGS[flag].name;
    text_format(error, "unknown option '%s'", word);
    flag_suggest(word, names, FLAG_COUNT, error);
}

bool flag_read(Arguments *arguments, int argc, const char *const *argv, int *index, Text *error) {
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

void flag_summarise(Flag flag, Text *out) {
    if (flag == FLAG_MODE) {
        const char *names[MODE_COUNT];
        add_alternatives(out, names, list_mode_names(names));
    }
    text_add(out, FLAGS[flag].summary);
}
