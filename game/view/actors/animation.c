#include "view/actors/animation.h"

#include "base/math/angle.h"

#define HULL_TURN 0.28f      // the share of the way that a hull swings each tick
#define REACTION_REACH 14.0f // an event this close to a body is taken to concern it
enum { REACTION_TICKS = 12 };

void animation_reset(Animation *animation, const World *world) {
    *animation = (Animation){0};
    for (int i = 0; i < world->setup.player_count; i++)
        animation->hulls[i] = animation->previous_hulls[i] = world->players[i].aim;
}

// The hull faces the way the ship moves, because its front is what shoves. The gun turns
// separately.
static float turn_hull(float hull, const Player *player) {
    if (player->dashing > 0)
        return angle_of(player->dash_direction);
    if (!player_is_up(player) || vec2_is_zero(player->move))
        return hull;
    return angle_wrap(hull + angle_wrap(angle_of(player->move) - hull) * HULL_TURN);
}

static bool body_is_at(const Body *body, Vec2 point) {
    return aabb_overlap(aabb_grown(shape_bounds(&body->shape), REACTION_REACH),
                        aabb_of_point(point));
}

static void add_reaction(Animation *animation, ReactionType type, Handle handle, Vec2 normal) {
    if (animation->reaction_count < MAX_REACTIONS)
        animation->reactions[animation->reaction_count++] =
            (Reaction){type, handle, normal, REACTION_TICKS};
}

// Events carry a position and no handle, so every body at that position reacts.
static void note_event(Animation *animation, const World *world, const Event *event) {
    const bool slam = event->type == EVENT_SLAM;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy_is_present(enemy) || !body_is_at(&enemy->body, event->position))
            continue;
        const Handle handle = {i, enemy->generation};
        if (slam)
            add_reaction(animation, REACTION_ENEMY_SLAM, handle, event->direction);
        else if (enemy->kind == event->kind)
            add_reaction(animation, REACTION_RECOIL, handle, vec2(1, 0));
    }
    for (int i = 0; slam && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle_def(world, obstacle)->mass > 0 &&
            body_is_at(&obstacle->body, event->position))
            add_reaction(animation, REACTION_OBSTACLE_SLAM, (Handle){i, obstacle->generation},
                         event->direction);
    }
}

void animation_tick(Animation *animation, const World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        animation->previous_hulls[i] = animation->hulls[i];
        animation->hulls[i] = turn_hull(animation->hulls[i], &world->players[i]);
    }
    int kept = 0;
    for (int i = 0; i < animation->reaction_count; i++)
        if (--animation->reactions[i].left > 0)
            animation->reactions[kept++] = animation->reactions[i];
    animation->reaction_count = kept;

    for (int i = 0; i < world->events.count && animation->reaction_count < MAX_REACTIONS; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SLAM || event->type == EVENT_ENEMY_FIRE)
            note_event(animation, world, event);
    }
}

float animation_hull(const Animation *animation, int player, float between_ticks) {
    const float from = animation->previous_hulls[player];
    return from + angle_wrap(animation->hulls[player] - from) * between_ticks;
}

Vec2 animation_reaction(const Animation *animation, ReactionType type, Handle handle) {
    for (int i = animation->reaction_count - 1; i >= 0; i--) {
        const Reaction *reaction = &animation->reactions[i];
        if (reaction->type == type && reaction->handle.slot == handle.slot &&
            reaction->handle.generation == handle.generation) {
            const float share = (float)reaction->left / REACTION_TICKS;
            return vec2_scale(reaction->normal, share * share);
        }
    }
    return vec2(0, 0);
}
