#include "bot/crossing.h"

#define MAX_ASTRAY (0.7f * TILE) // from its place in the itinerary

enum { LEAD_TICKS = 4, RETRY_TICKS = 6, FAILED_RETRY_TICKS = 40, FAILURES_TO_GIVE_UP = 3 };

static bool make_itinerary(Crossing *crossing, BotPlan *plan, const BotContext *context) {
    const int tick = context->world->progress.tick;
    plan->itinerary.stops.count = 0;
    route_follow(&plan->route, context->grid, context->position);
    const int first = itinerary_first_swept_point(&plan->route, context->grid);
    const bool arrived =
        plan->route.next == 0 && vec2_distance(context->position, route_ahead(&plan->route, 0)) <
                                     (plan_ends_in_touch(plan) ? CELL_SIZE / 2 : TILE);
    if (first < 0 || arrived || tick < crossing->next_try)
        return false;
    const bool found = itinerary_plan(&plan->itinerary, context->world, context->grid, &plan->route,
                                      first, context->position, context->build->stats[STAT_SPEED]);
    crossing->next_try = found ? tick : tick + FAILED_RETRY_TICKS;
    crossing->failures = found ? 0 : crossing->failures + 1;
    if (crossing->failures % FAILURES_TO_GIVE_UP == FAILURES_TO_GIVE_UP - 1)
        plan_report_stuck(plan, context, plan->route.points.items[max_int(first - 2, 0)]);
    return found;
}

bool crossing_steer(Crossing *crossing, BotPlan *plan, const BotContext *context,
                    Manoeuvre *manoeuvre) {
    const int tick = context->world->progress.tick;
    const Itinerary *itinerary = &plan->itinerary;
    const bool on_time =
        itinerary_is_running(itinerary, tick) &&
        (tick < itinerary->start + RETRY_TICKS ||
         vec2_distance(context->position, itinerary_place_at(itinerary, tick)) < MAX_ASTRAY);
    if (!on_time && !make_itinerary(crossing, plan, context))
        return false;
    route_follow(&plan->route, context->grid, context->position);
    plan->route.lost = false;
    const float speed = context->build->stats[STAT_SPEED];
    const Vec2 soon = itinerary_place_at(itinerary, tick + LEAD_TICKS);
    const Vec2 velocity = vec2_sub(vec2_scale(vec2_sub(soon, context->position), 1.0f / LEAD_TICKS),
                                   context_ground_at(context, context->position).drift);
    const Vec2 later = itinerary_place_at(itinerary, tick + PREDICTION_TICKS);
    *manoeuvre = (Manoeuvre){
        .move = vec2_limit(vec2_scale(velocity, 1 / speed), 1),
        .ticks = LEAD_TICKS,
        .then = vec2_scale(vec2_sub(later, soon), 1 / (speed * (PREDICTION_TICKS - LEAD_TICKS)))};
    return true;
}
