#include "editor/schedule.h"

#include <stdlib.h>
#include <string.h>

#include "editor/names.h"
#include "editor/trigger_edit.h"
#include "level/format/edit.h"
#include "level/format/write.h"

static const float FIRST_WAVE_SECONDS = 2, NEXT_WAVE_SECONDS = 1;

bool schedule_wave(Editor *editor, const char *wave) {
    const Blueprint *blueprint = &editor->parsed->blueprint;
    TriggerSpec trigger =
        trigger_spec_make((ConditionSpec){.when = WHEN_TIME, .number = FIRST_WAVE_SECONDS});
    NameList waves = editor_names(editor, NAMES_WAVES);
    bool scheduled = false;
    for (int i = 0; i < blueprint->actions.count; i++) {
        const ActionSpec *action = &blueprint->actions.items[i];
        if (!ACTION_TRAITS[action->type].spawns)
            continue;
        scheduled |= strcmp(action->text, wave) == 0;
        if (string_find(action->text, waves.items, waves.count) >= 0)
            trigger = (TriggerSpec){.conditions = {{.when = WHEN_DEAD, .name = action->text}},
                                    .condition_count = 1,
                                    .delay = NEXT_WAVE_SECONDS,
                                    .action_count = 1};
    }
    free((void *)waves.items);
    return !scheduled &&
           editor_put_trigger(editor, &trigger, &(ActionSpec){.type = DO_SPAWN, .text = wave});
}

bool schedule_is_automatic(const Blueprint *blueprint, const TriggerSpec *trigger) {
    const ConditionSpec *only = &trigger->conditions[0];
    return trigger->action_count == 1 &&
           blueprint->actions.items[trigger->first_action].type == DO_SPAWN &&
           trigger->every == 0 && trigger->condition_count == 1 && !only->negated &&
           trigger->recurrence == RECURRENCE_USUAL &&
           ((only->when == WHEN_TIME && only->number == FIRST_WAVE_SECONDS &&
             trigger->delay == 0) ||
            (only->when == WHEN_DEAD && trigger->delay == NEXT_WAVE_SECONDS));
}

static const char *wave_of(const Blueprint *blueprint, const TriggerSpec *trigger) {
    return blueprint->actions.items[trigger->first_action].text;
}

static StringIndex waves_in(const Level *level) {
    StringIndex waves = {0};
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].wave != NO_NAME)
            string_index_set(&waves, level->names.items[level->objects.items[i].wave], 0);
    return waves;
}

// From the name of each emptied wave to the index of its trigger.
static StringIndex find_gaps(const ParsedLevel *before, const ParsedLevel *parsed) {
    const Blueprint *blueprint = &parsed->blueprint;
    StringIndex had = waves_in(before->level), has = waves_in(parsed->level), gaps = {0};
    for (int i = 0; i < blueprint->triggers.count; i++) {
        const TriggerSpec *trigger = &blueprint->triggers.items[i];
        const char *wave = wave_of(blueprint, trigger);
        if (schedule_is_automatic(blueprint, trigger) && string_index_find(&had, wave) >= 0 &&
            string_index_find(&has, wave) < 0)
            string_index_set(&gaps, wave, i);
    }
    string_index_free(&had);
    string_index_free(&has);
    return gaps;
}

static void move_up(ParsedLevel *parsed, const StringIndex *gaps, TriggerSpec trigger) {
    const Blueprint *blueprint = &parsed->blueprint;
    ConditionSpec *only = &trigger.conditions[0];
    int moves = 0; // counted, since triggers may wait for each other in a ring
    for (; moves < gaps->count && only->name && string_index_find(gaps, only->name) >= 0; moves++) {
        const TriggerSpec *gap = &blueprint->triggers.items[string_index_find(gaps, only->name)];
        *only = gap->conditions[0];
        trigger.delay = gap->delay;
    }
    if (moves == 0)
        return;
    Text text = {0};
    write_trigger(&trigger, blueprint->actions.items, &text);
    edit_replace(&parsed->document, trigger.line, text.data);
    text_free(&text);
}

bool schedule_close_gaps(Editor *editor, const ParsedLevel *before) {
    ParsedLevel *parsed = editor->parsed;
    if (!parsed->playable) // the wave may have members on a line with errors
        return false;
    const Blueprint *blueprint = &parsed->blueprint;
    StringIndex gaps = find_gaps(before, parsed);
    const bool any = gaps.count > 0;
    for (int i = blueprint->triggers.count - 1; any && i >= 0; i--) {
        const TriggerSpec *trigger = &blueprint->triggers.items[i];
        if (!schedule_is_automatic(blueprint, trigger))
            continue;
        if (string_index_find(&gaps, wave_of(blueprint, trigger)) >= 0)
            edit_remove(&parsed->document, trigger->line);
        else
            move_up(parsed, &gaps, *trigger);
    }
    string_index_free(&gaps);
    return any && editor_commit(editor);
}
