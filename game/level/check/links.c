// Finds names that lead nowhere, and goals with nothing to do them on.
#include "level/check/auditor.h"

// What a name is used for.
typedef enum {
    USE_AREA = 1 << 0,
    USE_WAVE = 1 << 1,
    USE_MORTAL = 1 << 2,
    USE_PLATE = 1 << 3,
    USE_PICKUP = 1 << 4,
    USE_BARRIER = 1 << 5,
    USE_OPENED = 1 << 6,
} Use;

typedef struct {
    unsigned uses;
    const char *what, *remedy;
} Need;

static const Need NEED_PLATE = {USE_PLATE, "plate", "give a plate name="};
static const Need NEED_WAVE = {USE_WAVE, "wave", "give some enemies wave="};
static const Need NEED_BARRIER = {USE_BARRIER, "gate or door", "give a gate name="};
static const Need *const WHEN_NEEDS[WHEN_COUNT] = {
    [WHEN_ENTER] = &(const Need){USE_AREA, "area", "add an area with name="},
    [WHEN_DEAD] = &(const Need){USE_WAVE | USE_MORTAL, "wave, enemy or breakable thing",
                                "give some enemies wave="},
    [WHEN_PRESSED] = &NEED_PLATE,
    [WHEN_RELEASED] = &NEED_PLATE,
    [WHEN_TAKEN] = &(const Need){USE_PICKUP, "pickup", "give a pickup name="},
};
static const Need *const VERB_NEEDS[DO_COUNT] = {[DO_SPAWN] = &NEED_WAVE,
                                                 [DO_OPEN] = &NEED_BARRIER,
                                                 [DO_CLOSE] = &NEED_BARRIER,
                                                 [DO_STOP] = &NEED_WAVE};

enum { MOST_SUGGESTIONS = 20 }; // each compares all names

static void add_use(unsigned *uses, int name, unsigned use) {
    if (name != NO_NAME)
        uses[name] |= use;
}

static unsigned *find_uses(const Auditor *auditor) {
    const Level *level = auditor->level;
    const Defs *defs = auditor->defs;
    unsigned *uses = NEW_ARRAY(unsigned, level->names.count);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        add_use(uses, object->name,
                (object->class == OBJECT_AREA ? USE_AREA : 0u) |
                    (object->class == OBJECT_PICKUP ? USE_PICKUP : 0u) |
                    (object_can_die(defs, object) ? USE_MORTAL : 0u) |
                    (object_has_role(defs, object, ROLE_PLATE) ? USE_PLATE : 0u) |
                    (object_is_barrier(defs, object) ? USE_BARRIER : 0u));
        add_use(uses, object->wave, USE_WAVE);
        add_use(uses, object->opens, USE_OPENED);
    }
    for (int i = 0; i < level->actions.count; i++) {
        const Action *action = &level->actions.items[i];
        add_use(uses, action->name,
                action->verb == DO_OPEN ? USE_OPENED

                                        : 0u);
    }
    return uses;
}

static void check_name(Auditor *auditor, const unsigned *uses, int name, const Need *need,
                       Place place) {
    if (!need || (uses[name] & need->uses))
        return;
    const Level *level = auditor->level;
    const char *word = level->names.items[name];
    if (index_find(&auditor->blueprint->unread_words, word) >= 0)
        return;
    LIST(const char *) fitting = {0};
    for (int i = 0; auditor->faults < MOST_SUGGESTIONS && i < level->names.count; i++)
        if (uses[i] & need->uses)
            LIST_PUSH(&fitting, level->names.items[i]);
    const char *meant = string_suggest(word, fitting.items, fitting.count);
    if (meant)
        audit_report(auditor, SEVERITY_ERROR, place, "no %s is named %s: did you mean %s?",
                     need->what, word, meant);
    else
        audit_report(auditor, SEVERITY_ERROR, place, "no %s is named %s: %s%s", need->what, word,
                     need->remedy, word);
    free((void *)fitting.items);
}

