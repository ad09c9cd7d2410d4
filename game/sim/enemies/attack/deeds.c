// What each step that is not a wait, a loop or a condition does.
#include "sim/enemies/attack/fight.h"
#include "sim/enemies/attack/offspring.h"
#include "sim/enemies/hazard.h"
#include "sim/enemies/parts.h"
#include "sim/state/emit.h"
#include "sim/weapons/enemy_bullets.h"

#define DEFAULT_FAN_GAP 12.0f
#define DEFAULT_BEAM_RADIUS 4.0f
#define DEFAULT_SHELL_RADIUS 48.0f
#define WALL_CLEARANCE 8.0f

enum { HAZARD_WORK = 16 };

// `count` directions, `gap` degrees apart, with their middle at `degrees`.
typedef struct {
    int count;
    float degrees, gap;
} Spread;

static float spread_degrees(Spread spread, int index) {
    return spread.degrees + spread.gap * ((float)index - (float)(spread.count - 1) / 2);
}

static int count_of(const Fight *fight, const Step *step) {
    return round_int(
        step_parameter(fight, step, PARAM_COUNT, (float)STEP_TRAITS[step->type].count));
}

static Vec2 aimed_spot(const Fight *fight, const Step *step) {
    return tactics_lead(fight->target,
                        step_parameter(fight, step, PARAM_LEAD, 0) * TICKS_PER_SECOND);
}

static float own_angle(const Fight *fight, const Step *step) {
    const float angle = step_parameter(fight, step, PARAM_ANGLE, 0);
    return angle_wrap(angle + step_parameter(fight, step, PARAM_TURN, 0) * (float)fight->round);
}

// `offset` is from the enemy's centre to where it fires from.
static float aim_of(const Fight *fight, const Step *step, Vec2 offset) {
    switch (step->parameters.aim) {
    case AIM_TARGET:
        return angle_of(
            vec2_sub(aimed_spot(fight, step), vec2_add(fight->enemy->body.shape.center, offset)));
    case AIM_FACING:
        return fight->enemy->facing;
    case AIM_OUTWARD:
        return angle_of(offset);
    default:
        return 0;
    }
}

static Spread spread_of(const Fight *fight, const Step *step, float aim) {
    const Formula *given = step->parameters.of;
    Spread spread = {.count = count_of(fight, step)};
    spread.degrees = aim + own_angle(fight, step);
    spread.gap = 360 / (float)max_int(spread.count, 1);
    if (given[PARAM_SPREAD])
        spread.gap =
            step_parameter(fight, step, PARAM_SPREAD, 0) / (float)max_int(spread.count - 1, 1);
    else if (given[PARAM_GAP] || step->type == STEP_SHOT || step->type == STEP_FAN)
        spread.gap = step_parameter(fight, step, PARAM_GAP, DEFAULT_FAN_GAP);
    spread.degrees += spread.gap * step_parameter(fight, step, PARAM_SHIFT, 0);
    if (given[PARAM_HOLE]) { // what is left of the ring lies opposite the aim
        spread.count -= round_int(step_parameter(fight, step, PARAM_HOLE, 0));
        spread.degrees += 180;
    }
    return spread;
}

static float bullet_speed(const Fight *fight, const Step *step, int kind) {
    const float own = fight->world->defs->bullets[kind].speed;
    float speed = own > 0 ? own : fight->phase->shot_speed;
    if (step->parameters.of[PARAM_SPEED])
        speed =
            max_float(SLOWEST_SHOT, step_parameter(fight, step, PARAM_SPEED, 0)) / TICKS_PER_SECOND;
    return scaled_shot_speed(fight->world, speed);
}

static void fire(const Fight *fight, const Step *step) {
    World *world = fight->world;
    const Enemy *enemy = fight->enemy;
    const int part = round_int(step_parameter(fight, step, PARAM_FROM, 0));
    if (part_is_destroyed(world, enemy, part))
        return;
    const Vec2 center = enemy->body.shape.center, offset = part_offset(world, enemy, part);
    const Vec2 muzzle = vec2_add(center, offset);
    // A gun that pokes through a wall must not fire on the far side.
    const Vec2 from =
        vec2_is_zero(offset) || world_line_is_clear(world, BLOCKS_SHOTS, center, muzzle) ? muzzle
                                                                                         : center;
    const int kind = max_int(step->kind, 0);
    const Spread spread = spread_of(fight, step, aim_of(fight, step, offset));
    const float speed = bullet_speed(fight, step, kind);
    if (spread.count <= 0 || !fight_spend(fight, spread.count))
        return;
    for (int i = 0; i < spread.count; i++)
        enemy_bullet_fire(world, enemy, kind, from, spread_degrees(spread, i), speed);
    emit_event(world, (Event){.type = EVENT_ENEMY_FIRE,
                              .position = from,
                              .direction = angle_vector(spread.degrees),
                              .amount = (float)spread.count,
                              .kind = enemy->kind,
                              .player = NO_PLAYER});
}

static int ticks_of(const Fight *fight, const Step *step, StepParam which, float otherwise) {
    return round_int(step_parameter(fight, step, which, otherwise) * TICKS_PER_SECOND);
}

