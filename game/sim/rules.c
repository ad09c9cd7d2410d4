// Who meets whom: every pair of groups that is tested, and the handler for each. Groups that share
// no row are never tested. A tick runs the tables in this order, each from the top.
//
// Only bodies against walls are not here: each body is pushed out as it moves, in contact/body.c.
#include "sim/rules.h"

// What each body stands on once it has moved.
const ContactRule FLOOR_RULES[] = {
    {GROUP_PLAYER, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_ENEMY, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_OBSTACLE, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_FLYER, GROUP_FLOOR, flyer_over_floor, UNTRACKED},
    {GROUP_PICKUP, GROUP_FLOOR, pickup_over_floor, UNTRACKED},
};

// What lies where a moving wall means to go is asked to make way. The crowd solver moves the
// bodies, and these handlers move the rest.
const ContactRule WALL_PUSH_RULES[] = {
    {GROUP_PLAYER, GROUP_WALL_SWEEP, wall_pushes_body, UNTRACKED},
    {GROUP_ENEMY, GROUP_WALL_SWEEP, wall_pushes_body, UNTRACKED},
    {GROUP_FLYER, GROUP_WALL_SWEEP, wall_pushes_body, UNTRACKED},
    {GROUP_OBSTACLE, GROUP_WALL_SWEEP, wall_pushes_body, UNTRACKED},
    {GROUP_WRECK, GROUP_WALL_SWEEP, wall_pushes_wreck, UNTRACKED},
    {GROUP_PICKUP, GROUP_WALL_SWEEP, wall_pushes_pickup, UNTRACKED},
    {GROUP_PROJECTILE, GROUP_WALL_SWEEP, wall_pushes_projectile, UNTRACKED},
    {GROUP_PLAYER_BULLET, GROUP_WALL_SWEEP, wall_pushes_bullet, UNTRACKED},
    {GROUP_ENEMY_BULLET, GROUP_WALL_SWEEP, wall_pushes_bullet, UNTRACKED},
};

// Bodies that touch, or are near enough to meet in this tick. The handlers link them, and
// crowd_settle then parts them all at once.
const ContactRule BODY_RULES[] = {
    {GROUP_ENEMY, GROUP_ENEMY, enemy_meets_enemy, UNTRACKED},
    {GROUP_FLYER, GROUP_FLYER, enemy_meets_enemy, UNTRACKED},
    {GROUP_PLAYER, GROUP_ENEMY, player_meets_enemy, UNTRACKED},
    {GROUP_PLAYER, GROUP_FLYER, player_meets_enemy, UNTRACKED},
    {GROUP_HURT, GROUP_ENEMY, enemy_rams_player, UNTRACKED},
    {GROUP_HURT, GROUP_FLYER, enemy_rams_player, UNTRACKED},

    {GROUP_OBSTACLE, GROUP_OBSTACLE, body_meets_obstacle, UNTRACKED},
    {GROUP_ENEMY, GROUP_OBSTACLE, body_meets_obstacle, UNTRACKED},
    {GROUP_PLAYER, GROUP_OBSTACLE, player_meets_obstacle, UNTRACKED},
};

// What is still there once the bodies have settled either stops the wall or is destroyed. These
// handlers move nothing. Bodies come first, since a crushed one leaves pickups and bullets.
const ContactRule WALL_STOP_RULES[] = {
    {GROUP_PLAYER, GROUP_WALL_SWEEP, body_stops_wall, UNTRACKED},
    {GROUP_ENEMY, GROUP_WALL_SWEEP, body_stops_wall, UNTRACKED},
    {GROUP_FLYER, GROUP_WALL_SWEEP, body_stops_wall, UNTRACKED},
    {GROUP_OBSTACLE, GROUP_WALL_SWEEP, body_stops_wall, UNTRACKED},
    {GROUP_WRECK, GROUP_WALL_SWEEP, wreck_stops_wall, UNTRACKED},
    {GROUP_PICKUP, GROUP_WALL_SWEEP, pickup_stops_wall, UNTRACKED},
    {GROUP_PROJECTILE, GROUP_WALL_SWEEP, wall_ends_projectile, UNTRACKED},
    {GROUP_PLAYER_BULLET, GROUP_WALL_SWEEP, wall_ends_bullet, UNTRACKED},
    {GROUP_ENEMY_BULLET, GROUP_WALL_SWEEP, wall_ends_bullet, UNTRACKED},
};

