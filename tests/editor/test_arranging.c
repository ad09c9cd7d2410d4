// Turning, mirroring, symmetry, and the selection through undo.
#include "editor/arrange.h"
#include "session.h"

#define ROOM_MAP "[map]\nP......\n.###...\n.#g....\n.......\n.......\n"
#define ROOM_OBJECTS                                                                               \
    "[objects]\nwall x=3 y=2 w=0.25\nturret x=1.5 y=2.25 facing=30\n"                              \
    "path name=a points=\"1.5,1.5 3.5,2.5\"\n"

static const TileRect ROOM = {1, 1, 3, 2};

TEST(a_room_turns_with_its_walls_sizes_facings_and_path) {
    EditorTest session = open_session(ROOM_MAP ROOM_OBJECTS);
    Editor *editor = session.editor;
    select_tiles(editor, ROOM, true);
    ck_assert(selection_orient(editor, TURN_RIGHT));
    assert_text(editor, "[map]\nP......\n.##....\n.G#....\n..#....\n.......\n\n"
                        "[legend]\nG = gunner facing=90\n[objects]\nwall x=1 y=3 h=0.25\n"
                        "turret x=1.75 y=1.5 facing=120\npath name=a points=\"2.5,1.5 1.5,3.5\"\n");
    ck_assert_int_eq(selection_count(editor), 4);
    for (int i = 0; i < 3; i++)
        ck_assert(selection_orient(editor, TURN_RIGHT));
    assert_text(editor, ROOM_MAP ROOM_OBJECTS);
    close_session(&session);
}

TEST(a_ferry_turns_with_its_lane) {
    EditorTest session = open_session(ROOM_MAP "[objects]\nferry x=2.5 y=2 w=3 h=2 travel=2\n");
    select_tiles(session.editor, ROOM, true);
    ck_assert(selection_orient(session.editor, TURN_RIGHT));
    assert_from(session.editor, "ferry x", "=2 y=2.5 w=2 h=3 facing=90 travel=2\n");
    close_session(&session);
}

TEST(a_room_is_mirrored_in_both_axes) {
    EditorTest session = open_session(ROOM_MAP ROOM_OBJECTS);
    Editor *editor = session.editor;
    select_tiles(editor, ROOM, true);
    selection_orient(editor, MIRROR_LEFT_RIGHT);
    assert_contains(editor->bytes.data, "\n.###...\n..G#...\n");
    assert_from(editor, "wall x",
                "=1.75 y=2 w=0.25\nturret x=3.5 y=2.25 facing=150\n"
                "path name=a points=\"3.5,1.5 1.5,2.5\"\n");
    editor_undo(editor);
    selection_orient(editor, MIRROR_TOP_BOTTOM);
    assert_contains(editor->bytes.data, "\n.#g....\n.###...\n");
    assert_from(editor, "wall x",
                "=3 y=1 w=0.25\nturret x=1.5 y=1.75 facing=330\n"
                "path name=a points=\"1.5,2.5 3.5,1.5\"\n");
    close_session(&session);
}

TEST(two_orientations_in_a_row_are_one) {
    const Vec2 point = {3, 7};
    for (int i = 0; i < 64; i++) {
        const Transform first = {{i & 1, i & 2, i & 4}, {1, 2}},
                        second = {{i & 8, i & 16, i & 32}, {-5, 9}};
        const Vec2 apart = transform_point(second, transform_point(first, point));
        const Vec2 joined = transform_point(transform_then(first, second), point);
        ck_assert(apart.x == joined.x && apart.y == joined.y);
    }
}

TEST(mirrored_lettering_stays_readable_and_a_lone_thing_turns_in_place) {
    EditorTest session = open_session("[map]\nP........\n.........\n.........\n[objects]\n"
                                      "decor x=2 y=1 type=\"BAY 1\"\ngate x=6.5 y=1.5 h=3\n");
    Editor *editor = session.editor;
    select_only(editor, 2, 1);
    ck_assert(!selection_orient(editor, MIRROR_LEFT_RIGHT));
    select_only(editor, 6.5f, 1.5f);
    selection_orient(editor, TURN_LEFT);
    assert_from(editor, "decor", " x=2 y=1 type=\"BAY 1\"\ngate x=6.5 y=1.5 w=3\n");
    close_session(&session);
}

TEST(a_turn_stays_on_the_map_or_is_refused) {
    EditorTest session = open_session("[map]\n###..\n....P\n.....\n");
    Editor *editor = session.editor;
    select_tiles(editor, (TileRect){0, 0, 4, 1}, true);
    ck_assert(!selection_has_room(editor, TURN_LEFT) && !selection_orient(editor, TURN_LEFT));
    select_tiles(editor, (TileRect){0, 0, 3, 1}, true);
    selection_orient(editor, TURN_LEFT);
    assert_text(editor, "[map]\n.#...\n.#..P\n.#...\n");
    close_session(&session);
}

