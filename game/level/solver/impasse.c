#include "level/solver/impasse.h"

#include "level/objects.h"

// In a clause, @ stands for the object, % for the trigger and $ for the name.
// clang-format off
#define SNAGS(X)                                                                                   \
    X(NONE, none, "the goal cannot be met", NULL)                                                  \
    X(OUT_OF_REACH, out_of_reach, "@ is out of reach", "another body")                             \
    X(WALLED_OFF, walled_off,                                                                      \
      "@ is walled off from a ship, which is 0.75 tiles wide", "another body")                     \
    X(DEAD_END, dead_end, "@ leads one way, into a dead end", "a second ship or a checkpoint")     \
    X(STAYS_SHUT, stays_shut, "@ stays shut", NULL)                                                \
    X(CLOSED_FOR_GOOD, closed_for_good, "% closes @, and nothing opens it again",                  \
      "a body left in the doorway")                                                                \
    X(SHUTS_TOO_SOON, shuts_too_soon, "@ shuts before a ship can get there",                       \
      "a second ship or a faster one")                                                             \
    X(NO_KEY, no_key, "there is no key for @", NULL)                                               \
    X(PLATE_NOT_HELD, plate_not_held,                                                              \
      "@ must be held down, and no crate can be pushed onto it", "a second ship or an enemy")      \
    X(PLUGGED, plugged, "@ never leaves room to pass", NULL)                                       \
    X(CURRENT, current, "@ is too fast to cross", "a faster ship")                                 \
    X(CRACKED_WALL, cracked_wall, "there is nothing to slam into @, or to blow it up with",        \
      "a weapon with a blast")                                                                     \
    X(TELEPORTER_IN_THE_WAY, teleporter_in_the_way, "@ takes away any ship that tries to pass",    \
      NULL)                                                                                        \
    X(MACHINE_STOPPED, machine_stopped, "@ is stopped", NULL)                                      \
    X(OUT_OF_SHOT, out_of_shot, "@ is out of reach, even of a shot",                               \
      "a lure, a blast, machinery or another weapon")                                              \
    X(ARMOURED, armoured, "@ shows only its armour to every place that a ship can reach",          \
      "a pulse, a blast or a second ship")                                                         \
    X(PLATED, plated, "@ is plated and cannot be shoved, and nothing is there to slam into it",    \
      "something brought from elsewhere, or a weapon that slams")                                  \
    X(NEVER_SPENT, never_spent, "@ has no total, so it never ends", NULL)                          \
    X(WAVE_STOPPED, wave_stopped, "% stops wave $ before it comes", NULL)                          \
    X(WAVE_NEVER_COMES, wave_never_comes, "wave $ never comes", NULL)                              \
    X(COUNTER, counter, "the counter $ never gets as far as % needs", NULL)                        \
    X(TRIGGER_NEVER_FIRES, trigger_never_fires, "% never fires", NULL)                             \
    X(LOSES_FIRST, loses_first, "% loses the level before it can be won", NULL)                    \
    X(NOTHING_WINS, nothing_wins, "there is no exit, and no trigger says `win`", NULL)             \
    X(WRONG_WAY, wrong_way, "@ only leads out of there, and no teleporter leads in", NULL)         \
    X(NOT_AT_ONCE, not_at_once, "% never fires, as its conditions never hold at the same time",    \
      "a second ship, or a weight on a plate")                                                     \
    X(TOO_LATE, too_late, "% never fires, as what its `not` rules out happens first", NULL)        \
    X(SENT_BACK, sent_back, "% teleports away any ship that tries to pass", NULL)
// clang-format on

#define SNAG_NAME(UPPER, name, ...) [SNAG_##UPPER] = #name,
const char *const SNAG_NAMES[SNAG_COUNT] = {SNAGS(SNAG_NAME)};

#define SNAG_WORDS(UPPER, name, clause, loophole) [SNAG_##UPPER] = {clause, loophole},
static const struct { const char *clause, *loophole; } WORDS[SNAG_COUNT] = {SNAGS(SNAG_WORDS)};

static const LevelObject *object_of(const Level *level, Snag snag) {
    return snag.object >= 0 && snag.object < level->objects.count
               ? &level->objects.items[snag.object]
               : NULL;
}

static int trigger_line(const Level *level, Snag snag) {
    return snag.trigger >= 0 && snag.trigger < level->triggers.count
               ? level->triggers.items[snag.trigger].line
               : 0;
}

int snag_line(const Level *level, Snag snag) {
    const LevelObject *object = object_of(level, snag);
    return trigger_line(level, snag) || !object ? trigger_line(level, snag) : object->line;
}

static const char *noun_of(const Level *level, const LevelObject *object) {
    switch (object->class) {
    case OBJECT_ENEMY:
        return level->defs->enemies[object->kind].name;
    case OBJECT_OBSTACLE:
        return level->defs->obstacles[object->kind].name;
    case OBJECT_PICKUP:
        return PICKUP_NAMES[object->kind];
    default:
        return object->class == OBJECT_EXIT ? "exit" : "area";
    }
}

static void add_object(const Level *level, const LevelObject *object, Text *out) {
    if (!object) {
        text_add(out, "the way");
        return;
    }
    const bool keyed = object_traits(level->defs, object)->takes_key ||
                       (object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY);
    text_format(out, "the %s%s%s", keyed ? KEY_COLOR_NAMES[object->color] : "", keyed ? " " : "",
                noun_of(level, object));
    if (object->line > 0)
        text_format(out, " on line %d", object->line);
}

void snag_describe(const Level *level, Snag snag, Text *out) {
    const bool named = snag.name >= 0 && snag.name < level->names.count;
    for (const char *at = WORDS[snag.sort].clause; *at; at++) {
        if (*at == '@')
            add_object(level, object_of(level, snag), out);
        else if (*at == '%' && trigger_line(level, snag) > 0)
            text_format(out, "the trigger on line %d", trigger_line(level, snag));
        else if (*at == '%')
            text_add(out, "a trigger");
        else if (*at == '$')
            text_add(out, named ? level->names.items[snag.name] : "?");
        else
            text_format(out, "%c", *at);
    }
}

void impasse_describe(const Level *level, const Impasse *impasse, int first, Text *out) {
    for (int i = first; i < impasse->count; i++) {
        text_add(out, i > first ? ", because " : "");
        snag_describe(level, impasse->snags[i], out);
    }
}

const char *snag_loophole(SnagSort sort) {
    return WORDS[sort].loophole;
}
