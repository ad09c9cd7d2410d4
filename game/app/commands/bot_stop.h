// Prints why the bot did not win, for `pushout bot` and `pushout check --play`.
#pragma once

#include <jansson.h>

#include "bot/report/stop.h"

// Adds the field "stopped" to a result, unless the bot won.
void bot_stop_add_json(json_t *result, const BotStop *stop);

// The place in the level at `path` that the stop is about.
Place bot_stop_place(const BotStop *stop, const char *path);

// Prints the sentence on standard error, unless the bot won.
void bot_stop_print(const BotStop *stop, const char *path);
