// Changes the parts of a trigger, so that it stays one that can be written and read back.
#pragma once

#include "editor/names.h"

// A trigger with actions of its own, to change and then put back. Its strings stay the level's.
typedef struct {
    TriggerSpec trigger;
    ActionSpec actions[MAX_TRIGGER_ACTIONS];
} TriggerDraft;

const TriggerSpec *blueprint_trigger_at(const Blueprint *blueprint, int line); // or NULL
TriggerDraft trigger_draft(const Blueprint *blueprint, const TriggerSpec *trigger);

// These change what a condition or an action is. They keep its name, number and text where the new
// one can use them, and otherwise take some that suit the level.
void draft_set_event(Editor *editor, TriggerDraft *draft, int condition, TriggerEvent event);
void draft_set_action(Editor *editor, TriggerDraft *draft, int action, ActionType type);

// A trigger keeps at least one condition and one action, and gains none past the limits.
void draft_add_condition(Editor *editor, TriggerDraft *draft, TriggerEvent event, bool alternative);
void draft_add_action(Editor *editor, TriggerDraft *draft, ActionType type);
void draft_remove_condition(TriggerDraft *draft, int condition);
void draft_remove_action(TriggerDraft *draft, int action);
void draft_swap_actions(TriggerDraft *draft, int a, int b);

// Says `once` or `repeat` only where the events alone would do the other.
void draft_set_repeats(TriggerDraft *draft, bool repeats);

// The names that a condition of this event can take. The caller frees `items`.
NameList event_names(const Editor *editor, TriggerEvent event);
