// Finds places for the labels on the map, so that none covers another.
#pragma once

#include "base/memory.h"
#include "collision/shape.h"

typedef struct {
    Vec2 anchor; // where it would best be
    Vec2 half;
    int reach; // how many rows it may be moved away

    bool shown; // false when there is no room for it
    Vec2 center;
} LabelPlace;

typedef LIST(Aabb) BoxList;

// Places the labels in their order, within `view`. Each goes as near to its anchor as it can, and
// moves further to stay off the boxes of `things`.
void labels_lay_out(LabelPlace *labels, int count, const BoxList *things, Aabb view);

Aabb label_box(const LabelPlace *label);
