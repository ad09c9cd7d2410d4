// Finds a room's ground, doorways and marks.
#include "level/generate/room.h"

#include <string.h>

static const char *const DOOR_NAMES[DOOR_USE_COUNT] = {"door", "in", "out"};

typedef struct {
    Room *room;
    const Schema *schema;
    const Document *document;
    Diagnostics *diagnostics;
} Survey;

bool name_is_spot(const char *name) {
    return name && strcmp(name, ROOM_SPOT_NAME) == 0;
}

const ObstacleDef *thing_obstacle(const Schema *schema, const Thing *thing) {
    const Kind *kind = thing_becomes(schema, thing);
    return kind->class == OBJECT_OBSTACLE ? &schema->defs->obstacles[kind->kind] : NULL;
}

static Place place_of(const Survey *survey, const Thing *thing) {
    return document_place(survey->document, thing->line, thing->column);
}

static MapCell cell_of(const Thing *thing) {
    const Vec2 at = thing_position(thing);
    return (MapCell){floor_int(at.x), floor_int(at.y)};
}

static Aabb tile_bounds(const Schema *schema, const Thing *thing) {
    const Shape shape = thing_shape(schema, thing);
    const Aabb box = shape_bounds(&shape);
    return (Aabb){vec2_scale(box.min, 1 / TILE), vec2_scale(box.max, 1 / TILE)};
}

bool room_has_clearance(const Room *room, MapCell cell) {
    for (int i = 0; i < 9; i++)
        if (room_ground(room, (MapCell){cell.x + i % 3 - 1, cell.y + i / 3 - 1}) != GROUND_OPEN)
            return false;
    const Schema *schema = room->blueprint->schema;
    const Aabb around = tiles_bounds((TileRect){cell.x - 1, cell.y - 1, 3, 3});
    for (int i = 0; i < room->things.count; i++) {
        const Thing *thing = &room->things.items[i];
        const ObstacleDef *def = thing_obstacle(schema, thing);
        if (thing->kind->class != OBJECT_WALL &&
            !(def && (obstacle_def_blocks(def) & BLOCKS_SHOVED)))
            continue;
        const Aabb box = tile_bounds(schema, thing);
        if (box.min.x < around.max.x && box.max.x > around.min.x && box.min.y < around.max.y &&
            box.max.y > around.min.y)
            return false;
    }
    return true;
}

static int door_use(const Thing *thing) {
    return thing->kind->class == OBJECT_AREA
               ? string_find(thing->settings[PROPERTY_NAME].text, DOOR_NAMES, DOOR_USE_COUNT)
               : -1;
}

static bool all_are(const Room *room, MapCell middle, MapCell along, int reach, Ground ground) {
    for (int i = -reach; i <= reach; i++)
        if (room_ground(room, cell_moved(middle, along, i)) != ground)
            return false;
    return true;
}

// Its own tiles become rock, so that a doorway which is not used is wall.
static void add_door(Survey *survey, const Thing *thing, DoorUse use) {
    Room *room = survey->room;
    const Aabb box = thing_bounds(survey->schema, thing);
    const MapCell at = cell_of(thing);
    const MapCell along = box.max.x - box.min.x > 1 ? (MapCell){1, 0} : (MapCell){0, 1};
    const Aabb wanted =
        tiles_bounds((TileRect){at.x - along.x, at.y - along.y, 1 + 2 * along.x, 1 + 2 * along.y});
    if (box.min.x != wanted.min.x || box.min.y != wanted.min.y || box.max.x != wanted.max.x ||
        box.max.y != wanted.max.y || !all_are(room, at, along, 1, GROUND_OPEN)) {
        diagnose_error(survey->diagnostics, place_of(survey, thing),
                       "a doorway must be %d whole tiles of floor in a row or a column",
                       DOOR_WIDTH);
    } else if (room->door_count == ROOM_MAX_DOORS) {
        diagnose_error(survey->diagnostics, place_of(survey, thing),
                       "too many doorways: the limit is %d", ROOM_MAX_DOORS);
    } else {
        for (int i = -1; i <= 1; i++) {
            const MapCell cell = cell_moved(at, along, i);
            room->ground[cell.y * room->width + cell.x] = GROUND_ROCK;
        }
        MapCell out = cell_across(along);
        if (all_are(room, cell_moved(at, out, 1), along, 1, GROUND_OPEN))
            out = (MapCell){-out.x, -out.y};
        room->doors[room->door_count++] = (Doorway){at, out, use};
    }
}

// A corridor needs a wall on each side of it, as far as the doorway.
static void check_door(Survey *survey, const Thing *thing, const Doorway *door) {
    const Room *room = survey->room;
    const MapCell along = cell_across(door->out);
    bool leads_out = true;
    for (int step = 0; step < ROOM_MAX_SIDE; step++)
        leads_out &= all_are(room, cell_moved(door->at, door->out, step), along, 2, GROUND_ROCK);
    if (!all_are(room, cell_moved(door->at, door->out, -1), along, 1, GROUND_OPEN))
        diagnose_error(survey->diagnostics, place_of(survey, thing),
                       "this doorway needs floor along all of one side");
    else if (!leads_out)
        diagnose_error(survey->diagnostics, place_of(survey, thing),
                       "this doorway does not lead out: it needs a wall at each end, and nothing "
                       "but wall, 5 tiles wide, from there to the map's edge");
}

static void keep_ground(Room *room, Aabb box) {
    for (int y = max_int(floor_int(box.min.y), 0); y < room->height && (float)y < box.max.y; y++)
        for (int x = max_int(floor_int(box.min.x), 0); x < room->width && (float)x < box.max.x; x++)
            if (room->ground[y * room->width + x] == GROUND_ROCK)
                room->ground[y * room->width + x] = GROUND_KEPT;
}

