// A breadth-first search in steps of time. In each step the ship stays or moves one cell along an
// axis, and the cells that a wall covers then are struck out.
#include "bot/navigation/itinerary.h"

#include "bot/moving_walls.h"

#define PACE 0.92f // of the ship's speed, which leaves some for catching up

enum {
    LOOK_AHEAD_POINTS = 6,
    MAX_STRETCH_POINTS = 120,
    ROOM_TO_WAIT = 8, // cells around the stretch
    MAX_TIME_STEPS = 400,
    MAX_CELL_STEPS = 1 << 21,
    MAX_PENALTY = 100, // of a cell that it will use, unless the route does
};

// How a cell was reached in a step. The values below these are headings plus one.
enum { NOT_REACHED = 0, STAYED = HEADING_COUNT + 1, COVERED };

// What the ship keeps clear of each wall.
typedef struct {
    float gap, ticks;
} Leeway;

typedef struct {
    const World *world;
    NavGrid *grid;
    NavRange window;
    int columns, cell_count, step_count;
    float step_ticks;
    MovingWalls walls;
    LIST(Shape) forecast; // by step, and then by wall
    bool *usable;         // by cell of the window
    uint8_t *came;        // by step, and then by cell of the window
} TimeSearch;

void itinerary_free(Itinerary *itinerary) {
    free(itinerary->stops.items);
}

static bool is_swept(const NavGrid *grid, Vec2 point) {
    return grid->cells[nav_grid_cell_at(grid, point)].swept;
}

int itinerary_first_swept_point(const Route *route, const NavGrid *grid) {
    for (int i = route->next; i >= max_int(route->next - LOOK_AHEAD_POINTS, 0); i--)
        if (is_swept(grid, route->points.items[i]))
            return i;
    return -1;
}

static int in_window(const TimeSearch *search, int cell) {
    const int row = cell / search->grid->columns, column = cell % search->grid->columns;
    const NavRange *window = &search->window;
    if (row < window->top || row > window->bottom || column < window->left ||
        column > window->right)
        return NO_CELL;
    return (row - window->top) * search->columns + column - window->left;
}

static int in_grid(const TimeSearch *search, int local) {
    return (local / search->columns + search->window.top) * search->grid->columns +
           local % search->columns + search->window.left;
}

static void cover(const TimeSearch *search, uint8_t *came, Aabb area) {
    const NavRange range = nav_grid_range(search->grid, area), *window = &search->window;
    for (int row = max_int(range.top, window->top); row <= min_int(range.bottom, window->bottom);
         row++)
        for (int column = max_int(range.left, window->left);
             column <= min_int(range.right, window->right); column++) {
            const int cell = row * search->grid->columns + column;
            if (aabb_overlap(area, aabb_of_point(search->grid->cells[cell].spot)))
                came[in_window(search, cell)] = COVERED;
        }
}

// Forecasts are dear, so each is made once, and only when a search gets that far.
static Aabb wall_bounds_at(TimeSearch *search, int wall, float steps) {
    const int count = search->walls.count, whole = max_int(floor_int(steps), 0);
    for (int i = search->forecast.count; i < (whole + 2) * count; i++) {
        const int step = i / count;
        LIST_PUSH(&search->forecast, wall_shape_at(search->world, search->walls.items[i % count],
                                                   (float)step * search->step_ticks));
    }
    Shape shape = search->forecast.items[whole * count + wall];
    shape.center =
        vec2_lerp(shape.center, search->forecast.items[(whole + 1) * count + wall].center,
                  max_float(steps - (float)whole, 0));
    return shape_bounds(&shape);
}

static void cover_walls(TimeSearch *search, int step, Leeway leeway) {
    const float span = 0.5f + leeway.ticks / search->step_ticks;
    for (int i = 0; i < search->walls.count; i++) {
        Aabb area = wall_bounds_at(search, i, (float)step);
        area = aabb_union(area, wall_bounds_at(search, i, (float)step - span));
        area = aabb_union(area, wall_bounds_at(search, i, (float)step + span));
        cover(search, &search->came[step * search->cell_count],
              aabb_grown(area, SHIP_HALF + leeway.gap));
    }
}

// Staying is written last, so that the ship does not fidget while it waits.
static bool take_step(const TimeSearch *search, int step) {
    const uint8_t *before = &search->came[(step - 1) * search->cell_count];
    uint8_t *now = &search->came[step * search->cell_count];
    bool any = false;
    for (int local = 0; local < search->cell_count; local++) {
        if (before[local] == NOT_REACHED || before[local] == COVERED)
            continue;
        any = true;
        const int cell = in_grid(search, local);
        const unsigned links = nav_grid_links(search->grid, cell);
        for (int heading = 0; heading < HEADING_COUNT; heading += 2) {
            const int neighbour = cell + search->grid->steps[heading];
            const int next = links >> heading & 1 ? in_window(search, neighbour) : NO_CELL;
            if (next != NO_CELL && search->usable[next] && now[next] == NOT_REACHED &&
                !(search->grid->cells[neighbour].barred >> heading & 1))
                now[next] = (uint8_t)(heading + 1);
        }
        if (now[local] != COVERED)
            now[local] = STAYED;
    }
    return any;
}

