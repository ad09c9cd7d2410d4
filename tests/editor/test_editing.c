#include <sys/stat.h>
#include <utime.h>

#include "base/math/rng.h"
#include "editor/arrange.h"
#include "editor/copy.h"
#include "editor/link.h"
#include "editor/saving.h"
#include "editor/schedule.h"
#include "editor/wiring.h"
#include "session.h"

static void assert_file(const EditorTest *session, const char *expected) {
    Text bytes = test_folder_read(&session->folder, "ベイ 1.lvl");
    ck_assert_str_eq(bytes.data, expected);
    text_free(&bytes);
}

TEST(painting_extends_the_legend_once_and_is_one_step) {
    const char text[] = "// mine\r\n[map]\r\nP...\r\n[objects]\r\nturet x=1\r\n";
    EditorTest session = open_session(text);
    Editor *editor = session.editor;
    Thing door = brush(editor, "door");
    thing_set(&door, PROPERTY_COLOR, KEY_RED);
    ck_assert(paint_rect(editor, &door, (TileRect){0, 0, 2, 1}, false));
    ck_assert(paint_cells(editor, &door, &(MapCell){3, 0}, 1));
    assert_text(editor, "// mine\r\n[map]\r\nPd.d\r\n\r\n[legend]\r\nd = door color=red\r\n"
                        "[objects]\r\nturet x=1\r\n");
    ck_assert(!paint_cells(editor, &door, &(MapCell){9, 9}, 1));
    ck_assert(editor_undo(editor) && editor_undo(editor) && !editor_undo(editor));
    assert_text(editor, text);
    close_session(&session);
}

TEST(fill_stops_at_other_tiles_and_there_is_only_ever_one_start) {
    EditorTest session = open_session("[map]\nP.#..\n. #..\n");
    const Thing crate = brush(session.editor, "crate"), start = brush(session.editor, "start");
    paint_fill(session.editor, &crate, (MapCell){1, 0});
    paint_cells(session.editor, &start, (MapCell[]){{3, 0}, {4, 1}}, 2);
    assert_text(session.editor, "[map]\n.B#..\nBB#.P\n");
    close_session(&session);
}

TEST(a_map_thing_stays_in_the_map_until_it_needs_a_line_of_its_own) {
    EditorTest session = open_session("[map]\nPc...\n");
    Editor *editor = session.editor;
    select_only(editor, 1.5f, 0.5f);
    selection_move(editor, vec2(2, 0));
    assert_text(editor, "[map]\nP..c.\n");
    selection_move(editor, vec2(0.5f, 0));
    selection_set(editor, PROPERTY_ASLEEP, &(Setting){.number = 1});
    assert_text(editor, "[map]\nP....\n\n[objects]\nchaser x=4 y=0.5 asleep=true\n");
    close_session(&session);
}

TEST(resizing_and_deleting_touch_only_their_lines) {
    EditorTest session =
        open_session("[map]\nP....\n[objects]\nWALL X=1 Y=0 w=.5 // thin\nCrate x=3.5 y=.5\n+ x\n");
    Editor *editor = session.editor;
    selection_resize(editor, thing_on(editor, 1.2f, 0.5f), (Aabb){{32, 0}, {96, 8}});
    assert_text(
        editor,
        "[map]\nP....\n[objects]\nwall x=1 y=0 w=2 h=0.25 // thin\nCrate x=3.5 y=.5\n+ x\n");
    selection_delete(editor);
    assert_text(editor, "[map]\nP....\n[objects]\n// thin\nCrate x=3.5 y=.5\n+ x\n");
    close_session(&session);
}

TEST(a_copied_region_brings_its_walls_and_things_but_no_start) {
    EditorTest session = open_session("[map]\nP#c....\n");
    Text clipboard = {0};
    selection_add_box(session.editor, (Aabb){{1, 1}, {90, 9}}, true);
    selection_copy(session.editor, &clipboard);
    ck_assert(selection_paste(session.editor, clipboard.data, (MapCell){3, 0}));
    ck_assert(!selection_paste(session.editor, "shopping list", (MapCell){0, 0}));
    assert_text(session.editor, "[map]\nP#c.#..\n\n[objects]\nchaser x=5.5 y=0.5\n");
    selection_move(session.editor, vec2(1, 0));
    assert_text(session.editor, "[map]\nP#c..#.\n\n[objects]\nchaser x=6.5 y=0.5\n");
    text_free(&clipboard);
    close_session(&session);
}

