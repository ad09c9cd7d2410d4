#include "bot/planning/penalties.h"

#include "bot/fixtures.h"
#include "bot/navigation/marks.h"
#include "bot/ships/pilot.h"
#include "level/objects.h"
#include "level/paths.h"
#include "sim/fixtures/bridge.h"
#include "sim/query.h"

// For each cell crossed, in world units of detour.
enum {
    PENALTY_BELT = 4,
    PENALTY_SWEPT = 6, // for each wall on a path that comes there
    PENALTY_NEAR_BUMPER = 12,
    PENALTY_NEAR_PAD = 16,
    PENALTY_NEAR_CARGO = 20, // close enough to cargo to bump it
    PENALTY_CRUSHER = 40,
    PENALTY_BREAKABLE = 50,
    PENALTY_EXPLOSIVE = 110,
    PENALTY_FIXED_ENEMY = 150,
    PENALTY_UPSETTING = 300, // a plate or an area that might undo something
    PENALTY_IMMOVABLE = 600,
    PENALTY_NEEDED_CARGO = 1500,
};

// Cells to mark in one update for the walls on paths. Beyond that the bot only dodges them.
enum { SWEPT_BUDGET = 1 << 22 };

#define CLEARANCE 2.0f

#define USUAL_HP 16.0f // what PENALTY_BREAKABLE is for

static void mark_crusher(const BotContext *context, const WallMotion *crusher) {
    const Shape lane = wall_motion_lane(crusher);
    marks_add_penalty(context->grid, &lane, CLEARANCE, PENALTY_CRUSHER);
    // A short stroke leaves a part of the lane that never has room for the ship.
    const Shape covered =
        shape_rect(lane.center, vec2_sub(vec2_scale(crusher->home.half, 2), lane.half));
    if (min_float(covered.half.x, covered.half.y) > -SHIP_HALF)
        marks_add_penalty(context->grid, &covered, CLEARANCE, PENALTY_IMMOVABLE);
}

// A slanting stretch is marked in short pieces, so that its bounds stay close to it.
static void mark_stretch(NavGrid *grid, Shape wall, Vec2 from, Vec2 to, int *budget) {
    const Vec2 span = vec2_sub(to, from);
    const int pieces = 1 + floor_int(min_float(fabsf(span.x), fabsf(span.y)) / TILE);
    for (int i = 0; i<pieces && * budget> 0; i++) {
        wall.center = vec2_lerp(from, to, (float)i / (float)pieces);
        const Aabb area = shape_swept_bounds(&wall, vec2_scale(span, 1 / (float)pieces));
        const Shape piece = shape_box(area.min.x, area.min.y, area.max.x, area.max.y);
        *budget -= 1 + marks_add(grid, &piece, 3 * CLEARANCE,
                                 (Marks){.penalty = PENALTY_SWEPT, .swept = true});
    }
}

static void mark_moving_wall(const BotContext *context, const Obstacle *wall, int *budget) {
    if (*budget <= 0 && obstacle_traits(context->world, wall)->follows_path)
        return;
    const WallMotion motion = wall_motion_of(context->world, wall);
    if (!motion.path) {
        mark_crusher(context, &motion);
        return;
    }
    const PathPoint *points = path_points(context->world->level, motion.path);
    for (int i = 1; i < motion.path->point_count; i++)
        mark_stretch(context->grid, motion.home, points[i - 1].at, points[i].at, budget);
    const Shape soon = wall_motion_lane(&motion); // it may still be on its way to the path
    *budget -= marks_add(context->grid, &soon, CLEARANCE, (Marks){.swept = true});
}

// A current that is faster than the ship can be crossed only where one dash does it. A belt
// shortens that dash, and wind does not.
static void mark_current(const BotContext *context, const Obstacle *current) {
    const Shape *shape = &current->body.shape;
    const Vec2 drift = fixture_drift(context->world, current);
    const float *stats = context->build->stats;
    const Vec2 along = vec2_normalize(drift);
    const float length = 2 * (fabsf(along.x) * shape->half.x + fabsf(along.y) * shape->half.y);
    const float drag = obstacle_traits(context->world, current)->carries ? vec2_length(drift) : 0;
    const float width = 2 * (shape->half.x + shape->half.y) - length;
    const float dashed = pilot_rush_length(context, width) - drag * stats[STAT_DASH_TIME];
    const bool fast = vec2_length(drift) > 0.8f * stats[STAT_SPEED];
    Marks marks = {.penalty = fast ? PENALTY_CRUSHER : PENALTY_BELT};
    // Between two dashes the ship loses what the current has over its own speed.
    const float lost = (vec2_length(drift) - stats[STAT_SPEED]) * stats[STAT_DASH_RECHARGE];
    for (int heading = 0; length > dashed && lost > dashed && heading < HEADING_COUNT; heading++)
        if (vec2_dot(nav_grid_heading(heading), along) < -0.5f)
            marks.barred |= (uint8_t)(1u << heading);
    marks_add(context->grid, shape, -SHIP_HALF, marks);
}

