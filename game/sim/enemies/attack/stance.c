// The named ways to move and to turn. Each move sets the enemy's velocity, and returns the
// direction that `face = ahead` then turns it to.
#include "sim/enemies/attack/fight.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/paths.h"
#include "sim/enemies/patrol.h"

#define WEAVE_DEGREES_PER_TICK 5
#define HOME_RANGE (TILE / 2)
#define DIVE_RANGE (2 * TILE) // from here on a swarm comes straight in

typedef Vec2 MoveFunction(Fight *fight, const Movement *move);

static float lead_ticks(const Fight *fight, Formula seconds) {
    return clamp_float(formula_value_or(fight, seconds, 0), 0, PARAM_TRAITS[PARAM_LEAD].max) *
           TICKS_PER_SECOND;
}

static Vec2 move_still(Fight *fight, const Movement *move) {
    (void)move;
    tactics_halt(fight->enemy);
    return fight->enemy->body.velocity;
}

static Vec2 move_chase(Fight *fight, const Movement *move) {
    Enemy *enemy = fight->enemy;
    Vec2 way = tactics_path_direction(fight->world, enemy, fight->target);
    const float ticks = enemy->clear_way ? lead_ticks(fight, move->lead) : 0;
    if (ticks > 0)
        way = vec2_direction(enemy->body.shape.center, tactics_lead(fight->target, ticks));
    tactics_steer(fight->world, enemy, way);
    return way;
}

static Vec2 move_swarm(Fight *fight, const Movement *move) {
    (void)move;
    const World *world = fight->world;
    Enemy *enemy = fight->enemy;
    Vec2 way = tactics_path_direction(world, enemy, fight->target);
    // Weaving on the spot would keep a blocked crowd from ever coming to rest.
    if (enemy->clear_way && enemy->held == 0 && fight->target->distance > DIVE_RANGE) {
        const int phase = (world->progress.tick + 11 * enemy_handle(world, enemy).slot) % 360;
        const float weave = 0.5f * angle_vector((float)(phase * WEAVE_DEGREES_PER_TICK)).y;
        const float flank = (float)(enemy->side * by_difficulty(world, 0, 3, 6)) / 10;
        way = vec2_normalize(vec2_add_scaled(way, vec2_perp(way), weave + flank));
    }
    tactics_steer(world, enemy, way);
    return enemy->held > 0 ? way : enemy->body.velocity;
}

static Vec2 move_circle(Fight *fight, const Movement *move) {
    tactics_keep_range(fight->world, fight->enemy, fight->target,
                       clamp_float(formula_value_or(fight, move->strafe, 1), 0, 1));
    return fight->enemy->body.velocity;
}

// A ship that hugs a wall is nearer to it than the enemy's centre can get, but its front can.
static bool has_a_run(const Fight *fight, Vec2 axis) {
    const float front = fabsf(vec2_dot(axis, fight->enemy->body.shape.half));
    const float ahead = vec2_dot(axis, fight->target->direction) * fight->target->distance;
    return paths_has_room(fight->world, fight->enemy,
                          vec2_scale(axis, max_float(0, ahead - front)));
}

static Vec2 move_line_up(Fight *fight, const Movement *move) {
    (void)move;
    const World *world = fight->world;
    const EnemyTarget *target = fight->target;
    Enemy *enemy = fight->enemy;
    const Vec2 axis = tactics_nearest_axis(target->direction);
    const float aside = vec2_cross(axis, target->direction) * target->distance;
    const bool near = enemy->sees && target->distance < fight->phase->range &&
                      (enemy->clear_way || has_a_run(fight, axis));
    const Vec2 half = enemy->body.shape.half;
    const float miss = fabsf(aside) - (axis.x != 0 ? half.y : half.x);
    const Vec2 sideways = vec2_scale(vec2_perp(axis), aside < 0 ? -1 : 1);
    const bool sidesteps =
        near && miss >= 0 && paths_has_room(world, enemy, vec2_scale(sideways, miss));
    const Vec2 way = sidesteps ? sideways : tactics_path_direction(world, enemy, target);
    tactics_steer(world, enemy, way);
    fight->lined_up = near && miss < 0;
    return near ? axis : tactics_nearest_axis(way);
}

static Vec2 move_flee(Fight *fight, const Movement *move) {
    if (!fight->enemy->sees)
        return move_still(fight, move);
    const Vec2 away = vec2_negate(fight->target->direction);
    tactics_steer(fight->world, fight->enemy, away);
    fight->enemy->bound = false; // it is going nowhere, so others may push it aside
    return away;
}

