#include "level/generate/generate.h"

#include <inttypes.h>

#include "level/generate/plan.h"

enum {
    FIRST_PAR = 110,
    MOST_PAR = 180,
    HULL_TILES = 2
}; // seconds; and the wall round a moat's rooms

const char *const GENERATED_KIND_NAMES[GENERATED_KIND_COUNT] = {"ordinary", "elite", "vault"};

static void furnish(LevelPlan *plan) {
    plan_bouts(plan);
    for (int i = 0; i < plan->site.room_count; i++)
        plan_stitch_room(plan, i);
    for (int i = 0; i < plan->bout_count; i++)
        plan_write_bout(plan, i);
    plan_write_exits(plan);
    plan_add_scenery(plan);
}

static bool is_moat(const LevelPlan *plan, MapCell cell) {
    for (int i = 0; i < plan->landmark_count; i++)
        if (tiles_hold(tiles_grown(plan->landmarks[i], 1), cell))
            return false;
    return site_is_rock(&plan->site, tiles_grown((TileRect){cell.x, cell.y, 1, 1}, HULL_TILES));
}

static void write_map(const LevelPlan *plan, Text *out) {
    const MapCell start = plan_cell(plan, 0, plan_room(plan, 0)->start);
    const TileRect frame = plan->frame;
    text_add(out, "\n[map]\n");
    for (MapCell cell = {.y = frame.y}; cell.y < frame.y + frame.height; cell.y++) {
        for (cell.x = frame.x; cell.x < frame.x + frame.width; cell.x++)
            text_add(out, cell_distance(cell, start) == 0                 ? "P"
                          : site_ground(&plan->site, cell) == GROUND_OPEN ? "."
                          : plan->moat && is_moat(plan, cell)             ? "_"
                                                                          : "#");
        text_add(out, "\n");
    }
    if (plan->moat)
        text_add(out, "\n[legend]\n_ = pit\n");
}

static void write_level(LevelPlan *plan, Text *out) {
    const GenerateRequest *request = &plan->request;
    text_format(out,
                "// Written by: pushout generate --seed %" PRIu64
                " --depth %d --lane %d --kind %s\n"
                "// Layout: %s.\nformat = 1\n",
                request->seed, request->depth, request->lane, GENERATED_KIND_NAMES[request->kind],
                LAYOUT_NAMES[plan->layout]);
    plan_write_words(plan, out);
    text_format(out, "goal = %s\ntheme = %s\n%sweapons = blaster\npar = %d\n",
                GOAL_NAMES[plan->layout == LAYOUT_CAVERN ? GOAL_DESTROY : GOAL_EXIT],
                STOCK_THEME_NAMES[plan->theme], plan->dark ? "dark = true\n" : "",
                min_int(FIRST_PAR + 4 * (request->depth - 1), MOST_PAR));
    write_map(plan, out);
    text_format(out, "\n[objects]%s\n[triggers]%s\n[translations]\n%s", plan->objects.data,
                plan->triggers.data, plan->translations.data);
}

bool generate_level(const GenerateRequest *request, Text *out, Diagnostics *diagnostics) {
    LevelPlan *plan = NEW(LevelPlan);
    plan->request = *request;
    const int depth = plan->request.depth = clamp_int(request->depth, 1, GENERATE_MAX_DEPTH);
    const Hash stop = hash_int(hash_int(hash_u64(HASH_START, request->seed), depth), request->lane);
    plan->rng = rng_seeded(hash_int(stop, (int)request->kind));
    plan->theme = generate_theme(request->seed, depth);
    plan->cast = roster_cast(&plan->rng, depth, plan->theme);
    if (request->kind == GENERATED_ELITE)
        plan->champion = roster_champion(request->seed, depth);

    const bool made =
        catalog_open(&plan->catalog, &plan->request, diagnostics) && plan_lay_out(plan);
    if (made) {
        furnish(plan);
        write_level(plan, out);
    }
    catalog_free(&plan->catalog);
    text_free(&plan->objects);
    text_free(&plan->triggers);
    text_free(&plan->translations);
    string_index_free(&plan->translated);
    pool_free(&plan->strings);
    free(plan);
    return made;
}
