#include "sim/navigation/gateways.h"

#define TIGHT_WIDTH 4.0f         // a body goes through the exact middle of a narrower gap
#define MARGIN 5.0f              // from each end of a portal
#define MAX_MARGIN_SHARE 0.45f   // of a portal's width
#define MARGIN_PER_DISTANCE 0.7f // a body that is already near a corner does not swerve to avoid it
#define HORIZON 640.0f           // how far along the way the portals are read
#define ON_THE_PORTAL 0.01f
#define WORTH_A_CHANGE 12.0f // how much shorter another way out of the first cell must be
#define TURNING_COST 24.0f   // of a way that starts at a right angle to the velocity

// One step of the way. Its portal faces forward, unlike those of the search.
typedef struct {
    Portal portal;
    Vec2 at; // where it is crossed, roughly
} Step;

static Step step_of_trail(const Search *search, const Trail *trail) {
    const Portal *back = &search->mesh->pool.portals.items[trail->portal];
    return (Step){{back->right, back->left, trail->from}, trail->entry};
}

// The point of the portal on the shortest way between two points on either side of it.
static Vec2 best_crossing(const Portal *portal, Vec2 from, Vec2 to) {
    const Vec2 across = vec2_sub(portal->right, portal->left), way = vec2_sub(to, from);
    const float share = vec2_cross(way, vec2_sub(from, portal->left)) / vec2_cross(way, across);
    return vec2_add_scaled(portal->left, across, clamp_float(share, 0, 1));
}

static float cost_of_setting_off(Vec2 from, Vec2 heading, Vec2 to) {
    const float distance = vec2_distance(from, to);
    const float along = vec2_dot(heading, vec2_sub(to, from)) / max_float(distance, 1);
    return distance + TURNING_COST * (1 - along);
}

// The search finds the best way for the end of a cell that it came in by. From elsewhere in a long
// cell, another portal may be better. Counting the turn keeps a body from wavering between two.
static Step first_step(Search *search, MeshPoint start, Vec2 velocity) {
    const Trail *own = &search->trails[start.cell];
    const CellPool *pool = &search->mesh->pool;
    const Cell *cell = &pool->cells.items[start.cell];
    const Vec2 heading = vec2_limit(velocity, 1);
    Step best = step_of_trail(search, own);
    float least = own->cost + cost_of_setting_off(start.at, heading, own->entry) - WORTH_A_CHANGE;
    search_settle_below(search, least);
    for (int i = cell->first_portal; i < cell->first_portal + cell->portal_count; i++) {
        const Portal *portal = &pool->portals.items[i];
        const Trail *other = &search->trails[portal->to];
        if (!search_has_settled(search, portal->to) || other->cost >= least ||
            portal->to == own->from || other->from == start.cell || portal_is_narrow(portal) ||
            pool->cells.items[portal->to].thickness < NARROW_WIDTH)
            continue;
        const Vec2 at = best_crossing(portal, start.at, other->entry);
        const float cost = cost_of_setting_off(start.at, heading, at) +
                           vec2_distance(at, other->entry) + other->cost;
        if (cost < least) {
            least = cost;
            best = (Step){*portal, at};
        }
    }
    return best;
}

static Gateway gateway_of(const Portal *portal, Vec2 start) {
    const Vec2 left = portal->left, right = portal->right, across = vec2_sub(right, left);
    const float width = vec2_length(across);
    if (width < TIGHT_WIDTH)
        return (Gateway){vec2_lerp(left, right, 0.5f), vec2_lerp(left, right, 0.5f), 0};
    const float most = min_float(MARGIN, MAX_MARGIN_SHARE * width);
    const float off_left = min_float(most, MARGIN_PER_DISTANCE * vec2_distance(start, left));
    const float off_right = min_float(most, MARGIN_PER_DISTANCE * vec2_distance(start, right));
    return (Gateway){vec2_add_scaled(left, across, off_left / width),
                     vec2_add_scaled(right, across, -off_right / width), width - most};
}

static bool stands_on(const Portal *portal, Vec2 point) {
    const Vec2 nearest = segment_nearest_point(portal->left, portal->right, point);
    return vec2_length_squared(vec2_sub(nearest, point)) < ON_THE_PORTAL * ON_THE_PORTAL;
}

// The width of the cell if the way goes along it, which makes it a lane. The portals in the sides
// of a lane may be far wider than it is.
static float lane_width(const Search *search, int index, Vec2 from, Vec2 to) {
    const Cell *cell = &search->mesh->pool.cells.items[index];
    return cell_is_lengthwise(cell, vec2_distance(from, to)) ? cell->thickness : AMPLE_ROOM;
}

// Moves a gateway in the side of a tight lane to the lane's middle.
static void fit_to_lanes(Gateway *gateway, const Portal *portal, float before, float after) {
    if (gateway->spare > 0 && min_float(before, after) < TIGHT_WIDTH) {
        const Vec2 forward = vec2_perp(vec2_direction(portal->right, portal->left));
        const Vec2 shift = vec2_scale(forward, after < before ? after / 2 : -before / 2);
        gateway->left = vec2_add(gateway->left, shift);
        gateway->right = vec2_add(gateway->right, shift);
    }
    gateway->spare = after < TIGHT_WIDTH ? 0 : min_float(gateway->spare, after);
}

int gateways_list(Search *search, MeshPoint start, Vec2 velocity, Gateway gateways[MAX_GATEWAYS]) {
    const Trail *trail = &search->trails[start.cell];
    const float far_enough = trail->cost - HORIZON;
    float before = 0;
    int count = 0;
    for (int i = 0; trail->portal >= 0 && trail->cost > far_enough && i + 1 < MAX_GATEWAYS; i++) {
        const Step step =
            i == 0 ? first_step(search, start, velocity) : step_of_trail(search, trail);
        if (i == 0)
            before = lane_width(search, start.cell, start.at, step.at);
        trail = &search->trails[step.portal.to];
        const float after = lane_width(search, step.portal.to, step.at, trail->entry);
        if (count > 0 || !stands_on(&step.portal, start.at)) {
            gateways[count] = gateway_of(&step.portal, start.at);
            fit_to_lanes(&gateways[count++], &step.portal, before, after);
        }
        before = after;
    }
    const float spare = trail->portal == NEAR_GOAL ? 0 : AMPLE_ROOM;
    gateways[count] = (Gateway){trail->entry, trail->entry, spare};
    return count + 1;
}
