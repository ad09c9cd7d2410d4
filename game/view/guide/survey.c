#include "view/guide/survey.h"

#include <string.h>

#include "sim/fixtures/teleporter.h"
#include "sim/query.h"

enum {
    STRAIGHT_COST = TILE_COST / 2,
    DIAGONAL_COST = 7,
    JUMP_COST = 2 * TILE_COST,
    OPENING_TOLL = 1 << 18,
    BREAKING_TOLL = 1 << 22, // more, since a wall that breaks is often a short cut to be found
    HIGHEST_COST = 1 << 30,
    FIRST_JUMP = NO_NODE - 1,
};

Survey survey_create(const Chart *chart) {
    return (Survey){.costs = NEW_ARRAY(int, chart->columns * chart->rows),
                    .parents = NEW_ARRAY(int, chart->columns * chart->rows)};
}

void survey_free(Survey *survey) {
    free(survey->costs);
    free(survey->parents);
    free(survey->jumps.items);
    free(survey->queue.items);
}

static bool offer(Survey *survey, int node, int cost, int parent) {
    cost = min_int(cost, HIGHEST_COST);
    if (node == NO_NODE || cost >= survey->costs[node])
        return false;
    survey->costs[node] = cost;
    survey->parents[node] = parent;
    queue_push(&survey->queue, (QueueEntry){cost, node});
    return true;
}

void survey_begin(Survey *survey, const Chart *chart, Vec2 start) {
    memset(survey->costs, UNREACHED & 0xff,
           (size_t)(chart->columns * chart->rows) * sizeof *survey->costs);
    survey->jumps.count = survey->queue.count = survey->settled = 0;
    offer(survey, chart_node_near(chart, start), 0, NO_NODE);
}

// A running teleporter cannot be flown over, but the ship that lands on one can leave it.
static void step(Survey *survey, const Chart *chart, const World *world, int from, int to,
                 int cost) {
    const int slot = chart->owners[to];
    cost += survey->costs[from];
    if (slot == NO_SLOT || slot == chart->owners[from]) {
        offer(survey, to, cost, from);
        return;
    }
    const Obstacle *obstacle = &world->obstacles.items[slot];
    const LevelObject *destination = teleporter_destination(world, obstacle);
    if (!destination) {
        const bool opens = obstacle_traits(world, obstacle)->opens || obstacle->stopped;
        offer(survey, to, cost + (opens ? OPENING_TOLL : BREAKING_TOLL), from);
        return;
    }
    if (offer(survey, chart_node_near(chart, destination->shape.center),
              cost + (obstacle->stopped ? OPENING_TOLL : JUMP_COST),
              FIRST_JUMP - survey->jumps.count))
        LIST_PUSH(&survey->jumps, (SurveyStep){from, slot});
    if (obstacle->stopped)
        offer(survey, to, cost, from);
}

// The map's rim is never free, so a free node has all its neighbours.
static void spread(Survey *survey, const Chart *chart, const World *world, int node) {
    const int sides[] = {1, chart->columns, -1, -chart->columns};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const int side = sides[i], next = sides[(i + 1) % COUNT_OF(sides)];
        if (!chart_is_free(chart, node + side))
            continue;
        step(survey, chart, world, node, node + side, STRAIGHT_COST);
        if (chart_is_free(chart, node + next) && chart_is_free(chart, node + side + next))
            step(survey, chart, world, node, node + side + next, DIAGONAL_COST);
    }
}

void survey_run(Survey *survey, const Chart *chart, const World *world, int most_nodes) {
    const int end = survey->settled + most_nodes;
    while (!survey_is_done(survey) && survey->settled < end) {
        const QueueEntry entry = queue_pop(&survey->queue);
        if (entry.cost != survey->costs[entry.index])
            continue;
        survey->settled++;
        spread(survey, chart, world, entry.index);
    }
}

int survey_cost(const Survey *survey, int node) {
    if (node == NO_NODE ||
        (!survey_is_done(survey) && survey->costs[node] > queue_peek(&survey->queue).cost))
        return UNREACHED;
    return survey->costs[node];
}

SurveyStep survey_step_to(const Survey *survey, int node) {
    const int parent = survey->parents[node];
    return parent <= FIRST_JUMP ? survey->jumps.items[FIRST_JUMP - parent]
                                : (SurveyStep){parent, NO_SLOT};
}

int survey_first_barrier(const Survey *survey, const Chart *chart, const World *world, int node) {
    int first = NO_SLOT;
    while (node != NO_NODE && survey->costs[node] >= OPENING_TOLL) {
        const SurveyStep jump = survey_step_to(survey, node);
        const int slot = jump.pad != NO_SLOT ? jump.pad : chart->owners[node];
        if (slot != NO_SLOT) {
            const Obstacle *obstacle = &world->obstacles.items[slot];
            if (jump.pad != NO_SLOT ? obstacle->stopped
                                    : !obstacle_traits(world, obstacle)->teleports)
                first = slot;
        }
        node = jump.from;
    }
    return first;
}
