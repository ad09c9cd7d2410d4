// Predicts which gates can still open, which waves can still come and which keys can be had, given
// what the last flood of reachability.c reached. Only that file uses it.
#pragma once

#include "sim/world.h"

// What is predicted for the objects of one name.
typedef struct {
    bool opens; // its gates can open
    bool comes; // its wave can be spawned

    bool in_reach; // a ship can get to one of its objects
    bool cut_off;  // one of its enemies can be neither reached nor shot

    // Of the plates that open it:
    bool has_free_plate; // one can still go down
    bool jammed;         // one is up and out of reach
    int weights_needed;  // so many must be held down
} NameForecast;

typedef struct {
    NameForecast *names;
    int keys; // a bit for each KeyColor

    int *first_trigger, *next_trigger; // for each name, a chain of the triggers that wait for it
    int *new_waves;                    // names whose triggers are to be tried again
    int new_wave_count;
} Forecast;

Forecast forecast_create(const Level *level);
void forecast_free(Forecast *forecast);

// When `optimistic`, whatever a trigger, plate or door needs counts as in reach.
void forecast_update(Forecast *forecast, const World *world, bool optimistic);