// All that an obstacle covers on its way along any path of its own.
static Aabb swept_bounds(const Room *room, const Thing *thing) {
    const Schema *schema = room->blueprint->schema;
    Aabb box = tile_bounds(schema, thing);
    const Vec2 half = vec2_scale(vec2_sub(box.max, box.min), 0.5f);
    const char *name = thing->settings[PROPERTY_PATH].text;
    for (int i = 0; name && i < room->things.count; i++) {
        const Thing *path = &room->things.items[i];
        if (path->kind->class == OBJECT_PATH &&
            strcmp(path->settings[PROPERTY_NAME].text, name) == 0) {
            const Aabb line = thing_bounds(schema, path);
            box = aabb_union(box, (Aabb){vec2_sub(line.min, half), vec2_add(line.max, half)});
        }
    }
    return box;
}

static void keep_ground_of_obstacles(Survey *survey) {
    Room *room = survey->room;
    for (int i = 0; i < room->things.count; i++) {
        const Thing *thing = &room->things.items[i];
        if (thing->kind->class != OBJECT_WALL && thing->kind->class != OBJECT_OBSTACLE)
            continue;
        const Aabb box = swept_bounds(room, thing);
        if (box.min.x < 0 || box.min.y < 0 || box.max.x > (float)room->width ||
            box.max.y > (float)room->height)
            diagnose_error(survey->diagnostics, place_of(survey, thing),
                           "this %s reaches beyond the map, where another room may be: add wall "
                           "to the map",
                           thing->kind->name);
        keep_ground(room, box);
    }
}

// The list that an enemy marks a place for, or NULL.
static CellList *marks_of(Room *room, const Thing *thing) {
    const char *name = thing->settings[PROPERTY_NAME].text;
    if (thing->kind->class != OBJECT_ENEMY)
        return NULL;
    if (name_is_spot(name) || name_is_spot(thing->settings[PROPERTY_WAVE].text))
        return &room->spots;
    return name && strcmp(name, ROOM_POST_NAME) == 0 ? &room->posts : NULL;
}

static void sort_thing(Survey *survey, const Thing *thing) {
    Room *room = survey->room;
    CellList *marks = marks_of(room, thing);
    if (marks)
        LIST_PUSH(marks, cell_of(thing));
    else if (door_use(thing) >= 0)
        add_door(survey, thing, (DoorUse)door_use(thing));
    else if (thing->kind->class == OBJECT_START)
        room->start = cell_of(thing);
    else
        LIST_PUSH(&room->things, *thing);
}

static void check_mark(Survey *survey, const Thing *thing) {
    Room *room = survey->room;
    const MapCell cell = cell_of(thing);
    for (int i = 0; door_use(thing) >= 0 && i < room->door_count; i++)
        if (cell_distance(room->doors[i].at, cell) == 0)
            check_door(survey, thing, &room->doors[i]);
    const bool is_start = thing->kind->class == OBJECT_START;
    if ((is_start ? !role_is_closet(room->role) : marks_of(room, thing) != NULL) &&
        !room_has_clearance(room, cell))
        diagnose_error(survey->diagnostics, place_of(survey, thing),
                       "%s needs a free tile on every side, since something large may be put there",
                       is_start ? "a room's start" : "a spot or a post");
}

static void read_script(Room *room) {
    const Blueprint *blueprint = room->blueprint;
    for (int i = 0; i < blueprint->actions.count; i++) {
        const ActionSpec *action = &blueprint->actions.items[i];
        room->wins |= ACTION_TRAITS[action->type].wins;
        room->calls_waves |= ACTION_TRAITS[action->type].spawns && name_is_spot(action->text);
    }
    for (int i = 0; i < blueprint->triggers.count; i++) {
        const TriggerSpec *trigger = &blueprint->triggers.items[i];
        for (int j = 0; j < trigger->condition_count; j++)
            room->awaits_waves |= trigger->conditions[j].when == WHEN_DEAD &&
                                  name_is_spot(trigger->conditions[j].name);
    }
}

bool room_survey(Room *room, const Blueprint *blueprint, const Document *document,
                 Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    *room = (Room){.blueprint = blueprint,
                   .role = blueprint_room_role(blueprint),
                   .width = blueprint->width,
                   .height = blueprint->height};
    if (max_int(room->width, room->height) > ROOM_MAX_SIDE) {
        diagnose_error(diagnostics, document_place(document, blueprint->row_lines[0], 1),
                       "this map is %d x %d tiles, and the limit for a room is %d x %d",
                       room->width, room->height, ROOM_MAX_SIDE, ROOM_MAX_SIDE);
        return false;
    }
    room->ground = NEW_ARRAY(Ground, room->width * room->height);
    for (int i = 0; i < room->width * room->height; i++)
        room->ground[i] =
            blueprint_is_wall(blueprint, blueprint->tiles[i]) ? GROUND_ROCK : GROUND_OPEN;
    Survey survey = {room, blueprint->schema, document, diagnostics};
    const ThingList things = blueprint_all_things(blueprint);
    for (int i = 0; i < things.count; i++)
        sort_thing(&survey, &things.items[i]);
    keep_ground_of_obstacles(&survey);
    for (int i = 0; i < things.count; i++)
        check_mark(&survey, &things.items[i]);
    free(things.items);
    read_script(room);
    room_check_rules(room, document, diagnostics);
    return diagnostics->errors == errors_before;
}

void room_free(Room *room) {
    free(room->ground);
    free(room->things.items);
    free(room->spots.items);
    free(room->posts.items);
    *room = (Room){0};
}
