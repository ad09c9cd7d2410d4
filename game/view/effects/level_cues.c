// Spawns, doors, plates and exits.
#include "view/effects/cues.h"

void cue_spawn_warning(Show *show, const Event *event) {
    fx_light(show, event->position, 2.6f * TILE, color_alpha(show->palette.danger, 0.4f),
             SPAWN_TICKS);
}

void cue_spawned(Show *show, const Event *event) {
    fx_flash(show, event->position, 28, AMBER, 9);
    fx_ring(show, event->position, 8, 32, 2.5f, AMBER, 14);
    fx_smoke(show, event->position, 10, color_alpha(STEEL, 0.25f),
             (Burst){4, .speed = 2.2f, .scatter = 8});
}

void cue_mine_laid(Show *show, const Event *event) {
    fx_ring(show, event->position, 5, 22, 2, show->palette.danger, 16);
}

void cue_door(Show *show, const Event *event) {
    const Color color = event->type == EVENT_OPENED ? show->palette.good : AMBER;
    fx_light(show, event->position, 4.5f * TILE, color_alpha(color, 0.7f), 40);
    fx_smoke(show, event->position, 15, color_alpha(WHITE, 0.2f),
             (Burst){7, .speed = 2.6f, .scatter = 14, .stagger = 8});
    fx_sparks(show, event->position, color, (Burst){6, .speed = 5});
    fx_jolt(show, event->position, 0.2f, vec2(0, 0));
}

void cue_locked(Show *show, const Event *event) {
    const Color color =
        show->palette.keys[clamp_int(round_int(event->amount), 0, KEY_COLOR_COUNT - 1)];
    fx_ring(show, event->position, 8, 26, 3, color, 14);
    fx_popup(show, POPUP_NOTE, event->position, color, "effect.locked", 0);
}

void cue_plate(Show *show, const Event *event) {
    if (event->amount > 0) {
        fx_ring(show, event->position, 14, 44, 3, show->palette.good, 20);
        fx_light(show, event->position, 3.5f * TILE, color_alpha(show->palette.good, 0.6f), 30);
    } else {
        fx_ring(show, event->position, 36, 14, 2, AMBER, 14);
    }
}

void cue_exit_opened(Show *show, const Event *event) {
    (void)event;
    const Level *level = show->world->level;
    for (int i = 0; i < level->objects.count; i++) {
        if (level->objects.items[i].class != OBJECT_EXIT)
            continue;
        const Vec2 at = level->objects.items[i].shape.center;
        fx_shock(show, at, 4 * TILE, show->palette.good, 40);
        fx_light(show, at, 7 * TILE, color_alpha(show->palette.good, 0.7f), 70);
        fx_sparks(show, at, show->palette.good, (Burst){14, .speed = 7});
    }
}
