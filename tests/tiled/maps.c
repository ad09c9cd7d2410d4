#include "tiled/maps.h"

#include "support/test.h"

static OpenedLevel opened;
static Text messages;

const Defs *maps_defs(void) {
    static Defs *defs;
    Diagnostics diagnostics = {0};
    if (!defs)
        defs = defs_load("assets/defs", &diagnostics);
    ck_assert_ptr_nonnull(defs);
    return defs;
}

const char *maps_import(const char *xml, ImportOptions options) {
    Diagnostics diagnostics = {0};
    opened_level_free(&opened);
    text_clear(&messages);
    const bool imported = tiled_import(&opened, "tests/tiled/map.tmx", xml, strlen(xml),
                                       maps_defs(), options, &diagnostics);
    ck_assert_int_eq(imported, diagnostics.errors == 0);
    for (int i = 0; i < diagnostics.list.count; i++) {
        diagnostic_format(&diagnostics.list.items[i], &messages);
        text_add(&messages, "\n");
    }
    diagnostics_free(&diagnostics);
    return text_string(&opened.source);
}

const char *maps_messages(void) {
    return text_string(&messages);
}

const char *maps_import_body(const char *body) {
    Text xml = {0};
    text_format(&xml, MAP_4X3 "%s" START "</map>", body);
    const char *level = maps_import(xml.data, (ImportOptions){0});
    text_free(&xml);
    return level;
}

void maps_assert_levels(const Case *cases, int count) {
    for (int i = 0; i < count; i++) {
        const char *level = maps_import_body(cases[i].xml);
        ck_assert_msg(!*maps_messages(), "case %d: %s", i, maps_messages());
        assert_contains(level, cases[i].expected);
    }
}

void maps_assert_messages(const Case *cases, int count) {
    for (int i = 0; i < count; i++) {
        maps_import_body(cases[i].xml);
        assert_contains(maps_messages(), cases[i].expected);
    }
}

const char *maps_import_json(const char *json) {
    char *quoted = string_copy(json);
    for (char *quote = quoted; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    const char *level = maps_import(quoted, (ImportOptions){0});
    free(quoted);
    return level;
}
