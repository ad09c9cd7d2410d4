#include "level/compile.h"

#include <string.h>

#include "level/objects.h"

const char *compile_keep(Level *level, const char *string) {
    char *copy = string_copy(string ? string : "");
    LIST_PUSH(&level->strings, copy);
    return copy;
}

int compile_ticks(float seconds) {
    return round_int(seconds * TICKS_PER_SECOND);
}

static void note_name(Compiler *compiler, const char *name) {
    if (!name || string_index_find(&compiler->names, name) >= 0)
        return;
    string_index_set(&compiler->names, name, 0);
    LIST_PUSH(&compiler->level->names, compile_keep(compiler->level, name));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void collect_names(Compiler *compiler, const ThingList *things) {
    const Blueprint *blueprint = compiler->blueprint;
    Level *level = compiler->level;
    for (int i = 0; i < things->count; i++)
        for (Property property = 0; property < PROPERTY_COUNT; property++)
            if (blueprint->schema->properties[property].type == FIELD_NAME)
                note_name(compiler, things->items[i].settings[property].text);
    for (int i = 0; i < blueprint->triggers.count; i++)
        for (int j = 0; j < blueprint->triggers.items[i].condition_count; j++)
            note_name(compiler, blueprint->triggers.items[i].conditions[j].name);
    for (int i = 0; i < blueprint->actions.count; i++)
        if (ACTION_TRAITS[blueprint->actions.items[i].type].subject != NAMES_NONE)
            note_name(compiler, blueprint->actions.items[i].text);
    if (level->names.count > 1)
        qsort((void *)level->names.items, (size_t)level->names.count, sizeof(char *),
              compare_names);
    for (int i = 0; i < level->names.count; i++)
        string_index_set(&compiler->names, level->names.items[i], i);
}

int compile_name(const Compiler *compiler, const char *name) {
    return name ? string_index_find(&compiler->names, name) : NO_NAME;
}

static Goal implied_goal(const Level *level) {
    Goal goal = GOAL_NONE;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_EXIT)
            return GOAL_EXIT;
        if (object_must_die_to_clear(level->defs, object))
            goal = GOAL_CLEAR;
    }
    for (int i = 0; i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->wins)
            return GOAL_SCRIPT;
    return goal;
}

static int compile_mark(Metric metric, const HeaderValue *value) {
    const float mark = value->setting.number;
    const int rounded = metric == METRIC_TIME ? compile_ticks(mark) : round_int(mark);
    return mark > 0 ? max_int(rounded, 1) : 0;
}

static bool is_switched_off(const HeaderValue *value) {
    return value->given && value->setting.number == 0;
}

static Challenge compile_challenge(const HeaderValue *header) {
    const Metric metric = (Metric)header[HEADER_MEASURE].setting.number;
    return (Challenge){.strokes = (int)header[HEADER_STROKES].setting.number,
                       .no_guns = is_switched_off(&header[HEADER_GUNS]),
                       .no_pulse = is_switched_off(&header[HEADER_PULSE]),
                       .no_nudging = is_switched_off(&header[HEADER_NUDGING]),
                       .metric = metric,
                       .marks = {[MEDAL_BRONZE] = compile_mark(metric, &header[HEADER_BRONZE]),
                                 [MEDAL_SILVER] = compile_mark(metric, &header[HEADER_SILVER]),
                                 [MEDAL_GOLD] = compile_mark(metric, &header[HEADER_GOLD])}};
}

static void compile_header(Level *level, const Blueprint *blueprint) {
    const HeaderValue *header = blueprint->header;
    level->title = compile_keep(level, header[HEADER_TITLE].setting.text);
    level->author = compile_keep(level, header[HEADER_AUTHOR].setting.text);
    level->briefing = compile_keep(level, header[HEADER_BRIEFING].setting.text);
    level->debriefing = compile_keep(level, header[HEADER_DEBRIEFING].setting.text);
    level->objective = compile_keep(level, header[HEADER_OBJECTIVE].setting.text);
    level->goal =
        header[HEADER_GOAL].given ? (Goal)header[HEADER_GOAL].setting.number : implied_goal(level);
    level->theme = (int)header[HEADER_THEME].setting.number;
    level->dark = header[HEADER_DARK].setting.number != 0;
    level->music = compile_keep(level, header[HEADER_MUSIC].setting.text);
    level->time = compile_ticks(header[HEADER_TIME].setting.number);
    level->par = compile_ticks(header[HEADER_PAR].setting.number);
    for (int i = 1; i < WEAPON_SLOTS; i++)
        level->weapons[i] = NO_KIND;
    field_choices(&blueprint->schema->header[HEADER_WEAPONS], header[HEADER_WEAPONS].setting,
                  level->weapons);
    level->hull = (int)header[HEADER_HP].setting.number;
    level->upgrade_count = field_choices(&blueprint->schema->header[HEADER_UPGRADES],
                                         header[HEADER_UPGRADES].setting, level->upgrades);
    const int ship = (int)header[HEADER_SHIP].setting.number;
    level->ship = ship > 0 ? ship - 1 : NO_KIND;
    level->challenge = compile_challenge(header);
    for (int i = 0; i < blueprint->translations.count; i++) {
        const Translation *source = &blueprint->translations.items[i].translation;
        Translation kept = {.language = compile_keep(level, source->language)};
        kept.original = compile_keep(level, source->original);
        kept.translated = compile_keep(level, source->translated);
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
