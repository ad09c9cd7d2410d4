// This module chooses the sound effect for each event of the simulation, and pans and fades it by
// the event's position. It also plays the sounds of the menus. It keeps no state, and `audio` may
// be NULL.
#pragma once

#include "content/pack/campaign.h"
#include "platform/audio.h"
#include "sim/world.h"
#include "view/canvas.h"

typedef enum {
    UI_SOUND_MOVE, // the focus moved
    UI_SOUND_ACCEPT,
    UI_SOUND_BACK,
    UI_SOUND_ADJUST, // a slider, switch or choice changed
    UI_SOUND_DENIED, // a locked item, or an error
    UI_SOUND_PAUSE,
    UI_SOUND_START,   // a level begins
    UI_SOUND_JOIN,    // a player joins
    UI_SOUND_TALLY,   // one step of a number that counts up, or of text that types itself
    UI_SOUND_RANK,    // the rank is stamped on the results
    UI_SOUND_RECORD,  // a new best
    UI_SOUND_FEAT,    // a feat is earned
    UI_SOUND_UPGRADE, // an upgrade is taken
    UI_SOUND_DEAL,    // the cards of an offer are laid out
    UI_SOUND_RARE,    // such a card turns over
    UI_SOUND_PROTOTYPE,
    UI_SOUND_COMBINATION,
    UI_SOUND_FLY, // the ships take a way down
    UI_SOUND_BUY,
    UI_SOUND_MEND,
    UI_SOUND_LUCKY, // a gamble is won
    UI_SOUND_UNLUCKY,
    UI_SOUND_PLACE, // the editor adds something
    UI_SOUND_ERASE,
    UI_SOUND_SHUTTER, // a screenshot
    UI_SOUND_COUNT
} UiSound;

// Where the world is heard from, in world units.
typedef struct {
    Vec2 centre;      // of the view
    float half_width; // of the view; sounds beyond its edges fade with distance
} SoundListener;

static inline SoundListener sounds_listener(Lens lens, Vec2 pixels) {
    const Vec2 half = vec2_scale(pixels, 0.5f);
    return (SoundListener){lens_from_pixel(lens, half), half.x / lens.scale};
}

// An effect and how to play it. `effect` is empty for silence.
typedef struct {
    char effect[ART_NAME_SIZE];
    AudioCue cue;
} Sound;

// Call after every world_step that is to be heard.
void sounds_play_events(Audio *audio, const World *world, SoundListener listener);

// Plays the voice of the campaign's speaker of that name, if there is one. `speaker` may be NULL.
void sounds_play_voice(Audio *audio, const Campaign *campaign, const char *speaker);

void sounds_play_ui(Audio *audio, UiSound sound);

// The sound of one event. A weapon, enemy or obstacle gets the effect that its definition names, or
// the one that carries its name or that of a kind that it is like, as `fire_rail` and `break_glass`
// do. Where `audio` has none of them it gets the plain `fire` or `break`.
Sound sounds_for_event(const Audio *audio, const World *world, const Event *event,
                       SoundListener listener);
