// What an enemy does by being there or by being shoved, rather than by attacking. Any enemy can
// have any of these. docs/abilities.md explains the keys.
#pragma once

#include <stdbool.h>

typedef struct {
    float reach;  // the radius within which the next four work
    bool anchors; // it chains its allies, which then cannot be shoved
    float links;  // the damage of the beam to its partner, when a shove sweeps that through allies
    float welds;  // the plating that it puts on an ally
    float pulls;  // the speed at which it draws ships in

    int weld_every;
    int rebounds; // how long it coils against a wall before it springs back
    float spikes; // the degrees of its front that turn a dash back
    float blast_radius, blast_damage;
    bool backfires; // a slam that kills it turns its bullets against its own side
    bool ploughs;   // its rush throws lighter allies aside
    bool rolls;     // it is a ball: slams do not hurt it, and it comes off walls and rolls far
} Abilities;

static inline bool abilities_have_aura(const Abilities *abilities) {
    return abilities->anchors || abilities->links > 0 || abilities->welds > 0 ||
           abilities->pulls > 0;
}
