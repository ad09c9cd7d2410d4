// What the dash button can do: the values of a ship's `trick`. Each row is
//
//     TRICK(ENUM, name, hooks)
//
// sim/ships/tricks.h lists the hooks.

TRICK(DASH, dash, DASH_HOOKS)
TRICK(HOOK, hook, HOOK_HOOKS)
TRICK(WALL, wall, WALL_HOOKS)
TRICK(REBOUND, rebound, REBOUND_HOOKS)
