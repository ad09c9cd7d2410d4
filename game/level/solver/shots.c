// Looks for a line of fire to a thing, by tracing shots backward from it until one crosses the
// ship's room. It follows mirrors and bounces, and knows which side an enemy's armour covers.
#include "base/math/angle.h"
#include "collision/sweep.h"
#include "level/paths.h"
#include "level/solver/play.h"

// Lines are tried a degree apart, in an order that spreads them out. They are a little off the axes
// and diagonals, along which walls have their seams.
enum { RAYS = 360, RAY_STRIDE = 137, MAX_LEGS = 8, RAY_COST = 20, PATH_STOPS = 16 };
enum { OUTFLANKING_DEGREES = 60, FRIENDS_DEGREES = 25 };
static const float RAY_OFFSET = 0.2f;
static const float LIFT = 0.05f; // off a surface, so that a reflected line does not start on it

typedef struct {
    Shape shape;
    const EnemyDef *enemy; // or NULL
    float facing;
    bool turns; // to keep its front toward the ship
} Target;

static bool armour_covers(const EnemyDef *def, Vec2 outward) {
    for (int i = 1; def && i < def->part_count; i++) {
        const PartDef *part = &def->parts[i];
        if (part->role == PART_ARMOUR && part->hp == 0 && !(def->shutters >> i & 1) &&
            shape_raycast(vec2(0, 0), vec2_scale(outward, 64 * TILE), &part->shape, &(Hit){0}))
            return true;
    }
    return false;
}

// The number of bounces by which a shot comes along this line, or NONE.
static int trace(Solver *solver, Vec2 from, Vec2 way, float range) {
    const Layout *layout = solver->layout;
    const WallFilter walls = {layout->walls, BLOCKS_SHOTS, solver->wall_absent};
    int bounces = solver->now.tally->bounces;
    for (int leg = 0; leg < MAX_LEGS; leg++) {
        Vec2 to = vec2_add_scaled(from, way, range);
        Hit hit;
        const int wall = walls_raycast(&walls, from, to, &hit);
        solver->work_left -= RAY_COST + floor_int(range / TILE);
        to = wall < 0 ? to : vec2_lerp(from, to, hit.t);
        if (space_crosses(layout->floor, &solver->room, from, to))
            return leg;
        const int object = wall < 0 ? NONE : layout->wall_objects.items[wall];
        const bool mirror = object != NONE && layout_traits(layout, object)->reflects_shots;
        if (wall < 0 || hit.inside || (!mirror && bounces-- <= 0))
            break;
        range *= 1 - hit.t;
        way = vec2_reflect(way, hit.normal);
        from = vec2_add_scaled(to, hit.normal, LIFT);
    }
    return NONE;
}

// A trick shot may graze the target's edge.
static int trace_any_lane(Solver *solver, const Shape *shape, Vec2 way, float range) {
    const float radius = min_float(shape->half.x, shape->half.y);
    int bounces = trace(solver, shape->center, way, range);
    for (int side = -1; bounces == NONE && play_has_tricks(solver) && side <= 1; side += 2)
        bounces =
            trace(solver, vec2_add_scaled(shape->center, vec2_perp(way), (float)side * radius), way,
                  range);
    return bounces;
}

static float pulse_radius(const Solver *solver) {
    float radius = 0;
    for (int i = 0; i < solver->start.players; i++)
        radius = max_float(radius, solver->start.builds[i]->stats[STAT_PULSE_RADIUS]);
    return radius;
}

static AimResult aim_at(Solver *solver, const Target *target) {
    const Tally *tally = solver->now.tally;
    const float size = max_float(target->shape.half.x, target->shape.half.y);
    const float range = (float)tally->range + size;
    const Zone in_range = {aabb_of_point(target->shape.center), range};
    if (space_find(solver->layout->floor, &solver->room, in_range) == NO_REGION)
        return AIM_MISSES;
    const bool gets_round = tally->blasts > 0 || tally->curves;
    const int enough = solver->start.players > 1 ? FRIENDS_DEGREES : OUTFLANKING_DEGREES;
    int armoured = 0;
    for (int i = 0; i < RAYS && !play_is_spent(solver); i++) {
        const float angle = (float)(i * RAY_STRIDE % RAYS) + RAY_OFFSET;
        const Vec2 way = angle_vector(angle);
        const int bounces = trace_any_lane(solver, &target->shape, way, range);
        if (bounces == NONE)
            continue;
        const Vec2 side = target->turns ? vec2(1, 0) : angle_vector(angle - target->facing);
        if (!armour_covers(target->enemy, side) || gets_round)
            return AIM_HITS;
        armoured++;
        if (target->turns && (bounces > 0 || armoured >= enough))
            return AIM_HITS;
        if (target->enemy->mass > 0 &&
            trace(solver, target->shape.center, way, pulse_radius(solver) + size) == 0)
            return AIM_HITS;
    }
    return armoured > 0 ? AIM_MEETS_ARMOUR : AIM_MISSES;
}

static Target target_of(const Solver *solver, int index) {
    const ThingInfo *info = &solver->start.infos[index];
    const Defs *defs = solver->layout->defs;
    Target target = {.shape = info->shape, .facing = info->facing};
    if (info->enemy == NO_KIND ||
        (play_object(solver, index)->class != OBJECT_ENEMY && !info->spent))
        return target;
    const PhaseDef *phase = enemy_def_phase(defs, &defs->enemies[info->enemy], 0);
    const FaceType face = phase->stance.face.type;
    target.enemy = face == FACE_SPIN || face == FACE_AHEAD ? NULL : &defs->enemies[info->enemy];
    target.turns = face != FACE_FIXED && phase->turn > 0;
    return target;
}

AimResult shot_at(Solver *solver, int index) {
    Target target = target_of(solver, index);
    AimResult best = aim_at(solver, &target);
    const LevelPath *path = object_path(solver->level, play_object(solver, index));
    for (int i = 0; path && i <= PATH_STOPS && best != AIM_HITS; i++) {
        target.shape.center =
            path_point_at(solver->level, path, path->length * (float)i / PATH_STOPS);
        const AimResult result = aim_at(solver, &target);
        best = result > best ? result : best;
    }
    return best;
}
