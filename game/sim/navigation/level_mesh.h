// Sets up meshes over the walls of a level in play.
#pragma once

#include "sim/navigation/search.h"
#include "sim/world.h"

// With one body in use, and no posts.
MeshPlan level_mesh_plan(const World *world, const NavBody *bodies, int body_count);

// The ticks between two searches for one body. It grows only on levels with very many walls.
int level_mesh_period(const MeshPlan *plan);

enum { SHIP_BODY = 0 };

// A search whose only body is a ship's.
Search level_search_for_ships(const World *world);
