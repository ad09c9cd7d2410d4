// The contacts, push-outs and rays of the last tick, noted for the hitbox overlay. No rule reads
// them.
#pragma once

#include "sim/contact/groups.h"

typedef enum {
    MARK_CONTACT,  // at `from`; `vector` is the normal
    MARK_PUSH_OUT, // from `from` by `vector`
    MARK_RAY,      // from `from` by `vector`, up to what stopped it
} DebugMarkType;

typedef struct {
    DebugMarkType type;
    Group group;
    Vec2 from, vector;
} DebugMark;

enum { MAX_MARKS = 2048 };

void debug_marks_create(World *world);
void debug_marks_free(World *world);
void debug_marks_clear(World *world);

// Does nothing once there are MAX_MARKS.
void debug_marks_add(World *world, DebugMarkType type, Group group, Vec2 from, Vec2 vector);

const DebugMark *world_marks(const World *world, int *count);
