// The mason flies as the tug does, but knows that a shove in the open will have a wall to end on.
#include "bot/ships/tricks.h"
#include "sim/enemies/boss_stagger.h"
#include "sim/ships/wall_site.h"

#define WORTH_OF_A_BODY 4.0f // that would reach the wall
#define LANE_HALF_WIDTH (1.5f * TILE)

static float anvil_bonus(const BotContext *context, BodyRef body, Vec2 direction) {
    const World *world = context->world;
    if (body.list != LIST_ENEMIES || enemy_def(world, &world->enemies.items[body.slot])->practice)
        return 0;
    // A boss's helpers are better spent on its plating.
    if (context->stronghold && enemy_def(world, context->stronghold)->boss &&
        !body_is_staggered(world, body))
        return 0;
    Shape anvil;
    if (!wall_site_anvil(world, context->player, body, direction, &anvil))
        return 0;
    const Vec2 from = body_view(world, body)->shape.center;
    const float length = vec2_dot(vec2_sub(anvil.center, from), direction);
    float worth = 2 * WORTH_OF_A_BODY;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Vec2 offset = vec2_sub(seen_position(context, seen), from);
        const float ahead = vec2_dot(offset, direction);
        if (seen->slot != body.slot && ahead > 0 && ahead < length &&
            fabsf(vec2_cross(offset, direction)) < LANE_HALF_WIDTH)
            worth += WORTH_OF_A_BODY;
    }
    return worth;
}

const TrickPilot WALL_PILOT = {.shove_bonus = anvil_bonus};