TEST(a_resized_map_keeps_its_border_and_its_objects_in_place) {
    EditorTest session = open_session("[map]\n####\n#P.#\n####\n[objects]\nhealth x=2.5 y=1.5\n");
    ck_assert(paint_resize_map(session.editor, (Margins){.left = 1, .bottom = 1}));
    ck_assert(!paint_resize_map(session.editor, (Margins){.right = LEVEL_MAX_SIDE}));
    assert_text(session.editor,
                "[map]\n#####\n#.P.#\n#...#\n#####\n[objects]\nhealth x=3.5 y=1.5\n");
    close_session(&session);
}

TEST(links_name_things_and_make_a_level_that_passes) {
    EditorTest session =
        open_session("[map]\nPpGAcGX\n[legend]\np = plate\nG = gate\nA = area name=hall\n");
    Editor *editor = session.editor;
    const float links[][2] = {{1.5f, 2.5f}, {3.5f, 4.5f}, {4.5f, 5.5f}, {3.5f, 4.5f}};
    for (int i = 0; i < COUNT_OF(links); i++)
        ck_assert(editor_link(editor, thing_on(editor, links[i][0], 0.5f),
                              thing_on(editor, links[i][1], 0.5f)));
    ck_assert(!editor_link(editor, thing_on(editor, 6.5f, 0.5f), thing_on(editor, 2.5f, 0.5f)));
    assert_contains(editor->bytes.data, "plate x=1.5 y=0.5 opens=gate1\n");
    assert_contains(editor->bytes.data,
                    "[triggers]\non enter hall: spawn wave1\non dead wave1: open gate2\n");
    editor_check(editor);
    ck_assert_int_eq(editor->parsed->problems.list.count, 0);
    Wiring wiring = wiring_create(editor->parsed->level, session.defs);
    ck_assert_int_eq(wiring.wires.count, 3);
    wiring_free(&wiring);
    close_session(&session);
}

TEST(an_edit_past_the_limit_is_dropped) {
    EditorTest session = open_session(NULL);
    Editor *editor = session.editor;
    ck_assert(paint_resize_map(editor, (Margins){.right = 150, .bottom = 150}));
    const size_t length = editor->bytes.length;
    const char *kinds[] = {"chaser", "sniper"}; // in the legend already, and not
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Thing enemy = brush(editor, kinds[i]);
        ck_assert(!paint_fill(editor, &enemy, (MapCell){2, 2}));
        ck_assert_int_eq(editor->bytes.length, length);
        assert_contains(editor->refusal.data, "20,000");
        ck_assert(editor->parsed->playable && editor->parsed->things.count == 2);
    }
    ck_assert(!editor_redo(editor));
    close_session(&session);
}

TEST(the_next_wave_moves_up_when_one_is_erased) {
    EditorTest session = open_session("[map]\nP...\n[triggers]\non time 2: spawn planned\n");
    Editor *editor = session.editor;
    const char *const waves[] = {"w1", "w2", "w3"};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        Thing chaser = brush(editor, "chaser");
        thing_set_text(&chaser, PROPERTY_WAVE, waves[i]);
        ck_assert(paint_cells(editor, &chaser, &(MapCell){i + 1, 0}, 1) &&
                  schedule_wave(editor, waves[i]));
    }
    assert_contains(editor->bytes.data, "P123");
    assert_contains(editor->bytes.data, "on dead w2 after 1: spawn w3\n");
    const ParsedLevel *before = editor->parsed;
    paint_erase(editor, (MapCell[]){{1, 0}, {2, 0}}, 2);
    ck_assert(schedule_close_gaps(editor, before));
    ck_assert_str_eq(strstr(editor->bytes.data, "[triggers]"),
                     "[triggers]\non time 2: spawn planned\non time 2: spawn w3\n");
    close_session(&session);
}

TEST(deleting_everything_leaves_one_start) {
    EditorTest session = open_session("[map]\nPcP\n");
    selection_add_box(session.editor, (Aabb){{0, 0}, {96, 32}}, false);
    selection_delete(session.editor);
    assert_text(session.editor, "[map]\n..P\n");
    close_session(&session);
}

