#include "sim/enemies/nav.h"

#include <string.h>

#include "content/defs.h"

// Less than a ship's width, so that no wall can hide between two free points.
#define SPACING (TILE / 2)
#define PROBE_HALF (SHIP_HALF - 0.05f) // a touch does not block

enum { NOT_REACHED = 0 };

typedef struct {
    int x0, y0, x1, y1;
} NavSpan;

struct Nav {
    int width, height; // the outermost points are always blocked, so neighbours need no range test
    const Wall *walls;
    int wall_count;
    bool *absent;
    int *edges; // along each row, +1 where a wall begins and -1 past its end
    bool *stale_rows;
    bool *blocked;

    NavSpan sources[NAV_MAX_SOURCES];
    int source_count;
    int *steps; // from a source, plus one
    int *queue;
    int head, tail;
};

static NavSpan span_around(const Nav *nav, Aabb area) {
    return (NavSpan){clamp_int(floor_int(area.min.x / SPACING), 0, nav->width - 1),
                     clamp_int(floor_int(area.min.y / SPACING), 0, nav->height - 1),
                     clamp_int(-floor_int(-area.max.x / SPACING), 0, nav->width - 1),
                     clamp_int(-floor_int(-area.max.y / SPACING), 0, nav->height - 1)};
}

// A ship swept along each row finds where the wall begins; both shapes are symmetric, which gives
// the end.
static void stamp(Nav *nav, const Shape *wall, int weight) {
    const NavSpan rows = span_around(nav, aabb_grown(shape_bounds(wall), SHIP_HALF));
    const float run_up = wall->half.x + TILE;
    for (int y = rows.y0; y <= rows.y1; y++) {
        const Shape ship = shape_rect(vec2(wall->center.x - run_up, (float)y * SPACING),
                                      vec2(PROBE_HALF, PROBE_HALF));
        Hit hit;
        if (!shape_sweep(&ship, vec2(run_up, 0), wall, &hit))
            continue;
        const float half = run_up * (1 - hit.t);
        const int first = max_int(0, -floor_int((half - wall->center.x) / SPACING));
        const int past = min_int(nav->width - 1, floor_int((wall->center.x + half) / SPACING) + 1);
        if (first < past) {
            nav->edges[y * nav->width + first] += weight;
            nav->edges[y * nav->width + past] -= weight;
            nav->stale_rows[y] = true;
        }
    }
}

static void refresh_rows(Nav *nav) {
    for (int y = 0; y < nav->height; y++) {
        if (!nav->stale_rows[y])
            continue;
        nav->stale_rows[y] = false;
        int cover = 0;
        for (int x = 0; x < nav->width; x++) {
            cover += nav->edges[y * nav->width + x];
            nav->blocked[y * nav->width + x] =
                cover > 0 || x == 0 || y == 0 || x == nav->width - 1 || y == nav->height - 1;
        }
    }
}

static void visit(Nav *nav, int point, int steps) {
    if (!nav->blocked[point] && nav->steps[point] == NOT_REACHED) {
        nav->steps[point] = steps;
        nav->queue[nav->tail++] = point;
    }
}

static void restart(Nav *nav) {
    for (int i = 0; i < nav->tail; i++)
        nav->steps[nav->queue[i]] = NOT_REACHED;
    nav->head = nav->tail = 0;
    for (int i = 0; i < nav->source_count; i++) {
        const NavSpan span = nav->sources[i];
        for (int y = span.y0; y <= span.y1; y++)
            for (int x = span.x0; x <= span.x1; x++)
                visit(nav, y * nav->width + x, 1);
    }
}

// Floods a whole ring at a time. Stopping halfway would make ties depend on the order of queries.
static bool flood_ring(Nav *nav) {
    const int ring_end = nav->tail;
    for (; nav->head < ring_end; nav->head++) {
        const int point = nav->queue[nav->head];
        const int steps = nav->steps[point] + 1;
        visit(nav, point - 1, steps);
        visit(nav, point + 1, steps);
        visit(nav, point - nav->width, steps);
        visit(nav, point + nav->width, steps);
    }
    return nav->tail > ring_end;
}

