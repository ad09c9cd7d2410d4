#include "view/actors/enemies.h"

#include "base/math/angle.h"
#include "view/actors/bosses.h"

#define WALKER_HEIGHT 3.5f
#define BOSS_HEIGHT 8.0f
#define DORMANT_TINT RGB(0x464e68u)
#define WAKING_POINT 0.6f // of a boss's entrance
#define FLYER_HEIGHT 14.0f
#define SHOVE_STRETCH 0.022f // for each unit a tick
#define ASLEEP_TINT RGB(0x9aa3bcu)
#define BOSS_FLASH 0.22f // a boss is hit all the time, and would stay white
#define HULK_COLOR RGB(0xffe9a8u)
#define HULK_SPIN 900.0f     // degrees a second
#define PLATING_RADIUS 12.0f // of the body that its sprite was drawn for
enum { MATERIALISE_TICKS = 16 };

// Biases an angle toward the nearest multiple of 90 degrees.
static float favour_quarters(float degrees) {
    const float nearest = 90 * roundf(degrees / 90), off = (degrees - nearest) / 45;
    return nearest + 45 * off * off * off;
}

float enemy_reach(const EnemyDef *def) {
    float reach = 0;
    for (int i = 0; i < def->part_count; i++) {
        const Shape *part = &def->parts[i].shape;
        reach = max_float(reach, vec2_length(part->center) + max_float(part->half.x, part->half.y));
    }
    return reach;
}

Drawable enemy_part_drawable(const Canvas *canvas, const EnemyDef *def, int part, Drawable whole) {
    const Shape *shape = &def->parts[part].shape;
    Drawable drawable = whole;
    const FittedSprite fitted = art_enemy_part(canvas, def, part);
    drawable.sprite = fitted.sprite;
    drawable.scale = vec2(whole.scale.x * fitted.scale.x, whole.scale.y * fitted.scale.y);
    const Vec2 offset = vec2_scale(vec2_rotate(shape->center, whole.heading), whole.scale.x);
    drawable.center = vec2_add(whole.center, offset);
    if (!vec2_is_zero(offset))
        drawable.aim = angle_of(offset);
    // A rect hitbox never rotates, so an oblong's sprite stays fixed and a square's favours right
    // angles.
    if (shape->type == SHAPE_RECT)
        drawable.heading = shape->half.x == shape->half.y ? favour_quarters(whole.heading) : 0;
    return drawable;
}

static void apply_state(Drawable *drawable, const Frame *frame, const Enemy *enemy) {
    const float flicker = frame->look->flashes * oscillate(drawable->seconds, 9);
    if (enemy->state == ENEMY_WINDUP && enemy->timer_total > 0) {
        drawable->windup =
            clamp_float(1 - (float)enemy->timer / (float)enemy->timer_total, 0.01f, 1);
        drawable->flash = color_alpha(WHITE, powf(drawable->windup, 3) * (0.25f + 0.15f * flicker));
    }
    if (enemy->state == ENEMY_DYING) {
        drawable->center.x += 2.5f * frame->look->shake * oscillate(drawable->seconds, 17);
        drawable->flash = color_alpha(FIRE_COLOR, 0.35f + 0.25f * flicker);
    }
    if (enemy->burning > 0)
        drawable->flash = color_alpha(FIRE_COLOR, 0.3f + 0.1f * flicker);
    if (enemy->stunned > 0)
        drawable->heading += 9 * oscillate(drawable->seconds, 3);
    if (enemy->asleep || enemy->stunned > 0) {
        drawable->tint = ASLEEP_TINT;
        drawable->active = false;
    }
    if (enemy->asleep)
        drawable->seconds = 0;
    if (enemy->flash > 0)
        drawable->flash = color_alpha(actor_flash(frame, enemy->flash),
                                      enemy_def(frame->world, enemy)->boss ? BOSS_FLASH : 1);
}

// A hulk tumbles and glows, so that it is never taken for a threat.
static void apply_hulk(Drawable *drawable, const Enemy *enemy) {
    drawable->heading += (float)enemy->side * HULK_SPIN * drawable->seconds;
    drawable->flash = color_alpha(HULK_COLOR, 0.72f);
    drawable->active = false;
}

// A spawning enemy is translucent, and becomes solid as its warning ends.
static void apply_spawning(Drawable *drawable, int ticks_left) {
    const float solid = max_float(1 - (float)ticks_left / MATERIALISE_TICKS, 0);
    drawable->opacity = lerp_float(0.14f, 1, solid * solid);
    drawable->scale = vec2_scale(drawable->scale, lerp_float(0.75f, 1, solid));
    drawable->flash = color_alpha(ARRIVAL_COLOR, 1 - 0.6f * solid);
    drawable->height *= solid;
    drawable->outline.a = 0;
}

