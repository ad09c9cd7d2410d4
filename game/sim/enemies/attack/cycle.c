// An enemy goes round and round: it moves, winds up, attacks, and pauses while it moves again.
#include "sim/enemies/attack/fight.h"
#include "sim/enemies/parts.h"
#include "sim/state/emit.h"

enum { JITTER = 8 }; // a pause varies by one part in this many, so that a crowd drifts out of step

static float rush_length(const Fight *fight, const AttackDef *attack) {
    return clamp_float(formula_value_or(fight, attack->rush, TILE), 1, 4096);
}

static bool keeps_to_an_axis(const Fight *fight, const AttackDef *attack) {
    const FaceType face = attack->winding.face.type;
    return (face == FACE_USUAL ? fight->phase->stance.face.type : face) == FACE_AXIS;
}

static void show_lane(const Fight *fight, const AttackDef *attack) {
    Enemy *enemy = fight->enemy;
    if (!attack->rush)
        return;
    enemy->telegraph = TELEGRAPH_RUSH;
    if (!keeps_to_an_axis(fight, attack))
        enemy->mark = vec2_add_scaled(enemy->body.shape.center, angle_vector(enemy->facing),
                                      rush_length(fight, attack));
}

static void begin_windup(Fight *fight, const AttackDef *attack) {
    World *world = fight->world;
    Enemy *enemy = fight->enemy;
    enemy->volley += fight->phase->relentless;
    enemy->state = ENEMY_WINDUP;
    const int ticks = attack->windup ? formula_ticks(fight, attack->windup) : fight->phase->windup;
    enemy_set_state(enemy, ENEMY_WINDUP,
                    max_int(1, round_int(scaled_by_difficulty(world, (float)ticks, 130, 100))));
    emit_event_at(world, EVENT_ENEMY_WINDUP, enemy->body.shape.center, enemy->kind);
    enemy->mark =
        vec2_add_scaled(enemy->body.shape.center, tactics_nearest_axis(fight->target->direction),
                        rush_length(fight, attack));
    show_lane(fight, attack);
    steps_run(fight, attack->windup_steps, false);
}

static void move_between_attacks(Fight *fight, const AttackDef *attack) {
    Enemy *enemy = fight->enemy;
    stance_apply(fight, &fight->phase->stance, true);
    if (!attack || enemy->timer > 0 || !fight_spend(fight, 1))
        return;
    if (!attack->when || formula_value(fight, attack->when) != 0)
        begin_windup(fight, attack);
    else if (attack->recheck)
        enemy_set_state(enemy, ENEMY_MOVING, formula_ticks(fight, attack->recheck));
}

static void wind_up(Fight *fight, const AttackDef *attack) {
    const int locked = attack->lock ? formula_ticks(fight, attack->lock) : -1;
    stance_apply(fight, &attack->winding, fight->enemy->timer > locked);
    show_lane(fight, attack);
    steps_run(fight, attack->windup_steps, fight->enemy->timer == 0);
}

static int length_of(const Fight *fight, const AttackDef *attack) {
    if (attack->length)
        return formula_ticks(fight, attack->length);
    if (attack->rush)
        return round_int(rush_length(fight, attack) / enemy_rush_speed(fight->world, fight->enemy));
    int length = 0;
    for (int i = 0; i < attack->track_count; i++)
        length = max_int(length, steps_length(fight, attack->tracks[i]));
    return length;
}

static void begin_attack(Fight *fight, const AttackDef *attack) {
    const int length = max_int(length_of(fight, attack), attack->loops || attack->rush);
    enemy_set_state(fight->enemy, ENEMY_ATTACKING, length);
    fight->tick = 0;
}

