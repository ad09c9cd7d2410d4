#include "view/canvas/svg/element.h"

#include <string.h>

#include "base/memory.h"

enum { MAX_DASHES = 8, MAX_COLOR = 30, MAX_ID = 60 };

// The even ones are measured along x.
typedef enum {
    X,
    Y,
    WIDTH,
    HEIGHT,
    CX,
    CY,
    RX,
    RY,
    X1,
    Y1,
    X2,
    Y2,
    FX,
    FY,
    R,
    OFFSET,
    LENGTH_COUNT
} Length;

static const char *const LENGTHS[LENGTH_COUNT] = {"x",  "y",  "width", "height", "cx", "cy",
                                                  "rx", "ry", "x1",    "y1",     "x2", "y2",
                                                  "fx", "fy", "r",     "offset"};
static const char *const NUMBERS[] = {"opacity",      "fill-opacity",      "stroke-opacity",
                                      "stop-opacity", "stroke-miterlimit", "stroke-dashoffset"};
static const char *const COLORS[] = {"fill", "stroke", "stop-color"};
static const char *const WORDS[] = {
    "id",        "xlink:href",    "display",     "stroke-linecap", "stroke-linejoin",
    "fill-rule", "gradientUnits", "spreadMethod"};
static const char *const EFFECTS[] = {"filter", "mask", "clip-path"};

#define IS_AMONG(name, names) (string_find(name, names, COUNT_OF(names)) >= 0)

const char *svg_attribute(const char **attributes, const char *name) {
    for (int i = 0; attributes[i]; i += 2)
        if (strcmp(attributes[i], name) == 0)
            return attributes[i + 1];
    return NULL;
}

// Leaves out whatever could end the attribute, or that the rasteriser does not expect in one.
static bool add_word(const char *value, size_t limit, Text *out) {
    const size_t start = out->length;
    for (; *value; value++)
        if (*value > ' ' && *value < 127 && !strchr("<>\"'&=/", *value))
            text_add_bytes(out, value, 1);
    return out->length > start && out->length - start <= limit;
}

static bool add_transform(const char *value, Affine *transform, Text *out) {
    if (!svg_parse_transform(value, transform))
        return false;
    const Vec2 columns[] = {transform->x, transform->y, transform->shift};
    text_add(out, "matrix(");
    for (int i = 0; i < COUNT_OF(columns); i++) {
        svg_add_number(out, columns[i].x);
        svg_add_number(out, columns[i].y);
    }
    text_add(out, ")");
    return true;
}

static bool add_length(const char *value, float whole, float *length, Text *out) {
    const bool valid = svg_take_length(&value, whole, length);
    text_format(out, "%.7g", (double)*length);
    return valid;
}

static void add_dashes(SvgElement *element, const char *value, Text *out) {
    float sum = 0, length = 0;
    int count = 0;
    for (; count < MAX_DASHES && svg_take_length(&value, element->view.x, &length); count++) {
        svg_add_number(out, fabsf(length));
        sum += fabsf(length);
    }
    element->style.dash = count > 0 ? sum / (float)count : 0;
    if (element->style.dash == 0) {
        text_clear(out);
        text_add(out, "none");
    }
}

static bool is_gradient_part(const SvgElement *element) {
    return strstr(element->name, "Gradient") || strcmp(element->name, "stop") == 0;
}

// Sets `out` to the value as it is to be written, which is nothing for an attribute to leave out.
static bool read_value(SvgElement *element, const char *name, const char *value, float *lengths,
                       Text *out) {
    const int length = string_find(name, LENGTHS, LENGTH_COUNT);
    float number = 0;
    Affine transform;
    element->needs_effect |= IS_AMONG(name, EFFECTS) && strstr(value, "url");
    if (length >= 0 && is_gradient_part(element) && strchr(value, '%')) {
        const bool valid = add_length(value, 100, &number, out);
        text_add(out, "%");
        return valid;
    }
    if (length >= 0)
        return add_length(value, length % 2 ? element->view.y : element->view.x, &lengths[length],
                          out);
    if (IS_AMONG(name, NUMBERS))
        return add_length(value, 1, &number, out);
    if (strcmp(name, "stroke-width") == 0)
        return add_length(value, element->view.x, &element->style.stroke_width, out);
    if (strcmp(name, "gradientTransform") == 0 && is_gradient_part(element))
        return add_transform(value, &transform, out);
    if (strcmp(name, "stroke-dasharray") == 0)
        add_dashes(element, value, out);
    if (IS_AMONG(name, WORDS) && !add_word(value, MAX_ID, out))
        text_clear(out);
    if (!IS_AMONG(name, COLORS))
        return true;
    const bool valid = add_word(value, strncmp(value, "url(", 4) == 0 ? MAX_ID : MAX_COLOR, out);
    if (strcmp(name, "stroke") == 0)
        element->style.stroked = strcmp(text_string(out), "none") != 0;
    // The rasteriser looks for the end of a url( even beyond the end of the text.
    return valid && (strncmp(out->data, "url(", 4) != 0 || strchr(out->data, ')'));
}

