#include "view/canvas/svg/outline.h"

#include <string.h>

#include "view/draw_math.h"

enum { ARC_NUMBERS = 7, ARC_SEGMENTS = 4 };

static const char COMMANDS[] = "mlhvcsqtaz";
static const int NUMBERS[] = {2, 2, 1, 1, 6, 4, 4, 2, ARC_NUMBERS, 0};

SvgOutline svg_outline_start(Affine to_picture) {
    return (SvgOutline){.to_picture = to_picture, .low = {1, 1}, .high = {0, 0}};
}

static void reach(SvgOutline *outline, Vec2 point) {
    const Vec2 at = affine_apply(outline->to_picture, point);
    outline->low = vec2(min_float(outline->low.x, at.x), min_float(outline->low.y, at.y));
    outline->high = vec2(max_float(outline->high.x, at.x), max_float(outline->high.y, at.y));
}

void svg_outline_move(SvgOutline *outline, Vec2 to) {
    outline->at = to;
    reach(outline, to);
}

static void add_length(SvgOutline *outline, float length) {
    outline->length += length;
    outline->ink += length * affine_scale(outline->to_picture);
}

static void pass(SvgOutline *outline, Vec2 point) {
    add_length(outline, vec2_distance(outline->at, point));
    svg_outline_move(outline, point);
}

void svg_outline_line(SvgOutline *outline, Vec2 to) {
    pass(outline, to);
    outline->segments++;
}

void svg_outline_box(SvgOutline *outline, Vec2 corner, Vec2 size) {
    svg_outline_move(outline, corner);
    svg_outline_line(outline, vec2(corner.x + size.x, corner.y));
    svg_outline_line(outline, vec2_add(corner, size));
    svg_outline_line(outline, vec2(corner.x, corner.y + size.y));
    svg_outline_line(outline, corner);
}

// Radii that are too small for the chord grow until they fit.
static void add_arc(SvgOutline *outline, const float *numbers, Vec2 to) {
    const float small = min_float(fabsf(numbers[0]), fabsf(numbers[1]));
    const float large = max_float(fabsf(numbers[0]), fabsf(numbers[1]));
    const float chord = vec2_distance(outline->at, to);
    if (small > 0) {
        const float around = 2 * PI_FLOAT * large * max_float(chord / (2 * small), 1);
        const float length =
            numbers[3] != 0 ? around : min_float(around, 2 * chord * large / small);
        add_length(outline, length);
        reach(outline, vec2_add(to, vec2(length / 2, length / 2)));
        reach(outline, vec2_sub(to, vec2(length / 2, length / 2)));
        outline->segments += ARC_SEGMENTS - 1;
    }
    svg_outline_line(outline, to);
}

typedef struct {
    SvgOutline *outline;
    Vec2 start;   // of the subpath
    Vec2 control; // the last control point, which a smooth curve mirrors
} PathPen;

static void add_command(PathPen *pen, char command, Vec2 origin, const float *numbers, int count) {
    SvgOutline *outline = pen->outline;
    const Vec2 from = outline->at;
    Vec2 to = count >= 2       ? vec2_add(origin, vec2(numbers[count - 2], numbers[count - 1]))
              : command == 'h' ? vec2(origin.x + numbers[0], from.y)
              : command == 'v' ? vec2(from.x, origin.y + numbers[0])
                               : pen->start;
    Vec2 control = to;
    if (command == 's' || command == 't')
        pass(outline, control = vec2_sub(vec2_scale(from, 2), pen->control));
    for (int i = 0; command != 'a' && i + 2 < count; i += 2)
        pass(outline, control = vec2_add(origin, vec2(numbers[i], numbers[i + 1])));
    pen->control = control;
    if (command == 'a') {
        add_arc(outline, numbers, to);
    } else if (command == 'm') {
        pass(outline, pen->start); // a fill closes the subpath
        svg_outline_move(outline, pen->start = to);
        outline->segments++;
    } else {
        svg_outline_line(outline, to);
    }
}

// The two flags of an arc are single digits, which need nothing between them.
static bool take_numbers(const char **at, float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        svg_skip_separators(at);
        if (count == ARC_NUMBERS && (i == 3 || i == 4) && (**at == '0' || **at == '1'))
            numbers[i] = (float)(*(*at)++ - '0');
        else if (!svg_take_number(at, &numbers[i]))
            return false;
    }
    return true;
}

bool svg_outline_path(SvgOutline *outline, const char *data, Text *out) {
    PathPen pen = {.outline = outline};
    char letter = '\0';
    for (svg_skip_separators(&data); *data; svg_skip_separators(&data)) {
        const bool named = (*data | ' ') >= 'a' && (*data | ' ') <= 'z';
        if (named)
            letter = *data++;
        else if ((letter | ' ') == 'm') // further points are lines
            letter = letter == 'm' ? 'l' : 'L';
        const char *command = strchr(COMMANDS, letter | ' ');
        float numbers[ARC_NUMBERS] = {0};
        if (!command || (!named && *command == 'z') || (outline->segments == 0 && *command != 'm'))
            return false;
        const int count = NUMBERS[command - COMMANDS];
        if (!take_numbers(&data, numbers, count))
            return false;
        add_command(&pen, *command, letter == *command ? outline->at : vec2(0, 0), numbers, count);
        text_format(out, " %c", letter);
        for (int i = 0; i < count; i++)
            svg_add_number(out, numbers[i]);
    }
    return true;
}

bool svg_outline_points(SvgOutline *outline, const char *points, Text *out) {
    float pair[2];
    for (bool first = true; take_numbers(&points, pair, 2); first = false) {
        (first ? svg_outline_move : svg_outline_line)(outline, vec2(pair[0], pair[1]));
        svg_add_number(out, pair[0]);
        svg_add_number(out, pair[1]);
    }
    return *points == '\0';
}
