#include "app/commands/list_attacks.h"
#include "level/format/schema.h"

typedef enum {
    CATEGORY_ENEMIES,
    CATEGORY_BOSSES,
    CATEGORY_OBSTACLES,
    CATEGORY_PICKUPS,
    CATEGORY_OTHERS,
    CATEGORY_COUNT
} KindCategory;

static const char *const CATEGORY_NAMES[CATEGORY_COUNT] = {"enemies", "bosses", "obstacles",
                                                           "pickups", "others"};

typedef struct {
    const char *title;
    const char *const *names;
    int count;
} NameSection;

static KindCategory category_of(const Schema *schema, const Kind *kind) {
    if (kind->class == OBJECT_ENEMY)
        return schema->defs->enemies[kind->kind].boss ? CATEGORY_BOSSES : CATEGORY_ENEMIES;
    return kind->class == OBJECT_OBSTACLE ? CATEGORY_OBSTACLES
           : kind->class == OBJECT_PICKUP ? CATEGORY_PICKUPS
                                          : CATEGORY_OTHERS;
}

static json_t *named_json(const char *name) {
    return json_pack("{s:o}", "name", jsonl_text(name));
}

static json_t *field_json(const LevelField *field) {
    json_t *object = named_json(field->key);
    json_object_set_new(object, "type", json_string(FIELD_TYPE_NAMES[field->type]));
    json_object_set_new(object, "help", json_string(field->help));
    if (field->type == FIELD_NUMBER || field->type == FIELD_INTEGER) {
        json_object_set_new(object, "min", jsonl_float(field->min));
        json_object_set_new(object, "max", jsonl_float(field->max));
    }
    if (field->choice_count > 0) {
        json_t *choices = json_array();
        for (int i = 0; i < field->choice_count; i++)
            json_array_append_new(choices, jsonl_text(field->choices[i]));
        json_object_set_new(object, "choices", choices);
    }
    return object;
}

static json_t *kind_json(const Schema *schema, const Kind *kind) {
    json_t *object = named_json(kind->name), *properties = json_array();
    if (kind->symbol)
        json_object_set_new(object, "symbol", json_sprintf("%c", kind->symbol));
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, i))
            json_array_append_new(properties, field_json(&schema->properties[i]));
    json_object_set_new(object, "properties", properties);
    return object;
}

static void print_json(const Schema *schema, const NameSection *lists, int list_count) {
    json_t *root = json_object();
    for (KindCategory category = 0; category < CATEGORY_COUNT; category++) {
        json_t *kinds = json_array();
        for (int i = 0; i < schema->kind_count; i++)
            if (category_of(schema, &schema->kinds[i]) == category)
                json_array_append_new(kinds, kind_json(schema, &schema->kinds[i]));
        json_object_set_new(root, CATEGORY_NAMES[category], kinds);
    }
    for (const NameSection *list = lists; list < lists + list_count; list++) {
        json_t *names = json_array();
        for (int i = 0; i < list->count; i++)
            json_array_append_new(names, named_json(list->names[i]));
        json_object_set_new(root, list->title, names);
    }
    list_attacks_add_json(root, schema->defs);
    json_t *header = json_array();
    for (int i = 0; i < HEADER_KEY_COUNT; i++)
        json_array_append_new(header, field_json(&schema->header[i]));
    json_object_set_new(root, "header", header);
    jsonl_print(root);
}

static void print_fields(const char *title, const LevelField *fields, int count) {
    printf("\n%s\n", title);
    for (const LevelField *field = fields; field < fields + count; field++) {
        printf("    %-12s%s", field->key, field->help);
        for (int i = 0; field->choice_count <= GOAL_COUNT && i < field->choice_count; i++)
            printf("%s%s", i == 0 ? ": " : ", ", field->choices[i]);
        puts(field->type == FIELD_SWITCH ? ": true, false" : "");
    }
}

