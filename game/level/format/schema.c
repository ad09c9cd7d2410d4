#include "level/format/schema.h"

#include <string.h>

#define HAS(name) PROPERTY_BIT(PROPERTY_##name)
#define SPAWNED (HAS(NAME) | HAS(WAVE) | HAS(DELAY) | HAS(DIFFICULTY))
#define THINNEST (1 / TILE)
#define SIDE LEVEL_MAX_SIDE
#define HOUR 3600
#define MOST_MARK 10000000
#define NUMBER(key, help, min, max, step, usual)                                                   \
    { key, FIELD_NUMBER, help, min, max, step, usual, .choices = NULL }
#define WHOLE(key, help, min, max, usual)                                                          \
    { key, FIELD_INTEGER, help, min, max, 1, usual, .choices = NULL }
#define LINK(name, sort, text)                                                                     \
    { .key = (name), .type = FIELD_NAME, .help = (text), .refers = (sort) }
#define CHOICE(name, text, names)                                                                  \
    { name, FIELD_CHOICE, text, .choices = (names), .choice_count = COUNT_OF(names) }
#define PLAIN(name, field_type, text)                                                              \
    { .key = (name), .type = (field_type), .help = (text) }

_Static_assert(PROPERTY_COUNT <= 64, "a PropertySet has a bit for each");

const char *const CLASS_NAMES[OBJECT_CLASS_COUNT] = {"start",    "exit",   "wall", "enemy",
                                                     "obstacle", "pickup", "area", "sign",
                                                     "decor",    "light",  "path"};

const char *const ROOM_ROLE_NAMES[ROOM_ROLE_COUNT] = {
    "none", "fight", "feature", "passage", "arena", "cave", "vault", "secret", "exit"};

// clang-format off
static const LevelField HEADER[HEADER_KEY_COUNT] = {
    [HEADER_FORMAT] = {"format", FIELD_INTEGER, "The version of the level format",
                       .min = 1, .max = LEVEL_FORMAT, .step = 1, .usual = LEVEL_FORMAT},
    [HEADER_TITLE] = PLAIN("title", FIELD_TEXT, "The level's name"),
    [HEADER_AUTHOR] = PLAIN("author", FIELD_TEXT, "Who made it"),
    [HEADER_BRIEFING] = PLAIN("briefing", FIELD_TEXT, "Shown before the level starts"),
    [HEADER_GOAL] = CHOICE("goal", "What wins the level", GOAL_NAMES),
    [HEADER_THEME] = PLAIN("theme", FIELD_CHOICE, "Its look and music"),
    [HEADER_WEAPONS] = {"weapons", FIELD_CHOICES, "What ships start with; the first is in hand",
                        .max = WEAPON_SLOTS, .item = "weapon"},
    [HEADER_TIME] = NUMBER("time", "Seconds to survive or defend", 0, HOUR, 5, 0),
    [HEADER_PAR] = NUMBER("par", "Seconds for the best rank", 0, HOUR, 5, 0),
    [HEADER_MUSIC] = PLAIN("music", FIELD_TEXT, "A piece of music, in place of the theme's"),
    [HEADER_PACK] = PLAIN("pack", FIELD_TEXT, "The installed pack that it needs, if it lies in none"),
    [HEADER_HP] = WHOLE("hp", "The ships' hull in this level; 0 is their own", 0, LEVEL_MAX_HULL, 0),
    [HEADER_UPGRADES] = {"upgrades", FIELD_CHOICES, "What the ships are lent for this level",
                         .max = LEVEL_MAX_UPGRADES, .item = "upgrade", .stacks = true},
    [HEADER_OBJECTIVE] = PLAIN("objective", FIELD_TEXT, "What to do, in place of the goal's words"),
    [HEADER_DEBRIEFING] = PLAIN("debriefing", FIELD_TEXT, "Shown after the level is won"),
    [HEADER_DARK] = PLAIN("dark", FIELD_SWITCH, "The lights are out, and the ships carry lamps"),
    [HEADER_SHIP] = PLAIN("ship", FIELD_CHOICE, "The ship that every player flies"),
    [HEADER_GUNS] = {"guns", FIELD_SWITCH, "The ships can fire", .usual = 1},
    [HEADER_PULSE] = {"pulse", FIELD_SWITCH, "The ships can pulse", .usual = 1},
    [HEADER_NUDGING] = {"nudging", FIELD_SWITCH, "Ships push what they fly into", .usual = 1},
    [HEADER_STROKES] = WHOLE("strokes", "The crew's dashes and pulses; 0 has no limit", 0, 99, 0),
    [HEADER_MEASURE] = CHOICE("measure", "What the medals are given for", METRIC_NAMES),
    [HEADER_GOLD] = NUMBER("gold", "The mark for gold; 0 gives none", 0, MOST_MARK, 1, 0),
    [HEADER_SILVER] = NUMBER("silver", "The mark for silver; 0 gives none", 0, MOST_MARK, 1, 0),
    [HEADER_BRONZE] = NUMBER("bronze", "The mark for bronze; 0 gives none", 0, MOST_MARK, 1, 0),
    [HEADER_ROOM] = CHOICE("room", "Its part in generated levels", ROOM_ROLE_NAMES),
    [HEADER_THEMES] = {"themes", FIELD_CHOICES, "The only themes that have this room",
                       .max = ROOM_MAX_THEMES, .item = "theme"},
    [HEADER_DEPTH] = WHOLE("depth", "The first depth that has this room", 0, 999, 0),
    [HEADER_WEIGHT] = WHOLE("weight", "How often this room is picked; 0 is never", 0, 1000, ROOM_USUAL_WEIGHT),
};

