// Walls for the tests, all on one layer.
#pragma once

#include "base/memory.h"
#include "collision/samples.h"
#include "collision/walls.h"

typedef struct {
    Walls *walls;
    WallFilter filter;
} TestRoom;

static inline TestRoom room_of(const Shape *shapes, int count) {
    Wall *walls = NEW_ARRAY(Wall, count + 1);
    for (int i = 0; i < count; i++)
        walls[i] = (Wall){shapes[i], 1};
    Walls *made = walls_create(walls, count, 10);
    free(walls);
    return (TestRoom){made, {made, 1, NULL}};
}

#define ROOM(...)                                                                                  \
    room_of((const Shape[]){__VA_ARGS__}, sizeof((const Shape[]){__VA_ARGS__}) / sizeof(Shape))

static inline Shape ship_at(float x, float y) {
    return shape_rect(vec2(x, y), vec2(12, 12));
}

static inline Move room_move(const TestRoom *room, Shape body, Vec2 motion) {
    return walls_move(&room->filter, &body, motion);
}
