#include "view/effects/trails.h"

#include "view/effects/emitters.h"
#include "view/effects/shots.h"

#define SKID_SPEED 3.0f // units a tick, above which a shoved body strikes sparks

enum { DEATH_BLAST_TICKS = 7, TRAILED_BULLETS = 256 };

static bool every(const EffectContext *context, int ticks, int offset) {
    return (context->world->progress.tick + offset) % ticks == 0;
}

static bool is_near(const EffectContext *context, Vec2 at) {
    return aabb_overlap(context->effects->particles.near, aabb_of_point(at));
}

static void add_wake(EffectContext *context, const Body *body, float width, Color color, int life) {
    const Vec2 step = vec2_sub(body->shape.center, body->previous);
    fx_add(context, (Particle){.shape = FX_GLOW,
                               .position = vec2_add_scaled(body->previous, step, -0.5f),
                               .degrees = angle_of(step),
                               .size = {3 * min_float(vec2_length(step), TILE) + width, width},
                               .grow = 0.5f,
                               .color = color,
                               .life = life});
}

// A body that slides on ice leaves two scratches, which fade.
static void scratch_ice(EffectContext *context, const Body *body) {
    const Vec2 step = vec2_sub(body->shape.center, body->previous);
    if (!body->on_ice || vec2_length(step) < 1 || !every(context, 2, 0))
        return;
    const Vec2 across = vec2_scale(vec2_perp(vec2_normalize(step)), body->shape.half.x / 2);
    for (int side = -1; side <= 1; side += 2)
        fx_add(context, (Particle){.shape = FX_GLOW,
                                   .layer = FX_LAYER_LOW,
                                   .position = vec2_add_scaled(body->previous, across, (float)side),
                                   .degrees = angle_of(step),
                                   .size = {5 * min_float(vec2_length(step), TILE / 2), 3.5f},
                                   .color = color_alpha(RGB(0xdff3ffu), 0.55f),
                                   .life = 36});
}

// It lasts long enough to draw the whole zigzag on the floor, and is hotter for each rebound.
static void trail_rebounds(EffectContext *context, const Player *player, Color color) {
    const float heat = min_float((float)player->rebounds / 4, 1);
    const Body *body = &player->body;
    if (vec2_distance(body->previous, body->shape.center) > 2 * TILE) // it was teleported
        return;
    add_wake(context, body, 22 + 14 * heat, color_alpha(color, 0.3f), 34);
    add_wake(context, body, 7 + 5 * heat,
             color_alpha(color_mix(color, HOT, 0.4f + 0.6f * heat), 0.7f), 30);
}

static void trail_ship(EffectContext *context, const Player *player, Color color) {
    const Body *body = &player->body;
    scratch_ice(context, body);
    if (player->dashing > 0) {
        if (player->rebounds > 0)
            trail_rebounds(context, player, color);
        add_wake(context, body, 26, color_alpha(color, 0.4f), 16);
        fx_sparks(context, body->previous, color,
                  (Burst){1, vec2_negate(player->dash_direction), 50, .speed = 3, .scatter = 12});
    } else if (player_is_up(player) && vec2_length(body->velocity) > 1.5f) {
        const Vec2 back = vec2_negate(vec2_normalize(body->velocity));
        fx_burst(context,
                 (Particle){.shape = FX_GLOW,
                            .position = vec2_add_scaled(body->previous, back, 14),
                            .size.x = 9,
                            .grow = 0.3f,
                            .color = color_alpha(color, 0.4f),
                            .life = 20},
                 (Burst){1, back, 25, .speed = 0.7f});
    }
    if (player->hp <= 1 && player->hp < player->max_hp && every(context, 6, 0))
        fx_smoke(context, body->previous, 10, color_alpha(RGB(0x6a6670u), 0.55f),
                 (Burst){1, vec2(0.3f, -1), 30, .speed = 1});
}

static void trail_body(EffectContext *context, const Body *body, int burning, int slot) {
    const Vec2 at = body->shape.center;
    if (!is_near(context, at))
        return;
    scratch_ice(context, body);
    if (body->shoved > 0 && vec2_length(body->velocity) > SKID_SPEED) {
        add_wake(context, body, 1.7f * body->shape.half.x, color_alpha(AMBER, 0.3f), 12);
        fx_sparks(context, at, AMBER,
                  (Burst){1, vec2_negate(body->velocity), 40, .speed = 4, .scatter = 10});
    }
    if (burning > 0 && every(context, 5, slot))
        fx_sparks(context, at, EMBER, (Burst){1, vec2(0, -1), 40, .speed = 2.4f, .scatter = 12});
}

// A comet's tail, which shows the way that a break has spread.
static void trail_hulk(EffectContext *context, const Body *body, int slot) {
    if (!is_near(context, body->shape.center))
        return;
    add_wake(context, body, 0.7f * body->shape.half.x, color_alpha(HOT, 0.5f), 15);
    if (every(context, 3, slot))
        fx_smoke(context, body->previous, 0.6f * body->shape.half.x, color_alpha(SOOT, 0.4f),
                 (Burst){1, .speed = 0.5f});
}

