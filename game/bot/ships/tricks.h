// Private to ships/: the parts of pilot.h that each trick has. Any may be NULL.
#pragma once

#include "bot/ships/pilot.h"

typedef struct {
    Vec2 (*find_shove)(const BotContext *context, int task_target); // zero leaves it to slam_find
    float (*shove_bonus)(const BotContext *context, BodyRef body, Vec2 direction);
    float (*rush_length)(const BotContext *context, float width);
    Controls (*fly)(Pilot *pilot, const BotContext *context, Controls wanted);
} TrickPilot;

extern const TrickPilot HOOK_PILOT, WALL_PILOT, REBOUND_PILOT;
