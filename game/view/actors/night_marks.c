#include "view/actors/night_marks.h"

#include "view/actors/enemies.h"
#include "view/actors/obstacles.h"
#include "view/actors/pickups.h"
#include "view/actors/telegraphs.h"
#include "view/environment/darkness.h"

#define ENEMY_COLOR RGB(0xffa030u)
#define EXPLOSIVE_COLOR RGB(0xff4020u)
#define EYE_SWEEP 130.0f // degrees

// A core, and an arc on its hitbox that tells how large it is and which way it faces.
static void mark_enemy(const Environment *env, const Enemy *enemy) {
    Canvas *canvas = env->frame->canvas;
    const Vec2 at = body_position(&enemy->body, env->frame->between_ticks);
    const float radius = enemy->body.shape.half.x;
    const float shown = darkness_at(env, at) * (enemy->asleep ? 0.5f : 1);
    draw_glow(canvas, at, 1.5f * radius + 4, color_alpha(ENEMY_COLOR, 0.55f * shown));
    draw_glow(canvas, at, 0.3f * radius + 3, color_alpha(WHITE, shown));
    draw_arc(canvas, at, radius, 1.4f, enemy->facing - EYE_SWEEP / 2, EYE_SWEEP,
             color_alpha(ENEMY_COLOR, 0.7f * shown));
}

static void mark_explosive(const Environment *env, const Obstacle *obstacle) {
    const Vec2 at = body_position(&obstacle->body, env->frame->between_ticks);
    draw_arc(env->frame->canvas, at, 0.8f * obstacle->body.shape.half.x, 1.6f, 0, 360,
             color_alpha(EXPLOSIVE_COLOR, 0.55f * darkness_at(env, at)));
}

static void draw_marks(const Environment *env) {
    const Frame *frame = env->frame;
    const World *world = frame->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle_def(world, obstacle)->blast_radius > 0 &&
            actor_is_visible(frame, &obstacle->body.shape))
            mark_explosive(env, obstacle);
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->spawning == 0 && actor_is_visible(frame, &enemy->body.shape))
            mark_enemy(env, enemy);
    }
}

void night_marks_draw(const Actors *actors, const Environment *env) {
    const Frame *frame = env->frame;
    telegraphs_draw_floor(frame);
    canvas_set_blend(frame->canvas, BLEND_ADD);
    landmarks_draw(actors, frame, PASS_LIGHT);
    obstacles_draw(actors, frame, PASS_LIGHT);
    pickups_draw(actors, frame, PASS_LIGHT);
    enemies_draw(actors, frame, false, PASS_LIGHT);
    enemies_draw(actors, frame, true, PASS_LIGHT);
    draw_marks(env);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
}
