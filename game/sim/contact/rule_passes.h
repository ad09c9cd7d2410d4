// Runs the tables of rules.c. For each row the broad phase finds candidate pairs, the table of
// shapes decides each, and the row's handler responds.
#pragma once

#include "sim/contact/groups.h"

void rules_create(World *world);
void rules_free(World *world);

// One for each table, in the order of a tick.
void rules_run_floors(World *world);
void rules_run_wall_pushes(World *world);
void rules_run_bodies(World *world);
void rules_run_wall_stops(World *world);
void rules_run_contacts(World *world);
void rules_run_paths(World *world);
void rules_run_ranges(World *world);
void rules_run_shots(World *world); // also moves the bullets
void rules_run_blasts(World *world);

// What one row's pass did in the last tick, for the hitbox overlay.
typedef struct {
    Group a, b;
    PassStats stats;
} RuleReport;

int rule_count(void); // the rows of all tables
RuleReport rule_report(const World *world, int rule);

static inline void stats_add(PassStats *sum, PassStats more) {
    *sum = (PassStats){sum->possible + more.possible, sum->candidates + more.candidates,
                       sum->table_calls + more.table_calls, sum->hits + more.hits};
}
