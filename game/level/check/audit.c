#include "level/check/auditor.h"

void audit_report(Auditor *auditor, Severity severity, Place place, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    auditor->faults += severity == SEVERITY_ERROR;
    if (severity == SEVERITY_ERROR && auditor->strictness == AUDIT_STRICT)
        diagnose_error(auditor->diagnostics, place, "%s", message.data);
    else
        diagnose_warning(auditor->diagnostics, place, "%s", message.data);
    text_free(&message);
}

Place audit_place_of(const Auditor *auditor, const LevelObject *object) {
    return document_place(auditor->document, object->line, object->column);
}

const char *audit_kind_name(const Auditor *auditor, const LevelObject *object) {
    return schema_kind_of(auditor->blueprint->schema, object)->name;
}

static uint32_t layers_of(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    const uint32_t blocks = def ? obstacle_def_blocks(def) : 0;
    if (!blocks || object->open)
        return 0;
    if (def->hp > 0) // bodies must start clear of it, but it stops neither the way nor a shot
        return blocks & (BLOCKS_SHOVED | BLOCKS_FLYERS);
    const bool forever = !object_is_barrier(defs, object) && (blocks & BLOCKS_SHOVED);
    return blocks | (forever ? BLOCKS_FOREVER : 0);
}

// A gate that a trigger shuts at once is as good as one that starts shut.
static void shut_at_start(const Auditor *auditor, Wall *walls) {
    const Level *level = auditor->level;
    bool *shut = NEW_ARRAY(bool, level->names.count);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if (trigger_traits(trigger)->subject == NAMES_NONE && trigger->delay == 0 &&
                action_traits(action)->closes)
                shut[action->name] = true;
        }
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->open && object->name != NO_NAME && shut[object->name])
            walls[i].layers = BLOCKS_ALL;
    }
    free(shut);
}

static void create_walls(Auditor *auditor) {
    const Level *level = auditor->level;
    const int count = level->walls.count + level->objects.count;
    Wall *walls = auditor->wall_list = NEW_ARRAY(Wall, count);
    for (int i = 0; i < level->walls.count; i++)
        walls[i] = (Wall){level->walls.items[i], BLOCKS_ALL | BLOCKS_FOREVER};
    Wall *of_objects = walls + level->walls.count;
    for (int i = 0; i < level->objects.count; i++)
        of_objects[i].layers = layers_of(auditor->defs, &level->objects.items[i]);
    shut_at_start(auditor, of_objects);
    // What opens a door or a gate may be on a line that did not read.
    for (int i = 0; auditor->blueprint->unread != UNREAD_NOTHING && i < level->objects.count; i++)
        if (object_is_barrier(auditor->defs, &level->objects.items[i]))
            of_objects[i].layers = 0;
    // Those that block nothing are points in a row above the map, out of every query's way.
    for (int i = 0; i < level->objects.count; i++)
        of_objects[i].shape =
            of_objects[i].layers
                ? level->objects.items[i].shape
                : shape_circle(vec2((float)(i % level->width) * TILE, -3 * TILE), 0);
    auditor->walls = walls_create(walls, count, 0);
}

bool level_audit(const Level *level, const Blueprint *blueprint, const Document *document,
                 Strictness strictness, Diagnostics *diagnostics) {
    if (blueprint->height == 0)
        return false;
    const int first = diagnostics->list.count;
    Auditor auditor = {.level = level,
                       .defs = blueprint->schema->defs,
                       .blueprint = blueprint,
                       .document = document,
                       .strictness = strictness,
                       .diagnostics = diagnostics,
                       .misplaced = NEW_ARRAY(bool, level->objects.count)};
    create_walls(&auditor);
    audit_places(&auditor);
    if (blueprint->unread != UNREAD_MAP) {
        audit_links(&auditor);
        audit_reach(&auditor);
    }
    diagnostics_sort(diagnostics, first);
    walls_free(auditor.walls);
    free(auditor.wall_list);
    free(auditor.misplaced);
    return auditor.faults == 0;
}

bool level_audit_imported(const Level *level, const char *path, const Defs *defs,
                          Strictness strictness, Diagnostics *diagnostics) {
    Schema *schema = schema_create(defs);
    Document empty = {.path = string_copy(path)};
    Blueprint blank;
    blueprint_init(&blank, schema);
    blueprint_set_map(&blank, 1, 1, '.');
    const bool sound = level_audit(level, &blank, &empty, strictness, diagnostics);
    blueprint_free(&blank);
    document_free(&empty);
    free(schema);
    return sound;
}

Level *level_check(const char *path, const char *bytes, size_t size, const Defs *defs,
                   Strictness strictness, Diagnostics *diagnostics) {
    const int first = diagnostics->list.count;
    Document document;
    Level *level = NULL;
    if (document_parse(&document, path, bytes, size, diagnostics)) {
        Schema *schema = schema_create(defs);
        Blueprint blueprint;
        const bool read = blueprint_read(&blueprint, &document, schema, diagnostics);
        level = level_compile(&blueprint);
        if (read || strictness == AUDIT_STRICT)
            level_audit(level, &blueprint, &document, strictness, diagnostics);
        if (!read) {
            level_free(level);
            level = NULL;
        }
        blueprint_free(&blueprint);
        free(schema);
    }
    document_free(&document);
    diagnostics_sort(diagnostics, first);
    return level;
}