static void end_attack(Fight *fight, const AttackDef *attack, bool crashed) {
    World *world = fight->world;
    Enemy *enemy = fight->enemy;
    const PhaseDef *phase = fight->phase;
    fight->tick = 0;
    if (crashed)
        steps_run(fight, attack->on_crash, true);
    steps_run(fight, attack->on_end, true);
    // Its own steps may have killed it or begun its next phase. A stun breaks off a relentless
    // enemy's attack, whose pause is then that of any broken attack.
    if (!enemy->alive || enemy->state != ENEMY_ATTACKING ||
        (phase->relentless && enemy->stunned > 0))
        return;
    const Formula pause = (Formula)(attack->pause ? attack->pause : phase->pause);
    int ticks = scaled_reload(world, pause ? formula_ticks(fight, pause) : phase->reload);
    if (!phase->relentless)
        ticks = rng_int(&world->progress.rng, ticks - ticks / JITTER, ticks + ticks / JITTER);
    enemy->volley += !phase->relentless;
    enemy_set_state(enemy, ENEMY_MOVING, ticks);
}

// False when the last move was stopped.
static bool rush_on(const Fight *fight, const AttackDef *attack) {
    Enemy *enemy = fight->enemy;
    const Vec2 ahead = angle_vector(enemy->facing);
    const float speed = enemy_rush_speed(fight->world, enemy);
    if (fight->tick > 0 && vec2_dot(enemy->body.velocity, ahead) < speed * attack->rush_stops)
        return false;
    if (enemy->timer > 0)
        enemy->body.velocity = vec2_scale(ahead, speed);
    return true;
}

static void run_tracks(const Fight *fight, const AttackDef *attack) {
    for (int i = 0; i < attack->track_count && fight->enemy->state == ENEMY_ATTACKING; i++)
        steps_run(fight, attack->tracks[i], fight->enemy->timer == 0);
}

static void attack_on(Fight *fight, const AttackDef *attack) {
    Enemy *enemy = fight->enemy;
    if (attack->rush && !rush_on(fight, attack)) {
        end_attack(fight, attack, true);
        return;
    }
    // On the first tick it has moved already, as the wind-up ended.
    if (!attack->rush && fight->tick > 0)
        stance_apply(fight, &attack->attacking, true);
    run_tracks(fight, attack);
    if (enemy->timer > 0 || enemy->state != ENEMY_ATTACKING)
        return;
    if (attack->loops) {
        begin_attack(fight, attack);
        run_tracks(fight, attack);
    } else {
        end_attack(fight, attack, false);
    }
}

static void rest(Fight *fight) {
    const bool spins = fight->phase->stance.face.type == FACE_SPIN;
    stance_apply(fight, &(Stance){.face.type = FACE_USUAL}, spins);
}

void fight_update(World *world, Enemy *enemy, const EnemyTarget *target) {
    const PhaseDef *phase = enemy_phase(world, enemy);
    const AttackDef *attack = enemy_attack(world, enemy);
    Fight fight = {world, enemy, phase, target, .tick = 0};
    if (enemy->state == ENEMY_RESTING ? enemy->timer == 0 : !attack && enemy->state != ENEMY_MOVING)
        enemy_set_state(enemy, ENEMY_MOVING, 0);
    if (enemy->state == ENEMY_MOVING) {
        move_between_attacks(&fight, attack);
    } else if (enemy->state == ENEMY_RESTING || !attack) {
        rest(&fight);
    } else {
        fight.tick = max_int(0, enemy->timer_total - enemy->timer);
        if (enemy->state == ENEMY_WINDUP)
            wind_up(&fight, attack);
        if (enemy->state == ENEMY_WINDUP && enemy->timer == 0) {
            if (keeps_to_an_axis(&fight, attack))
                enemy->facing =
                    angle_of(tactics_nearest_axis(vec2_sub(enemy->mark, enemy->body.shape.center)));
            begin_attack(&fight, attack);
        }
        if (enemy->state == ENEMY_ATTACKING)
            attack_on(&fight, attack);
    }
    if (enemy_def(world, enemy)->part_count > 1 && enemy->alive)
        parts_update(&fight);
}

void fight_on_death(World *world, Enemy *enemy) {
    const StepId steps = enemy_def(world, enemy)->on_death;
    EnemyTarget target;
    if (steps != NO_STEP && tactics_find_target(world, enemy, &target))
        steps_run(&(Fight){world, enemy, enemy_phase(world, enemy), &target, .tick = 0}, steps,
                  true);
}