// A beam that is shown during the wind-up burns when that ends.
static void cast_beams(const Fight *fight, const Step *step) {
    const Enemy *enemy = fight->enemy;
    Hazard beam = {.follows_facing = step->parameters.aim == AIM_FACING};
    const Spread spread =
        spread_of(fight, step, beam.follows_facing ? 0 : aim_of(fight, step, vec2(0, 0)));
    beam.radius = step_parameter(fight, step, PARAM_RADIUS, DEFAULT_BEAM_RADIUS);
    beam.warning = ticks_of(fight, step, PARAM_WARNING,
                            enemy->state == ENEMY_WINDUP ? (float)enemy->timer / TICKS_PER_SECOND
                                                         : DEFAULT_BEAM_WARNING);
    beam.active = ticks_of(fight, step, PARAM_BURN, DEFAULT_BEAM_BURN);
    beam.spin = step_parameter(fight, step, PARAM_SPIN, 0) / TICKS_PER_SECOND;
    for (int i = 0; i < spread.count && fight_spend(fight, HAZARD_WORK); i++) {
        beam.degrees = angle_wrap(spread_degrees(spread, i));
        hazard_beam(fight->world, enemy, beam);
    }
}

// A shell lands short of a wall that is in the way from the target, which would block its blast.
static void lob(const Fight *fight, const Step *step) {
    const WallFilter walls = world_walls(fight->world, BLOCKS_FLYERS);
    const Vec2 ship = fight->target->position, middle = aimed_spot(fight, step);
    const int count = count_of(fight, step);
    const float first = own_angle(fight, step);
    const float distance = step_parameter(fight, step, PARAM_DISTANCE, count > 1 ? 3 * TILE : 0);
    const float radius = step_parameter(fight, step, PARAM_RADIUS, DEFAULT_SHELL_RADIUS);
    const int flight = ticks_of(fight, step, PARAM_FLIGHT, DEFAULT_LOB_FLIGHT);
    for (int i = 0; i < count && fight_spend(fight, HAZARD_WORK); i++) {
        Vec2 spot =
            vec2_add_scaled(middle, angle_vector(first + 360 * (float)i / (float)count), distance);
        Hit hit;
        if (walls_raycast(&walls, ship, spot, &hit) >= 0)
            spot = vec2_approach(vec2_lerp(ship, spot, hit.t), ship, WALL_CLEARANCE);
        hazard_lob(fight->world, fight->enemy, spot, radius, flight);
    }
}

// It counts as a slam by the nearest ship, which lured it there.
static void crash(const Fight *fight, const Step *step) {
    World *world = fight->world;
    Enemy *enemy = fight->enemy;
    const Vec2 back = vec2_negate(angle_vector(enemy->facing));
    const Vec2 point = contact_point(&enemy->body.shape, back);
    const int credited = world_nearest_player(world, point);
    const float damage = step_parameter(fight, step, PARAM_DAMAGE, 9);
    enemy->body.velocity =
        vec2_scale(back, step_parameter(fight, step, PARAM_REBOUND, 150) / TICKS_PER_SECOND);
    enemy_stun(world, enemy, ticks_of(fight, step, PARAM_STUN, 2));
    emit_event(world, (Event){.type = EVENT_SLAM,
                              .position = point,
                              .direction = back,
                              .amount = enemy_def(world, enemy)->boss ? 2 * damage : damage,
                              .kind = NO_KIND,
                              .player = credited});
    enemy_damage(world, enemy, 0, (Damage){CAUSE_SLAM, damage, credited, point, vec2_negate(back)});
}

static void die(const Fight *fight) {
    Enemy *enemy = fight->enemy;
    if (enemy_def(fight->world, enemy)->death_spawns > 0 && !offspring_spend(fight))
        return;
    enemy_damage(fight->world, enemy, 0,
                 (Damage){CAUSE_CRUSH,
                          enemy->plating > 0 ? 2 * (enemy->hp + enemy->plating) : enemy->hp,
                          NO_PLAYER,
                          enemy->body.shape.center,
                          {0, -1}});
}

void step_perform(const Fight *fight, const Step *step) {
    Enemy *enemy = fight->enemy;
    if (!enemy->alive || (enemy->hp == 0 && !STEP_TRAITS[step->type].after_death))
        return;
    switch (step->type) {
    case STEP_BEAM:
        cast_beams(fight, step);
        break;
    case STEP_LOB:
        lob(fight, step);
        break;
    case STEP_SUMMON:
        offspring_summon(fight, step);
        break;
    case STEP_BREED:
        offspring_breed(fight, step);
        break;
    case STEP_LAY:
        offspring_lay(fight, step);
        break;
    case STEP_SHED:
        part_shed(fight->world, enemy, round_int(step_parameter(fight, step, PARAM_PART, 1)));
        break;
    case STEP_REVERSE:
        enemy->side = -enemy->side;
        break;
    case STEP_CRASH:
        crash(fight, step);
        break;
    case STEP_DIE:
        die(fight);
        break;
    default:
        fire(fight, step);
    }
}
