// Links through renaming, pasting and stamping.
#include "editor/arrange.h"
#include "editor/copy.h"
#include "editor/stamps.h"
#include "session.h"

#define FLOOR "[map]\nP.........\n..........\n"

static void rename_to(Editor *editor, Property property, const char *name) {
    ck_assert(selection_set(editor, property, &(Setting){.text = name}));
}

TEST(renaming_carries_every_link_of_that_sort) {
    const char text[] = "[map]\nPGGp....\n[legend]\nG = gate name=g // mine\np = plate opens=g\n"
                        "[objects]\nplate x=4.5 y=0.5 opens=g\narea x=6.5 y=0.5 name=g\n"
                        "teleporter x=7.5 y=0.5 to=g\n"
                        "[triggers]\non start and enter g: close g, hint \"g\", toggle g\n";
    EditorTest session = open_session(text);
    Editor *editor = session.editor;
    select_only(editor, 1.5f, 0.5f);
    rename_to(editor, PROPERTY_NAME, "vault");
    select_only(editor, 6.5f, 0.5f);
    rename_to(editor, PROPERTY_NAME, "hall");
    assert_text(editor,
                "[map]\nPGGp....\n[legend]\nG = gate name=vault // mine\np = plate opens=vault\n"
                "[objects]\nplate x=4.5 y=0.5 opens=vault\narea x=6.5 y=0.5 name=hall\n"
                "teleporter x=7.5 y=0.5 to=hall\n"
                "[triggers]\non start and enter hall: close vault, hint \"g\", toggle vault\n");
    ck_assert(editor_undo(editor) && editor_undo(editor));
    assert_text(editor, text);
    close_session(&session);
}

TEST(a_wave_takes_its_triggers_only_when_all_of_it_gets_a_new_name) {
    EditorTest session =
        open_session("[map]\nP112\n[legend]\n1 = chaser wave=a\n2 = chaser wave=b\n"
                     "[triggers]\non start: spawn a\non dead a: spawn b\n");
    Editor *editor = session.editor;
    select_only(editor, 1.5f, 0.5f);
    rename_to(editor, PROPERTY_WAVE, "c");
    assert_from(editor, "on start", ": spawn a\non dead a: spawn b\n");
    editor_undo(editor);
    selection_add_named(editor, "a");
    rename_to(editor, PROPERTY_WAVE, "c");
    assert_from(editor, "P112",
                "\n[legend]\n1 = chaser wave=c\n2 = chaser wave=b\n"
                "[triggers]\non start: spawn c\non dead c: spawn b\n");
    rename_to(editor, PROPERTY_WAVE, "b");
    assert_from(editor, "on start", ": spawn c\non dead c: spawn b\n");
    close_session(&session);
}

TEST(a_pasted_puzzle_is_separate_and_keeps_its_links_to_the_outside) {
    EditorTest session = open_session(
        FLOOR
        "[objects]\ngate x=1.5 y=0.5 name=gate1\nplate x=2.5 y=0.5 name=p opens=gate1\n"
        "plate x=3.5 y=0.5 opens=far\ngate x=9.5 y=0.5 name=far\n[triggers]\n"
        "on released p: close gate1, close far\non time 9: open far, wait 1, open gate1, wait 2\n"
        "on time 3: open far\n");
    Editor *editor = session.editor;
    select_tiles(editor, (TileRect){1, 0, 3, 1}, false);
    copy_to(editor, (MapCell){1, 1});
    assert_contains(editor->bytes.data, "gate x=1.5 y=1.5 name=gate2\n"
                                        "plate x=2.5 y=1.5 name=p2 opens=gate2\n"
                                        "plate x=3.5 y=1.5 opens=far\n");
    assert_from(editor, "on time 3: open far\n",
                "on released p2: close gate2, close far\non time 9: wait 1, open gate2\n");
    ck_assert(selection_count(editor) == 3 && editor_undo(editor) && !editor_undo(editor));
    close_session(&session);
}

TEST(a_copy_has_its_own_waves_paths_and_counters) {
    EditorTest session = open_session(
        FLOOR "[objects]\nkey x=1.5 y=0.5 name=k\nchaser x=2.5 y=0.5 wave=w path=beat\n"
              "path name=beat points=\"2.5,0.5 3.5,0.5\"\ngunner x=3.5 y=0.5 wave=old\n[triggers]\n"
              "on count n 1: spawn w\non taken k: add n\non start: spawn old\n");
    Editor *editor = session.editor;
    select_tiles(editor, (TileRect){1, 0, 3, 1}, false);
    copy_to(editor, (MapCell){1, 1});
    assert_contains(editor->bytes.data,
                    "key x=1.5 y=1.5 name=k2\nchaser x=2.5 y=1.5 wave=w2 path=beat2\n"
                    "path name=beat2 points=\"2.5,1.5 3.5,1.5\"\ngunner x=3.5 y=1.5 wave=old\n");
    assert_from(editor, "on start: spawn old\n", "on count n2 1: spawn w2\non taken k2: add n2\n");
    close_session(&session);
}

