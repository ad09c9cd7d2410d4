#include "view/places/false_walls.h"

#include "view/places/places.h"

#define SEAM_COLOR ((Color){4, 6, 12, 150})
#define SEAM_DEPTH 13.0f
#define HOLE_RADIUS (2.1f * TILE)
#define HOLE_OPACITY 0.88f // of the floor, at the middle of a hole
#define HOLE_PATCH (TILE / 4)
#define REVEAL_SPEED 11.0f // units a tick
#define REVEAL_GOLD RGB(0xffd45eu)

// The wave soon jumps to its end, so that nothing in a large or distant room fights unseen.
enum { REVEAL_WAVE_TICKS = 28, REVEAL_MELT_TICKS = 16 };

static void draw_seam(const Environment *env, Aabb box, Vec2 point, Vec2 normal) {
    const Vec2 along = {-normal.y, normal.x}, middle = vec2_lerp(box.min, box.max, 0.5f);
    const Vec2 inside =
        vec2_add_scaled(point, along, vec2_dot(vec2_sub(middle, point), along) < 0 ? -1 : 1);
    const Aabb in_front = aabb_grown(aabb_of_point(vec2_add(inside, normal)), 0.1f);
    const float depth = min_float(SEAM_DEPTH, fabsf(vec2_dot(vec2_sub(box.max, box.min), normal)));
    if (!outline_overlaps(env->outline, in_front))
        draw_line(env->frame->canvas, point, vec2_add_scaled(point, normal, -depth), 0.8f,
                  SEAM_COLOR);
}

// A corner that sticks out into the room is no joint, and has no seam.
static void draw_corner_seams(const Environment *env, Aabb box, Vec2 corner) {
    const Vec2 out = {corner.x == box.min.x ? -1 : 1, corner.y == box.min.y ? -1 : 1};
    const Vec2 beside_x = {corner.x + out.x, corner.y - out.y};
    const Vec2 beside_y = {corner.x - out.x, corner.y + out.y};
    if (outline_overlaps(env->outline, aabb_grown(aabb_of_point(beside_x), 0.1f)))
        draw_seam(env, box, corner, vec2(0, out.y));
    if (outline_overlaps(env->outline, aabb_grown(aabb_of_point(beside_y), 0.1f)))
        draw_seam(env, box, corner, vec2(out.x, 0));
}

void false_walls_draw_seams(const Environment *env) {
    const Secrecy *secrecy = places_secrecy(env->frame->places);
    for (int i = 0; secrecy && !env->zoomed_out && i < secrecy->disguises.count; i++) {
        const Aabb box = shape_bounds(&secrecy->disguises.items[i]);
        if (!aabb_overlap(box, env->view))
            continue;
        draw_corner_seams(env, box, box.min);
        draw_corner_seams(env, box, box.max);
        draw_corner_seams(env, box, vec2(box.min.x, box.max.y));
        draw_corner_seams(env, box, vec2(box.max.x, box.min.y));
    }
}

typedef LIST(Aabb) BoxList;

static void note_body(const Environment *env, const Body *body, BoxList *bodies) {
    const Aabb box = shape_bounds(&body->shape);
    if (aabb_overlap(box, env->view))
        LIST_PUSH(bodies, aabb_grown(box, -1));
}

static BoxList gather_bodies(const Environment *env) {
    const World *world = env->frame->world;
    BoxList bodies = {0};
    for (int i = 0; i < world->setup.player_count; i++)
        note_body(env, &world->players[i].body, &bodies);
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            note_body(env, &world->enemies.items[i].body, &bodies);
    for (int i = 0; i < world->pickups.count; i++)
        if (world->pickups.items[i].alive)
            note_body(env, &world->pickups.items[i].body, &bodies);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && !obstacle_traits(world, obstacle)->disguised)
            note_body(env, &obstacle->body, &bodies);
    }
    return bodies;
}

static bool holds_a_body(Aabb box, const BoxList *bodies) {
    for (int i = 0; i < bodies->count; i++)
        if (aabb_overlap(box, bodies->items[i]))
            return true;
    return false;
}

static void draw_wall_again(const Environment *env, Aabb box) {
    Environment part = *env;
    part.view = aabb_intersection(box, env->view);
    canvas_clip(env->frame->canvas, &part.view);
    canvas_set_filtering(env->frame->canvas, env->frame->look->effects != EFFECTS_LOW);
    walls_draw(&part);
    lamps_draw(&part);
    false_walls_draw_seams(&part);
    canvas_set_filtering(env->frame->canvas, true);
}

static Color hole_tint(const Environment *env, Vec2 point, Vec2 center, float strength) {
    const float near = clamp_float(2 - 2 * vec2_distance(point, center) / HOLE_RADIUS, 0, 1);
    return color_alpha(lighting_at(env->lighting, point, env->shade, 1),
                       HOLE_OPACITY * strength * near * near * (3 - 2 * near));
}

