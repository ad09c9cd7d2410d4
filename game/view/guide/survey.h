// Dijkstra's search over a chart, outward from the ship, which can be run a part at a time. It goes
// through barriers, but at such a toll that any open way comes first.
#pragma once

#include "bot/navigation/queue.h"
#include "view/guide/chart.h"

enum { TILE_COST = 10, UNREACHED = 0x7f7f7f7f };

typedef struct {
    int from; // the node before
    int pad;  // the teleporter's slot
} SurveyStep;

typedef struct {
    int *costs;   // by node
    int *parents; // by node: the node before, NO_NODE at the start, or below that a jump
    LIST(SurveyStep) jumps;
    PriorityQueue queue;
    int settled; // how many nodes have their final cost
} Survey;

Survey survey_create(const Chart *chart);
void survey_free(Survey *survey);

void survey_begin(Survey *survey, const Chart *chart, Vec2 start);
void survey_run(Survey *survey, const Chart *chart, const World *world, int most_nodes);

static inline bool survey_is_done(const Survey *survey) {
    return survey->queue.count == 0;
}

// UNREACHED for NO_NODE, and until the node's cost is final.
int survey_cost(const Survey *survey, int node);

// The step that led to a reached node. `pad` is NO_SLOT unless it was a teleport.
SurveyStep survey_step_to(const Survey *survey, int node);

// The first barrier or stopped teleporter on the way to a reached node, or NO_SLOT.
int survey_first_barrier(const Survey *survey, const Chart *chart, const World *world, int node);
