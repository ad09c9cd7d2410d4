#include "view/effects/shots.h"

#include "base/math/angle.h"

#define SAW_RADIUS 13.0f
#define RAM_RADIUS 30.0f
#define SAW_SPIN 1100.0f // degrees a second

const ShotLook SHOT_LOOKS[SHOT_LOOK_COUNT] = {
    [SHOT_LOOK_BLASTER] = {"blaster", 0, 24, 0.7f, false},
    [SHOT_LOOK_SCATTER] = {"scatter", 0xffd98a, 44, 4, true},
    [SHOT_LOOK_REPEATER] = {"repeater", 0xfff0a0, 22, 0.6f, true},
    [SHOT_LOOK_RICOCHET] = {"ricochet", 0x7dffc4, 26, 1.2f, true},
    [SHOT_LOOK_RAIL] = {"rail", 0x8fc4ff, 56, 7, false},
    [SHOT_LOOK_ROCKET] = {"rocket", 0xffab4a, 40, 4.5f, false},
    [SHOT_LOOK_FLAMER] = {"flamer", 0xff9a2e, 14, 0.15f, false},
    [SHOT_LOOK_SEEKER] = {"seeker", 0xb5ff7a, 22, 1, false},
    [SHOT_LOOK_RAM] = {"ram", 0, 36, 6, false},
    [SHOT_LOOK_SAW] = {"saw", 0xcfe6ff, 22, 2.5f, false}};

static ShotLookId look_by_properties(const WeaponDef *def) {
    if (def->type != SHOT_BULLET)
        return def->type == SHOT_RAY    ? SHOT_LOOK_RAIL
               : def->type == SHOT_WAVE ? SHOT_LOOK_RAM
                                        : SHOT_LOOK_SAW;
    if (def->blast_radius > 0)
        return SHOT_LOOK_ROCKET;
    if (def->burn > 0)
        return SHOT_LOOK_FLAMER;
    if (def->homing > 0)
        return SHOT_LOOK_SEEKER;
    if (def->bounces > 0)
        return SHOT_LOOK_RICOCHET;
    return def->pellets > 1 ? SHOT_LOOK_SCATTER : SHOT_LOOK_BLASTER;
}

ShotLookId shot_look_for(const Defs *defs, int weapon) {
    if (weapon < 0 || weapon >= defs->weapon_count)
        return SHOT_LOOK_BLASTER;
    for (int look = 0; look < SHOT_LOOK_COUNT; look++)
        if (string_equal_fold(defs->weapons[weapon].name, SHOT_LOOKS[look].weapon))
            return (ShotLookId)look;
    return look_by_properties(&defs->weapons[weapon]);
}

Color shot_color(ShotLookId look, const Palette *palette, int player) {
    return SHOT_LOOKS[look].color ? RGB(SHOT_LOOKS[look].color)
                                  : palette->players[clamp_int(player, 0, MAX_PLAYERS - 1)];
}

ShotArt shot_art_find(const Canvas *canvas, Diagnostics *diagnostics) {
    ShotArt art = {.trail = canvas_require_sprite(canvas, "fx/trail", diagnostics)};
    for (int look = 0; look < SHOT_LOOK_COUNT; look++) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "fx/shot_%s", SHOT_LOOKS[look].weapon);
        art.own[look] = canvas_require_sprite(canvas, name, diagnostics);
    }
    art.enemy = bullet_art_find(canvas, diagnostics);
    return art;
}

// A player's bullet as it is drawn.
typedef struct {
    ShotLookId look;
    Vec2 at, heading;
    Color color;
    float radius;
    float flown, spent; // in world units, and as a share of its range
    float power;        // 1, and more after each bounce
    int seed;
} DrawnBullet;

typedef void DrawBullet(const ShotArt *art, const Frame *frame, const DrawnBullet *shot);

static void visit_shots(const ShotArt *art, const Frame *frame, DrawBullet *draw) {
    const Bullets *bullets = &frame->world->player_bullets;
    const Defs *defs = frame->world->defs;
    const Aabb view = aabb_grown(canvas_visible(frame->canvas), 2 * TILE);
    ShotLookId looks[MAX_KINDS] = {0};
    for (int i = 0; i < defs->weapon_count; i++)
        looks[i] = shot_look_for(defs, i);
    for (int i = 0; i < bullets->count; i++) {
        const BulletInfo *info = &bullets->info[i];
        const Vec2 at = bullet_drawn_at(bullets, i, frame->between_ticks);
        if (!aabb_overlap(view, aabb_of_point(at)))
            continue;
        const int weapon = max_int(info->weapon, 0);
        const Vec2 velocity = vec2(bullets->vx[i], bullets->vy[i]);
        const float range = max_float(defs->weapons[weapon].range, 1);
        const float left = ((float)info->life + 1 - frame->between_ticks) * vec2_length(velocity);
        const float flown = clamp_float(range - left, 0, range);
        draw(
            art, frame,
            &(DrawnBullet){looks[weapon], at, vec2_normalize(velocity),
                           shot_color(looks[weapon], &frame->palette, info->owner),
                           bullets->radius[i], flown, flown / range,
                           1 + 0.22f * (float)min_int(info->bounced, 4) + (info->shoves ? 0.6f : 0),
                           (info->life + frame->world->progress.tick) % 360});
    }
}

