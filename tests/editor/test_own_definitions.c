// A level's own definition sections in the editor.
#include "editor/paint.h"
#include "support/shipped_defs.h"
#include "support/test.h"

#define ROOM "[map]\r\n######\r\n#P..w#\r\n######\r\n"
#define LEGEND "[legend]\r\nw = wasp\r\n"
#define WASP "[enemy wasp]  // mine\r\nlike=gunner\r\nHP : 3.0\r\n"

static Editor *editor_with(const Defs *defs, const char *level) {
    Diagnostics diagnostics = {0};
    Editor *editor = editor_create("no-such-level.lvl", defs, &diagnostics);
    Text text = {0};
    text_add(&text, level);
    ck_assert(editor_replace(editor, &text));
    text_free(&text);
    return editor;
}

static float wasp_hp(const Editor *editor) {
    const Defs *defs = editor->parsed->level->defs;
    return defs->enemies[defs_find_enemy(defs, "wasp")].hp;
}

TEST(painting_a_levels_own_kind_leaves_its_section_as_it_was) {
    Defs *defs = shipped_defs_load();
    Editor *editor = editor_with(defs, ROOM LEGEND WASP);
    const Thing wasp = brush_for(editor, schema_find_kind(editor->schema, "wasp"));
    for (int x = 2; x <= 3; x++) {
        ck_assert(paint_cells(editor, &wasp, &(MapCell){x, 1}, 1));
        editor_free_retired(editor);
    }
    ck_assert(paint_place(editor, &wasp, vec2(2.25f, 1.25f)));
    ck_assert_str_eq(editor->bytes.data, "[map]\r\n######\r\n#Pwww#\r\n######\r\n" LEGEND WASP
                                         "\r\n[objects]\r\nwasp x=2.25 y=1.25\r\n");
    editor_free(editor);
    defs_free(defs);
}

TEST(changing_the_definitions_is_one_step_of_undo) {
    Defs *defs = shipped_defs_load();
    Editor *editor = editor_with(defs, WASP ROOM LEGEND);
    Thing brush = brush_for(editor, schema_find_kind(editor->schema, "wasp"));
    Text text = {0};
    text_add(&text, "[enemy wasp]\nhp = 8\n[obstacle rock]\n" ROOM LEGEND);
    ck_assert(editor_replace(editor, &text));
    brush = brush_renewed(editor, &brush);
    editor_free_retired(editor);
    ck_assert(wasp_hp(editor) == 8 && schema_find_kind(editor->schema, "rock"));
    ck_assert_ptr_eq(brush.kind, schema_find_kind(editor->schema, "wasp"));

    ck_assert(editor_undo(editor));
    ck_assert(wasp_hp(editor) == 3 && !schema_find_kind(editor->schema, "rock"));
    ck_assert_str_eq(editor->bytes.data, WASP ROOM LEGEND);
    text_free(&text);
    editor_free(editor);
    defs_free(defs);
}

TEST(a_faulty_key_keeps_the_kind_on_the_map_but_the_level_from_playing) {
    Defs *defs = shipped_defs_load();
    Editor *editor = editor_with(defs, "[enemy wasp]\nhp = 5\nspeed = fast\n" ROOM LEGEND);
    editor_check(editor);
    ck_assert(!editor->parsed->playable && editor->parsed->things.count == 2);
    ck_assert(wasp_hp(editor) == 5);
    ck_assert_int_eq(editor->parsed->problems.errors, 1);
    ck_assert_int_eq(editor->parsed->problems.list.items[0].line, 3);
    editor_free(editor);
    defs_free(defs);
}
