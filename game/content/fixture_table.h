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

FIXTURE(DOOR, door, DOOR_HOOKS, HAS(COLOR) | HAS(TIME),
        .blocks = BLOCKS_ALL, .merges = true, .opens = true, .takes_key = true)

FIXTURE(GATE, gate, GATE_HOOKS, HAS(OPEN) | HAS(TIME),
        .blocks = BLOCKS_ALL, .merges = true, .opens = true)

FIXTURE(PLATE, plate, NO_HOOKS, HAS(HOLD) | HAS(OPENS),
        .contact = CONTACT_PRESSED)

FIXTURE(CRUSHER, crusher, CRUSHER_HOOKS, HAS(FACING) | HAS(TRAVEL) | HAS(SPEED) | HAS(DELAY),
        .merges = true, .moving_wall = true, .machine = true)

FIXTURE(CONVEYOR, conveyor, CONVEYOR_HOOKS, HAS(FACING) | HAS(SPEED),
        .contact = CONTACT_FLOOR, .merges = true, .carries = true, .machine = true)

FIXTURE(PIT, pit, PIT_HOOKS, 0,
        .contact = CONTACT_FLOOR, .blocks = BLOCKS_WALKERS, .merges = true)

FIXTURE(MINE, mine, MINE_HOOKS, 0,
        .takes_mass = true, .trap = true, .passes_enemy_shots = true)

FIXTURE(CORE, core, CORE_HOOKS, 0,
        .blocks = BLOCKS_ALL_BUT_FLYERS, .objective = OBJECTIVE_DEFEND, .passes_player_shots = true)

FIXTURE(TARGET, target, TARGET_HOOKS, 0,
        .blocks = BLOCKS_ALL_BUT_FLYERS, .objective = OBJECTIVE_DESTROY, .blast_spares_ships = true)

FIXTURE(MOVING_WALL, moving_wall, MOVING_WALL_HOOKS, HAS(PATH) | HAS(SPEED) | HAS(DELAY),
        .merges = true, .follows_path = true, .machine = true)

FIXTURE(SPAWNER, spawner, SPAWNER_HOOKS, HAS(ENEMY) | HAS(EVERY) | HAS(MAX) | HAS(TOTAL) | HAS(DELAY),
        .contact = CONTACT_FLOOR, .spawns = true, .machine = true)

FIXTURE(FACTORY, factory, SPAWNER_HOOKS, HAS(ENEMY) | HAS(EVERY) | HAS(MAX) | HAS(TOTAL) | HAS(DELAY),
        .blocks = BLOCKS_ALL_BUT_FLYERS, .objective = OBJECTIVE_DESTROY, .spawns = true,
        .machine = true, .blast_spares_ships = true)

FIXTURE(BREAKABLE_WALL, breakable_wall, NO_HOOKS, 0,
        .blocks = BLOCKS_ALL, .masonry = true)

FIXTURE(CRACKED_WALL, cracked_wall, CRACKED_WALL_HOOKS, 0,
        .blocks = BLOCKS_ALL, .masonry = true, .breaks_by_slam = true)

FIXTURE(BUMPER, bumper, BUMPER_HOOKS, 0,
        .blocks = BLOCKS_ALL_BUT_FLYERS, .rebounds = true)

FIXTURE(LIVE_WALL, live_wall, NO_HOOKS, 0,
        .blocks = BLOCKS_ALL, .merges = true, .doubles_slams = true, .machine = true)

FIXTURE(ICE, ice, ICE_HOOKS, 0,
        .contact = CONTACT_FLOOR, .merges = true, .slippery = true)

FIXTURE(FAN, fan, FAN_HOOKS, HAS(FACING) | HAS(SPEED),
        .contact = CONTACT_FLOOR, .merges = true, .blows = true, .machine = true)

FIXTURE(TELEPORTER, teleporter, NO_HOOKS, HAS(TO),
        .contact = CONTACT_FLOOR, .teleports = true, .machine = true)

FIXTURE(CHECKPOINT, checkpoint, CHECKPOINT_HOOKS, HAS(LIVES),
        .contact = CONTACT_FLOOR, .revives = true)

FIXTURE(FALSE_WALL, false_wall, NO_HOOKS, 0,
        .contact = CONTACT_FLOOR, .blocks = BLOCKS_SIGHT, .merges = true, .disguised = true)

FIXTURE(SECRET, secret, SECRET_HOOKS, 0,
        .contact = CONTACT_FLOOR, .blocks = BLOCKS_SIGHT, .merges = true, .disguised = true,
        .secret = true)

FIXTURE(CART, cart, CART_HOOKS, HAS(PATH) | HAS(SPEED) | HAS(DELAY),
        .objective = OBJECTIVE_DEFEND, .follows_path = true, .machine = true)

FIXTURE(BRIDGE, bridge, BRIDGE_HOOKS, HAS(OPEN) | HAS(TIME),
        .contact = CONTACT_FLOOR, .blocks = BLOCKS_WALKERS, .merges = true, .opens = true, .falls = true)

FIXTURE(FERRY, ferry, NO_HOOKS, HAS(FACING) | HAS(TRAVEL) | HAS(SPEED),
        .contact = CONTACT_FLOOR, .merges = true, .ferries = true)
// clang-format on
