#include "view/places/explored.h"

#include "support/shipped_defs.h"
#include "support/test.h"

// A long hall, a room that lies beside it but is joined only at the far end, and a secret.
static const char HALLS[] = "title = Halls\n[map]\n"
                            "##########################################\n"
                            "#...######################################\n"
                            "#........................................#\n"
                            "#.P......................................#\n"
                            "#######################################..#\n"
                            "#........................................#\n"
                            "##########################################\n"
                            "[objects]\n"
                            "secret x=2.5 y=1.5 w=3 h=1\n";

typedef struct {
    Defs *defs;
    Level *level;
    World *world;
    Secrecy *secrecy;
    Explored explored;
} Flight;

static Flight flight_begin(void) {
    Diagnostics diagnostics = {0};
    Flight flight = {.defs = shipped_defs_load()};
    flight.level = level_parse("halls.lvl", HALLS, sizeof HALLS - 1, flight.defs, &diagnostics);
    ck_assert_ptr_nonnull(flight.level);
    diagnostics_free(&diagnostics);
    flight.world = world_create(flight.level, &(Setup){.seed = 1, .player_count = 1});
    flight.secrecy = secrecy_create(flight.level, flight.world);
    explored_follow(&flight.explored, flight.world, flight.secrecy);
    return flight;
}

static void stay_at(Flight *flight, float x, float y, int ticks) {
    world_place_player(flight->world, 0, vec2(x * TILE, y * TILE));
    for (int i = 0; i < ticks; i++) {
        flight->world->progress.tick++;
        explored_follow(&flight->explored, flight->world, flight->secrecy);
    }
}

static void flight_end(Flight *flight) {
    explored_free(&flight->explored);
    secrecy_free(flight->secrecy);
    world_free(flight->world);
    level_free(flight->level);
    defs_free(flight->defs);
}

TEST(a_ship_sees_the_floor_that_is_joined_to_its_own_and_keeps_it) {
    Flight flight = flight_begin();
    const Explored *explored = &flight.explored;
    ck_assert(explored_has_tile(explored, 17, 3));
    ck_assert(!explored_has_tile(explored, 18, 3));
    ck_assert(!explored_has_tile(explored, 2, 5));
    const Shape belt = shape_box(10 * TILE, 2 * TILE, 30 * TILE, 4 * TILE);
    const Shape part = explored_part(explored, &belt);
    ck_assert_float_eq(shape_bounds(&part).max.x, 18 * TILE);
    stay_at(&flight, 39.5f, 3.5f, 3);
    ck_assert(explored_has_tile(explored, 30, 5));
    ck_assert(explored_has_tile(explored, 2, 3));
    ck_assert(!explored_has_tile(explored, 20, 3));
    ck_assert(explored_has_tile(NULL, 20, 3));
    flight_end(&flight);
}

TEST(the_map_marks_where_the_floor_goes_on_but_not_a_secret) {
    Flight flight = flight_begin();
    const Level shown = secrecy_shown_level(flight.secrecy, flight.level);
    Aabb tiles[4];
    ck_assert_int_eq(explored_openings(&flight.explored, &shown, 17, 3, tiles), 1);
    ck_assert_float_eq(tiles[0].min.x, 18 * TILE);
    ck_assert(!explored_has_tile(&flight.explored, 2, 1));
    ck_assert_int_eq(explored_openings(&flight.explored, &shown, 2, 2, tiles), 0);
    flight_end(&flight);
}

TEST(help_comes_when_nothing_new_is_found_and_goes_when_it_is) {
    Flight flight = flight_begin();
    stay_at(&flight, 2.5f, 3.5f, TICKS_PER_SECOND);
    ck_assert_float_eq(flight.explored.need_help, 0);
    stay_at(&flight, 2.5f, 3.5f, 2 * TICKS_PER_SECOND);
    ck_assert_float_eq(flight.explored.need_help, 1);
    for (int x = 4; x < 20; x++)
        stay_at(&flight, (float)x + 0.5f, 3.5f, 9);
    ck_assert_float_eq(flight.explored.need_help, 0);
    flight_end(&flight);
}
