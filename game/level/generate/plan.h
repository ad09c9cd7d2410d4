// The plan is the generator's working state. generate.c runs the steps below on it in the order
// listed, and then writes it as text. Positions are in the site's tiles.
#pragma once

#include "level/generate/catalog.h"
#include "level/generate/roster.h"
#include "level/generate/site.h"

enum { MAX_BOUTS = 8, NO_LINK = -1, MAX_LANDMARKS = 10 };

typedef enum {
    LAYOUT_GAUNTLET, // one room after another
    LAYOUT_HUB,      // two wings off the first room, which is fought in again after each
    LAYOUT_RING,     // round, and back into the first room
    LAYOUT_ARENA,    // one large room that changes
    LAYOUT_CAVERN,   // caves that run into each other, with a generator in each
    LAYOUT_RAID,     // in to a vault, and out the same way
    LAYOUT_COUNT
} LevelLayout;

extern const char *const LAYOUT_NAMES[LAYOUT_COUNT];

// What shuts a link until the bouts before it are won.
typedef enum {
    LOCK_GATE,
    LOCK_NONE,
    LOCK_CRACKED, // a gate, and behind it a wall that something has to be slammed through
    LOCK_KEY,     // a door whose key the last wave carries
    LOCK_SECRET,
} Lock;

// One fight in one room. A room's first bout also runs the room's own triggers.
typedef struct {
    int room;
    int link;       // the one that opens for it, or NO_LINK
    unsigned after; // a bit for each bout that comes before it
    bool after_any; // one of those is enough
    bool again;     // it is not the room's first
    bool generator; // one stands at the room's start, and has to be destroyed
    bool drops_key;
    int waves; // that the generator lands on the room's spots
} Bout;

typedef struct {
    GenerateRequest request;
    Rng rng;
    StockTheme theme;
    EnemyCast cast;
    const Champion *champion; // NULL unless the level is an elite
    Catalog catalog;

    LevelLayout layout;
    Site site;
    const CatalogEntry *sources[SITE_MAX_ROOMS];
    Lock locks[SITE_MAX_LINKS];
    Bout bouts[MAX_BOUTS];
    int bout_count;
    int exit_link, secret_link;
    int centrepiece; // the room that the level is named after
    bool dark;

    TileRect frame; // the part of the site that becomes the map
    bool moat;      // the rock away from the rooms is a pit
    TileRect landmarks[MAX_LANDMARKS];
    int landmark_count;

    Text objects, triggers, translations; // the lines of those sections
    StringPool strings;
    StringIndex translated; // "language original"
} LevelPlan;

bool plan_lay_out(LevelPlan *plan); // picks and places the rooms; false after errors
void plan_bouts(LevelPlan *plan);   // shares out the waves, and picks the locks
void plan_stitch_room(LevelPlan *plan, int index);
void plan_write_bout(LevelPlan *plan, int index);
void plan_write_exits(LevelPlan *plan); // the exit's gate, and the secret's wall
void plan_add_scenery(LevelPlan *plan);
void plan_write_words(LevelPlan *plan, Text *header); // the title, briefing and objective

// Adds a wave, whose number counts from 1, to the bout at `index`. Returns how many of them may be
// left when the next wave comes.
int plan_add_wave(LevelPlan *plan, int index, int number);
int plan_add_guard(LevelPlan *plan, int index, const char *name); // the same for a smaller wave
void plan_add_posts(LevelPlan *plan, int room);
void plan_add_champion(LevelPlan *plan, int index);

// The index of a room's first bout, or -1 for a closet.
int plan_first_bout(const LevelPlan *plan, int room);

// Adds a line to the objects. `size` may be zero, and the keys from `format` start with a space.
__attribute__((format(printf, 5, 6))) void
plan_object(LevelPlan *plan, const char *kind, Vec2 center, Vec2 size, const char *format, ...);
void plan_rect(LevelPlan *plan, const char *kind, TileRect rect, const char *keys);

// The first translation of a text into a language is the one that counts.
void plan_translate(LevelPlan *plan, const Translation *translation);

static inline const Room *plan_room(const LevelPlan *plan, int room) {
    return plan->site.rooms[room].room;
}

// Where a tile of a room has ended up.
static inline MapCell plan_cell(const LevelPlan *plan, int room, MapCell cell) {
    return transform_cell(plan->site.rooms[room].transform, cell);
}

static inline bool plan_roll(LevelPlan *plan, int percent) {
    return rng_int(&plan->rng, 0, 99) < percent;
}

// Its waves keep coming until the room's own triggers say that it is won.
static inline bool bout_is_open_ended(const LevelPlan *plan, const Bout *bout) {
    const Room *room = plan_room(plan, bout->room);
    return !bout->again && room->wins && !room->awaits_waves;
}
