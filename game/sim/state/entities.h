// The entities of the world, as plain data. Times are ticks and count down to 0. Keyframes store
// the numbers of these enums, so new values go last.
#pragma once

#include "level/level.h"
#include "sim/events.h"
#include "sim/navigation/course.h"

#define HURT_RADIUS 6.0f
#define PICKUP_RADIUS 10.0f

enum {
    REVIVE_TICKS = 90,
    RETURN_TICKS = 75, // from the last ship going down to the return at a checkpoint
    SPAWN_TICKS = 45,
    FLASH_TICKS = 6,
    DOOR_TICKS = 15,
    COMBO_TICKS = 7 * TICKS_PER_SECOND,
    MAX_MULTIPLIER = 1000000, // only so that it cannot overflow
    NO_OBJECT = -1,
};

// Refers to an entity by its slot. It goes stale when the slot is reused, since the generation then
// changes. A zeroed handle refers to nothing.
typedef struct {
    int slot, generation;
} Handle;

// A shape that moves: walls push it out, and dashes shove it.
typedef struct {
    Shape shape;
    Vec2 previous; // the centre a tick ago, for drawing between ticks
    Vec2 velocity;
    int shoved;           // while above 0 it cannot steer, and slams into what it hits
    int shover;           // the player who gets the credit, or NO_PLAYER
    int knocks;           // the hits within a crowd that its flight has come through
    Vec2 landing;         // the place that it was teleported to, and the circle within which
    float landing_radius; // teleporters leave it alone. It is 0 once the body has stepped off

    // What it was over on the last tick. Its next move uses these up: see contact/steering.h.
    Vec2 wind; // the velocity at which it would drift
    bool on_ice;

    int bounces;      // off bumpers, in a row
    int bounce_timer; // until those are forgotten
    int reeling;      // it steers poorly after a bounce
} Body;

// The ways in which a ship can be hurt. The first five must reach its core, the small circle at its
// centre. What is solid cannot get that far, and hurts its hull.
typedef enum {
    HARM_NONE,
    HARM_BULLET,
    HARM_BEAM,
    HARM_SHELL,     // a lobbed blast
    HARM_EXPLOSION, // of an obstacle, such as a barrel or a mine
    HARM_RAM,       // by a light enemy
    HARM_CONTACT,   // with a solid enemy, such as a boss
    HARM_PIN,       // by a heavy enemy, against a wall
    HARM_FIXTURE,   // such as a crusher
    HARM_COUNT
} Harm;

// What hurt a ship, and the two hitboxes as they met. It is for showing: no rule reads it.
typedef struct {
    Harm harm;
    int enemy, obstacle; // the kind that dealt it is one of these; the other, or both, are NO_KIND
    Shape shape;
    Vec2 path;    // along which `shape` was swept, or zero
    Shape struck; // the ship's core or hull
    int tick;
} Blow;

typedef enum {
    LINE_STOWED,
    LINE_BITING,   // it has caught its load, and is taking up the slack
    LINE_SWINGING, // the load circles the ship
    LINE_REELING,  // it pulls the ship toward `anchor`
    LINE_STATE_COUNT
} LineState;

// The line of a ship whose trick is `hook`: see ships/hook.c.
typedef struct {
    LineState state;
    int age;     // counts up from the throw
    Handle load; // an enemy, unless it `tows_cargo`
    bool tows_cargo;
    Vec2 anchor;
    bool fast;      // the anchor is something solid, and not the floor
    bool clockwise; // the swing
    int smashed_at; // the age at which the load last hit something hard
    int released;   // counts up once the button is let go
} TowLine;

enum { MAX_BUILT_WALLS = 3 };

// A wall that a ship has left: see ships/built_wall.h.
typedef struct {
    Shape shape;
    int life;   // 0 when it is not there
    int strain; // counts up while a ship pushes against it
} BuiltWall;

typedef struct {
    Body body;
    float aim;      // degrees
    Vec2 move;      // the stick's direction
    int hp, max_hp; // at 0 the ship is down
    Blow blow;      // the latest
    float repair;   // how much of the next point of hull slam kills have fed it, from 0 to 1
    float rounds;   // and the share of a load that they have fed but not yet delivered
    int invulnerable;
    int revive;   // counts up to REVIVE_TICKS while a friend is near
    bool helped;  // in this tick, a friend is near its wreck
    bool covered; // in this tick, a crusher is on its wreck
    int stranded; // counts up while it is cut off from the others

    int weapons[WEAPON_SLOTS]; // NO_KIND for an empty slot
    int ammo[WEAPON_SLOTS];
    int hand;
    int reload;
    int since_shot; // counts up, for recoil
    int shots_fired;
    float heat; // 0 to 1

    int dashing;
    Vec2 dash_direction;
    int dash_charges, dash_recharge;
    bool dash_bumped; // this dash has met a wall
    int rebounds;     // and has come off this many
    TowLine line;
    BuiltWall walls[MAX_BUILT_WALLS];
    float pulse;  // ready at 1
    bool pulsing; // its pulse goes off in this tick
    int returns;  // how many more of the bullets that it clears it sends back
    int echo;     // until the pulse that an effect has asked for

    int buttons; // down during the last tick
    int dash_buffer, pulse_buffer;
    int frenzy;   // its guns fire twice as fast, and use no ammunition
    bool guarded; // the next hit takes no hull
    int chain;    // effects that other effects may have caused, since the player last acted
} Player;

