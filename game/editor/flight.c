#include "editor/flight.h"

#define POINT_SPACING (TILE / 3)
#define LONGEST_STEP (2 * TILE) // in one tick; anything longer is a jump

static void forget_from(Flight *flight, int tick) {
    for (FlightLine *line = flight->lines; line < flight->lines + MAX_PLAYERS; line++)
        while (line->count > 0 && line->items[line->count - 1].tick >= tick)
            line->count--;
    while (flight->hurts.count > 0 && flight->hurts.items[flight->hurts.count - 1].tick >= tick)
        flight->hurts.count--;
}

// The last point follows the ship until it is far enough from the one before to stay.
static void extend(FlightLine *line, Vec2 position, int tick) {
    const FlightPoint *last = line->count > 0 ? &line->items[line->count - 1] : NULL;
    const bool jump = !last || vec2_distance(last->position, position) > LONGEST_STEP;
    if (!jump && !last->jump && vec2_distance(last[-1].position, last->position) < POINT_SPACING)
        line->count--;
    LIST_PUSH(line, (FlightPoint){position, tick, jump});
}

void flight_follow(Flight *flight, const World *world) {
    const Progress *progress = &world->progress;
    if (flight->outcome != OUTCOME_UNFINISHED && progress->tick > flight->ticks)
        return;
    if (!flight->watch || progress->tick <= flight->ticks) {
        bot_watch_free(flight->watch);
        flight->watch = bot_watch_create(world);
    }
    bot_watch_tick(flight->watch, world);
    flight->stop =
        progress->outcome == OUTCOME_LOST ? bot_explain(world, flight->watch) : (BotStop){0};
    forget_from(flight, progress->tick);
    flight->ticks = progress->tick;
    flight->outcome = progress->outcome;
    flight->loss = progress->loss;
    for (int i = 0; i < world->setup.player_count; i++)
        extend(&flight->lines[i], world->players[i].body.shape.center, progress->tick);
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type != EVENT_PLAYER_HURT || event->player == NO_PLAYER)
            continue;
        const Player *player = &world->players[event->player];
        LIST_PUSH(&flight->hurts,
                  (FlightHurt){player->body.shape.center, progress->tick, player->blow});
    }
}

void flight_end(Flight *flight, const World *world) {
    if (flight->watch && flight->outcome == OUTCOME_UNFINISHED) {
        const BotStop stop = bot_explain(world, flight->watch);
        flight->stop = stop.reason == STOP_OUT_OF_TIME ? (BotStop){0} : stop;
    }
    bot_watch_free(flight->watch);
    flight->watch = NULL;
}

void flight_free(Flight *flight) {
    bot_watch_free(flight->watch);
    for (int i = 0; i < MAX_PLAYERS; i++)
        free(flight->lines[i].items);
    free(flight->hurts.items);
    *flight = (Flight){0};
}
