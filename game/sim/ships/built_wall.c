#include "sim/ships/built_wall.h"

#include "sim/contact/slam.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/dash.h"
#include "sim/ships/wall_site.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define TOUCHING 2.0f
#define PINNING_GAP (3.5f * TILE) // a machine could press a ship through a few other bodies
#define THROW_STRENGTH 0.7f       // of a rising wall, on the enemies that stood there

enum { PUSH_THROUGH_TICKS = 14, STANDING_TICKS = TICKS_PER_SECOND / 2 };

int built_walls_capacity(const World *world) {
    for (int i = 0; i < world->setup.player_count; i++)
        if (ship_def(world, i)->trick == TRICK_WALL)
            return world->setup.player_count * MAX_BUILT_WALLS;
    return 0;
}

static void announce(World *world, EventType type, int player, const BuiltWall *wall) {
    solids_place_moving(world);
    emit_event(world, (Event){.type = type,
                              .position = wall->shape.center,
                              .direction = wall->shape.half,
                              .player = player});
}

static void cue_at_wall(World *world, Cue cue, int player, const BuiltWall *wall) {
    const Vec2 at = wall->shape.center;
    cue_at(world, cue, player, at, vec2_sub(at, world->players[player].body.shape.center));
}

static void fall(World *world, int player, BuiltWall *wall) {
    wall->life = 0;
    announce(world, EVENT_WALL_FELL, player, wall);
    cue_at_wall(world, CUE_WALL_FELL, player, wall);
}

void built_wall_raise(World *world, int player, Shape shape) {
    for (int i = 0; i < world->enemies.count; i++) {
        const BodyRef enemy = {LIST_ENEMIES, i};
        Body *body = body_of(world, enemy);
        Vec2 way_out;
        if (!world->enemies.items[i].alive || !wall_site_is_near(&shape, &body->shape, 0) ||
            !wall_site_way_out(world, &shape, enemy, &way_out))
            continue;
        body_displace(world, enemy, way_out);
        // One on the ship's side stays against the wall, or it would fly back into the break.
        const Vec2 outward = vec2_sub(shape.center, world->players[player].body.shape.center);
        if (body->shoved == 0 && vec2_dot(way_out, outward) > 0)
            slam_shove(world, enemy, vec2_normalize(way_out), THROW_STRENGTH, player);
    }
    BuiltWall *walls = world->players[player].walls, *oldest = walls;
    for (int i = 1; i < ship_whole(world, player, STAT_WALLS); i++)
        oldest = walls[i].life < oldest->life ? &walls[i] : oldest;
    if (oldest->life > 0)
        fall(world, player, oldest);
    *oldest = (BuiltWall){shape, ship_whole(world, player, STAT_WALL_TIME), 0};
    announce(world, EVENT_WALL_BUILT, player, oldest);
    cue_at_wall(world, CUE_WALL_BUILT, player, oldest);
}

static bool is_threatened(const World *world, const Shape *wall, bool has_ship) {
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (wall_site_fears(world, obstacle) &&
            wall_site_is_near(wall, &obstacle->body.shape, has_ship ? PINNING_GAP : MACHINE_GAP))
            return true;
    }
    // A heavy enemy walks through it. One that was shoved slams into it first.
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && enemy->body.shoved == 0 &&
            (enemy_def(world, enemy)->mass >= HEAVY_MASS || enemy_def(world, enemy)->boss) &&
            wall_site_is_near(wall, &enemy->body.shape, has_ship ? MACHINE_GAP : TOUCHING))
            return true;
    }
    return false;
}

static bool gives_way(const World *world, BuiltWall *wall) {
    bool touched = false, pushed = false;
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *ship = &world->players[i];
        const Vec2 center = ship->body.shape.center;
        const Vec2 toward = vec2_direction(center, shape_nearest(&wall->shape, center));
        // A dash goes through, except that a comet's comes off it.
        if (ship->dashing > 0 && ship_def(world, i)->trick != TRICK_REBOUND &&
            vec2_dot(ship->body.velocity, toward) > HEAD_ON * build_dash_speed(world->builds[i]) &&
            wall_site_is_near(&wall->shape, &ship->body.shape, vec2_length(ship->body.velocity)))
            return true;
        if (wall_site_is_near(&wall->shape, &ship->body.shape, TOUCHING)) {
            touched = true;
            pushed |= vec2_dot(ship->move, toward) > HEAD_ON;
            if (ship->dashing > 0 && vec2_dot(ship->dash_direction, toward) > HEAD_ON)
                return true;
        }
    }
    wall->strain = pushed ? wall->strain + 1 : 0;
    return wall->strain >= PUSH_THROUGH_TICKS || is_threatened(world, &wall->shape, touched);
}

void built_walls_update(World *world) {
    for (int slot = 0; slot < solids_count(world) - solids_first_built(world); slot++) {
        const int player = slot / MAX_BUILT_WALLS;
        BuiltWall *wall = &world->players[player].walls[slot % MAX_BUILT_WALLS];
        if (wall->life > 0 && (count_down(&wall->life) || gives_way(world, wall)))
            fall(world, player, wall);
        else if (wall->life > 0 && wall->life % STANDING_TICKS == 0)
            cue_at_wall(world, CUE_WALL_STANDS, player, wall);
    }
}
