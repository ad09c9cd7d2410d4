#include "sim/contact/debug_marks.h"

typedef struct DebugMarks {
    DebugMark items[MAX_MARKS];
    int count;
} DebugMarks;

void debug_marks_create(World *world) {
    world->scratch.marks = NEW(DebugMarks);
}

void debug_marks_free(World *world) {
    free(world->scratch.marks);
}

void debug_marks_clear(World *world) {
    world->scratch.marks->count = 0;
}

void debug_marks_add(World *world, DebugMarkType type, Group group, Vec2 from, Vec2 vector) {
    DebugMarks *marks = world->scratch.marks;
    if (marks->count < MAX_MARKS)
        marks->items[marks->count++] = (DebugMark){type, group, from, vector};
}

const DebugMark *world_marks(const World *world, int *count) {
    *count = world->scratch.marks->count;
    return world->scratch.marks->items;
}