// Adds one explosion at a random spot on a dying boss, with a ray of light.
static void add_death_blast(EffectContext *context, const Enemy *boss) {
    const Vec2 center = boss->body.shape.center;
    const float radius = max_float(boss->body.shape.half.x, TILE);
    const Vec2 way = angle_vector(fx_random(context, 0, 360));
    const Vec2 at = vec2_add_scaled(center, way, radius * fx_random(context, 0.2f, 1.1f));
    fx_fireball(context, at, fx_random(context, 22, 44), way);
    fx_debris(context, at, FX_PLATE, 11, STEEL, (Burst){2, way, 40, .speed = 8});
    fx_add(context, (Particle){.shape = FX_STREAK,
                               .position = vec2_add_scaled(center, way, 3 * radius),
                               .degrees = angle_of(way) + 180,
                               .size = {6.6f * radius, 0.6f * radius},
                               .color = fx_flashing(context, color_alpha(HOT, 0.8f)),
                               .end = fx_flashing(context, AMBER),
                               .life = 34});
    fx_shake(context, at, 0.55f, way);
}

// A staggered boss shorts out, and scrapes the floor when it is shoved.
static void trail_stagger(EffectContext *context, const Body *body) {
    const Vec2 way = angle_vector(fx_random(context, 0, 360));
    const Vec2 at = vec2_add_scaled(body->shape.center, way, 0.8f * body->shape.half.x);
    if (body->shoved > 0) {
        fx_sparks(
            context, body->shape.center, AMBER,
            (Burst){6, vec2_negate(body->velocity), 35, .speed = 9, .scatter = body->shape.half.x});
        fx_shake(context, at, 0.3f, vec2(0, 0));
    } else if (every(context, 5, 0)) {
        fx_sparks(context, at, HOT, (Burst){5, way, 40, .speed = 7});
        fx_flash(context, at, 13, HOT, 5);
        fx_smoke(context, at, 18, color_alpha(STEEL, 0.35f), (Burst){1, way, 40, .speed = 2});
    }
}

// False when this sort of bullet leaves no trail.
static bool trail_bullet(EffectContext *context, const Bullets *bullets, int i) {
    const ShotLook *look = shot_look_for(context->world->defs, bullets->info[i].weapon);
    const Vec2 back = vec2(-bullets->vx[i], -bullets->vy[i]);
    const Vec2 at = vec2_add_scaled(vec2(bullets->x[i], bullets->y[i]), back, 1.5f);
    const Color color = shot_color(look, &context->palette, bullets->info[i].owner);
    if (look->trail == TRAIL_SMOKE) {
        fx_smoke(context, at, 9, color_alpha(RGB(0xaab0bcu), 0.4f),
                 (Burst){2, back, 30, 0.8f, 8, 0});
        fx_sparks(context, at, AMBER, (Burst){1, back, 18, .speed = 3});
    } else if (look->trail != TRAIL_NONE) {
        const Body body = {.shape.center = vec2_sub(at, back), .previous = at};
        add_wake(context, &body, 5, color_alpha(color, 0.45f),
                 look->trail == TRAIL_LONG_WAKE ? 18 : 10);
    } else if (look->flame && every(context, 8, i)) {
        fx_light(context, at, 3 * TILE, color_alpha(color, 0.16f), 9);
    } else {
        return false;
    }
    return true;
}

static void trail_projectile(EffectContext *context, const Projectile *projectile) {
    const Body *body = &projectile->body;
    const Color color = shot_color(shot_look_for(context->world->defs, projectile->weapon),
                                   &context->palette, projectile->owner);
    if (body->shape.type == SHAPE_CIRCLE)
        fx_sparks(context, body->shape.center, AMBER,
                  (Burst){1, .speed = 4, .scatter = body->shape.half.x});
    else if (every(context, 2, 0))
        fx_add(context, (Particle){.shape = FX_CHEVRON,
                                   .position = body->previous,
                                   .degrees = angle_of(body->velocity),
                                   .size = {body->shape.half.x, 2 * body->shape.half.y},
                                   .grow = 0.6f,
                                   .color = color_alpha(color, 0.4f),
                                   .life = 12});
}

void trails_tick(EffectContext *context) {
    const World *world = context->world;
    for (int i = 0; i < world->setup.player_count; i++)
        trail_ship(context, &world->players[i], context->palette.players[i]);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive)
            trail_body(context, &enemy->body, enemy->burning, i);
        if (enemy->alive && enemy_is_hulk(enemy))
            trail_hulk(context, &enemy->body, i);
        if (enemy->alive && enemy->state == ENEMY_DYING && !enemy->falling &&
            every(context, DEATH_BLAST_TICKS, i))
            add_death_blast(context, enemy);
        if (enemy->alive && enemy->staggered > 0)
            trail_stagger(context, &enemy->body);
    }
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive)
            trail_body(context, &world->obstacles.items[i].body, world->obstacles.items[i].burning,
                       i);
    const Bullets *bullets = &world->player_bullets;
    for (int i = 0, trailed = 0; i < bullets->count && trailed < TRAILED_BULLETS; i++)
        if (is_near(context, vec2(bullets->x[i], bullets->y[i])))
            trailed += trail_bullet(context, bullets, i);
    for (int i = 0; i < world->projectiles.count; i++)
        if (world->projectiles.items[i].alive)
            trail_projectile(context, &world->projectiles.items[i]);
}
