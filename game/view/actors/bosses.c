#include "view/actors/bosses.h"

#include "sim/contact/slam.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/boss_stagger.h"
#include "view/actors/enemies.h"
#include "view/actors/shove_preview.h"

#define PLATE_RADIUS 40.0f // of the body that a plate's sprite was drawn for
#define SAGGING_TINT RGB(0x8a90a8u)
#define DISTANT_TINT RGB(0x5870b0u)
#define INVITING_RANGE (8 * TILE) // from its edge
#define ARROW_PITCH (1.5f * TILE)

enum { PLATES = 10, PLATE_STRIDE = 3 }; // the stride scatters the gaps

static void apply_fall(Drawable *drawable, const Frame *frame, const Enemy *boss) {
    const float left =
        clamp_float(((float)boss->timer - frame->between_ticks) / BOSS_FALL_TICKS, 0, 1);
    drawable->scale = vec2_scale(drawable->scale, 0.03f + 0.97f * left * sqrtf(left));
    drawable->heading += (float)boss->side * 800 * (1 - left) * (1 - left);
    drawable->tint = color_mix(DISTANT_TINT, WHITE, left);
    drawable->flash.a = 0;
    drawable->height = 0;
}

void boss_apply_stagger(Drawable *drawable, const Frame *frame, const Enemy *boss) {
    if (boss->falling)
        apply_fall(drawable, frame, boss);
    if (boss->staggered == 0)
        return;
    const float throb = frame->look->flashes * oscillate(frame->seconds, 2.5f);
    drawable->active = false;
    drawable->tint = SAGGING_TINT;
    drawable->height = 2;
    drawable->heading += 7 * oscillate(frame->seconds, 1.3f);
    drawable->scale = vec2(drawable->scale.x * 0.96f, drawable->scale.y * 0.96f);
    drawable->flash =
        color_alpha(frame->palette.accent, boss->body.shoved > 0 ? 0.5f : 0.2f + 0.12f * throb);
    drawable->seconds = 0; // its moving parts have stopped
}

void boss_draw_plates(const struct Actors *actors, const Frame *frame, const Enemy *boss,
                      Drawable whole, DrawPass pass) {
    if (boss->plating == 0 || boss->hp == 0)
        return;
    const float radius = boss->body.shape.half.x;
    const float fitted = 1 - (float)boss->replating / REPLATING_TICKS;
    const int count = (int)ceilf(PLATES * boss->plating / boss->max_plating);
    for (int i = 0; i < min_int(count, PLATES); i++) {
        // They fly back in one after another.
        const float away = clamp_float(1 + (float)i / PLATES - 2 * fitted, 0, 1);
        Drawable plate = whole;
        plate.sprite = canvas_sprite(frame->canvas, "enemies/boss_plate");
        plate.heading = whole.heading + 360 * ((float)(i * PLATE_STRIDE % PLATES) + 0.5f) / PLATES;
        plate.center = vec2_add_scaled(whole.center, angle_vector(plate.heading),
                                       whole.scale.x * radius * 0.9f + 5 * TILE * away * away);
        plate.heading += 200 * away;
        plate.scale = vec2_scale(whole.scale, radius / PLATE_RADIUS);
        plate.opacity = whole.opacity * min_float(3 * (1 - away), 1);
        drawable_draw(frame->canvas, &actors->rigs, &plate, pass);
    }
}

// A row of arrowheads that march along the way.
static void draw_arrows(const Frame *frame, Vec2 from, Vec2 way, float length, Color color) {
    const float start = fmodf(frame->seconds * 3 * TILE, ARROW_PITCH);
    for (int i = 0; start + (float)i * ARROW_PITCH < length; i++) {
        const float along = start + (float)i * ARROW_PITCH;
        const Vec2 tip = vec2_add_scaled(from, way, along);
        const float fade = min_float(min_float(along, length - along) / TILE, 1);
        for (int side = -1; side <= 1; side += 2)
            draw_line(frame->canvas, tip,
                      vec2_add_scaled(tip, vec2_rotate(way, 130 * (float)side), 0.7f * TILE), 5,
                      color_alpha(color, fade));
    }
}

// The way to the pit, or else the way that the nearest ship would send it from where it is.
static void draw_invitation(const Frame *frame, const Enemy *boss, Vec2 center, float reach) {
    const World *world = frame->world;
    const Color color = color_alpha(frame->palette.accent, 0.8f);
    const Obstacle *pit = pushout_pit(world, boss);
    const int player = world_nearest_player(world, center);
    if (pit) {
        const Vec2 goal = pushout_goal(boss, pit), way = vec2_direction(center, goal);
        draw_arrows(frame, vec2_add_scaled(center, way, reach), way,
                    vec2_distance(center, goal) - reach, color);
    }
    if (player == NO_PLAYER)
        return;
    const Vec2 ship = body_position(&world->players[player].body, frame->between_ticks);
    const Vec2 way = vec2_direction(ship, center);
    const float gap = vec2_distance(ship, center) - boss->body.shape.half.x;
    if (gap > INVITING_RANGE)
        return;
    const BodyRef body = enemy_ref(world, boss);
    draw_arrows(frame, vec2_add_scaled(ship, way, TILE / 2), way, gap - TILE / 2,
                color_alpha(frame->palette.players[player], 0.7f));
    shove_preview_draw_flight(frame, body,
                              vec2_scale(way, slam_shove_speed(world, body, 1, player)),
                              color_alpha(color, 0.5f));
}

void bosses_draw_overlays(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *boss = &world->enemies.items[i];
        if (!boss->alive || boss->staggered == 0 || boss->body.shoved > 0)
            continue;
        const Vec2 center = body_position(&boss->body, frame->between_ticks);
        const float reach = enemy_reach(enemy_def(world, boss)) + 6;
        const float left = min_float((float)boss->staggered / (float)stagger_ticks(world, boss), 1);
        draw_arc(frame->canvas, center, reach, 4, 0, 360, color_alpha(frame->palette.accent, 0.2f));
        draw_arc(frame->canvas, center, reach, 4, -90, 360 * left, frame->palette.accent);
        draw_invitation(frame, boss, center, reach);
    }
}
