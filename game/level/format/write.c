#include "level/format/write.h"

#include <string.h>

#include "base/text/scan.h"

void write_quoted(const char *text, Text *out) {
    text_add(out, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            text_add(out, "\\");
        if (*text == '\n')
            text_add(out, "\\n");
        else if (*text != '\r')
            text_add_bytes(out, text, 1);
    }
    text_add(out, "\"");
}

static bool needs_quotes(const char *text) {
    Scan scan = scan_line("", 0, text);
    const uint32_t first = scan_peek(scan);
    Text trimmed = {0};
    scan_rest(&scan, &trimmed);
    const bool padded = trimmed.length != strlen(text);
    text_free(&trimmed);
    return padded || first == '"' || first == '\'' || strpbrk(text, "\r\n");
}

void write_header(const Schema *schema, HeaderKey key, Setting setting, Text *out) {
    const LevelField *field = &schema->header[key];
    text_format(out, "%s = ", field->key);
    if (field->type == FIELD_TEXT && setting.text && needs_quotes(setting.text))
        write_quoted(setting.text, out);
    else
        field_write(field, setting, out);
}

static bool is_plain_word(const char *text) {
    return *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz_0123456789")];
}

void write_thing(const Schema *schema, const Thing *thing, Text *out) {
    text_add(out, thing->kind ? thing->kind->name : "floor");
    for (Property i = 0; thing->kind && i < PROPERTY_COUNT; i++) {
        if (!thing_has(thing, i) || !kind_takes(thing->kind, i))
            continue;
        const LevelField *field = &schema->properties[i];
        text_format(out, " %s=", field->key);
        const char *text = thing->settings[i].text ? thing->settings[i].text : "";
        if (field->type == FIELD_POINTS ||
            (field->type == FIELD_TEXT && (i == PROPERTY_TEXT || !is_plain_word(text))))
            write_quoted(text, out);
        else
            field_write(field, thing->settings[i], out);
    }
}

void write_symbol(const Schema *schema, uint32_t character, const Thing *thing, Text *out) {
    const char *quote = character == '#' || character == ';' ? "\"" : "";
    text_add(out, quote);
    utf8_add(out, character);
    text_format(out, "%s = ", quote);
    write_thing(schema, thing, out);
}

static void write_number(const char *before, float number, Text *out) {
    text_add(out, before);
    text_add_number(out, number);
}

static void write_condition(const ConditionSpec *condition, Text *out) {
    text_format(out, " %s%s", condition->negated ? "not " : "",
                TRIGGER_EVENT_NAMES[condition->when]);
    if (condition->name)
        text_format(out, " %s", condition->name);
    if (TRIGGER_EVENT_TRAITS[condition->when].number != NUMBER_NONE)
        write_number(" ", condition->number, out);
}

static void write_action(const ActionSpec *action, Text *out) {
    const ActionTraits *traits = &ACTION_TRAITS[action->type];
    text_format(out, " %s", ACTION_NAMES[action->type]);
    if (action->speaker)
        text_format(out, " %s", action->speaker);
    if (action->text) {
        text_add(out, " ");
        if (traits->takes_text || (traits->takes_piece && !is_plain_word(action->text)))
            write_quoted(action->text, out);
        else
            text_add(out, action->text);
    }
    if (traits->number != NUMBER_NONE && (traits->number != NUMBER_STEP || action->number != 1))
        write_number(" ", action->number, out);
}

void write_trigger(const TriggerSpec *trigger, const ActionSpec *actions, Text *out) {
    for (int i = 0; i < trigger->condition_count; i++) {
        text_add(out, i == 0 ? "on" : trigger->conditions[i].alternative ? " or" : " and");
        write_condition(&trigger->conditions[i], out);
    }
    if (trigger->delay > 0)
        write_number(" after ", trigger->delay, out);
    if (trigger->every > 0)
        write_number(" every ", trigger->every, out);
    if (trigger->recurrence != RECURRENCE_USUAL)
        text_add(out, trigger->recurrence == RECURRENCE_ONCE ? " once" : " repeat");
    for (int i = 0; i < trigger->action_count; i++) {
        text_add(out, i == 0 ? ":" : ",");
        write_action(&actions[trigger->first_action + i], out);
    }
}

void write_translation(const Translation *translation, Text *out) {
    text_format(out, "%s ", translation->language);
    write_quoted(translation->original, out);
    text_add(out, " = ");
    write_quoted(translation->translated, out);
}
