// What the ram's wave and the saw's disc do to what they touch.
#include "sim/blast.h"
#include "sim/enemy.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/rules/handlers.h"
#include "sim/slam.h"

#define WAVE_STRENGTH 0.9f // of a dash's shove

enum { CUT_EVERY_TICKS = 4 };

// Slugs move among the fixed walls only, so a crusher has to stop them here.
static bool is_stopped_by(const World *world, const Meeting *meeting) {
    return meeting->b.group == GROUP_OBSTACLE &&
           obstacle_def(world, &world->obstacles.items[meeting->b.slot])->role == ROLE_CRUSHER &&
           shape_raycast(world->slugs.items[meeting->a.slot].body.previous, meeting->a.shape.center,
                         &meeting->b.shape, &(Hit){0});
}

void slug_meets_body(World *world, const Meeting *meeting) {
    if (meeting->phase == PHASE_END)
        return;
    Slug *slug = &world->slugs.items[meeting->a.slot];
    if (is_stopped_by(world, meeting)) {
        slug->alive = false;
        report(world, (Event){EVENT_WALL_HIT, meeting->a.shape.center, meeting->contact.normal, 0,
                              slug->weapon, slug->owner});
        return;
    }
    const WeaponDef *weapon = &world->defs->weapons[slug->weapon];
    const Thing thing = member_thing(&meeting->b);
    const bool wave = weapon->type == SHOT_WAVE;
    const bool due = meeting->phase == PHASE_BEGIN || (!wave && slug->life % CUT_EVERY_TICKS == 0);
    // A wave can catch up with what it has sent flying.
    const bool again = wave && thing_body(world, thing)->shoved > 0;
    if (!due || again || !harm_reaches(world, slug->body.shape.center, thing, &meeting->b.shape))
        return;
    const Vec2 direction = vec2_normalize(slug->body.velocity);
    const Harm harm = {CAUSE_SHOT, weapon->damage, slug->owner,
                       shape_nearest(&meeting->b.shape, slug->body.shape.center),
                       meeting->contact.normal};
    if (wave)
        slam_shove(world, thing, direction, WAVE_STRENGTH, slug->owner);
    if (thing.group != GROUP_OBSTACLE)
        enemy_shot(world, &world->enemies.items[thing.slot], meeting->b.part, weapon, direction,
                   harm);
    else if (!wave || thing_mass(world, thing) == 0) // a barrel should go off where it lands
        thing_harm(world, thing, harm);
}

void bullet_meets_slug(World *world, const Meeting *meeting) {
    const Slug *slug = &world->slugs.items[meeting->b.slot];
    if (world->defs->weapons[slug->weapon].type != SHOT_WAVE ||
        !world_line_is_clear(world, BLOCKS_SHOTS, slug->body.shape.center, meeting->a.shape.center))
        return;
    world->enemy_bullets.info[meeting->a.slot].life = 0;
    report_at(world, EVENT_BULLET_CLEARED, meeting->a.shape.center, NO_KIND);
}
