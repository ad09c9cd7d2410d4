#include "view/slow_motion.h"

#include "sim/enemies/boss_pushout.h"
#include "sim/query.h"

#define SLOWEST 0.25f

enum { SLOW_TICKS = 70 };

float slow_motion_speed(const World *world, const Look *look) {
    const Enemy *boss = world_boss(world);
    if (!boss || !boss->falling)
        return 1;
    const float past = clamp_float((float)(BOSS_FALL_TICKS - boss->timer) / SLOW_TICKS, 0, 1);
    return lerp_float(1, lerp_float(SLOWEST, 1, past * past), clamp_float(look->hit_stop, 0, 1));
}