static void add_attribute(SvgElement *element, const char *name, bool valid, Text *value,
                          Text *out) {
    if (!valid && !element->invalid[0])
        string_set(element->invalid, sizeof element->invalid, name);
    if (valid && value->length > 0)
        text_format(out, " %s=\"%s\"", name, value->data);
    text_free(value);
}

static void read_attribute(SvgElement *element, const char *name, const char *text, float *lengths,
                           Text *out) {
    Text value = {0};
    name = strcmp(name, "href") == 0 ? "xlink:href" : name;
    if (strcmp(text, "inherit") != 0)
        add_attribute(element, name, read_value(element, name, text, lengths, &value), &value, out);
}

// Its declarations become attributes. They come last, so that they win.
static void read_style(SvgElement *element, const char *style, float *lengths, Text *out) {
    char *copy = string_copy(style);
    for (char *name = copy, *next; name; name = next) {
        next = strchr(name, ';');
        if (next)
            *next++ = '\0';
        char *value = strchr(name, ':');
        if (!value)
            continue;
        *value++ = '\0';
        name += strspn(name, " ");
        name[strcspn(name, " ")] = '\0';
        if (!IS_AMONG(name, LENGTHS))
            read_attribute(element, name, value + strspn(value, " "), lengths, out);
    }
    free(copy);
}

static void measure(SvgElement *element, const char **attributes, const float *lengths, Text *out) {
    SvgOutline *outline = &element->outline;
    const char *name = element->name;
    const char *data = svg_attribute(attributes, "d"),
               *points = svg_attribute(attributes, "points");
    const Vec2 radii =
        strcmp(name, "circle") == 0 ? vec2(lengths[R], lengths[R]) : vec2(lengths[RX], lengths[RY]);
    Text value = {0};
    if (strcmp(name, "path") == 0 && data) {
        add_attribute(element, "d", svg_outline_path(outline, data, &value), &value, out);
    } else if (strncmp(name, "poly", 4) == 0 && points) {
        add_attribute(element, "points", svg_outline_points(outline, points, &value), &value, out);
    } else if (strcmp(name, "rect") == 0) {
        svg_outline_box(outline, vec2(lengths[X], lengths[Y]),
                        vec2(lengths[WIDTH], lengths[HEIGHT]));
    } else if (strcmp(name, "circle") == 0 || strcmp(name, "ellipse") == 0) {
        svg_outline_box(outline, vec2_sub(vec2(lengths[CX], lengths[CY]), radii),
                        vec2_scale(radii, 2));
    } else if (strcmp(name, "line") == 0) {
        svg_outline_move(outline, vec2(lengths[X1], lengths[Y1]));
        svg_outline_line(outline, vec2(lengths[X2], lengths[Y2]));
    }
}

void svg_element_read(SvgElement *element, const char **attributes, Text *out) {
    float lengths[LENGTH_COUNT] = {0};
    const char *transform = svg_attribute(attributes, "transform");
    const char *style = svg_attribute(attributes, "style");
    if (transform && !is_gradient_part(element)) {
        Text value = {0};
        Affine own;
        add_attribute(element, "transform", add_transform(transform, &own, &value), &value, out);
        element->style.to_picture = affine_multiply(element->style.to_picture, own);
    }
    for (int i = 0; attributes[i]; i += 2)
        read_attribute(element, attributes[i], attributes[i + 1], lengths, out);
    if (style)
        read_style(element, style, lengths, out);
    element->outline = svg_outline_start(element->style.to_picture);
    measure(element, attributes, lengths, out);
}
