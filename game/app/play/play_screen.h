// The screen on which levels are played. The functions that open it return false when they have
// reported an error and opened nothing.
#pragma once

#include "app/play/play.h"

typedef struct {
    RunState state;
    const char *path;   // the file of a single level
    const char *record; // also write each attempt's replay here; may be NULL
    bool hitboxes;
    bool at_once;   // skip the first briefing
    bool is_lesson; // the ships are those of `state`, whatever the players have chosen
    Rival
        *rival; // to race, or NULL. It is taken over, and without `path` it supplies a single level
} PlayRequest;

// Plays a run to its end: briefings, levels, results, upgrades and saving.
bool play_open(App *app, const PlayRequest *request);

// Plays one level file by itself, in the pack that it lies in or names.
bool play_open_level(App *app, const char *path);
bool play_open_level_at_once(App *app, const char *path); // without its briefing

// Plays a ship's lesson, with every player in that ship.
bool play_open_lesson(App *app, const char *path, const char *ship);

typedef struct {
    const char *path; // for messages
    const char *text;
    size_t size;
    const Vec2 *start; // the level's own start is used if this is NULL or the ship does not fit
    bool bot;          // the bot flies
    Flight *flight;    // records the try; may be NULL
    bool hitboxes;
} PlaytestRequest;

// Plays a level from its text, for the editor. It leaves no record or replay. Pause or F2 returns.
bool play_open_playtest(App *app, const PlaytestRequest *request);

bool play_is_screen(const Screen *screen); // and so a Play
