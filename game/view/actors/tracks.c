#include "view/actors/tracks.h"

#include "level/paths.h"
#include "view/actors/common.h"

#define RAIL_WIDTH 7.0f
#define TOOTH_PITCH 6.0f
#define DASH_PITCH 12.0f
#define RAIL_COLOR RGB(0x6d7994u)
#define LANE_COLOR color_alpha(WARNING_COLOR, 0.42f)

// Walls of many sizes on one long path have a lane each. Those beyond this are left out.
enum { MOST_DASHES = 100000 };

// The distances along a line, from 0 at `from`, between which it is on the screen.
typedef struct {
    Vec2 from, way;
    float enter, leave;
} Stretch;

// A line may be thousands of dashes long, so only its visible part is gone through.
static Stretch visible_stretch(const Canvas *canvas, Vec2 from, Vec2 to) {
    const Aabb view = aabb_grown(canvas_visible(canvas), TILE);
    const Shape screen = shape_box(view.min.x, view.min.y, view.max.x, view.max.y);
    const float length = vec2_distance(from, to);
    Hit first, last;
    if (!shape_raycast(from, to, &screen, &first) || !shape_raycast(to, from, &screen, &last))
        return (Stretch){0};
    return (Stretch){from, vec2_direction(from, to), length * first.t, length * (1 - last.t)};
}

static Vec2 point_on(const Stretch *stretch, float distance) {
    return vec2_add_scaled(stretch->from, stretch->way, distance);
}

static bool shows_detail(const Frame *frame) {
    return frame->lens.scale * TOOTH_PITCH > 3;
}

// Returns about how many it drew, as do the functions that call it.
static int draw_dashes(const Frame *frame, Vec2 from, Vec2 to) {
    const Stretch line = visible_stretch(frame->canvas, from, to);
    const float pitch = shows_detail(frame) ? DASH_PITCH : 8 * DASH_PITCH;
    for (int i = floor_int(line.enter / pitch); (float)i * pitch < line.leave; i++)
        draw_line(frame->canvas, point_on(&line, (float)i * pitch),
                  point_on(&line, min_float(((float)i + 0.6f) * pitch, line.leave)), 1.3f,
                  LANE_COLOR);
    return 1 + floor_int((line.leave - line.enter) / pitch);
}

// The two lines that the wall's outermost corners draw on the way.
static int draw_lane_edges(const Frame *frame, Vec2 half, Vec2 from, Vec2 to) {
    const Vec2 way = vec2_direction(from, to);
    Vec2 corner = {way.y > 0 ? -half.x : half.x, way.x > 0 ? half.y : -half.y};
    if (way.x == 0 || way.y == 0) // straight along an axis, from the middle of each side
        corner = way.x == 0 ? vec2(half.x, 0) : vec2(0, half.y);
    const int dashes = draw_dashes(frame, vec2_add(from, corner), vec2_add(to, corner));
    return dashes + draw_dashes(frame, vec2_sub(from, corner), vec2_sub(to, corner));
}

// Where it stands at a point of its path.
static void draw_berth(const Frame *frame, Shape berth) {
    if (!actor_is_visible(frame, &berth))
        return;
    draw_rect(frame->canvas, shape_bounds(&berth), color_alpha(INK, 0.28f));
    draw_rect_outline(frame->canvas, shape_bounds(&berth), 1.3f, LANE_COLOR);
}

static int draw_lane(const Frame *frame, const LevelPath *path, Shape wall) {
    const PathPoint *points = path_points(frame->world->level, path);
    int dashes = 0;
    for (int i = 1; i < path->point_count; i++)
        dashes += draw_lane_edges(frame, wall.half, points[i - 1].at, points[i].at);
    for (int i = path->loop; i < path->point_count; i++)
        draw_berth(frame, shape_at(wall, points[i].at));
    return dashes;
}

static void draw_rail(const Frame *frame, Vec2 from, Vec2 to) {
    const Stretch rail = visible_stretch(frame->canvas, from, to);
    if (rail.leave <= rail.enter)
        return;
    const Vec2 start = point_on(&rail, rail.enter), end = point_on(&rail, rail.leave);
    const Vec2 across = vec2_scale(vec2_perp(rail.way), RAIL_WIDTH / 2 - 1.6f);
    draw_line(frame->canvas, start, end, RAIL_WIDTH + 2, INK);
    draw_line(frame->canvas, start, end, RAIL_WIDTH, RAIL_COLOR);
    draw_line(frame->canvas, start, end, RAIL_WIDTH - 2.4f, INK);
    for (int i = floor_int(rail.enter / TOOTH_PITCH) + 1;
         shows_detail(frame) && (float)i * TOOTH_PITCH < rail.leave; i++) {
        const Vec2 at = point_on(&rail, (float)i * TOOTH_PITCH);
        draw_line(frame->canvas, vec2_sub(at, across), vec2_add(at, across), 2,
                  color_alpha(RAIL_COLOR, 0.6f));
    }
}

static void draw_rails(const Frame *frame, const LevelPath *path) {
    const PathPoint *points = path_points(frame->world->level, path);
    for (int i = 1; i < path->point_count; i++)
        draw_rail(frame, points[i - 1].at, points[i].at);
    for (int i = path->loop; i < path->point_count; i++) {
        const Shape boss = shape_circle(points[i].at, RAIL_WIDTH);
        if (!actor_is_visible(frame, &boss))
            continue;
        draw_disc(frame->canvas, boss.center, RAIL_WIDTH - 0.5f, INK);
        draw_disc(frame->canvas, boss.center, RAIL_WIDTH - 1.7f, RAIL_COLOR);
        draw_disc(frame->canvas, boss.center, 2.6f, INK);
    }
}

// A wall that starts off its path has a siding that leads there.
static int draw_siding(const Frame *frame, const LevelPath *path, Shape wall) {
    const Level *level = frame->world->level;
    const Vec2 joins = path_point_at(level, path, path_nearest(level, path, wall.center));
    if (vec2_distance(wall.center, joins) <= 1)
        return 0;
    const int dashes = draw_lane_edges(frame, wall.half, wall.center, joins);
    draw_rail(frame, wall.center, joins);
    return dashes;
}

// What has been drawn of one path, which many things may share.
typedef struct {
    bool needs_rail;
    Vec2 lane_half;
} Track;

void tracks_draw(const Frame *frame) {
    const World *world = frame->world;
    const Level *level = world->level;
    if (level->paths.count == 0)
        return;
    Track *tracks = NEW_ARRAY(Track, level->paths.count);
    int dashes = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        const LevelPath *path = object_path(level, object);
        if (!path || object->from_difficulty > world->setup.difficulty)
            continue;
        Track *track = &tracks[path - level->paths.items];
        if (object->class == OBJECT_ENEMY)
            track->needs_rail |= world->defs->enemies[object->kind].speed == 0;
        if (object->class != OBJECT_OBSTACLE)
            continue;
        if (dashes < MOST_DASHES && !vec2_is_zero(vec2_sub(track->lane_half, object->shape.half)))
            dashes += draw_lane(frame, path, object->shape);
        if (dashes < MOST_DASHES)
            dashes += draw_siding(frame, path, object->shape);
        *track = (Track){true, object->shape.half};
    }
    for (int i = 0; i < level->paths.count; i++)
        if (tracks[i].needs_rail)
            draw_rails(frame, &level->paths.items[i]);
    free(tracks);
}
