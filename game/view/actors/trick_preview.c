#include "view/actors/trick_preview.h"

#include "sim/ships/hook_aim.h"
#include "sim/ships/rebound.h"
#include "sim/ships/wall_site.h"
#include "view/actors/common.h"
#include "view/actors/shove_preview.h"

#define DOT_PITCH 9.0f
#define CLEAR_OF_SHIP 34.0f // so that a line starts outside the graze ring

enum { SHOWN_LEGS = 3 };

typedef void Preview(const Frame *frame, int index);

static Vec2 drawn_ship(const Frame *frame, int index) {
    return body_position(&frame->world->players[index].body, frame->between_ticks);
}

// Dots mark the way of the ship or its line, where dashes mark that of a shoved body.
static void draw_dotted(const Frame *frame, Vec2 from, Vec2 to, float skipped, Color color) {
    const Vec2 way = vec2_direction(from, to);
    for (int i = 0; skipped + (float)i * DOT_PITCH < vec2_distance(from, to); i++)
        draw_disc(frame->canvas, vec2_add_scaled(from, way, skipped + (float)i * DOT_PITCH), 1.3f,
                  color);
}

static void draw_reticle(const Frame *frame, Vec2 center, float radius, Color color) {
    for (int i = 0; i < 3; i++)
        draw_arc(frame->canvas, center, radius, 2,
                 fmodf(frame->seconds * 140, 120) + 120 * (float)i, 70, color);
}

static void preview_line(const Frame *frame, int index) {
    const World *world = frame->world;
    const HookAim aim = hook_aim(world, index, world->players[index].aim);
    const Color color = frame->palette.players[index];
    if (aim.bite == BITE_FLOOR)
        return;
    if (!aim.has_body) {
        draw_sprite(frame->canvas, canvas_sprite(frame->canvas, "ships/hook_claw"),
                    (Pose){.center = aim.end,
                           .degrees = angle_of(aim.direction),
                           .scale = {0.8f, 0.8f},
                           .tint = color_alpha(color, 0.4f),
                           .silhouette = true});
        return;
    }
    const Body *body = body_view(world, aim.body);
    if (!actor_is_visible(frame, &body->shape))
        return;
    draw_dotted(frame, drawn_ship(frame, index), aim.end, CLEAR_OF_SHIP, color_alpha(color, 0.6f));
    if (aim.bite == BITE_ENEMY)
        draw_reticle(frame, body_position(body, frame->between_ticks), body->shape.half.x + 7,
                     color);
    else // it would be rammed
        shove_preview_draw_shove(
            frame, index, aim.body,
            dash_shove_direction(world, index, aim.end, aim.direction, aim.body),
            color_alpha(color, 0.9f));
}

static void preview_throw(const Frame *frame, int index) {
    const Vec2 ship = drawn_ship(frame, index), target = hook_throw_target(frame->world, index);
    const Color color = frame->palette.accent;
    shove_preview_draw_dashed(frame, vec2_approach(ship, target, CLEAR_OF_SHIP), target,
                              color_alpha(color, 0.8f));
    draw_reticle(frame, target, 8 * hook_throw_strength(&frame->world->players[index].line), color);
}

// The wall in the ship's wake is not shown, since it would follow the ship everywhere.
static void preview_wall(const Frame *frame, int index) {
    const World *world = frame->world;
    const DashAim aim = wall_site_aim(world, index);
    const WallSite site = wall_site(world, index, &aim);
    if (site.sort != SITE_ANVIL) {
        shove_preview_draw(frame, index);
        return;
    }
    const Body *body = body_view(world, aim.body);
    if (!actor_is_visible(frame, &body->shape))
        return;
    const Color color = color_alpha(frame->palette.players[index], aim.along <= 1 ? 0.9f : 0.5f);
    const Vec2 from = body_position(body, frame->between_ticks);
    const Aabb area = shape_bounds(&site.shape);
    Hit hit;
    const Vec2 flight = vec2_sub(site.shape.center, body->shape.center);
    const float share = shape_sweep(&body->shape, flight, &site.shape, &hit) ? hit.t : 1;
    draw_rect(frame->canvas, area, color_alpha(color, 0.16f));
    draw_rect_outline(frame->canvas, area, 1.2f, color_alpha(color, 0.7f));
    shove_preview_draw_brackets(frame, aim.body, aim.shove, color);
    shove_preview_draw_dashed(frame, from, vec2_add_scaled(from, flight, share),
                              color_alpha(frame->palette.accent, (float)color.a / 255));
}

// The course is shown only when there is a wall to come off.
static void preview_rebounds(const Frame *frame, int index) {
    DashLeg legs[SHOWN_LEGS];
    const int count = rebound_course(frame->world, index,
                                     dash_aim(frame->world, index, 1).direction, legs, SHOWN_LEGS);
    shove_preview_draw(frame, index);
    for (int i = 0; i < count && legs[count - 1].rebounds > 0; i++) {
        const Color color =
            color_alpha(frame->palette.players[index], 0.85f - 0.25f * (float)legs[i].rebounds);
        draw_dotted(frame, i == 0 ? drawn_ship(frame, index) : legs[i].from, legs[i].to,
                    i == 0 ? CLEAR_OF_SHIP : 0, color);
        if (!vec2_is_zero(legs[i].normal))
            draw_arc(frame->canvas, legs[i].to, SHIP_HALF - 1, 2, angle_of(legs[i].normal) + 125,
                     110, color);
    }
}

void trick_previews_draw(const Frame *frame) {
    static Preview *const PREVIEWS[TRICK_COUNT] = {[TRICK_HOOK] = preview_line,
                                                   [TRICK_WALL] = preview_wall,
                                                   [TRICK_REBOUND] = preview_rebounds};
    const World *world = frame->world;
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *player = &world->players[i];
        Preview *const own = PREVIEWS[ship_def(world, i)->trick];
        if (!player_is_up(player) || world->progress.outcome != OUTCOME_UNFINISHED)
            continue;
        if (player->line.state == LINE_SWINGING)
            preview_throw(frame, i);
        else if (player->dash_charges > 0 && player->dashing == 0 &&
                 player->line.state == LINE_STOWED)
            (own ? own : shove_preview_draw)(frame, i);
    }
}