static const LevelField PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_X] = NUMBER("x", "Tiles from the map's left edge", -SIDE, 2 * SIDE, 0.5f, 0),
    [PROPERTY_Y] = NUMBER("y", "Tiles from the map's top edge", -SIDE, 2 * SIDE, 0.5f, 0),
    [PROPERTY_W] = NUMBER("w", "Width in tiles", THINNEST, SIDE, 0.25f, 1),
    [PROPERTY_H] = NUMBER("h", "Height in tiles", THINNEST, SIDE, 0.25f, 1),
    [PROPERTY_R] = NUMBER("r", "Radius in tiles", THINNEST, 64, 0.125f, 0.5f),
    [PROPERTY_FACING] = NUMBER("facing", "Degrees: 0 is right, 90 is down", -360, 360, 15, 0),
    [PROPERTY_WEAPON] = PLAIN("type", FIELD_CHOICE, "The weapon that it holds"),
    [PROPERTY_DECOR] = PLAIN("type", FIELD_TEXT, "A piece of scenery, or else words to paint"),
    [PROPERTY_COLOR] = CHOICE("color", "A key opens every door of its colour", KEY_COLOR_NAMES),
    [PROPERTY_NAME] = PLAIN("name", FIELD_NAME, "What triggers and plates call it"),
    [PROPERTY_WAVE] = PLAIN("wave", FIELD_NAME, "It waits until a trigger spawns this wave"),
    [PROPERTY_COPIES] = {"count", FIELD_INTEGER, "How many come at this spot with the wave",
                         .min = 1, .max = 1000, .step = 1, .usual = 1},
    [PROPERTY_TOGETHER] = PLAIN("together", FIELD_SWITCH, "They come at once, in a tight pack"),
    [PROPERTY_GROW] = NUMBER("grow", "Added to count each time the wave returns", 0, 100, 0.25f, 0),
    [PROPERTY_DELAY] = NUMBER("delay", "Seconds until it spawns or first moves", 0, HOUR, 0.25f, 0),
    [PROPERTY_DIFFICULTY] = CHOICE("difficulty", "Left out below this one", DIFFICULTY_NAMES),
    [PROPERTY_ASLEEP] = PLAIN("asleep", FIELD_SWITCH, "Waits until it sees a ship or is hurt"),
    [PROPERTY_TARGET] = PLAIN("target", FIELD_SWITCH, "Counts for the destroy goal"),
    [PROPERTY_OPEN] = PLAIN("open", FIELD_SWITCH, "Starts open"),
    [PROPERTY_HOLD] = PLAIN("hold", FIELD_SWITCH, "Comes up again when nothing is on it"),
    [PROPERTY_OPENS] = LINK("opens", NAMES_BARRIERS, "The name of the gates that it opens"),
    [PROPERTY_TIME] = NUMBER("time", "Seconds until it shuts again; 0 stays open", 0, HOUR, 0.5f, 0),
    [PROPERTY_TO] = LINK("to", NAMES_PLACES, "The teleporter, checkpoint or area that it leads to"),
    [PROPERTY_LIVES] = WHOLE("lives", "How often it brings the ships back; 0 has no limit", 0, 99, 0),
    [PROPERTY_ENEMY] = PLAIN("type", FIELD_CHOICE, "The enemy that it makes"),
    [PROPERTY_EVERY] = NUMBER("every", "Seconds from one enemy to the next", 0.1f, HOUR, 0.5f, 2),
    [PROPERTY_MAX] = WHOLE("max", "The most of its enemies that are alive at once", 1, 1000, 4),
    [PROPERTY_TOTAL] = WHOLE("total", "How many it makes in all; 0 has no end", 0, 100000, 0),
    [PROPERTY_HP] = NUMBER("hp", "Its health; a wall with this can be broken", 0.1f, 100000, 1, 0),
    [PROPERTY_PLATING] = NUMBER("plating", "Slam damage to crack before shots hurt it", 0, 100000, 1, 0),
    [PROPERTY_DROPS] = PLAIN("drops", FIELD_CHOICE, "What it leaves when it is destroyed"),
    [PROPERTY_PATH] = LINK("path", NAMES_PATHS, "The name of the path that it follows"),
    [PROPERTY_POINTS] = {"points", FIELD_POINTS, "Its corners in tiles, as x,y x,y",
                         .min = -SIDE, .max = 2 * SIDE},
    [PROPERTY_LOOP] = PLAIN("loop", FIELD_SWITCH, "Goes round, instead of there and back"),
    [PROPERTY_PAUSE] = NUMBER("pause", "Seconds of rest at each end", 0, HOUR, 0.25f, 0),
    [PROPERTY_STOPPED] = PLAIN("stopped", FIELD_SWITCH, "Stands still until a trigger starts it"),
    [PROPERTY_TRAVEL] = NUMBER("travel", "The length of a stroke in tiles", 0, SIDE, 0.5f, 2),
    [PROPERTY_SPEED] = NUMBER("speed", "Tiles a second", 0.1f, 30, 0.5f, 0),
    [PROPERTY_TINT] = {"tint", FIELD_COLOR, "Its colour, as RRGGBB", .usual = 0xFFFFFF},
    [PROPERTY_TEXT] = PLAIN("text", FIELD_TEXT, "What it says"),
};

