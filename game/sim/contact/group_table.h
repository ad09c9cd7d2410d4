// Every group of hitboxes. rules.c says which pairs of them are tested. Each row is
//
//     GROUP(ENUM, name, hitbox function, traits)
//
// The function is a HitboxFunction in hitboxes.c, and groups.h explains the traits. A file defines
// GROUP to pick the columns that it needs, and then includes this one.

// clang-format off
GROUP(PLAYER, player, ship_body_hitbox,
      .list = LIST_SHIPS, .reindex = REINDEX_AFTER_MOVING)

// The small circle that bullets must hit, and the ring that senses near misses.
GROUP(HURT, hurt, ship_hurt_hitbox,
      .list = LIST_SHIPS, .reindex = REINDEX_ALWAYS, .vulnerable = true)
GROUP(GRAZE, graze, ship_graze_hitbox,
      .list = LIST_SHIPS, .reindex = REINDEX_AFTER_MOVING, .backdrop = true)

// Enemies on the ground, and those that fly over obstacles.
GROUP(ENEMY, enemy, walker_hitbox,
      .list = LIST_ENEMIES, .reindex = REINDEX_ALWAYS, .vulnerable = true)
GROUP(FLYER, flyer, flyer_hitbox,
      .list = LIST_ENEMIES, .reindex = REINDEX_ALWAYS, .vulnerable = true)

// One for each FixtureContact.
GROUP(OBSTACLE, obstacle, solid_hitbox,
      .list = LIST_OBSTACLES, .reindex = REINDEX_ALWAYS, .vulnerable = true)
GROUP(FLOOR, floor, floor_hitbox,
      .list = LIST_OBSTACLES)
GROUP(PLATE, plate, plate_hitbox,
      .list = LIST_OBSTACLES)

GROUP(PICKUP, pickup, pickup_hitbox,
      .list = LIST_PICKUPS, .reindex = REINDEX_AFTER_MOVING)

// Exits and areas.
GROUP(ZONE, zone, zone_hitbox,
      .list = LIST_OBJECTS, .backdrop = true)

GROUP(PROJECTILE, projectile, projectile_hitbox,
      .list = LIST_PROJECTILES, .reindex = REINDEX_AFTER_MOVING)
GROUP(HAZARD, hazard, hazard_hitbox,
      .list = LIST_HAZARDS, .grid = GRID_NONE)
GROUP(WALL, wall, wall_hitbox,
      .list = LIST_WALLS, .grid = GRID_OF_SOLIDS, .backdrop = true)
GROUP(PLAYER_BULLET, player_bullet, player_bullet_hitbox,
      .list = LIST_PLAYER_BULLETS, .grid = GRID_NONE, .swept = true)
GROUP(ENEMY_BULLET, enemy_bullet, enemy_bullet_hitbox,
      .list = LIST_ENEMY_BULLETS, .grid = GRID_NONE, .swept = true)
// clang-format on
