#include "bot/combat/dodge.h"

#include "base/math/angle.h"
#include "bot/decks.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define CARGO_RESISTANCE 0.7f // the share of its speed that the ship loses to a crate
#define SAFE_GAP 2.5f         // a gap narrower than this counts as a hit

// Costs. A later hit costs less, since there is still time to choose another manoeuvre.
#define HIT_COST 120.0f
#define HIT_HALVED_AFTER 7.0f // ticks
#define NEAR_MISS_SHARE 0.07f
#define DEVIATION_COST 2.2f // for each unit that the move differs from the desired one
#define JERK_COST 1.3f      // for each unit that it differs from the last move
#define SCRAPE_COST 0.03f   // for each world unit lost to walls
#define BUMP_CARGO_COST 25.0f
#define FORBIDDEN_COST 300.0f
#define NICHE_COST 80.0f
#define DASH_COST 14.0f

enum { LEG_COUNT = 6, IMMINENT_TICKS = 9, CORNERED_TICKS = 5, STOPPING_TICKS = 12 };

static const float LEG_ENDS[LEG_COUNT + 1] = {0, 3, 7, 12, 18, 25, PREDICTION_TICKS};

// Where the ship would be at each of LEG_ENDS.
typedef struct {
    Vec2 points[LEG_COUNT + 1];
    Aabb bounds; // of the points
    float immune_until;
    float scraped;
    bool bumps_cargo; // it bumps cargo that a plate needs
} Trajectory;

typedef struct {
    float cost;
    float first_hit; // INFINITY without one
} Risk;

// Adjusts `motion` for nearby obstacles: crates slow the ship down, and belts and fans carry it.
static Vec2 apply_obstacles(const BotContext *context, Trajectory *trajectory, const Shape *ship,
                            Vec2 motion, float start, float ticks) {
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        const Shape *shape = &obstacle->body.shape;
        const float reach =
            SHIP_HALF +
            max_float(build_dash_speed(context->build), context->build->stats[STAT_SPEED]) * ticks;
        if (fabsf(shape->center.x - ship->center.x) > shape->half.x + reach ||
            fabsf(shape->center.y - ship->center.y) > shape->half.y + reach)
            continue;
        const ObstacleDef *def = obstacle_def(context->world, obstacle);
        Hit hit;
        if (obstacle_def_traits(def)->ferries) {
            motion = decks_ferry_motion(context->world, obstacle, ship, motion, start, ticks);
        } else if (obstacle_def_traits(def)->contact == CONTACT_FLOOR) {
            if (shape_contains(shape, ship->center))
                motion = vec2_add_scaled(motion, fixture_drift(context->world, obstacle), ticks);
        } else if ((obstacle_def_weight(def) == WEIGHT_CARGO || obstacle->wall >= 0) &&
                   shape_sweep(ship, motion, shape, &hit)) {
            const float inward = min_float(vec2_dot(motion, hit.normal), 0);
            trajectory->bumps_cargo |=
                inward < 0 &&
                fixture_is_needed_cargo(context->world, obstacle, context->needs_cargo);
            const float resistance = def->mass > 0 ? CARGO_RESISTANCE : 1;
            motion = vec2_add_scaled(motion, hit.normal, -inward * (1 - hit.t) * resistance);
        }
    }
    return motion;
}

