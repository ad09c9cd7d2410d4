#include "editor/trigger_edit.h"

bool editor_put_trigger(Editor *editor, const TriggerSpec *trigger, const ActionSpec *actions) {
    ParsedLevel *parsed = editor->parsed;
    Text text = {0};
    write_trigger(trigger, actions, &text);
    if (trigger->line)
        edit_replace(&parsed->document, trigger->line, text.data);
    else
        edit_add(&parsed->document, &parsed->blueprint, SECTION_TRIGGERS, text.data);
    text_free(&text);
    return editor_commit(editor);
}

bool editor_remove_trigger(Editor *editor, int line) {
    edit_remove(&editor->parsed->document, line);
    return editor_commit(editor);
}
