// What the bot does about floors that fall or move.
#pragma once

#include "bot/context.h"

// The way off the cracked bridge that the ship is on, once it has had time to notice. Otherwise
// zero.
Vec2 decks_way_off(const BotContext *context);

// What becomes of a ship's motion over that many ticks near a ferry, which carries it and whose
// edges stop it. `later` is how many ticks from now that motion starts.
Vec2 decks_ferry_motion(const World *world, const Obstacle *ferry, const Shape *ship, Vec2 motion,
                        float later, float ticks);