// Shapes that overlap once the bodies have settled.
const ContactRule CONTACT_RULES[] = {
    {GROUP_PROJECTILE, GROUP_OBSTACLE, projectile_meets_body, TOUCH_PROJECTILE_OBSTACLE},
    {GROUP_PROJECTILE, GROUP_ENEMY, projectile_meets_body, TOUCH_PROJECTILE_ENEMY},
    {GROUP_PROJECTILE, GROUP_FLYER, projectile_meets_body, TOUCH_PROJECTILE_FLYER},
    {GROUP_ENEMY_BULLET, GROUP_PROJECTILE, bullet_meets_projectile, UNTRACKED},
    {GROUP_ENEMY_BULLET, GROUP_GRAZE, bullet_grazes_player, UNTRACKED},
};

// What a body has passed over in this tick. The first group is swept, so no speed skips anything.
const ContactRule PATH_RULES[] = {
    // These come first, since a teleporter cuts the path short.
    {GROUP_PLAYER, GROUP_TELEPORTER, body_over_teleporter, UNTRACKED},
    {GROUP_ENEMY, GROUP_TELEPORTER, body_over_teleporter, UNTRACKED},
    {GROUP_FLYER, GROUP_TELEPORTER, body_over_teleporter, UNTRACKED},
    {GROUP_OBSTACLE, GROUP_TELEPORTER, body_over_teleporter, UNTRACKED},

    {GROUP_PLAYER, GROUP_PLATE, body_on_plate, TOUCH_PLAYER_PLATE},
    {GROUP_ENEMY, GROUP_PLATE, body_on_plate, TOUCH_ENEMY_PLATE},
    {GROUP_OBSTACLE, GROUP_PLATE, body_on_plate, TOUCH_OBSTACLE_PLATE},
    {GROUP_PLAYER, GROUP_PICKUP, player_meets_pickup, UNTRACKED},
    {GROUP_PLAYER, GROUP_ZONE, player_in_zone, UNTRACKED},
    {GROUP_PLAYER, GROUP_FLOOR, ship_passes_floor, UNTRACKED},
    {GROUP_PLAYER, GROUP_GATEWAY, ship_crosses_gateway, UNTRACKED},
};

// What senses or acts at a distance.
const ContactRule RANGE_RULES[] = {
    {GROUP_PULSE, GROUP_ENEMY, pulse_shoves_body, UNTRACKED},
    {GROUP_PULSE, GROUP_FLYER, pulse_shoves_body, UNTRACKED},
    {GROUP_PULSE, GROUP_OBSTACLE, pulse_shoves_body, UNTRACKED},
    {GROUP_ENEMY_BULLET, GROUP_CLEARING, pulse_clears_bullet, UNTRACKED},

    {GROUP_MAGNET, GROUP_PICKUP, magnet_pulls_pickup, UNTRACKED},
    {GROUP_REVIVE, GROUP_PLAYER, friend_revives_wreck, UNTRACKED},
    {GROUP_WRECK, GROUP_OBSTACLE, obstacle_covers_wreck, UNTRACKED},
    {GROUP_SEEKER, GROUP_ENEMY, seeker_finds_enemy, UNTRACKED},
    {GROUP_SEEKER, GROUP_FLYER, seeker_finds_enemy, UNTRACKED},

    {GROUP_ALARM, GROUP_PLAYER, target_wakes_sleeper, UNTRACKED},
    {GROUP_ALARM, GROUP_OBSTACLE, target_wakes_sleeper, UNTRACKED},
    {GROUP_WARD, GROUP_ENEMY, warden_wards_ally, UNTRACKED},
    {GROUP_WARD, GROUP_FLYER, warden_wards_ally, UNTRACKED},
    {GROUP_TETHER, GROUP_ENEMY, minion_wards_boss, UNTRACKED},
    {GROUP_TETHER, GROUP_FLYER, minion_wards_boss, UNTRACKED},
    {GROUP_AURA, GROUP_PLAYER, aura_reaches_body, UNTRACKED},
    {GROUP_AURA, GROUP_ENEMY, aura_reaches_body, UNTRACKED},
    {GROUP_AURA, GROUP_FLYER, aura_reaches_body, UNTRACKED},

    {GROUP_SENSOR, GROUP_PLAYER, player_trips_sensor, UNTRACKED},
    {GROUP_DOORWAY, GROUP_PLAYER, body_in_doorway, UNTRACKED},
    {GROUP_DOORWAY, GROUP_WRECK, body_in_doorway, UNTRACKED},
    {GROUP_DOORWAY, GROUP_ENEMY, body_in_doorway, UNTRACKED},
    {GROUP_DOORWAY, GROUP_FLYER, body_in_doorway, UNTRACKED},
    {GROUP_DOORWAY, GROUP_ARRIVAL, body_in_doorway, UNTRACKED},
    {GROUP_DOORWAY, GROUP_OBSTACLE, body_in_doorway, UNTRACKED},
};