// A boss aims at the nearest ship. During its entrance it shakes and lights up.
static void apply_boss(Drawable *drawable, const Frame *frame, const Enemy *boss) {
    const int watched = world_nearest_player(frame->world, drawable->center);
    if (watched != NO_PLAYER)
        drawable->aim =
            angle_of(vec2_sub(frame->world->players[watched].body.shape.center, drawable->center));
    drawable->height = BOSS_HEIGHT;
    boss_apply_stagger(drawable, frame, boss);
    if (boss->state != ENEMY_ENTERING)
        return;
    const float power = 1 - (float)boss->timer / (float)max_int(boss->timer_total, 1);
    const float surge = max_float(1 - fabsf(power - WAKING_POINT) * 6, 0);
    drawable->active = power > WAKING_POINT;
    drawable->tint = color_mix(DORMANT_TINT, WHITE, drawable->active ? 1 : power);
    drawable->flash = color_alpha(WHITE, 0.7f * surge * frame->look->flashes);
    drawable->scale = vec2_scale(drawable->scale, 1 + 0.12f * surge);
    if (!drawable->active)
        drawable->center.x += 3 * power * frame->look->shake * oscillate(frame->seconds, 19);
}

static Drawable enemy_drawable(const struct Actors *actors, const Frame *frame, int slot) {
    const Enemy *enemy = &frame->world->enemies.items[slot];
    const EnemyDef *def = enemy_def(frame->world, enemy);
    const Handle handle = {slot, enemy->generation};
    const float speed = vec2_distance(enemy->body.previous, enemy->body.shape.center);
    Drawable drawable = drawable_make(NO_SPRITE, body_position(&enemy->body, frame->between_ticks));
    drawable.heading = drawable.aim = enemy->facing;
    drawable.height = def->flies ? FLYER_HEIGHT : WALKER_HEIGHT;
    drawable.outline = WHITE;
    drawable.seconds = actor_seconds(frame, slot);
    drawable.pace = def->speed > 0 ? min_float(speed / def->speed, 1) : 0;
    drawable.health = enemy->max_hp > 0 ? clamp_float(enemy->hp / enemy->max_hp, 0, 1) : 1;
    drawable.phase = enemy->phase;
    drawable.attacking = enemy->state == ENEMY_ATTACKING;
    drawable.active = true;
    drawable.recoil = animation_reaction(&actors->animation, REACTION_RECOIL, handle).x;
    drawable.squash =
        vec2_scale(animation_reaction(&actors->animation, REACTION_ENEMY_SLAM, handle),
                   def->boss ? SLAM_SQUASH / 5 : SLAM_SQUASH);
    if (enemy->body.shoved > 0 && vec2_is_zero(drawable.squash))
        drawable.squash =
            vec2_limit(vec2_scale(vec2_perp(enemy->body.velocity), SHOVE_STRETCH), 0.25f);
    apply_state(&drawable, frame, enemy);
    if (enemy_is_hulk(enemy))
        apply_hulk(&drawable, enemy);
    if (def->boss)
        apply_boss(&drawable, frame, enemy);
    if (enemy->spawning > 0)
        apply_spawning(&drawable, enemy->spawning);
    return drawable;
}

// A steel shell round the body, through which its kind still shows.
static Drawable plating_drawable(const Canvas *canvas, const Enemy *enemy, Drawable whole) {
    const Shape *body = &enemy->body.shape;
    const bool square = body->type == SHAPE_RECT;
    whole.sprite =
        canvas_sprite(canvas, square                                ? "enemies/plating_square"
                              : enemy->plating < enemy->max_plating ? "enemies/plating_dented"
                                                                    : "enemies/plating");
    whole.scale = vec2(whole.scale.x * body->half.x / PLATING_RADIUS,
                       whole.scale.y * body->half.y / PLATING_RADIUS);
    whole.heading = square ? 0 : whole.heading;
    return whole;
}

void enemies_draw(const struct Actors *actors, const Frame *frame, bool flying, DrawPass pass) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (!enemy->alive)
            continue;
        const EnemyDef *def = enemy_def(world, enemy);
        if (def->flies != flying || !(def->boss || actor_is_visible(frame, &enemy->body.shape)))
            continue;
        const Drawable whole = enemy_drawable(actors, frame, slot);
        for (int part = 0; part < def->part_count; part++) {
            if (part > 0 && (enemy->broken_parts & 1 << part))
                continue;
            const Drawable drawable = enemy_part_drawable(frame->canvas, def, part, whole);
            if (drawable.sprite != NO_SPRITE)
                drawable_draw(frame->canvas, &actors->rigs, &drawable, pass);
            if (part == 0 && def->boss)
                boss_draw_plates(actors, frame, enemy, whole, pass);
        }
        if (enemy->plating > 0 && !def->boss) {
            const Drawable shell = plating_drawable(frame->canvas, enemy, whole);
            drawable_draw(frame->canvas, &actors->rigs, &shell, pass);
        }
    }
}
