#include "app/editor/range/saved_note.h"

#include "app/editor/files.h"

static bool is_written(const RangeScreen *range, const SectionPlan *section) {
    return section->fate != SECTION_KEPT &&
           (section->typed || sources_can_write(&range->sheet->sources, section->stored->file));
}

void range_show_saved_note(RangeScreen *range) {
    const SavePlan *plan = &range->plan;
    const Language *language = range->app->language;
    const Editor *editor = range->owner->editor;
    StringIndex named = {0};
    Text files = {0};
    bool copied = false, in_level = false;
    for (int i = 0; i < plan->sections.count; i++) {
        const SectionPlan *section = &plan->sections.items[i];
        if (!is_written(range, section))
            continue;
        if (string_index_find(&named, section->path) < 0)
            text_format(&files, "%s%s", files.length > 0 ? ", " : "", path_name(section->path));
        string_index_set(&named, section->path, i);
        copied |= section->fate == SECTION_COPIED;
        in_level |= section->origin == ORIGIN_LEVEL;
    }
    const bool waits = in_level && editor_is_dirty(editor);
    const char *key = files.length == 0 ? "range.saved.nothing"
                      : waits           ? "range.saved.in_editor"
                      : copied          ? "range.saved.copy"
                                        : "editor.saved";
    ui_toast(range->app->ui, TOAST_NOTE,
             TR_WITH(language, key, waits ? path_name(editor->path) : text_string(&files)).text);
    if (waits)
        files_explain_sealed_pack(range->owner);
    string_index_free(&named);
    text_free(&files);
}
