#include "bot/combat/dodge.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/query.h"
#include "sim/ships/player.h"

#define LOAD_RESISTANCE 0.7f // the share of its speed that the ship loses to a crate
#define SAFETY 2.5f          // a gap narrower than this counts as a hit

// Costs. A hit counts for less the later it comes, since there is still time to think again.
#define HIT_COST 120.0f
#define HIT_HALVED_AFTER 7.0f // ticks
#define NEAR_MISS_SHARE 0.07f
#define DETOUR_COST 2.2f  // for each unit that the move differs from the wish
#define JERK_COST 1.3f    // and from the last move
#define SCRAPE_COST 0.03f // for each world unit lost to walls
#define JOSTLE_COST 25.0f
#define DASH_COST 14.0f

enum { LEG_COUNT = 6, IMMINENT_TICKS = 9, CORNERED_TICKS = 5 };

static const float LEG_ENDS[LEG_COUNT + 1] = {0, 3, 7, DASH_TICKS, 18, 25, FORESIGHT};

// Where the ship would be at each of LEG_ENDS.
typedef struct {
    Vec2 points[LEG_COUNT + 1];
    float immune_until;
    float scraped;
    bool jostles; // a load that a plate needs
} Track;

typedef struct {
    float cost;
    float first_hit; // INFINITY without one
} Risk;

// Crates give way too slowly to be counted on, and belts carry the ship along.
static Vec2 through_clutter(const Situation *now, Track *track, const Shape *ship, Vec2 motion,
                            float ticks) {
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *obstacle = now->clutter[i];
        const Shape *shape = &obstacle->body.shape;
        const float reach = SHIP_HALF + DASH_SPEED * ticks;
        if (fabsf(shape->center.x - ship->center.x) > shape->half.x + reach ||
            fabsf(shape->center.y - ship->center.y) > shape->half.y + reach)
            continue;
        const ObstacleDef *def = obstacle_def(now->world, obstacle);
        Hit hit;
        if (obstacle_def_traits(def)->carries && shape_contains(shape, ship->center)) {
            const LevelObject *belt = world_object(now->world, obstacle->object);
            motion = vec2_add_scaled(motion, angle_vector(belt->facing), belt->speed * ticks);
        } else if ((obstacle_def_weight(def) == WEIGHT_CARGO || obstacle->wall >= 0) &&
                   shape_sweep(ship, motion, shape, &hit)) {
            const float inward = min_float(vec2_dot(motion, hit.normal), 0);
            track->jostles |=
                inward < 0 && fixture_is_precious(now->world, obstacle, now->needs_loads);
            const float resistance = def->mass > 0 ? LOAD_RESISTANCE : 1;
            motion = vec2_add_scaled(motion, hit.normal, -inward * (1 - hit.t) * resistance);
        }
    }
    return motion;
}

static Track imagine(const Situation *now, Manoeuvre manoeuvre) {
    const Player *player = now->ship;
    const WallFilter walls = terrain_walls(now->terrain, BLOCKS_WALKERS);
    const float dash_until = (float)(manoeuvre.dash ? DASH_TICKS : player->dashing);
    const Vec2 dash_direction = manoeuvre.dash ? manoeuvre.move : player->dash_direction;
    Track track = {.points = {now->position},
                   .immune_until = max_float(dash_until, (float)player->invulnerable) - 1};
    Vec2 velocity = player->body.velocity;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float start = LEG_ENDS[leg], ticks = LEG_ENDS[leg + 1] - start;
        const float dashed = clamp_float(dash_until - start, 0, ticks), flown = ticks - dashed;
        Vec2 motion = vec2_scale(dash_direction, DASH_SPEED * dashed);
        if (dashed > 0)
            velocity = vec2_scale(dash_direction, PLAYER_SPEED);

        const bool held = start + ticks / 2 < (float)manoeuvre.ticks;
        const Vec2 wanted = vec2_scale(held ? manoeuvre.move : manoeuvre.then, PLAYER_SPEED);
        const Vec2 reached = vec2_approach(velocity, wanted, PLAYER_ACCELERATION * flown);
        const float turning =
            max_float(vec2_distance(velocity, reached) / PLAYER_ACCELERATION - 1, 0);
        motion = vec2_add_scaled(motion, reached, flown);
        motion = vec2_add_scaled(motion, vec2_sub(velocity, reached), turning / 2);

        const Shape ship = ship_at(track.points[leg]);
        const Move move =
            walls_move(&walls, &ship, through_clutter(now, &track, &ship, motion, ticks));
        velocity = move_slide(&move, reached);
        track.points[leg + 1] = move.center;
        track.scraped += vec2_length(move.push);
    }
    return track;
}

