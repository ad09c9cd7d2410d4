#include "sim/fitted.h"

Defs *defs_with(const char *sections) {
    static Defs *shipped;
    Diagnostics diagnostics = {0};
    if (!shipped)
        shipped = defs_load("assets/defs", &diagnostics);
    Config config;
    config_parse(&config, "test.def", sections, strlen(sections), &diagnostics);
    Defs *defs = defs_extend(shipped, "test.def", config.sections.items + 1,
                             config.sections.count - 1, &diagnostics);
    if (!defs)
        diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(defs);
    config_free(&config);
    diagnostics_free(&diagnostics);
    return defs;
}

Arena *arena_fitted(const char *level_text, const char *lines) {
    static Defs *earlier;
    Text text = {0};
    text_format(&text, "[upgrade trial]\n%s\n", lines ? lines : "hull = +0");
    Defs *defs = defs_with(text.data);
    text_free(&text);
    Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL};
    loadout_add(&setup.loadouts[0], "trial", 1);
    Arena *arena = arena_open_under(defs, level_text, setup);
    defs_free(earlier);
    earlier = defs;
    return arena;
}

float arena_damage_dealt(const Arena *arena) {
    float damage = 0;
    for (int i = 0; i < arena->world->enemies.count; i++)
        damage += arena->world->enemies.items[i].max_hp - arena->world->enemies.items[i].hp;
    return damage;
}
