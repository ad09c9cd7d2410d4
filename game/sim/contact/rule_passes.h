// Runs the tables of rules.c. For each row the broad phase finds candidate pairs, the narrow phase
// gives each pair's contact, and the row's handler responds to it. The groups must be indexed.
#pragma once

#include "sim/contact/groups.h"

void rules_create(World *world);
void rules_free(World *world);

// Bodies against bodies, the floor and zones.
void rules_run_contacts(World *world);

// Sweeps each group of bullets along this tick's paths, and moves them.
void rules_run_shots(World *world);

// What one row's pass did in the last tick, for the hitbox overlay.
typedef struct {
    Group a, b;
    PassStats stats;
} RuleReport;

int rule_count(void); // the contact rules, and then the shot rules
RuleReport rule_report(const World *world, int rule);