static Vec2 track_at(const Track *track, int leg, float time) {
    const float share = (time - LEG_ENDS[leg]) / (LEG_ENDS[leg + 1] - LEG_ENDS[leg]);
    return vec2_lerp(track->points[leg], track->points[leg + 1], share);
}

// What a gap at that time costs. A deeper hit costs more, which shows the way out of a large one.
static float gap_cost(Risk *risk, float gap, float berth, float time) {
    if (gap >= berth)
        return 0;
    const float cost = HIT_COST / (1 + time / HIT_HALVED_AFTER);
    if (gap >= SAFETY)
        return cost * NEAR_MISS_SHARE * (berth - gap) / (berth - SAFETY);
    risk->first_hit = min_float(risk->first_hit, time);
    return cost * (1 + (SAFETY - gap) / TILE);
}

static float mover_cost(Risk *risk, const Track *track, const Mover *mover, float lag) {
    const float from = max_float(mover->from - lag, track->immune_until);
    const float reach = mover->radius + HURT_RADIUS;
    float worst = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float start = max_float(LEG_ENDS[leg], from);
        const float end = min_float(LEG_ENDS[leg + 1], mover->until - lag);
        if (start > end)
            continue;
        const Vec2 there =
            vec2_add_scaled(mover->position, mover->velocity, start + lag - mover->from);
        const Vec2 offset = vec2_sub(there, track_at(track, leg, start));
        const Vec2 closing =
            vec2_add_scaled(mover->velocity, vec2_sub(track->points[leg + 1], track->points[leg]),
                            -1 / (LEG_ENDS[leg + 1] - LEG_ENDS[leg]));
        const float wait = clamp_float(
            -vec2_dot(offset, closing) / (vec2_length_squared(closing) + 1e-6f), 0, end - start);
        const float gap = vec2_length(vec2_add_scaled(offset, closing, wait)) - reach;
        worst = max_float(worst, gap_cost(risk, gap, mover->berth, start + wait));
    }
    return worst;
}

// How far along the beam a point is at that time, and how far to its side.
static Vec2 seen_from(const Beam *beam, Vec2 point, float time) {
    const float turned = beam->spin * max_float(time - max_float(beam->from + 2, 0), 0);
    return vec2_rotate(vec2_sub(point, beam->origin), -(beam->degrees + turned));
}

static float beam_cost(Risk *risk, const Track *track, const Beam *beam, float lag) {

    float worst = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const float start =
            max_float(max_float(LEG_ENDS[leg], beam->from - lag), track->immune_until);
        const float end = min_float(LEG_ENDS[leg + 1], beam->until - lag);
        if (start > end)
            continue;
        const Vec2 first = seen_from(beam, track_at(track, leg, start), start + lag);
        const Vec2 last = seen_from(beam, track_at(track, leg, end), end + lag);
        const float aside = first.y * last.y < 0 ? 0 : min_float(fabsf(first.y), fabsf(last.y));
        const float beyond = first.x - clamp_float(first.x, 0, beam->length);
        const float gap = vec2_length(vec2(aside, beyond)) - beam->radius - HURT_RADIUS;
        worst = max_float(worst, gap_cost(risk, gap, TILE / 2, start));
    }
    return worst;
}

// A crusher meets the ship's body, and no dash passes through it.
static float press_cost(Risk *risk, const Track *track, const Press *press, float lag) {
    float worst = 0;
    for (int sample = 1; sample <= 2 * LEG_COUNT; sample++) {
        const int leg = (sample - 1) / 2;
        const float time = lerp_float(LEG_ENDS[leg], LEG_ENDS[leg + 1], sample % 2 ? 0.5f : 1);
        const Shape block = press_shape_at(press, time + lag);
        const Vec2 offset = vec2_sub(track_at(track, leg, time), block.center);
        const float gap =
            max_float(fabsf(offset.x) - block.half.x, fabsf(offset.y) - block.half.y) - SHIP_HALF;
        worst = max_float(worst, gap_cost(risk, gap + SAFETY - 1, 2 * SAFETY, time));
    }
    return worst;
}