static void check_trigger(Auditor *auditor, const unsigned *uses, const Trigger *trigger) {
    const Level *level = auditor->level;
    check_name(auditor, uses, trigger->name, WHEN_NEEDS[trigger->when],
               document_place(auditor->document, trigger->line, trigger->column));
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        const Place place = document_place(auditor->document, trigger->line, action->column);
        check_name(auditor, uses, action->name, VERB_NEEDS[action->verb], place);
    }
}

static void check_barriers(Auditor *auditor, const unsigned *uses) {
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
            check_name(auditor, uses, object->opens, &NEED_BARRIER, place);
        if (auditor->blueprint->unread != UNREAD_NOTHING || object->open ||
            (object->name != NO_NAME && (uses[object->name] & USE_OPENED)))
            continue;
        if (object_has_role(auditor->defs, object, ROLE_GATE))
            audit_report(auditor, SEVERITY_WARNING, place,
                         "nothing opens this gate: give it name=, and use that in a plate's opens= "
                         "or a trigger's open");
        else if (object_has_role(auditor->defs, object, ROLE_DOOR) && !has_key[object->color])
            audit_report(auditor, SEVERITY_WARNING, place,
                         "nothing opens this door: add key color=%s",
                         KEY_COLOR_NAMES[object->color]);
    }
}

static const char *goal_lack(const Auditor *auditor) {
    const Level *level = auditor->level;
    bool exit = false, core = false, prey = false;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        exit |= object->class == OBJECT_EXIT;
        core |= object_has_role(auditor->defs, object, ROLE_CORE);
        prey |= object_must_die(level, auditor->defs, object);
    }
    switch (level->goal) {
    case GOAL_EXIT:
        return exit ? NULL : "an exit: put an X in the map";
    case GOAL_CLEAR:
        return prey ? NULL : "an enemy, and a dummy does not count: put a c in the map";
    case GOAL_SURVIVE:
        return level->time > 0 ? NULL : "a time: add a line such as time = 60";
    case GOAL_DESTROY:
        return prey ? NULL : "a generator, or an enemy with target=true";
    case GOAL_DEFEND:
        return !core                     ? "a core to defend"
               : prey || level->time > 0 ? NULL
                                         : "enemies, or a line such as time = 60";
    case GOAL_BOSS:
        return prey ? NULL : "a boss: `pushout list` names them";
    default:
        return NULL;
    }
}

static void check_goal(Auditor *auditor) {
    const Goal goal = auditor->level->goal;
    const HeaderValue *header = auditor->blueprint->header;
    const char *lack = goal_lack(auditor);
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
    index_set(&texts, level->title, 0);
    index_set(&texts, level->briefing, 0);
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_SIGN)
            index_set(&texts, level->objects.items[i].text, 0);
    for (int i = 0; i < level->actions.count; i++)
        index_set(&texts, level->actions.items[i].text, 0);
    for (int i = 0; i < auditor->blueprint->translations.count; i++) {
        const TranslationLine *line = &auditor->blueprint->translations.items[i];
        if (index_find(&texts, line->translation.original) < 0)
            audit_report(auditor, SEVERITY_WARNING,
                         document_place(auditor->document, line->line, 1),
                         "no title, briefing, hint or sign says exactly \"%s\", so this "
                         "translation is never shown",
                         line->translation.original);
    }
    index_free(&texts);
}

void audit_links(Auditor *auditor) {
    unsigned *uses = find_uses(auditor);
    for (int i = 0; i < auditor->level->triggers.count; i++)
        check_trigger(auditor, uses, &auditor->level->triggers.items[i]);
    check_barriers(auditor, uses);
    if (auditor->blueprint->unread == UNREAD_NOTHING) {
        check_goal(auditor);
        check_translations(auditor);
    }
    free(uses);
}