static bool is_beside_wall(const World *world, const Enemy *enemy) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Shape around = enemy->body.shape;
    around.half = vec2_add(around.half, vec2(TILE, TILE));
    return walls_overlap(&walls, &around);
}

// It takes the straight way. From the pit that it is being pushed to, it wins back no more ground
// than gets it clear of the walls.
static Vec2 move_home(Fight *fight, const Movement *move) {
    const World *world = fight->world;
    Enemy *enemy = fight->enemy;
    const Vec2 at = enemy->body.shape.center;
    const Vec2 way = vec2_sub(world_object(world, enemy->object)->shape.center, at);
    const Obstacle *pit = pushout_pit(world, enemy);
    if (enemy->object == NO_OBJECT || vec2_length(way) < HOME_RANGE ||
        (pit && vec2_dot(way, vec2_sub(pushout_goal(enemy, pit), at)) < 0 &&
         !is_beside_wall(world, enemy)))
        return move_still(fight, move);
    tactics_steer(world, enemy, vec2_normalize(way));
    return way;
}

#define move_usual move_still // stance_apply has put the phase's own move in its place
#define MOVE_FUNCTION(UPPER, name, ...) move_##name,
static MoveFunction *const MOVE_FUNCTIONS[MOVE_TYPE_COUNT] = {MOVES(MOVE_FUNCTION)};

// Zero when it should not turn.
static Vec2 wanted_direction(const Fight *fight, const Facing *face, Vec2 ahead) {
    const Enemy *enemy = fight->enemy;
    if (face->type == FACE_AXIS)
        return tactics_nearest_axis(enemy->state == ENEMY_WINDUP
                                        ? vec2_sub(enemy->mark, enemy->body.shape.center)
                                        : fight->target->direction);
    if (face->type == FACE_AHEAD || (face->type == FACE_LOOK && !enemy->sees))
        return ahead;
    if (face->type == FACE_FIXED || (face->type == FACE_WATCH && !enemy->sees))
        return vec2(0, 0);
    return face->lead ? vec2_sub(tactics_lead(fight->target, lead_ticks(fight, face->lead)),
                                 enemy->body.shape.center)
                      : fight->target->direction;
}

static void turn(const Fight *fight, const Facing *face, Vec2 ahead) {
    Enemy *enemy = fight->enemy;
    const float most = PARAM_TRAITS[PARAM_RATE].max;
    const float rate =
        face->rate ? clamp_float(formula_value(fight, face->rate), -most, most) / TICKS_PER_SECOND
                   : fight->phase->turn;
    if (face->type == FACE_SPIN) {
        enemy->facing = angle_wrap(enemy->facing + rate);
        return;
    }
    const Vec2 direction = wanted_direction(fight, face, ahead);
    if (!vec2_is_zero(direction))
        enemy->facing =
            angle_approach(enemy->facing, angle_of(direction), clamp_float(rate, 0, 180));
}

// The path takes the place of its move, but it still stands for an attack that asks it to. With no
// target in sight, it looks where it is going.
static void patrol(Fight *fight, const Stance *stance, bool may_turn) {
    Enemy *enemy = fight->enemy;
    if (enemy->state != ENEMY_MOVING && stance->move.type == MOVE_STILL &&
        !patrol_rides(fight->world, enemy))
        tactics_halt(enemy);
    else
        patrol_steer(fight->world, enemy);
    Facing face = stance->face.type == FACE_USUAL ? fight->phase->stance.face : stance->face;
    if (enemy->state == ENEMY_MOVING && !enemy->sees &&
        (face.type == FACE_TARGET || face.type == FACE_AXIS))
        face.type = FACE_AHEAD;
    if (may_turn)
        turn(fight, &face, enemy->body.velocity);
}

void stance_apply(Fight *fight, const Stance *stance, bool may_turn) {
    if (enemy_is_on_patrol(fight->enemy)) {
        patrol(fight, stance, may_turn);
        return;
    }
    const Stance *usual = &fight->phase->stance;
    const Movement *move = stance->move.type == MOVE_USUAL ? &usual->move : &stance->move;
    const bool moves = !move->condition || formula_value(fight, move->condition) != 0;
    const Vec2 ahead = MOVE_FUNCTIONS[moves ? move->type : MOVE_STILL](fight, move);
    if (may_turn)
        turn(fight, stance->face.type == FACE_USUAL ? &usual->face : &stance->face, ahead);
}
