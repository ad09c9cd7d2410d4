#include "sim/command.h"

#include "base/math/angle.h"

#define FULL_TILT 127.0f
#define AIM_STEPS 65536.0f

Command command_make(Vec2 move, float aim_degrees, unsigned buttons) {
    const Vec2 tilt = vec2_scale(vec2_limit(move, 1), FULL_TILT);
    return (Command){
        .move_x = (int8_t)clamp_int(round_int(tilt.x), -127, 127),
        .move_y = (int8_t)clamp_int(round_int(tilt.y), -127, 127),
        .aim = (uint16_t)round_int(angle_wrap(aim_degrees) / 360 * AIM_STEPS),
        .buttons = (uint8_t)buttons,
    };
}

Vec2 command_move(Command command) {
    return vec2_limit(vec2((float)command.move_x / FULL_TILT, (float)command.move_y / FULL_TILT),
                      1);
}

float command_aim(Command command) {
    return angle_wrap((float)command.aim / AIM_STEPS * 360);
}
