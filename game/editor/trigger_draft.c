#include "editor/trigger_draft.h"

#include <string.h>

#define ANY_BOSS "boss"

const TriggerSpec *blueprint_trigger_at(const Blueprint *blueprint, int line) {
    for (int i = 0; i < blueprint->triggers.count; i++)
        if (blueprint->triggers.items[i].line == line)
            return &blueprint->triggers.items[i];
    return NULL;
}

TriggerDraft trigger_draft(const Blueprint *blueprint, const TriggerSpec *trigger) {
    TriggerDraft draft = {.trigger = *trigger};
    draft.trigger.first_action = 0;
    memcpy(draft.actions, &blueprint->actions.items[trigger->first_action],
           (size_t)trigger->action_count * sizeof *draft.actions);
    return draft;
}

NameList event_names(const Editor *editor, TriggerEvent event) {
    const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[event];
    NameList names = editor_names(editor, traits->subject);
    if (traits->any_boss && string_find(ANY_BOSS, names.items, names.count) < 0)
        LIST_PUSH(&names, ANY_BOSS);
    return names;
}

static bool is_among(const char *name, NameList names) {
    return name && string_find(name, names.items, names.count) >= 0;
}

// A counter exists by being named. Anything else that the level lacks gets a placeholder, which the
// check reports.
static const char *first_name(Editor *editor, NameSort sort, NameList names) {
    return sort == NAMES_NONE       ? NULL
           : names.count > 0        ? names.items[0]
           : sort == NAMES_COUNTERS ? editor_new_name(editor, "counter")
                                    : "unnamed";
}

void draft_set_repeats(TriggerDraft *draft, bool repeats) {
    TriggerSpec *trigger = &draft->trigger;
    trigger->recurrence = RECURRENCE_USUAL;
    if (trigger_spec_repeats(trigger) != repeats)
        trigger->recurrence = repeats ? RECURRENCE_REPEAT : RECURRENCE_ONCE;
}

// Only a trigger that fires once may have `every`.
static void keep_every(TriggerDraft *draft) {
    if (draft->trigger.every > 0)
        draft_set_repeats(draft, false);
}

void draft_set_event(Editor *editor, TriggerDraft *draft, int condition, TriggerEvent event) {
    ConditionSpec *its = &draft->trigger.conditions[condition];
    const TriggerEventTraits *old = &TRIGGER_EVENT_TRAITS[its->when];
    const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[event];
    const NameList names = event_names(editor, event);
    if (!is_among(its->name, names) && (old->subject != traits->subject || old->any_boss))
        its->name = traits->optional_name ? NULL
                    : traits->any_boss    ? ANY_BOSS
                                          : first_name(editor, traits->subject, names);
    if (old->number != traits->number)
        its->number = TRIGGER_NUMBERS[traits->number].usual;
    its->when = event;
    free((void *)names.items);
    keep_every(draft);
}

void draft_set_action(Editor *editor, TriggerDraft *draft, int action, ActionType type) {
    ActionSpec *its = &draft->actions[action];
    const ActionTraits *old = &ACTION_TRAITS[its->type], *traits = &ACTION_TRAITS[type];
    const NameList names = editor_names(editor, traits->subject);
    const bool has_words = old->takes_text && its->text && *its->text;
    if (traits->takes_text)
        its->text = has_words ? its->text : traits->optional_text ? NULL : "";
    else if (traits->takes_piece)
        its->text = old->takes_piece ? its->text : level_theme(editor->parsed->level)->boss_music;
    else if (traits->subject == NAMES_NONE ||
             (old->subject != traits->subject && !is_among(its->text, names)))
        its->text = first_name(editor, traits->subject, names);
    if (!traits->takes_speaker)
        its->speaker = NULL;
    if (old->number != traits->number)
        its->number = TRIGGER_NUMBERS[traits->number].usual;
    its->type = type;
    free((void *)names.items);
}

void draft_add_condition(Editor *editor, TriggerDraft *draft, TriggerEvent event,
                         bool alternative) {
    TriggerSpec *trigger = &draft->trigger;
    if (trigger->condition_count == MAX_CONDITIONS)
        return;
    trigger->conditions[trigger->condition_count++] =
        (ConditionSpec){.when = WHEN_START, .alternative = alternative};
    draft_set_event(editor, draft, trigger->condition_count - 1, event);
}

void draft_add_action(Editor *editor, TriggerDraft *draft, ActionType type) {
    if (draft->trigger.action_count == MAX_TRIGGER_ACTIONS)
        return;
    draft->actions[draft->trigger.action_count++] = (ActionSpec){.type = DO_HINT};
    draft_set_action(editor, draft, draft->trigger.action_count - 1, type);
}

// When it began a group of `and`s, the next one does.
void draft_remove_condition(TriggerDraft *draft, int condition) {
    TriggerSpec *trigger = &draft->trigger;
    ConditionSpec *its = &trigger->conditions[condition];
    if (trigger->condition_count == 1)
        return;
    const int after = --trigger->condition_count - condition;
    if (after > 0)
        its[1].alternative |= its->alternative;
    memmove(its, its + 1, (size_t)after * sizeof *its);
    trigger->conditions[0].alternative = false;
}

void draft_remove_action(TriggerDraft *draft, int action) {
    if (draft->trigger.action_count > 1)
        memmove(&draft->actions[action], &draft->actions[action + 1],
                (size_t)(--draft->trigger.action_count - action) * sizeof *draft->actions);
}

void draft_swap_actions(TriggerDraft *draft, int a, int b) {
    const ActionSpec first = draft->actions[a];
    draft->actions[a] = draft->actions[b];
    draft->actions[b] = first;
}
