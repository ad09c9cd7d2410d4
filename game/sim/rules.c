// The collision rules: which groups are tested against which, and the handler for each pair. Groups
// that are paired in neither table are never tested. contact/rule_passes.c runs the tables.
#include "sim/rules.h"

// Run from the top. Obstacles come after enemies, so that nothing is left pushed into a crusher.
// Bodies against walls are not here: each body is pushed out as it moves, in contact/body.c.
const ContactRule CONTACT_RULES[] = {
    {GROUP_PLAYER, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_ENEMY, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_OBSTACLE, GROUP_FLOOR, body_on_floor, UNTRACKED},

    {GROUP_ENEMY, GROUP_ENEMY, enemy_meets_enemy, UNTRACKED},
    {GROUP_FLYER, GROUP_FLYER, enemy_meets_enemy, UNTRACKED},
    {GROUP_PLAYER, GROUP_ENEMY, player_meets_enemy, UNTRACKED},
    {GROUP_PLAYER, GROUP_FLYER, player_meets_enemy, UNTRACKED},
    {GROUP_HURT, GROUP_ENEMY, enemy_rams_player, UNTRACKED},
    {GROUP_HURT, GROUP_FLYER, enemy_rams_player, UNTRACKED},

    {GROUP_OBSTACLE, GROUP_OBSTACLE, body_meets_obstacle, UNTRACKED},
    {GROUP_ENEMY, GROUP_OBSTACLE, body_meets_obstacle, UNTRACKED},
    {GROUP_PLAYER, GROUP_OBSTACLE, player_meets_obstacle, UNTRACKED},

    {GROUP_PLAYER, GROUP_PLATE, body_on_plate, TOUCH_PLAYER_PLATE},
    {GROUP_ENEMY, GROUP_PLATE, body_on_plate, TOUCH_ENEMY_PLATE},
    {GROUP_OBSTACLE, GROUP_PLATE, body_on_plate, TOUCH_OBSTACLE_PLATE},
    {GROUP_PLAYER, GROUP_PICKUP, player_meets_pickup, UNTRACKED},
    {GROUP_PLAYER, GROUP_ZONE, player_in_zone, UNTRACKED},

    {GROUP_PROJECTILE, GROUP_OBSTACLE, projectile_meets_body, TOUCH_PROJECTILE_OBSTACLE},
    {GROUP_PROJECTILE, GROUP_ENEMY, projectile_meets_body, TOUCH_PROJECTILE_ENEMY},
    {GROUP_PROJECTILE, GROUP_FLYER, projectile_meets_body, TOUCH_PROJECTILE_FLYER},
    {GROUP_ENEMY_BULLET, GROUP_PROJECTILE, bullet_meets_projectile, UNTRACKED},
    {GROUP_ENEMY_BULLET, GROUP_GRAZE, bullet_grazes_player, UNTRACKED},
};

// A bullet's hits are handled earliest first, across all rows. On a tie the higher row goes first.
const ShotRule SHOT_RULES[] = {
    {GROUP_PLAYER_BULLET, GROUP_WALL, bullet_hits_wall},
    {GROUP_PLAYER_BULLET, GROUP_OBSTACLE, bullet_hits_obstacle},
    {GROUP_PLAYER_BULLET, GROUP_ENEMY, bullet_hits_enemy},
    {GROUP_PLAYER_BULLET, GROUP_FLYER, bullet_hits_enemy},

    {GROUP_ENEMY_BULLET, GROUP_WALL, bullet_hits_wall},
    {GROUP_ENEMY_BULLET, GROUP_OBSTACLE, bullet_hits_obstacle},
    {GROUP_ENEMY_BULLET, GROUP_HURT, bullet_hits_player},
};

const int CONTACT_RULE_COUNT = COUNT_OF(CONTACT_RULES);
const int SHOT_RULE_COUNT = COUNT_OF(SHOT_RULES);