static void trace(const TimeSearch *search, Itinerary *itinerary, int cell, int last_step) {
    for (int step = last_step; step >= 0; step--) {
        LIST_PUSH(&itinerary->stops, search->grid->cells[cell].spot);
        const int came = search->came[step * search->cell_count + in_window(search, cell)];
        cell -= came == STAYED ? 0 : search->grid->steps[came - 1];
    }
}

static void run(TimeSearch *search, Itinerary *itinerary, int start, int goal, Leeway leeway) {
    search->came = NEW_ARRAY(uint8_t, search->cell_count * search->step_count);
    search->came[in_window(search, start)] = STAYED;
    for (int step = 1; step < search->step_count; step++) {
        cover_walls(search, step, leeway);
        if (!take_step(search, step))
            break;
        const int came = search->came[step * search->cell_count + in_window(search, goal)];
        if (came != NOT_REACHED && came != COVERED) {
            trace(search, itinerary, goal, step);
            break;
        }
    }
    free(search->came);
}

static int nearest_cell_that_fits(NavGrid *grid, Vec2 position) {
    const NavRange range = nav_grid_range(grid, aabb_grown(aabb_of_point(position), CELL_SIZE));
    int best = nav_grid_cell_at(grid, position);
    float least = INFINITY;
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int index = row * grid->columns + column;
            const NavCell *cell = nav_grid_cell(grid, index);
            const float distance = vec2_distance(cell->spot, position);
            if (cell->fits && distance < least) {
                least = distance;
                best = index;
            }
        }
    return best;
}

static void find_usable_cells(TimeSearch *search, const Route *route, int last) {
    search->usable = NEW_ARRAY(bool, search->cell_count);
    for (int local = 0; local < search->cell_count; local++) {
        const NavCell *cell = nav_grid_cell(search->grid, in_grid(search, local));
        search->usable[local] = cell->penalty <= MAX_PENALTY && !cell->portal && !cell->hidden;
    }
    for (int i = route->next; i >= last; i--)
        search->usable[in_window(search, nav_grid_cell_at(search->grid, route->points.items[i]))] =
            true;
}

bool itinerary_plan(Itinerary *itinerary, const World *world, NavGrid *grid, const Route *route,
                    int first, Vec2 from, float speed) {
    static const Leeway LEEWAYS[] = {{6, 6}, {2, 2}, {-1, 0}};
    const Vec2 *points = route->points.items;
    int last = first;
    while (last > max_int(first - MAX_STRETCH_POINTS, 0) && is_swept(grid, points[last]))
        last--;
    Aabb area = aabb_of_point(from);
    for (int i = route->next; i >= last; i--)
        area = aabb_union(area, aabb_of_point(points[i]));
    TimeSearch search = {.world = world,
                         .grid = grid,
                         .window = nav_grid_range(grid, aabb_grown(area, ROOM_TO_WAIT * CELL_SIZE)),
                         .step_ticks = CELL_SIZE / max_float(PACE * speed, 0.1f)};
    search.columns = search.window.right - search.window.left + 1;
    search.cell_count = search.columns * (search.window.bottom - search.window.top + 1);
    search.step_count = clamp_int(MAX_CELL_STEPS / search.cell_count, 1, MAX_TIME_STEPS);
    search.walls = walls_moving_near(world, aabb_grown(area, ROOM_TO_WAIT * CELL_SIZE));
    find_usable_cells(&search, route, last);

    itinerary->stops.count = 0;
    itinerary->start = world->progress.tick;
    itinerary->step_ticks = search.step_ticks;
    for (int i = 0; i < COUNT_OF(LEEWAYS) && itinerary->stops.count == 0; i++)
        run(&search, itinerary, nearest_cell_that_fits(grid, from),
            nearest_cell_that_fits(grid, points[last]), LEEWAYS[i]);
    free(search.usable);
    free(search.walls.items);
    free(search.forecast.items);
    return itinerary->stops.count > 0;
}

static float steps_at(const Itinerary *itinerary, int tick) {
    return (float)(tick - itinerary->start) / itinerary->step_ticks;
}

bool itinerary_is_running(const Itinerary *itinerary, int tick) {
    return itinerary->stops.count > 0 &&
           steps_at(itinerary, tick) < (float)itinerary->stops.count - 1;
}

Vec2 itinerary_place_at(const Itinerary *itinerary, int tick) {
    const float steps = steps_at(itinerary, tick);
    const int last = itinerary->stops.count - 1, whole = floor_int(steps);
    return vec2_lerp(itinerary->stops.items[max_int(last - whole, 0)],
                     itinerary->stops.items[max_int(last - whole - 1, 0)], steps - (float)whole);
}
