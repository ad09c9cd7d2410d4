// The tables that say which groups are tested against which, and what then happens.
#pragma once

#include "sim/contact/handlers.h"

// A tracked rule is told when a contact begins and ends. Keyframes store this number with each of
// its touches, so the number must never change, even when the row moves.
typedef enum {
    UNTRACKED = 0,
    TOUCH_PLAYER_PLATE = 12,
    TOUCH_ENEMY_PLATE = 13,
    TOUCH_OBSTACLE_PLATE = 14,
    TOUCH_PROJECTILE_OBSTACLE = 17,
    TOUCH_PROJECTILE_ENEMY = 18,
    TOUCH_PROJECTILE_FLYER = 19,
} TouchId;

typedef struct {
    Group a, b;
    ContactHandler *handler;
    TouchId touch;
} ContactRule;

typedef struct {
    Group shots, targets;
    ShotHandler *handler;
} ShotRule;

extern const ContactRule FLOOR_RULES[], BODY_RULES[], CONTACT_RULES[], PATH_RULES[], RANGE_RULES[],
    BLAST_RULES[];
extern const ContactRule WALL_PUSH_RULES[], WALL_STOP_RULES[];
extern const int WALL_PUSH_RULE_COUNT, WALL_STOP_RULE_COUNT;
extern const ShotRule SHOT_RULES[];
extern const int FLOOR_RULE_COUNT, BODY_RULE_COUNT, CONTACT_RULE_COUNT, PATH_RULE_COUNT,
    RANGE_RULE_COUNT, SHOT_RULE_COUNT, BLAST_RULE_COUNT;