static void print_category(const Schema *schema, KindCategory category) {
    printf("\n%s\n", CATEGORY_NAMES[category]);
    for (const Kind *kind = schema->kinds; kind < schema->kinds + schema->kind_count; kind++) {
        if (category_of(schema, kind) != category)
            continue;
        printf("  %c %-11s", kind->symbol ? kind->symbol : ' ', kind->name);
        for (Property i = 0; i < PROPERTY_COUNT; i++)
            if (kind_takes(kind, i))
                printf(" %s", schema->properties[i].key);
        putchar('\n');
    }
}

static void print_text(const Schema *schema, const NameSection *lists, int list_count) {
    printf("Each kind, with its built-in map character and its properties:\n");
    for (KindCategory category = 0; category < CATEGORY_COUNT; category++)
        print_category(schema, category);
    print_fields("properties", schema->properties, PROPERTY_COUNT);
    print_fields("header", schema->header, HEADER_KEY_COUNT);
    for (const NameSection *list = lists; list < lists + list_count; list++) {
        printf("\n%s", list->title);
        for (int i = 0; i < list->count; i++)
            printf("%s%s", i % 7 == 0 ? "\n    " : " ", list->names[i]);
        putchar('\n');
    }
    list_attacks_print(schema->defs);
}

static bool open_level(LevelFile *file, const char *path, const GameData *data) {
    Diagnostics diagnostics = {0};
    const bool opened = level_file_open(file, path, data->defs, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    return opened;
}

Status run_list(const Arguments *arguments) {
    GameData data = {0};
    LevelFile file = {0};
    const char *level = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    const bool loaded =
        headless_load_pack(&data, arguments, level) && (!level || open_level(&file, level, &data));
    if (loaded) {
        const Defs *defs = level ? file.level->defs : data.defs;
        Schema *schema = schema_create(defs);
        const char *upgrades[MAX_UPGRADES], *rules[MAX_UPGRADES];
        int upgrade_count = 0, rule_count = 0;
        for (const UpgradeDef *def = defs->upgrades; def < defs->upgrades + defs->upgrade_count;
             def++) {
            if (def->rule)
                rules[rule_count++] = def->name;
            else
                upgrades[upgrade_count++] = def->name;
        }
        const char *combinations[MAX_KINDS], *ships[MAX_KINDS];
        for (int i = 0; i < defs->combination_count; i++)
            combinations[i] = defs->combinations[i].name;
        for (int i = 0; i < defs->ship_count; i++)
            ships[i] = defs->ships[i].name;
        const char *attacks[MAX_ATTACKS], *bullets[MAX_BULLET_KINDS];
        for (int i = 0; i < defs->attack_count; i++)
            attacks[i] = defs->attacks[i].name;
        for (int i = 0; i < defs->bullet_count; i++)
            bullets[i] = defs->bullets[i].name;
        const NameSection lists[] = {
            {"weapons", schema->weapon_names, defs->weapon_count},
            {"upgrades", upgrades, upgrade_count},
            {"combinations", combinations, defs->combination_count},
            {"rules", rules, rule_count},
            {"tags", TAG_NAMES, TAG_COUNT},
            {"ships", ships, defs->ship_count},
            {"stats", STAT_NAMES, STAT_COUNT},
            {"ship_events", CUE_NAMES, CUE_COUNT},
            {"effects", EFFECT_NAMES, EFFECT_TYPE_COUNT},
            {"goals", GOAL_NAMES, GOAL_COUNT},
            {"themes", schema->theme_names, defs->theme_count},
            {"events", TRIGGER_EVENT_NAMES, WHEN_COUNT},
            {"actions", ACTION_NAMES, DO_COUNT},
            {"attacks", attacks, defs->attack_count},
            {"bullets", bullets, defs->bullet_count},
            {"variables", VARIABLE_NAMES, VARIABLE_COUNT},
        };
        (arguments->json ? print_json : print_text)(schema, lists, COUNT_OF(lists));
        free(schema);
    }
    level_file_free(&file);
    data_free(&data);
    return loaded ? STATUS_OK : STATUS_FAILED;
}
