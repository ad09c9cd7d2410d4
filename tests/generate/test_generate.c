// Levels from the shipped rooms.
#include "support/generated.h"

#include "base/os/file.h"
#include "level/check/check.h"
#include "support/test.h"
#include "support/test_size.h"

static Level *checked_text(const Defs *defs, const char *path, Text text) {
    Diagnostics diagnostics = {0};
    Level *level = level_check(path, text.data, text.length, defs, CHECK_STRICT, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_msg(diagnostics.list.count == 0, "%s: %.90s", path, text.data);
    text_free(&text);
    return level;
}

static Level *checked_level(const Defs *defs, GenerateRequest request) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    request.rooms = (RoomSource){"levels", NULL, defs};
    const bool made = generate_level(&request, &text, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert(made && diagnostics.list.count == 0);
    return checked_text(defs, "generated", text);
}

static bool is_translated(const Level *level, const char *text) {
    return text[0] == '\0' || strcmp(level_translate(level, "ja", text), text) != 0;
}

TEST(every_shipped_room_passes_check_alone_and_in_a_level_and_is_translated) {
    Defs *defs = shipped_defs_load();
    PathList paths = folder_list("levels/rooms", ".lvl");
    ck_assert_int_ge(paths.count, 20);
    for (int i = 0; i < paths.count; i++) {
        Text text = {0};
        ck_assert(file_read(paths.items[i], LEVEL_MAX_BYTES, &text, &(Diagnostics){0}));
        Level *room = checked_text(defs, paths.items[i], text);
        bool translated = is_translated(room, room->title) && is_translated(room, room->briefing);
        for (int j = 0; j < room->actions.count; j++)
            translated &= !action_traits(&room->actions.items[j])->takes_text ||
                          is_translated(room, room->actions.items[j].text);
        ck_assert_msg(translated, "%s", paths.items[i]);
        level_free(room);
        if (i % test_size(6, 1) == 0)
            level_free(checked_level(
                defs, (GenerateRequest){(uint64_t)i, 1 + i % 19, .trial = paths.items[i]}));
    }
    path_list_free(&paths);
    defs_free(defs);
}

TEST(levels_pass_check_at_any_depth_and_have_their_own_walls_and_words) {
    const int depths[] = {1, 3, 3, 3, 7, 12, 17, 28, GENERATE_MAX_DEPTH};
    Defs *defs = shipped_defs_load();
    Hash maps[COUNT_OF(depths)];
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Level *level = checked_level(defs, (GenerateRequest){5, depths[i], .lane = i % 3});
        ck_assert_str_eq(defs->themes[level->theme].name,
                         STOCK_THEME_NAMES[generate_theme(5, depths[i])]);
        ck_assert_int_eq(level->weapons[1], NO_KIND);
        ck_assert(level->title[0] && is_translated(level, level->title));
        ck_assert(level->briefing[0] && is_translated(level, level->briefing));
        ck_assert(level->objective[0] && is_translated(level, level->objective));
        maps[i] = hash_bytes(HASH_START, (const uint8_t *)level->solid,
                             (size_t)level->width * (size_t)level->height);
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert_uint_ne(maps[i], maps[earlier]);
        level_free(level);
    }
    defs_free(defs);
}

typedef struct {
    int enemies, bosses, scrap;
} Contents;

static Contents contents_of(const Defs *defs, int depth, GeneratedKind kind) {
    Level *level = checked_level(defs, (GenerateRequest){1, depth, .kind = kind});
    Contents contents = {0};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        contents.scrap += object->class == OBJECT_PICKUP && object->kind == PICKUP_SCRAP;
        if (object->class == OBJECT_ENEMY) {
            contents.enemies += object->count;
            contents.bosses += defs->enemies[object->kind].boss;
        }
    }
    level_free(level);
    return contents;
}

TEST(an_elite_has_a_champion_a_vault_has_scrap_and_deeper_levels_hold_more) {
    Defs *defs = shipped_defs_load();
    for (int depth = 1; depth <= 4; depth++)
        ck_assert_int_eq(contents_of(defs, depth, GENERATED_ELITE).bosses, 1);
    const Contents vault = contents_of(defs, 1, GENERATED_VAULT);
    ck_assert_int_eq(vault.bosses, 0);
    ck_assert_int_ge(vault.scrap, 150);
    ck_assert_int_gt(contents_of(defs, 16, GENERATED_VAULT).enemies, vault.enemies * 3 / 2);
    defs_free(defs);
}

TEST(no_theme_comes_twice_in_six_zones_and_the_slipway_not_in_the_first_three) {
    unsigned fourth = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        unsigned seen = 0;
        for (int zone = 0; zone < STOCK_THEME_COUNT; zone++) {
            const StockTheme theme = generate_theme(seed, zone * DEPTHS_PER_THEME + 1);
            ck_assert_int_eq(generate_theme(seed, (zone + 1) * DEPTHS_PER_THEME), theme);
            ck_assert(zone >= 3 || theme != THEME_SLIPWAY);
            seen |= 1u << theme;
            fourth |= zone == 3 ? 1u << theme : 0;
        }
        ck_assert_uint_eq(seen, (1u << STOCK_THEME_COUNT) - 1);
    }
    ck_assert_uint_eq(fourth, 1u << THEME_REACTOR | 1u << THEME_GARDEN | 1u << THEME_SLIPWAY);
}

TEST(no_wave_has_an_anchor) {
    Defs *defs = shipped_defs_load();
    for (int depth = 11; depth < 31; depth++) {
        Text text = generated_text(defs, 1, depth);
        ck_assert_ptr_null(strstr(strstr(text.data, "// Bout 1"), "\nanchor "));
        text_free(&text);
    }
    defs_free(defs);
}
