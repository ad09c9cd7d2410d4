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
BEHAVIOUR(GUNNER, gunner, .output = {.per_shot = 1, .extra_bullets = 1})
BEHAVIOUR(TURRET, turret, .output = {.per_shot = 4})
BEHAVIOUR(SNIPER, sniper, .threat = 2, .output = {.hazards = 1})
BEHAVIOUR(CHARGER, charger, .rushes = true, .output = {.extra_bullets = 8, .bullet_speed = 2.2f})
BEHAVIOUR(SHIELDER, shielder, .output = {.per_shot = 1, .extra_bullets = 2})
BEHAVIOUR(MINER, miner, .output = {.lays = true})
BEHAVIOUR(DRONE, drone, .output = {.per_shot = 1, .extra_bullets = 2})
BEHAVIOUR(HIVE, hive, .threat = 4, .output = {.breeds = true})
BEHAVIOUR(WARDEN, warden, .threat = 7, .wards = true)
BEHAVIOUR(MORTAR, mortar, .threat = 2, .output = {.lobs = true})
BEHAVIOUR(DOZER, dozer, .rushes = true, .output = {.extra_bullets = 7, .bullet_speed = 2.4f})
BEHAVIOUR(SPRINKLER, sprinkler, .steady = true, .output = {.per_shot = 1})
BEHAVIOUR(FOREMAN, foreman, .rushes = true,
          .output = {.pattern_bullets = 400, .hazards = 4, .minions = 4})
BEHAVIOUR(SMELTER, smelter, .output = {.pattern_bullets = 600, .hazards = 10, .minions = 10})
BEHAVIOUR(GLACIER, glacier, .output = {.pattern_bullets = 500, .hazards = 7})
BEHAVIOUR(OVERSEER, overseer, .warded_by_minions = true,
          .output = {.pattern_bullets = 1000, .hazards = 8, .minions = 4})
// clang-format on
