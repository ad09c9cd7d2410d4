#include "editor/label_layout.h"

#include <math.h>

// Covering a thing is as bad as being this many rows away, so a label never hides a small one.
#define COVER_COST 4.0f
#define ROW_SPACING 1.15f // of a label's height

static Aabb box_at(Vec2 center, Vec2 half) {
    return (Aabb){vec2_sub(center, half), vec2_add(center, half)};
}

Aabb label_box(const LabelPlace *label) {
    return box_at(label->center, label->half);
}

static int count_overlaps(Aabb box, const BoxList *boxes) {
    int count = 0;
    for (int i = 0; i < boxes->count; i++)
        count += aabb_overlap(box, boxes->items[i]);
    return count;
}

static void keep_near(BoxList *near, const BoxList *all, Aabb area) {
    near->count = 0;
    for (int i = 0; i < all->count; i++)
        if (aabb_overlap(area, all->items[i]))
            LIST_PUSH(near, all->items[i]);
}

static Vec2 kept_within(Vec2 center, Vec2 half, Aabb view) {
    return vec2(max_float(min_float(center.x, view.max.x - half.x), view.min.x + half.x),
                max_float(min_float(center.y, view.max.y - half.y), view.min.y + half.y));
}

// Tries a grid of places around the anchor, half a row apart up and down, and one row across.
static void place(LabelPlace *label, const BoxList *taken, const BoxList *things, Aabb view) {
    const float row = 2 * label->half.y * ROW_SPACING;
    float least = INFINITY;
    label->shown = false;
    for (int y = -2 * label->reach; y <= 2 * label->reach; y++) {
        for (int x = -label->reach; x <= label->reach; x++) {
            const Vec2 offset = {(float)x * row, (float)y * row / 2};
            const Vec2 center = kept_within(vec2_add(label->anchor, offset), label->half, view);
            const Aabb box = box_at(center, label->half);
            float cost = vec2_distance(center, label->anchor) / row;
            if (cost >= least || count_overlaps(box, taken) > 0)
                continue;
            cost += COVER_COST * (float)count_overlaps(box, things);
            if (cost >= least)
                continue;
            least = cost;
            label->center = center;
            label->shown = true;
        }
    }
}

void labels_lay_out(LabelPlace *labels, int count, const BoxList *things, Aabb view) {
    BoxList taken = {0}, near_taken = {0}, near_things = {0};
    for (LabelPlace *label = labels; label < labels + count; label++) {
        const Vec2 from = kept_within(label->anchor, label->half, view);
        const Aabb area = aabb_grown(box_at(from, label->half),
                                     2 * label->half.y * ROW_SPACING * (float)(label->reach + 1));
        keep_near(&near_taken, &taken, area);
        keep_near(&near_things, things, area);
        place(label, &near_taken, &near_things, view);
        if (label->shown)
            LIST_PUSH(&taken, label_box(label));
    }
    free(taken.items);
    free(near_taken.items);
    free(near_things.items);
}