static Trajectory predict_trajectory(const BotContext *context, Manoeuvre manoeuvre) {
    const Player *player = context->ship;
    const WallFilter walls = nav_grid_walls(context->grid, BLOCKS_WALKERS);
    const float *stats = context->build->stats;
    const float speed = stats[STAT_SPEED];
    const float dash_until = manoeuvre.dash ? stats[STAT_DASH_TIME] : (float)player->dashing;
    const Vec2 dash_direction = manoeuvre.dash ? manoeuvre.move : player->dash_direction;
    Trajectory trajectory = {.points = {context->position},
                             .bounds = aabb_of_point(context->position),
                             .immune_until =
                                 max_float(dash_until, (float)player->invulnerable) - 1};
    Vec2 velocity = player->body.velocity;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float start = LEG_ENDS[leg], ticks = LEG_ENDS[leg + 1] - start;
        const float dashed = clamp_float(dash_until - start, 0, ticks), flown = ticks - dashed;
        Vec2 motion = vec2_scale(dash_direction, build_dash_speed(context->build) * dashed);
        if (dashed > 0)
            velocity = vec2_scale(dash_direction, speed);

        const float acceleration =
            stats[STAT_ACCELERATION] *
            (context->near_ice ? context_ground_at(context, trajectory.points[leg]).grip : 1);
        const bool held = start + ticks / 2 < (float)manoeuvre.ticks;
        const Vec2 wanted = vec2_add_scaled(context->perception->pull,
                                            held ? manoeuvre.move : manoeuvre.then, speed);
        const Vec2 reached = vec2_approach(velocity, wanted, acceleration * flown);
        const float turning = max_float(vec2_distance(velocity, reached) / acceleration - 1, 0);
        motion = vec2_add_scaled(motion, reached, flown);
        motion = vec2_add_scaled(motion, vec2_sub(velocity, reached), turning / 2);

        const Shape ship = ship_at(trajectory.points[leg]);
        const Move move = walls_move(
            &walls, &ship, apply_obstacles(context, &trajectory, &ship, motion, start, ticks));
        velocity = move_slide(&move, reached);
        trajectory.points[leg + 1] = move.center;
        trajectory.bounds = aabb_union(trajectory.bounds, aabb_of_point(move.center));
        trajectory.scraped += vec2_length(move.push);
    }
    return trajectory;
}

static Vec2 trajectory_at(const Trajectory *trajectory, int leg, float time) {
    const float share = (time - LEG_ENDS[leg]) / (LEG_ENDS[leg + 1] - LEG_ENDS[leg]);
    return vec2_lerp(trajectory->points[leg], trajectory->points[leg + 1], share);
}

// The cost of passing a threat by `gap` at that time. A deeper hit costs more, so that the cheapest
// manoeuvre leads out of a large threat.
static float gap_cost(Risk *risk, float gap, float clearance, float time) {
    if (gap >= clearance)
        return 0;
    const float cost = HIT_COST / (1 + time / HIT_HALVED_AFTER);
    if (gap >= SAFE_GAP)
        return cost * NEAR_MISS_SHARE * (clearance - gap) / (clearance - SAFE_GAP);
    risk->first_hit = min_float(risk->first_hit, time);
    return cost * (1 + (SAFE_GAP - gap) / TILE);
}

static float threat_cost(Risk *risk, const Trajectory *trajectory, const MovingThreat *threat,
                         float lag) {
    const float from = max_float(threat->from - lag, trajectory->immune_until);
    const float reach = threat->radius + HURT_RADIUS;
    // In a crowd, most threats never come near most trajectories.
    const Vec2 first =
        vec2_add_scaled(threat->position, threat->velocity, from + lag - threat->from);
    const Vec2 last =
        vec2_add_scaled(threat->position, threat->velocity,
                        min_float(threat->until, PREDICTION_TICKS + lag) - threat->from);
    const Aabb path = aabb_union(aabb_of_point(first), aabb_of_point(last));
    if (!aabb_overlap(aabb_grown(path, reach + threat->clearance), trajectory->bounds))
        return 0;
    float worst = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float start = max_float(LEG_ENDS[leg], from);
        const float end = min_float(LEG_ENDS[leg + 1], threat->until - lag);
        if (start > end)
            continue;
        const Vec2 there =
            vec2_add_scaled(threat->position, threat->velocity, start + lag - threat->from);
        const Vec2 offset = vec2_sub(there, trajectory_at(trajectory, leg, start));
        const Vec2 closing = vec2_add_scaled(
            threat->velocity, vec2_sub(trajectory->points[leg + 1], trajectory->points[leg]),
            -1 / (LEG_ENDS[leg + 1] - LEG_ENDS[leg]));
        const float wait = clamp_float(
            -vec2_dot(offset, closing) / (vec2_length_squared(closing) + 1e-6f), 0, end - start);
        const float gap = vec2_length(vec2_add_scaled(offset, closing, wait)) - reach;
        worst = max_float(worst, gap_cost(risk, gap, threat->clearance, start + wait));
    }
    return worst;
}

