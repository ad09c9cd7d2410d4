#include "editor/schedule.h"

#include <stdlib.h>
#include <string.h>

#include "editor/logic.h"
#include "level/format/edit.h"
#include "level/format/write.h"

static const float FIRST_WAVE_SECONDS = 2, NEXT_WAVE_SECONDS = 1;

bool schedule_wave(Editor *editor, const char *wave) {
    const Blueprint *blueprint = &editor->now->blueprint;
    TriggerSpec rule = {.when = WHEN_TIME, .delay = FIRST_WAVE_SECONDS, .action_count = 1};
    NameList waves = logic_names(editor, NAMES_WAVES);
    bool scheduled = false;
    for (int i = 0; i < blueprint->steps.count; i++) {
        const ActionSpec *step = &blueprint->steps.items[i];
        if (!ACTION_TRAITS[step->verb].spawns)
            continue;
        scheduled |= strcmp(step->text, wave) == 0;
        if (string_find(step->text, waves.items, waves.count) >= 0)
            rule = (TriggerSpec){.when = WHEN_DEAD,
                                 .name = step->text,
                                 .delay = NEXT_WAVE_SECONDS,
                                 .action_count = 1};
    }
    free((void *)waves.items);
    return !scheduled &&
           logic_put_trigger(editor, &rule, &(ActionSpec){.verb = DO_SPAWN, .text = wave});
}

bool schedule_made(const Blueprint *blueprint, const TriggerSpec *rule) {
    return rule->action_count == 1 && blueprint->steps.items[rule->first_action].verb == DO_SPAWN &&
           rule->every == 0 &&
           ((rule->when == WHEN_TIME && rule->delay == FIRST_WAVE_SECONDS) ||
            (rule->when == WHEN_DEAD && rule->delay == NEXT_WAVE_SECONDS));
}

static const char *wave_of(const Blueprint *blueprint, const TriggerSpec *rule) {
    return blueprint->steps.items[rule->first_action].text;
}

static StringIndex waves_in(const Level *level) {
    StringIndex waves = {0};
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].wave != NO_NAME)
            string_index_set(&waves, level->names.items[level->objects.items[i].wave], 0);
    return waves;
}

// From the name of each emptied wave to the index of its trigger.
static StringIndex find_gaps(const Reading *before, const Reading *now) {
    const Blueprint *blueprint = &now->blueprint;
    StringIndex had = waves_in(before->level), has = waves_in(now->level), gaps = {0};
    for (int i = 0; i < blueprint->rules.count; i++) {
        const TriggerSpec *rule = &blueprint->rules.items[i];
        const char *wave = wave_of(blueprint, rule);
        if (schedule_made(blueprint, rule) && string_index_find(&had, wave) >= 0 &&
            string_index_find(&has, wave) < 0)
            string_index_set(&gaps, wave, i);
    }
    string_index_free(&had);
    string_index_free(&has);
    return gaps;
}

static void move_up(Reading *now, const StringIndex *gaps, TriggerSpec rule) {
    const Blueprint *blueprint = &now->blueprint;
    int moves = 0; // counted, since triggers may wait for each other in a ring
    for (; moves < gaps->count && rule.name && string_index_find(gaps, rule.name) >= 0; moves++) {
        const TriggerSpec *gap = &blueprint->rules.items[string_index_find(gaps, rule.name)];
        rule.when = gap->when;
        rule.name = gap->name;
        rule.delay = gap->delay;
    }
    if (moves == 0)
        return;
    Text text = {0};
    write_trigger(&rule, blueprint->steps.items, &text);
    edit_replace(&now->document, rule.line, text.data);
    text_free(&text);
}

bool schedule_close_gaps(Editor *editor, const Reading *before) {
    Reading *now = editor->now;
    if (!now->reads) // the wave may go on in a line that does not
        return false;
    const Blueprint *blueprint = &now->blueprint;
    StringIndex gaps = find_gaps(before, now);
    const bool any = gaps.count > 0;
    for (int i = blueprint->rules.count - 1; any && i >= 0; i--) {
        const TriggerSpec *rule = &blueprint->rules.items[i];
        if (!schedule_made(blueprint, rule))
            continue;
        if (string_index_find(&gaps, wave_of(blueprint, rule)) >= 0)
            edit_remove(&now->document, rule->line);
        else
            move_up(now, &gaps, *rule);
    }
    string_index_free(&gaps);
    return any && editor_commit(editor);
}
