#include "editor/trigger_edit.h"

// A name such as `once` is read as the keyword where a name may be left out.
static bool has_same_names(const TriggerSpec *read, const TriggerSpec *meant) {
    bool same = read->condition_count == meant->condition_count;
    for (int i = 0; same && i < read->condition_count; i++)
        same = !read->conditions[i].name == !meant->conditions[i].name;
    return same;
}

// Reads the line by itself. `meant` may be NULL. When it fails, it adds the reason to `why`.
static bool reads_whole(const Editor *editor, const char *line, const TriggerSpec *meant,
                        Text *why) {
    enum { LINE = 2 };
    Text text = {0};
    text_format(&text, "[%s]\n%s", SECTION_NAMES[SECTION_TRIGGERS], line);
    Diagnostics diagnostics = {0};
    Document document;
    Blueprint blueprint;
    document_parse(&document, "", text.data, text.length, &diagnostics);
    blueprint_read(&blueprint, &document, editor->schema, &diagnostics);
    const char *fault = NULL;
    for (int i = diagnostics.list.count - 1; i >= 0; i--) {
        const Diagnostic *found = &diagnostics.list.items[i];
        if (found->line == LINE && found->severity == SEVERITY_ERROR)
            fault = found->message;
    }
    if (!fault && (blueprint.triggers.count != 1 ||
                   (meant && !has_same_names(&blueprint.triggers.items[0], meant))))
        fault = "that name would be read as a word of the trigger: choose another";
    const bool whole = !fault;
    if (fault) {
        text_clear(why);
        text_add(why, fault);
    }
    blueprint_free(&blueprint);
    document_free(&document);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return whole;
}

static bool line_is_whole(const Editor *editor, int line, Text *why) {
    const char *text = document_line(&editor->parsed->document, line);
    return editor->parsed->playable || !text || reads_whole(editor, text, NULL, why);
}

bool editor_trigger_is_whole(const Editor *editor, int line) {
    Text why = {0};
    const bool whole = line_is_whole(editor, line, &why);
    text_free(&why);
    return whole;
}

bool editor_put_trigger(Editor *editor, const TriggerSpec *trigger, const ActionSpec *actions) {
    ParsedLevel *parsed = editor->parsed;
    Text text = {0};
    write_trigger(trigger, actions, &text);
    const bool sound = line_is_whole(editor, trigger->line, &editor->refusal) &&
                       reads_whole(editor, text.data, trigger, &editor->refusal);
    if (sound && trigger->line)
        edit_replace(&parsed->document, trigger->line, text.data);
    else if (sound)
        edit_add(&parsed->document, &parsed->blueprint, SECTION_TRIGGERS, text.data);
    text_free(&text);
    return sound && editor_commit(editor);
}

bool editor_remove_trigger(Editor *editor, int line) {
    edit_remove(&editor->parsed->document, line);
    return editor_commit(editor);
}

bool editor_copy_trigger(Editor *editor, int line) {
    Document *document = &editor->parsed->document;
    if (document_line(document, line))
        document_insert(document, line + 1, document_line(document, line));
    return editor_commit(editor);
}
