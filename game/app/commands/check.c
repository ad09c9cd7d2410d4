#include <inttypes.h>

#include "app/commands/headless.h"
#include "base/text/unicode.h"
#include "level/format/schema.h"

static void add_counts(Text *out, const Level *level, const Schema *schema) {
    int counts[SCHEMA_MAX_KINDS] = {0};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class != OBJECT_START && object->class != OBJECT_WALL)
            counts[schema_kind_of(schema, object) - schema->kinds] += object->count;
    }
    const char *separator = "";
    for (int i = 0; i < schema->kind_count; i++) {
        if (counts[i] == 0)
            continue;
        text_add(out, separator);
        text_add_json_string(out, schema->kinds[i].name);
        text_format(out, ":%d", counts[i]);
        separator = ",";
    }
}

static void add_json(Text *out, const char *path, const Level *level, const Schema *schema,
                     const Diagnostics *diagnostics) {
    text_format(out, "{\"ok\":%s,\"path\":", diagnostics->errors == 0 ? "true" : "false");
    text_add_json_string(out, path);
    if (level) {
        text_add(out, ",\"title\":");
        text_add_json_string(out, level->title);
        text_format(out,
                    ",\"width\":%d,\"height\":%d,\"goal\":\"%s\",\"hash\":\"%016" PRIx64
                    "\",\"counts\":{",
                    level->width, level->height, GOAL_NAMES[level->goal], level->hash);
        add_counts(out, level, schema);
        text_add(out, "}");
    }
    text_format(out, ",\"errors\":%d,\"warnings\":%d,\"diagnostics\":[", diagnostics->errors,
                diagnostics->warnings);
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        text_format(out, "%s{\"severity\":\"%s\",\"line\":%d,\"column\":%d,\"message\":",
                    i > 0 ? "," : "", diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                    diagnostic->line, diagnostic->column);
        text_add_json_string(out, diagnostic->message);
        text_add(out, "}");
    }
    text_add(out, "]}");
}

static void add_tally(Text *out, int count, const char *noun) {
    if (count > 0)
        text_format(out, ", %d %s%s", count, noun, count == 1 ? "" : "s");
}

static void add_summary(Text *out, const char *path, const Level *level,
                        const Diagnostics *diagnostics) {
    text_add_printable(out, path);
    text_add(out, diagnostics->errors == 0 ? ": ok" : ": failed");
    add_tally(out, diagnostics->errors, "error");
    add_tally(out, diagnostics->warnings, "warning");
    if (!level || diagnostics->errors > 0)
        return;
    text_add(out, " (");
    text_add_printable(out, level->title);
    text_format(out, "%s%d x %d, goal %s, hash %016" PRIx64 ")", *level->title ? ", " : "",
                level->width, level->height, GOAL_NAMES[level->goal], level->hash);
}

static bool check_file(const char *path, const Schema *schema, bool json) {
    Diagnostics diagnostics = {0};
    LevelFile file;
    Text out = {0};
    level_file_check(&file, path, schema->defs, &diagnostics);
    const bool ok = diagnostics.errors == 0;
    if (json)
        add_json(&out, path, file.level, schema, &diagnostics);
    else
        add_summary(&out, path, file.level, &diagnostics);
    headless_report(&diagnostics);
    puts(out.data);
    fflush(stdout);
    text_free(&out);
    level_file_free(&file);
    return ok;
}

Status run_check(const Arguments *arguments) {
    GameData data = {0};
    bool ok = headless_load_data(&data);
    Schema *schema = ok ? schema_create(data.defs) : NULL;
    for (int i = 0; schema && i < arguments->operands.count; i++)
        ok &= check_file(arguments->operands.items[i], schema, arguments->json);
    free(schema);
    data_free(&data);
    return ok ? STATUS_OK : STATUS_FAILED;
}