// Gives up once the cost passes `limit`.
static Risk assess(const Situation *now, Manoeuvre manoeuvre, float limit) {
    const Sight *sight = now->sight;
    const float lag = (float)now->traits->lag;
    Risk risk = {0, INFINITY};
    if (sight->mover_count + sight->beam_count + sight->press_count == 0)
        return risk;
    const Track track = imagine(now, manoeuvre);
    for (int i = 0; i < sight->beam_count; i++)
        risk.cost += beam_cost(&risk, &track, &sight->beams[i], lag);
    for (int i = 0; i < sight->press_count && !now->bold; i++)
        risk.cost += press_cost(&risk, &track, &sight->presses[i], lag);
    for (int i = 0; i < sight->mover_count && risk.cost < limit; i++)
        if (!now->bold || sight->movers[i].type != MOVER_MINE)
            risk.cost += mover_cost(&risk, &track, &sight->movers[i], lag);
    if (limit < INFINITY)
        risk.cost += track.scraped * SCRAPE_COST + (track.jostles ? JOSTLE_COST : 0);
    return risk;
}

bool dodge_is_safe(const Situation *now, Manoeuvre manoeuvre) {
    return assess(now, manoeuvre, INFINITY).first_hit > DASH_TICKS + IMMINENT_TICKS;
}

typedef struct {
    const Situation *now;
    Vec2 wish, last_move;
    Manoeuvre best;
    Risk risk; // of the best, with what it costs to prefer it
} Choice;

static void consider(Choice *choice, Manoeuvre manoeuvre, float extra) {
    const float price = extra + DETOUR_COST * vec2_distance(manoeuvre.move, choice->wish) +
                        JERK_COST * vec2_distance(manoeuvre.move, choice->last_move);
    if (price >= choice->risk.cost)
        return;
    Risk risk = assess(choice->now, manoeuvre, choice->risk.cost - price);
    risk.cost += price;
    if (risk.cost < choice->risk.cost) {
        choice->best = manoeuvre;
        choice->risk = risk;
    }
}

static void consider_turns(Choice *choice, int ticks, bool dash, float extra) {
    static const float TURNS[] = {0, 18, -18, 40, -40, 65, -65, 90, -90, 120, -120, 150, -150, 180};
    const float heading = angle_of(choice->wish);
    for (int i = 0; i < COUNT_OF(TURNS); i++)
        consider(
            choice,
            (Manoeuvre){.move = angle_vector(heading + TURNS[i]), .ticks = ticks, .dash = dash},
            extra);
}

Evasion dodge_choose(const Situation *now, Manoeuvre wish, Vec2 last_move) {
    Choice choice = {now, wish.move, last_move, wish, assess(now, wish, INFINITY)};
    if (choice.risk.cost < 1)
        return (Evasion){.manoeuvre = wish};
    choice.risk.cost += JERK_COST * vec2_distance(wish.move, last_move);
    consider(&choice, (Manoeuvre){.move = last_move, .ticks = FORESIGHT}, 0);
    consider(&choice, (Manoeuvre){.move = wish.move, .ticks = 18}, 0.5f);
    consider(&choice, (Manoeuvre){.move = wish.move, .ticks = 7}, 1);
    consider(&choice, (Manoeuvre){0}, 0.5f);
    consider_turns(&choice, FORESIGHT, false, 0);
    if (choice.risk.first_hit < INFINITY)
        consider_turns(&choice, 7, false, 1);
    if (choice.risk.first_hit < IMMINENT_TICKS && now->may_dash)
        consider_turns(&choice, 18, true, DASH_COST);
    return (Evasion){choice.best, vec2_distance(choice.best.move, wish.move) > 0.1f,
                     choice.risk.first_hit < CORNERED_TICKS};
}
