// Shapes and hitboxes as definition files spell them. Both add an error when the entry is not one.
#pragma once

#include "base/config.h"
#include "content/defs.h"

// "circle RADIUS" or "rect WIDTH HEIGHT"
void parts_read_shape(const ConfigEntry *entry, Shape *shape, Diagnostics *diagnostics);

// "[body|weak|armour] SHAPE [at X Y] [hp HEALTH] [SPRITE]"
void parts_read_part(const ConfigEntry *entry, PartDef *part, Diagnostics *diagnostics);
