#include "view/canvas/svg/clean.h"

#include <expat.h>
#include <string.h>

#include "view/canvas/picture_limits.h"
#include "view/canvas/svg/element.h"

#define SMALLEST_VIEW 0.01f
#define FINEST_DASH 0.0005f  // sides of the picture
#define LARGEST_SCALE 1e4f   // of nested transforms, likewise
#define PIXEL_BUDGET 2e7f    // pixels filled in one rasterisation
#define EDGE_BUDGET 2e5f     // pixels of outline, likewise
#define SHAPE_OVERHEAD 0.02f // the share of the picture that even the smallest shape costs
#define FEWEST_PIXELS 64.0f

static const char *const DRAWN[] = {"g",       "defs",           "path",           "rect",
                                    "circle",  "ellipse",        "line",           "polyline",
                                    "polygon", "linearGradient", "radialGradient", "stop"};
static const char *const GROUPS[] = {"svg", "a", "switch"};
static const char *const NOT_DRAWN[] = {"text", "use", "image", "style", "pattern"};

typedef struct {
    XML_Parser parser;
    const char *path;
    Diagnostics *diagnostics;
    CleanSvg *svg;
    Vec2 view;
    SvgStyle styles[SVG_MAX_DEPTH + 1];
    const char *open[SVG_MAX_DEPTH + 1]; // what was written for each element; NULL for nothing
    int depth, elements, segments;
    float ink, area;
    float crowding; // the sum of the squares of each shape's segments, which are sorted against
                    // each other
    bool refused, warned;
    bool lacks_stop; // the last gradient has none yet
} Cleaner;

static Place here(const Cleaner *cleaner) {
    return (Place){cleaner->path, (int)XML_GetCurrentLineNumber(cleaner->parser),
                   (int)XML_GetCurrentColumnNumber(cleaner->parser) + 1, NULL};
}

__attribute__((format(printf, 2, 3))) static void refuse(Cleaner *cleaner, const char *format,
                                                         ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!cleaner->refused)
        diagnose_list(cleaner->diagnostics, SEVERITY_ERROR, here(cleaner), format, arguments);
    va_end(arguments);
    cleaner->refused = true;
    XML_StopParser(cleaner->parser, XML_FALSE);
}

static void warn_not_drawn(Cleaner *cleaner) {
    if (!cleaner->warned)
        diagnose_warning(
            cleaner->diagnostics, here(cleaner),
            "text, <use>, images, patterns, style sheets, filters, masks and clips are "
            "not drawn: turn them into plain paths, or save a PNG");
    cleaner->warned = true;
}

static float side_of(const char **attributes, const char *name, float view) {
    const char *text = svg_attribute(attributes, name);
    float side = view;
    return text && svg_take_length(&text, view, &side) ? side : view;
}

static void read_root(Cleaner *cleaner, const char **attributes) {
    float box[4] = {0};
    const char *text = svg_attribute(attributes, "viewBox");
    bool valid = true;
    for (int i = 0; text && i < COUNT_OF(box); i++)
        valid = valid && svg_take_number(&text, &box[i]);
    const Vec2 size =
        vec2(side_of(attributes, "width", box[2]), side_of(attributes, "height", box[3]));
    const Vec2 view = text ? vec2(box[2], box[3]) : size;
    const float shorter = min_float(size.x, size.y), longer = max_float(size.x, size.y);
    if (text && (!valid || min_float(view.x, view.y) < SMALLEST_VIEW ||
                 fabsf(box[0]) > SVG_MAX_REACH * view.x || fabsf(box[1]) > SVG_MAX_REACH * view.y))
        refuse(cleaner,
               "a viewBox is four numbers up to a million, such as \"-14 -14 28 28\", and "
               "starts within %d times its size of 0",
               SVG_MAX_REACH);
    else if (shorter < 1 || longer > MAX_PICTURE_SIDE)
        refuse(cleaner,
               "a sprite's <svg> needs a width and a height in world units, from 1 to %d, "
               "such as width=\"28\" height=\"28\"",
               MAX_PICTURE_SIDE);
    else if (longer > SVG_MAX_ASPECT * shorter)
        refuse(cleaner, "a sprite is at most %d times as long as it is wide", SVG_MAX_ASPECT);
    if (cleaner->refused)
        return;
    cleaner->svg->size = size;
    cleaner->view = view;
    cleaner->styles[0] = (SvgStyle){
        {{1 / view.x, 0}, {0, 1 / view.y}, {-box[0] / view.x, -box[1] / view.y}}, false, 1, 0};
    text_format(&cleaner->svg->text,
                "<svg width=\"%.7g\" height=\"%.7g\" viewBox=\"%.7g %.7g %.7g %.7g\">",
                (double)size.x, (double)size.y, (double)box[0], (double)box[1], (double)view.x,
                (double)view.y);
}

