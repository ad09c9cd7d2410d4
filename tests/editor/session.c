#include "session.h"

#include "editor/arrange.h"
#include "editor/copy.h"

EditorTest open_session(const char *text) {
    EditorTest session = {.folder = test_folder_make()};
    session.path = test_folder_path(&session.folder, "ベイ 1.lvl");
    if (text)
        test_folder_write(&session.folder, "ベイ 1.lvl", text);
    session.defs = defs_load("assets/defs", &session.diagnostics);
    session.editor = editor_create(session.path.text, session.defs, &session.diagnostics);
    ck_assert_ptr_nonnull(session.editor);
    return session;
}

void close_session(EditorTest *session) {
    editor_free(session->editor);
    defs_free(session->defs);
    diagnostics_free(&session->diagnostics);
    test_folder_remove(&session->folder);
}

Thing brush(const Editor *editor, const char *kind) {
    return brush_for(editor, schema_find_kind(editor->schema, kind));
}

int thing_on(const Editor *editor, float x, float y) {
    const int index = selection_pick(editor, vec2(x * TILE, y * TILE), 0);
    ck_assert_int_ne(index, NO_THING);
    return index;
}

void select_only(Editor *editor, float x, float y) {
    selection_clear(editor);
    editor->parsed->selected[thing_on(editor, x, y)] = true;
}

void select_tiles(Editor *editor, TileRect rect, bool walls) {
    const Shape shape = tiles_shape(rect);
    selection_clear(editor);
    selection_add_box(editor, aabb_grown(shape_bounds(&shape), -1), walls);
}

void copy_to(Editor *editor, MapCell corner) {
    Text clipboard = {0};
    selection_copy(editor, &clipboard);
    ck_assert(selection_paste(editor, clipboard.data, corner));
    ck_assert_str_eq(text_string(&editor->refusal), "");
    text_free(&clipboard);
}
