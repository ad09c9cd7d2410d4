#include "view/actors/animation.h"

#include "base/math/angle.h"

#define HULL_TURN 0.28f      // the share of the way that a hull swings each tick
#define REACTION_REACH 14.0f // an event this close to a body is taken to concern it
enum { REACTION_TICKS = 12 };

// The events of one tick that bodies react to.
typedef struct {
    const Event *events[MAX_EVENTS];
    Shape places[MAX_EVENTS];
    Aabb bounds;
    int count;
} Causes;

void animation_free(Animation *animation) {
    for (int type = 0; type < REACTION_TYPE_COUNT; type++)
        free(animation->reactions[type].items);
    if (animation->events)
        grid_free(animation->events);
    *animation = (Animation){0};
}

void animation_reset(Animation *animation, const World *world) {
    animation_free(animation);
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

static void gather_causes(Causes *causes, const World *world, Aabb near) {
    causes->count = 0;
    causes->bounds = aabb_grown(near, REACTION_REACH);
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if ((event->type != EVENT_SLAM && event->type != EVENT_ENEMY_FIRE) ||
            !aabb_overlap(near, aabb_of_point(event->position)))
            continue;
        causes->events[causes->count] = event;
        causes->places[causes->count++] = shape_circle(event->position, REACTION_REACH);
    }
}

static void start_reaction(Animation *animation, ReactionType type, Handle handle, Vec2 normal) {
    while (animation->reactions[type].count <= handle.slot)
        LIST_PUSH(&animation->reactions[type], (Reaction){0});
    animation->reactions[type].items[handle.slot] =
        (Reaction){handle, normal, animation->tick + REACTION_TICKS};
}

// Events carry a position and no handle, so every body at that position reacts. `enemy_kind` is
// NO_KIND for an obstacle.
static void react(Animation *animation, const Causes *causes, const Body *body, Handle handle,
                  int enemy_kind) {
    const Aabb bounds = shape_bounds(&body->shape);
    if (!aabb_overlap(causes->bounds, bounds))
        return;
    const bool enemy = enemy_kind != NO_KIND;
    int32_t found[MAX_EVENTS];
    const int count = grid_query(animation->events, bounds, found, MAX_EVENTS);
    for (int i = 0; i < count; i++) {
        const Event *event = causes->events[found[i]];
        if (event->type == EVENT_SLAM)
            start_reaction(animation, enemy ? REACTION_ENEMY_SLAM : REACTION_OBSTACLE_SLAM, handle,
                           event->direction);
        else if (enemy && event->kind == enemy_kind)
            start_reaction(animation, REACTION_RECOIL, handle, vec2(1, 0));
    }
}

static void start_reactions(Animation *animation, const World *world, Aabb near) {
    Causes causes;
    gather_causes(&causes, world, near);
    if (causes.count == 0)
        return;
    if (!animation->events)
        animation->events = grid_create(MAX_EVENTS);
    grid_build(animation->events, causes.places, causes.count, 0);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy))
            react(animation, &causes, &enemy->body, (Handle){i, enemy->generation}, enemy->kind);
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle_def(world, obstacle)->mass > 0)
            react(animation, &causes, &obstacle->body, (Handle){i, obstacle->generation}, NO_KIND);
    }
}

void animation_tick(Animation *animation, const World *world, Aabb near) {
    for (int i = 0; i < world->setup.player_count; i++) {
        animation->previous_hulls[i] = animation->hulls[i];
        animation->hulls[i] = turn_hull(animation->hulls[i], &world->players[i]);
    }
    animation->tick++;
    start_reactions(animation, world, near);
}

float animation_hull(const Animation *animation, int player, float between_ticks) {
    const float from = animation->previous_hulls[player];
    return from + angle_wrap(animation->hulls[player] - from) * between_ticks;
}

Vec2 animation_reaction(const Animation *animation, ReactionType type, Handle handle) {
    if (handle.slot >= animation->reactions[type].count)
        return vec2(0, 0);
    const Reaction *reaction = &animation->reactions[type].items[handle.slot];
    if (reaction->ends <= animation->tick || reaction->handle.generation != handle.generation)
        return vec2(0, 0);
    const float share = (float)(reaction->ends - animation->tick) / REACTION_TICKS;
    return vec2_scale(reaction->normal, share * share);
}
