// A motif is a room template. Each is the top left quarter of a room, up to and including
// its middle row and column, and is mirrored into the rest. The middle three tiles of each side are
// where a corridor may come in, and are always open.
#pragma once

#include "level/generate/stock_themes.h"
#include "level/level.h"

typedef enum { MOTIF_SMALL, MOTIF_HALL, MOTIF_ARENA, MOTIF_CLASS_COUNT } MotifClass;

// The characters of a motif. All but the markers are also those of the map.
typedef enum {
    CELL_WALL = '#',
    CELL_FLOOR = '.',
    CELL_PILLAR = 'o',
    CELL_CRATE = 'B',
    CELL_BARREL = '!',
    CELL_GLASS = '%',
    CELL_MIRROR = 'M',
    CELL_PIT = '_',
    CELL_BUMPER = 'O',
    CELL_LIVE_WALL = 'L',
    CELL_CRACKED_WALL = 'C',
    CELL_ICE = '~',
    CELL_FAN_RIGHT = '}', // fans are for arenas, which are never turned
    CELL_FAN_LEFT = '{',
    CELL_BELT_RIGHT = '>',
    CELL_BELT_LEFT = '<',
    CELL_BELT_DOWN = 'v',
    CELL_BELT_UP = '^',
    CELL_ENEMY = 'e',
    CELL_POST = 't', // for an enemy that does not move
    CELL_LIGHT = 'l',
    CELL_PRIZE = '@', // a key, a generator, a reward, the start or the exit
} MotifCell;

#define CELL_MARKERS "etl@" // floor, where something may be put

enum { MOTIF_MAX_ROWS = 9 };

typedef struct {
    const char *name;
    MotifClass class;
    int from_depth;
    StockTheme home; // where it is most common
    const char *rows[MOTIF_MAX_ROWS + 1];
} Motif;

extern const Motif MOTIFS[];
extern const int MOTIF_COUNT;
