// Describes a world as it stands to the level's solver, as a Situation.
#pragma once

#include "sim/mission/forecast.h"

void world_describe(const World *world, Solver *solver, Confidence confidence);

// Adds what is in flight, which may still do something behind a gate that has just shut.
void world_describe_shots(const World *world, Solver *solver);