static void mark_teleporter(const BotContext *context, const Obstacle *pad) {
    Portal portal = {.pad = pad->body.shape};
    if (!fixture_leads_to(context->world, pad, &portal.arrival, &portal.one_way))
        return;
    marks_add_portal(context->grid, portal);
    marks_add_penalty(context->grid, &portal.pad, -CLEARANCE, PENALTY_NEAR_PAD);
}

static void penalise_obstacle(const BotContext *context, const Obstacle *obstacle,
                              int *swept_budget) {
    const World *world = context->world;
    const ObstacleDef *def = obstacle_def(world, obstacle);
    const Shape *shape = &obstacle->body.shape;
    const FixtureTraits *traits = obstacle_def_traits(def);
    const NameWishes wishes = wishes_about(context->wishes, world, obstacle->object);
    if (wall_is_moving(world, obstacle)) {
        mark_moving_wall(context, obstacle, swept_budget);
    } else if (!vec2_is_zero(fixture_drift(world, obstacle))) {
        mark_current(context, obstacle);
    } else if (bridge_is_cracked(world, obstacle)) {
        marks_add_penalty(context->grid, shape, CLEARANCE, PENALTY_CRUSHER);
    } else if (traits->teleports) {
        mark_teleporter(context, obstacle);
    } else if (traits->disguised) {
        if (!context->grid->seen_through[obstacle - world->obstacles.items])
            marks_add(context->grid, shape, -SHIP_HALF, (Marks){.penalty = 1, .hidden = true});
    } else if (traits->rebounds) {
        marks_add_penalty(context->grid, shape, CELL_SIZE / 2, PENALTY_NEAR_BUMPER);
    } else if (traits->contact == CONTACT_PRESSED) {
        if (wishes.upsetting & DEED_PRESS) {
            marks_add_penalty(context->grid, shape, CLEARANCE, PENALTY_UPSETTING);
            marks_add_penalty(context->grid, shape, CELL_SIZE - CLEARANCE, PENALTY_NEAR_CARGO);
        }
    } else if (wishes.feared & DEED_KILL) {
        marks_add_penalty(context->grid, shape, CLEARANCE, PENALTY_NEEDED_CARGO);
    } else if (traits->trap) {
        marks_add_penalty(context->grid, shape, CELL_SIZE, PENALTY_BREAKABLE);
    } else if (fixture_is_cargo(world, obstacle) && context->needs_cargo) {
        marks_add_penalty(context->grid, shape, CLEARANCE, PENALTY_NEEDED_CARGO);
        marks_add_penalty(context->grid, shape, CELL_SIZE - CLEARANCE, PENALTY_NEAR_CARGO);
    } else if (fixture_is_cargo(world, obstacle) || fixture_is_expendable(world, obstacle)) {
        const float toughness = traits->masonry ? clamp_float(obstacle->hp / USUAL_HP, 1, 100) : 1;
        marks_add_penalty(context->grid, shape, CLEARANCE,
                          def->blast_radius > 0 ? PENALTY_EXPLOSIVE
                                                : round_int(toughness * PENALTY_BREAKABLE));
    }
}

static void mark_wishes(const BotContext *context) {
    const World *world = context->world;
    for (int i = 0; i < context->wishes->no_go.count; i++)
        marks_add(context->grid, &context->wishes->no_go.items[i], -SHIP_HALF,
                  (Marks){.penalty = PENALTY_IMMOVABLE, .barred = ALL_HEADINGS});
    for (int i = 0; i < world->level->objects.count; i++)
        if (world_object(world, i)->class == OBJECT_AREA &&
            (wishes_about(context->wishes, world, i).upsetting & DEED_ENTER))
            marks_add_penalty(context->grid, &world_object(world, i)->shape, CLEARANCE - SHIP_HALF,
                              PENALTY_UPSETTING);
}

void penalties_update(const BotContext *context) {
    const World *world = context->world;
    marks_clear(context->grid);
    mark_wishes(context);
    int swept_budget = SWEPT_BUDGET;
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (world->obstacles.items[slot].alive)
            penalise_obstacle(context, &world->obstacles.items[slot], &swept_budget);
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy_is_present(enemy) && enemy_def(world, enemy)->speed == 0)
            marks_add_penalty(context->grid, &enemy->body.shape, CLEARANCE,
                              context_spares_enemy(context, enemy) ? PENALTY_NEEDED_CARGO
                                                                   : PENALTY_FIXED_ENEMY);
    }
}
