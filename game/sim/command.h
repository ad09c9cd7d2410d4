// One player's controls for one tick. People, the bot and replays all play through this.
#pragma once

#include <stdint.h>

#include "base/math/vec2.h"

typedef enum {
    BUTTON_FIRE = 1 << 0,
    BUTTON_DASH = 1 << 1,
    BUTTON_PULSE = 1 << 2,
    BUTTON_SWAP = 1 << 3,
} Button;

typedef struct {
    int8_t move_x, move_y; // -127 to 127
    uint16_t aim;          // in 65,536ths of a turn
    uint8_t buttons;       // those held down; dash, pulse and swap begin on the press
} Command;

// A `move` longer than 1 is shortened.
Command command_make(Vec2 move, float aim_degrees, unsigned buttons);
Vec2 command_move(Command command);
float command_aim(Command command);
