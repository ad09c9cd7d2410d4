// A timetable takes the ship past the walls that follow paths. It says where to be at each moment,
// waits and steps aside included, and comes from a search over both place and time.
#pragma once

#include "bot/navigation/route.h"

// A zeroed one is empty.
typedef struct {
    LIST(Vec2) stops; // one for each step of time, the last first
    int start;        // the tick of the first
    float step_ticks;
} Timetable;

void timetable_free(Timetable *timetable);

// The first of the route's next few points that such a wall sweeps, or -1.
int timetable_first_swept_point(const Route *route, const NavGrid *grid);

// Plans from `from` to the end of the swept stretch that begins at the route's point `first`, for a
// ship of this speed. False, with the timetable empty, when no timing gets it there.
bool timetable_plan(Timetable *timetable, const World *world, NavGrid *grid, const Route *route,
                    int first, Vec2 from, float speed);

bool timetable_is_running(const Timetable *timetable, int tick);
Vec2 timetable_place_at(const Timetable *timetable, int tick);
