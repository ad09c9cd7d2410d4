// This module draws one hitbox. Line widths are in screen units, so they do not change with the
// zoom.
#pragma once

#include "view/inspector/context.h"

#define OUTLINE_WIDTH 2.0f

// With a path, the shape must be a circle, and the capsule that it sweeps is drawn.
void draw_outlined_shape(const InspectorContext *context, const Shape *shape, Vec2 path,
                         float width, Color edge, Color fill);

// In the style of its group.
void draw_hitbox(const InspectorContext *context, const ShownHitbox *shown, float opacity);