Nav *nav_create(Vec2 world_size, const Wall *walls, int wall_count) {
    Nav *nav = NEW(Nav);
    nav->width = round_int(world_size.x / SPACING) + 1;
    nav->height = round_int(world_size.y / SPACING) + 1;
    nav->walls = walls;
    nav->wall_count = wall_count;
    const int points = nav->width * nav->height;
    nav->absent = NEW_ARRAY(bool, wall_count);
    nav->edges = NEW_ARRAY(int, points);
    nav->stale_rows = NEW_ARRAY(bool, nav->height);
    nav->blocked = NEW_ARRAY(bool, points);
    nav->steps = NEW_ARRAY(int, points);
    nav->queue = NEW_ARRAY(int, points);
    for (int y = 0; y < nav->height; y++)
        nav->stale_rows[y] = true;
    for (int i = 0; i < wall_count; i++)
        if (walls[i].layers & BLOCKS_WALKERS)
            stamp(nav, &walls[i].shape, 1);
    refresh_rows(nav);
    return nav;
}

void nav_free(Nav *nav) {
    free(nav->absent);
    free(nav->edges);
    free(nav->stale_rows);
    free(nav->blocked);
    free(nav->steps);
    free(nav->queue);
    free(nav);
}

void nav_set_absent(Nav *nav, const bool *absent) {
    if (memcmp(nav->absent, absent, (size_t)nav->wall_count * sizeof *absent) == 0)
        return;
    for (int i = 0; i < nav->wall_count; i++) {
        if (absent[i] != nav->absent[i] && (nav->walls[i].layers & BLOCKS_WALKERS))
            stamp(nav, &nav->walls[i].shape, absent[i] ? -1 : 1);
        nav->absent[i] = absent[i];
    }
    refresh_rows(nav);
    restart(nav);
}

void nav_set_sources(Nav *nav, const Aabb *sources, int count) {
    bool same = count == nav->source_count;
    for (int i = 0; i < count; i++) {
        const NavSpan span = span_around(nav, sources[i]);
        same = same && memcmp(&span, &nav->sources[i], sizeof span) == 0;
        nav->sources[i] = span;
    }
    nav->source_count = count;
    if (!same)
        restart(nav);
}

// The point of the area that is nearest to a source, or -1.
static int best_point(Nav *nav, Aabb area) {
    const NavSpan span = span_around(nav, area);
    for (;;) {
        int best = -1;
        bool any_free = false;
        for (int y = span.y0; y <= span.y1; y++) {
            for (int point = y * nav->width + span.x0; point <= y * nav->width + span.x1; point++) {
                any_free = any_free || !nav->blocked[point];
                const int steps = nav->steps[point];
                if (steps != NOT_REACHED && (best < 0 || steps < nav->steps[best]))
                    best = point;
            }
        }
        if (best >= 0 || !any_free || !flood_ring(nav))
            return best;
    }
}

bool nav_reaches(Nav *nav, Aabb area) {
    return best_point(nav, area) >= 0;
}

static int downhill(const Nav *nav, int from) {
    int best = from;
    for (int down = -nav->width; down <= nav->width; down += nav->width) {
        for (int right = -1; right <= 1; right++) {
            const int steps = nav->steps[from + down + right];
            const bool cuts_corner = nav->blocked[from + down] || nav->blocked[from + right];
            if (steps != NOT_REACHED && steps < nav->steps[best] && !cuts_corner)
                best = from + down + right;
        }
    }
    return best;
}

Vec2 nav_direction(Nav *nav, Vec2 position) {
    int point = best_point(nav, aabb_of_point(position));
    if (point < 0 || nav->steps[point] == 1)
        return vec2(0, 0);
    point = downhill(nav, point);
    const int row = point / nav->width;
    return vec2_direction(position,
                          vec2((float)(point % nav->width) * SPACING, (float)row * SPACING));
}
