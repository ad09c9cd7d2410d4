#include "view/camera.h"

#include "sim/enemies/boss_pushout.h"
#include "view/draw_math.h"

static const Vec2 VIEW = {32 * TILE, 18 * TILE};

#define MIN_VIEW (14 * TILE)    // along the short side of an odd window
#define LEAD (1.6f * TILE)      // toward the aim
#define BOSS_PULL (3.5f * TILE) // at most, toward a boss
#define PUSHOUT_PULL (8 * TILE) // at most, toward where it is to fall
#define PUSHOUT_ZOOM 0.8f
#define OVERHANG (1.5f * TILE) // how much shows beyond the map's edge
#define HUD_SHARE 0.2f         // of the view at its top and bottom, at the usual HUD size
#define SIDE_SHARE 0.1f
#define FOLLOW 0.14f // share of the gap that is closed each tick
#define LEAD_FOLLOW 0.055f
#define ZOOM_FOLLOW 0.04f
#define FASTEST_GLIDE (2 * TILE) // in its first tick
#define SHAKE_REACH 11.0f        // world units
#define MAX_KICK 12.0f
#define TRAUMA_DECAY 0.035f // a tick
#define KICK_DECAY 0.68f

// Shows the same area of the world at any aspect ratio, with a whole number of pixels to a tile.
static float base_scale(Vec2 pixels) {
    const float by_area = sqrtf(pixels.x * pixels.y / (VIEW.x * VIEW.y));
    const float scale = min_float(by_area, min_float(pixels.x, pixels.y) / MIN_VIEW);
    return (float)max_int(round_int(scale * TILE), 1) / TILE;
}

// Ships that are down count too, because the other players have to find them.
static Aabb party_bounds(const World *world) {
    const Vec2 first = world->players[0].body.shape.center;
    Aabb bounds = {first, first};
    for (int i = 1; i < world->setup.player_count; i++) {
        const Vec2 at = world->players[i].body.shape.center;
        bounds.min = vec2(min_float(bounds.min.x, at.x), min_float(bounds.min.y, at.y));
        bounds.max = vec2(max_float(bounds.max.x, at.x), max_float(bounds.max.y, at.y));
    }
    return bounds;
}

// False unless the boss is on its way out. The picture then has room for where it is going.
static bool find_pushout(const World *world, Vec2 *goal) {
    const Enemy *boss = world_boss(world);
    const Obstacle *pit = boss ? pushout_awaited_pit(world, boss) : NULL;
    if (boss && boss->falling)
        *goal = boss->mark;
    else if (pit)
        *goal = vec2_lerp(boss->body.shape.center, pushout_goal(boss, pit), 0.5f);
    return pit || (boss && boss->falling);
}

static Vec2 wanted_lead(const World *world, Vec2 middle) {
    Vec2 lead = {0};
    for (int i = 0; i < world->setup.player_count; i++) {
        const float radians = world->players[i].aim * PI_FLOAT / 180;
        if (player_is_up(&world->players[i]))
            lead = vec2_add_scaled(lead, vec2(cosf(radians), sinf(radians)),
                                   LEAD / (float)world->setup.player_count);
    }
    const Enemy *boss = world_boss(world);
    if (!boss)
        return lead;
    Vec2 goal;
    if (find_pushout(world, &goal))
        return vec2_limit(vec2_scale(vec2_sub(goal, middle), 0.55f), PUSHOUT_PULL);
    const Vec2 pull = vec2_scale(vec2_sub(boss->body.shape.center, middle), 0.3f);
    return vec2_add_scaled(vec2_limit(pull, BOSS_PULL), lead, 0.4f);
}

// The share of the view that is clear of the HUD and of the screen's edge.
static Vec2 safe_share(const Look *look) {
    return vec2(1 - 2 * SIDE_SHARE, 1 - 2 * HUD_SHARE * clamp_float(look->hud_size, 0.75f, 1.4f));
}

static float zoom_to_fit(Aabb party, Vec2 safe_size, float margin) {
    const Vec2 spread = vec2_sub(party.max, party.min);
    return min_float(
        1, min_float(safe_size.x / (spread.x + margin), safe_size.y / (spread.y + margin)));
}

static float clamp_to_map(float center, float view, float map) {
    if (map <= view)
        return map / 2;
    return clamp_float(center, view / 2 - OVERHANG, map - view / 2 + OVERHANG);
}

static Vec2 clamp_to_party(Vec2 center, Aabb party, Vec2 safe_size) {
    return vec2(
        clamp_float(center.x, party.max.x - safe_size.x / 2, party.min.x + safe_size.x / 2),
        clamp_float(center.y, party.max.y - safe_size.y / 2, party.min.y + safe_size.y / 2));
}

