#include "level/check/check.h"

#include "level/check/passes.h"

static uint32_t layers_of(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    const uint32_t blocks = def ? obstacle_def_blocks(def) : 0;
    if (!blocks || object->open)
        return 0;
    if (def->hp > 0) // bodies must not start inside it, but a ship can shoot through it
        return blocks & (BLOCKS_SHOVED | BLOCKS_FLYERS);
    const bool forever = !object_is_barrier(defs, object) && (blocks & BLOCKS_SHOVED);
    return blocks | (forever ? BLOCKS_FOREVER : 0);
}

// A gate that a trigger closes at the start counts as a closed one.
static void close_gates_at_start(const Checker *checker, Wall *walls) {
    const Level *level = checker->level;
    bool *shut = NEW_ARRAY(bool, level->names.count);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if (trigger_is_timed(trigger) && trigger->delay == 0 && action_traits(action)->closes)
                shut[action->name] = true;
        }
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->open && object->name != NO_NAME && shut[object->name])
            walls[i].layers = object_traits(checker->defs, object)->blocks;
    }
    free(shut);
}

static void create_walls(Checker *checker) {
    const Level *level = checker->level;
    const int count = level->walls.count + level->objects.count;
    Wall *walls = checker->wall_list = NEW_ARRAY(Wall, count);
    for (int i = 0; i < level->walls.count; i++)
        walls[i] = (Wall){level->walls.items[i], BLOCKS_ALL | BLOCKS_FOREVER};
    Wall *of_objects = walls + level->walls.count;
    for (int i = 0; i < level->objects.count; i++)
        of_objects[i].layers = layers_of(checker->defs, &level->objects.items[i]);
    close_gates_at_start(checker, of_objects);
    // The key, plate or trigger that opens a door or gate may be on a line that did not parse.
    for (int i = 0; checker->blueprint->unread != UNREAD_NOTHING && i < level->objects.count; i++)
        if (object_is_barrier(checker->defs, &level->objects.items[i]))
            of_objects[i].layers = 0;
    // Objects that block nothing become points above the map, where no query finds them.
    for (int i = 0; i < level->objects.count; i++)
        of_objects[i].shape =
            of_objects[i].layers
                ? level->objects.items[i].shape
                : shape_circle(vec2((float)(i % level->width) * TILE, -3 * TILE), 0);
    checker->walls = walls_create(walls, count, 0);
}

bool level_check_compiled(const Level *level, const Blueprint *blueprint, const Document *document,
                          CheckOptions options, Diagnostics *diagnostics) {
    if (blueprint->height == 0)
        return false;
    const int first = diagnostics->list.count;
    Checker checker = {.level = level,
                       .defs = level->defs,
                       .blueprint = blueprint,
                       .document = document,
                       .options = options,
                       .diagnostics = diagnostics,
                       .misplaced = NEW_ARRAY(bool, level->objects.count)};
    create_walls(&checker);
    check_placement(&checker);
    if (blueprint->unread != UNREAD_MAP) {
        check_routes(&checker);
        check_references(&checker);
        check_marks(&checker);
        check_room(&checker);
        check_reachability(&checker);
        check_limits(&checker);
    }
    diagnostics_sort(diagnostics, first);
    walls_free(checker.walls);
    free(checker.wall_list);
    free(checker.misplaced);
    return checker.errors == 0;
}

bool level_check_imported(const Level *level, const char *path, CheckOptions options,
                          Diagnostics *diagnostics) {
    Schema *schema = schema_create(level->defs);
    Document empty = {.path = string_copy(path)};
    Blueprint blank;
    blueprint_init(&blank, schema);
    blueprint_set_map(&blank, 1, 1, '.');
    const bool valid = level_check_compiled(level, &blank, &empty, options, diagnostics);
    blueprint_free(&blank);
    document_free(&empty);
    free(schema);
    return valid;
}

Level *level_check(const char *path, const char *bytes, size_t size, const Defs *defs,
                   CheckOptions options, Diagnostics *diagnostics) {
    const int first = diagnostics->list.count;
    Document document;
    Level *level = NULL;
    if (document_parse(&document, path, bytes, size, diagnostics)) {
        Schema *schema = schema_read(&document, defs, diagnostics);
        Blueprint blueprint;
        const bool read = blueprint_read(&blueprint, &document, schema, diagnostics);
        level = level_compile(&blueprint);
        level_take_defs(level, schema);
        if (read || !options.lenient)
            level_check_compiled(level, &blueprint, &document, options, diagnostics);
        blueprint_free(&blueprint);
        schema_free(schema);
        if (!read) {
            level_free(level);
            level = NULL;
        }
    }
    document_free(&document);
    diagnostics_sort(diagnostics, first);
    return level;
}
