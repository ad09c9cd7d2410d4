// Finds names that nothing defines, barriers that nothing opens, goals that lack their objects, and
// translations that are never shown.
#include "level/check/passes.h"

// The wording of the error for a name that names nothing of the expected sort.
static const struct {
    const char *what, *remedy;
} SORT_WORDS[NAME_SORT_COUNT] = {
    [NAMES_AREAS] = {"area", "add an area with name="},
    [NAMES_PICKUPS] = {"pickup", "give a pickup name="},
    [NAMES_PLATES] = {"plate", "give a plate name="},
    [NAMES_BARRIERS] = {"gate or door", "give a gate name="},
    [NAMES_MORTALS] = {"wave, enemy or breakable thing", "give some enemies wave="},
    [NAMES_WAVES] = {"wave", "give some enemies wave="},
    [NAMES_FINDS] = {"secret or checkpoint", "give a secret name="},
    [NAMES_COUNTERS] = {"counter", "give a trigger the action add "},
    [NAMES_SWITCHES] = {"gate, door or machine", "give a gate name="},
    [NAMES_RUNNERS] = {"wave or machine", "give a machine name="},
    [NAMES_PLACES] = {"teleporter, checkpoint or area", "give a teleporter name="},
    [NAMES_PATHS] = {"path", "add a path with name="},
    [NAMES_SOLIDS] = {"wave, enemy or solid thing", "give an enemy name="},
};

enum { MAX_SUGGESTIONS = 20 }; // each suggestion is compared with every name

// By name: a plate or a trigger opens it. The caller frees the result.
static bool *find_opened(const Level *level) {
    bool *opened = NEW_ARRAY(bool, level->names.count);
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].opens != NO_NAME)
            opened[level->objects.items[i].opens] = true;
    for (int i = 0; i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->opens)
            opened[level->actions.items[i].name] = true;
    return opened;
}

static void check_name(Checker *checker, int name, NameSort sort, Place place) {
    if (name == NO_NAME || level_name_is(checker->level, name, sort))
        return;
    const Level *level = checker->level;
    const char *word = level->names.items[name];
    if (string_index_find(&checker->blueprint->unread_words, word) >= 0)
        return;
    LIST(const char *) fitting = {0};
    for (int i = 0; checker->errors < MAX_SUGGESTIONS && i < level->names.count; i++)
        if (level_name_is(level, i, sort))
            LIST_PUSH(&fitting, level->names.items[i]);
    const char *meant = string_suggest(word, fitting.items, fitting.count);
    if (meant)
        checker_report(checker, SEVERITY_ERROR, place, "no %s is named %s: did you mean %s?",
                       SORT_WORDS[sort].what, word, meant);
    else
        checker_report(checker, SEVERITY_ERROR, place, "no %s is named %s: %s%s",
                       SORT_WORDS[sort].what, word, SORT_WORDS[sort].remedy, word);
    free((void *)fitting.items);
}

static void check_trigger(Checker *checker, const Trigger *trigger) {
    const Level *level = checker->level;
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        check_name(checker, condition->name, condition_traits(condition)->subject,
                   document_place(checker->document, trigger->line, condition->column));
    }
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        const Place place = document_place(checker->document, trigger->line, action->column);
        check_name(checker, action->name, action_traits(action)->subject, place);
    }
}

static void check_barriers(Checker *checker, const bool *opened) {
    const Level *level = checker->level;
    bool has_key[KEY_COLOR_COUNT] = {false};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        has_key[object->color] |= object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY;
        if (object->drop.sort == DROP_PICKUP && object->drop.kind == PICKUP_KEY)
            has_key[object->drop.detail] = true;
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Place place = checker_place_of(checker, object);
        check_name(checker, object->opens, NAMES_BARRIERS, place);
        check_name(checker, object->to, NAMES_PLACES, place);
        check_name(checker, object->path, NAMES_PATHS, place);
        if (checker->blueprint->unread != UNREAD_NOTHING || object->open ||
            (object->name != NO_NAME && opened[object->name]))
            continue;
        const FixtureTraits *traits = object_traits(checker->defs, object);
        if (traits->opens && !traits->takes_key)
            checker_report(checker, SEVERITY_WARNING, place,
                           "nothing opens this %s: give it name=, and use that in a plate's opens= "
                           "or a trigger's open",
                           traits->falls ? "bridge" : "gate");
        else if (traits->takes_key && !has_key[object->color])
            checker_report(checker, SEVERITY_WARNING, place,
                           "nothing opens this door: add key color=%s",
                           KEY_COLOR_NAMES[object->color]);
    }
}

