// Indexes a level's objects and triggers by name, and finds the triggers whose timing matters.
#include "level/places.h"
#include "level/solver/layout.h"

typedef struct {
    int name, index;
} Entry;

typedef LIST(Entry) Entries;

// Empties the list.
static NameIndex index_of(Entries *entries, int names) {
    const NameIndex index = {NEW_ARRAY(int, names + 2), NEW_ARRAY(int, entries->count)};
    for (int i = 0; i < entries->count; i++)
        index.first[entries->items[i].name + 1]++;
    for (int i = 0; i <= names; i++)
        index.first[i + 1] += index.first[i];
    for (int i = entries->count - 1; i >= 0; i--)
        index.items[--index.first[entries->items[i].name + 1]] = entries->items[i].index;
    free(entries->items);
    *entries = (Entries){0};
    return index;
}

static void index_objects(Layout *layout) {
    const Level *level = layout->level;
    Entries named = {0}, in_wave = {0}, plates = {0};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->wave != NO_NAME)
            LIST_PUSH(&in_wave, (Entry){object->wave, i});
        if (object->opens != NO_NAME) {
            LIST_PUSH(&plates, (Entry){object->opens, i});
            layout->names[object->opens].closable |= object->hold;
        }
        if (object->name != NO_NAME) {
            LIST_PUSH(&named, (Entry){object->name, i});
            layout->names[object->name].timed |= object->time > 0;
            layout->names[object->name].closable |= object->time > 0;
        }
    }
    for (int i = 0; i < level->names.count; i++)
        layout->names[i].place = NONE;
    for (int i = named.count - 1; i >= 0; i--)
        if (object_is_of_sort(level->defs, &level->objects.items[named.items[i].index],
                              NAMES_PLACES))
            layout->names[named.items[i].name].place = named.items[i].index;
    layout->destinations = level_find_destinations(level);
    layout->named = index_of(&named, level->names.count);
    layout->in_wave = index_of(&in_wave, level->names.count);
    layout->plates = index_of(&plates, level->names.count);
}

static void note_number(NameTraits *name, int number) {
    name->top_count = max_int(name->top_count, min_int(2 * abs(number) + 2, MAX_COUNTER));
}

static void index_triggers(Layout *layout) {
    const Level *level = layout->level;
    Entries watchers = {0}, doers = {0};
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->condition_count; j++) {
            const Condition *condition = &trigger->conditions[j];
            const NameSort subject = condition_traits(condition)->subject;
            if (!trigger_is_timed(trigger))
                LIST_PUSH(&watchers, (Entry){condition->name, i});
            if (condition->name != NO_NAME)
                layout->names[condition->name].watched |= subject == NAMES_MORTALS;
            layout->awaits_pickups |= subject == NAMES_PICKUPS;
            layout->hears_slams |= subject == NAMES_SOLIDS;
            if (subject == NAMES_COUNTERS)
                note_number(&layout->names[condition->name], condition->number);
        }
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = layout_action(layout, trigger, j);
            const ActionTraits *traits = action_traits(action);
            if (action->name != NO_NAME || traits->wins)
                LIST_PUSH(&doers, (Entry){action->name, i});
            if (action->name == NO_NAME)
                continue;
            layout->names[action->name].closable |= traits->closes;
            layout->names[action->name].spawnable |= traits->spawns;
            if (traits->adds || traits->sets)
                note_number(&layout->names[action->name], action->number);
        }
    }
    layout->watchers = index_of(&watchers, level->names.count);
    layout->doers = index_of(&doers, level->names.count);
}

static bool is_harmful(const Layout *layout, const Action *action) {
    const ActionTraits *traits = action_traits(action);
    return traits->closes || traits->stops || traits->loses || traits->teleports || traits->sets ||
           (traits->adds && action->number < 0) ||
           (traits->starts && !level_name_is(layout->level, action->name, NAMES_WAVES)) ||
           (traits->opens && layout->names[action->name].timed);
}

bool trigger_needs_coincidence(const Trigger *trigger) {
    bool joined = false, passing = false;
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        const NameSort subject = condition_traits(condition)->subject;
        joined |= i > 0 && !condition->alternative;
        passing |= condition->negated || subject == NAMES_AREAS || subject == NAMES_PLATES;
    }
    return joined && passing;
}

// Counting is harmful too where a delicate trigger reads the count.
static void spread_harm(Layout *layout, int first, bool *counters_seen, int *stack) {
    int count = 0;
    stack[count++] = first;
    while (count > 0) {
        const Trigger *trigger = &layout->level->triggers.items[stack[--count]];
        for (int i = 0; i < trigger->condition_count; i++) {
            const int name = trigger->conditions[i].name;
            if (condition_traits(&trigger->conditions[i])->subject != NAMES_COUNTERS ||
                counters_seen[name])
                continue;
            counters_seen[name] = true;
            const IndexRun run = name_index_run(&layout->doers, name);
            for (const int *doer = run.begin; doer < run.end; doer++) {
                if (!layout->triggers[*doer].delicate)
                    stack[count++] = *doer;
                layout->triggers[*doer] =
                    (TriggerTraits){.harmful = true,
                                    .delicate = true,
                                    .destructive = layout->triggers[*doer].destructive};
            }
        }
    }
}

static void judge_triggers(Layout *layout) {
    const Level *level = layout->level;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        TriggerTraits *traits = &layout->triggers[i];
        for (int j = 0; j < trigger->action_count; j++)
            traits->harmful |= is_harmful(layout, layout_action(layout, trigger, j));
        traits->destructive = traits->harmful;
        traits->delicate = traits->harmful || trigger_needs_coincidence(trigger);
    }
    bool *counters_seen = NEW_ARRAY(bool, level->names.count);
    int *stack = NEW_ARRAY(int, level->triggers.count);
    for (int i = 0; i < level->triggers.count; i++)
        if (layout->triggers[i].delicate)
            spread_harm(layout, i, counters_seen, stack);
    free(counters_seen);
    free(stack);
}

void layout_index_names(Layout *layout) {
    layout->names = NEW_ARRAY(NameTraits, layout->level->names.count);
    layout->triggers = NEW_ARRAY(TriggerTraits, layout->level->triggers.count);
    index_objects(layout);
    index_triggers(layout);
    judge_triggers(layout);
}

void layout_free_names(Layout *layout) {
    const NameIndex indexes[] = {layout->named, layout->in_wave, layout->plates, layout->watchers,
                                 layout->doers};
    for (int i = 0; i < COUNT_OF(indexes); i++) {
        free(indexes[i].first);
        free(indexes[i].items);
    }
    free(layout->destinations);
    free(layout->names);
    free(layout->triggers);
}