// One for each effect of each ship.
typedef struct {
    int count;    // cues toward its `every`
    int ready_at; // the tick at which its cooldown ends
} EffectTimer;

// Something that has happened to a ship: see ships/cues.h.
typedef struct {
    Cue cue;
    int player;
    Vec2 position;
    float degrees;
    Handle target; // an enemy, unless it is `at_obstacle`
    bool at_obstacle;
    bool burning, chilled, unpaid; // what the enemy that it is about was at the time
    int link;                      // a slam kill's place in its chain
} CueCall;

typedef enum { TRAP_MINE, TRAP_FLAMES, TRAP_FROST, TRAP_TYPE_COUNT } TrapType;

enum { TRAPS_PER_SHIP = 48 };

// What a ship's effect has left on the floor: see ships/traps.h.
typedef struct {
    TrapType type;
    int player;
    Vec2 position;
    float radius, damage;
    int age, life;
} Trap;

typedef enum {
    ENEMY_MOVING,
    ENEMY_WINDUP, // telegraphing; `timer` runs from `timer_total` to 0
    ENEMY_ATTACKING,
    ENEMY_RESTING,
    ENEMY_ENTERING, // a boss's entrance: it cannot be hurt
    ENEMY_DYING,    // a boss's death sequence
    ENEMY_STATE_COUNT
} EnemyState;

// What an enemy that is winding up is about to do, beyond attacking. The view and the bot read it.
typedef enum {
    TELEGRAPH_NONE,
    TELEGRAPH_RUSH, // it will rush at `mark`, at its shot speed
    TELEGRAPH_COUNT
} Telegraph;

// What an enemy pays for, in points, scrap, the multiplier and the rank: see mission/bounty.h.
typedef enum {
    WORTH_FULL,   // itself, and the first of what it breeds
    WORTH_ITSELF, // it was bred, so what it breeds in turn pays nothing
    WORTH_NOTHING,
    WORTH_COUNT
} Worth;

// Where a rubber enemy is in its round trip: see enemies/abilities/rebound.c.
typedef enum {
    REBOUND_READY,
    REBOUND_COILED,    // against a wall, and winding up
    REBOUND_RETURNING, // a shoved body that hurts ships
    REBOUND_SPENT,     // it was shoved again, so its next slam tells
    REBOUND_COUNT
} Rebound;

// How far an enemy has got along its level object's path: see enemies/patrol.h.
typedef struct {
    bool follows;
    int next;      // the point that it is bound for
    bool backward; // on the way back to the first point
    int rest;      // at an end
    int stalled;   // counts up while it gets nowhere
    int hunting;   // it has left the path, and returns when this runs out
} Patrol;

typedef struct {
    bool alive; // the slot is in use
    int generation;
    int kind;
    int object; // what placed it or its ancestor: an index into the level's objects, or NO_OBJECT
    Handle parent;
    Body body;
    float facing;               // degrees
    float hp, max_hp;           // at 0 it is a hulk, or a boss that is dying
    float plating, max_plating; // stops shots until slams have cracked it
    int staggered, replating;   // ticks left of each: see enemies/boss_stagger.h
    bool falling;               // its death sequence is a fall into a pit, toward `mark`

    EnemyState state;
    int timer, timer_total;
    Telegraph telegraph;
    int volley;     // attacks so far in this phase
    int phase;      // from 0
    int side;       // 1 or -1: the direction in which it strafes
    Vec2 mark;      // where its rush would end
    bool sees;      // it had line of sight to its target at the last check
    bool clear_way; // its body also had a straight path to the target
    Course course;  // where it goes while it has none
    bool bound;     // in this tick it is on its way somewhere, or has got there
    Vec2 walk;      // the velocity that it then steers for
    int held;       // other bodies have lately held it back
    Patrol patrol;
    bool asleep;
    int broken_parts;             // a bit for each hitbox that is switched off
    float part_damage[MAX_PARTS]; // to each part that has health of its own

    int spawning; // only a warning so far, without hitboxes
    int stunned, burning, flash;
    int warded; // takes no damage from shots
    Handle warden;
    int ward_timer, wards_given; // of one that wards others
    int attacker;                // the last player to hurt it, or NO_PLAYER

    // See enemies/abilities/.
    bool chained; // no shove moves it
    Handle anchor;
    bool linked; // it holds a beam with its partner
    Handle partner;
    int link_warning; // until that beam burns ships
    int seared;       // a beam has lately burnt it
    int weld_timer;   // until it begins another weld
    int welding;      // until it is plated
    Handle welder;
    Rebound rebound;
    int chilled; // it slides, and slams do it more damage
    int drawn;   // it slides toward `drawn_to`
    Vec2 drawn_to;

    int hulk_bounces; // the walls that it has come off since it died

    Worth worth;
    int paid_births, paid_grazes; // so far
} Enemy;

