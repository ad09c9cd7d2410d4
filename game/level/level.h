// A compiled level: all that the simulation needs, in world units and ticks. Objects are sorted, so
// their order in the file never affects play. It does not change once compiled.
#pragma once

#include "base/math/hash.h"
#include "content/defs.h"
#include "level/challenge.h"
#include "level/triggers.h"

enum { LEVEL_MAX_SIDE = 512, LEVEL_MAX_OBJECTS = 20000, LEVEL_MAX_BYTES = 4 << 20 };
enum { LEVEL_MAX_FERRIES = 64 };
enum { NO_NAME = -1, WEAPON_SLOTS = 2, LEVEL_MAX_UPGRADES = 32, LEVEL_MAX_HULL = 20 };

// Level hashes or keyframes hold the numbers of the enums in this file, so new values go last.
typedef enum {
    GOAL_NONE,
    GOAL_EXIT,
    GOAL_CLEAR,   // every enemy, those of waves that are on their way too
    GOAL_SURVIVE, // for `time`
    GOAL_DESTROY, // every generator, and every enemy with target=true
    GOAL_DEFEND,  // keep the cores alive for `time`, or without one until all is clear
    GOAL_BOSS,
    GOAL_SCRIPT, // a trigger says `win`
    GOAL_COUNT
} Goal;

typedef enum { KEY_YELLOW, KEY_RED, KEY_BLUE, KEY_GREEN, KEY_COLOR_COUNT } KeyColor;
typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef enum {
    PICKUP_HEALTH,
    PICKUP_AMMO,
    PICKUP_WEAPON,
    PICKUP_KEY,
    PICKUP_SCRAP,
    PICKUP_KIND_COUNT
} PickupKind;

extern const char *const GOAL_NAMES[GOAL_COUNT];
extern const char *const KEY_COLOR_NAMES[KEY_COLOR_COUNT];
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];
extern const char *const PICKUP_NAMES[PICKUP_KIND_COUNT];

typedef enum {
    OBJECT_START,
    OBJECT_EXIT, // a rect. Under any goal but `exit` it opens once that goal is met
    OBJECT_WALL,
    OBJECT_ENEMY,
    OBJECT_OBSTACLE,
    OBJECT_PICKUP,
    OBJECT_AREA,  // a named rect for `on enter`
    OBJECT_SIGN,  // shows `text` while a ship is near
    OBJECT_DECOR, // scenery that `text` names, turned by `facing`
    OBJECT_LIGHT, // scenery: a circle of `tint`
    OBJECT_PATH,  // a line for enemies and walls to follow. Its shape is the rect around it
    OBJECT_CLASS_COUNT
} ObjectClass;

typedef enum { DROP_USUAL, DROP_NOTHING, DROP_PICKUP } DropSort;

// What a thing leaves when it is destroyed.
typedef struct {
    DropSort sort;
    PickupKind kind;
    int detail; // the weapon kind or KeyColor
} Drop;

// What a spawner makes.
typedef struct {
    int enemy; // type=
    int every; // every=
    int max;   // max=: alive at once
    int total; // total=: or 0 for no end
} BroodPlan;

typedef struct {
    ObjectClass class;
    int kind;     // an enemy or obstacle kind, or a PickupKind
    Shape shape;  // where it is and how large; for an enemy, its body
    float facing; // degrees; also the way that a conveyor or crusher goes
    int name;     // name=: an index into `names`, or NO_NAME. Objects may share one

    // Enemies, pickups and obstacles that can be moved may wait for a trigger to spawn their wave.
    int wave;  // wave=: an index into `names`, or NO_NAME
    int count; // count=: enemies of a wave that come at this spot, one after another; at least 1
    bool together; // together=: they come at once instead, in a pack
    float grow;    // grow=: added to `count` each time that the wave comes again
    int delay;     // delay=: after the wave's trigger; for a crusher, before its first stroke
    Difficulty from_difficulty; // difficulty=: left out below this one

    bool asleep; // asleep=: an enemy waits until it sees a ship or is hurt
    bool target; // target=: an enemy counts for the `destroy` goal
    bool open;   // open=: a gate starts open
    bool hold;   // hold=: a plate lets go when nothing is on it; otherwise it stays down
    int opens;   // opens=: the name of the gates that a plate opens, once all such plates are down
    KeyColor color; // color=: of a key or door. A key opens every door of its colour
    int weapon;     // type=: the kind that a weapon pickup holds
    float travel;   // travel=: a crusher's stroke
    float speed;    // speed=: of a crusher or conveyor, in units a tick
    uint32_t tint;  // tint=: 0xRRGGBB of a light
    int path;       // path=: the name of the path that it follows, or NO_NAME
    int route;      // that path, or the one that it is: see object_path
    int to;         // to=: the name of the place that a teleporter leads to, or NO_NAME
    bool stopped;   // stopped=: machinery stands still until a trigger starts it
    int time;       // time=: a gate or door shuts this long after it was opened; 0 stays open
    int lives;      // lives=: how often a checkpoint brings the ships back; 0 has no limit
    float hp;       // hp=: in place of its definition's, unless 0
    float plating;  // plating=: likewise
    Drop drop;      // drops=
    BroodPlan brood;
    const char *text;
    int line, column; // in the file
} LevelObject;