// Draws a flame that grows and cools as it flies, around a hotter inner flame.
static void draw_flame(const ShotArt *art, const Frame *frame, const DrawnBullet *shot) {
    const float size = shot->radius / 10 * lerp_float(0.9f, 2.6f, shot->spent);
    const float flip = shot->seed / 2 % 2 ? 1 : -1,
                fade = min_float(3 * (1.02f - shot->spent), 0.9f);
    const float degrees = angle_of(shot->heading) + 18 * sinf((float)shot->seed + 9 * shot->spent);
    const Color outer = color_mix(shot->color, RGB(0xd83a08u), 1.6f * shot->spent - 0.2f);
    const Color inner = color_mix(RGB(0xfff0b0u), shot->color, 1.5f * shot->spent);
    draw_sprite(
        frame->canvas, art->own[SHOT_LOOK_FLAMER],
        (Pose){shot->at, degrees, vec2(size, flip * size), color_alpha(outer, fade), false});
    draw_sprite(frame->canvas, art->own[SHOT_LOOK_FLAMER],
                (Pose){shot->at, degrees, vec2(0.7f * size, -0.5f * flip * size),
                       color_alpha(inner, fade * fade), false});
}

static void draw_shot_glow(const ShotArt *art, const Frame *frame, const DrawnBullet *shot) {
    if (shot->look == SHOT_LOOK_FLAMER) {
        draw_flame(art, frame, shot);
        return;
    }
    const Vec2 natural = sprite_size(frame->canvas, art->trail);
    const float length = min_float(shot->flown + 8, shot->look == SHOT_LOOK_SCATTER ? 30 : 52);
    const Vec2 scale = vec2(length / natural.x, 2.6f * shot->radius * shot->power / natural.y);
    draw_sprite(frame->canvas, art->trail,
                (Pose){vec2_add_scaled(shot->at, shot->heading, -length / 2),
                       angle_of(shot->heading), scale, color_alpha(shot->color, 0.8f), false});
    if (frame->look->effects != EFFECTS_LOW)
        draw_glow(frame->canvas, shot->at, (8 + 2 * shot->radius) * shot->power,
                  color_alpha(shot->color, 0.4f));
}

static void draw_shot(const ShotArt *art, const Frame *frame, const DrawnBullet *shot) {
    const Color tint = SHOT_LOOKS[shot->look].color ? WHITE : color_mix(shot->color, WHITE, 0.65f);
    if (shot->look != SHOT_LOOK_FLAMER)
        draw_sprite(
            frame->canvas, art->own[shot->look],
            (Pose){shot->at, angle_of(shot->heading), vec2(shot->power, shot->power), tint, false});
}

static void draw_projectile(const ShotArt *art, const Frame *frame, const Projectile *projectile,
                            bool glow) {
    const ShotLookId look = shot_look_for(frame->world->defs, projectile->weapon);
    const Vec2 at = body_position(&projectile->body, frame->between_ticks);
    const float radius = max_float(projectile->body.shape.half.x, projectile->body.shape.half.y);
    const float fade = min_float(((float)projectile->life + 1) / 6, 1);
    const Color color = color_alpha(shot_color(look, &frame->palette, projectile->owner), fade);
    const float size =
        radius / (projectile->body.shape.type == SHAPE_RECT ? RAM_RADIUS : SAW_RADIUS);
    if (projectile->body.shape.type == SHAPE_RECT && glow)
        draw_sprite(frame->canvas, art->own[SHOT_LOOK_RAM],
                    (Pose){at, angle_of(projectile->body.velocity), vec2(size, size),
                           color_mix(color, WHITE, 0.2f * fade), false});
    else if (glow)
        draw_glow(frame->canvas, at, 2.2f * radius, color_alpha(color, 0.35f));
    else if (projectile->body.shape.type != SHAPE_RECT)
        draw_sprite(frame->canvas, art->own[SHOT_LOOK_SAW],
                    (Pose){at, fmodf(frame->seconds * SAW_SPIN, 360), vec2(size, size),
                           color_alpha(WHITE, fade), false});
}

static void draw_projectiles(const ShotArt *art, const Frame *frame, bool glow) {
    for (int i = 0; i < frame->world->projectiles.count; i++)
        if (frame->world->projectiles.items[i].alive)
            draw_projectile(art, frame, &frame->world->projectiles.items[i], glow);
}

void shots_draw_glow(const ShotArt *art, const Frame *frame) {
    visit_shots(art, frame, draw_shot_glow);
    draw_projectiles(art, frame, true);
    if (frame->look->effects != EFFECTS_LOW && !frame->look->high_contrast)
        enemy_bullets_draw_halos(frame);
}

void shots_draw_players(const ShotArt *art, const Frame *frame) {
    visit_shots(art, frame, draw_shot);
    draw_projectiles(art, frame, false);
}
