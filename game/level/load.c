// Runs the stages of loading a level: document, blueprint and compilation.
#include "base/os/file.h"
#include "level/format/blueprint.h"
#include "level/level.h"

Level *level_parse(const char *path, const char *bytes, size_t size, const Defs *defs,
                   Diagnostics *diagnostics) {
    Document document;
    Blueprint blueprint = {0};
    Schema *schema = schema_create(defs);
    const bool read = document_parse(&document, path, bytes, size, diagnostics) &&
                      blueprint_read(&blueprint, &document, schema, diagnostics);
    Level *level = read ? level_compile(&blueprint) : NULL;
    blueprint_free(&blueprint);
    document_free(&document);
    free(schema);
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
