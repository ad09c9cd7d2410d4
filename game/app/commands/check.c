#include <inttypes.h>

#include "app/commands/headless.h"
#include "base/text/unicode.h"
#include "level/format/schema.h"

static json_t *counts_json(const Level *level, const Schema *schema) {
    int counts[SCHEMA_MAX_KINDS] = {0};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class != OBJECT_START && object->class != OBJECT_WALL)
            counts[schema_kind_of(schema, object) - schema->kinds] += object->count;
    }
    json_t *by_kind = json_object();
    for (int i = 0; i < schema->kind_count; i++)
        if (counts[i] != 0)
            json_object_set_new(by_kind, schema->kinds[i].name, json_integer(counts[i]));
    return by_kind;
}

static json_t *diagnostics_json(const Diagnostics *diagnostics) {
    json_t *list = json_array();
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        const char *severity = diagnostic->severity == SEVERITY_ERROR ? "error" : "warning";
        json_t *item = json_object();
        json_object_set_new(item, "severity", json_string(severity));
        json_object_set_new(item, "line", json_integer(diagnostic->line));
        json_object_set_new(item, "column", json_integer(diagnostic->column));
        json_object_set_new(item, "message", jsonl_text(diagnostic->message));
        json_array_append_new(list, item);
    }
    return list;
}

static void print_json(const char *path, const Level *level, const Schema *schema,
                       const Diagnostics *diagnostics) {
    json_t *report = json_object();
    json_object_set_new(report, "ok", json_boolean(diagnostics->errors == 0));
    json_object_set_new(report, "path", jsonl_text(path));
    if (level) {
        json_object_set_new(report, "title", jsonl_text(level->title));
        json_object_set_new(report, "width", json_integer(level->width));
        json_object_set_new(report, "height", json_integer(level->height));
        json_object_set_new(report, "goal", json_string(GOAL_NAMES[level->goal]));
        json_object_set_new(report, "hash", jsonl_hash(level->hash));
        json_object_set_new(report, "counts", counts_json(level, schema));
    }
    json_object_set_new(report, "errors", json_integer(diagnostics->errors));
    json_object_set_new(report, "warnings", json_integer(diagnostics->warnings));
    json_object_set_new(report, "diagnostics", diagnostics_json(diagnostics));
    jsonl_print(report);
}

static void add_count(Text *out, int count, const char *noun) {
    if (count > 0)
        text_format(out, ", %d %s%s", count, noun, count == 1 ? "" : "s");
}

static void add_summary(Text *out, const char *path, const Level *level,
                        const Diagnostics *diagnostics) {
    text_add_printable(out, path);
    text_add(out, diagnostics->errors == 0 ? ": ok" : ": failed");
    add_count(out, diagnostics->errors, "error");
    add_count(out, diagnostics->warnings, "warning");
    if (!level || diagnostics->errors > 0)
        return;
    text_add(out, " (");
    text_add_printable(out, level->title);
    text_format(out, "%s%d x %d, goal %s, hash %016" PRIx64 ")", *level->title ? ", " : "",
                level->width, level->height, GOAL_NAMES[level->goal], level->hash);
}

static void print_summary(const char *path, const Level *level, const Diagnostics *diagnostics) {
    Text summary = {0};
    add_summary(&summary, path, level, diagnostics);
    puts(summary.data);
    text_free(&summary);
}

static bool check_file(const char *path, const Schema *schema, bool json) {
    Diagnostics diagnostics = {0};
    LevelFile file;
    level_file_check(&file, path, schema->defs, &diagnostics);
    const bool ok = diagnostics.errors == 0;
    diagnostics_print(&diagnostics, stderr);
    if (json)
        print_json(path, file.level, schema, &diagnostics);
    else
        print_summary(path, file.level, &diagnostics);
    fflush(stdout);
    diagnostics_free(&diagnostics);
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