// The comparisons are written so that a measure that is not a number fails them.
static void add_cost(Cleaner *cleaner, const SvgElement *element) {
    const SvgOutline *outline = &element->outline;
    const SvgStyle *style = &element->style;
    const float scale = affine_scale(style->to_picture);
    const float width = style->stroked ? fabsf(style->stroke_width) * scale : 0;
    const bool dashed = style->stroked && style->dash > 0;
    const float segments = (float)outline->segments + (dashed ? outline->length / style->dash : 0);
    const float ink = outline->ink + segments * width; // joins and caps go round
    const Vec2 low = outline->low, high = outline->high;
    const float reach = max_float(max_float(-low.x, -low.y), max_float(high.x, high.y) - 1) + width;
    if (!(reach <= SVG_MAX_REACH))
        refuse(cleaner, "this shape reaches more than %d times the picture's size outside it",
               SVG_MAX_REACH);
    else if (dashed && !(style->dash * scale >= FINEST_DASH))
        refuse(cleaner, "these dashes are too fine: each is at least a 2000th of the picture");
    else if (!(segments <= SVG_MAX_SHAPE_SEGMENTS))
        refuse(cleaner, "a shape has at most %d lines, curves and dashes", SVG_MAX_SHAPE_SEGMENTS);
    else if (!(ink <= SVG_MAX_SHAPE_INK))
        refuse(cleaner, "a shape's outline is at most %d times as long as the picture",
               SVG_MAX_SHAPE_INK);
    else if ((cleaner->segments += round_int(segments)) > SVG_MAX_SEGMENTS)
        refuse(cleaner, "a sprite has at most %d lines, curves and dashes", SVG_MAX_SEGMENTS);
    else if ((cleaner->ink += ink) > SVG_MAX_INK)
        refuse(cleaner, "all outlines together are at most %d times as long as the picture",
               SVG_MAX_INK);
    cleaner->crowding += segments * segments;
    cleaner->area += SHAPE_OVERHEAD + clamp_float(high.x - low.x + width, 0, 1) *
                                          clamp_float(high.y - low.y + width, 0, 1);
}

// SDL_image reads beyond a gradient that has only one stop. The same stop twice looks the same.
static void double_first_stop(Cleaner *cleaner, const char *name, size_t start) {
    Text *out = &cleaner->svg->text;
    if (strstr(name, "Gradient")) {
        cleaner->lacks_stop = true;
    } else if (cleaner->lacks_stop && strcmp(name, "stop") == 0) {
        char *tag = string_copy(out->data + start);
        text_format(out, "</stop>%s", tag);
        free(tag);
        cleaner->lacks_stop = false;
    }
}

static void write_element(Cleaner *cleaner, const char *name, const char **attributes) {
    SvgElement element = {name, cleaner->view, .style = cleaner->styles[cleaner->depth - 1]};
    Text *out = &cleaner->svg->text;
    const size_t start = out->length;
    text_format(out, "<%s", name);
    svg_element_read(&element, attributes, out);
    text_add(out, ">");
    double_first_stop(cleaner, name, start);
    cleaner->styles[cleaner->depth] = element.style;
    cleaner->open[cleaner->depth] = name;
    if (element.needs_effect)
        warn_not_drawn(cleaner);
    if (element.invalid[0])
        refuse(cleaner, "the %s of this <%s> is not valid, or has a number beyond a million",
               element.invalid, name);
    else if (!(affine_scale(element.style.to_picture) <= LARGEST_SCALE))
        refuse(cleaner, "this transform enlarges far too much");
    else if (element.outline.segments > 0)
        add_cost(cleaner, &element);
}

static void XMLCALL start_element(void *user, const XML_Char *name, const XML_Char **attributes) {
    Cleaner *cleaner = user;
    if (cleaner->depth == SVG_MAX_DEPTH)
        refuse(cleaner, "elements nest at most %d deep", SVG_MAX_DEPTH);
    else if (++cleaner->elements > SVG_MAX_ELEMENTS)
        refuse(cleaner, "a sprite has at most %d elements", SVG_MAX_ELEMENTS);
    else if (cleaner->depth == 0 && strcmp(name, "svg") != 0)
        refuse(cleaner, "this is not an SVG: it does not start with <svg>");
    else if (cleaner->depth == 0)
        read_root(cleaner, attributes);
    if (cleaner->refused)
        return;
    cleaner->open[++cleaner->depth] = NULL;
    if (cleaner->depth > 1 && !cleaner->open[cleaner->depth - 1])
        return;
    const int drawn = string_find(name, DRAWN, COUNT_OF(DRAWN));
    if (drawn >= 0 || string_find(name, GROUPS, COUNT_OF(GROUPS)) >= 0)
        write_element(cleaner, DRAWN[max_int(drawn, 0)], attributes);
    else if (string_find(name, NOT_DRAWN, COUNT_OF(NOT_DRAWN)) >= 0)
        warn_not_drawn(cleaner);
}

static void XMLCALL end_element(void *user, const XML_Char *name) {
    Cleaner *cleaner = user;
    (void)name;
    if (!cleaner->refused && cleaner->open[cleaner->depth--])
        text_format(&cleaner->svg->text, "</%s>", cleaner->open[cleaner->depth + 1]);
}

bool svg_clean(CleanSvg *svg, const char *path, const Text *bytes, Diagnostics *diagnostics) {
    *svg = (CleanSvg){0};
    if (bytes->length > SVG_MAX_BYTES) {
        diagnose_error(diagnostics, (Place){.path = path}, "an SVG sprite is at most %d MiB",
                       SVG_MAX_BYTES >> 20);
        return false;
    }
    Cleaner cleaner = {XML_ParserCreate(NULL), path, diagnostics, .svg = svg};
    XML_SetUserData(cleaner.parser, &cleaner);
    XML_SetElementHandler(cleaner.parser, start_element, end_element);
    if (XML_Parse(cleaner.parser, text_string(bytes), (int)bytes->length, 1) != XML_STATUS_OK)
        refuse(&cleaner, "this sprite is not valid SVG: %s",
               XML_ErrorString(XML_GetErrorCode(cleaner.parser)));
    XML_ParserFree(cleaner.parser);
    text_add(&svg->text, "</svg>");
    svg->max_pixels =
        max_float(min_float(sqrtf(PIXEL_BUDGET / max_float(cleaner.area, 1)),
                            EDGE_BUDGET / max_float(cleaner.ink + sqrtf(cleaner.crowding), 1)),
                  FEWEST_PIXELS);
    return !cleaner.refused;
}
