#include "level/format/points.h"

#include "base/text/scan.h"

static bool read_coordinate(Scan *scan, float *coordinate) {
    Text word = {0};
    scan_until(scan, " ,;()", &word);
    const bool read = number_parse(text_string(&word), coordinate);
    text_free(&word);
    return read;
}

// A comma between points needs a space after it, or decimal commas would read as more points.
static bool read_point(Scan *scan, Vec2 *point) {
    scan_accept(scan, "(");
    if (!read_coordinate(scan, &point->x) || !scan_accept(scan, ",") ||
        !read_coordinate(scan, &point->y))
        return false;
    const bool closed = scan_accept(scan, ")");
    Scan ahead = *scan;
    if (!closed && scan_next(&ahead) == ',' && scan_peek(ahead) != ' ')
        return false;
    scan_accept(scan, ",;");
    scan_spaces(scan);
    return true;
}

static bool goes_anywhere(const PointList *points) {
    for (int i = 1; i < points->count; i++)
        if (vec2_distance(points->items[i], points->items[0]) >= 0.01f)
            return true;
    return false;
}

bool points_read(Value value, float min, float max, PointList *points, Diagnostics *diagnostics) {
    Scan scan = scan_line("", 0, value.text);
    scan_spaces(&scan);
    for (points->count = 0; scan_peek(scan); points->count++) {
        if (points->count == MAX_PATH_POINTS) {
            diagnose_error(diagnostics, value.place, "a path has at most %d points",
                           MAX_PATH_POINTS);
            return false;
        }
        Vec2 *point = &points->items[points->count];
        if (!read_point(&scan, point)) {
            diagnose_error(diagnostics, value.place,
                           "point %d is not x,y: write points=\"4.5,2 12.5,2\", with a dot in a "
                           "fraction and a space between points",
                           points->count + 1);
            return false;
        }
        if (min_float(point->x, point->y) < min || max_float(point->x, point->y) > max) {
            diagnose_error(diagnostics, value.place, "point %d must lie from %d to %d tiles",
                           points->count + 1, (int)min, (int)max);
            return false;
        }
    }
    if (!goes_anywhere(points))
        diagnose_error(diagnostics, value.place,
                       "a path needs two different points, in quotes: points=\"4.5,2 12.5,2\"");
    return goes_anywhere(points);
}

PointList points_of(const char *text) {
    PointList points = {.count = 0};
    Scan scan = scan_line("", 0, text ? text : "");
    while (points.count < MAX_PATH_POINTS && read_point(&scan, &points.items[points.count]))
        points.count++;
    return points;
}

void points_write(const PointList *points, Text *out) {
    for (int i = 0; i < points->count; i++) {
        text_add(out, i > 0 ? " " : "");
        text_add_number(out, points->items[i].x);
        text_add(out, ",");
        text_add_number(out, points->items[i].y);
    }
}