// The point in the beam's frame at that time: x is along the beam and y is to its side.
static Vec2 to_beam_frame(const Beam *beam, Vec2 point, float time) {
    const float turned = beam->spin * max_float(time - max_float(beam->from + 2, 0), 0);
    return vec2_rotate(vec2_sub(point, vec2_add_scaled(beam->origin, beam->drift, time)),
                       -(beam->degrees + turned));
}

static float beam_cost(Risk *risk, const Trajectory *trajectory, const Beam *beam, float lag) {
    float worst = 0, reached = -1;
    Vec2 last = {0, 0}; // at the time `reached`
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float start =
            max_float(max_float(LEG_ENDS[leg], beam->from - lag), trajectory->immune_until);
        const float end = min_float(LEG_ENDS[leg + 1], beam->until - lag);
        if (start > end)
            continue;
        const Vec2 first =
            start == reached
                ? last
                : to_beam_frame(beam, trajectory_at(trajectory, leg, start), start + lag);
        last = to_beam_frame(beam, trajectory_at(trajectory, leg, end), end + lag);
        reached = end;
        const float aside = first.y * last.y < 0 ? 0 : min_float(fabsf(first.y), fabsf(last.y));
        const float beyond = first.x - clamp_float(first.x, 0, beam->length);
        const float gap = vec2_length(vec2(aside, beyond)) - beam->radius - HURT_RADIUS;
        worst = max_float(worst, gap_cost(risk, gap, TILE / 2, start));
    }
    return worst;
}

// The crusher may come home later than the bot looks ahead, but then there is no way out.
static float niche_cost(const Trajectory *trajectory, const WallMotion *crusher) {
    const Vec2 offset = vec2_sub(trajectory->points[LEG_COUNT], crusher->home.center);
    const Vec2 across = vec2_perp(crusher->direction);
    const float length = fabsf(vec2_dot(crusher->home.half, crusher->direction));
    const float along = vec2_dot(offset, crusher->direction);
    const bool inside =
        fabsf(along) < length + SHIP_HALF / 2 &&
        fabsf(vec2_dot(offset, across)) < fabsf(vec2_dot(crusher->home.half, across));
    return crusher->in_niche && inside ? NICHE_COST * (1 + (length - along) / TILE) : 0;
}

// A crusher collides with the ship's whole body, and dashing gives no immunity to it.
static float crusher_cost(Risk *risk, const Trajectory *trajectory, const WallMotion *crusher,
                          float lag) {
    float worst = 0;
    for (int sample = 1; sample <= 2 * LEG_COUNT; sample++) {
        const int leg = (sample - 1) / 2;
        const float time = lerp_float(LEG_ENDS[leg], LEG_ENDS[leg + 1], sample % 2 ? 0.5f : 1);
        const Shape block = wall_motion_shape_at(crusher, time + lag);
        const Vec2 offset = vec2_sub(trajectory_at(trajectory, leg, time), block.center);
        const float gap =
            max_float(fabsf(offset.x) - block.half.x, fabsf(offset.y) - block.half.y) - SHIP_HALF;
        worst = max_float(worst, gap_cost(risk, gap + SAFE_GAP - 1, 2 * SAFE_GAP, time));
    }
    return worst + niche_cost(trajectory, crusher);
}

// A dash gives no immunity to a trigger or a teleporter.
static float forbidden_cost(const BotContext *context, const Trajectory *trajectory) {
    const float horizon = context->near_ice ? PREDICTION_TICKS : STOPPING_TICKS;
    for (int leg = 0; leg < LEG_COUNT && LEG_ENDS[leg] < horizon; leg++)
        if (context_forbids(context, trajectory->points[leg], trajectory->points[leg + 1]))
            return FORBIDDEN_COST / (1 + LEG_ENDS[leg] / HIT_HALVED_AFTER);
    return 0;
}

