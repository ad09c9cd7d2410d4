#include "level/check/findings.h"

#include <string.h>

Findings findings_create(Checker *checker) {
    const Level *level = checker->level;
    return (Findings){.checker = checker,
                      .names_are_valid = checker->errors == 0,
                      .reported_objects = NEW_ARRAY(bool, level->objects.count),
                      .reported_names = NEW_ARRAY(bool, level->names.count),
                      .reported_triggers = NEW_ARRAY(bool, level->triggers.count)};
}

void findings_free(Findings *findings) {
    free(findings->reported_objects);
    free(findings->reported_names);
    free(findings->reported_triggers);
}

static Place place_of_trigger(const Checker *checker, int index) {
    const Trigger *trigger = &checker->level->triggers.items[index];
    return document_place(checker->document, trigger->line, trigger->column);
}

// The last link of the chain that is about a line.
static Place place_of_impasse(const Checker *checker, const Impasse *impasse) {
    for (int i = impasse->count - 1; i >= 0; i--) {
        const Snag *snag = &impasse->snags[i];
        if (snag->trigger != NONE)
            return place_of_trigger(checker, snag->trigger);
        if (snag->object != NONE)
            return checker_place_of(checker, &checker->level->objects.items[snag->object]);
    }
    return document_place(checker->document, checker->blueprint->row_lines[0], 1);
}

// Adds ": " and the cause, less a first link that would only repeat the message.
static void add_cause(const Level *level, const Impasse *impasse, Text *out) {
    const SnagSort first = impasse->count > 0 ? impasse->snags[0].sort : SNAG_WALLED_OFF;
    const int skipped =
        first == SNAG_OUT_OF_REACH || first == SNAG_OUT_OF_SHOT || first == SNAG_WALLED_OFF;
    text_add(out, ": ");
    if (skipped < impasse->count)
        impasse_describe(level, impasse, skipped, out);
    else
        text_add(out, "open a way at least 0.75 tiles (24 units) wide, the ship's size");
}

static void report_text(Findings *findings, Severity severity, bool doubt, Place place,
                        Text *text) {
    if (doubt)
        diagnose_doubt(findings->checker->diagnostics, place, "%s", text_string(text));
    else
        checker_report(findings->checker, severity, place, "%s", text_string(text));
    text_free(text);
}

static void report_object(Findings *findings, Solver *solver, int index, Severity severity,
                          bool doubt) {
    const Checker *checker = findings->checker;
    const LevelObject *object = &checker->level->objects.items[index];
    if (findings->reported_objects[index])
        return;
    findings->reported_objects[index] = true;
    const Impasse impasse =
        findings->explained++ < 2 * DIAGNOSTICS_KEPT ? solver_explain(solver, index) : (Impasse){0};
    const bool target = object->class == OBJECT_ENEMY || object->class == OBJECT_OBSTACLE;
    const SnagSort first = impasse.snags[0].sort;
    const bool out_of_reach = first != SNAG_MACHINE_STOPPED && first != SNAG_WAVE_STOPPED &&
                              first != SNAG_WAVE_NEVER_COMES;
    Text text = {0};
    text_format(&text, "the %s %s%s%s%s", checker_kind_name(checker, object),
                out_of_reach ? "is out of reach" : "never ends", findings->when,
                target && out_of_reach ? ", even of a shot" : "",
                target ? ", and the goal needs it destroyed" : "");
    add_cause(checker->level, &impasse, &text);
    report_text(findings, severity, doubt, checker_place_of(checker, object), &text);
}

static void report_impasse(Findings *findings, const Impasse *impasse, Severity severity,
                           bool doubt) {
    const Level *level = findings->checker->level;
    const Snag root = impasse_root(impasse);
    // A goal that lacks its exit or its `win` is an error of its own.
    if (root.sort == SNAG_NOTHING_WINS ||
        (root.sort != SNAG_NONE && memcmp(&root, &findings->reported_root, sizeof root) == 0))
        return;
    findings->reported_root = root;
    Text text = {0};
    text_format(&text, doubt ? "the level may not be winnable%s: " : "the level cannot be won%s: ",
                findings->when);
    if (impasse->count > 0)
        impasse_describe(level, impasse, 0, &text);
    else
        text_add(&text, "no order of doing things was found that meets the goal");
    if (doubt && snag_loophole(root.sort))
        text_format(&text, "; it may need %s", snag_loophole(root.sort));
    report_text(findings, severity, doubt, place_of_impasse(findings->checker, impasse), &text);
}

void report_doubt(Findings *findings, const Impasse *impasse) {
    if (findings->names_are_valid)
        report_impasse(findings, impasse, SEVERITY_WARNING, true);
}

