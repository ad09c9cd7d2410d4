#include "view/actors/ships.h"

#include "base/math/angle.h"
#include "view/actors/ship_art.h"
#include "view/actors/ship_paint.h"

#define SHIP_HEIGHT 4.5f
#define BACKING_RADIUS 17.0f
#define GUARD_RADIUS 35.0f
enum {
    GUARD_PLATES = 6,
    GRACE_FADE_TICKS = 20,
    RECOIL_TICKS = 6,
    DASH_GHOSTS = 4,
    MOST_BOW_WAVES = 4
};

static Drawable ship_drawable(const struct Actors *actors, const Frame *frame, int index) {
    const Player *player = &frame->world->players[index];
    const bool up = player_is_up(player);
    const FittedSprite hull = art_ship(frame->canvas, ship_def(frame->world, index), index);
    const Livery livery = {index, frame->look->paints[index], frame->world->setup.player_count > 1};
    Drawable drawable =
        drawable_make(up ? hull.sprite : canvas_sprite(frame->canvas, "ships/wreck"),
                      body_position(&player->body, frame->between_ticks));
    drawable.heading = animation_hull(&actors->animation, index, frame->between_ticks);
    if (up)
        drawable.scale = hull.scale;
    drawable.painted = ship_paint(frame->canvas, drawable.sprite, frame->look, livery);
    drawable.aim = player->aim;
    drawable.height = up ? SHIP_HEIGHT : 2;
    drawable.outline = frame->palette.players[index];
    drawable.seconds = actor_seconds(frame, index);
    drawable.pace = min_float(vec2_length(player->move), 1);
    drawable.health = (float)player->hp / (float)max_int(player->max_hp, 1);
    drawable.attacking = player->dashing > 0 || player->line.state != LINE_STOWED;
    if (player->shots_fired > 0)
        drawable.recoil = max_float(1 - (float)player->since_shot / RECOIL_TICKS, 0);
    if (player->dashing > 0) {
        drawable.scale = vec2(1.14f * hull.scale.x, 0.88f * hull.scale.y);
        drawable.flash = color_alpha(WHITE, 0.12f);
    }
    return drawable;
}

static float ticks_flown_straight(const World *world, int index) {
    const Player *player = &world->players[index];
    if (player->line.state == LINE_REELING)
        return (float)player->line.age;
    return ship_stat(world, index, player->rebounds > 0 ? STAT_REBOUND_TIME : STAT_DASH_TIME) -
           (float)player->dashing;
}

// A shock front, with one more layer for each rebound.
static void draw_bow_wave(const Frame *frame, int index, const Drawable *drawable) {
    const Player *player = &frame->world->players[index];
    const Color color = color_mix(frame->palette.players[index], WHITE, 0.5f);
    for (int i = 0; i <= min_int(player->rebounds, MOST_BOW_WAVES); i++) {
        const float radius = 19 + 3.5f * (float)i, sweep = 130 + 8 * (float)i;
        draw_arc(frame->canvas,
                 vec2_add_scaled(drawable->center, player->dash_direction, -7 * (float)i), radius,
                 3 - 0.4f * (float)i, angle_of(player->dash_direction) - sweep / 2, sweep,
                 color_alpha(color, 0.9f - 0.16f * (float)i));
    }
}

static void draw_dash_ghosts(const Frame *frame, int index, const Drawable *drawable) {
    const Player *player = &frame->world->players[index];
    const float flown = ticks_flown_straight(frame->world, index) + frame->between_ticks;
    const float size = art_ship(frame->canvas, ship_def(frame->world, index), index).scale.x;
    for (int i = 1; i <= DASH_GHOSTS && (float)i * 1.5f <= flown; i++) {
        const float fade = 1 - (float)i / (DASH_GHOSTS + 1);
        draw_sprite(frame->canvas, drawable->sprite,
                    (Pose){.center = vec2_add_scaled(drawable->center, player->body.velocity,
                                                     -1.5f * (float)i),
                           .degrees = drawable->heading,
                           .scale = {size, size * (0.6f + 0.3f * fade)},
                           .tint = color_alpha(frame->palette.players[index], 0.4f * fade),
                           .silhouette = true});
    }
}

