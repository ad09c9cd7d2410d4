#include "view/guide/approach.h"

#include "base/math/angle.h"
#include "collision/contact.h"
#include "sim/query.h"

#define RING_GAP (3 * TILE)
enum {
    RINGS = 4,
    SPOKES = 12,
    RING_COST = 9 * TILE_COST, // more than flying there, so that the route goes close when it can
    MOST_SIGHT_TESTS = 2000,
};

typedef struct {
    const Survey *survey;
    const Chart *chart;
    const World *world;
    Approach best;
    int sight_tests;
} Chooser;

static void try_touching(Chooser *chooser, const Target *target) {
    const Chart *chart = chooser->chart;
    const NodeRect rect =
        chart_nodes_in(chart, aabb_grown(shape_bounds(&target->shape), NODE_PITCH / 2 - 0.1f));
    for (int y = rect.top; y <= rect.bottom; y++)
        for (int x = rect.left; x <= rect.right; x++) {
            const int node = y * chart->columns + x, cost = survey_cost(chooser->survey, node);
            if (cost < chooser->best.cost)
                chooser->best = (Approach){*target, node, cost};
        }
}

// Shots reach over a pit, so a place to shoot from will do.
static void try_from(Chooser *chooser, const Target *target, Vec2 place, int extra_cost) {
    const int node = chart_node_near(chooser->chart, place);
    const int cost = survey_cost(chooser->survey, node);
    if (cost == UNREACHED || cost + extra_cost >= chooser->best.cost ||
        chooser->sight_tests++ > MOST_SIGHT_TESTS)
        return;
    const Vec2 from = chart_point(chooser->chart, node);
    const Vec2 face = vec2_approach(shape_nearest(&target->shape, from), from, 1);
    if (world_line_is_clear(chooser->world, BLOCKS_SHOTS | BLOCKS_SIGHT, from, face))
        chooser->best = (Approach){*target, node, cost + extra_cost};
}

static void try_rings(Chooser *chooser, const Target *target) {
    const Shape *shape = &target->shape;
    // A target under a shutter is in sight from nowhere, but the way to its middle finds the
    // shutter.
    const int middle = chart_node_near(chooser->chart, shape->center);
    const int cost = survey_cost(chooser->survey, middle);
    if (cost < chooser->best.cost)
        chooser->best = (Approach){*target, middle, cost};
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        const Vec2 out = angle_vector(360.0f / SPOKES * (float)spoke);
        const Vec2 rim =
            vec2_add(shape->center, vec2(out.x * shape->half.x, out.y * shape->half.y));
        for (int ring = 0; ring < RINGS && ring * RING_COST < chooser->best.cost; ring++)
            try_from(chooser, target,
                     vec2_add_scaled(rim, out, NODE_PITCH + RING_GAP * (float)ring),
                     ring * RING_COST);
    }
}

int targets_nearest(const Targets *targets, Vec2 point) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < targets->count; i++) {
        const float gap = vec2_length_squared(vec2_sub(targets->items[i].shape.center, point));
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

Approach approach_best(const Survey *survey, const Chart *chart, const World *world,
                       const Targets *targets) {
    enum { MOST_TRIED = 256 }; // of a horde, an even sample and the nearest
    const int nearest =
        targets_nearest(targets, world->players[world->progress.leader].body.shape.center);
    Chooser chooser = {survey, chart, world, {targets->items[nearest], NO_NODE, UNREACHED}, 0};
    const int stride = targets->count / MOST_TRIED + 1;
    for (int i = 0; i < targets->count; i += stride) {
        const Target *target = &targets->items[(nearest + i) % targets->count];
        if (target->from_afar)
            try_rings(&chooser, target);
        else
            try_touching(&chooser, target);
    }
    return chooser.best;
}