static const PropertySet FIXTURE_PROPERTIES[ROLE_COUNT] = {
#define FIXTURE(UPPER, name, hooks, properties, ...) properties,
#include "content/fixture_table.h"
#undef FIXTURE
};

static const struct {
    char symbol;
    const char *kind;
} SYMBOLS[] = {
    {'#', "wall"},   {'P', "start"},  {'X', "exit"},   {'o', "pillar"}, {'B', "crate"},
    {'!', "barrel"}, {'+', "health"}, {'c', "chaser"}, {'g', "gunner"}, {'t', "turret"},
};

static const struct {
    const char *name;
    Drop drop;
} DROPS[PLAIN_DROPS] = {
    {"usual", {.sort = DROP_USUAL}},
    {"nothing", {.sort = DROP_NOTHING}},
    {"health", {DROP_PICKUP, PICKUP_HEALTH, 0}},
    {"ammo", {DROP_PICKUP, PICKUP_AMMO, 0}},
    {"scrap", {DROP_PICKUP, PICKUP_SCRAP, 0}},
    {"key", {DROP_PICKUP, PICKUP_KEY, KEY_YELLOW}},
    {"yellow_key", {DROP_PICKUP, PICKUP_KEY, KEY_YELLOW}},
    {"red_key", {DROP_PICKUP, PICKUP_KEY, KEY_RED}},
    {"blue_key", {DROP_PICKUP, PICKUP_KEY, KEY_BLUE}},
    {"green_key", {DROP_PICKUP, PICKUP_KEY, KEY_GREEN}},
};

// Other spellings of keys, and what they stand for.
static const char *const ALIASES[][2] = {{"colour", "color"}, {"patrol", "path"}, {"hull", "hp"}};
// clang-format on

static const float PICKUP_RADIUS = 10, LIGHT_RADIUS = 4 * TILE;

static Kind *add_kind(Schema *schema, ObjectClass class, const char *name, int index, Shape shape,
                      PropertySet properties) {
    Kind *kind = &schema->kinds[schema->kind_count];
    *kind = (Kind){.name = name,
                   .class = class,
                   .kind = index,
                   .shape = shape,
                   .properties = properties | HAS(X) | HAS(Y)};
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (strcmp(SYMBOLS[i].kind, name) == 0)
            kind->symbol = SYMBOLS[i].symbol;
    schema->kind_names[schema->kind_count++] = name;
    return kind;
}

