// What a run with a route keeps beyond any other run, as plain data.
#pragma once

#include <stdbool.h>

#include "base/math/units.h"

enum {
    LEVELS_PER_ZONE = 5,
    DESCENT_LENGTH = 20,
    ROUTE_LANES = 3,
    HARDEST_TERMS = 10,
    MAX_DEALS = 8,
    MAX_SCRAP = 9999999,
};

// What a way holds. Each is a fight, and then what its name says.
typedef enum {
    STOP_UPGRADE,
    STOP_SHOP,
    STOP_ELITE,
    STOP_REPAIR,
    STOP_GAMBLE,
    STOP_VAULT,
    STOP_BOSS,
    STOP_COUNT
} Stop;

typedef enum {
#define DEAL(UPPER, ...) DEAL_##UPPER,
#include "modes/descent/deal_table.h"
#undef DEAL
    DEAL_TYPE_COUNT
} DealType;

typedef enum { DEAL_OPEN, DEAL_TAKEN, DEAL_WON, DEAL_LOST, DEAL_STATE_COUNT } DealState;

// Its type says what it does: see deals.h.
typedef struct {
    DealType type;
    DealState state;
    int price;             // in scrap
    int scrap;             // what it pays, or may lose
    char item[NAME_SIZE];  // the upgrade or weapon on offer, or ""
    char stake[NAME_SIZE]; // the curse that it lays or lifts, the upgrade that it takes, or ""
} Deal;

// One player's deals. It is empty once that player has left.
typedef struct {
    Deal deals[MAX_DEALS];
    int count;
} Counter;

// A level that was flown. All is 0 for one that the run skipped or has not reached.
typedef struct {
    int lane, ticks;
} Leg;

typedef struct {
    int terms;            // from 0 up to HARDEST_TERMS; each step includes those before it
    char rule[NAME_SIZE]; // the rule of the day, which is an upgrade, or ""
    int scrap;            // the crew's purse
    int lane;             // of the current or next level, or of the last while `way_due`
    bool way_due;         // the way to the next level has yet to be chosen
    Counter counters[MAX_PLAYERS];

    Leg path[DESCENT_LENGTH]; // up to the ending
    int earned, spent;        // scrap

    bool went_on; // it was won, and goes on past the ending
    int overtime; // depths past the ending that it has reached, counted from where it started
} DescentState;
