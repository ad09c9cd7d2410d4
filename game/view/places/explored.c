#include "view/places/explored.h"

#include "sim/query.h"
#include "view/draw_math.h"
#include "view/environment/darkness.h"
#include "view/environment/outline.h"

enum {
    SIGHT_X = 15, // tiles, which is just inside the usual view
    SIGHT_Y = 8,
    DARK_SIGHT = 6,
    WINDOW_X = 2 * SIGHT_X + 1,
    WINDOW_Y = 2 * SIGHT_Y + 1,
    LOOK_EVERY = 3, // ticks
    PATIENCE_TICKS = 2 * TICKS_PER_SECOND,
};
#define HELP_RISE 0.04f  // a tick
#define HELP_FALL 0.008f // slowly, so that the trail leads well into the new ground

typedef struct {
    int x, y;
} Offset;

static const Offset STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

void explored_free(Explored *explored) {
    free(explored->seen);
    *explored = (Explored){0};
}

static Aabb tile_box(int x, int y) {
    return (Aabb){{(float)x * TILE, (float)y * TILE},
                  {(float)(x + 1) * TILE, (float)(y + 1) * TILE}};
}

static bool is_inside(const Explored *explored, int x, int y) {
    return x >= 0 && y >= 0 && x < explored->width && y < explored->height;
}

static void see_tile(Explored *explored, int x, int y) {
    bool *seen = &explored->seen[y * explored->width + x];
    if (*seen)
        return;
    *seen = true;
    explored->bounds = aabb_union(explored->bounds, tile_box(x, y));
    explored->since_news = 0;
}

static void look_from(Explored *explored, const Level *shown, Vec2 eye, Offset sight) {
    const Offset home = {floor_int(eye.x / TILE), floor_int(eye.y / TILE)};
    if (!is_inside(explored, home.x, home.y))
        return;
    bool queued[WINDOW_Y][WINDOW_X] = {0};
    Offset queue[WINDOW_X * WINDOW_Y] = {{0, 0}};
    int count = 1;
    queued[SIGHT_Y][SIGHT_X] = true;
    for (int next = 0; next < count; next++) {
        see_tile(explored, home.x + queue[next].x, home.y + queue[next].y);
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            const Offset to = {queue[next].x + STEPS[i].x, queue[next].y + STEPS[i].y};
            if (abs(to.x) > sight.x || abs(to.y) > sight.y ||
                queued[SIGHT_Y + to.y][SIGHT_X + to.x] ||
                !is_inside(explored, home.x + to.x, home.y + to.y) ||
                tile_is_solid(shown, home.x + to.x, home.y + to.y))
                continue;
            queued[SIGHT_Y + to.y][SIGHT_X + to.x] = true;
            queue[count++] = to;
        }
    }
}

void explored_follow(Explored *explored, const World *world, const Secrecy *secrecy) {
    const Level *level = world->level;
    const bool is_new = !explored->seen;
    if (is_new)
        *explored = (Explored){.width = level->width,
                               .height = level->height,
                               .seen = NEW_ARRAY(bool, level->width * level->height),
                               .bounds = aabb_of_point(world->players[0].body.shape.center)};
    explored->since_news++;
    explored->need_help = clamp_float(
        explored->need_help + (explored->since_news > PATIENCE_TICKS ? HELP_RISE : -HELP_FALL), 0,
        1);
    if (!is_new && world->progress.tick % LOOK_EVERY != 0)
        return;
    const Level shown = secrecy_shown_level(secrecy, level);
    const Offset sight =
        darkness_has_fallen(world) ? (Offset){DARK_SIGHT, DARK_SIGHT} : (Offset){SIGHT_X, SIGHT_Y};
    for (int i = 0; i < world->setup.player_count; i++)
        look_from(explored, &shown, world->players[i].body.shape.center, sight);
}

bool explored_has_tile(const Explored *explored, int x, int y) {
    return !explored || (is_inside(explored, x, y) && explored->seen[y * explored->width + x]);
}

bool explored_has(const Explored *explored, Vec2 point) {
    return explored_has_tile(explored, floor_int(point.x / TILE), floor_int(point.y / TILE));
}

bool explored_has_shape(const Explored *explored, const Shape *shape) {
    const CellRect tiles = cell_rect_of(shape_bounds(shape), TILE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (explored_has_tile(explored, x, y))
                return true;
    return false;
}

Shape explored_part(const Explored *explored, const Shape *shape) {
    if (!explored || shape->type == SHAPE_CIRCLE)
        return *shape;
    const Aabb whole = shape_bounds(shape);
    const CellRect tiles = cell_rect_of(whole, TILE);
    Aabb seen = {whole.max, whole.min};
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (explored_has_tile(explored, x, y))
                seen = aabb_union(seen, tile_box(x, y));
    seen = aabb_intersection(seen, whole);
    return shape_box(seen.min.x, seen.min.y, seen.max.x, seen.max.y);
}

bool explored_next_run(const Explored *explored, int y, int *x, Aabb *run) {
    while (*x < explored->width && !explored_has_tile(explored, *x, y))
        (*x)++;
    const int first = *x;
    while (explored_has_tile(explored, *x, y))
        (*x)++;
    *run = (Aabb){tile_box(first, y).min, tile_box(*x - 1, y).max};
    return *x > first;
}

int explored_openings(const Explored *explored, const Level *shown, int x, int y, Aabb tiles[4]) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(STEPS) && explored_has_tile(explored, x, y); i++) {
        const Offset to = {x + STEPS[i].x, y + STEPS[i].y};
        if (is_inside(explored, to.x, to.y) && !explored_has_tile(explored, to.x, to.y) &&
            !tile_is_solid(shown, to.x, to.y))
            tiles[count++] = tile_box(to.x, to.y);
    }
    return count;
}
