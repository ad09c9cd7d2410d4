// What each kind of enemy, weapon and obstacle is, as read from the .def files in assets/defs.
// Lengths are world units, speeds are units a tick, and times are ticks.
#pragma once

#include "base/config.h"
#include "base/math/units.h"
#include "collision/shape.h"
#include "content/abilities.h"
#include "content/attack/attack.h"
#include "content/bullets.h"
#include "content/fixtures.h"
#include "content/looks/looks.h"
#include "content/pack/label.h"
#include "content/ship/effects.h"
#include "content/ship/loadout.h"

// The limits count the shipped definitions too, so they must rise when more are shipped.
enum { MAX_KINDS = 180, NO_KIND = -1 };

#define USUAL_ENEMY_RADIUS 12.0f
#define USUAL_SHOT_RADIUS 3.0f

enum { DEFS_MAX_BYTES = 1100 << 10 };

typedef enum {
    PART_BODY,
    PART_WEAK,   // takes triple damage
    PART_ARMOUR, // stops shots and takes none
    PART_ROLE_COUNT
} PartRole;

// One hitbox of an enemy.
typedef struct {
    char name[NAME_SIZE]; // what follows part_ in its key
    Shape shape;          // its centre is an offset, which turns with the enemy
    PartRole role;
    float hp;               // it breaks off once it has taken this much; 0 never does
    char sprite[NAME_SIZE]; // drawn at the part; "" when the enemy's own art covers it
    Vec2 drawn_half;        // of the hitbox that `sprite` was drawn for
    int first_link; // the farthest of the lineage that has this part; no older art covers it
} PartDef;

typedef struct {
    char name[NAME_SIZE];
    Lineage look;
    KindArt art;
    int behaviour;            // or NO_KIND
    PartDef parts[MAX_PARTS]; // the first is the body, which meets the walls
    int part_count;
    float hp;
    float plating;        // health that only slams and crushers take
    float plating_leak;   // the share of other damage that gets through it
    float plating_weak;   // the same, on a weak point
    float plating_growth; // what each new phase of a boss multiplies it by
    int stagger;          // how long a boss reels once its plating is gone; 0 for not at all
    float blow;           // the share of its health that a wall then takes
    bool parries;         // each armour part stops one slam, and is shed by it
    bool pushout;         // in its last phase it has to be shoved into a pit
    float mass;           // the ship's is 1; 0 cannot be moved
    int touch_damage;
    int score;
    float drop_chance;
    int spawns;       // the enemy kind that it breeds or breaks into, or NO_KIND
    int death_spawns; // how many of those its death leaves
    int lays;         // the obstacle kind that it leaves, or NO_KIND
    bool flies;       // over obstacles
    bool practice;    // counts toward no goal
    bool boss;
    bool replaceable;             // a definition of the same name takes its place
    bool set_aside;               // one has, so no level can place it. Such kinds come last
    int threat;                   // the bot aims at it as if it were this many tiles nearer
    bool wards;                   // it shields others, and cannot be shielded itself
    bool warded_by_minions;       // while one of its children can see it
    int first_phase, phase_count; // among the definitions' phases
    StepId on_death;
    Abilities abilities;

    // These follow from its phases.
    float speed;  // the highest
    bool rushes;  // its body is an attack, even without touch damage
    int shutters; // a bit for each part that a phase or an attack hides or shows
    EnemyOutput output;
} EnemyDef;

typedef enum {
    SHOT_BULLET,
    SHOT_RAY,
    SHOT_WAVE, // a rect that shoves all that it meets
    SHOT_DISC, // a circle that slides along walls
    SHOT_WELL, // a circle that opens, and gathers enemies
    SHOT_BALL, // a circle that slams what it meets
    SHOT_TYPE_COUNT
} ShotType;