// The floor is drawn over the wall, in patches that fade with their distance from the ship.
static void draw_hole(const Environment *env, Aabb area, Vec2 center, float strength) {
    const CellRect patches = cell_rect_of(area, HOLE_PATCH);
    for (int y = patches.top; y <= patches.bottom; y++)
        for (int x = patches.left; x <= patches.right; x++) {
            const Vec2 low = {(float)x * HOLE_PATCH, (float)y * HOLE_PATCH};
            const Vec2 high = {low.x + HOLE_PATCH, low.y + HOLE_PATCH};
            const Color tints[] = {hole_tint(env, low, center, strength),
                                   hole_tint(env, vec2(high.x, low.y), center, strength),
                                   hole_tint(env, high, center, strength),
                                   hole_tint(env, vec2(low.x, high.y), center, strength)};
            environment_draw_sheet(env, env->theme->floors[0], (Aabb){low, high}, tints);
        }
}

// From 0 as the ship's hull touches a false wall, to 1 once it is well in.
static float depth_in_disguise(const Secrecy *secrecy, Vec2 ship) {
    float gap = SHIP_HALF;
    for (int i = 0; i < secrecy->disguises.count; i++) {
        const Shape *wall = &secrecy->disguises.items[i];
        gap = min_float(gap, max_float(fabsf(ship.x - wall->center.x) - wall->half.x,
                                       fabsf(ship.y - wall->center.y) - wall->half.y));
    }
    return clamp_float((SHIP_HALF - gap) / (SHIP_HALF / 2), 0, 1);
}

static void open_hole(const Environment *env, const Actors *actors, const Secrecy *secrecy,
                      Vec2 ship) {
    const float strength = depth_in_disguise(secrecy, ship);
    const Aabb around = aabb_grown(aabb_of_point(ship), HOLE_RADIUS);
    for (int i = 0; strength > 0 && i < secrecy->disguises.count; i++) {
        const Shape *wall = &secrecy->disguises.items[i];
        if (!aabb_overlap(around, shape_bounds(wall)) || secrecy_hides(secrecy, wall->center))
            continue;
        const Aabb area = aabb_intersection(around, shape_bounds(wall));
        const Aabb clear = aabb_intersection(aabb_grown(around, -HOLE_RADIUS / 3), area);
        canvas_clip(env->frame->canvas, &area);
        draw_hole(env, area, ship, strength);
        canvas_clip(env->frame->canvas, &clear);
        actors_draw(actors, env->frame);
    }
}

void false_walls_draw_cover(const Environment *env, const Actors *actors) {
    const Frame *frame = env->frame;
    const Secrecy *secrecy = places_secrecy(frame->places);
    if (!secrecy || secrecy->disguises.count == 0)
        return;
    BoxList bodies = gather_bodies(env);
    for (int i = 0; i < secrecy->disguises.count; i++) {
        const Aabb box = shape_bounds(&secrecy->disguises.items[i]);
        if (aabb_overlap(box, env->view) && holds_a_body(box, &bodies))
            draw_wall_again(env, box);
    }
    for (int i = 0; i < frame->world->setup.player_count; i++)
        open_hole(env, actors, secrecy,
                  body_position(&frame->world->players[i].body, frame->between_ticks));
    canvas_clip(frame->canvas, NULL);
    free(bodies.items);
}

static void draw_melting_tile(const Environment *env, int x, int y, float melted) {
    const Vec2 center = {((float)x + 0.5f) * TILE, ((float)y + 0.5f) * TILE};
    if (melted <= 0) {
        environment_draw_tile(env, env->theme->cap, x, y, env->theme->wall_shade, 0.9f);
        return;
    }
    const Aabb box = aabb_grown(aabb_of_point(center), TILE / 2 * (1 - melted * melted));
    const Color tint = color_alpha(env->theme->wall_shade, 1 - melted);
    environment_draw_sheet(env, env->theme->cap, box, (const Color[]){tint, tint, tint, tint});
    draw_rect(env->frame->canvas, box,
              color_alpha(REVEAL_GOLD, 0.45f * (1 - melted) * env->frame->look->flashes));
    draw_rect_outline(env->frame->canvas, box, 1.2f, color_alpha(REVEAL_GOLD, 1 - melted));
}

void false_walls_draw_reveal(const Environment *env) {
    const Frame *frame = env->frame;
    if (!frame->places || !frame->places->reveal.was_solid || env->zoomed_out)
        return;
    const Reveal *reveal = &frame->places->reveal;
    const Level *level = env->level;
    const float age = (float)(frame->world->progress.tick - reveal->tick) + frame->between_ticks;
    if (age < 0 || age > REVEAL_WAVE_TICKS + REVEAL_MELT_TICKS)
        return;
    const CellRect tiles = cell_rect_of(env->view, TILE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            if (tile_is_solid(level, x, y) || !reveal->was_solid[y * level->width + x])
                continue;
            const Vec2 center = {((float)x + 0.5f) * TILE, ((float)y + 0.5f) * TILE};
            const float delay = min_float(
                (vec2_distance(center, reveal->from) - TILE) / REVEAL_SPEED, REVEAL_WAVE_TICKS);
            if (age - delay < REVEAL_MELT_TICKS)
                draw_melting_tile(env, x, y, (age - delay) / REVEAL_MELT_TICKS);
        }
}
