#include "session/death/tween.h"

#include "base/math/angle.h"
#include "base/memory.h"

void tween_note(Tween *tween, const World *world) {
    TweenKey key = tween->before;
    for (int i = 0; i < world->setup.player_count; i++)
        key.aims[i] = world->players[i].aim;
    key.enemies.count = key.hazards.count = 0;
    for (int i = 0; i < world->enemies.count; i++)
        LIST_PUSH(&key.enemies, world->enemies.items[i]);
    for (int i = 0; i < world->hazards.count; i++)
        LIST_PUSH(&key.hazards, world->hazards.items[i]);
    *tween = (Tween){tween->now, key};
}

static float angle_between(float from, float to, float t) {
    return t < 1 ? from + angle_wrap(to - from) * t : to;
}

static Vec2 point_between(Vec2 from, Vec2 to, float t) {
    return t < 1 ? vec2_lerp(from, to, t) : to;
}

void tween_apply(const Tween *tween, World *world, float between_ticks) {
    const TweenKey *before = &tween->before, *now = &tween->now;
    for (int i = 0; i < world->setup.player_count; i++)
        world->players[i].aim = angle_between(before->aims[i], now->aims[i], between_ticks);
    for (int i = 0; i < min_int(before->enemies.count, now->enemies.count); i++) {
        const Enemy *from = &before->enemies.items[i], *to = &now->enemies.items[i];
        if (from->generation == to->generation)
            world->enemies.items[i].facing = angle_between(from->facing, to->facing, between_ticks);
    }
    for (int i = 0; i < min_int(before->hazards.count, now->hazards.count); i++) {
        const Hazard *from = &before->hazards.items[i], *to = &now->hazards.items[i];
        if (!from->alive)
            continue;
        world->hazards.items[i].from = point_between(from->from, to->from, between_ticks);
        world->hazards.items[i].to = point_between(from->to, to->to, between_ticks);
    }
}

static void key_free(TweenKey *key) {
    free(key->enemies.items);
    free(key->hazards.items);
}

void tween_free(Tween *tween) {
    key_free(&tween->before);
    key_free(&tween->now);
}
