#include "app/tileset_file.h"

#include "base/os/file.h"
#include "level/tiled/export.h"
#include "level/tiled/tile_numbers.h"
#include "view/swatch_art.h"

bool tileset_file_write(const GameData *data, const char *path, Diagnostics *diagnostics) {
    Schema *schema = schema_create(data->defs);
    Swatches swatches = {0};
    StringPool names = {0};
    Text out = {0};
    const bool ready =
        swatches_paint(&swatches, &names, schema, 0, data_search_path(data), diagnostics) &&
        swatches_number(&swatches, schema, path, diagnostics);
    if (ready)
        tiled_export_tileset(schema, &swatches, &out);
    const bool written = ready && file_write(path, out.data, out.length, diagnostics);
    text_free(&out);
    pool_free(&names);
    swatches_free(&swatches);
    schema_free(schema);
    return written;
}
