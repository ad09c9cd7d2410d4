#include <string.h>

#include "level/compile.h"

static int compile_number(NumberSort sort, float number) {
    return sort == NUMBER_SECONDS ? compile_ticks(number) : round_int(number);
}

static Condition compile_condition(const Compiler *compiler, const ConditionSpec *spec) {
    const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[spec->when];
    const int name = compile_name(compiler, spec->name);
    const bool any_boss = traits->any_boss && strcmp(spec->name, "boss") == 0 &&
                          !level_name_is(compiler->level, name, traits->subject);
    return (Condition){.when = spec->when,
                       .name = any_boss ? NO_NAME : name,
                       .number = compile_number(traits->number, spec->number),
                       .negated = spec->negated,
                       .alternative = spec->alternative,
                       .column = spec->column};
}

static Trigger compile_trigger(const Compiler *compiler, const TriggerSpec *spec) {
    Trigger trigger = {.condition_count = spec->condition_count,
                       .delay = compile_ticks(spec->delay),
                       .every = compile_ticks(spec->every),
                       .repeats = trigger_spec_repeats(spec),
                       .first_action = spec->first_action,
                       .action_count = spec->action_count,
                       .line = spec->line,
                       .column = spec->conditions[0].column};
    for (int i = 0; i < spec->condition_count; i++)
        trigger.conditions[i] = compile_condition(compiler, &spec->conditions[i]);
    if (trigger_is_timed(&trigger)) {
        trigger.delay = compile_ticks(spec->conditions[0].number + spec->delay);
        trigger.conditions[0].number = 0;
    }
    return trigger;
}

static Action compile_action(const Compiler *compiler, const ActionSpec *spec) {
    const ActionTraits *traits = &ACTION_TRAITS[spec->type];
    const bool named = traits->subject != NAMES_NONE;
    Level *level = compiler->level;
    Action action = {.verb = spec->type,
                     .name = named ? compile_name(compiler, spec->text) : NO_NAME,
                     .text = !named && spec->text ? compile_keep(level, spec->text) : "",
                     .column = spec->column,
                     .number = compile_number(traits->number, spec->number)};
    action.speaker = traits->takes_speaker ? compile_keep(level, spec->speaker) : NULL;
    return action;
}

void compile_triggers(const Compiler *compiler) {
    const Blueprint *blueprint = compiler->blueprint;
    Level *level = compiler->level;
    for (int i = 0; i < blueprint->triggers.count; i++)
        LIST_PUSH(&level->triggers, compile_trigger(compiler, &blueprint->triggers.items[i]));
    for (int i = 0; i < blueprint->actions.count; i++) {
        const Action action = compile_action(compiler, &blueprint->actions.items[i]);
        LIST_PUSH(&level->actions, action);
        if (action_traits(&action)->subject == NAMES_COUNTERS)
            level->name_sorts[action.name] |= 1u << NAMES_COUNTERS;
    }
}
