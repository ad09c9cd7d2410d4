#include <string.h>

#include "level/compile.h"
#include "level/format/points.h"
#include "level/objects.h"

// Returns the object's `route`.
static int add_path(Level *level, const Thing *thing, bool loop, int pause) {
    const PointList points = points_of(thing->settings[PROPERTY_POINTS].text);
    if (points.count < 2)
        return 0;
    LevelPath path = {.first_point = level->path_points.count,
                      .point_count = points.count + loop,
                      .loop = loop,
                      .pause = pause};
    Vec2 last = vec2_scale(points.items[0], TILE);
    for (int i = 0; i < path.point_count; i++) {
        const Vec2 at = vec2_scale(points.items[i % points.count], TILE);
        path.length += vec2_distance(last, at);
        LIST_PUSH(&level->path_points, (PathPoint){at, path.length});
        last = at;
    }
    LIST_PUSH(&level->paths, path);
    return level->paths.count;
}

static int compile_link(const Compiler *compiler, const Thing *thing, Property property) {
    return thing_ignores(thing, property) ? NO_NAME
                                          : compile_name(compiler, thing->settings[property].text);
}

static LevelObject compile_thing(const Compiler *compiler, const Thing *thing) {
    const Schema *schema = compiler->blueprint->schema;
    const Kind *kind = thing_becomes(schema, thing);
    float number[PROPERTY_COUNT] = {0};
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(thing->kind, i) && !thing_ignores(thing, i))
            number[i] = thing_get(schema, thing, i).number;
    const float facing = number[PROPERTY_FACING];
    const char *text =
        thing->settings[kind->class == OBJECT_DECOR ? PROPERTY_DECOR : PROPERTY_TEXT].text;
    return (LevelObject){
        .class = kind->class,
        .kind = kind->kind,
        .shape = thing_shape(schema, thing),
        .facing = facing - 360.0f * (float)floor_int(facing / 360),
        .name = compile_link(compiler, thing, PROPERTY_NAME),
        .wave = compile_link(compiler, thing, PROPERTY_WAVE),
        .count = max_int(round_int(number[PROPERTY_COPIES]), 1),
        .together = number[PROPERTY_TOGETHER] != 0,
        .plating = number[PROPERTY_PLATING],
        .grow = number[PROPERTY_GROW],
        .delay = compile_ticks(number[PROPERTY_DELAY]),
        .from_difficulty = (Difficulty)number[PROPERTY_DIFFICULTY],
        .asleep = number[PROPERTY_ASLEEP] != 0,
        .target = number[PROPERTY_TARGET] != 0,
        .open = number[PROPERTY_OPEN] != 0,
        .hold = number[PROPERTY_HOLD] != 0,
        .opens = compile_link(compiler, thing, PROPERTY_OPENS),
        .color = (KeyColor)number[PROPERTY_COLOR],
        .weapon = (int)number[PROPERTY_WEAPON],
        .travel = number[PROPERTY_TRAVEL] * TILE,
        .speed = number[PROPERTY_SPEED] * TILE / TICKS_PER_SECOND,
        .tint = (uint32_t)number[PROPERTY_TINT],
        .path = compile_link(compiler, thing, PROPERTY_PATH),
        .route = kind->class == OBJECT_PATH
                     ? add_path(compiler->level, thing, number[PROPERTY_LOOP] != 0,
                                compile_ticks(number[PROPERTY_PAUSE]))
                     : 0,
        .to = compile_link(compiler, thing, PROPERTY_TO),
        .stopped = number[PROPERTY_STOPPED] != 0,
        .time = compile_ticks(number[PROPERTY_TIME]),
        .lives = (int)number[PROPERTY_LIVES],
        .hp = thing_has(thing, PROPERTY_HP) ? number[PROPERTY_HP] : 0,
        .drop = schema_drop((int)number[PROPERTY_DROPS]),
        .brood = {.enemy = (int)number[PROPERTY_ENEMY],
                  .every = compile_ticks(number[PROPERTY_EVERY]),
                  .max = (int)number[PROPERTY_MAX],
                  .total = (int)number[PROPERTY_TOTAL]},
        .text = text ? compile_keep(compiler->level, text) : "",
        .line = thing->line,
        .column = thing->column,
    };
}

// Compares every field, so that the order in the file matters only between equal objects.
static int compare_objects(const void *first, const void *second) {
    const LevelObject *a = first, *b = second;
#define BY(field)                                                                                  \
    if (a->field != b->field)                                                                      \
    return a->field < b->field ? -1 : 1
    BY(class);
    BY(kind);
    BY(shape.center.y);
    BY(shape.center.x);
    BY(shape.half.x);
    BY(shape.half.y);
    BY(facing);
    BY(count);
    BY(grow);
    BY(delay);
    BY(from_difficulty);
    BY(asleep);
    BY(target);
    BY(open);
    BY(hold);
    BY(color);
    BY(weapon);
    BY(travel);
    BY(speed);
    BY(tint);
    BY(stopped);
    BY(time);
    BY(lives);
    BY(hp);
    BY(plating);
    BY(together);
    BY(drop.sort);
    BY(drop.kind);
    BY(drop.detail);
    BY(brood.enemy);
    BY(brood.every);
    BY(brood.max);
    BY(brood.total);
    BY(path);
    BY(to);
    BY(wave);
    BY(opens);
    BY(name);
    if (strcmp(a->text, b->text) != 0)
        return strcmp(a->text, b->text);
    BY(line);
    BY(column);
#undef BY
    return 0;
}

// Where several paths share a name, which `check` reports, the first counts.
static void find_routes(Level *level) {
    int *routes = NEW_ARRAY(int, level->names.count);
    for (int i = level->objects.count - 1; i >= 0; i--) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_PATH && object->name != NO_NAME)
            routes[object->name] = object->route;
    }
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].path != NO_NAME)
            level->objects.items[i].route = routes[level->objects.items[i].path];
    free(routes);
}

static void sort_names(Level *level) {
    level->name_sorts = NEW_ARRAY(uint32_t, level->names.count);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        for (NameSort sort = 0; sort < NAME_SORT_COUNT; sort++) {
            if (object->name != NO_NAME && object_is_of_sort(level->defs, object, sort))
                level->name_sorts[object->name] |= 1u << sort;
            if (object->wave != NO_NAME && wave_is_of_sort(sort))
                level->name_sorts[object->wave] |= 1u << sort;
        }
    }
}

void compile_objects(const Compiler *compiler, const ThingList *things) {
    Level *level = compiler->level;
    const Vec2 far = {(float)level->width * TILE - SHIP_HALF,
                      (float)level->height * TILE - SHIP_HALF};
    for (int i = 0; i < things->count; i++) {
        const LevelObject object = compile_thing(compiler, &things->items[i]);
        LIST_PUSH(&level->objects, object);
        if (object.class == OBJECT_START) // a half-built level still starts within its map
            level->start = vec2(clamp_float(object.shape.center.x, SHIP_HALF, far.x),
                                clamp_float(object.shape.center.y, SHIP_HALF, far.y));
    }
    if (level->objects.count > 1)
        qsort(level->objects.items, (size_t)level->objects.count, sizeof(LevelObject),
              compare_objects);
    find_routes(level);
    sort_names(level);
}
