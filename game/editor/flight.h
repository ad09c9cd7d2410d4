// Where the ships went in one of the bot's tries at a level, for the editor to draw on its map.
#pragma once

#include "bot/report/stop.h"

typedef struct {
    Vec2 position;
    int tick;
    bool jump; // the ship did not fly here from the point before
} FlightPoint;

typedef struct {
    Vec2 position;
    int tick;
    Blow blow;
} FlightHurt;

typedef LIST(FlightPoint) FlightLine;

// A zeroed flight is empty.
typedef struct {
    FlightLine lines[MAX_PLAYERS];
    LIST(FlightHurt) hurts;
    int ticks; // so far, or until the outcome
    Outcome outcome;
    Loss loss;

    BotWatch *watch; // while the try lasts
    BotStop stop;    // why the bot did not win; STOP_NONE when it won, or was still getting on
} Flight;

// Call after each tick. When the world has gone back in time, the flight goes back with it.
void flight_follow(Flight *flight, const World *world);

// Call before the world is freed.
void flight_end(Flight *flight, const World *world);
void flight_free(Flight *flight);
