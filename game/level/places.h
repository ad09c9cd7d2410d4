// Where a level's teleporters lead, and which of its `secret` rects make up one secret.
#pragma once

#include "level/level.h"

enum { NO_PLACE = -1, NO_SECRET = -1 };

// The first teleporter, checkpoint or area of that name, as an index into the objects, or NO_PLACE.
int level_find_place(const Level *level, int name);

// By object: the place that a teleporter leads to, or NO_PLACE. A teleporter never leads to itself,
// so two that both say `name=a to=a` are a pair. The caller frees the array.
int *level_find_destinations(const Level *level);

// By object: the first rect of the secret that it is part of, or NO_SECRET. Rects are one secret
// when they share a name, or touch and do not have two different names. The caller frees the array.
int *level_group_secrets(const Level *level);