void ships_draw(const struct Actors *actors, const Frame *frame, DrawPass pass) {
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        const Drawable drawable = ship_drawable(actors, frame, i);
        if (pass == PASS_LIGHT && frame->world->players[i].dashing > 0 &&
            ship_def(frame->world, i)->trick == TRICK_REBOUND)
            draw_bow_wave(frame, i, &drawable);
        // An orange hull would otherwise be lost in a crowd of chasers.
        if (pass == PASS_BODY && drawable.painted != drawable.sprite)
            drawable_draw(frame->canvas, &actors->rigs, &drawable, PASS_OUTLINE);
        drawable_draw(frame->canvas, &actors->rigs, &drawable, pass);
    }
}

void ships_draw_backing(const struct Actors *actors, const Frame *frame) {
    canvas_set_blend(frame->canvas, BLEND_ADD);
    for (int i = 0; i < frame->world->setup.player_count; i++)
        if (frame->world->players[i].dashing > 0) {
            const Drawable drawable = ship_drawable(actors, frame, i);
            draw_dash_ghosts(frame, i, &drawable);
        }
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        const Player *player = &frame->world->players[i];
        if (!player_is_up(player))
            continue;
        const Vec2 center = body_position(&player->body, frame->between_ticks);
        draw_glow(frame->canvas, center, 2.2f * BACKING_RADIUS, color_alpha(INK, 0.6f));
        draw_disc(frame->canvas, center, BACKING_RADIUS, color_alpha(INK, 0.45f));
    }
}

// A bubble shows that nothing can hurt the ship. Every shove gives such a moment, so a hull that
// blinked would vanish just when the screen is fullest.
static void draw_grace(const Frame *frame, const Player *player, const Shape *ring) {
    const float left = min_float((float)player->invulnerable / GRACE_FADE_TICKS, 1);
    const float shimmer = 0.8f + 0.2f * frame->look->flashes * oscillate(frame->seconds, 7);
    const float size = (ring->half.x + 3) / 22;
    if (left > 0 && player->dashing == 0)
        draw_sprite(frame->canvas, canvas_sprite(frame->canvas, "ui/bubble"),
                    (Pose){.center = ring->center,
                           .degrees = frame->seconds * 90,
                           .scale = {size, size},
                           .tint = color_alpha(WHITE, left * shimmer)});
}

// Six plates close round the hull.
static void draw_guard(const Frame *frame, Vec2 center) {
    for (int i = 0; i < GUARD_PLATES; i++) {
        const float from = 360 * (float)i / GUARD_PLATES - 40 * frame->seconds;
        const Vec2 a = vec2_add_scaled(center, angle_vector(from), GUARD_RADIUS);
        const Vec2 b = vec2_add_scaled(center, angle_vector(from + 46), GUARD_RADIUS);
        draw_line(frame->canvas, a, b, 4.4f, color_alpha(INK, 0.6f));
        draw_line(frame->canvas, a, b, 2.2f, frame->palette.good);
    }
}

// Two chevrons ahead of the gun, which fade as the frenzy ends.
static void draw_frenzy(const Frame *frame, const Player *player, const Shape *ring) {
    const float left = min_float((float)player->frenzy / GRACE_FADE_TICKS, 1);
    for (int i = 1; i <= 2; i++)
        draw_sprite(frame->canvas, canvas_sprite(frame->canvas, "ui/marker"),
                    (Pose){.center = vec2_add_scaled(ring->center, angle_vector(player->aim),
                                                     ring->half.x + 5 + 7 * (float)i),
                           .degrees = player->aim,
                           .scale = {0.55f, 0.55f},
                           .tint = color_alpha(FIRE_COLOR, left)});
}

