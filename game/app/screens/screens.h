// Each of these pushes a screen, which pops itself when it is done. Those that return false have
// reported why, and pushed nothing.
#pragma once

#include "app/app.h"

void title_open(App *app);
void campaign_open(App *app);                       // the difficulty, then the level
const RunState *campaign_under_way(const App *app); // on the chosen difficulty, or NULL
void custom_levels_open(App *app);
void crew_open(App *app); // players join and leave; input_player_count then says how many there are
void options_open(App *app);
void credits_open(App *app);
void modes_open(App *app);
void replays_open(App *app);

bool viewer_open(App *app, const char *path, bool hitboxes); // watches a replay

// `path` need not exist yet. NULL starts a new level in the user's folder. When the editor was
// opened from play, that reloads what was saved.
bool editor_open(App *app, const char *path);

typedef struct {
    RunState state;
    const char *path;   // of a single level
    const char *record; // also write each attempt's replay here; may be NULL
    bool hitboxes;
    bool at_once; // without the first briefing
} PlayRequest;

// Plays a run to its end: briefings, levels, results, upgrades and saving.
bool play_open(App *app, const PlayRequest *request);

// Plays one level file by itself.
bool play_open_level(App *app, const char *path);

// A new run of that mode with a fresh seed, today's date, the chosen difficulty and the crew.
RunState play_new_run(const App *app, Mode mode);

// A level's text, tried out. It leaves no record or replay, and pause or F2 returns.
typedef struct {
    const char *path; // for messages
    const char *text;
    size_t size;
    const Vec2 *start; // NULL, or a place where the ship does not fit, is the level's own start
    bool bot;          // the bot flies
    bool hitboxes;
} TrialRequest;

bool play_open_trial(App *app, const TrialRequest *request);