typedef struct {
    Vec2 at;
    float distance; // along its path
} PathPoint;

typedef struct {
    int first_point, point_count; // at least two
    float length;                 // above 0
    bool loop;                    // otherwise its followers go there and back
    int pause;                    // at each end, or at a loop's first point
} LevelPath;

typedef struct {
    const char *language, *original, *translated;
} Translation;

typedef struct {
    // The definitions in force in this level, which its kinds are indices into. Whatever has a
    // level uses these.
    const Defs *defs;
    const Defs *base_defs; // those that it was read with, which a replay stores beside its text
    Defs *own_defs;        // the same as `defs` where the level owns them; otherwise NULL

    const char *title, *author, *briefing; // never NULL
    const char *debriefing, *objective;    // nor are these
    Goal goal;
    int theme;                 // see level_theme
    bool dark;                 // which only the view reads
    const char *music;         // the name of a piece; "" leaves it to the theme
    int time;                  // of `survive` and `defend`
    int par;                   // the time for the best rank; 0 when the file gives none
    int weapons[WEAPON_SLOTS]; // NO_KIND for an empty slot; the first is never empty
    int hull;                  // of each ship; 0 leaves that to the ship
    int upgrades[LEVEL_MAX_UPGRADES], upgrade_count; // lent to each ship for this level
    int ship; // the kind that all fly, or NO_KIND for their own
    Challenge challenge;

    int width, height;
    bool *solid; // the map's wall tiles, row by row

    // Map walls merged into large rects, then `wall` objects, then four that close off the outside.
    LIST(Shape) walls;
    LIST(int) wall_lines; // for each of `walls`, its line in the file or 0

    Vec2 start;
    LIST(LevelObject) objects;
    LIST(const char *) names; // lower case and sorted
    uint32_t *name_sorts;     // by name: a bit for each NameSort that it is a name of
    LIST(LevelPath) paths;
    LIST(PathPoint) path_points;
    LIST(Trigger) triggers;
    LIST(Action) actions;
    LIST(Translation) translations;
    LIST(char *) strings; // owns all of the above

    Hash hash;         // of all that affects play
    bool changed_defs; // it uses a definition that no release has shipped, and `hash` includes that
} Level;

static inline const ThemeDef *level_theme(const Level *level) {
    return &level->defs->themes[level->theme];
}

static inline bool level_name_is(const Level *level, int name, NameSort sort) {
    return name != NO_NAME && (level->name_sorts[name] & (1u << sort)) != 0;
}

// The map's size and extent, in world units.
static inline Vec2 level_size(const Level *level) {
    return vec2((float)level->width * TILE, (float)level->height * TILE);
}

static inline Aabb level_bounds(const Level *level) {
    return (Aabb){{0, 0}, level_size(level)};
}

// Both read and compile a level, and return NULL after errors. They do not check that it can be
// won. `defs` must outlive the level.
Level *level_parse(const char *path, const char *bytes, size_t size, const Defs *defs,
                   Diagnostics *diagnostics);
Level *level_load(const char *path, const Defs *defs, Diagnostics *diagnostics);
void level_free(Level *level);

// The loadout with the level's upgrades. A ship that has as many of one already gains nothing.
Loadout level_lend_upgrades(const Level *level, const Loadout *own);

// The level's own translation of its title, briefing, a hint or a sign; else `text` itself.
const char *level_translate(const Level *level, const char *language, const char *text);
