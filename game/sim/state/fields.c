#include "sim/state/fields.h"

#include <string.h>

#include "level/wave_plan.h"
#include "sim/ships/cues.h"

#define MANY 1e9  // a counter at this limit can still go up without overflow
#define FAR 65536 // well outside the largest map
#define FAST 1024
#define HP 1e7
#define TALLY 1e18 // a float that sums health stops growing before this

// Each macro expects ROW to name the struct. Keyframes find a field by its name and type, so after
// a change to either, older keyframes give the field its fallback.
#define FIELD(member, field_type, ...)                                                             \
    { .name = #member, .offset = offsetof(ROW, member), .type = (field_type), __VA_ARGS__ }
#define BOOL(name) FIELD(name, STATE_BOOL, .max = 1)
#define INT_OR(name, low, high, otherwise)                                                         \
    FIELD(name, STATE_INT, .min = (low), .max = (high), .fallback = (otherwise))
#define INT(name, low, high) INT_OR(name, low, high, 0)
#define COUNT(name) INT(name, 0, MANY)
#define ENUM(name, count) INT(name, 0, (count)-1)
#define INDEX(name, none, limit)                                                                   \
    FIELD(name, STATE_INT, .min = (none), .bound = (limit), .fallback = (none))
#define FLOAT(name, low, high) FIELD(name, STATE_FLOAT, .min = (low), .max = (high))
#define ANGLE(name) FLOAT(name, -3600, 3600)
// NOLINTBEGIN(bugprone-macro-parentheses): these paste member names
#define VEC2(name, limit) FLOAT(name.x, -(limit), limit), FLOAT(name.y, -(limit), limit)
#define HANDLE(name) COUNT(name.slot), COUNT(name.generation)
#define SHAPE(name) ENUM(name.type, SHAPE_TYPE_COUNT), VEC2(name.center, FAR), VEC2(name.half, FAR)
#define WAYPOINT(name)                                                                             \
    VEC2(name.at, FAR), FLOAT(name.runout, 0, FAR), ENUM(name.passing, PASSING_COUNT)
#define BUILT_WALL(name) SHAPE(name.shape), COUNT(name.life), COUNT(name.strain)
// NOLINTEND(bugprone-macro-parentheses)
#define BODY                                                                                       \
    ENUM(body.shape.type, SHAPE_TYPE_COUNT), VEC2(body.shape.center, FAR),                         \
        FLOAT(body.shape.half.x, 0.25, FAR), FLOAT(body.shape.half.y, 0.25, FAR),                  \
        VEC2(body.previous, FAR), VEC2(body.velocity, FAST), COUNT(body.shoved),                   \
        INDEX(body.shover, NO_PLAYER, BOUND_PLAYERS), VEC2(body.landing, FAR),                     \
        FLOAT(body.landing_radius, 0, FAR), VEC2(body.wind, FAST), BOOL(body.on_ice),              \
        COUNT(body.knocks), COUNT(body.bounces), COUNT(body.bounce_timer), COUNT(body.reeling)

#define ROW Progress
static const StateField PROGRESS_FIELDS[] = {
    COUNT(tick),
    ENUM(outcome, OUTCOME_COUNT),
    ENUM(loss, LOSS_COUNT),
    COUNT(end_tick),
    COUNT(score),
    COUNT(kills),
    COUNT(unpaid_kills),
    COUNT(slams),
    COUNT(grazes),
    COUNT(damage_taken),
    INT(multiplier, 1, MAX_MULTIPLIER),
    COUNT(multiplier_steps),
    COUNT(combo),
    COUNT(chain),
    COUNT(chain_paid),
    COUNT(chain_timer),
    COUNT(best_chain),
    COUNT(bonuses.time),
    COUNT(bonuses.no_hit),
    COUNT(bonuses.chain),
    FLOAT(dealt[0], 0, TALLY),
    FLOAT(dealt[1], 0, TALLY),
    FLOAT(dealt[2], 0, TALLY),
    FLOAT(boss_dealt[0], 0, TALLY),
    FLOAT(boss_dealt[1], 0, TALLY),
    FLOAT(boss_dealt[2], 0, TALLY),
    ENUM(keys, 1 << KEY_COLOR_COUNT),
    COUNT(remaining),
    COUNT(wave),
    COUNT(wave_count),
    COUNT(spawn_turn),
    BOOL(exit_open),
    COUNT(quiet),
    INDEX(leader, 0, BOUND_PLAYERS),
    INDEX(music_action, NO_ACTION, BOUND_ACTIONS),
    INDEX(losing_action, NO_ACTION, BOUND_ACTIONS),
    INDEX(lesson_action, NO_ACTION, BOUND_ACTIONS),
    INDEX(light_action, NO_ACTION, BOUND_ACTIONS),
    COUNT(returning),
    COUNT(returns),
    COUNT(secrets),
    COUNT(scrap),
    COUNT(dashes),
    COUNT(pulses),
    COUNT(milestone),
    COUNT(stalled),
    COUNT(playing_out),
    COUNT(resting),
    ENUM(snag.sort, SNAG_COUNT),
    INT(snag.object, -1, MANY),
    INT(snag.trigger, -1, MANY),
    INT(snag.name, -1, MANY),
    FIELD(rng.state, STATE_U64, .bound = BOUND_NONE),
};
#undef ROW

#define ROW Player
static const StateField PLAYER_FIELDS[] = {BODY,
                                           ANGLE(aim),
                                           VEC2(move, 2),
                                           INT(hp, 0, 200),
                                           INT(max_hp, 1, 200),
                                           ENUM(blow.harm, HARM_COUNT),
                                           INDEX(blow.enemy, NO_KIND, BOUND_ENEMY_KINDS),
                                           INDEX(blow.obstacle, NO_KIND, BOUND_OBSTACLE_KINDS),
                                           SHAPE(blow.shape),
                                           VEC2(blow.path, FAR),
                                           SHAPE(blow.struck),
                                           COUNT(blow.tick),
                                           FLOAT(repair, 0, 1),
                                           FLOAT(rounds, 0, 1),
                                           COUNT(invulnerable),
                                           COUNT(revive),
                                           BOOL(helped),
                                           BOOL(covered),
                                           COUNT(stranded),
                                           INDEX(weapons[0], 0, BOUND_WEAPON_KINDS),
                                           INDEX(weapons[1], NO_KIND, BOUND_WEAPON_KINDS),
                                           COUNT(ammo[0]),
                                           COUNT(ammo[1]),
                                           ENUM(hand, WEAPON_SLOTS),
                                           COUNT(reload),
                                           COUNT(since_shot),
                                           COUNT(shots_fired),
                                           FLOAT(heat, 0, 1),
                                           INT(dashing, 0, TICKS_PER_SECOND),
                                           VEC2(dash_direction, 2),
                                           INT(dash_charges, 0, 100),
                                           COUNT(dash_recharge),
                                           BOOL(dash_bumped),
                                           INT(rebounds, 0, 100),
                                           ENUM(line.state, LINE_STATE_COUNT),
                                           COUNT(line.age),
                                           HANDLE(line.load),
                                           BOOL(line.tows_cargo),
                                           VEC2(line.anchor, FAR),
                                           BOOL(line.fast),
                                           BOOL(line.clockwise),
                                           COUNT(line.smashed_at),
                                           COUNT(line.released),
                                           BUILT_WALL(walls[0]),
                                           BUILT_WALL(walls[1]),
                                           BUILT_WALL(walls[2]),
                                           FLOAT(pulse, 0, 1),
                                           BOOL(pulsing),
                                           COUNT(returns),
                                           COUNT(echo),
                                           ENUM(buttons, 256),
                                           COUNT(dash_buffer),
                                           COUNT(pulse_buffer),
                                           COUNT(frenzy),
                                           BOOL(guarded),
                                           INT(chain, 0, MAX_CHAIN)};
#undef ROW

#define ROW EffectTimer
static const StateField EFFECT_TIMER_FIELDS[] = {COUNT(count), COUNT(ready_at)};
#undef ROW

#define ROW CueCall
static const StateField CUE_FIELDS[] = {
    ENUM(cue, CUE_COUNT), INDEX(player, 0, BOUND_PLAYERS),
    VEC2(position, FAR),  ANGLE(degrees),
    HANDLE(target),       BOOL(at_obstacle),
    BOOL(burning),        BOOL(chilled),
    BOOL(unpaid),         COUNT(link),
};
#undef ROW

#define ROW Trap
static const StateField TRAP_FIELDS[] = {
    ENUM(type, TRAP_TYPE_COUNT),
    INDEX(player, 0, BOUND_PLAYERS),
    VEC2(position, FAR),
    FLOAT(radius, 1, FAST),
    FLOAT(damage, 0, HP),
    COUNT(age),
    COUNT(life),
};
#undef ROW

#define ROW Enemy
static const StateField ENEMY_FIELDS[] = {
    BOOL(alive),
    COUNT(generation),
    INDEX(kind, 0, BOUND_ENEMY_KINDS),
    INDEX(object, NO_OBJECT, BOUND_OBJECTS),
    HANDLE(parent),
    BODY,
    ANGLE(facing),
    FLOAT(hp, 0, HP),
    FLOAT(max_hp, 0.01, HP),
    FLOAT(plating, 0, HP),
    FLOAT(max_plating, 0, HP),
    COUNT(staggered),
    COUNT(replating),
    BOOL(falling),
    ENUM(state, ENEMY_STATE_COUNT),
    COUNT(timer),
    COUNT(timer_total),
    ENUM(telegraph, TELEGRAPH_COUNT),
    COUNT(volley),
    INT(phase, 0, MAX_ENEMY_PHASES - 1),
    INT_OR(side, -1, 1, 1),
    VEC2(mark, FAR),
    BOOL(sees),
    BOOL(clear_way),
    BOOL(course.planned),
    INT(course.count, 0, COURSE_LENGTH),
    WAYPOINT(course.points[0]),
    WAYPOINT(course.points[1]),
    WAYPOINT(course.points[2]),
    BOOL(bound),
    VEC2(walk, FAST),
    COUNT(held),
    BOOL(patrol.follows),
    COUNT(patrol.next),
    BOOL(patrol.backward),
    COUNT(patrol.rest),
    COUNT(patrol.stalled),
    COUNT(patrol.hunting),
    BOOL(asleep),
    ENUM(broken_parts, 1 << MAX_PARTS),
    FLOAT(part_damage[0], 0, HP),
    FLOAT(part_damage[1], 0, HP),
    FLOAT(part_damage[2], 0, HP),
    FLOAT(part_damage[3], 0, HP),
    FLOAT(part_damage[4], 0, HP),
    FLOAT(part_damage[5], 0, HP),
    FLOAT(part_damage[6], 0, HP),
    FLOAT(part_damage[7], 0, HP),
    FLOAT(part_damage[8], 0, HP),
    FLOAT(part_damage[9], 0, HP),
    FLOAT(part_damage[10], 0, HP),
    FLOAT(part_damage[11], 0, HP),
    COUNT(spawning),
    COUNT(stunned),
    COUNT(burning),
    COUNT(flash),
    COUNT(warded),
    HANDLE(warden),
    COUNT(ward_timer),
    COUNT(wards_given),
    INDEX(attacker, NO_PLAYER, BOUND_PLAYERS),
    BOOL(chained),
    HANDLE(anchor),
    BOOL(linked),
    HANDLE(partner),
    COUNT(link_warning),
    COUNT(seared),
    COUNT(weld_timer),
    COUNT(welding),
    HANDLE(welder),
    ENUM(rebound, REBOUND_COUNT),
    COUNT(chilled),
    COUNT(drawn),
    VEC2(drawn_to, FAR),
    COUNT(hulk_bounces),
    ENUM(worth, WORTH_COUNT),
    COUNT(paid_births),
    COUNT(paid_grazes),
};
#undef ROW

#define ROW Obstacle
static const StateField OBSTACLE_FIELDS[] = {
    BOOL(alive),
    COUNT(generation),
    INDEX(kind, 0, BOUND_OBSTACLE_KINDS),
    INDEX(object, NO_OBJECT, BOUND_OBJECTS),
    INDEX(wall, -1, BOUND_WALLS),
    BODY,
    FLOAT(hp, 0, HP),
    FLOAT(max_hp, 0, HP),
    BOOL(active),
    BOOL(closing),
    VEC2(inward, 1),
    INT(timer, -1, MANY),
    COUNT(load),
    COUNT(rattle),
    FLOAT(progress, -FAR, FAR),
    COUNT(fuse),
    COUNT(burning),
    COUNT(flash),
    INDEX(attacker, NO_PLAYER, BOUND_PLAYERS),
    BOOL(worthless),
    BOOL(stopped),
    COUNT(time_left),
    COUNT(made),
    COUNT(returns),
    VEC2(crossed, 2),
    BOOL(awaits_ships),
    INT(schedule, -MANY, MANY),
    COUNT(clock),
    COUNT(retreat),
    VEC2(heading, 2),
    COUNT(held),
};
#undef ROW

#define ROW Pickup
static const StateField PICKUP_FIELDS[] = {
    BOOL(alive),
    ENUM(kind, PICKUP_KIND_COUNT),
    ENUM(detail, MAX_KINDS),
    INDEX(object, NO_OBJECT, BOUND_OBJECTS),
    BODY,
    INDEX(puller, NO_PLAYER, BOUND_PLAYERS),
    INDEX(earner, NO_PLAYER, BOUND_PLAYERS),
    COUNT(age),
    COUNT(life),
    BOOL(gliding),
    VEC2(landing, FAR),
};
#undef ROW

#define ROW Projectile
static const StateField PROJECTILE_FIELDS[] = {
    BOOL(alive),
    COUNT(generation),
    INDEX(weapon, 0, BOUND_WEAPON_KINDS),
    INDEX(owner, 0, BOUND_PLAYERS),
    BODY,
    COUNT(life),
    BOOL(extra),
};
#undef ROW

#define ROW Hazard
static const StateField HAZARD_FIELDS[] = {
    BOOL(alive),
    ENUM(type, HAZARD_TYPE_COUNT),
    VEC2(from, FAR),
    VEC2(to, FAR),
    FLOAT(radius, 0.25, FAST),
    COUNT(warning),
    INT(warning_total, 1, MANY),
    INT(active, -1, MANY),
    INDEX(shooter, NO_KIND, BOUND_ENEMY_KINDS),
    HANDLE(owner),
    ANGLE(degrees),
    ANGLE(spin),
    BOOL(follows_facing),
};
#undef ROW

#define ROW Touch
static const StateField TOUCH_FIELDS[] = {COUNT(rule), HANDLE(a), HANDLE(b)};
#undef ROW

#define ROW BulletInfo
// Keyframes store a bullet's kind under the name "style".
#define BULLET                                                                                     \
    COUNT(life), FLOAT(damage, 0, MANY),                                                           \
        {"style", offsetof(BulletInfo, kind), STATE_INT, .bound = BOUND_BULLET_KINDS},             \
        COUNT(bounces), INDEX(shooter, NO_KIND, BOUND_ENEMY_KINDS), BOOL(grazed), BOOL(shoves),    \
        BOOL(extra)
static const StateField PLAYER_BULLET_FIELDS[] = {BULLET, COUNT(bounced), COUNT(pierce),
                                                  INDEX(weapon, 0, BOUND_WEAPON_KINDS),
                                                  INDEX(owner, 0, BOUND_PLAYERS)};
static const StateField ENEMY_BULLET_FIELDS[] = {BULLET, COUNT(born),
                                                 FLOAT(launch_speed, 0, MAX_BULLET_SPEED),
                                                 INT(weapon, NO_KIND, NO_KIND), COUNT(owner)};
#undef ROW

#define ROW Pierced
static const StateField PIERCED_FIELDS[] = {HANDLE(enemies[0]), HANDLE(enemies[1]),
                                            HANDLE(enemies[2]), HANDLE(enemies[3])};
#undef ROW

static const StateField PLACE_FIELDS[] = {{"value", 0, STATE_FLOAT, .min = -FAR, .max = FAR}};
static const StateField SPEED_FIELDS[] = {{"value", 0, STATE_FLOAT, .min = -FAST, .max = FAST}};
static const StateField RADIUS_FIELDS[] = {{"value", 0, STATE_FLOAT, .min = 0.25, .max = 128}};

#define ROW TriggerState
static const StateField TRIGGER_FIELDS[] = {COUNT(fired),
                                            COUNT(countdown),
                                            BOOL(holds),
                                            ENUM(others_hold, 1 << MAX_CONDITIONS),
                                            ENUM(ended, 1 << MAX_CONDITIONS),
                                            COUNT(waiting),
                                            COUNT(next_action)};
#undef ROW

#define ROW NameState
static const StateField NAME_FIELDS[] = {COUNT(spawned), BOOL(stopped), BOOL(taken),
                                         INT(counter, -MAX_COUNTER, MAX_COUNTER)};
#undef ROW

#define ROW SpawnState
static const StateField SPAWN_FIELDS[] = {INT(remaining, 0, WAITING_LIMIT), COUNT(countdown),
                                          COUNT(placed), COUNT(waited)};
#undef ROW

#define FIXED(name, fields, rows, count)                                                           \
    { name, fields, COUNT_OF(fields), (char *)(rows), sizeof *(rows), count, count, NULL }
#define LISTED(name, fields, list, rows)                                                           \
    {                                                                                              \
        name, fields, COUNT_OF(fields), (char *)(list).rows, sizeof *(list).rows, (list).count,    \
            (list).capacity, (int *)&(list).count                                                  \
    }
#define BULLETS(name, fields, list)                                                                \
    LISTED(name, fields, list, info), LISTED(name ".x", PLACE_FIELDS, list, x),                    \
        LISTED(name ".y", PLACE_FIELDS, list, y), LISTED(name ".vx", SPEED_FIELDS, list, vx),      \
        LISTED(name ".vy", SPEED_FIELDS, list, vy),                                                \
        LISTED(name ".radius", RADIUS_FIELDS, list, radius)

StateTables world_tables(const World *world) {
    const Level *level = world->level;
    const StateTable all[] = {
        FIXED("progress", PROGRESS_FIELDS, &world->progress, 1),
        FIXED("players", PLAYER_FIELDS, world->players, world->setup.player_count),
        FIXED("effect_timers", EFFECT_TIMER_FIELDS, world->effect_timers,
              cues_timers_before(world, world->setup.player_count)),
        LISTED("waiting_cues", CUE_FIELDS, world->waiting_cues, items),
        LISTED("enemies", ENEMY_FIELDS, world->enemies, items),
        LISTED("obstacles", OBSTACLE_FIELDS, world->obstacles, items),
        LISTED("pickups", PICKUP_FIELDS, world->pickups, items),
        // Keyframes store the projectiles under this name, so it cannot change.
        LISTED("slugs", PROJECTILE_FIELDS, world->projectiles, items),
        LISTED("hazards", HAZARD_FIELDS, world->hazards, items),
        LISTED("touches", TOUCH_FIELDS, world->touches, items),
        BULLETS("player_bullets", PLAYER_BULLET_FIELDS, world->player_bullets),
        LISTED("pierced", PIERCED_FIELDS, world->player_bullets, pierced),
        BULLETS("enemy_bullets", ENEMY_BULLET_FIELDS, world->enemy_bullets),
        FIXED("triggers", TRIGGER_FIELDS, world->triggers, level->triggers.count),
        FIXED("names", NAME_FIELDS, world->names, level->names.count),
        FIXED("spawns", SPAWN_FIELDS, world->spawns, level->objects.count),
        LISTED("traps", TRAP_FIELDS, world->traps, items),
    };
    _Static_assert(COUNT_OF(all) <= MAX_STATE_TABLES, "raise MAX_STATE_TABLES");
    StateTables tables = {.count = COUNT_OF(all)};
    memcpy(tables.items, all, sizeof all);
    return tables;
}