static void edit_at_random(Editor *editor, Rng *rng) {
    const Kind *kind = &editor->schema->kinds[rng_int(rng, 1, editor->schema->kind_count - 1)];
    const Thing thing = brush_for(editor, kind);
    const int x = rng_int(rng, -1, 12), y = rng_int(rng, -1, 6), step = rng_int(rng, -2, 2);
    const int last = editor->parsed->things.count - 1;
    const int one = rng_int(rng, 0, last), other = rng_int(rng, 0, last);
    switch (rng_int(rng, 0, 10)) {
    case 0:
        paint_rect(editor, &thing, (TileRect){abs(x), abs(y), 2, 2}, false);
        break;
    case 1:
        paint_place(editor, &thing, vec2((float)x / 3, (float)y));
        break;
    case 2:
        paint_erase(editor, &(MapCell){x, y}, 1);
        break;
    case 3:
        selection_clear(editor);
        selection_add_box(editor, (Aabb){{40, 40}, {(float)abs(x) * TILE + 41, 99}}, false);
        selection_move(editor, vec2((float)step / 2, 1));
        break;
    case 4:
        selection_turn(editor, 90);
        break;
    case 5:
        editor_link(editor, one, other);
        break;
    case 6:
        paint_resize_map(editor, (Margins){.right = abs(step)});
        break;
    case 7:
        selection_orient(editor, (Orientation){x % 2 != 0, y % 2 != 0, step > 0});
        break;
    case 8:
        editor->symmetry.mode = (SymmetryMode)(step + 2);
        break;
    case 9:
        selection_set(editor, PROPERTY_NAME, &(Setting){.text = step > 0 ? "a" : "b"});
        break;
    default:
        selection_set(editor, PROPERTY_WAVE, &(Setting){.text = "w"});
    }
}

TEST(random_edits_always_read_keep_comments_and_undo_to_the_byte) {
    const char text[] =
        "\xEF\xBB\xBF  // one\r\n  [map]\r\n  Ｐ.c..#\r\n  // two\r\n  ..  B\r\n  #\r\n"
        "  [objects]\r\n  health x=2 y=2 // three";
    EditorTest session = open_session(text);
    Editor *editor = session.editor;
    Rng rng = rng_seeded(3);
    for (int i = 0; i < 250; i++) {
        edit_at_random(editor, &rng);
        editor_free_retired(editor);
        ck_assert_msg(editor->parsed->playable, "%s",
                      editor->parsed->problems.list.items[0].message);
    }
    char *edited = string_copy(editor->bytes.data);
    ck_assert(strstr(edited, "// one") && strstr(edited, "// two") && strstr(edited, "// three"));
    while (editor_undo(editor))
        editor_free_retired(editor);
    assert_text(editor, text);
    while (editor_redo(editor))
        editor_free_retired(editor);
    assert_text(editor, edited);
    free(edited);
    close_session(&session);
}

TEST(a_change_from_outside_is_never_overwritten_unasked) {
    EditorTest session = open_session("[map]\nP.\n");
    Editor *editor = session.editor;
    const Thing wall = brush(editor, "wall");
    paint_cells(editor, &wall, &(MapCell){1, 0}, 1);
    test_folder_write(&session.folder, "ベイ 1.lvl", "[map]\nPX\n");
    ck_assert_int_eq(editor_save(editor, false, &session.diagnostics), SAVE_CONFLICT);
    assert_file(&session, "[map]\nPX\n");
    ck_assert(editor_reload(editor, &session.diagnostics) && !editor_is_dirty(editor));
    ck_assert(editor_undo(editor));
    ck_assert_int_eq(editor_save(editor, false, &session.diagnostics), SAVE_DONE);
    assert_file(&session, "[map]\nP#\n");

    test_folder_write(&session.folder, "other.lvl", "theirs");
    editor_rename(editor, NULL, "other");
    ck_assert_int_eq(editor_save(editor, false, &session.diagnostics), SAVE_CONFLICT);
    editor_rename(editor, NULL, "folder");
    ck_assert_int_eq(mkdir(editor->path, 0700), 0);
    ck_assert_int_eq(editor_save(editor, true, &session.diagnostics), SAVE_FAILED);
    ck_assert(editor_is_dirty(editor) && session.diagnostics.errors == 1);
    close_session(&session);
}

TEST(a_recovered_draft_does_not_overwrite_a_later_file_unasked) {
    for (int later = 0; later <= 1; later++) {
        EditorTest session = open_session("[map]\nP.\n");
        Editor *editor = session.editor;
        const Thing wall = brush(editor, "wall");
        paint_cells(editor, &wall, &(MapCell){1, 0}, 1);
        ck_assert(draft_keep(editor, session.folder.text, &session.diagnostics));
        editor_undo(editor);
        ck_assert_int_eq(utime(editor->path, &(struct utimbuf){.modtime = later ? INT32_MAX : 1}),
                         0);
        Text draft = {0};
        ck_assert(draft_find(editor, session.folder.text, &draft) &&
                  draft_recover(editor, session.folder.text, &draft));
        ck_assert_int_eq(editor_save(editor, false, &session.diagnostics),
                         later ? SAVE_CONFLICT : SAVE_DONE);
        text_free(&draft);
        close_session(&session);
    }
}
