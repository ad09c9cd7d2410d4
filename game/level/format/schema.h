// The schema lists everything that a level file can name: the header's keys, the kinds of things,
// and their properties. The reader, the writer, the editor's panel, Tiled maps and `pushout list`
// all work from it.
#pragma once

#include "level/format/field.h"
#include "level/level.h"

enum { LEVEL_FORMAT = 1 };

typedef enum {
    HEADER_FORMAT,
    HEADER_TITLE,
    HEADER_AUTHOR,
    HEADER_BRIEFING,
    HEADER_GOAL,
    HEADER_THEME,
    HEADER_WEAPONS,
    HEADER_TIME,
    HEADER_PAR,
    HEADER_MUSIC,
    HEADER_PACK,
    HEADER_HP,
    HEADER_UPGRADES,
    HEADER_OBJECTIVE,
    HEADER_DEBRIEFING,
    HEADER_DARK,
    HEADER_SHIP,
    HEADER_GUNS,
    HEADER_PULSE,
    HEADER_NUDGING,
    HEADER_STROKES,
    HEADER_MEASURE,
    HEADER_GOLD,
    HEADER_SILVER,
    HEADER_BRONZE,
    HEADER_ROOM,
    HEADER_THEMES,
    HEADER_DEPTH,
    HEADER_WEIGHT,
    HEADER_KEY_COUNT
} HeaderKey;

// The part that a level plays as a room of generated levels.
typedef enum {
    ROOM_NONE,
    ROOM_FIGHT,   // may be crossed either way, and fought in twice
    ROOM_FEATURE, // a set piece
    ROOM_PASSAGE, // a set piece that leads one way
    ROOM_ARENA,   // a whole level's fight
    ROOM_CAVE,
    ROOM_VAULT,
    ROOM_SECRET,
    ROOM_EXIT,
    ROOM_ROLE_COUNT
} RoomRole;

extern const char *const ROOM_ROLE_NAMES[ROOM_ROLE_COUNT];

enum { ROOM_MAX_THEMES = 6, ROOM_USUAL_WEIGHT = 10 };

// In the order in which they are written.
typedef enum {
    PROPERTY_X,
    PROPERTY_Y,
    PROPERTY_W,
    PROPERTY_H,
    PROPERTY_R,
    PROPERTY_FACING,
    PROPERTY_WEAPON, // type= of a weapon
    PROPERTY_DECOR,  // type= of decor
    PROPERTY_ENEMY,  // type= of a spawner
    PROPERTY_COLOR,
    PROPERTY_NAME,
    PROPERTY_WAVE,
    PROPERTY_COPIES, // count=
    PROPERTY_TOGETHER,
    PROPERTY_GROW,
    PROPERTY_DELAY,
    PROPERTY_DIFFICULTY,
    PROPERTY_ASLEEP,
    PROPERTY_TARGET,
    PROPERTY_OPEN,
    PROPERTY_HOLD,
    PROPERTY_OPENS,
    PROPERTY_TIME,
    PROPERTY_TO,
    PROPERTY_LIVES,
    PROPERTY_EVERY,
    PROPERTY_MAX,
    PROPERTY_TOTAL,
    PROPERTY_HP,
    PROPERTY_PLATING,
    PROPERTY_DROPS,
    PROPERTY_PATH,
    PROPERTY_POINTS,
    PROPERTY_LOOP,
    PROPERTY_PAUSE,
    PROPERTY_TRAVEL,
    PROPERTY_SPEED,
    PROPERTY_STOPPED,
    PROPERTY_TINT,
    PROPERTY_TEXT,
    PROPERTY_COUNT
} Property;

typedef uint64_t PropertySet;
#define PROPERTY_BIT(property) ((PropertySet)1 << (property))

typedef struct {
    const char *name;
    ObjectClass class;
    int kind;               // as in LevelObject
    Shape shape;            // in world units, unless the level gives a size
    float speed;            // in tiles a second, unless the level gives one
    float hp;               // likewise
    PropertySet properties; // those that it takes,
    PropertySet required;   // and those that it needs, besides x and y in [objects]
    bool merges;            // neighbouring map tiles become one rect
    char symbol;            // its built-in map character, or 0
} Kind;

enum { SCHEMA_MAX_KINDS = 2 * MAX_KINDS + PICKUP_KIND_COUNT + OBJECT_CLASS_COUNT };
enum { PLAIN_DROPS = 6 + KEY_COLOR_COUNT }; // the choices of drops= that come before the weapons

typedef struct {
    const Defs *defs;      // must outlive the schema, unless they are `own_defs`
    const Defs *base_defs; // `defs` without a level's own
    Defs *own_defs;        // those of a level that has definition sections, or NULL
    bool broken;           // those sections have errors, so `defs` only stand in for them
    LevelField header[HEADER_KEY_COUNT];
    LevelField properties[PROPERTY_COUNT];
    Kind kinds[SCHEMA_MAX_KINDS]; // in the order of their classes
    const char *kind_names[SCHEMA_MAX_KINDS];
    int kind_count;
    const char *weapon_names[MAX_KINDS];
    const char *theme_names[MAX_THEMES];
    const char *enemy_names[MAX_KINDS];
    const char *upgrade_names[MAX_UPGRADES];
    const char *ship_names[1 + MAX_KINDS]; // the first is "any"
    const char *drop_names[PLAIN_DROPS + MAX_KINDS];
    const Kind *moving_wall, *breakable_wall; // what path= and hp= make of a wall; NULL without one
} Schema;

extern const char *const CLASS_NAMES[OBJECT_CLASS_COUNT];

Schema *schema_create(const Defs *defs); // it owns nothing, so free() releases it too
void schema_free(Schema *schema);

// These ignore case, and give NULL or -1 when there is none.
const Kind *schema_find_kind(const Schema *schema, const char *name);
int schema_find_property(const Schema *schema, const Kind *kind, const char *key);
int schema_find_header(const Schema *schema, const char *key);

const Kind *schema_kind_of(const Schema *schema, const LevelObject *object);

// What a choice of drops= means.
Drop schema_drop(int choice);

static inline bool kind_takes(const Kind *kind, Property property) {
    return (kind->properties & PROPERTY_BIT(property)) != 0;
}
