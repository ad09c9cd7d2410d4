// Every sort of fixture, which is what an obstacle's `role =` names. Each row is
//
//     FIXTURE(ENUM, name, hooks, level properties, traits)
//
// The hooks are a FixtureHooks that a file of sim/fixtures/ defines, and fixtures.h explains the
// traits. A file defines FIXTURE to pick the columns that it needs, and then includes this one.

// clang-format off
// Pillars, crates and barrels differ only in their mass, health and blast.
FIXTURE(BLOCK, block, NO_HOOKS, 0,
        .blocks = BLOCKS_ALL_BUT_FLYERS, .takes_mass = true, .cargo = true, .burns = true)

FIXTURE(GLASS, glass, NO_HOOKS, 0,
        .blocks = BLOCKS_ALL & ~BLOCKS_SIGHT)

FIXTURE(MIRROR, mirror, NO_HOOKS, 0,
        .blocks = BLOCKS_ALL, .merges = true, .reflects_shots = true)

FIXTURE(DOOR, door, DOOR_HOOKS, HAS(COLOR),
        .blocks = BLOCKS_ALL, .merges = true, .opens = true, .takes_key = true)

FIXTURE(GATE, gate, GATE_HOOKS, HAS(OPEN),
        .blocks = BLOCKS_ALL, .merges = true, .opens = true)

FIXTURE(PLATE, plate, NO_HOOKS, HAS(HOLD) | HAS(OPENS),
        .contact = CONTACT_PRESSED)

FIXTURE(CRUSHER, crusher, CRUSHER_HOOKS, HAS(FACING) | HAS(TRAVEL) | HAS(SPEED) | HAS(DELAY),
        .merges = true, .moving_wall = true)

FIXTURE(CONVEYOR, conveyor, CONVEYOR_HOOKS, HAS(FACING) | HAS(SPEED),
        .contact = CONTACT_FLOOR, .merges = true, .carries = true)

FIXTURE(PIT, pit, PIT_HOOKS, 0,
        .contact = CONTACT_FLOOR, .blocks = BLOCKS_WALKERS, .merges = true)

FIXTURE(MINE, mine, MINE_HOOKS, 0,
        .takes_mass = true, .trap = true, .passes_enemy_shots = true)

FIXTURE(CORE, core, CORE_HOOKS, 0,
        .blocks = BLOCKS_ALL_BUT_FLYERS, .objective = OBJECTIVE_DEFEND, .passes_player_shots = true)

FIXTURE(TARGET, target, TARGET_HOOKS, 0,
        .blocks = BLOCKS_ALL_BUT_FLYERS, .objective = OBJECTIVE_DESTROY, .blast_spares_ships = true)
// clang-format on