typedef struct {
    bool alive;
    int generation;
    int kind;
    int object;
    int wall; // its index among the world's walls when it is fixed and solid, or -1
    Body body;
    float hp, max_hp;
    bool active;    // a door or gate is open, a plate down, a crusher on its way out, a mine armed
    bool closing;   // a gate will close once its doorway is clear
    Vec2 inward;    // if not zero, the leading ship must also be on this side of it
    int timer;      // a door's slide, a crusher's pause, a mine's arming
    int load;       // the bodies on a plate, or in the doorway of a door that is closing
    int rattle;     // until a locked door makes its sound again
    float progress; // how far out a crusher or a ferry is
    int fuse;       // until it explodes, when above 0
    int burning, flash;
    int attacker;
    bool worthless; // it gives no points and no scrap
    bool stopped;   // a machine stands still
    int time_left;  // until a timed gate starts to close, when above 0
    int made;       // the enemies that a spawner has made
    int returns;    // how often a checkpoint has brought the ships back
    Vec2 crossed; // the way that a ship has flown through a gate since the last checkpoint, or zero
    bool awaits_ships; // after a return, the gate does not shut until one has flown through again

    // A moving wall's. The first three are in eighths of a tick: see fixtures/moving_wall.c.
    int schedule; // the time for which it has been running
    int clock;    // the time in its timetable that it has got to
    int retreat;  // how much further back it will go, after meeting what it could not crush
    int held; // ticks in a row for which something has stopped it; also see bridge.h and ferry.c
    Vec2 heading; // the way that it means to go, even while it is held; zero at rest
} Obstacle;

typedef struct {
    bool alive;
    PickupKind kind;
    int detail; // the weapon kind or KeyColor
    int object;
    Body body;
    int puller; // the ship whose magnet has it, or NO_PLAYER
    int earner; // the ship whose slam left it, to which it flies by itself, or NO_PLAYER
    int age;
    int life;     // 0 lasts for ever
    bool gliding; // a drop that came to rest out of reach is on its way to `landing`
    Vec2 landing;
} Pickup;

enum { MAX_PIERCED = 4 };

// The enemies that a bullet has hit, the latest first. It may be inside several at once.
typedef struct {
    Handle enemies[MAX_PIERCED];
} Pierced;

// The part of a bullet that the collision pass does not read.
typedef struct {
    int life;
    float damage;
    int weapon;  // NO_KIND for an enemy's
    int kind;    // of an enemy's
    int owner;   // a player, or the slot of the enemy that fired it
    int shooter; // that enemy's kind, or NO_KIND
    int bounces;
    union {      // a snapshot may hold 100,000 of these, so the two lists share this room
        struct { // a ship's
            int bounced, pierce;
        };
        struct {      // an enemy's
            int born; // the tick of its first step
            float launch_speed;
        };
    };
    bool grazed, shoves;
    bool extra; // an effect fired it, so its hits and bounces set off no effects
} BulletInfo;

// A structure of arrays, without gaps. A bullet's previous position is its position minus its
// velocity.
typedef struct {
    float *x, *y, *vx, *vy, *radius;
    BulletInfo *info;
    Pierced *pierced; // NULL in the enemies' list, which may be very long
    int count, capacity;
} Bullets;

// A shot with a body: a ram's wave or a saw's disc.
typedef struct {
    bool alive;
    int generation;
    int weapon, owner;
    Body body;
    int life;
    bool extra; // as a bullet's
} Projectile;

typedef enum { HAZARD_BLAST, HAZARD_BEAM, HAZARD_TYPE_COUNT } HazardType;

// An enemy's attack that is marked on the floor before it hurts.
typedef struct {
    bool alive;
    HazardType type;
    Vec2 from, to; // a beam's ends; a shell flies from one and lands on the other
    float radius;  // of the blast, or half the beam's width
    int warning, warning_total;
    int active;          // how long a beam then burns
    int shooter;         // the kind of enemy that made it, or NO_KIND
    Handle owner;        // a beam ends when its enemy dies
    float degrees, spin; // where a beam points, and how far it turns each tick while it burns
    bool follows_facing; // `degrees` is counted from its enemy's facing
} Hazard;
