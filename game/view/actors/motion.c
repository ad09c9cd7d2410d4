#include "view/actors/motion.h"

#include "base/math/angle.h"

#define HULL_TURN 0.28f  // the share of the way that a hull swings each tick
#define JOLT_REACH 14.0f // how far from a body an event can be and still be about it
enum { JOLT_TICKS = 12 };

void motion_reset(Motion *motion, const World *world) {
    *motion = (Motion){0};
    for (int i = 0; i < world->setup.player_count; i++)
        motion->hulls[i] = motion->previous_hulls[i] = world->players[i].aim;
}

// The prow leads, since it is what shoves; the gun turns by itself.
static float turn_hull(float hull, const Player *player) {
    if (player->dashing > 0)
        return angle_of(player->dash_direction);
    if (!player_is_up(player) || vec2_is_zero(player->move))
        return hull;
    return angle_wrap(hull + angle_wrap(angle_of(player->move) - hull) * HULL_TURN);
}

static bool body_is_at(const Body *body, Vec2 point) {
    return aabb_overlap(aabb_grown(shape_bounds(&body->shape), JOLT_REACH), aabb_of_point(point));
}

static void add_jolt(Motion *motion, JoltType type, Handle handle, Vec2 normal) {
    if (motion->jolt_count < MAX_JOLTS)
        motion->jolts[motion->jolt_count++] = (Jolt){type, handle, normal, JOLT_TICKS};
}

// Events carry a place and no handle, so whatever is at the place takes the jolt.
static void note_event(Motion *motion, const World *world, const Event *event) {
    const bool slam = event->type == EVENT_SLAM;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy_is_present(enemy) || !body_is_at(&enemy->body, event->position))
            continue;
        const Handle handle = {i, enemy->generation};
        if (slam)
            add_jolt(motion, JOLT_ENEMY_SLAM, handle, event->direction);
        else if (enemy->kind == event->kind)
            add_jolt(motion, JOLT_RECOIL, handle, vec2(1, 0));
    }
    for (int i = 0; slam && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle_def(world, obstacle)->mass > 0 &&
            body_is_at(&obstacle->body, event->position))
            add_jolt(motion, JOLT_OBSTACLE_SLAM, (Handle){i, obstacle->generation},
                     event->direction);
    }
}

void motion_tick(Motion *motion, const World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        motion->previous_hulls[i] = motion->hulls[i];
        motion->hulls[i] = turn_hull(motion->hulls[i], &world->players[i]);
    }
    int kept = 0;
    for (int i = 0; i < motion->jolt_count; i++)
        if (--motion->jolts[i].left > 0)
            motion->jolts[kept++] = motion->jolts[i];
    motion->jolt_count = kept;

    for (int i = 0; i < world->events.count && motion->jolt_count < MAX_JOLTS; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SLAM || event->type == EVENT_ENEMY_FIRE)
            note_event(motion, world, event);
    }
}

float motion_hull(const Motion *motion, int player, float between_ticks) {
    const float from = motion->previous_hulls[player];
    return from + angle_wrap(motion->hulls[player] - from) * between_ticks;
}

Vec2 motion_jolt(const Motion *motion, JoltType type, Handle handle) {
    for (int i = motion->jolt_count - 1; i >= 0; i--) {
        const Jolt *jolt = &motion->jolts[i];
        if (jolt->type == type && jolt->handle.slot == handle.slot &&
            jolt->handle.generation == handle.generation) {
            const float share = (float)jolt->left / JOLT_TICKS;
            return vec2_scale(jolt->normal, share * share);
        }
    }
    return vec2(0, 0);
}