void report_certainty(Findings *findings, Solver *solver, Severity severity) {
    const Checker *checker = findings->checker;
    const Facts *facts = solver_facts(solver);
    const bool all_read = checker->blueprint->unread == UNREAD_NOTHING;
    const bool goal_is_sure = all_read || checker->blueprint->header[HEADER_GOAL].given;
    bool exit_in_reach = false, any = false;
    for (int i = 0; i < checker->level->objects.count; i++)
        exit_in_reach |=
            checker->level->objects.items[i].class == OBJECT_EXIT && solver_dealt_with(solver, i);
    for (int i = 0; i < checker->level->objects.count; i++) {
        const bool exit = checker->level->objects.items[i].class == OBJECT_EXIT &&
                          checker->level->goal != GOAL_SCRIPT;
        if (facts->things[i].presence != THING_THERE ||
            !(exit ? !exit_in_reach : goal_is_sure && solver_still_needs(solver, i)))
            continue;
        report_object(findings, solver, i, severity, false);
        any = true;
    }
    if (!any && all_read && findings->names_are_valid)
        report_impasse(findings, solver_impasse(solver), severity, false);
}

static void report_wave(Findings *findings, const LevelObject *object, int spawn_line, bool doubt) {
    const char *name = findings->checker->level->names.items[object->wave];
    Text text = {0};
    if (spawn_line)
        text_format(
            &text,
            "wave %s never fires%s: its trigger on line %d waits for something that cannot happen",
            name, findings->when, spawn_line);
    else
        text_format(
            &text, "wave %s never fires: add a line such as `on time 5: spawn %s` under [triggers]",
            name, name);
    report_text(findings, SEVERITY_WARNING, doubt && spawn_line,
                checker_place_of(findings->checker, object), &text);
}

static void report_waves(Findings *findings, const Facts *facts, bool doubt) {
    const Level *level = findings->checker->level;
    int *spawn_lines = NEW_ARRAY(int, level->names.count);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if (action_traits(action)->spawns) {
                spawn_lines[action->name] = max_int(trigger->line, 1);
                findings->reported_triggers[i] = true; // the warning about its wave covers it
            }
        }
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->wave == NO_NAME || facts->names[object->wave].spawned ||
            findings->reported_names[object->wave])
            continue;
        findings->reported_names[object->wave] = true;
        report_wave(findings, object, spawn_lines[object->wave], doubt);
    }
    free(spawn_lines);
}

static void report_triggers(Findings *findings, const Facts *facts, bool doubt) {
    const Checker *checker = findings->checker;
    for (int i = 0; findings->names_are_valid && i < checker->level->triggers.count; i++) {
        const Trigger *trigger = &checker->level->triggers.items[i];
        if (facts->triggers[i].fired || findings->reported_triggers[i])
            continue;
        findings->reported_triggers[i] = true;
        const char *why =
            trigger->condition_count == 1 ? condition_traits(trigger->conditions)->why_never : NULL;
        Text text = {0};
        text_format(&text, "this trigger never fires%s: %s", findings->when,
                    why ? why : "what it waits for is out of reach, or never comes");
        report_text(findings, SEVERITY_WARNING, doubt, place_of_trigger(checker, i), &text);
    }
}

// The level is then won as it starts, which is hardly what its author meant.
static void report_missing_targets(Findings *findings, const Facts *facts, bool doubt) {
    Checker *checker = findings->checker;
    const Level *level = checker->level;
    int missing = NONE;
    if (level->goal != GOAL_BOSS && level->goal != GOAL_DESTROY)
        return;
    for (int i = 0; i < level->objects.count; i++) {
        if (!object_must_die(level, checker->defs, &level->objects.items[i]))
            continue;
        if (facts->things[i].presence == THING_THERE || facts->things[i].presence == THING_GONE)
            return;
        missing = missing == NONE ? i : missing;
    }
    if (missing == NONE || findings->reported_objects[missing])
        return;
    findings->reported_objects[missing] = true;
    const LevelObject *object = &level->objects.items[missing];
    bool spawned = object->wave == NO_NAME;
    for (int i = 0; i < level->actions.count; i++)
        spawned |= action_traits(&level->actions.items[i])->spawns &&
                   level->actions.items[i].name == object->wave;
    Text text = {0};
    text_format(&text, "the goal needs this %s destroyed, but it never appears%s",
                checker_kind_name(checker, object), findings->when);
    report_text(findings, spawned ? SEVERITY_WARNING : SEVERITY_ERROR, doubt && spawned,
                checker_place_of(checker, object), &text);
}

void report_leftovers(Findings *findings, Solver *solver, bool as_doubts) {
    const Checker *checker = findings->checker;
    const Facts *facts = solver_facts(solver);
    for (int i = 0; i < checker->level->objects.count; i++) {
        const ObjectClass class = checker->level->objects.items[i].class;
        if ((class == OBJECT_PICKUP || (class == OBJECT_EXIT && !as_doubts)) &&
            facts->things[i].presence == THING_THERE && !solver_dealt_with(solver, i))
            report_object(findings, solver, i, SEVERITY_WARNING, as_doubts);
    }
    if (checker->blueprint->unread != UNREAD_NOTHING)
        return;
    report_waves(findings, facts, as_doubts);
    report_missing_targets(findings, facts, as_doubts);
    report_triggers(findings, facts, as_doubts);
}
