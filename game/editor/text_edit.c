#include "editor/text_edit.h"

#include <string.h>

#include "editor/selection.h"
#include "editor/trigger_draft.h"
#include "editor/trigger_edit.h"

const ActionSpec *editor_action_at(const Editor *editor, TextPlace place) {
    const TriggerSpec *trigger = place.owner == TEXT_IN_TRIGGER
                                     ? blueprint_trigger_at(&editor->parsed->blueprint, place.line)
                                     : NULL;
    if (!trigger || place.action >= trigger->action_count)
        return NULL;
    return &editor->parsed->blueprint.actions.items[trigger->first_action + place.action];
}

const char *editor_text_at(const Editor *editor, TextPlace place) {
    const ParsedLevel *parsed = editor->parsed;
    const ActionSpec *action = editor_action_at(editor, place);
    const char *text = action ? action->text : NULL;
    if (place.owner == TEXT_IN_HEADER)
        text = parsed->blueprint.header[place.key].setting.text;
    else if (place.owner == TEXT_IN_SELECTION && selection_count(editor) > 0)
        text = parsed->things.items[selection_first(editor)].settings[place.property].text;
    return text ? text : "";
}

static bool set_in_trigger(Editor *editor, TextPlace place, const char *text) {
    const ActionSpec *action = editor_action_at(editor, place);
    if (!action)
        return false;
    const Blueprint *blueprint = &editor->parsed->blueprint;
    TriggerDraft draft = trigger_draft(blueprint, blueprint_trigger_at(blueprint, place.line));
    draft.actions[place.action].text =
        *text || !ACTION_TRAITS[action->type].optional_text ? text : NULL;
    return editor_put_trigger(editor, &draft.trigger, draft.actions);
}

static bool set_text(Editor *editor, TextPlace place, const char *text) {
    const Setting setting = {.text = text};
    if (place.owner == TEXT_IN_TRIGGER)
        return set_in_trigger(editor, place, text);
    if (place.owner == TEXT_IN_SELECTION)
        return selection_set(editor, place.property, &setting);
    ParsedLevel *parsed = editor->parsed;
    edit_header(&parsed->document, &parsed->blueprint, place.key, *text ? &setting : NULL);
    return editor_commit(editor);
}

static bool is_same(const char *text, const char *other) {
    return text && strcmp(text, other) == 0;
}

static bool is_shown(const ParsedLevel *parsed, const char *text) {
    const Blueprint *blueprint = &parsed->blueprint;
    bool shown = false;
    for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++)
        shown |= blueprint->schema->header[key].type == FIELD_TEXT &&
                 is_same(blueprint->header[key].setting.text, text);
    for (int i = 0; i < parsed->things.count; i++)
        shown |= is_same(parsed->things.items[i].settings[PROPERTY_TEXT].text, text);
    for (int i = 0; i < blueprint->actions.count; i++)
        shown |= ACTION_TRAITS[blueprint->actions.items[i].type].takes_text &&
                 is_same(blueprint->actions.items[i].text, text);
    return shown;
}

static bool has_translation(const Blueprint *blueprint, const char *language, const char *text) {
    for (int i = 0; i < blueprint->translations.count; i++) {
        const Translation *translation = &blueprint->translations.items[i].translation;
        if (string_equal_fold(translation->language, language) &&
            is_same(translation->original, text))
            return true;
    }
    return false;
}

// Where the level still shows the old words elsewhere, the translation is copied.
static void carry_translations(Editor *editor, const char *old, const char *new) {
    ParsedLevel *parsed = editor->parsed;
    const Blueprint *blueprint = &parsed->blueprint;
    const bool copies = is_shown(parsed, old);
    bool edited = false;
    for (int i = blueprint->translations.count - 1; i >= 0; i--) {
        TranslationLine line = blueprint->translations.items[i];
        if (!is_same(line.translation.original, old) ||
            has_translation(blueprint, line.translation.language, new))
            continue;
        Text written = {0};
        line.translation.original = new;
        write_translation(&line.translation, &written);
        if (copies)
            edit_insert(&parsed->document, line.line + 1, written.data);
        else
            edit_replace(&parsed->document, line.line, written.data);
        text_free(&written);
        edited = true;
    }
    if (edited)
        editor_commit(editor);
}

bool editor_set_text(Editor *editor, TextPlace place, const char *text) {
    char *old = string_copy(editor_text_at(editor, place));
    editor_begin_group(editor);
    const bool changed = set_text(editor, place, text);
    if (changed && *old && *text)
        carry_translations(editor, old, text);
    editor_end_group(editor);
    free(old);
    return changed;
}