static const char *missing_for_goal(const Checker *checker) {
    const Level *level = checker->level;
    bool exit = false, core = false, target = false;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        exit |= object->class == OBJECT_EXIT;
        core |= object_traits(checker->defs, object)->objective == OBJECTIVE_DEFEND;
        target |= object_must_die(level, checker->defs, object);
    }
    switch (level->goal) {
    case GOAL_EXIT:
        return exit ? NULL : "an exit: put an X in the map";
    case GOAL_CLEAR:
        return target ? NULL : "an enemy, and a dummy does not count: put a c in the map";
    case GOAL_SURVIVE:
        return level->time > 0 ? NULL : "a time: add a line such as time = 60";
    case GOAL_DESTROY:
        return target ? NULL : "a generator, or an enemy with target=true";
    case GOAL_DEFEND:
        return !core                       ? "a core to defend"
               : target || level->time > 0 ? NULL
                                           : "enemies, or a line such as time = 60";
    case GOAL_BOSS:
        return target ? NULL : "a boss: `pushout list` names them";
    case GOAL_SCRIPT:
        for (int i = 0; i < level->actions.count; i++)
            if (action_traits(&level->actions.items[i])->wins)
                return NULL;
        return "a trigger that wins, such as `on dead guard: win`";
    default:
        return NULL;
    }
}

static void check_goal(Checker *checker) {
    const Goal goal = checker->level->goal;
    const HeaderValue *header = checker->blueprint->header;
    const char *lack = missing_for_goal(checker);
    if (lack)
        checker_report(
            checker, SEVERITY_ERROR,
            document_place(checker->document, header[HEADER_GOAL].line, header[HEADER_GOAL].column),
            "the goal %s needs %s", GOAL_NAMES[goal], lack);
    if (checker->level->time > 0 && goal != GOAL_SURVIVE && goal != GOAL_DEFEND)
        checker_report(
            checker, SEVERITY_WARNING,
            document_place(checker->document, header[HEADER_TIME].line, header[HEADER_TIME].column),
            "time counts only under the goals survive and defend: did you mean par?");
}

static void check_translations(Checker *checker) {
    const Level *level = checker->level;
    StringIndex texts = {0};
    string_index_set(&texts, level->title, 0);
    string_index_set(&texts, level->briefing, 0);
    string_index_set(&texts, level->debriefing, 0);
    string_index_set(&texts, level->objective, 0);
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_SIGN)
            string_index_set(&texts, level->objects.items[i].text, 0);
    for (int i = 0; i < level->actions.count; i++)
        string_index_set(&texts, level->actions.items[i].text, 0);
    for (int i = 0; i < checker->blueprint->translations.count; i++) {
        const TranslationLine *line = &checker->blueprint->translations.items[i];
        if (string_index_find(&texts, line->translation.original) < 0)
            checker_report(checker, SEVERITY_WARNING,
                           document_place(checker->document, line->line, 1),
                           "no title, briefing, hint or sign says exactly \"%s\", so this "
                           "translation is never shown",
                           line->translation.original);
    }
    string_index_free(&texts);
}

void check_references(Checker *checker) {
    bool *opened = find_opened(checker->level);
    for (int i = 0; i < checker->level->triggers.count; i++)
        check_trigger(checker, &checker->level->triggers.items[i]);
    check_barriers(checker, opened);
    if (checker->blueprint->unread == UNREAD_NOTHING) {
        check_mechanisms(checker);
        check_goal(checker);
        check_translations(checker);
    }
    free(opened);
}
