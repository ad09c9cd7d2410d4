// Guesses what a shove would do, as a practised eye does: the body flies straight, knocks on those
// that it meets, and they fly on to the walls. Enemies stand where the bot last saw them heading.
#pragma once

#include "bot/context.h"
#include "sim/contact/body.h"

typedef struct {
    float worth;  // roughly the health that enemies would lose; below 0 when it does harm
    float cracks; // the plating that they would lose
    bool slams;   // the body itself would hit something hard, or fall
} ShoveForecast;

// For an enemy or cargo that sets out from there at this velocity. It follows at most
// `most_bodies` flights.
ShoveForecast shove_forecast(const BotContext *context, BodyRef body, Vec2 from, Vec2 velocity,
                             int most_bodies);
