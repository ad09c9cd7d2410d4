// Drawing paths, and linking things to them and to machinery.
#include "editor/link.h"
#include "editor/path_edit.h"
#include "session.h"

static PathSpot spot_at(const Editor *editor, float x, float y) {
    const PathSpot spot = path_pick(editor, vec2(x, y), 0.25f);
    ck_assert_int_ne(spot.thing, NO_THING);
    return spot;
}

TEST(corners_are_moved_added_and_removed_but_two_stay) {
    EditorTest session = open_session("[map]\nP.....\n......\n......\n");
    Editor *editor = session.editor;
    ck_assert(!path_add(editor, &(PointList){{{1, 1}, {1, 1}}, 2}, false));
    ck_assert(path_add(editor, &(PointList){{{1, 1}, {5, 1}, {5, 3}}, 3}, true));
    ck_assert_int_eq(selection_pick(editor, vec2(4 * TILE, 1.5f * TILE), 4), NO_THING);
    path_put_point(editor, spot_at(editor, 3, 2), vec2(1, 3)); // the line that closes the loop
    path_put_point(editor, spot_at(editor, 3, 1.1f), vec2(3, 0));
    path_put_point(editor, spot_at(editor, 5.1f, 1), vec2(6, 1));
    assert_from(editor, "path ", "name=path1 points=\"1,1 3,0 6,1 5,3 1,3\" loop=true\n");
    ck_assert(path_remove_point(editor, spot_at(editor, 1, 1)) &&
              path_remove_point(editor, spot_at(editor, 1, 3)) &&
              path_remove_point(editor, spot_at(editor, 6, 1)));
    ck_assert(!path_remove_point(editor, spot_at(editor, 3, 0)));
    ck_assert(paint_resize_map(editor, (Margins){.left = 2}));
    assert_contains(editor->bytes.data, "points=\"5,0 7,3\"");
    close_session(&session);
}

TEST(what_a_path_starts_on_follows_it_and_is_erased_first) {
    EditorTest session = open_session("[map]\ng..P..g\n");
    Editor *editor = session.editor;
    editor->symmetry.mode = SYMMETRY_LEFT_RIGHT;
    path_add(editor, &(PointList){{{0.5f, 0.5f}, {2, 0.5f}}, 2}, false);
    assert_from(editor, "path name=path2",
                " points=\"6.5,0.5 5,0.5\"\n"
                "gunner x=0.5 y=0.5 path=path1\n"
                "gunner x=6.5 y=0.5 path=path2\n");
    for (int things = 3; things >= 1; things -= 2) {
        paint_erase(editor, &(MapCell){0, 0}, 1);
        ck_assert_int_eq(editor->parsed->things.count, things);
    }
    close_session(&session);
}

TEST(a_moving_wall_comes_with_a_path) {
    EditorTest session = open_session("[map]\nP......\n.......\n");
    const Thing wall = brush(session.editor, "moving_wall");
    paint_rect(session.editor, &wall, (TileRect){2, 0, 1, 2}, false);
    assert_from(session.editor, "path ",
                "name=path1 points=\"2.5,1 5.5,1\"\nmoving_wall x=2.5 y=1 w=1 h=2 path=path1\n");
    close_session(&session);
}

TEST(a_cart_comes_with_a_path) {
    EditorTest session = open_session("[map]\nP......\n.......\n");
    const Thing cart = brush(session.editor, "cart");
    paint_rect(session.editor, &cart, (TileRect){2, 0, 2, 1}, false);
    assert_contains(session.editor->bytes.data, "path name=path1 points=\"3,0.5 ");
    assert_from(session.editor, "cart ", "x=3 y=0.5 w=2 h=1 path=path1\n");
    close_session(&session);
}

TEST(a_free_block_of_the_map_is_linked_whole_and_any_other_wall_by_the_tile) {
    EditorTest session =
        open_session("[map]\nP##..#\n.##.##\n[objects]\npath name=a points=\"1,3 5,3\"\n");
    Editor *editor = session.editor;
    ck_assert(!editor_link_wall(editor, (MapCell){3, 0}, thing_on(editor, 3, 3)));
    ck_assert(editor_link_wall(editor, (MapCell){2, 1}, thing_on(editor, 3, 3)));
    ck_assert(editor_link_wall(editor, (MapCell){5, 1}, thing_on(editor, 3, 3)));
    assert_text(editor, "[map]\nP....#\n....#.\n[objects]\npath name=a points=\"1,3 5,3\"\n"
                        "wall x=1 y=0 w=2 h=2 path=a\nwall x=5 y=1 w=1 h=1 path=a\n");
    path_add(editor, &(PointList){{{4, 1}, {0, 1}}, 2}, false); // at a wall's corner
    path_add(editor, &(PointList){{{5.5f, 0.5f}, {0, 0}}, 2}, false);
    assert_from(editor, "wall x=5 y=0", " w=1 h=1 path=path2\n");
    assert_contains(editor->bytes.data, "P.....\n....#.\n");
    close_session(&session);
}

TEST(links_lead_teleporters_and_start_machinery) {
    EditorTest session =
        open_session("[map]\nP.......\n[objects]\nteleporter x=1.5 y=0.5\nteleporter x=3.5 y=0.5\n"
                     "wall x=5 y=0\npath name=a points=\"1,3 5,3\"\nsecret x=6.5 y=0.5\n"
                     "fan x=7.5 y=0.5 stopped\n");
    Editor *editor = session.editor;
    const Vec2 links[][2] = {{{1.5f, 0.5f}, {3.5f, 0.5f}},
                             {{3.5f, 0.5f}, {1.5f, 0.5f}},
                             {{3, 3}, {5.5f, 0.5f}},
                             {{6.5f, 0.5f}, {5.5f, 0.5f}},
                             {{6.5f, 0.5f}, {7.5f, 0.5f}}};
    for (int i = 0; i < COUNT_OF(links); i++)
        ck_assert(editor_link(editor, thing_on(editor, links[i][0].x, links[i][0].y),
                              thing_on(editor, links[i][1].x, links[i][1].y)));
    assert_contains(editor->bytes.data, "teleporter x=1.5 y=0.5 name=teleporter2 to=teleporter1\n"
                                        "teleporter x=3.5 y=0.5 name=teleporter1 to=teleporter2\n"
                                        "wall x=5 y=0 name=wall1 path=a\n");
    assert_from(editor, "on ", "found secret1: stop wall1\non found secret1: start fan1\n");
    ck_assert(!editor_link(editor, thing_on(editor, 1.5f, 0.5f), thing_on(editor, 3, 3)));
    close_session(&session);
}
