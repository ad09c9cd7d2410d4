#include "app/play/feedback.h"

#define RUMBLE_RANGE (7.5f * TILE) // within which a ship feels an event that has no player

typedef struct {
    float strength; // 0 to 1
    int milliseconds;
} Rumble;

void feedback_play_sounds(App *app, const World *world, Lens lens) {
    if (lens.scale > 0)
        sounds_play_events(app->audio, world, sounds_listener(lens, canvas_pixels(app->canvas)));
    sounds_play_voice(app->audio, &app->data.pack->campaign, scene_new_speaker(app->scene));
}

static Rumble strongest_rumble(const World *world, int player) {
    static const Rumble RUMBLES[EVENT_TYPE_COUNT] = {
        [EVENT_RAY] = {0.3f, 70},          [EVENT_DASH] = {0.2f, 70},
        [EVENT_SHOVE] = {0.4f, 80},        [EVENT_SLAM] = {0.65f, 120},
        [EVENT_SLAM_KILL] = {0.85f, 160},  [EVENT_PULSE] = {0.7f, 240},
        [EVENT_PLAYER_HURT] = {0.9f, 220}, [EVENT_PLAYER_DOWN] = {1, 500},
        [EVENT_EXPLOSION] = {0.45f, 160},  [EVENT_BOSS_DYING] = {0.95f, 900},
        [EVENT_HOOKED] = {0.3f, 60},       [EVENT_SWUNG] = {0.15f, 80},
        [EVENT_THROWN] = {0.5f, 100},      [EVENT_REBOUND] = {0.5f, 70},
        [EVENT_GUARD_HIT] = {0.6f, 140},   [EVENT_BOSS_BLOW] = {1, 450},
        [EVENT_PUSHED_OUT] = {1, 1200},
    };
    Rumble strongest = {0, 0};
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const bool near =
            vec2_distance(event->position, world->players[player].body.shape.center) < RUMBLE_RANGE;
        const bool felt = event->player == player || (event->player == NO_PLAYER && near);
        if (felt && RUMBLES[event->type].strength > strongest.strength)
            strongest = RUMBLES[event->type];
    }
    return strongest;
}

void feedback_rumble(App *app, const World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        const Rumble rumble = strongest_rumble(world, i);
        input_rumble(&app->input, input_player_device(&app->input, i),
                     rumble.strength * app->profile->settings.rumble, rumble.milliseconds);
    }
}