// Gives up once the cost passes `limit`, which is INFINITY for the desired manoeuvre.
static Risk assess_risk(const BotContext *context, Manoeuvre manoeuvre, float limit) {
    const Perception *perception = context->perception;
    const float lag = (float)context->traits->lag;
    Risk risk = {0, INFINITY};
    if (perception->threat_count + perception->beam_count + perception->crusher_count +
            context->wishes->no_go.count ==
        0)
        return risk;
    const Trajectory trajectory = predict_trajectory(context, manoeuvre);
    const bool timed = context->on_itinerary && limit == INFINITY;
    risk.cost += forbidden_cost(context, &trajectory);
    if (manoeuvre.dash &&
        context_bars_dash(context, context->position,
                          vec2_add_scaled(context->position, manoeuvre.move,
                                          context->build->stats[STAT_DASH_DISTANCE])))
        risk.cost += gap_cost(&risk, 0, SAFE_GAP, 0);
    for (int i = 0; i < perception->beam_count && risk.cost < limit; i++)
        risk.cost += beam_cost(&risk, &trajectory, &perception->beams[i], lag);
    for (int i = 0; i < perception->crusher_count && !context->takes_risks && !timed; i++)
        risk.cost += crusher_cost(&risk, &trajectory, &perception->crushers[i], lag);
    for (int i = 0; i < perception->threat_count && risk.cost < limit; i++)
        if (!context->takes_risks || perception->threats[i].type != THREAT_MINE)
            risk.cost += threat_cost(&risk, &trajectory, &perception->threats[i], lag);
    if (limit < INFINITY)
        risk.cost +=
            trajectory.scraped * SCRAPE_COST + (trajectory.bumps_cargo ? BUMP_CARGO_COST : 0);
    return risk;
}

bool dodge_is_safe(const BotContext *context, Manoeuvre manoeuvre) {
    return assess_risk(context, manoeuvre, INFINITY).first_hit >
           context->build->stats[STAT_DASH_TIME] + IMMINENT_TICKS;
}

typedef struct {
    const BotContext *context;
    Vec2 desired, last_move;
    Manoeuvre best;
    Risk risk; // of `best`, including the cost of its deviation
} DodgeSearch;

static void consider(DodgeSearch *search, Manoeuvre manoeuvre, float extra) {
    const float deviation_cost = extra +
                                 DEVIATION_COST * vec2_distance(manoeuvre.move, search->desired) +
                                 JERK_COST * vec2_distance(manoeuvre.move, search->last_move);
    if (deviation_cost >= search->risk.cost)
        return;
    Risk risk = assess_risk(search->context, manoeuvre, search->risk.cost - deviation_cost);
    risk.cost += deviation_cost;
    if (risk.cost < search->risk.cost) {
        search->best = manoeuvre;
        search->risk = risk;
    }
}

static void consider_turns(DodgeSearch *search, int ticks, bool dash, float extra) {
    static const float TURNS[] = {0, 18, -18, 40, -40, 65, -65, 90, -90, 120, -120, 150, -150, 180};
    const float heading = angle_of(search->desired);
    for (int i = 0; i < COUNT_OF(TURNS); i++)
        consider(
            search,
            (Manoeuvre){.move = angle_vector(heading + TURNS[i]), .ticks = ticks, .dash = dash},
            extra);
}

Dodge dodge_choose(const BotContext *context, Manoeuvre desired, Vec2 last_move) {
    DodgeSearch search = {context, desired.move, last_move, desired,
                          assess_risk(context, desired, INFINITY)};
    if (search.risk.cost < 1)
        return (Dodge){.manoeuvre = desired};
    search.risk.cost += JERK_COST * vec2_distance(desired.move, last_move);
    consider(&search, (Manoeuvre){.move = last_move, .ticks = PREDICTION_TICKS}, 0);
    consider(&search, (Manoeuvre){.move = desired.move, .ticks = 18}, 0.5f);
    consider(&search, (Manoeuvre){.move = desired.move, .ticks = 7}, 1);
    consider(&search, (Manoeuvre){0}, 0.5f);
    consider_turns(&search, PREDICTION_TICKS, false, 0);
    if (search.risk.first_hit < INFINITY)
        consider_turns(&search, 7, false, 1);
    if (search.risk.first_hit < IMMINENT_TICKS && context->may_dash)
        consider_turns(&search, 18, true, DASH_COST);
    return (Dodge){search.best, vec2_distance(search.best.move, desired.move) > 0.1f,
                   search.risk.first_hit < CORNERED_TICKS};
}
