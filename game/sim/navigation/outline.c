#include "sim/navigation/outline.h"

#include "base/math/angle.h"

// How far the corners of a polygon of so many sides stand off its circle, as a share of the radius.
static const struct {
    int sides;
    float standoff;
} POLYGONS[] = {{BOX_SIDES, 0.4143f}, {8, 0.0824f}, {16, 0.0196f}, {MAX_EVEN_SIDES, 0.0049f}};

static int polygon_for(const Zone *zone, OutlineStyle style) {
    int i = 0;
    while (i + 1 < COUNT_OF(POLYGONS) && POLYGONS[i].standoff * zone->radius > style.standoff)
        i++;
    return i;
}

bool outline_may_touch(const Zone *zone, Aabb box, OutlineStyle style) {
    const float standoff = POLYGONS[polygon_for(zone, style)].standoff * zone->radius;
    const Zone padded = {zone->core, zone->radius + standoff + 1};
    return aabb_overlap(zone_bounds(zone), box) && zone_overlaps(&padded, box);
}

static void add_tangent(Outline *outline, const Zone *zone, Vec2 normal) {
    const Vec2 corner = {normal.x < 0 ? zone->core.min.x : zone->core.max.x,
                         normal.y < 0 ? zone->core.min.y : zone->core.max.y};
    outline->sides[outline->side_count++] = (Line){normal, vec2_dot(normal, corner) + zone->radius};
}

static void outline_alone(Outline *outline, const Zone *zone, OutlineStyle style) {
    static const Vec2 AXES[BOX_SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    outline->bounds = zone_bounds(zone);
    outline->side_count = 0;
    for (int i = 0; i < BOX_SIDES; i++)
        add_tangent(outline, zone, AXES[i]);
    const int sides = POLYGONS[polygon_for(zone, style)].sides;
    for (int i = 0; i < sides; i++)
        if (i % (sides / BOX_SIDES) != 0)
            add_tangent(outline, zone, angle_vector(360 * (float)i / (float)sides));
}

// From the first range to the second, or 0 where they overlap.
static float gap_between(float low, float high, float other_low, float other_high) {
    return max_float(other_low - high, 0) - max_float(low - other_high, 0);
}

// Where two zones are apart corner to corner, each gets the tangent that faces the other. Side by
// side, their bounds are already as far apart as they are.
static void open_gap(Outline *outlines, const Zone *zones, int a, int b) {
    const Aabb from = zones[a].core, to = zones[b].core;
    const Vec2 gap = {gap_between(from.min.x, from.max.x, to.min.x, to.max.x),
                      gap_between(from.min.y, from.max.y, to.min.y, to.max.y)};
    if (gap.x == 0 || gap.y == 0 || vec2_length(gap) <= zones[a].radius + zones[b].radius)
        return;
    const Vec2 across = vec2_normalize(gap);
    if (zones[a].radius > 0)
        add_tangent(&outlines[a], &zones[a], across);
    if (zones[b].radius > 0)
        add_tangent(&outlines[b], &zones[b], vec2_negate(across));
}

void outlines_make(Outline *outlines, const Zone *zones, int count, OutlineStyle style) {
    for (int i = 0; i < count; i++) {
        outline_alone(&outlines[i], &zones[i], style);
        const Aabb around = aabb_grown(outlines[i].bounds, style.elbow);
        for (int j = 0; j < i; j++)
            if (aabb_overlap(around, outlines[j].bounds))
                open_gap(outlines, zones, i, j);
    }
}