static void follow(Camera *camera, const World *world, const Look *look, Vec2 pixels, bool jump) {
    const Aabb party = party_bounds(world);
    const Vec2 middle = vec2_lerp(party.min, party.max, 0.5f), share = safe_share(look);
    const Vec2 view = vec2_scale(pixels, 1 / base_scale(pixels));
    const Vec2 safe = vec2(view.x * share.x, view.y * share.y);
    CameraPose *pose = &camera->now;

    const float wanted_zoom = min_float(zoom_to_fit(party, safe, 3 * TILE),
                                        find_pushout(world, &(Vec2){0}) ? PUSHOUT_ZOOM : 1);
    pose->zoom = jump || fabsf(wanted_zoom - pose->zoom) < 1e-3f
                     ? wanted_zoom
                     : min_float(lerp_float(pose->zoom, wanted_zoom, ZOOM_FOLLOW),
                                 zoom_to_fit(party, safe, 1));
    camera->lead = vec2_lerp(camera->lead, wanted_lead(world, middle), jump ? 1 : LEAD_FOLLOW);

    const Vec2 led = vec2_add(middle, camera->lead), room = vec2_scale(safe, 1 / pose->zoom);
    const Vec2 wanted =
        vec2(clamp_to_map(led.x, view.x / pose->zoom, (float)world->level->width * TILE),
             clamp_to_map(led.y, view.y / pose->zoom, (float)world->level->height * TILE));
    const Vec2 eased =
        vec2_lerp(pose->center, clamp_to_party(wanted, party, room), jump ? 1 : FOLLOW);
    pose->center = clamp_to_party(eased, party, room);
}

void camera_reset(Camera *camera, const World *world, const Look *look, Vec2 pixels) {
    *camera = (Camera){0};
    follow(camera, world, look, pixels, true);
    camera->before = camera->now;
}

static bool ships_have_jumped(const World *world) {
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_RETURNED ||
            (event->type == EVENT_TELEPORTED && event->player != NO_PLAYER))
            return true;
    }
    return false;
}

void camera_cut_if_needed(Camera *camera, const World *world, const Look *look, Vec2 pixels) {
    if (!ships_have_jumped(world))
        return;
    Camera eased = *camera;
    follow(&eased, world, look, pixels, false);
    const float step = vec2_distance(eased.now.center, camera->now.center);
    if (step > FASTEST_GLIDE || eased.now.zoom < camera->now.zoom * (1 - ZOOM_FOLLOW))
        camera_reset(camera, world, look, pixels);
}

void camera_tick(Camera *camera, const World *world, const Look *look, Vec2 pixels) {
    camera->before = camera->now;
    follow(camera, world, look, pixels, false);

    const float time = (float)(world->progress.tick % 10000);
    const Vec2 wobble = vec2(sinf(time * 2.3f) * cosf(time * 0.7f), sinf(time * 1.9f + 1));
    const float reach = SHAKE_REACH * camera->trauma * camera->trauma;
    camera->now.shake = vec2_scale(vec2_add_scaled(camera->kick, wobble, reach), look->shake);
    camera->trauma = max_float(camera->trauma - TRAUMA_DECAY, 0);
    camera->kick = vec2_scale(camera->kick, KICK_DECAY);
}

void camera_shake(Camera *camera, float trauma, Vec2 kick) {
    camera->trauma = min_float(max_float(camera->trauma, trauma) + trauma / 8, 1);
    camera->kick = vec2_limit(vec2_add(camera->kick, kick), MAX_KICK);
}

// The origin falls on a whole pixel, so that the floor's pattern stays sharp as it scrolls.
static Lens lens_around(Vec2 center, float scale, Vec2 pixels) {
    const Vec2 corner = vec2_add_scaled(vec2_scale(center, scale), pixels, -0.5f);
    return (Lens){{roundf(corner.x) / scale, roundf(corner.y) / scale}, scale};
}

Lens camera_lens(const Camera *camera, Vec2 pixels, float between_ticks) {
    const CameraPose *from = &camera->before, *to = &camera->now;
    const Vec2 center = vec2_lerp(vec2_add(from->center, from->shake),
                                  vec2_add(to->center, to->shake), between_ticks);
    return lens_around(center, base_scale(pixels) * lerp_float(from->zoom, to->zoom, between_ticks),
                       pixels);
}

Lens lens_fitting(Aabb area, Vec2 pixels) {
    const Vec2 size = vec2_sub(area.max, area.min);
    return lens_around(vec2_lerp(area.min, area.max, 0.5f),
                       min_float(pixels.x / size.x, pixels.y / size.y), pixels);
}
