// Walks through the level on each difficulty that has different objects, and reports the objects
// that were not reached and the waves and triggers that never fired.
#include "level/check/passes.h"
#include "level/check/walker.h"

typedef struct {
    Checker *checker;
    Walk walk;
    const char *when; // " on easy", where the difficulties differ
    Text cause;
    bool *reported_objects, *reported_names, *reported_triggers;
} Reporter;

// The first door or gate that the ship got to and could not open is the likeliest cause.
static void find_cause(Reporter *reporter) {
    const Checker *checker = reporter->checker;
    const Level *level = checker->level;
    text_clear(&reporter->cause);
    text_add(&reporter->cause, "open a way at least 0.75 tiles (24 units) wide, the ship's size");
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Visit *visit = &reporter->walk.visits[i];
        if (!object_is_barrier(checker->defs, object) || !visit->present || !visit->reached ||
            visit->opened || !checker->wall_list[level->walls.count + i].layers)
            continue;
        if (object_traits(checker->defs, object)->takes_key)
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
    Checker *checker = reporter->checker;
    const LevelObject *object = &checker->level->objects.items[index];
    const Visit *visit = &reporter->walk.visits[index];
    const bool pickup = object->class == OBJECT_PICKUP;
    const bool goal_is_sure = checker->blueprint->unread == UNREAD_NOTHING ||
                              checker->blueprint->header[HEADER_GOAL].given;
    if (!visit->present || visit->reached || reporter->reported_objects[index] ||
        !(pickup || object->class == OBJECT_EXIT || (visit->unshootable && goal_is_sure)))
        return;
    reporter->reported_objects[index] = true;
    checker_report(checker,
                   pickup && object->kind != PICKUP_KEY ? SEVERITY_WARNING : SEVERITY_ERROR,
                   checker_place_of(checker, object), "the %s is out of reach%s%s: %s",
                   checker_kind_name(checker, object), reporter->when,
                   visit->unshootable ? ", even of a shot, and the goal needs it destroyed" : "",
                   reporter->cause.data);
}

static void report_waves(Reporter *reporter) {
    Checker *checker = reporter->checker;
    const Level *level = checker->level;
    int *spawn_lines = NEW_ARRAY(int, level->names.count);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->action_count; j++)
            if (action_traits(&level->actions.items[trigger->first_action + j])->spawns) {
                spawn_lines[level->actions.items[trigger->first_action + j].name] = trigger->line;
                reporter->reported_triggers[i] = true; // the warning about its wave covers it
            }
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const int wave = object->wave;
        if (wave == NO_NAME || reporter->walk.spawned[wave] || reporter->reported_names[wave])
            continue;
        reporter->reported_names[wave] = true;
        const char *name = level->names.items[wave];
        if (spawn_lines[wave])
            checker_report(checker, SEVERITY_WARNING, checker_place_of(checker, object),
                           "wave %s never fires%s: its trigger on line %d waits for something that "
                           "cannot happen",
                           name, reporter->when, spawn_lines[wave]);
        else
            checker_report(checker, SEVERITY_WARNING, checker_place_of(checker, object),
                           "wave %s never fires: add a line such as `on time 5: spawn %s` under "
                           "[triggers]",
                           name, name);
    }
    free(spawn_lines);
}

// A wave that never spawns does not prevent the goal `clear`, but a boss or a target has to appear.
static void report_missing_targets(Reporter *reporter, Difficulty difficulty) {
    Checker *checker = reporter->checker;
    const Level *level = checker->level;
    if (level->goal != GOAL_BOSS && level->goal != GOAL_DESTROY)
        return;
    bool any = false;
    for (int i = 0; i < level->objects.count; i++)
        any |= reporter->walk.visits[i].present &&
               object_must_die(level, checker->defs, &level->objects.items[i]);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (reporter->walk.visits[i].present || reporter->reported_objects[i] ||
            !object_must_die(level, checker->defs, object) ||
            (any && object->from_difficulty > difficulty))
            continue;
        reporter->reported_objects[i] = true;
        checker_report(checker, SEVERITY_ERROR, checker_place_of(checker, object),
                       "the goal needs this %s destroyed, but it never appears%s",
                       checker_kind_name(checker, object), reporter->when);
    }
}

static void report_walk(Reporter *reporter, Difficulty difficulty, bool names_are_valid) {
    Checker *checker = reporter->checker;
    const Level *level = checker->level;
    find_cause(reporter);
    for (int i = 0; i < level->objects.count; i++)
        report_object(reporter, i);
    if (checker->blueprint->unread != UNREAD_NOTHING)
        return;
    report_waves(reporter);
    report_missing_targets(reporter, difficulty);
    for (int i = 0; names_are_valid && i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (reporter->walk.fired[i] || reporter->reported_triggers[i])
            continue;
        reporter->reported_triggers[i] = true;
        const char *why = condition_traits(trigger->conditions)->why_never;
        checker_report(checker, SEVERITY_WARNING,
                       document_place(checker->document, trigger->line, trigger->column),
                       "this trigger never fires%s: %s", reporter->when,
                       why ? why : "what it waits for is out of reach, or never comes");
    }
}

void check_reachability(Checker *checker) {
    static const char *const WHEN[DIFFICULTY_COUNT] = {" on easy", " on normal", " on hard"};
    const Level *level = checker->level;
    bool differs[DIFFICULTY_COUNT] = {true};
    for (int i = 0; i < level->objects.count; i++) {
        differs[level->objects.items[i].from_difficulty] = true;
        if (level->objects.items[i].class == OBJECT_START && checker->misplaced[i])
            return;
    }
    const bool names_are_valid = checker->errors == 0;
    Reporter reporter = {.checker = checker,
                         .reported_objects = NEW_ARRAY(bool, level->objects.count),
                         .reported_names = NEW_ARRAY(bool, level->names.count),
                         .reported_triggers = NEW_ARRAY(bool, level->triggers.count)};
    bool gave_up = false;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT && !gave_up; difficulty++) {
        if (!differs[difficulty])
            continue;
        reporter.when =
            differs[DIFFICULTY_NORMAL] || differs[DIFFICULTY_HARD] ? WHEN[difficulty] : "";
        reporter.walk = walk_level(checker, difficulty);
        if (!reporter.walk.abandoned)
            report_walk(&reporter, difficulty, names_are_valid);
        gave_up = reporter.walk.abandoned || reporter.walk.cut_short;
        walk_free(&reporter.walk);
    }
    if (gave_up)
        checker_report(checker, SEVERITY_WARNING,
                       document_place(checker->document, checker->blueprint->row_lines[0], 1),
                       "thousands of things here overlap or are walled in, too many to check that "
                       "all is in reach");
    text_free(&reporter.cause);
    free(reporter.reported_objects);
    free(reporter.reported_names);
    free(reporter.reported_triggers);
}