TEST(what_is_cut_and_pasted_keeps_its_names_and_triggers) {
    EditorTest session = open_session(FLOOR "[objects]\ngate x=1.5 y=0.5 name=g\n[triggers]\n"
                                            "on time 1: hint \"Go\", open g\n");
    Editor *editor = session.editor;
    Text clipboard = {0};
    select_only(editor, 1.5f, 0.5f);
    selection_copy(editor, &clipboard);
    selection_delete(editor);
    selection_paste(editor, clipboard.data, (MapCell){4, 1});
    assert_from(editor, "gate",
                " x=4.5 y=1.5 name=g\n[triggers]\non time 1: hint \"Go\", open g\n");
    ck_assert(selection_paste(editor, "crate x=1 y=1\ncrat x=2 y=1", (MapCell){0, 0}));
    assert_contains(editor->refusal.data, "clipboard:2:1");
    text_free(&clipboard);
    close_session(&session);
}

static StampShelf open_shelf(const EditorTest *session) {
    StampShelf shelf = {0};
    stamps_load(&shelf, test_folder_path(&session->folder, "stamps").text, session->editor->schema);
    return shelf;
}

TEST(a_stamp_is_kept_renamed_and_removed_as_a_file) {
    EditorTest session = open_session("[map]\nP#c\n");
    StampShelf shelf = open_shelf(&session);
    select_tiles(session.editor, (TileRect){0, 0, 3, 1}, true);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(stamps_add(&shelf, session.editor, "Nook", &session.diagnostics), i);
    ck_assert(stamps_rename(&shelf, 1, "../100%s", &session.diagnostics));
    ck_assert(stamps_remove(&shelf, 0, &session.diagnostics));
    stamps_free(&shelf);
    shelf = open_shelf(&session);
    ck_assert_int_eq(shelf.stamps.count, 1);
    ck_assert_str_eq(stamp_name(&shelf.stamps.items[0]), "../100%s");
    ck_assert_str_eq(shelf.stamps.items[0].bytes.data,
                     "format = 1\ntitle = ../100%s\n\n[map]\n.#.\n[objects]\nchaser x=2.5 y=0.5\n");
    stamps_free(&shelf);
    close_session(&session);
}

TEST(a_stamp_from_another_level_is_turned_repeated_and_made_whole) {
    EditorTest session = open_session("[map]\n###P###\n#######\n");
    Editor *editor = session.editor;
    test_folder_write(&session.folder, "stamps/a.lvl",
                      "format = 1\n[map]\nk.\n[legend]\nk = key name=k\n[objects]\n"
                      "swarmer x=1.5 y=0.5 wave=w\n[triggers]\n"
                      "on taken k: open gone, hint \"Hi\"\non dead gone: hint \"Never\"\n");
    StampShelf shelf = open_shelf(&session);
    editor->symmetry.mode = SYMMETRY_LEFT_RIGHT;
    ck_assert_msg(stamp_place(editor, &shelf.stamps.items[0], TURN_RIGHT, (MapCell){1, 1}), "%s",
                  editor->refusal.data);
    assert_text(editor,
                "[map]\n#.#P#.#\n#.###.#\n\n[objects]\n"
                "key x=1.5 y=0.5 name=k\nswarmer x=1.5 y=1.5 facing=90 wave=w\n"
                "key x=5.5 y=0.5 name=k2\nswarmer x=5.5 y=1.5 facing=90 wave=w\n\n[triggers]\n"
                "on taken k: hint \"Hi\"\non time 2: spawn w\non taken k2: hint \"Hi\"\n");
    ck_assert(editor_undo(editor) && !editor_undo(editor));
    stamps_free(&shelf);
    close_session(&session);
}

TEST(a_stamp_with_an_error_or_a_newer_format_is_listed_but_refused) {
    static const char *const CASES[][2] = {
        {"format = 9\n[map]\n#\n", "a.lvl:1:10: error: this level has format 9"},
        {"[objects]\ncrate x=1 y=1\nwasp_queen x=1 y=1\n", "a.lvl:3:1: error: unknown kind"}};
    EditorTest session = open_session(FLOOR);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        test_folder_write(&session.folder, "stamps/a.lvl", CASES[i][0]);
        StampShelf shelf = open_shelf(&session);
        ck_assert(!stamp_place(session.editor, shelf.stamps.items, TURN_LEFT, (MapCell){1, 1}));
        assert_contains(session.editor->refusal.data, CASES[i][1]);
        stamps_free(&shelf);
    }
    assert_text(session.editor, FLOOR);
    close_session(&session);
}
