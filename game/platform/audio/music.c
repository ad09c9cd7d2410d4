#include "platform/audio/music.h"

#include <math.h>

#include "base/math/scalar.h"
#include "base/memory.h"
#include "platform/audio/music_stream.h"

enum { MAX_DECKS = 3, CROSS_FADE_FRAMES = AUDIO_RATE * 3 / 2, MUFFLE_FRAMES = AUDIO_RATE / 4 };

#define MUFFLED_GAIN 0.7f
#define MUFFLE_SMOOTHING 0.09f // a low-pass filter at about 700 Hz

// One piece that is playing or fading out. A zeroed deck is free.
typedef struct {
    MusicStream *stream;
    MusicMix mix;
    float fade; // from 0 to 1
    bool wanted;
} Deck;

struct Music {
    SDL_mutex *lock; // guards the decks
    Deck decks[MAX_DECKS];
    float muffle; // from 0 to 1
    Stereo lowpassed;
};

Music *music_create(void) {
    Music *music = NEW(Music);
    music->lock = SDL_CreateMutex();
    return music;
}

static void deck_clear(Deck *deck) {
    music_stream_close(deck->stream);
    *deck = (Deck){0};
}

void music_free(Music *music) {
    for (int i = 0; i < MAX_DECKS; i++)
        deck_clear(&music->decks[i]);
    SDL_DestroyMutex(music->lock);
    free(music);
}

// Fades in the deck with those files and fades out the others. Returns whether there is one.
static bool fade_to(Music *music, const MusicFiles *files) {
    bool found = false;
    for (Deck *deck = music->decks; deck < music->decks + MAX_DECKS; deck++) {
        // This asks the file system, which the audio thread must not wait for.
        const bool wanted = deck->stream && music_stream_plays(deck->stream, files);
        SDL_LockMutex(music->lock);
        deck->wanted = wanted;
        SDL_UnlockMutex(music->lock);
        found |= wanted;
    }
    return found;
}

static float loudness_of(const Deck *deck) {
    return deck->stream ? deck->fade : -1;
}

void music_play(Music *music, const MusicFiles *files, Diagnostics *diagnostics) {
    if (fade_to(music, files) || !files->paths[MUSIC_BASE])
        return;
    MusicStream *stream = music_stream_open(files, diagnostics);
    if (!stream)
        return;
    SDL_LockMutex(music->lock);
    Deck *quietest = music->decks;
    for (Deck *deck = music->decks + 1; deck < music->decks + MAX_DECKS; deck++)
        if (loudness_of(deck) < loudness_of(quietest))
            quietest = deck;
    deck_clear(quietest);
    *quietest = (Deck){.stream = stream, .wanted = true};
    SDL_UnlockMutex(music->lock);
}

void music_set_mix(Music *music, MusicMix mix) {
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_DECKS; i++)
        if (music->decks[i].wanted)
            music->decks[i].mix = mix;
    SDL_UnlockMutex(music->lock);
}

void music_update(Music *music, Diagnostics *diagnostics) {
    SDL_LockMutex(music->lock);
    for (Deck *deck = music->decks; deck < music->decks + MAX_DECKS; deck++)
        if (deck->stream && (!music_stream_drop_broken(deck->stream, diagnostics) ||
                             (!deck->wanted && deck->fade == 0)))
            deck_clear(deck);
    SDL_UnlockMutex(music->lock);
}

static void deck_mix(Deck *deck, Stereo *frames) {
    const float fade_step = (deck->wanted ? 1.0f : -1.0f) / CROSS_FADE_FRAMES;
    Stereo own[AUDIO_BUFFER_FRAMES];
    music_stream_read(deck->stream, &deck->mix, own);
    for (int i = 0; i < AUDIO_BUFFER_FRAMES; i++) {
        deck->fade = clamp_float(deck->fade + fade_step, 0, 1);
        const float gain = sqrtf(deck->fade); // two unrelated pieces add up by their power
        frames[i].left += own[i].left * gain;
        frames[i].right += own[i].right * gain;
    }
}

void music_mix(Music *music, Bus *bus, float volume, bool muffled) {
    Stereo frames[AUDIO_BUFFER_FRAMES] = {{0}};
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_DECKS; i++)
        if (music->decks[i].stream)
            deck_mix(&music->decks[i], frames);
    SDL_UnlockMutex(music->lock);

    const float muffle_step = (muffled ? 1.0f : -1.0f) / MUFFLE_FRAMES;
    for (int i = 0; i < AUDIO_BUFFER_FRAMES; i++) {
        const float muffle = music->muffle = clamp_float(music->muffle + muffle_step, 0, 1);
        Stereo *lowpassed = &music->lowpassed;
        lowpassed->left =
            lerp_float(lowpassed->left, frames[i].left * MUFFLED_GAIN, MUFFLE_SMOOTHING);
        lowpassed->right =
            lerp_float(lowpassed->right, frames[i].right * MUFFLED_GAIN, MUFFLE_SMOOTHING);
        bus->frames[i].left += lerp_float(frames[i].left, lowpassed->left, muffle) * volume;
        bus->frames[i].right += lerp_float(frames[i].right, lowpassed->right, muffle) * volume;
    }
}
