// What each sort of fixture is like. The simulation, `check`, the bot, the editor and the view ask
// these traits, and never which sort it is. The rows are in fixture_table.h.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What a fixed shape blocks: the layers of collision/walls.h.
typedef enum {
    BLOCKS_WALKERS = 1 << 0, // ships, enemies and crates that move by themselves or are pushed
    BLOCKS_SHOVED = 1 << 1,  // the same when shoved: a pit does not stop those
    BLOCKS_FLYERS = 1 << 2,
    BLOCKS_SHOTS = 1 << 3, // bullets, rays, blasts and the pulse
    BLOCKS_SIGHT = 1 << 4,
    BLOCKS_ALL = (1 << 5) - 1,
    BLOCKS_ALL_BUT_FLYERS = BLOCKS_ALL & ~BLOCKS_FLYERS,
} Blocks;

// How bodies meet a fixture. This decides its collision group.
typedef enum {
    CONTACT_SOLID,   // bodies and shots hit it
    CONTACT_FLOOR,   // it acts on a body whose centre is over it
    CONTACT_PRESSED, // it counts the bodies that touch it, as a plate does
} FixtureContact;

typedef enum {
    OBJECTIVE_NONE,
    OBJECTIVE_DEFEND,  // enemies attack it, and the `defend` goal is lost with it
    OBJECTIVE_DESTROY, // the `destroy` goal asks for it
} Objective;

// With every trait zero, a fixture is solid, is not among the walls, and does nothing.
typedef struct {
    FixtureContact contact;
    uint32_t blocks; // of Blocks, while it is shut and has no mass
    Objective objective;
    bool merges; // neighbouring map tiles become one rect

    bool takes_mass;   // its definition may give it one, so that it can be pushed
    bool cargo;        // with a mass, `check` and the bot may plan to push it onto a plate
    bool moving_wall;  // it slides along `facing` for `travel`, and stops shots and blasts
    bool carries;      // it moves bodies along `facing` at `speed`
    bool trap;         // it goes off when a ship comes near
    bool machine;      // triggers start and stop it by name
    bool follows_path; // it is a wall that moves along `path` at `speed`
    bool spawns;       // it makes the enemies of its `brood`

    bool masonry;        // it is a piece of wall that can be broken,
    bool breaks_by_slam; // but only by a slam or an explosion
    bool rebounds;       // it returns a body faster than that came
    bool doubles_slams;  // unless it is stopped
    bool slippery;       // bodies on it steer and slow down poorly
    bool blows;          // it pushes what is over it along `facing`, flyers too

    bool teleports; // to the place that `to` names
    bool revives;   // once it has been touched, the ships come back here when all are down
    bool disguised; // it looks like a wall, but bodies and shots pass through,
    bool secret;    // and it hides what lies behind it until a ship finds it

    bool opens;     // plates and triggers open and close it by name
    bool takes_key; // a ship with the key of its colour opens it too
    bool falls;     // it is floor while open and a pit while closed, and drops what is on it
    bool ferries;   // it is a deck that goes along `facing` for `travel`, over a drop

    bool burns;
    bool reflects_shots;
    bool passes_player_shots, passes_enemy_shots;
    bool blast_spares_ships;
} FixtureTraits;

typedef enum {
#define FIXTURE(UPPER, ...) ROLE_##UPPER,
#include "content/fixture_table.h"
#undef FIXTURE
    ROLE_COUNT
} ObstacleRole;

extern const char *const ROLE_NAMES[ROLE_COUNT];
extern const FixtureTraits FIXTURE_TRAITS[ROLE_COUNT];
