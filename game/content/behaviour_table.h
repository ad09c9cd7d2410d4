// Every behaviour that an enemy's definition can name. Each row is
//
//     BEHAVIOUR(ENUM, name, traits)
//
// and a file under sim/enemies/ defines `name`_think. Replays hold their own definitions, so a name
// is never removed or given other attacks.

// clang-format off
BEHAVIOUR(IDLE, idle, 0)
BEHAVIOUR(CHASER, chaser, 0)
BEHAVIOUR(SWARMER, swarmer, 0)
BEHAVIOUR(GUNNER, gunner, 0)
BEHAVIOUR(TURRET, turret, 0)
BEHAVIOUR(SNIPER, sniper, .threat = 2)
BEHAVIOUR(CHARGER, charger, .rushes = true)
BEHAVIOUR(SHIELDER, shielder, 0)
BEHAVIOUR(MINER, miner, 0)
BEHAVIOUR(DRONE, drone, 0)
BEHAVIOUR(HIVE, hive, .threat = 4)
BEHAVIOUR(WARDEN, warden, .threat = 7, .wards = true)
BEHAVIOUR(MORTAR, mortar, .threat = 2)
BEHAVIOUR(DOZER, dozer, .rushes = true)
BEHAVIOUR(SPRINKLER, sprinkler, 0)
BEHAVIOUR(FOREMAN, foreman, .rushes = true)
BEHAVIOUR(SMELTER, smelter, 0)
BEHAVIOUR(GLACIER, glacier, 0)
BEHAVIOUR(OVERSEER, overseer, .warded_by_minions = true)
// clang-format on
