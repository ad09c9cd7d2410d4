// Every group of hitboxes. rules.c says which pairs of them are tested. Each row is
//
//     GROUP(ENUM, name, hitbox function, list, traits)
//
// The functions are in the files named *hitboxes.h, and groups.h explains the traits. A file
// defines GROUP to pick the columns that it needs, and then includes this one.

// clang-format off
// A ship's hull, the small core that shots must hit, and the ring that senses near misses.
GROUP(PLAYER, player, ship_body_hitbox, LIST_SHIPS, .path = ship_path)
GROUP(HURT, hurt, ship_hurt_hitbox, LIST_SHIPS, .grid = GRID_OWN)
GROUP(GRAZE, graze, ship_graze_hitbox, LIST_SHIPS, .grid = GRID_OWN)
GROUP(MAGNET, magnet, magnet_hitbox, LIST_SHIPS, .grid = GRID_NONE)

// The pulse shoves bodies within one circle, and clears bullets within a larger one.
GROUP(PULSE, pulse, pulse_hitbox, LIST_SHIPS, .grid = GRID_NONE)
GROUP(CLEARING, clearing, clearing_hitbox, LIST_SHIPS, .grid = GRID_OWN)

// A ship that is down, and the ring within which a friend revives it.
GROUP(WRECK, wreck, wreck_hitbox, LIST_SHIPS, .grid = GRID_OWN)
GROUP(REVIVE, revive, revive_hitbox, LIST_SHIPS, .grid = GRID_NONE)

// Enemies on the ground, those that fly over obstacles, and those that are only a warning so far.
GROUP(ENEMY, enemy, walker_hitbox, LIST_ENEMIES, .has_parts = true, .path = enemy_path)
GROUP(FLYER, flyer, flyer_hitbox, LIST_ENEMIES, .has_parts = true, .path = enemy_path)
GROUP(ARRIVAL, arrival, arrival_hitbox, LIST_ENEMIES, .grid = GRID_OWN)

// The ring that wakes a sleeper, a warden's ring, and the line by which a minion wards its boss.
GROUP(ALARM, alarm, alarm_hitbox, LIST_ENEMIES, .grid = GRID_NONE, .is_dormant = sleeper_sees_nothing)
GROUP(WARD, ward, ward_hitbox, LIST_ENEMIES, .grid = GRID_NONE, .is_dormant = ward_is_not_due)
GROUP(TETHER, tether, tether_hitbox, LIST_ENEMIES, .grid = GRID_NONE, .path = tether_path)

// The ring within which an enemy anchors, links, welds or pulls, and the beam of a linked pair.
GROUP(AURA, aura, aura_hitbox, LIST_ENEMIES, .grid = GRID_NONE)
GROUP(LINK, link, link_hitbox, LIST_ENEMIES, .grid = GRID_NONE, .path = link_path,
      .is_dormant = link_is_a_warning)

// One for each FixtureContact.
GROUP(OBSTACLE, obstacle, solid_hitbox, LIST_OBSTACLES, .path = obstacle_path)
GROUP(FLOOR, floor, floor_hitbox, LIST_OBSTACLES, .fixed = true)
GROUP(PLATE, plate, plate_hitbox, LIST_OBSTACLES, .fixed = true)

// Teleporters, and the gaps of the gates and doors in a level that has a checkpoint.
GROUP(TELEPORTER, teleporter, teleporter_hitbox, LIST_OBSTACLES, .fixed = true, .capped = true)
GROUP(GATEWAY, gateway, gateway_hitbox, LIST_OBSTACLES, .fixed = true)

// A mine's trip ring, and the gap of a door that is waiting to close.
GROUP(SENSOR, sensor, sensor_hitbox, LIST_OBSTACLES, .grid = GRID_NONE, .is_dormant = sensor_is_off)
GROUP(DOORWAY, doorway, doorway_hitbox, LIST_OBSTACLES, .grid = GRID_NONE)

// All that a moving wall covers in this tick, from where it was to where it is.
GROUP(WALL_SWEEP, wall_sweep, wall_sweep_hitbox, LIST_OBSTACLES, .grid = GRID_OWN, .capped = true,
      .passes_walls = true)

GROUP(PICKUP, pickup, pickup_hitbox, LIST_PICKUPS, .grid = GRID_OWN)

// Exits and areas.
GROUP(ZONE, zone, zone_hitbox, LIST_OBJECTS, .fixed = true)

GROUP(PROJECTILE, projectile, projectile_hitbox, LIST_PROJECTILES, .grid = GRID_OWN)
GROUP(BLAST, blast, blast_hitbox, LIST_BLASTS, .grid = GRID_NONE)
GROUP(RAIL, rail, rail_hitbox, LIST_RAILS, .grid = GRID_NONE, .path = rail_path)

// Shells and beams, and the thin ray that finds where a beam ends.
GROUP(HAZARD, hazard, hazard_hitbox, LIST_HAZARDS, .grid = GRID_NONE, .path = hazard_path,
      .is_dormant = hazard_is_a_warning)
GROUP(AIM, aim, aim_hitbox, LIST_HAZARDS, .grid = GRID_NONE, .path = hazard_path)

GROUP(WALL, wall, wall_hitbox, LIST_WALLS, .grid = GRID_OF_SOLIDS)
GROUP(PLAYER_BULLET, player_bullet, player_bullet_hitbox, LIST_PLAYER_BULLETS, .grid = GRID_NONE,
      .bullets = true, .path = player_bullet_path)
GROUP(ENEMY_BULLET, enemy_bullet, enemy_bullet_hitbox, LIST_ENEMY_BULLETS, .grid = GRID_NONE,
      .bullets = true, .path = enemy_bullet_path)

// Where a homing shot looks for its target.
GROUP(SEEKER, seeker, seeker_hitbox, LIST_PLAYER_BULLETS, .grid = GRID_NONE)

// A hook's line, and the walls that a mason leaves.
GROUP(TOW_LINE, tow_line, tow_line_hitbox, LIST_SHIPS, .grid = GRID_NONE, .path = tow_line_path)
GROUP(BUILT_WALL, built_wall, built_wall_hitbox, LIST_BUILT_WALLS, .grid = GRID_OWN)
// clang-format on
