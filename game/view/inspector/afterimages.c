#include "view/inspector/afterimages.h"

#include "view/inspector/hitbox_owner.h"
#include "view/inspector/outlines.h"

#define HELD_OPACITY 0.7f

enum { HOLD_TICKS = 24, BLOW_TICKS = 45 };

static const Group HARM_GROUPS[HARM_COUNT] = {
    [HARM_BULLET] = GROUP_ENEMY_BULLET, [HARM_BEAM] = GROUP_HAZARD,
    [HARM_SHELL] = GROUP_HAZARD,        [HARM_EXPLOSION] = GROUP_BLAST,
    [HARM_RAM] = GROUP_ENEMY,           [HARM_CONTACT] = GROUP_ENEMY,
    [HARM_PIN] = GROUP_ENEMY,           [HARM_FIXTURE] = GROUP_OBSTACLE,
};

// A beam burns for many ticks, and would smear.
static bool is_brief(const World *world, Group group, int slot) {
    const bool beam =
        GROUP_TRAITS[group].list == LIST_HAZARDS && world->hazards.items[slot].type == HAZARD_BEAM;
    return !beam && !group_is_dormant(world, group, slot);
}

void afterimages_note(Inspector *inspector, const World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        for (HitboxCursor at = {0}; GROUP_STYLES[group].brief && group_next(world, group, &at);) {
            if (!is_brief(world, group, at.hitbox.slot))
                continue;
            inspector->hitboxes[inspector->next_hitbox] =
                (HeldHitbox){shown_hitbox(world, group, at.hitbox, 1), world->progress.tick};
            inspector->next_hitbox = (inspector->next_hitbox + 1) % MAX_HELD_HITBOXES;
            inspector->seen[group] |= inspector->shown;
        }
}

static float share_left(const InspectorContext *context, int tick, int hold_ticks) {
    const int age = context->world->progress.tick - tick;
    return tick > 0 && age >= 0 ? 1 - (float)age / (float)hold_ticks : 0;
}

// A bullet is gone and a body has been pushed off by the end of the tick, so this is the only
// picture of them as they met the ship.
static void draw_blow(const InspectorContext *context, const Blow *blow) {
    const float left = share_left(context, blow->tick, BLOW_TICKS);
    const Group group = HARM_GROUPS[blow->harm];
    if (left <= 0 || context->inspector->hidden[group])
        return;
    draw_hitbox(context, &(ShownHitbox){group, blow->shape, blow->path}, left);
    draw_outlined_shape(context, &blow->struck, vec2(0, 0), OUTLINE_WIDTH, color_alpha(WHITE, left),
                        color_alpha(group_color(group), 0.6f * left));
}

void afterimages_draw(const InspectorContext *context) {
    const Inspector *inspector = context->inspector;
    if (!inspector->layers[LAYER_SHAPES])
        return;
    for (const HeldHitbox *held = inspector->hitboxes;
         held < inspector->hitboxes + MAX_HELD_HITBOXES; held++) {
        const float left = share_left(context, held->tick, HOLD_TICKS);
        if (left > 0 && left < 1 && !inspector->hidden[held->shown.group])
            draw_hitbox(context, &held->shown, HELD_OPACITY * left);
    }
    for (int i = 0; i < context->world->setup.player_count; i++)
        draw_blow(context, &context->world->players[i].blow);
}
