// Reports what a walk through the level leaves undone, on each difficulty that differs.
#include "level/check/walker.h"

typedef struct {
    Auditor *auditor;
    Walk walk;
    const char *when; // " on easy", where the difficulties differ
    Text cause;
    bool *told_objects, *told_names, *told_triggers;
} Reporter;

// The first door or gate that the ship got to and could not open is the likeliest cause.
static void find_cause(Reporter *reporter) {
    const Auditor *auditor = reporter->auditor;
    const Level *level = auditor->level;
    text_clear(&reporter->cause);
    text_add(&reporter->cause, "open a way at least 0.75 tiles (24 units) wide, the ship's size");
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Visit *visit = &reporter->walk.visits[i];
        if (!object_is_barrier(auditor->defs, object) || !visit->present || !visit->reached ||
            visit->opened || !auditor->wall_list[level->walls.count + i].layers)
            continue;
        if (object_traits(auditor->defs, object)->takes_key)
            text_format(&reporter->cause, ", or put a %s key before the door on line %d",
                        KEY_COLOR_NAMES[object->color], object->line);
        else
            text_format(&reporter->cause,
                        ", or see why the gate on line %d never opens (each of its plates must be "
                        "in reach, with a crate or barrel for each that has hold=true)",
                        object->line);
        return;
    }
}

static void report_object(Reporter *reporter, int index) {
    Auditor *auditor = reporter->auditor;
    const LevelObject *object = &auditor->level->objects.items[index];
    const Visit *visit = &reporter->walk.visits[index];
    const bool pickup = object->class == OBJECT_PICKUP;
    const bool goal_is_sure = auditor->blueprint->unread == UNREAD_NOTHING ||
                              auditor->blueprint->header[HEADER_GOAL].given;
    if (!visit->present || visit->reached || reporter->told_objects[index] ||
        !(pickup || object->class == OBJECT_EXIT || (visit->sheltered && goal_is_sure)))
        return;
    reporter->told_objects[index] = true;
    audit_report(auditor, pickup && object->kind != PICKUP_KEY ? SEVERITY_WARNING : SEVERITY_ERROR,
                 audit_place_of(auditor, object), "the %s is out of reach%s%s: %s",
                 audit_kind_name(auditor, object), reporter->when,
                 visit->sheltered ? ", even of a shot, and the goal needs it destroyed" : "",
                 reporter->cause.data);
}

static void report_waves(Reporter *reporter) {
    Auditor *auditor = reporter->auditor;
    const Level *level = auditor->level;
    int *spawn_lines = NEW_ARRAY(int, level->names.count);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->action_count; j++)
            if (action_traits(&level->actions.items[trigger->first_action + j])->spawns) {
                spawn_lines[level->actions.items[trigger->first_action + j].name] = trigger->line;
                reporter->told_triggers[i] = true; // its wave speaks for it
            }
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const int wave = object->wave;
        if (wave == NO_NAME || reporter->walk.spawned[wave] || reporter->told_names[wave])
            continue;
        reporter->told_names[wave] = true;
        const char *name = level->names.items[wave];
        if (spawn_lines[wave])
            audit_report(auditor, SEVERITY_WARNING, audit_place_of(auditor, object),
                         "wave %s never fires%s: its trigger on line %d waits for something that "
                         "cannot happen",
                         name, reporter->when, spawn_lines[wave]);
        else
            audit_report(auditor, SEVERITY_WARNING, audit_place_of(auditor, object),
                         "wave %s never fires: add a line such as `on time 5: spawn %s` under "
                         "[triggers]",
                         name, name);
    }
    free(spawn_lines);
}

// A wave that never comes does not hold up `clear`, but a boss or a target has to appear.
static void report_missing_targets(Reporter *reporter, Difficulty difficulty) {
    Auditor *auditor = reporter->auditor;
    const Level *level = auditor->level;
    if (level->goal != GOAL_BOSS && level->goal != GOAL_DESTROY)
        return;
    bool any = false;
    for (int i = 0; i < level->objects.count; i++)
        any |= reporter->walk.visits[i].present &&
               object_must_die(level, auditor->defs, &level->objects.items[i]);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (reporter->walk.visits[i].present || reporter->told_objects[i] ||
            !object_must_die(level, auditor->defs, object) ||
            (any && object->from_difficulty > difficulty))
            continue;
        reporter->told_objects[i] = true;
        audit_report(auditor, SEVERITY_ERROR, audit_place_of(auditor, object),
                     "the goal needs this %s destroyed, but it never appears%s",
                     audit_kind_name(auditor, object), reporter->when);
    }
}

static void report_walk(Reporter *reporter, Difficulty difficulty, bool names_are_sound) {
    Auditor *auditor = reporter->auditor;
    const Level *level = auditor->level;
    find_cause(reporter);
    for (int i = 0; i < level->objects.count; i++)
        report_object(reporter, i);
    if (auditor->blueprint->unread != UNREAD_NOTHING)
        return;
    report_waves(reporter);
    report_missing_targets(reporter, difficulty);
    for (int i = 0; names_are_sound && i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (reporter->walk.fired[i] || reporter->told_triggers[i])
            continue;
        reporter->told_triggers[i] = true;
        const char *why = trigger_traits(trigger)->why_never;
        audit_report(auditor, SEVERITY_WARNING,
                     document_place(auditor->document, trigger->line, trigger->column),
                     "this trigger never fires%s: %s", reporter->when,
                     why ? why : "what it waits for is out of reach, or never comes");
    }
}

void audit_reach(Auditor *auditor) {
    static const char *const WHEN[DIFFICULTY_COUNT] = {" on easy", " on normal", " on hard"};
    const Level *level = auditor->level;
    bool differs[DIFFICULTY_COUNT] = {true};
    for (int i = 0; i < level->objects.count; i++) {
        differs[level->objects.items[i].from_difficulty] = true;
        if (level->objects.items[i].class == OBJECT_START && auditor->misplaced[i])
            return;
    }
    const bool names_are_sound = auditor->faults == 0;
    Reporter reporter = {.auditor = auditor,
                         .told_objects = NEW_ARRAY(bool, level->objects.count),
                         .told_names = NEW_ARRAY(bool, level->names.count),
                         .told_triggers = NEW_ARRAY(bool, level->triggers.count)};
    bool gave_up = false;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT && !gave_up; difficulty++) {
        if (!differs[difficulty])
            continue;
        reporter.when =
            differs[DIFFICULTY_NORMAL] || differs[DIFFICULTY_HARD] ? WHEN[difficulty] : "";
        reporter.walk = walk_take(auditor, difficulty);
        if (!reporter.walk.abandoned)
            report_walk(&reporter, difficulty, names_are_sound);
        gave_up = reporter.walk.abandoned || reporter.walk.cut_short;
        walk_free(&reporter.walk);
    }
    if (gave_up)
        audit_report(auditor, SEVERITY_WARNING,
                     document_place(auditor->document, auditor->blueprint->row_lines[0], 1),
                     "thousands of things here overlap or are walled in, too many to check that "
                     "all is in reach");
    text_free(&reporter.cause);
    free(reporter.told_objects);
    free(reporter.told_names);
    free(reporter.told_triggers);
}
