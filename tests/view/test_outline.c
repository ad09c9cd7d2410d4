#include "support/test.h"
#include "view/environment/outline.h"

static Level *level_of(const char *text) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Level *level = level_parse("outline.lvl", text, strlen(text), defs, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(level);
    diagnostics_free(&diagnostics);
    defs_free(defs);
    return level;
}

static float perimeter_in_tiles(const char *text) {
    Level *level = level_of(text);
    WallOutline outline = outline_build(level);
    float length = 0;
    for (int i = 0; i < outline.columns * outline.rows; i++)
        for (int k = 0; k < outline.chunks[i].edges.count; k++)
            length += outline.chunks[i].edges.items[k].to - outline.chunks[i].edges.items[k].from;
    outline_free(&outline);
    level_free(level);
    return length / TILE;
}

#define ROOM "[map]\n############\n#P.........#\n#..........#\n#..........#\n############\n"

TEST(only_edges_that_face_the_floor_are_kept) {
    assert_near(perimeter_in_tiles(ROOM), 26);
    assert_near(perimeter_in_tiles("[map]\nP..\n...\n"), 10);
}

TEST(a_thin_wall_joins_the_map_wall_that_it_touches_or_enters) {
    assert_near(perimeter_in_tiles(ROOM "[objects]\nwall x=5 y=1 w=0.125 h=1.5\n"), 29);
    assert_near(perimeter_in_tiles(ROOM "[objects]\nwall x=5 y=0.5 w=0.125 h=2\n"), 29);
}

TEST(edges_know_which_way_their_corners_turn) {
    Level *level = level_of(ROOM "[objects]\nwall x=5 y=1 w=0.5 h=1.5\n");
    WallOutline outline = outline_build(level);
    const WallEdge *side = outline_edge_near(&outline, vec2(5.5f * TILE, 2 * TILE), vec2(1, 0), 2);
    ck_assert_ptr_nonnull(side);
    ck_assert_int_eq(side->ends[0], END_INNER);
    ck_assert_int_eq(side->ends[1], END_OUTER);
    const WallEdge *long_wall =
        outline_edge_near(&outline, vec2(2 * TILE, 4 * TILE), vec2(0, -1), 2);
    ck_assert_int_eq(long_wall->ends[1], END_STRAIGHT);
    ck_assert_ptr_null(outline_edge_near(&outline, vec2(5.5f * TILE, 2 * TILE), vec2(-1, 0), 2));
    outline_free(&outline);
    level_free(level);
}