typedef struct {
    char name[NAME_SIZE];
    Lineage look;
    KindArt art;
    ShotLook shot;
    ShotType type;
    float damage;
    int reload;
    int ammo; // 0 is endless
    int pellets;
    float spread;      // degrees from side to side
    float heat_spread; // more degrees when hot
    float speed;
    float range;
    float radius;
    float knockback;
    float recoil;
    int bounces;
    float bounce_gain; // the share of damage that each bounce adds
    int pierce;
    float homing; // degrees a tick
    float blast_radius;
    float blast_damage;
    int burn;     // how long its target burns
    int chill;    // how long its target slides, and is fragile
    float gather; // how far ahead of the ship its targets are drawn to, or 0
    float reach;  // of an open well
    int linger;   // how long that lasts
    bool replaceable;
} WeaponDef;

typedef struct {
    char name[NAME_SIZE];
    Lineage look;
    KindArt art;
    ObstacleRole role;
    Shape shape; // the size unless the level gives one
    float hp;    // 0 cannot be broken
    float mass;  // 0 cannot be moved
    float speed; // of a crusher or conveyor, unless the level gives one
    float blast_radius;
    float blast_damage;
    float drop_chance;
    int score;
    bool replaceable;
} ObstacleDef;

typedef enum { RARITY_COMMON, RARITY_RARE, RARITY_PROTOTYPE, RARITY_COUNT } Rarity;

extern const char *const RARITY_NAMES[RARITY_COUNT];

// The families of upgrades.
typedef enum {
    TAG_SLAM,
    TAG_WALL,
    TAG_HULK,
    TAG_CHAIN,
    TAG_ARC,
    TAG_FIRE,
    TAG_ICE,
    TAG_DASH,
    TAG_PULSE,
    TAG_GRAZE,
    TAG_GUN,
    TAG_SCRAP,
    TAG_HULL,
    TAG_HOOK,
    TAG_MASON,
    TAG_COMET,
    TAG_COUNT
} Tag;

#define TAG_BIT(tag) (1u << (tag))

extern const char *const TAG_NAMES[TAG_COUNT];

typedef struct {
    char name[NAME_SIZE];
    Lineage look;
    KindArt art;
    Rarity rarity;
    unsigned tags; // of TAG_BIT
    bool rule;  // a run adds it to the loadouts, and it is neither shown nor counted as an upgrade
    int stacks; // how often it can be taken; with 0 it is never offered
    int bot_worth; // the bot takes the offer that is worth most
    bool stranger; // it is a pack's or a level's, and only shares a shipped upgrade's name
    StatChange changes[STAT_COUNT];
    ShipEffects effects;
    bool replaceable;
} UpgradeDef;

enum { MAX_NEEDS = 4 };

// What a ship gains by having several upgrades together: see ship/combination.h.
typedef struct {
    char name[NAME_SIZE];
    Lineage look;
    KindArt art;
    bool enabled;                     // no ship gains one that is not
    int needs[MAX_NEEDS], need_count; // kinds of upgrade
    StatChange changes[STAT_COUNT];
    ShipEffects effects;
    bool replaceable;
} CombinationDef;

enum { SHIP_DIFFICULTIES = 3, SHIP_WEAPONS = 2 };

// Its stats and effects are in the units of the files, until ship/build.h adds its upgrades.
typedef struct {
    char name[NAME_SIZE];
    Lineage look;
    KindArt art;
    Trick trick;
    float stats[STAT_COUNT][SHIP_DIFFICULTIES];
    ShipEffects effects;
    int weapons[SHIP_WEAPONS];      // or NO_KIND
    uint8_t upgrades[MAX_UPGRADES]; // the stacks of each kind that it starts with
    bool replaceable;
} ShipDef;

typedef struct DefChanges DefChanges; // see changes.h

