// The cues: what can happen to a ship and set off an effect, as in `on slam_kill: blast 52`. Each
// row is
//
//     CUE(ENUM, name, traits)
//
// Keyframes store their numbers, so a new one goes last.

// clang-format off
CUE(START, start, .once_a_tick = true)
CUE(SECOND, second, .once_a_tick = true)
CUE(SHOT, shot, .once_a_tick = true)
CUE(BURST, burst, .once_a_tick = true)
CUE(HIT, hit, .has_target = true, .chains = true)
CUE(BOUNCE, bounce, .chains = true)
CUE(SWAP, swap, .once_a_tick = true)
CUE(DRY, dry, .once_a_tick = true)
CUE(DASH, dash, .once_a_tick = true)
CUE(DASH_END, dash_end, .once_a_tick = true)
CUE(DASH_HIT, dash_hit, .has_target = true)
CUE(DASH_WALL, dash_wall, .once_a_tick = true)
CUE(SLAM, slam, .has_target = true, .chains = true)
CUE(WALL_SLAM, wall_slam, .has_target = true, .chains = true)
CUE(KILL, kill, .chains = true, .of_the_dead = true)
CUE(SLAM_KILL, slam_kill, .chains = true, .of_the_dead = true)
CUE(GRAZE, graze, .chains = false)
CUE(PULSE, pulse, .once_a_tick = true)
CUE(HURT, hurt, .once_a_tick = true)
CUE(PICKUP, pickup, .chains = true)
CUE(SCRAP, scrap, .chains = true)
CUE(TRAIL, trail, .once_a_tick = true)
CUE(HULK, hulk, .has_target = true, .chains = true)
CUE(CATCH, catch, .has_target = true, .once_a_tick = true, .trick = TRICK_HOOK)
CUE(SWING, swing, .has_target = true, .once_a_tick = true, .trick = TRICK_HOOK)
CUE(THROW, throw, .has_target = true, .once_a_tick = true, .trick = TRICK_HOOK)
CUE(WALL_BUILT, wall_built, .trick = TRICK_WALL)
CUE(WALL_STANDS, wall_stands, .trick = TRICK_WALL)
CUE(WALL_FELL, wall_fell, .trick = TRICK_WALL)
CUE(REBOUND, rebound, .trick = TRICK_REBOUND)
// clang-format on
