// What happened during the last tick. The simulation plays no sound and draws no effect: the view
// makes those from these events. Nothing in the simulation reads them.
#pragma once

#include "base/math/vec2.h"

typedef enum {
    EVENT_FIRE, // kind: weapon; at the muzzle, along `direction`
    EVENT_RAY,  // kind: weapon; from `position` to `position + direction`
    EVENT_DRY,  // kind: the weapon that ran out
    EVENT_SWAP, // kind: the weapon now in hand
    EVENT_DASH,
    EVENT_DASH_READY,
    EVENT_SHOVE,     // along `direction`
    EVENT_SLAM,      // kind: SlamSort; direction: the contact normal; amount: damage
    EVENT_SLAM_KILL, // follows the slam; kind: its place in the chain; amount: the new multiplier
    EVENT_GRAZE,
    EVENT_PULSE_READY,
    EVENT_PULSE,       // amount: radius
    EVENT_PLAYER_HURT, // direction: of the blow; amount: damage
    EVENT_PLAYER_DOWN,
    EVENT_PLAYER_REVIVED,  // also when a stranded ship is brought to the others
    EVENT_ENEMY_FIRE,      // kind: enemy; once a volley
    EVENT_ENEMY_WINDUP,    // kind: enemy; an attack's telegraph begins
    EVENT_ENEMY_HIT,       // kind: enemy; direction: the contact normal; amount: damage
    EVENT_WEAK_HIT,        // the same, on a weak point
    EVENT_ENEMY_KILLED,    // kind: enemy; direction: its velocity; amount: its radius
    EVENT_ENEMY_STUNNED,   // kind: enemy
    EVENT_SPAWN_WARNING,   // kind: enemy
    EVENT_SPAWNED,         // kind: enemy
    EVENT_BLOCKED,         // a shot met armour or a ward; direction: the contact normal
    EVENT_WALL_HIT,        // kind: weapon, or -1 for an enemy's bullet; direction: the normal
    EVENT_BOUNCE,          // the same, but it flies on
    EVENT_BULLET_CLEARED,  // by a pulse
    EVENT_BULLET_SOUND,    // kind: bullet; one that has a sound of its own sets out
    EVENT_BULLET_SPLIT,    // kind: the bullet that splits, or becomes another
    EVENT_OBSTACLE_HIT,    // kind: obstacle; direction: the contact normal
    EVENT_OBSTACLE_BROKEN, // kind: obstacle; direction: its half size
    EVENT_RECALLED,        // kind: obstacle; once where it vanishes, once where it comes back
    EVENT_EXPLOSION,       // amount: radius
    EVENT_SHOCKWAVE,       // a blast that does no damage; amount: radius; kind: BlastType
    EVENT_BEAM,            // an enemy's ray, from `position` to `position + direction`
    EVENT_LOB,             // a mortar shell leaves
    EVENT_MINE_LAID,
    EVENT_FELL,   // into a pit; amount: its radius
    EVENT_CRUSH,  // a crusher lands, or catches something
    EVENT_PICKUP, // kind: PickupKind; amount: the weapon kind or KeyColor
    EVENT_OPENED, // kind: obstacle; a door or gate
    EVENT_CLOSED,
    EVENT_LOCKED, // a ship met a door without its key; amount: KeyColor
    EVENT_PLATE,  // amount: 1 down, 0 up
    EVENT_SCORE,  // amount: points
    EVENT_WAVE,   // amount: its number
    EVENT_HINT,   // kind: index into the level's actions
    EVENT_EXIT_OPENED,
    EVENT_BOSS_ENTRANCE, // kind: enemy
    EVENT_BOSS_PHASE,    // kind: enemy; amount: the new phase
    EVENT_BOSS_DYING,    // kind: enemy; EVENT_ENEMY_KILLED follows its death sequence
    EVENT_WON,
    EVENT_LOST,
    EVENT_MACHINE_STARTED, // kind: obstacle
    EVENT_MACHINE_STOPPED,
    EVENT_TELEPORTED, // to `position` from `position + direction`; amount: its radius
    EVENT_CHECKPOINT, // kind: obstacle; amount: its lives, or below 0 without a limit
    EVENT_RETURNED,   // the same, as the ships come back
    EVENT_SECRET,     // kind: obstacle; amount: points
    EVENT_BUMPED,     // by a bumper; direction: the contact normal; amount: bounces in a row
    EVENT_LIVE_SLAM,  // follows a slam against a live wall; direction: the contact normal
    EVENT_BREACH,     // a body breaks through a cracked wall; direction: its velocity
    EVENT_GATE_TICK,  // a timed gate counts down; amount: the share of its time that is gone

    EVENT_WALL_SETS_OFF, // kind: obstacle; a moving wall, along `direction`
    EVENT_WALL_HALTS,    // the same; at the middle of its leading face; amount: half that face

    EVENT_HULK,    // kind: enemy; a slam has killed it and it flies on; amount: its radius
    EVENT_CHAIN,   // a chain of two or more ends; kind: its length; amount: its bonus
    EVENT_FED,     // kind: PICKUP_HEALTH or PICKUP_AMMO; slam kills have given a ship that
    EVENT_CRACKED, // kind: enemy; its plating is gone; direction: the normal; amount: its radius

    EVENT_CHAINED,     // kind: the enemy that an anchor has chained
    EVENT_UNCHAINED,   // kind: enemy
    EVENT_SPRUNG,      // kind: enemy; it leaves the wall that it coiled against
    EVENT_LINKED,      // kind: enemy; a beam from `position` to `position + direction` lights
    EVENT_SEARED,      // kind: the enemy that such a beam has burnt
    EVENT_WELDED,      // kind: the enemy that now has plating
    EVENT_SHATTERED,   // kind: enemy; a slam has killed it while it was chilled
    EVENT_WELL_OPENED, // kind: weapon; amount: its reach
    EVENT_STRIPPED,  // kind: enemy; a boss loses plating; direction: the normal; amount: its radius
    EVENT_STAGGERED, // the same, for the last of it; at the boss's centre
    EVENT_BOSS_BLOW, // kind: enemy; a staggered boss hits a wall; amount: the force, about 1
    EVENT_REPLATED,  // kind: enemy
    EVENT_PUSHED_OUT, // kind: enemy; direction: its way; amount: its radius; EVENT_BOSS_GONE
                      // follows
    EVENT_BOSS_GONE,  // kind: enemy; its fall is over
    EVENT_HOOKED,     // a line bites; direction: back to the ship; amount: 1 when it has a load
    EVENT_SWUNG,      // twice in each lap of a load; direction: its velocity
    EVENT_THROWN,     // a line lets go; direction: the load's velocity
    EVENT_WALL_BUILT, // direction: its half size
    EVENT_WALL_FELL,  // the same
    EVENT_REBOUND,    // of a ship; direction: the contact normal; amount: rebounds in this dash

    EVENT_BRIDGE_CRACKS, // kind: obstacle; direction: its half size
    EVENT_BRIDGE_FALLS,  // the same

    EVENT_ARC,       // lightning leaps from `position` to `position + direction`
    EVENT_TRAP_LAID, // kind: TrapType; amount: its radius
    EVENT_FRENZY,    // a ship's guns begin one
    EVENT_GUARDED,   // a ship gains a guard
    EVENT_GUARD_HIT, // and loses it; direction: of the blow
    EVENT_TYPE_COUNT
} EventType;

typedef enum {
    SLAM_HARD,     // into a wall, or anything else that stops the body
    SLAM_IN_CROWD, // into a light enemy, which it bowls over
} SlamSort;

enum { NO_PLAYER = -1, MAX_EVENTS = 1024 };

typedef struct {
    EventType type;
    int tick; // the world's tick on which it happened
    Vec2 position, direction;
    float amount;
    int kind;
    int player; // the player who caused it or was affected, or NO_PLAYER
} Event;

typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;