TEST(the_walls_that_a_selection_passes_over_come_back) {
    EditorTest session = open_session("[map]\n#..#...P\n");
    Editor *editor = session.editor;
    select_tiles(editor, (TileRect){0, 0, 2, 1}, true);
    selection_move(editor, vec2(2, 0));
    assert_text(editor, "[map]\n..#....P\n");
    selection_keep_walls(editor, true);
    assert_text(editor, "[map]\n..##...P\n");
    selection_move(editor, vec2(5, 0)); // onto the start, and half off the map
    assert_text(editor, "[map]\n...#...P\n");
    selection_move(editor, vec2(-2, 0));
    assert_text(editor, "[map]\n...#.#.P\n");
    copy_to(editor, (MapCell){2, 0});
    selection_move(editor, vec2(-2, 0));
    assert_text(editor, "[map]\n#..#.#.P\n");
    close_session(&session);
}

TEST(painting_and_erasing_are_repeated_by_each_symmetry) {
    static const char *const MAPS[SYMMETRY_COUNT] = {
        "[map]\n#....\n..P..\n.....\n", "[map]\n#...#\n..P..\n.....\n",
        "[map]\n#....\n..P..\n#....\n", "[map]\n#...#\n..P..\n#...#\n",
        "[map]\n#....\n..P..\n....#\n"};
    const char empty[] = "[map]\n.....\n..P..\n.....\n";
    EditorTest session = open_session(empty);
    Editor *editor = session.editor;
    const Thing wall = brush(editor, "wall");
    for (SymmetryMode mode = 0; mode < SYMMETRY_COUNT; mode++) {
        editor->symmetry.mode = mode;
        paint_cells(editor, &wall, &(MapCell){0, 0}, 1);
        assert_text(editor, MAPS[mode]);
        paint_erase(editor, &(MapCell){0, 0}, 1);
        assert_text(editor, empty);
    }
    close_session(&session);
}

TEST(images_face_the_other_way_and_have_names_of_their_own) {
    EditorTest session = open_session("[map]\n.#.....P\n........\n");
    Editor *editor = session.editor;
    const Thing crate = brush(editor, "crate"), turret = brush(editor, "turret"),
                area = brush(editor, "area"), start = brush(editor, "start");
    editor->symmetry.mode = SYMMETRY_LEFT_RIGHT;
    symmetry_set_center(&editor->symmetry, &editor->parsed->blueprint, vec2(2.4f, 0));
    paint_cells(editor, &turret, (MapCell[]){{0, 1}, {2, 1}}, 2); // the second is on the axis
    paint_fill(editor, &crate, (MapCell){0, 0});
    paint_cells(editor, &start, &(MapCell){3, 1}, 1);
    paint_place(editor, &area, vec2(1, 1));
    paint_place(editor, &crate, vec2(2.5f, 0.5f));
    assert_text(editor,
                "[map]\nB#..B...\nt.tPT...\n\n[legend]\nT = turret facing=180\n\n[objects]\n"
                "area x=1 y=1 name=area1\narea x=4 y=1 name=area2\ncrate x=2.5 y=0.5\n");
    close_session(&session);
}

TEST(undo_and_redo_bring_back_the_selection) {
    EditorTest session = open_session("[map]\nPc#g...B\n");
    Editor *editor = session.editor;
    select_tiles(editor, (TileRect){1, 0, 3, 1}, true);
    selection_move(editor, vec2(2, 0));
    select_only(editor, 7.5f, 0.5f);
    selection_delete(editor);
    editor_undo(editor);
    ck_assert_int_eq(selection_first(editor), thing_on(editor, 7.5f, 0.5f));
    editor_undo(editor);
    ck_assert(selection_count(editor) == 2 && editor->parsed->region.x == 1);
    selection_clear(editor);
    editor_redo(editor);
    ck_assert(selection_count(editor) == 2 && editor->parsed->region.x == 3);
    editor_redo(editor);
    ck_assert(selection_is_empty(editor));
    close_session(&session);
}

TEST(a_large_step_is_kept_deflated_and_old_versions_can_be_dropped) {
    Text text = {0};
    text_add(&text, "[map]\nP\n[objects]\n");
    for (int i = 0; i < 400; i++)
        text_format(&text, "crate x=%d y=1\n", i);
    EditorTest session = open_session(text.data);
    Editor *editor = session.editor;
    const Level *shown = editor->shown = editor->parsed->level;
    select_tiles(editor, (TileRect){-1, 0, 500, 3}, false);
    for (int i = 0; i < 2; i++)
        ck_assert(selection_move(editor, vec2(0, 1)));
    ck_assert_uint_lt(editor->history.changes.items[1].other_size, text.length / 3);
    editor_trim_retired(editor);
    ck_assert(editor->retired.count == 1 && editor->retired.items[0]->level == shown);
    ck_assert(editor_undo(editor) && editor_undo(editor) && text_equal(&editor->bytes, &text));
    ck_assert(editor_redo(editor) && editor_redo(editor));
    assert_contains(editor->bytes.data, "crate x=399 y=3\n");
    text_free(&text);
    close_session(&session);
}
