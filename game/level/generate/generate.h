// Stitches rooms into a level: an ordinary level file, with comments. Every choice is made in
// integers, so the same request and rooms give the same text on any CPU.
#pragma once

#include "content/defs.h"
#include "level/generate/stock_themes.h"

enum { GENERATE_DEFAULT_DEPTH = 3, GENERATE_MAX_DEPTH = 9999, GENERATE_LANES = 3 };

typedef enum {
    GENERATED_ORDINARY,
    GENERATED_ELITE, // it ends with a champion
    GENERATED_VAULT, // a raid, with piles of scrap and an alarm
    GENERATED_KIND_COUNT
} GeneratedKind;

extern const char *const GENERATED_KIND_NAMES[GENERATED_KIND_COUNT];

// Where the rooms come from.
typedef struct {
    const char *levels; // the shipped folder of levels, which holds rooms/
    const char *pack;   // the root of an open pack whose rooms/ are added to those, or NULL
    const Defs *defs;   // with that pack's
} RoomSource;

typedef struct {
    uint64_t seed;
    int depth; // from 1. It sets the theme, the enemies, the size and the difficulty
    int lane;  // from 0. Each lane of a depth is another level
    GeneratedKind kind;
    RoomSource rooms;
    const char *trial; // the path of a room that the level must have, or NULL
} GenerateRequest;

// Appends the level's text. False after errors, which name the room that is at fault.
bool generate_level(const GenerateRequest *request, Text *out, Diagnostics *diagnostics);