// What lies on each shot's path. One shot's hits are handled earliest first, across all of its
// rows, which must stand together. On a tie the higher row goes first.
const ShotRule SHOT_RULES[] = {
    {GROUP_RAIL, GROUP_WALL, rail_hits_wall},
    {GROUP_RAIL, GROUP_OBSTACLE, rail_hits_obstacle},
    {GROUP_RAIL, GROUP_ENEMY, rail_hits_enemy},
    {GROUP_RAIL, GROUP_FLYER, rail_hits_enemy},

    {GROUP_PLAYER_BULLET, GROUP_WALL, bullet_hits_wall},
    {GROUP_PLAYER_BULLET, GROUP_OBSTACLE, bullet_hits_obstacle},
    {GROUP_PLAYER_BULLET, GROUP_ENEMY, bullet_hits_enemy},
    {GROUP_PLAYER_BULLET, GROUP_FLYER, bullet_hits_enemy},

    {GROUP_ENEMY_BULLET, GROUP_WALL, bullet_hits_wall},
    {GROUP_ENEMY_BULLET, GROUP_BUILT_WALL, bullet_hits_built_wall},
    {GROUP_ENEMY_BULLET, GROUP_OBSTACLE, bullet_hits_obstacle},
    {GROUP_ENEMY_BULLET, GROUP_HURT, bullet_hits_player},

    {GROUP_AIM, GROUP_WALL, beam_hits_wall},
    {GROUP_AIM, GROUP_BUILT_WALL, beam_hits_wall},
    {GROUP_AIM, GROUP_OBSTACLE, beam_hits_obstacle},

    {GROUP_TOW_LINE, GROUP_WALL, wall_cuts_line},
    {GROUP_TOW_LINE, GROUP_OBSTACLE, obstacle_cuts_line},
};

// What hurts all that it covers. Obstacles come last, so that glass that breaks has still sheltered
// what is behind it.
const ContactRule BLAST_RULES[] = {
    {GROUP_HAZARD, GROUP_HURT, hazard_hits_player, UNTRACKED},
    {GROUP_LINK, GROUP_HURT, link_hits_player, UNTRACKED},
    {GROUP_LINK, GROUP_ENEMY, link_hits_enemy, UNTRACKED},
    {GROUP_LINK, GROUP_FLYER, link_hits_enemy, UNTRACKED},
    {GROUP_BLAST, GROUP_HURT, blast_hits_player, UNTRACKED},
    {GROUP_BLAST, GROUP_ENEMY, blast_hits_body, UNTRACKED},
    {GROUP_BLAST, GROUP_FLYER, blast_hits_body, UNTRACKED},
    {GROUP_HAZARD, GROUP_OBSTACLE, shell_hits_obstacle, UNTRACKED},
    {GROUP_BLAST, GROUP_OBSTACLE, blast_hits_body, UNTRACKED},
};

const int FLOOR_RULE_COUNT = COUNT_OF(FLOOR_RULES);
const int WALL_PUSH_RULE_COUNT = COUNT_OF(WALL_PUSH_RULES);
const int BODY_RULE_COUNT = COUNT_OF(BODY_RULES);
const int WALL_STOP_RULE_COUNT = COUNT_OF(WALL_STOP_RULES);
const int CONTACT_RULE_COUNT = COUNT_OF(CONTACT_RULES);
const int PATH_RULE_COUNT = COUNT_OF(PATH_RULES);
const int RANGE_RULE_COUNT = COUNT_OF(RANGE_RULES);
const int SHOT_RULE_COUNT = COUNT_OF(SHOT_RULES);
const int BLAST_RULE_COUNT = COUNT_OF(BLAST_RULES);