// The graze ring is also the pulse's gauge: it fills from the top, and ripples when full. In co-op
// its colour identifies the player.
static void draw_graze_ring(const Frame *frame, const Player *player, const Shape *ring,
                            Color color) {
    Canvas *canvas = frame->canvas;
    const float radius = ring->half.x;
    const Color charge = frame->world->setup.player_count > 1 ? color : frame->palette.accent;
    draw_arc(canvas, ring->center, radius, 0.8f, 0, 360,
             color_alpha(color, frame->look->high_contrast ? 0.7f : 0.4f));
    if (player->pulse < 1) {
        if (player->pulse > 0)
            draw_arc(canvas, ring->center, radius, 1.6f, -90, 360 * player->pulse,
                     color_alpha(charge, 0.75f));
        return;
    }
    const Color bright = color_mix(charge, WHITE, 0.2f);
    const float ripple = fmodf(frame->seconds * 1.1f, 1);
    for (int i = 0; i < 4; i++)
        draw_arc(canvas, ring->center, radius, 2, fmodf(frame->seconds * 80, 90) + 90 * (float)i,
                 70, color_alpha(bright, 0.9f));
    draw_arc(canvas, ring->center, radius + 7 * ripple, 1.2f, 0, 360,
             color_alpha(bright, 0.5f * (1 - ripple)));
}

// One short arc under the ship for each charge.
static void draw_dash_charges(const Frame *frame, int index, const Shape *ring, Color color) {
    const Player *player = &frame->world->players[index];
    const int count = ship_whole(frame->world, index, STAT_DASHES);
    const float radius = ring->half.x - 3.6f, gap = min_float(7, 65 / (float)count);
    const float sweep = min_float(54, 130 / (float)count - gap);
    const float start = 90 - ((sweep + gap) * (float)count - gap) / 2;
    for (int i = 0; i < count; i++) {
        const float from = start + (sweep + gap) * (float)i;
        const float refill =
            1 - (float)player->dash_recharge / ship_stat(frame->world, index, STAT_DASH_RECHARGE);
        draw_arc(frame->canvas, ring->center, radius, 3.6f, from - 1.5f, sweep + 3,
                 color_alpha(INK, 0.55f));
        if (i < player->dash_charges)
            draw_arc(frame->canvas, ring->center, radius, 2, from, sweep, color);
        else if (i == player->dash_charges && refill > 0)
            draw_arc(frame->canvas, ring->center, radius, 2, from, sweep * min_float(refill, 1),
                     color_alpha(WHITE, 0.45f));
    }
}

static void draw_rescue(const Frame *frame, const Player *player, Vec2 center, Color color) {
    Canvas *canvas = frame->canvas;
    const float radius = 25, ripple = fmodf(frame->seconds, 1);
    draw_arc(canvas, center, radius + 20 * ripple, 1.4f, 0, 360,
             color_alpha(color, 0.6f * (1 - ripple)));
    draw_arc(canvas, center, radius, 5, 0, 360, color_alpha(INK, 0.6f));
    draw_arc(canvas, center, radius, 1, 0, 360, color);
    if (player->revive > 0)
        draw_arc(canvas, center, radius, 4, -90, 360 * (float)player->revive / REVIVE_TICKS,
                 frame->palette.good);
    draw_sprite(canvas, canvas_sprite(canvas, "pickups/health"),
                (Pose){.center = {center.x, center.y - radius}, .scale = {0.65f, 0.65f}});
}

void ships_draw_overlays(const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const bool party = frame->world->setup.player_count > 1;
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        const Player *player = &frame->world->players[i];
        const Color color = frame->palette.players[i];
        const Shape ring = shape_at(player_graze_shape(frame->world, i),
                                    body_position(&player->body, frame->between_ticks));
        if (!player_is_up(player)) {
            if (party)
                draw_rescue(frame, player, ring.center, color);
            continue;
        }
        draw_grace(frame, player, &ring);
        if (player->guarded)
            draw_guard(frame, ring.center);
        if (player->frenzy > 0)
            draw_frenzy(frame, player, &ring);
        draw_graze_ring(frame, player, &ring, color);
        draw_dash_charges(frame, i, &ring, color);
        draw_sprite(canvas, canvas_sprite(canvas, "ui/marker"),
                    (Pose){.center = vec2_add_scaled(ring.center, angle_vector(player->aim),
                                                     ring.half.x + 5),
                           .degrees = player->aim,
                           .scale = {0.42f, 0.42f},
                           .tint = color_alpha(color, 0.85f)});
        if (party)
            draw_sprite(canvas, art_for_player(canvas, "ui/mark_", i),
                        (Pose){.center = {ring.center.x, ring.center.y - ring.half.x - 2},
                               .scale = {1.15f, 1.15f},
                               .tint = color});
    }
}