static Kind *add_class(Schema *schema, ObjectClass class, Shape shape, PropertySet properties) {
    return add_kind(schema, class, CLASS_NAMES[class], 0, shape, properties);
}

static void add_obstacle(Schema *schema, int index) {
    const ObstacleDef *def = &schema->defs->obstacles[index];
    const PropertySet size = def->shape.type == SHAPE_CIRCLE ? HAS(R) : HAS(W) | HAS(H);
    const FixtureTraits *traits = obstacle_def_traits(def);
    const PropertySet timing = def->mass > 0 ? SPAWNED : HAS(NAME) | HAS(DIFFICULTY);
    const PropertySet state =
        (def->hp > 0 ? HAS(HP) | HAS(DROPS) : 0) | (traits->machine ? HAS(STOPPED) : 0);
    Kind *kind = add_kind(schema, OBJECT_OBSTACLE, def->name, index, def->shape,
                          size | timing | state | FIXTURE_PROPERTIES[def->role]);
    kind->required = kind->properties & (HAS(PATH) | HAS(ENEMY));
    kind->hp = def->hp;
    kind->merges = traits->merges && def->shape.type == SHAPE_RECT;
    kind->speed = def->speed * TICKS_PER_SECOND / TILE;
    if (!schema->moving_wall && def->shape.type == SHAPE_RECT && traits->follows_path &&
        traits->objective == OBJECTIVE_NONE)
        schema->moving_wall = kind;
    if (!schema->breakable_wall && def->shape.type == SHAPE_RECT && traits->masonry &&
        !traits->breaks_by_slam)
        schema->breakable_wall = kind;
}

// A wall takes path= and hp= only where the definitions have an obstacle for it to become.
static void equip_wall(const Schema *schema, Kind *wall) {
    if (schema->moving_wall) {
        wall->properties |= HAS(NAME) | HAS(PATH) | HAS(SPEED) | HAS(DELAY) | HAS(STOPPED);
        wall->speed = schema->moving_wall->speed;
    }
    if (schema->breakable_wall)
        wall->properties |= HAS(NAME) | HAS(HP) | HAS(DROPS);
}

static int placeable_enemies(const Defs *defs) {
    int count = defs->enemy_count;
    while (count > 0 && defs->enemies[count - 1].set_aside)
        count--;
    return count;
}

static void add_kinds(Schema *schema) {
    const Defs *defs = schema->defs;
    const Vec2 origin = {0, 0};
    const Shape tile = shape_rect(origin, vec2(TILE / 2, TILE / 2));
    add_class(schema, OBJECT_START, shape_rect(origin, vec2(SHIP_HALF, SHIP_HALF)), 0);
    add_class(schema, OBJECT_EXIT, tile, HAS(W) | HAS(H))->merges = true;
    Kind *wall = add_class(schema, OBJECT_WALL, tile, HAS(W) | HAS(H));
    for (int i = 0; i < placeable_enemies(defs); i++)
        add_kind(schema, OBJECT_ENEMY, defs->enemies[i].name, i, defs->enemies[i].parts[0].shape,
                 SPAWNED | HAS(FACING) | HAS(COPIES) | HAS(GROW) | HAS(ASLEEP) | HAS(TARGET) |
                     HAS(HP) | HAS(DROPS) | HAS(PATH) | HAS(SPEED) | HAS(TOGETHER) | HAS(PLATING))
            ->hp = defs->enemies[i].hp;
    for (int i = 0; i < defs->obstacle_count; i++)
        add_obstacle(schema, i);
    equip_wall(schema, wall);
    for (int i = 0; i < PICKUP_KIND_COUNT; i++) {
        const PropertySet type = i == PICKUP_WEAPON ? HAS(WEAPON) : 0;
        add_kind(schema, OBJECT_PICKUP, PICKUP_NAMES[i], i, shape_circle(origin, PICKUP_RADIUS),
                 SPAWNED | type | (i == PICKUP_KEY ? HAS(COLOR) : 0))
            ->required = type;
    }
    Kind *area = add_class(schema, OBJECT_AREA, tile, HAS(W) | HAS(H) | HAS(NAME));
    area->merges = true;
    area->required = HAS(NAME);
    add_class(schema, OBJECT_SIGN, tile, HAS(TEXT))->required = HAS(TEXT);
    add_class(schema, OBJECT_DECOR, shape_rect(origin, vec2(TILE, TILE)),
              HAS(W) | HAS(H) | HAS(DECOR) | HAS(FACING))
        ->required = HAS(DECOR);
    add_class(schema, OBJECT_LIGHT, shape_circle(origin, LIGHT_RADIUS), HAS(R) | HAS(TINT));
    Kind *path = add_class(schema, OBJECT_PATH, tile, 0);
    path->required = HAS(NAME) | HAS(POINTS);
    path->properties = path->required | HAS(LOOP) | HAS(PAUSE); // its points stand for x and y
}

