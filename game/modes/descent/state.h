// What a run with a route keeps beyond any other run, as plain data.
#pragma once

#include <stdbool.h>

enum { DESCENT_LENGTH = 20, ROUTE_LANES = 3, HARDEST_TERMS = 10, MAX_DEALS = 8 };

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

typedef struct {
    int terms;                // from 0 up to HARDEST_TERMS; each step includes those before it
    int scrap;                // the crew's purse
    int lane;                 // of the current or next level
    int path[DESCENT_LENGTH]; // the lane of each level flown, up to the ending
} DescentState;
