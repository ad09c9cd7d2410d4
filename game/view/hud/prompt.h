// This module builds the HUD's text, and draws nothing.
#pragma once

#include "view/frame.h"
#include "view/hud/info.h"

// The player's own key for "move", "aim", "fire", "dash", "pulse" or "swap"; NULL for another word.
const char *prompt_key(const HudInfo *info, const Language *language, const char *action);

// Adds `length` bytes of a hint, with {shove} and {rush} as the phrases of the first player's ship.
// Those hold placeholders for keys in their turn.
void prompt_add_for_ship(const char *text, size_t length, const Frame *frame, Text *out);

// A stretch of a hint: plain words, or the key that a placeholder such as {dash} stands for.
typedef struct {
    char text[512];
    bool is_key;
} HintSpan;

// Reads the next span and moves `*text` past it. False at the end. Braces around anything but an
// action stay as they are.
bool prompt_next_span(const char **text, const HudInfo *info, const Language *language,
                      HintSpan *span);

// Adds the text with each placeholder as its key in square brackets.
void prompt_add_plain(const char *text, const HudInfo *info, const Language *language, Text *plain);

// What to do now, or NULL when the level asks for nothing.
const char *prompt_goal(const Language *language, const World *world);

// False where enemies keep coming, so that there is no last wave to count toward.
bool prompt_waves_end(const Level *level);
