#include "app/play/pilot.h"

#include "base/math/angle.h"

#define ASSIST_CONE 14.0f    // degrees to either side, at full assist
#define AUTO_FIRE_CONE 20.0f // the same
#define SIGHT_RANGE (15 * TILE)

// The degrees from `aim` to the enemy in sight that is nearest to it. False when none is in `cone`.
static bool find_target(const World *world, Vec2 from, float aim, float cone, float *offset) {
    bool found = false;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const Vec2 to = enemy->body.shape.center;
        if (!enemy_is_present(enemy) || vec2_distance(from, to) > SIGHT_RANGE)
            continue;
        const float turn = angle_wrap(angle_of(vec2_sub(to, from)) - aim);
        if (fabsf(turn) < cone && world_line_is_clear(world, BLOCKS_SIGHT, from, to)) {
            cone = fabsf(turn);
            *offset = turn;
            found = true;
        }
    }
    return found;
}

// The pull fades toward the cone's edge, so the aim never jumps as an enemy enters it.
static float assist_aim(const World *world, Vec2 ship, float aim, float assist) {
    const float cone = ASSIST_CONE * assist;
    float offset = 0;
    if (!find_target(world, ship, aim, cone, &offset))
        return aim;
    return aim + offset * min_float(2 * (1 - fabsf(offset) / cone), 1);
}

Command pilot_command(const World *world, int player, Intent intent, PilotAids aids, float *aim) {
    const Vec2 ship = world->players[player].body.shape.center;
    const Vec2 way = intent.pointer_aims ? vec2_sub(aids.pointer, ship) : intent.aim;
    if (!vec2_is_zero(way))
        *aim = angle_of(way);
    const float assisted =
        intent.pointer_aims ? *aim : assist_aim(world, ship, *aim, aids.aim_assist);
    float offset = 0;
    if (aids.auto_fire && find_target(world, ship, assisted, AUTO_FIRE_CONE, &offset))
        intent.buttons |= BUTTON_FIRE;
    return command_make(intent.move, assisted, intent.buttons);
}

Rumble pilot_rumble(const World *world, int player) {
    static const Rumble RUMBLES[EVENT_TYPE_COUNT] = {
        [EVENT_RAY] = {0.3f, 70},          [EVENT_DASH] = {0.2f, 70},
        [EVENT_SHOVE] = {0.4f, 80},        [EVENT_SLAM] = {0.65f, 120},
        [EVENT_SLAM_KILL] = {0.85f, 160},  [EVENT_PULSE] = {0.7f, 240},
        [EVENT_PLAYER_HURT] = {0.9f, 220}, [EVENT_PLAYER_DOWN] = {1, 500},
        [EVENT_EXPLOSION] = {0.45f, 160},  [EVENT_BOSS_DYING] = {0.95f, 900},
    };
    Rumble strongest = {0, 0};
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const bool near = vec2_distance(event->position, world->players[player].body.shape.center) <
                          SIGHT_RANGE / 2;
        const bool felt = event->player == player || (event->player == NO_PLAYER && near);
        if (felt && RUMBLES[event->type].strength > strongest.strength)
            strongest = RUMBLES[event->type];
    }
    return strongest;
}
