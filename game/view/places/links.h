// Finds every teleport that a level's teleporters and triggers could ever make.
#pragma once

#include "view/places/regions.h"

// Adds regions without cells, through which the triggers' links pass. The caller frees the list.
RegionLinks links_find(Regions *regions, const Level *level);
