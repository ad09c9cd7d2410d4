#include "sim/bosses/repertoire.h"

#include "sim/hazard.h"
#include "sim/report.h"

#define PHASE_HASTE 0.2f // of the pause between attacks goes with each phase
#define WALL_CLEARANCE 8.0f

static const Attack *current_attack(const Repertoire *repertoire, const Enemy *boss) {
    const Attack *const *list = repertoire->phases[clamp_int(boss->phase, 0, BOSS_PHASES - 1)];
    int count = 1;
    while (count < MAX_ATTACKS && list[count])
        count++;
    return list[max_int(boss->volley - 1, 0) % count];
}

static void begin_attack(const Repertoire *repertoire, World *world, Enemy *boss) {
    boss->volley++;
    const int ticks =
        enemy_def(world, boss)->windup + current_attack(repertoire, boss)->extra_windup;
    enemy_enter(boss, ENEMY_WINDUP, round_int(scaled(world, (float)ticks, 130, 100)));
    report_at(world, EVENT_ENEMY_WINDUP, boss->body.shape.center, boss->kind);
}

static void end_attack(const World *world, Enemy *boss) {
    const float pause = (float)scaled_reload(world, enemy_def(world, boss)->reload);
    enemy_enter(boss, ENEMY_MOVING, round_int(pause * (1 - PHASE_HASTE * (float)boss->phase)));
}

static void advance(const Repertoire *repertoire, World *world, Enemy *boss) {
    if (boss->state == ENEMY_WINDUP)
        enemy_enter(boss, ENEMY_ATTACKING, current_attack(repertoire, boss)->ticks);
    else if (boss->state == ENEMY_ATTACKING)
        end_attack(world, boss);
    else
        begin_attack(repertoire, world, boss);
}

const Attack *repertoire_perform(const Repertoire *repertoire, World *world, Enemy *boss,
                                 const Target *target) {
    if (boss->timer == 0)
        advance(repertoire, world, boss);
    const Attack *attack = current_attack(repertoire, boss);
    const Beat beat = {world, boss, target, boss->timer_total - boss->timer};
    switch (boss->state) {
    case ENEMY_WINDUP:
        boss->mark = vec2(0, 0);
        if (attack->wind_up)
            attack->wind_up(&beat);
        else
            beat_track(&beat, 1);
        return attack;
    case ENEMY_ATTACKING:
        attack->run(&beat);
        return attack;
    case ENEMY_MOVING:
        repertoire->roam(&beat);
        return NULL;
    default:
        tactics_halt(boss);
        return NULL;
    }
}

Vec2 beat_part(const Beat *beat, int part) {
    const EnemyDef *def = enemy_def(beat->world, beat->boss);
    return part < def->part_count ? vec2_rotate(def->parts[part].shape.center, beat->boss->facing)
                                  : vec2(0, 0);
}

float beat_aim(const Beat *beat, Vec2 offset) {
    return angle_of(
        vec2_sub(beat->target->position, vec2_add(beat->boss->body.shape.center, offset)));
}

void beat_fire(const Beat *beat, Volley volley) {
    tactics_fire(beat->world, beat->boss, volley);
}

void beat_ring(const Beat *beat, Volley volley, int gap) {
    volley.step = 360 / (float)volley.count;
    volley.count -= gap;
    volley.degrees += 180;
    beat_fire(beat, volley);
}

void beat_lob(const Beat *beat, Vec2 spot, float radius, int ticks) {
    const WallFilter walls = world_walls(beat->world, BLOCKS_FLYERS);
    const Vec2 ship = beat->target->position;
    Hit hit;
    if (walls_raycast(&walls, ship, spot, &hit) >= 0)
        spot = vec2_approach(vec2_lerp(ship, spot, hit.t), ship, WALL_CLEARANCE);
    hazard_lob(beat->world, beat->boss->body.shape.center, spot, radius,
               round_int(scaled(beat->world, (float)ticks, 130, 90)));
}

void beat_summon(const Beat *beat, int count, float radius) {
    World *world = beat->world;
    const int kind = enemy_def(world, beat->boss)->spawns;
    int missing = kind == NO_KIND ? 0 : scaled_count(world, count);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *other = &world->enemies.items[i];
        missing -= other->alive && world_enemy(world, other->parent) == beat->boss;
    }
    const float away = beat_aim(beat, vec2(0, 0)) + 180;
    for (int i = 0; i < missing; i++) {
        const float degrees = away + 240 * (((float)i + 0.5f) / (float)missing - 0.5f);
        enemy_add_child(world, beat->boss, kind, vec2_scale(angle_vector(degrees), radius),
                        SPAWN_TICKS);
    }
}

void beat_track(const Beat *beat, float share) {
    Enemy *boss = beat->boss;
    tactics_halt(boss);
    boss->facing = angle_approach(boss->facing, beat_aim(beat, vec2(0, 0)),
                                  enemy_def(beat->world, boss)->turn * share);
}
