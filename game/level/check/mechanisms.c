// Finds paths, teleporters, machinery and triggers that are set up so that they do nothing, or
// something other than they seem to.
#include "base/text/unicode.h"
#include "level/check/passes.h"
#include "level/ferry_lane.h"

enum { LONGEST_OBJECTIVE = 60, LONGEST_LAST_WORDS = 160 }; // what their panels hold

typedef struct {
    int paths, places;     // how many of each have this name
    bool followed, led_to; // by a path=, and by a to= or a `teleport`
    bool started, stopped; // by a trigger
    bool has_machine;
    int phases; // the most that an enemy of this name or wave has
} NameUse;

static void note_phases(NameUse *use, const EnemyDef *def) {
    use->phases = max_int(use->phases, def->phase_count);
}

// The row before the first is for NO_NAME, and its phases are those of the bosses.
static void note_object(const Checker *checker, const LevelObject *object, NameUse *uses) {
    const int kind = object_enemy_kind(checker->defs, object);
    uses[object->path].followed = true;
    uses[object->to].led_to = true;
    uses[object->name].paths += object->class == OBJECT_PATH;
    uses[object->name].places +=
        object_is_of_sort(checker->defs, object, NAMES_PLACES) && object->class != OBJECT_AREA;
    uses[object->name].has_machine |= object_traits(checker->defs, object)->machine;
    if (kind == NO_KIND)
        return;
    const EnemyDef *def = &checker->defs->enemies[kind];
    if (object->name != NO_NAME)
        note_phases(&uses[object->name], def);
    if (object->wave != NO_NAME)
        note_phases(&uses[object->wave], def);
    if (def->boss)
        note_phases(&uses[NO_NAME], def);
}

static void check_object(Checker *checker, const LevelObject *object, const NameUse *uses) {
    const NameUse own = object->name == NO_NAME ? (NameUse){0} : uses[object->name];
    const Place place = checker_place_of(checker, object);
    const char *kind = checker_kind_name(checker, object);
    const char *const *names = checker->level->names.items;
    if (object->class == OBJECT_PATH && own.paths > 1)
        checker_report(checker, SEVERITY_ERROR, place,
                       "several paths are named %s: give each a name of its own",
                       names[object->name]);
    else if (object->class == OBJECT_PATH && !own.followed)
        checker_report(checker, SEVERITY_WARNING, place,
                       "nothing follows this path: give an enemy or a wall path=%s",
                       names[object->name]);
    if (object_traits(checker->defs, object)->teleports && object->to == NO_NAME && !own.led_to)
        checker_report(checker, SEVERITY_WARNING, place,
                       "this %s leads nowhere, and nothing leads to it: give it to=", kind);
    else if (object->to != NO_NAME && object->to == object->name && own.places == 1)
        checker_report(checker, SEVERITY_WARNING, place,
                       "this %s leads to itself: give to= the name of another", kind);
    if (object->stopped && !own.started)
        checker_report(checker, SEVERITY_WARNING, place,
                       "nothing starts this %s: give it name=, and use that in a trigger's start",
                       kind);
}

static void check_ferries(Checker *checker) {
    const LevelObject *earlier[LEVEL_MAX_FERRIES];
    int count = 0;
    for (int i = 0; i < checker->level->objects.count; i++) {
        const LevelObject *ferry = &checker->level->objects.items[i];
        if (!object_traits(checker->defs, ferry)->ferries)
            continue;
        const Place place = checker_place_of(checker, ferry);
        if (fmodf(ferry->facing, 90) != 0)
            checker_report(checker, SEVERITY_WARNING, place,
                           "a ferry goes along a row or a column, so this one takes the nearest: "
                           "give it facing=0, 90, 180 or 270");
        if (ferry->speed <= 0 && ferry->travel > 0)
            checker_report(checker, SEVERITY_WARNING, place,
                           "this ferry never moves, so nothing can cross its lane: give it speed=");
        for (int j = 0; j < count; j++)
            if (aabb_overlap(aabb_grown(ferry_lane(ferry), -1), ferry_lane(earlier[j]))) {
                checker_report(
                    checker, SEVERITY_WARNING, place,
                    "this ferry's lane crosses that of the one on line %d, and each is a "
                    "drop to the other: keep them apart",
                    earlier[j]->line);
                break;
            }
        if (count < LEVEL_MAX_FERRIES)
            earlier[count++] = ferry;
    }
}

