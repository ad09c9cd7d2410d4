// Runs the stages of loading a level: document, blueprint and compilation.
#include "base/os/file.h"
#include "level/format/blueprint.h"
#include "level/level.h"

Level *level_parse(const char *path, const char *bytes, size_t size, const Defs *defs,
                   Diagnostics *diagnostics) {
    const int first = diagnostics->list.count;
    Document document;
    Blueprint blueprint = {0};
    const bool is_text = document_parse(&document, path, bytes, size, diagnostics);
    Schema *schema = schema_read(&document, defs, diagnostics);
    const bool read = is_text && blueprint_read(&blueprint, &document, schema, diagnostics);
    Level *level = read ? level_compile(&blueprint) : NULL;
    if (level)
        level_take_defs(level, schema);
    diagnostics_sort(diagnostics, first);
    blueprint_free(&blueprint);
    document_free(&document);
    schema_free(schema);
    return level;
}

Level *level_load(const char *path, const Defs *defs, Diagnostics *diagnostics) {
    Text bytes = {0};
    Level *level = file_read(path, LEVEL_MAX_BYTES, &bytes, diagnostics)
                       ? level_parse(path, bytes.data, bytes.length, defs, diagnostics)
                       : NULL;
    text_free(&bytes);
    return level;
}
