// Who meets whom: the tables of group pairs, and the passes that run them. A pair of groups that
// is in neither table is never tested.
#pragma once

#include "sim/contact/groups.h"

// Bodies against bodies, the floor and zones. The groups must be indexed.
void rules_run_contacts(World *world);

// Sweeps the bullets of one group along this tick's paths, and moves them.
void rules_run_shots(World *world, Group group);
