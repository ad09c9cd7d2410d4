// The attract mode: the bot plays levels of the campaign in force, silently, behind the menus. It
// keeps to the first zone and the levels already won, and starts each just before a long chain.
#pragma once

#include "app/app.h"
#include "session/session.h"

// Zero is ready to use.
typedef struct {
    const Defs *defs; // that the level was read with: when they change, another level starts
    Level *level;
    Session *session;             // NULL when the level could not be loaded
    Session *scout;               // plays the level unseen to find that chain; NULL afterwards
    int longest_chain, calm_tick; // the latter is the scout's last tick without a chain
    int first_tick;               // that is shown
    bool is_ready;                // the session has come that far
    TickClock clock;
    int turn;
    float age; // seconds on this level
} Attract;

// Advances and draws. Returns whether anything moves.
bool attract_run(Attract *attract, App *app, float seconds);

// Call after another screen has used the scene.
void attract_resume(Attract *attract, App *app);
void attract_free(Attract *attract);
