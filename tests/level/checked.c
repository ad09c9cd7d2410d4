#include "checked.h"

const Schema *test_schema(void) {
    static Schema *schema;
    Diagnostics diagnostics = {0};
    if (!schema)
        schema = schema_create(defs_load("assets/defs", &diagnostics));
    return schema;
}

Checked checked_bytes(const char *bytes, size_t size) {
    static Level *level;
    static Text report;
    level_free(level);
    text_clear(&report);
    Diagnostics diagnostics = {0};
    level = level_check("a", bytes, size, test_schema()->defs, CHECK_STRICT, &diagnostics);
    for (int i = 0; i < diagnostics.list.count; i++) {
        diagnostic_format(&diagnostics.list.items[i], &report);
        text_add(&report, "\n");
    }
    const Checked result = {level, diagnostics.errors, diagnostics.warnings, text_string(&report)};
    diagnostics_free(&diagnostics);
    return result;
}

Checked checked(const char *text) {
    return checked_bytes(text, strlen(text));
}

Hash clean_hash(const char *text) {
    const Checked result = checked(text);
    ck_assert_str_eq(result.report, "");
    return result.level->hash;
}
