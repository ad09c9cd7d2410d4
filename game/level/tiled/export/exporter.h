// The state and helpers that the steps of an export share.
#pragma once

#include "level/format/blueprint.h"
#include "level/tiled/swatches.h"
#include "level/tiled/xml.h"

enum { FIRST_GID = 1, OBJECT_LAYER_COUNT = 5 };

// The properties that an object's place and size stand for.
#define GEOMETRY                                                                                   \
    (PROPERTY_BIT(PROPERTY_X) | PROPERTY_BIT(PROPERTY_Y) | PROPERTY_BIT(PROPERTY_W) |              \
     PROPERTY_BIT(PROPERTY_H) | PROPERTY_BIT(PROPERTY_R) | PROPERTY_BIT(PROPERTY_POINTS))

typedef struct {
    const Blueprint *blueprint;
    const Schema *schema;
    const Swatches *swatches;
    Text *out;
    int layer_id;
    StringIndex ids; // for each name, the id of the only object that has it, or 0 for several
} Exporter;

// properties.c

void export_map_properties(const Exporter *exporter, const Document *document);
void export_tile_properties(const Exporter *exporter, const Swatch *swatch);
void export_object_properties(const Exporter *exporter, const Thing *thing, PropertySet properties);

// objects.c

void export_object_layers(Exporter *exporter, const ThingList *things);