// Kinds are indices into these arrays, in the order of the files.
typedef struct Defs {
    EnemyDef enemies[MAX_KINDS];
    WeaponDef weapons[MAX_KINDS]; // the first has endless ammunition, and is the fallback
    ObstacleDef obstacles[MAX_KINDS];
    ThemeDef themes[MAX_THEMES]; // the shipped ones are first, and the very first is the default
    int theme_count;
    UpgradeDef upgrades[MAX_UPGRADES];
    ShipDef ships[MAX_KINDS];
    int enemy_count, weapon_count, obstacle_count, upgrade_count;
    BulletDef bullets[MAX_BULLET_KINDS];
    int bullet_count;
    int ship_count, default_ship;
    CombinationDef combinations[MAX_KINDS];
    int combination_count;

    BehaviourDef behaviours[MAX_KINDS];
    AttackDef attacks[MAX_ATTACKS];
    PhaseDef phases[MAX_PHASES];
    Step steps[MAX_STEPS]; // the first step and the first term stand for none
    Term terms[MAX_TERMS];
    char part_names[MAX_PART_NAMES][NAME_SIZE]; // those that attacks use
    int behaviour_count, attack_count, phase_count, step_count, term_count, part_name_count;

    PackLabel pack; // that they were read with, which replays name
    Text source;    // all of it as one text, which replays store and defs_parse reads
    DefChanges *changes;
} Defs;

// Each of these returns NULL after errors. A folder's .def files are one layer (see sections.h),
// read with weapons.def first and then by name, together with the themes/ beside it.
// `pack_folder` may be NULL or missing.
Defs *defs_load(const char *folder, Diagnostics *diagnostics);
Defs *defs_load_pack(const char *folder, const char *pack_folder, Diagnostics *diagnostics);
Defs *defs_parse(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics);

// The path in a message about a key of `base`, which is no file.
#define DEFS_SOURCE_PATH "(earlier definitions)"

// New definitions: `base` with these sections, from the file at `path`, as a layer over it. The
// kinds of `base` keep their numbers.
Defs *defs_extend(const Defs *base, const char *path, const ConfigSection *sections, int count,
                  Diagnostics *diagnostics);
Defs *defs_extend_with_file(const Defs *base, const char *path, Diagnostics *diagnostics);
void defs_free(Defs *defs);

// The kind with this name, ignoring case, or NO_KIND.
int defs_find_enemy(const Defs *defs, const char *name);
int defs_find_weapon(const Defs *defs, const char *name);
int defs_find_obstacle(const Defs *defs, const char *name);
int defs_find_bullet(const Defs *defs, const char *name);
int defs_find_upgrade(const Defs *defs, const char *name);
int defs_find_ship(const Defs *defs, const char *name);

// The ship with this name, or else the default.
int defs_ship_or_default(const Defs *defs, const char *name);

// The most ticks for which one of its shots is in the world.
static inline int weapon_shot_life(const WeaponDef *def) {
    return round_int(def->range / def->speed) + 1 + (def->type == SHOT_WELL ? def->linger + 1 : 0);
}

// Whether what it drops can be a weapon, which is then any but the first.
bool enemy_def_drops_weapons(const EnemyDef *def);

static inline const PhaseDef *enemy_def_phase(const Defs *defs, const EnemyDef *def, int phase) {
    return &defs->phases[def->first_phase + min_int(phase, def->phase_count - 1)];
}

static inline bool enemy_def_staggers(const EnemyDef *def) {
    return def->boss && def->stagger > 0;
}

int enemy_def_find_part(const EnemyDef *def, const char *name); // or -1

// The value of a variable that stands for a key, such as `shots`, in the units of the files.
float phase_def_variable(const PhaseDef *phase, Variable variable);

typedef struct {
    bool has[MAX_KINDS];
} KindSet;

// Adds an enemy kind, with its children, their children and so on.
void kind_set_add_family(KindSet *kinds, const Defs *defs, int kind);

// How many pieces of scrap its death leaves.
int enemy_def_scrap(const EnemyDef *def, bool slammed);

static inline const FixtureTraits *obstacle_def_traits(const ObstacleDef *def) {
    return &FIXTURE_TRAITS[def->role];
}

// What an obstacle blocks while it stands, or 0 for one that moves or lies flat on the floor.
uint32_t obstacle_def_blocks(const ObstacleDef *def);

// How an obstacle can weigh down a plate. Each value includes those before it.
typedef enum {
    WEIGHT_NONE,
    WEIGHT_PRESSES, // it holds down a plate that it touches
    WEIGHT_MOVES,   // it can get onto one
    WEIGHT_CARGO,   // a ship can push it there and leave it
} Weight;

Weight obstacle_def_weight(const ObstacleDef *def);
