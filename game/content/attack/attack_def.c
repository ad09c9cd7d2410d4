// Reads an [attack] section.
#include <string.h>

#include "content/attack/idle_steps.h"
#include "content/attack/syntax.h"
#include "content/keys.h"

#define TIME_KEY(field) KEY(AttackDef, field, KEY_STEADY_FORMULA, 0, LONGEST_SECONDS)

static const Key ATTACK_KEYS[] = {
    KEY(AttackDef, when, KEY_FORMULA, -FORMULA_LIMIT, FORMULA_LIMIT),
    KEY(AttackDef, recheck, KEY_FORMULA, 0, LONGEST_SECONDS),
    KEY(AttackDef, windup, KEY_FORMULA, 0, LONGEST_SECONDS),
    KEY(AttackDef, pause, KEY_FORMULA, 0, LONGEST_SECONDS),
    TIME_KEY(lock),
    TIME_KEY(length),
    KEY(AttackDef, rush, KEY_STEADY_FORMULA, 16, 4096),
    KEY(AttackDef, rush_stops, KEY_NUMBER, 0.05f, 0.95f),
    KEY(AttackDef, loops, KEY_FLAG, 0, 0),
    KEY(AttackDef, hides, KEY_PARTS, 0, 0),
    KEY(AttackDef, shows, KEY_PARTS, 0, 0),
    KEY(AttackDef, replaceable, KEY_FLAG, 0, 0),
    OTHER_KEY("steps"),
    OTHER_KEY("windup_steps"),
    OTHER_KEY("on_crash"),
    OTHER_KEY("on_end"),
    OTHER_KEY("move"),
    OTHER_KEY("face"),
    OTHER_KEY("windup_move"),
    OTHER_KEY("windup_face"),
};

static bool is_track(const ConfigEntry *entry) {
    return strcmp(entry->key, "steps") == 0 || string_starts_with(entry->key, "steps_");
}

static void read_track(const DefReader *reader, const ConfigEntry *entry, AttackDef *attack) {
    const StepId first = steps_read(reader, entry, STEPS_TIMED);
    if (first != NO_STEP && attack->track_count == MAX_TRACKS)
        diagnose_error(reader->diagnostics, entry->key_place,
                       "an attack has at most %d lines of steps", MAX_TRACKS);
    else if (first != NO_STEP)
        attack->tracks[attack->track_count++] = first;
}

static void read_entry(const DefReader *reader, const ConfigEntry *entry, AttackDef *attack) {
    const char *key = entry->key;
    if (is_track(entry))
        read_track(reader, entry, attack);
    else if (strcmp(key, "windup_steps") == 0)
        attack->windup_steps = steps_read(reader, entry, STEPS_TIMED);
    else if (strcmp(key, "on_crash") == 0)
        attack->on_crash = steps_read(reader, entry, STEPS_AT_ONCE);
    else if (strcmp(key, "on_end") == 0)
        attack->on_end = steps_read(reader, entry, STEPS_AT_ONCE);
    else if (strcmp(key, "move") == 0)
        attack->attacking.move = movement_read(reader, entry, true);
    else if (strcmp(key, "face") == 0)
        attack->attacking.face = facing_read(reader, entry, true);
    else if (strcmp(key, "windup_move") == 0)
        attack->winding.move = movement_read(reader, entry, true);
    else if (strcmp(key, "windup_face") == 0)
        attack->winding.face = facing_read(reader, entry, true);
    else
        keys_read_entry(reader, KEY_TABLE(ATTACK_KEYS), entry, (char *)attack);
}

static bool tracks_contain(const Defs *defs, const AttackDef *attack, StepType type) {
    for (int i = 0; i < attack->track_count; i++)
        if (steps_contain(defs, attack->tracks[i], type))
            return true;
    return false;
}

// The waits after an `every` only time its rounds.
static bool takes_time(const Defs *defs, StepId first) {
    for (StepId id = first; id != NO_STEP && defs->steps[id].type != STEP_EVERY;
         id = defs->steps[id].next)
        if (defs->steps[id].type == STEP_WAIT || takes_time(defs, defs->steps[id].inner))
            return true;
    return false;
}

static bool lasts(const Defs *defs, const AttackDef *attack) {
    for (int i = 0; i < attack->track_count; i++)
        if (takes_time(defs, attack->tracks[i]) &&
            !steps_contain(defs, attack->tracks[i], STEP_EVERY))
            return true;
    return attack->length || attack->rush;
}

static void warn_of_unused_keys(const DefReader *reader, const DefSection *section,
                                const AttackDef *attack) {
    if (!attack->when)
        keys_warn_unused(reader, section, "recheck", "it has no when");
    if (attack->loops && !attack->rush) { // a crash ends a rush that loops
        keys_warn_unused(reader, section, "pause", "it loops");
        keys_warn_unused(reader, section, "on_end", "it loops");
    }
    if (!attack->rush) {
        keys_warn_unused(reader, section, "rush_stops", "it has no rush");
        keys_warn_unused(reader, section, "on_crash", "it has no rush");
    }
    const char *no_stance = attack->rush ? "a rush goes straight"
                            : !lasts(reader->defs, attack)
                                ? "it is over in one tick; use windup_move and windup_face"
                                : NULL;
    if (no_stance) {
        keys_warn_unused(reader, section, "move", no_stance);
        keys_warn_unused(reader, section, "face", no_stance);
    }
}

// An inherited list gets no warning, since a shorter `length` may be meant to cut it.
static void warn_of_idle_steps(const DefReader *reader, const DefSection *section,
                               const AttackDef *attack) {
    int track = 0;
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        if (!is_track(entry) || string_equal_fold(entry->value, "none"))
            continue;
        if (config_find(section->own, entry->key))
            idle_steps_warn(reader, entry->value_place, attack->tracks[track], attack->length);
        track++;
    }
    const struct {
        const char *key;
        StepId first;
    } others[] = {{"windup_steps", attack->windup_steps},
                  {"on_crash", attack->on_crash},
                  {"on_end", attack->on_end}};
    for (int i = 0; i < COUNT_OF(others); i++) {
        const ConfigEntry *entry = config_find(section->own, others[i].key);
        if (entry)
            idle_steps_warn(reader, entry->value_place, others[i].first, NO_FORMULA);
    }
}

void attack_def_read(const DefReader *reader, const DefSection *section) {
    const Defs *defs = reader->defs;
    AttackDef *attack = &reader->defs->attacks[section->kind];
    const int errors_before = reader->diagnostics->errors;
    attack->rush_stops = 0.5f;
    attack->winding.face.type = attack->attacking.face.type = FACE_USUAL;
    for (int i = 0; i < section->merged.entries.count; i++)
        read_entry(reader, &section->merged.entries.items[i], attack);
    if (reader->diagnostics->errors > errors_before)
        return;
    attack->sheds = tracks_contain(defs, attack, STEP_SHED);
    if (!lasts(defs, attack) && (attack->loops || tracks_contain(defs, attack, STEP_EVERY)))
        diagnose_error(reader->diagnostics, section->own->place,
                       "%s uses %s, so it must say how long it lasts, as in length = 2",
                       attack->name, attack->loops ? "loops" : "every");
    warn_of_unused_keys(reader, section, attack);
    warn_of_idle_steps(reader, section, attack);
}
