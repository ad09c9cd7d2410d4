#include "level/compile.h"

#include <string.h>

typedef struct {
    Level *level;
    const Blueprint *blueprint;
    StringIndex names;
} Compiler;

static const char *keep(Level *level, const char *string) {
    char *copy = string_copy(string ? string : "");
    LIST_PUSH(&level->strings, copy);
    return copy;
}

static int ticks(float seconds) {
    return round_int(seconds * TICKS_PER_SECOND);
}

static void note_name(Compiler *compiler, const char *name) {
    if (!name || string_index_find(&compiler->names, name) >= 0)
        return;
    string_index_set(&compiler->names, name, 0);
    LIST_PUSH(&compiler->level->names, keep(compiler->level, name));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void collect_names(Compiler *compiler, const ThingList *things) {
    const Blueprint *blueprint = compiler->blueprint;
    Level *level = compiler->level;
    for (int i = 0; i < things->count; i++) {
        note_name(compiler, things->items[i].settings[PROPERTY_NAME].text);
        note_name(compiler, things->items[i].settings[PROPERTY_WAVE].text);
        note_name(compiler, things->items[i].settings[PROPERTY_OPENS].text);
    }
    for (int i = 0; i < blueprint->triggers.count; i++)
        note_name(compiler, blueprint->triggers.items[i].name);
    for (int i = 0; i < blueprint->actions.count; i++)
        if (ACTION_TRAITS[blueprint->actions.items[i].type].subject != NAMES_NONE)
            note_name(compiler, blueprint->actions.items[i].text);
    if (level->names.count > 1)
        qsort((void *)level->names.items, (size_t)level->names.count, sizeof(char *),
              compare_names);
    for (int i = 0; i < level->names.count; i++)
        string_index_set(&compiler->names, level->names.items[i], i);
}

static int name_index(const Compiler *compiler, const char *name) {
    return name ? string_index_find(&compiler->names, name) : NO_NAME;
}

static LevelObject compile_thing(Compiler *compiler, const Thing *thing) {
    const Schema *schema = compiler->blueprint->schema;
    const Kind *kind = thing->kind;
    float number[PROPERTY_COUNT] = {0};
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, i) && !thing_ignores(thing, i))
            number[i] = thing_get(schema, thing, i).number;
    const float facing = number[PROPERTY_FACING];
    const char *text =
        thing->settings[kind->class == OBJECT_DECOR ? PROPERTY_DECOR : PROPERTY_TEXT].text;
    return (LevelObject){
        .class = kind->class,
        .kind = kind->kind,
        .shape = thing_shape(schema, thing),
        .facing = facing - 360.0f * (float)floor_int(facing / 360),
        .name = name_index(compiler, thing->settings[PROPERTY_NAME].text),
        .wave = name_index(compiler, thing->settings[PROPERTY_WAVE].text),
        .count = max_int(round_int(number[PROPERTY_COPIES]), 1),
        .grow = number[PROPERTY_GROW],
        .delay = ticks(number[PROPERTY_DELAY]),
        .from_difficulty = (Difficulty)number[PROPERTY_DIFFICULTY],
        .asleep = number[PROPERTY_ASLEEP] != 0,
        .target = number[PROPERTY_TARGET] != 0,
        .open = number[PROPERTY_OPEN] != 0,
        .hold = number[PROPERTY_HOLD] != 0,
        .opens = name_index(compiler, thing->settings[PROPERTY_OPENS].text),
        .color = (KeyColor)number[PROPERTY_COLOR],
        .weapon = (int)number[PROPERTY_WEAPON],
        .travel = number[PROPERTY_TRAVEL] * TILE,
        .speed = number[PROPERTY_SPEED] * TILE / TICKS_PER_SECOND,
        .tint = (uint32_t)number[PROPERTY_TINT],
        .text = text ? keep(compiler->level, text) : "",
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

static void compile_objects(Compiler *compiler, const ThingList *things) {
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
}

static void compile_triggers(Compiler *compiler) {
    const Blueprint *blueprint = compiler->blueprint;
    Level *level = compiler->level;
    for (int i = 0; i < blueprint->triggers.count; i++) {
        const TriggerSpec *trigger = &blueprint->triggers.items[i];
        LIST_PUSH(&level->triggers,
                  (Trigger){trigger->when, name_index(compiler, trigger->name),
                            ticks(trigger->delay), ticks(trigger->every), trigger->first_action,
                            trigger->action_count, trigger->line, trigger->column});
    }
    for (int i = 0; i < blueprint->actions.count; i++) {
        const ActionSpec *action = &blueprint->actions.items[i];
        const bool text = ACTION_TRAITS[action->type].takes_text;
        LIST_PUSH(&level->actions,
                  (Action){action->type, text ? NO_NAME : name_index(compiler, action->text),
                           text ? keep(level, action->text) : "", action->column,
                           action->speaker ? keep(level, action->speaker) : NULL});
    }
}

static Goal implied_goal(const Level *level) {
    Goal goal = GOAL_NONE;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_EXIT)
            return GOAL_EXIT;
        if (object->class == OBJECT_ENEMY && !level->defs->enemies[object->kind].practice)
            goal = GOAL_CLEAR;
    }
    return goal;
}

static void compile_header(Level *level, const Blueprint *blueprint) {
    const HeaderValue *header = blueprint->header;
    level->title = keep(level, header[HEADER_TITLE].setting.text);
    level->author = keep(level, header[HEADER_AUTHOR].setting.text);
    level->briefing = keep(level, header[HEADER_BRIEFING].setting.text);
    level->goal =
        header[HEADER_GOAL].given ? (Goal)header[HEADER_GOAL].setting.number : implied_goal(level);
    level->theme = (int)header[HEADER_THEME].setting.number;
    level->music = keep(level, header[HEADER_MUSIC].setting.text);
    level->time = ticks(header[HEADER_TIME].setting.number);
    level->par = ticks(header[HEADER_PAR].setting.number);
    for (int i = 1; i < WEAPON_SLOTS; i++)
        level->weapons[i] = NO_KIND;
    field_choices(&blueprint->schema->header[HEADER_WEAPONS], header[HEADER_WEAPONS].setting,
                  level->weapons);
    for (int i = 0; i < blueprint->translations.count; i++) {
        const Translation *source = &blueprint->translations.items[i].translation;
        Translation kept = {.language = keep(level, source->language)};
        kept.original = keep(level, source->original);
        kept.translated = keep(level, source->translated);
        LIST_PUSH(&level->translations, kept);
    }
}

Level *level_compile(const Blueprint *blueprint) {
    Level *level = NEW(Level);
    level->defs = blueprint->schema->defs;
    level->base_defs = blueprint->schema->base_defs;
    level->width = max_int(blueprint->width, 1);
    level->height = max_int(blueprint->height, 1);
    level->start = vec2(TILE / 2, TILE / 2);
    Compiler compiler = {.level = level, .blueprint = blueprint};
    const ThingList things = blueprint_all_things(blueprint);

    collect_names(&compiler, &things);
    compile_objects(&compiler, &things);
    compile_walls(level, blueprint);
    compile_triggers(&compiler);
    compile_header(level, blueprint);
    const Hash changes = compile_hash_changes(level);
    level->changed_defs = changes != 0;
    level->hash = changes != 0 ? hash_u64(compile_hash(level), changes) : compile_hash(level);

    free(things.items);
    string_index_free(&compiler.names);
    return level;
}
