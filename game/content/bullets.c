#include "content/bullets.h"

#include "base/math/angle.h"
#include "content/defs.h"

const char *const BULLET_SHAPE_NAMES[BULLET_SHAPE_COUNT] = {
    "round", "needle", "orb", "petal", "star", "ring", "dart", "diamond", "crescent"};

// A limit that the bullet starts beyond leaves its speed as it is.
static float final_speed(const BulletDef *def, BulletLaunch launch) {
    if (def->accel > 0)
        return max_float(launch.speed, def->max_speed * launch.pace);
    if (def->accel < 0)
        return min_float(launch.speed, max_float(def->min_speed * launch.pace, MIN_BULLET_SPEED));
    return launch.speed;
}

float bullet_def_speed_at(const BulletDef *def, BulletLaunch launch, int age) {
    const float ticks = (float)max_int(age - def->accel_after, 0);
    const float speed = launch.speed + def->accel * launch.pace * ticks;
    const float limit = final_speed(def, launch);
    return def->accel > 0 ? min_float(speed, limit) : max_float(speed, limit);
}

// It starts at the widest angle, so that the wave lies evenly about the line of fire.
static float weave_at(const BulletDef *def, int age) {
    const float share = (float)(age % def->weave_time) + 0.5f;
    return age < 0 ? 0 : def->weave * angle_vector(360 * share / (float)def->weave_time).x;
}

float bullet_def_turn_at(const BulletDef *def, int age) {
    const float curve = age > 0 && age <= def->curve_time ? def->curve : 0;
    return def->weave == 0 ? curve : curve + weave_at(def, age) - weave_at(def, age - 1);
}

// It keeps its first speed, then changes it evenly, and then keeps its last.
static float ticks_to_fly(const BulletDef *def, BulletLaunch launch, float distance) {
    const float first = launch.speed, last = final_speed(def, launch);
    const float delay = (float)def->accel_after, left = distance - first * delay;
    if (first == last || left <= 0)
        return distance / first;
    const float change = (last - first) / (def->accel * launch.pace);
    const float changing = change * (first + last) / 2;
    if (left >= changing)
        return delay + change + (left - changing) / last;
    const float reached = sqrtf(max_float(first * first + 2 * def->accel * launch.pace * left, 0));
    return delay + 2 * left / (first + reached);
}

int bullet_def_life(const BulletDef *def, BulletLaunch launch) {
    return clamp_int(round_int(ticks_to_fly(def, launch, def->range)), 1, def->life);
}

static int most_children(const BulletSplit *split) {
    return max_int(split->counts[0], max_int(split->counts[1], split->counts[2]));
}

double bullet_def_slot_ticks(const Defs *defs, int kind, float speed) {
    enum { HANDOVER_TICKS = 2 }; // a spent bullet leaves the list only after its children came
    BulletLaunch launch = {max_float(speed, MIN_BULLET_SPEED), SLOWEST_BULLET_PACE};
    double ticks = 0, members = 1;
    while (kind != NO_KIND) {
        const BulletDef *def = &defs->bullets[kind];
        const float slowest = min_float(launch.speed, final_speed(def, launch));
        const int life = bullet_def_life(def, (BulletLaunch){slowest, launch.pace});
        const int flight = def->split.after > 0 ? min_int(life, def->split.after) : life;
        ticks += members * (flight + HANDOVER_TICKS);
        members *= most_children(&def->split);
        kind = def->split.kind;
        if (kind != NO_KIND && defs->bullets[kind].speed > 0)
            launch.speed = defs->bullets[kind].speed * launch.pace;
    }
    return ticks;
}

// It stops counting past the limit, and so also ends for kinds that split in a circle.
int bullet_def_family(const Defs *defs, int kind) {
    int family = 0;
    for (int members = 1; kind != NO_KIND && family <= MAX_BULLET_FAMILY;) {
        const BulletSplit *split = &defs->bullets[kind].split;
        family += members;
        members *= most_children(split);
        kind = split->kind;
    }
    return family;
}
