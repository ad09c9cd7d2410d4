// Draws and changes paths. Points are in tiles. An edit returns whether the text changed.
#pragma once

#include "editor/selection.h"
#include "level/format/points.h"

static inline bool thing_is_path(const Thing *thing) {
    return thing->kind && thing->kind->class == OBJECT_PATH;
}

// A corner of a path, or a place on the line that leads from that corner to the next.
typedef struct {
    int thing; // or NO_THING
    int point;
    bool on_line;
    float distance;
} PathSpot;

// The part of this path that is nearest to `at`. A corner within `slack` wins over the line.
PathSpot path_spot_near(const Editor *editor, int index, Vec2 at, float slack);

// The same among all paths. It finds none that is further than `slack`.
PathSpot path_pick(const Editor *editor, Vec2 at, float slack);

// Adds a path, and selects it. An enemy or wall that it starts on follows it, if that has no path.
// So does a block of the map's wall, when the path starts at its centre.
bool path_add(Editor *editor, const PointList *points, bool loop);

// These refuse to leave a path that goes nowhere.
bool path_set(Editor *editor, int index, const PointList *points, bool loop);
bool path_remove_point(Editor *editor, PathSpot spot);

// The path's points, with the corner at `spot` moved to `to`, or one added there on a line.
PointList path_with_point(const Editor *editor, PathSpot spot, Vec2 to);
bool path_put_point(Editor *editor, PathSpot spot, Vec2 to);
