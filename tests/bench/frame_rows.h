// The rows that time whole frames of the bot's play at each effects level, pixels included.
#pragma once

#include <stdbool.h>

// Reads assets/ and levels/, and needs no display. False when the scene cannot be made.
bool frame_rows_run(bool json);
