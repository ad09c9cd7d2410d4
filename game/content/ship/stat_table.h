// Every number of a ship that a definition can set or change. Each row is
//
//     STAT(ENUM, name, unit, default, min, max)
//
// The values are as files give them. The ranges keep the state within its fields, and every body
// and shot within the speeds that collision allows for. docs/upgrades.md says what each means.

// clang-format off
STAT(HULL, hull, UNIT_WHOLE, 6, 1, 200)
STAT(SPEED, speed, UNIT_PER_SECOND, 234, 60, 480)
STAT(ACCELERATION, acceleration, UNIT_PER_SECOND_SQUARED, 2340, 300, 30000)
STAT(HURT_GRACE, hurt_grace, UNIT_SECONDS, 1.1f, 0.1f, 10)

STAT(DASHES, dashes, UNIT_WHOLE, 1, 1, 100)
STAT(DASH_DISTANCE, dash_distance, UNIT_NUMBER, 112, 32, 512)
STAT(DASH_TIME, dash_time, UNIT_SECONDS, 0.2f, 0.05f, 1)
STAT(DASH_RECHARGE, dash_recharge, UNIT_SECONDS, 0.6f, 0.05f, 30)
STAT(DASH_GRACE, dash_grace, UNIT_SECONDS, 0.05f, 0, 2)
STAT(DASH_THROUGH, dash_through, UNIT_NUMBER, 0.5f, 0, 3)
STAT(DASH_REFLECTS, dash_reflects, UNIT_WHOLE, 0, 0, 1)
STAT(DASH_REFUND, dash_refund, UNIT_WHOLE, 1, 0, 100)
STAT(DASH_ASSIST, dash_assist, UNIT_NUMBER, 12, 0, 45)

STAT(LINE_REACH, line_reach, UNIT_SHARE, 2, 1, 4)
STAT(SWING_RADIUS, swing_radius, UNIT_NUMBER, 84, 48, 192)
STAT(SWING_TIME, swing_time, UNIT_SECONDS, 2.5f, 0.5f, 10)
STAT(WALLS, walls, UNIT_WHOLE, 2, 1, 3)
STAT(WALL_LENGTH, wall_length, UNIT_NUMBER, 144, 48, 320)
STAT(WALL_TIME, wall_time, UNIT_SECONDS, 4, 0.5f, 15)
STAT(REBOUNDS, rebounds, UNIT_WHOLE, 4, 1, 12)
STAT(REBOUND_GAIN, rebound_gain, UNIT_SHARE, 0.22f, 0, 1)
STAT(REBOUND_TIME, rebound_time, UNIT_SECONDS, 0.4f, 0.1f, 1)
STAT(REBOUND_STEERING, rebound_steering, UNIT_PER_SECOND, 130, 0, 720)

STAT(SHOVE, shove, UNIT_SHARE, 1, 0.5f, 25)
STAT(SLAM_DAMAGE, slam_damage, UNIT_SHARE, 1, 0.1f, 25)
STAT(SLAM_REPAIR, slam_repair, UNIT_SHARE, 0.05f, 0, 1)
STAT(SLAM_AMMO, slam_ammo, UNIT_SHARE, 0.025f, 0, 1)
STAT(SLAM_CHARGE, slam_charge, UNIT_SHARE, 0.02f, 0, 1)

STAT(PULSE_RADIUS, pulse_radius, UNIT_NUMBER, 224, 32, 1024)
STAT(PULSE_SHOVE, pulse_shove, UNIT_SHARE, 1, 0, 5)
STAT(PULSE_CLEARING, pulse_clearing, UNIT_NUMBER, 608, 32, 1024)
STAT(PULSE_RETURNS, pulse_returns, UNIT_WHOLE, 0, 0, 64)
STAT(PULSE_RECHARGE, pulse_recharge, UNIT_SHARE_PER_SECOND, 0, 0, 2)
STAT(GRAZE_RADIUS, graze_radius, UNIT_NUMBER, 26, 16, 1024)
STAT(GRAZE_CHARGE, graze_charge, UNIT_SHARE, 0.0625f, 0, 1)

STAT(FIRE_RATE, fire_rate, UNIT_SHARE, 1, 0.1f, 16)
STAT(SHOT_DAMAGE, shot_damage, UNIT_SHARE, 1, 0.1f, 25)
STAT(SHOT_SPEED, shot_speed, UNIT_SHARE, 1, 0.25f, 4)
STAT(SHOT_RANGE, shot_range, UNIT_SHARE, 1, 0.25f, 4)
STAT(SHOT_SIZE, shot_size, UNIT_SHARE, 1, 0.25f, 4)
STAT(SHOT_BLAST, shot_blast, UNIT_NUMBER, 0, 0, 256)
STAT(SHOT_BURN, shot_burn, UNIT_SECONDS, 0, 0, 60)
STAT(SPREAD, spread, UNIT_SHARE, 1, 0, 10)
STAT(PELLETS, pellets, UNIT_WHOLE, 0, 0, 16)
STAT(BOUNCES, bounces, UNIT_WHOLE, 0, 0, 99)
STAT(PIERCE, pierce, UNIT_WHOLE, 0, 0, 99)
STAT(HOMING, homing, UNIT_PER_SECOND, 0, 0, 3600)
STAT(SHOVING_SHOTS, shoving_shots, UNIT_WHOLE, 0, 0, 99)
STAT(KNOCKBACK, knockback, UNIT_SHARE, 1, 0, 10)
STAT(RECOIL, recoil, UNIT_SHARE, 1, 0, 10)
STAT(AMMO, ammo, UNIT_SHARE, 1, 0.1f, 10)

STAT(MAGNET, magnet, UNIT_NUMBER, 54, 16, 8192)
STAT(DROP_RATE, drop_rate, UNIT_SHARE, 1, 0, 20)
STAT(SALVAGE, salvage, UNIT_SHARE, 0, 0, 1)
STAT(HEALTH_PICKUP, health_pickup, UNIT_WHOLE, 2, 1, 200)
STAT(AMMO_PICKUP, ammo_pickup, UNIT_SHARE, 0.4f, 0.05f, 1)
// clang-format on
