#include "base/os/file.h"
#include "level/tiled/export.h"
#include "level/tiled/open.h"
#include "level/tiled/tile_numbers.h"
#include "support/test.h"
#include "tiled/maps.h"

static Text exported(const char *path) {
    Diagnostics diagnostics = {0};
    Document document;
    Blueprint blueprint;
    ck_assert(document_load(&document, path, &diagnostics));
    Schema *schema = schema_read(&document, maps_defs(), &diagnostics);
    ck_assert_msg(blueprint_read(&blueprint, &document, schema, &diagnostics), "%s has errors",
                  path);
    Swatches swatches = swatches_create(schema);
    Text map = {0};
    ck_assert(swatches_number(&swatches, schema, "map", &(Diagnostics){0}));
    tiled_export(&document, &blueprint, &swatches, &map);
    swatches_free(&swatches);
    blueprint_free(&blueprint);
    document_free(&document);
    diagnostics_free(&diagnostics);
    schema_free(schema);
    return map;
}

// The hash leaves out text and scenery, which have to survive too.
static void assert_same_level(const char *path, const Level *a, const Level *b) {
    ck_assert_msg(b && a->hash == b->hash, "%s has changed", path);
    ck_assert_str_eq(a->title, b->title);
    ck_assert_str_eq(a->author, b->author);
    ck_assert_str_eq(a->briefing, b->briefing);
    ck_assert_str_eq(a->objective, b->objective);
    ck_assert_str_eq(a->debriefing, b->debriefing);
    ck_assert_int_eq(a->theme, b->theme);
    ck_assert_int_eq(a->objects.count, b->objects.count);
    for (int i = 0; i < a->objects.count; i++) {
        const LevelObject *before = &a->objects.items[i], *after = &b->objects.items[i];
        ck_assert_msg(strcmp(before->text, after->text) == 0 && before->tint == after->tint &&
                          before->name == after->name && before->facing == after->facing &&
                          vec2_distance(before->shape.half, after->shape.half) == 0,
                      "%s:%d has changed", path, before->line);
    }
    ck_assert_int_eq(a->actions.count, b->actions.count);
    for (int i = 0; i < a->actions.count; i++)
        ck_assert_str_eq(a->actions.items[i].text, b->actions.items[i].text);
    ck_assert_int_eq(a->translations.count, b->translations.count);
    for (int i = 0; i < a->translations.count; i++)
        ck_assert_str_eq(a->translations.items[i].translated, b->translations.items[i].translated);
}

static void assert_survives(const char *path) {
    Diagnostics diagnostics = {0};
    Level *original = level_load(path, maps_defs(), &diagnostics);
    Text map = exported(path);
    const char *text = maps_import(map.data, (ImportOptions){.sealed = true});
    ck_assert_msg(!*maps_messages(), "%s: %s", path, maps_messages());
    Level *copy = level_parse(path, text, strlen(text), maps_defs(), &diagnostics);
    assert_same_level(path, original, copy);
    level_free(original);
    level_free(copy);
    text_free(&map);
    diagnostics_free(&diagnostics);
}

TEST(awkward_text_and_numbers_survive_the_round_trip) {
    assert_survives("tests/tiled/everything.lvl");
}

TEST(paths_and_machinery_survive_the_round_trip_as_lines_and_references) {
    assert_survives("tests/tiled/machinery.lvl");
    Text map = exported("tests/tiled/machinery.lvl");
    assert_contains(map.data, "name=\"route\" type=\"path\" x=\"137.6\" y=\"80\">");
    assert_contains(map.data, "<polyline points=\"0,0 249.6,0 249.6,32\"/>");
    assert_contains(map.data, "<polygon points=\"0,0 64,0 64,64\"/>");
    ck_assert_ptr_null(strstr(map.data, "value=\"4.3,2.5"));
    ck_assert_ptr_null(strstr(map.data, "value=\"route\""));
    assert_contains(map.data, "<property name=\"opens\" value=\"pair\"/>");
    text_free(&map);
}

// Returns how many levels the folder has.
static int assert_all_survive(const char *folder) {
    PathList levels = folder_list(folder, ".lvl");
    const int count = levels.count;
    for (int i = 0; i < count; i++)
        assert_survives(levels.items[i]);
    path_list_free(&levels);
    return count;
}

TEST(every_shipped_level_survives_the_round_trip) {
    PathList folders = folder_list("levels", "");
    int count = assert_all_survive("levels");
    for (int i = 0; i < folders.count; i++)
        count += assert_all_survive(folders.items[i]);
    ck_assert_int_gt(count, folders.count);
    path_list_free(&folders);
}

TEST(a_number_with_more_digits_than_tiled_saves_is_kept_as_a_property) {
    Text map = exported("tests/tiled/everything.lvl");
    assert_contains(map.data, "<property name=\"x\" type=\"float\" value=\"9.123456\"/>");
    ck_assert_ptr_null(strstr(map.data, "value=\"12.1\""));
    text_free(&map);
}

TEST(the_starter_map_opens_without_a_message_as_the_level_it_was_made_from) {
    Diagnostics diagnostics = {0};
    OpenedLevel opened;
    ck_assert(level_open(&opened, "assets/tiled/starter.tmx", maps_defs(), &diagnostics));
    ck_assert_int_eq(diagnostics.list.count, 0);
    ck_assert_str_eq(opened.files.items[1], "assets/tiled/pushout.tsx");
    Level *source = level_load("assets/tiled/starter.lvl", maps_defs(), &diagnostics);
    assert_same_level("assets/tiled/starter.tmx", source, opened.level);
    level_free(source);
    opened_level_free(&opened);
}
