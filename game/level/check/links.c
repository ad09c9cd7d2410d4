// Finds names that lead nowhere, and goals with nothing to do them on.
#include "level/check/auditor.h"

// What a name is used for.
typedef struct {
    bool is[NAME_SORT_COUNT];
    bool opened; // by a plate or a trigger
} NameUse;

// For the error about a name that is not of the sort.
static const struct {
    const char *what, *remedy;
} SORT_WORDS[NAME_SORT_COUNT] = {
    [NAMES_AREAS] = {"area", "add an area with name="},
    [NAMES_PICKUPS] = {"pickup", "give a pickup name="},
    [NAMES_PLATES] = {"plate", "give a plate name="},
    [NAMES_BARRIERS] = {"gate or door", "give a gate name="},
    [NAMES_MORTALS] = {"wave, enemy or breakable thing", "give some enemies wave="},
    [NAMES_WAVES] = {"wave", "give some enemies wave="},
};

enum { MOST_SUGGESTIONS = 20 }; // each compares all names

static NameUse *find_uses(const Auditor *auditor) {
    const Level *level = auditor->level;
    NameUse *uses = NEW_ARRAY(NameUse, level->names.count);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        for (NameSort sort = 0; sort < NAME_SORT_COUNT; sort++) {
            if (object->name != NO_NAME)
                uses[object->name].is[sort] |= object_is_of_sort(auditor->defs, object, sort);
            if (object->wave != NO_NAME)
                uses[object->wave].is[sort] |= wave_is_of_sort(sort);
        }
        if (object->opens != NO_NAME)
            uses[object->opens].opened = true;
    }
    for (int i = 0; i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->opens)
            uses[level->actions.items[i].name].opened = true;
    return uses;
}

static void check_name(Auditor *auditor, const NameUse *uses, int name, NameSort sort,
                       Place place) {
    if (sort == NAMES_NONE || uses[name].is[sort])
        return;
    const Level *level = auditor->level;
    const char *word = level->names.items[name];
    if (string_index_find(&auditor->blueprint->unread_words, word) >= 0)
        return;
    LIST(const char *) fitting = {0};
    for (int i = 0; auditor->faults < MOST_SUGGESTIONS && i < level->names.count; i++)
        if (uses[i].is[sort])
            LIST_PUSH(&fitting, level->names.items[i]);
    const char *meant = string_suggest(word, fitting.items, fitting.count);
    if (meant)
        audit_report(auditor, SEVERITY_ERROR, place, "no %s is named %s: did you mean %s?",
                     SORT_WORDS[sort].what, word, meant);
    else
        audit_report(auditor, SEVERITY_ERROR, place, "no %s is named %s: %s%s",
                     SORT_WORDS[sort].what, word, SORT_WORDS[sort].remedy, word);
    free((void *)fitting.items);
}

static void check_trigger(Auditor *auditor, const NameUse *uses, const Trigger *trigger) {
    const Level *level = auditor->level;
    check_name(auditor, uses, trigger->name, trigger_traits(trigger)->subject,
               document_place(auditor->document, trigger->line, trigger->column));
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        const Place place = document_place(auditor->document, trigger->line, action->column);
        check_name(auditor, uses, action->name, action_traits(action)->subject, place);
    }
}

static void check_barriers(Auditor *auditor, const NameUse *uses) {
    const Level *level = auditor->level;
    bool has_key[KEY_COLOR_COUNT] = {false};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        has_key[object->color] |= object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY;
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Place place = audit_place_of(auditor, object);
        if (object->opens != NO_NAME)
            check_name(auditor, uses, object->opens, NAMES_BARRIERS, place);
        if (auditor->blueprint->unread != UNREAD_NOTHING || object->open ||
            (object->name != NO_NAME && uses[object->name].opened))
            continue;
        const FixtureTraits *traits = object_traits(auditor->defs, object);
        if (traits->opens && !traits->takes_key)
            audit_report(auditor, SEVERITY_WARNING, place,
                         "nothing opens this gate: give it name=, and use that in a plate's opens= "
                         "or a trigger's open");
        else if (traits->takes_key && !has_key[object->color])
            audit_report(auditor, SEVERITY_WARNING, place,
                         "nothing opens this door: add key color=%s",
                         KEY_COLOR_NAMES[object->color]);
    }
}

static const char *missing_for_goal(const Auditor *auditor) {
    const Level *level = auditor->level;
    bool exit = false, core = false, target = false;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        exit |= object->class == OBJECT_EXIT;
        core |= object_traits(auditor->defs, object)->objective == OBJECTIVE_DEFEND;
        target |= object_must_die(level, auditor->defs, object);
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
    default:
        return NULL;
    }
}

static void check_goal(Auditor *auditor) {
    const Goal goal = auditor->level->goal;
    const HeaderValue *header = auditor->blueprint->header;
    const char *lack = missing_for_goal(auditor);
    if (lack)
        audit_report(
            auditor, SEVERITY_ERROR,
            document_place(auditor->document, header[HEADER_GOAL].line, header[HEADER_GOAL].column),
            "the goal %s needs %s", GOAL_NAMES[goal], lack);
    if (auditor->level->time > 0 && goal != GOAL_SURVIVE && goal != GOAL_DEFEND)
        audit_report(
            auditor, SEVERITY_WARNING,
            document_place(auditor->document, header[HEADER_TIME].line, header[HEADER_TIME].column),
            "time counts only under the goals survive and defend: did you mean par?");
}

static void check_translations(Auditor *auditor) {
    const Level *level = auditor->level;
    StringIndex texts = {0};
    string_index_set(&texts, level->title, 0);
    string_index_set(&texts, level->briefing, 0);
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_SIGN)
            string_index_set(&texts, level->objects.items[i].text, 0);
    for (int i = 0; i < level->actions.count; i++)
        string_index_set(&texts, level->actions.items[i].text, 0);
    for (int i = 0; i < auditor->blueprint->translations.count; i++) {
        const TranslationLine *line = &auditor->blueprint->translations.items[i];
        if (string_index_find(&texts, line->translation.original) < 0)
            audit_report(auditor, SEVERITY_WARNING,
                         document_place(auditor->document, line->line, 1),
                         "no title, briefing, hint or sign says exactly \"%s\", so this "
                         "translation is never shown",
                         line->translation.original);
    }
    string_index_free(&texts);
}

void audit_links(Auditor *auditor) {
    NameUse *uses = find_uses(auditor);
    for (int i = 0; i < auditor->level->triggers.count; i++)
        check_trigger(auditor, uses, &auditor->level->triggers.items[i]);
    check_barriers(auditor, uses);
    if (auditor->blueprint->unread == UNREAD_NOTHING) {
        check_goal(auditor);
        check_translations(auditor);
    }
    free(uses);
}
