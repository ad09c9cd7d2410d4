// Turns what a body is after into goals of a search. Where the body cannot stand on that very spot,
// the goals are the places around it, and the nearer ones are much preferred.
#pragma once

#include "sim/navigation/search.h"

// For a ship, which may be in a nook too small for the body.
void goals_add_ship(Search *search, const Shape *ship);

// For something that is one of the walls, such as a core. Only places that touch it count.
void goals_add_wall(Search *search, const Shape *shape, int wall);