static void check_condition(Checker *checker, const Condition *condition, Place place,
                            const NameUse *uses) {
    const TriggerEventTraits *traits = condition_traits(condition);
    const int phases = uses[condition->name].phases;
    if (traits->any_boss && condition->name == NO_NAME && phases == 0)
        checker_report(checker, SEVERITY_ERROR, place,
                       "the level has no boss, and nothing is named boss: place one");
    else if (traits->number == NUMBER_PHASE && phases > 0 && condition->number > phases)
        checker_report(checker, SEVERITY_WARNING, place,
                       "it has no phase %d, only %d, so this waits for its death",
                       condition->number, phases);
}

static void check_length(Checker *checker, const char *what, const char *text, int most,
                         Place place) {
    if (utf8_count(text) > most)
        checker_report(
            checker, SEVERITY_WARNING, place,
            "%s has %d characters, and there is room for about %d: say the rest in a hint", what,
            utf8_count(text), most);
}

static void check_action(Checker *checker, const Action *action, Place place, const NameUse *uses) {
    const ActionTraits *traits = action_traits(action);
    if (traits->loses)
        check_length(checker, "this text", action->text, LONGEST_LAST_WORDS, place);
    if (traits->subject != NAMES_RUNNERS ||
        !level_name_is(checker->level, action->name, NAMES_WAVES))
        return;
    const char *name = checker->level->names.items[action->name];
    if (traits->starts && uses[action->name].has_machine)
        checker_report(checker, SEVERITY_WARNING, place,
                       "%s is both a wave and a machine, and this means the wave: rename one",
                       name);
    else if (traits->starts && !uses[action->name].stopped)
        checker_report(checker, SEVERITY_WARNING, place,
                       "start only lets a stopped wave come again: did you mean spawn %s?", name);
}

static void check_trigger(Checker *checker, const Trigger *trigger, const NameUse *uses) {
    const Action *actions = &checker->level->actions.items[trigger->first_action];
    for (int i = 0; i < trigger->condition_count; i++)
        check_condition(
            checker, &trigger->conditions[i],
            document_place(checker->document, trigger->line, trigger->conditions[i].column), uses);
    for (int i = 0; i < trigger->action_count; i++) {
        const Place place = document_place(checker->document, trigger->line, actions[i].column);
        check_action(checker, &actions[i], place, uses);
        if (i == trigger->action_count - 1 && action_traits(&actions[i])->waits &&
            trigger->every == 0)
            checker_report(checker, SEVERITY_WARNING, place,
                           "nothing comes after this wait: it delays only the rest of its line");
    }
}

void check_mechanisms(Checker *checker) {
    const Level *level = checker->level;
    NameUse *rows = NEW_ARRAY(NameUse, level->names.count + 1), *uses = rows - NO_NAME;
    for (int i = 0; i < level->objects.count; i++)
        note_object(checker, &level->objects.items[i], uses);
    for (int i = 0; i < level->actions.count; i++) {
        const Action *action = &level->actions.items[i];
        uses[action->name].started |= action_traits(action)->starts;
        uses[action->name].stopped |= action_traits(action)->stops;
        uses[action->name].led_to |= action_traits(action)->teleports;
    }
    for (int i = 0; i < level->objects.count; i++)
        check_object(checker, &level->objects.items[i], uses);
    for (int i = 0; i < level->triggers.count; i++)
        check_trigger(checker, &level->triggers.items[i], uses);
    check_ferries(checker);
    const HeaderValue *objective = &checker->blueprint->header[HEADER_OBJECTIVE];
    check_length(checker, "the objective", level->objective, LONGEST_OBJECTIVE,
                 document_place(checker->document, objective->line, objective->column));
    free(rows);
}