static void offer(LevelField *field, const char *const *choices, int count) {
    field->choices = choices;
    field->choice_count = count;
}

static void offer_definitions(Schema *schema) {
    const Defs *defs = schema->defs;
    for (int i = 0; i < PLAIN_DROPS; i++)
        schema->drop_names[i] = DROPS[i].name;
    for (int i = 0; i < defs->weapon_count; i++)
        schema->weapon_names[i] = schema->drop_names[PLAIN_DROPS + i] = defs->weapons[i].name;
    for (int i = 0; i < defs->theme_count; i++)
        schema->theme_names[i] = defs->themes[i].name;
    for (int i = 0; i < defs->enemy_count; i++)
        schema->enemy_names[i] = defs->enemies[i].name;
    for (int i = 0; i < defs->upgrade_count; i++)
        schema->upgrade_names[i] = defs->upgrades[i].name;
    schema->ship_names[0] = "any";
    for (int i = 0; i < defs->ship_count; i++)
        schema->ship_names[1 + i] = defs->ships[i].name;
    offer(&schema->header[HEADER_SHIP], schema->ship_names, 1 + defs->ship_count);
    offer(&schema->header[HEADER_WEAPONS], schema->weapon_names, defs->weapon_count);
    offer(&schema->header[HEADER_THEME], schema->theme_names, defs->theme_count);
    offer(&schema->header[HEADER_THEMES], schema->theme_names, defs->theme_count);
    offer(&schema->header[HEADER_UPGRADES], schema->upgrade_names, defs->upgrade_count);
    offer(&schema->properties[PROPERTY_WEAPON], schema->weapon_names, defs->weapon_count);
    offer(&schema->properties[PROPERTY_ENEMY], schema->enemy_names, placeable_enemies(defs));
    offer(&schema->properties[PROPERTY_DROPS], schema->drop_names,
          PLAIN_DROPS + defs->weapon_count);
}

Schema *schema_create(const Defs *defs) {
    Schema *schema = NEW(Schema);
    schema->defs = schema->base_defs = defs;
    memcpy(schema->header, HEADER, sizeof HEADER);
    memcpy(schema->properties, PROPERTIES, sizeof PROPERTIES);
    offer_definitions(schema);
    add_kinds(schema);
    return schema;
}

// A defined enemy or obstacle wins over a built-in kind of the same name, which may be newer than
// the user's file.
const Kind *schema_find_kind(const Schema *schema, const char *name) {
    const Kind *built_in = NULL;
    for (const Kind *kind = schema->kinds; kind < schema->kinds + schema->kind_count; kind++) {
        if (!string_equal_fold(kind->name, name))
            continue;
        if (kind->class == OBJECT_ENEMY || kind->class == OBJECT_OBSTACLE)
            return kind;
        built_in = kind;
    }
    return built_in;
}

static const char *usual_spelling(const char *key) {
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (string_equal_fold(key, ALIASES[i][0]))
            return ALIASES[i][1];
    return key;
}

int schema_find_property(const Schema *schema, const Kind *kind, const char *key) {
    key = usual_spelling(key);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, (Property)i) && string_equal_fold(schema->properties[i].key, key))
            return i;
    return -1;
}

int schema_find_header(const Schema *schema, const char *key) {
    key = usual_spelling(key);
    for (int i = 0; i < HEADER_KEY_COUNT; i++)
        if (string_equal_fold(schema->header[i].key, key))
            return i;
    return -1;
}

const Kind *schema_kind_of(const Schema *schema, const LevelObject *object) {
    for (int i = 0; i < schema->kind_count; i++)
        if (schema->kinds[i].class == object->class && schema->kinds[i].kind == object->kind)
            return &schema->kinds[i];
    return NULL;
}

Drop schema_drop(int choice) {
    return choice < PLAIN_DROPS ? DROPS[choice].drop
                                : (Drop){DROP_PICKUP, PICKUP_WEAPON, choice - PLAIN_DROPS};
}
