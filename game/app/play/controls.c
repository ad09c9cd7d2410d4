#include "app/play/controls.h"

#include "base/math/angle.h"

#define ASSIST_CONE 14.0f    // degrees to either side, at full assist
#define AUTO_FIRE_CONE 20.0f // degrees to either side
#define SIGHT_RANGE (15 * TILE)

// Finds the visible enemy nearest to `aim`, as an offset in degrees. False when none is in `cone`.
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

Command controls_command(const World *world, int player, Intent intent, AimOptions options,
                         float *aim) {
    const Vec2 ship = world->players[player].body.shape.center;
    const Vec2 way = intent.pointer_aims ? vec2_sub(options.pointer, ship) : intent.aim;
    if (!vec2_is_zero(way))
        *aim = angle_of(way);
    else if (intent.buttons & BUTTON_DASH && !vec2_is_zero(intent.move) &&
             ship_def(world, player)->trick == TRICK_HOOK)
        *aim = angle_of(intent.move); // the thumb may have left the stick for the button
    const float assisted =
        intent.pointer_aims ? *aim : assist_aim(world, ship, *aim, options.aim_assist);
    float offset = 0;
    if (options.auto_fire && find_target(world, ship, assisted, AUTO_FIRE_CONE, &offset))
        intent.buttons |= BUTTON_FIRE;
    return command_make(intent.move, assisted, intent.buttons);
}

void controls_submit(App *app, Session *session, Lens lens, float aims[MAX_PLAYERS]) {
    const World *world = session_world(session);
    const Settings *settings = &app->profile->settings;
    const bool drawn = lens.scale > 0;
    const AimOptions options = {
        .pointer = drawn ? lens_from_pixel(lens, app->input.pointer) : vec2(0, 0),
        .aim_assist = settings->aim_assist,
        .auto_fire = settings->auto_fire,
    };
    for (int i = 0; i < world->setup.player_count; i++) {
        Intent intent = input_take_intent(&app->input, input_player_device(&app->input, i));
        intent.pointer_aims &= drawn;
        session_submit(session, i, controls_command(world, i, intent, options, &aims[i]));
    }
}
