#include "app/commands/headless.h"
#include "level/format/schema.h"

typedef enum {
    SHELF_ENEMIES,
    SHELF_BOSSES,
    SHELF_OBSTACLES,
    SHELF_PICKUPS,
    SHELF_OTHERS,
    SHELF_COUNT
} Shelf;

static const char *const SHELF_NAMES[SHELF_COUNT] = {"enemies", "bosses", "obstacles", "pickups",
                                                     "others"};

typedef struct {
    const char *title;
    const char *const *names;
    int count;
} NameList;

static Shelf shelf_of(const Schema *schema, const Kind *kind) {
    if (kind->class == OBJECT_ENEMY)
        return schema->defs->enemies[kind->kind].boss ? SHELF_BOSSES : SHELF_ENEMIES;
    return kind->class == OBJECT_OBSTACLE ? SHELF_OBSTACLES
           : kind->class == OBJECT_PICKUP ? SHELF_PICKUPS
                                          : SHELF_OTHERS;
}

// Starts a member of an array or an object, after a comma unless it is the first.
static void json_next(Text *out, const char *start) {
    const char last = out->data[out->length - 1];
    text_format(out, "%s%s", last == '[' || last == '{' ? "" : ",", start);
}

static void json_open_named(Text *out, const char *name) {
    json_next(out, "{\"name\":");
    text_add_json_string(out, name);
}

static void json_field(Text *out, const LevelField *field) {
    json_open_named(out, field->key);
    text_format(out, ",\"type\":\"%s\",\"help\":", FIELD_TYPE_NAMES[field->type]);
    text_add_json_string(out, field->help);
    if (field->type == FIELD_NUMBER || field->type == FIELD_INTEGER) {
        text_add(out, ",\"min\":");
        text_add_number(out, field->min);
        text_add(out, ",\"max\":");
        text_add_number(out, field->max);
    }
    for (int i = 0; i < field->choice_count; i++) {
        text_add(out, i == 0 ? ",\"choices\":[" : ",");
        text_add_json_string(out, field->choices[i]);
    }
    text_add(out, field->choice_count > 0 ? "]}" : "}");
}

static void json_kind(Text *out, const Schema *schema, const Kind *kind) {
    json_open_named(out, kind->name);
    if (kind->symbol)
        text_format(out, ",\"symbol\":\"%c\"", kind->symbol);
    text_add(out, ",\"properties\":[");
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, i))
            json_field(out, &schema->properties[i]);
    text_add(out, "]}");
}

static void add_json(Text *out, const Schema *schema, const NameList *lists, int list_count) {
    text_add(out, "{");
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        text_format(out, "\"%s\":[", SHELF_NAMES[shelf]);
        for (int i = 0; i < schema->kind_count; i++)
            if (shelf_of(schema, &schema->kinds[i]) == shelf)
                json_kind(out, schema, &schema->kinds[i]);
        text_add(out, "],");
    }
    for (const NameList *list = lists; list < lists + list_count; list++) {
        text_format(out, "\"%s\":[", list->title);
        for (int i = 0; i < list->count; i++) {
            json_open_named(out, list->names[i]);
            text_add(out, "}");
        }
        text_add(out, "],");
    }
    text_add(out, "\"header\":[");
    for (int i = 0; i < HEADER_KEY_COUNT; i++)
        json_field(out, &schema->header[i]);
    text_add(out, "]}\n");
}

static void add_fields(Text *out, const char *title, const LevelField *fields, int count) {
    text_format(out, "\n%s\n", title);
    for (const LevelField *field = fields; field < fields + count; field++) {
        text_format(out, "    %-12s%s", field->key, field->help);
        for (int i = 0; field->choice_count <= GOAL_COUNT && i < field->choice_count; i++)
            text_format(out, "%s%s", i == 0 ? ": " : ", ", field->choices[i]);
        text_add(out, field->type == FIELD_SWITCH ? ": true, false\n" : "\n");
    }
}

static void add_shelf(Text *out, const Schema *schema, Shelf shelf) {
    text_format(out, "\n%s\n", SHELF_NAMES[shelf]);
    for (const Kind *kind = schema->kinds; kind < schema->kinds + schema->kind_count; kind++) {
        if (shelf_of(schema, kind) != shelf)
            continue;
        text_format(out, "  %c %-11s", kind->symbol ? kind->symbol : ' ', kind->name);
        for (Property i = 0; i < PROPERTY_COUNT; i++)
            if (kind_takes(kind, i))
                text_format(out, " %s", schema->properties[i].key);
        text_add(out, "\n");
    }
}

static void add_text(Text *out, const Schema *schema, const NameList *lists, int list_count) {
    text_add(out, "Each kind, with its built-in map character and its properties:\n");
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
        add_shelf(out, schema, shelf);
    add_fields(out, "properties", schema->properties, PROPERTY_COUNT);
    add_fields(out, "header", schema->header, HEADER_KEY_COUNT);
    for (const NameList *list = lists; list < lists + list_count; list++) {
        text_format(out, "\n%s", list->title);
        for (int i = 0; i < list->count; i++)
            text_format(out, "%s%s", i % 7 == 0 ? "\n    " : " ", list->names[i]);
        text_add(out, "\n");
    }
}

Status run_list(const Arguments *arguments) {
    GameData data = {0};
    const bool loaded = headless_load_data(&data);
    if (loaded) {
        Schema *schema = schema_create(data.defs);
        const NameList lists[] = {
            {"weapons", schema->weapon_names, data.defs->weapon_count},
            {"upgrades", UPGRADE_NAMES, UPGRADE_COUNT},
            {"goals", GOAL_NAMES, GOAL_COUNT},
            {"themes", THEME_NAMES, THEME_COUNT},
            {"events", WHEN_NAMES, WHEN_COUNT},
            {"actions", VERB_NAMES, DO_COUNT},
        };
        Text out = {0};
        (arguments->json ? add_json : add_text)(&out, schema, lists, COUNT_OF(lists));
        fputs(out.data, stdout);
        text_free(&out);
        free(schema);
    }
    data_free(&data);
    return loaded ? STATUS_OK : STATUS_FAILED;
}
