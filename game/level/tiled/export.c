#include "level/tiled/export.h"

#include "base/text/base64.h"
#include "level/tiled/export/exporter.h"
#include "level/tiled/tile_numbers.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static void write_tile(const Exporter *exporter, const Swatch *swatch) {
    const Kind *kind = swatch->thing.kind;
    Text *out = exporter->out;
    text_format(out, "  <tile id=\"%d\"", swatch->number);
    xml_add_attribute(out, "type", kind ? kind->name : "floor");
    text_add(out, ">\n");
    export_tile_properties(exporter, swatch);
    if (swatch->png.length > 0) {
        text_format(
            out, "   <image width=\"%d\" height=\"%d\" format=\"png\"><data encoding=\"base64\">",
            swatch->width, swatch->height);
        base64_encode(swatch->png.data, swatch->png.length, out);
        text_add(out, "</data></image>\n");
    }
    text_add(out, "  </tile>\n");
}

// Completes the element that the caller has opened.
static void write_tileset(const Exporter *exporter) {
    text_format(exporter->out,
                " name=\"" TILESET_NAME "\" tilewidth=\"%d\" tileheight=\"%d\" "
                "tilecount=\"%d\" columns=\"0\" objectalignment=\"center\">\n",
                (int)TILE, (int)TILE, exporter->swatches->count);
    for (int i = 0; i < exporter->swatches->count; i++)
        write_tile(exporter, &exporter->swatches->items[i]);
    text_add(exporter->out, " </tileset>\n");
}

void tiled_export_tileset(const Schema *schema, const Swatches *swatches, Text *out) {
    text_add(out, XML_DECLARATION "<tileset");
    write_tileset(&(Exporter){.schema = schema, .swatches = swatches, .out = out});
}

static void write_tile_layer(Exporter *exporter, int swatch) {
    const Blueprint *blueprint = exporter->blueprint;
    const bool floor = swatch == SWATCH_FLOOR;
    text_format(
        exporter->out,
        " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n  <data encoding=\"csv\">",
        ++exporter->layer_id, floor ? "floor" : "walls", blueprint->width, blueprint->height,
        floor ? " locked=\"1\"" : "");
    for (int i = 0; i < blueprint->width * blueprint->height; i++) {
        const bool painted = floor || blueprint_is_wall(blueprint, blueprint->tiles[i]);
        text_format(exporter->out, "%s%s%d", i > 0 ? "," : "",
                    i % blueprint->width == 0 ? "\n" : "", painted ? FIRST_GID + swatch : 0);
    }
    text_add(exporter->out, "\n</data>\n </layer>\n");
}

void tiled_export(const Document *document, const Blueprint *blueprint, const Swatches *swatches,
                  Text *out) {
    const int tile_layers = 2;
    Exporter exporter = {
        .blueprint = blueprint, .schema = blueprint->schema, .swatches = swatches, .out = out};
    const ThingList things = blueprint_all_things(blueprint);

    text_add(out, XML_DECLARATION);
    text_format(out,
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                "nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
                blueprint->width, blueprint->height, (int)TILE, (int)TILE,
                tile_layers + OBJECT_LAYER_COUNT + 1, things.count + 1);
    export_map_properties(&exporter, document);
    text_format(out, " <tileset firstgid=\"%d\"", FIRST_GID);
    write_tileset(&exporter);
    write_tile_layer(&exporter, SWATCH_FLOOR);
    write_tile_layer(&exporter, SWATCH_WALL);
    export_object_layers(&exporter, &things);
    text_add(out, "</map>\n");
    free(things.items);
}
