// Draws the hangar. A lone player gets a showroom, and each player of a crew gets a card.
#pragma once

#include "app/play/hangar_paints.h"
#include "content/pack/campaign/ships.h"

typedef enum { BAR_HULL, BAR_SPEED, BAR_DASH, BAR_SHOVE, BAR_GUNS, BAR_COUNT } ShipBar;

typedef struct {
    char name[4 * NAME_SIZE];
    float bars[BAR_COUNT]; // from 0 to 1, where 1 is the best of all the ships
    FleetTotals totals;
    bool has_lesson, is_open;
} HangarShip;

typedef struct {
    const Defs *defs;
    ShipChoice choice;
    Difficulty difficulty;
    char level[LEVEL_KEY_SIZE]; // whose bests are shown, or ""
    int player_count;
    int kinds[MAX_PLAYERS]; // that each player is looking at
    HangarShip ships[MAX_KINDS];
    int paint; // that has the focus in the showroom, or NO_PAINT
} HangarView;

// Fills in `ships`. Those in `kinds` count as open, since they are being flown.
void hangar_view_survey(const App *app, HangarView *view);

// The showroom's widgets are the ships of the choice, and then the paints. Otherwise they are the
// players.
bool hangar_view_is_showroom(const HangarView *view);

// Changes `kinds`. Returns true when a ship of the showroom was clicked.
bool hangar_view_run(App *app, HangarView *view);

// The file may be missing. The caller frees the path.
char *hangar_lesson_path(const App *app, const char *ship);
