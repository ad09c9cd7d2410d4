// Rewrites the attributes of one element of a pack's SVG, keeping those that are drawn.
#pragma once

#include "view/canvas/svg/outline.h"

// What an element passes on to those inside it.
typedef struct {
    Affine to_picture;
    bool stroked;
    float stroke_width;
    float dash; // the mean length of its dashes and gaps; 0 for a solid line
} SvgStyle;

typedef struct {
    const char *name;
    Vec2 view;      // the size of the viewBox, which percentages refer to
    SvgStyle style; // its parent's, until its attributes are read
    SvgOutline outline;
    char invalid[32];  // the first attribute that could not be read, or ""
    bool needs_effect; // it asks for a filter, a mask or a clip
} SvgElement;

// `attributes` is expat's list of names and values. Adds them to `out`, and fills in the element.
void svg_element_read(SvgElement *element, const char **attributes, Text *out);

const char *svg_attribute(const char **attributes, const char *name); // or NULL
