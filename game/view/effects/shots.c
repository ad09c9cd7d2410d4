#include "view/effects/shots.h"

#include "base/math/angle.h"

#define DISC_SHARE (13.0f / 30) // a projectile's radius, as a share of its sprite's height
#define WAVE_SHARE (30.0f / 64)
#define FLAME_SHARE (10.0f / 28)
#define SAW_SPIN 1100.0f // degrees a second

ShotArt shot_art_find(const Canvas *canvas, Diagnostics *diagnostics) {
    ShotArt art = {.trail = canvas_require_sprite(canvas, "fx/trail", diagnostics)};
    art.enemy = bullet_art_find(canvas, diagnostics);
    return art;
}

// A player's bullet as it is drawn.
typedef struct {
    const ShotLook *look;
    ShotSprite sprite;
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
    ShotSprite sprites[MAX_KINDS] = {0}; // each is found when it is first needed
    for (int i = 0; i < bullets->count; i++) {
        const BulletInfo *info = &bullets->info[i];
        const Vec2 at = bullet_drawn_at(bullets, i, frame->between_ticks);
        if (!aabb_overlap(view, aabb_of_point(at)))
            continue;
        const int weapon = max_int(info->weapon, 0);
        const ShotLook *look = shot_look_for(defs, weapon);
        if (sprites[weapon].scale == 0)
            sprites[weapon] = shot_sprite_for(frame->canvas, &defs->weapons[weapon]);
        const Vec2 velocity = vec2(bullets->vx[i], bullets->vy[i]);
        const float range = max_float(defs->weapons[weapon].range, 1);
        const float left = ((float)info->life + 1 - frame->between_ticks) * vec2_length(velocity);
        const float flown = clamp_float(range - left, 0, range);
        draw(
            art, frame,
            &(DrawnBullet){look, sprites[weapon], at, vec2_normalize(velocity),
                           shot_color(look, &frame->palette, info->owner), bullets->radius[i],
                           flown, flown / range,
                           1 + 0.22f * (float)min_int(info->bounced, 4) + (info->shoves ? 0.6f : 0),
                           (info->life + frame->world->progress.tick) % 360});
    }
}

// Draws a flame that grows and cools as it flies, around a hotter inner flame.
static void draw_flame(const Frame *frame, const DrawnBullet *shot) {
    const SpriteId sprite = sprite_undyed(shot->sprite.sprite);
    const float size = shot->radius / (FLAME_SHARE * sprite_size(frame->canvas, sprite).y) *
                       lerp_float(0.9f, 2.6f, shot->spent);
    const float flip = shot->seed / 2 % 2 ? 1 : -1,
                fade = min_float(3 * (1.02f - shot->spent), 0.9f);
    const float degrees = angle_of(shot->heading) + 18 * sinf((float)shot->seed + 9 * shot->spent);
    const Color cool = color_dyed_like(frame->canvas, RGB(0xd83a08u), shot->sprite.sprite);
    const Color hot = color_dyed_like(frame->canvas, RGB(0xfff0b0u), shot->sprite.sprite);
    const Color outer = color_mix(shot->color, cool, 1.6f * shot->spent - 0.2f);
    const Color inner = color_mix(hot, shot->color, 1.5f * shot->spent);
    draw_sprite(
        frame->canvas, sprite,
        (Pose){shot->at, degrees, vec2(size, flip * size), color_alpha(outer, fade), false});
    draw_sprite(frame->canvas, sprite,
                (Pose){shot->at, degrees, vec2(0.7f * size, -0.5f * flip * size),
                       color_alpha(inner, fade * fade), false});
}

static void draw_shot_glow(const ShotArt *art, const Frame *frame, const DrawnBullet *shot) {
    if (shot->look->flame) {
        draw_flame(frame, shot);
        return;
    }
    const Vec2 natural = sprite_size(frame->canvas, art->trail);
    const float length = min_float(shot->flown + 8, shot->look->streak);
    const Vec2 scale = vec2(length / natural.x, 2.6f * shot->radius * shot->power / natural.y);
    draw_sprite(frame->canvas, art->trail,
                (Pose){vec2_add_scaled(shot->at, shot->heading, -length / 2),
                       angle_of(shot->heading), scale, color_alpha(shot->color, 0.8f), false});
    if (frame->look->effects != EFFECTS_LOW)
        draw_glow(frame->canvas, shot->at, (8 + 2 * shot->radius) * shot->power,
                  color_alpha(shot->color, 0.4f));
}

static void draw_shot(const ShotArt *art, const Frame *frame, const DrawnBullet *shot) {
    (void)art;
    const Color tint = shot->sprite.tinted ? color_mix(shot->color, WHITE, 0.65f) : WHITE;
    const float size = shot->power * shot->sprite.scale;
    if (!shot->look->flame)
        draw_sprite(frame->canvas, shot->sprite.sprite,
                    (Pose){shot->at, angle_of(shot->heading), vec2(size, size), tint, false});
}

static void draw_projectile(const Frame *frame, const Projectile *projectile, bool glow) {
    const WeaponDef *def = &frame->world->defs->weapons[max_int(projectile->weapon, 0)];
    const ShotLook *look = &def->shot;
    const SpriteId sprite = shot_sprite_for(frame->canvas, def).sprite;
    const Vec2 at = body_position(&projectile->body, frame->between_ticks);
    const float radius = def->type == SHOT_WELL ? def->radius : projectile->body.shape.half.x;
    const float fade = min_float(((float)projectile->life + 1) / 6, 1);
    const Color color = color_alpha(shot_color(look, &frame->palette, projectile->owner), fade);
    const float size =
        radius / ((projectile->body.shape.type == SHAPE_RECT ? WAVE_SHARE : DISC_SHARE) *
                  sprite_size(frame->canvas, sprite).y);
    if (projectile->body.shape.type == SHAPE_RECT && glow)
        draw_sprite(frame->canvas, sprite,
                    (Pose){at, angle_of(projectile->body.velocity), vec2(size, size),
                           color_mix(color, WHITE, 0.2f * fade), false});
    else if (glow)
        draw_glow(frame->canvas, at, 2.2f * radius, color_alpha(color, 0.35f));
    else if (projectile->body.shape.type != SHAPE_RECT)
        draw_sprite(frame->canvas, sprite,
                    (Pose){at, fmodf(frame->seconds * SAW_SPIN, 360), vec2(size, size),
                           color_alpha(WHITE, fade), false});
}

static void draw_projectiles(const Frame *frame, bool glow) {
    for (int i = 0; i < frame->world->projectiles.count; i++)
        if (frame->world->projectiles.items[i].alive)
            draw_projectile(frame, &frame->world->projectiles.items[i], glow);
}

void shots_draw_glow(const ShotArt *art, const Frame *frame) {
    visit_shots(art, frame, draw_shot_glow);
    draw_projectiles(frame, true);
    if (frame->look->effects != EFFECTS_LOW && !frame->look->high_contrast)
        enemy_bullets_draw_halos(frame);
}

void shots_draw_players(const ShotArt *art, const Frame *frame) {
    visit_shots(art, frame, draw_shot);
    draw_projectiles(frame, false);
}
