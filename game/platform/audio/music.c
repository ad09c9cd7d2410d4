#include "platform/audio/music.h"

#include <errno.h>
#include <math.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/math/scalar.h"

enum { MAX_DECKS = 3, CROSS_FADE_FRAMES = AUDIO_RATE * 3 / 2, MUFFLE_FRAMES = AUDIO_RATE / 4 };

#define MUFFLED_GAIN 0.7f
#define MUFFLE_SMOOTHING 0.09f // a low-pass filter at about 700 Hz

// One piece while it can be heard.
typedef struct {
    char *path;
    OggVorbis_File file;
    float fade; // from 0 to 1
    bool wanted, broken;
} Deck;

struct Music {
    SDL_mutex *lock; // guards the decks
    Deck *decks[MAX_DECKS];
    float muffle; // from 0 to 1
    Stereo dull;
};

Music *music_create(void) {
    Music *music = NEW(Music);
    music->lock = SDL_CreateMutex();
    return music;
}

static void deck_close(Deck *deck) {
    if (!deck)
        return;
    ov_clear(&deck->file);
    free(deck->path);
    free(deck);
}

void music_free(Music *music) {
    for (int i = 0; i < MAX_DECKS; i++)
        deck_close(music->decks[i]);
    SDL_DestroyMutex(music->lock);
    free(music);
}

static void report(const char *path, const char *cause, Diagnostics *diagnostics) {
    diagnose_error(diagnostics, (Place){.path = path},
                   "cannot play this music: %s; `make assets` rebuilds it", cause);
}

static Deck *deck_open(const char *path, Diagnostics *diagnostics) {
    Deck *deck = NEW(Deck);
    deck->path = string_copy(path);
    deck->wanted = true;
    const int status = ov_fopen(path, &deck->file);
    if (status != 0)
        report(path, status == OV_FALSE ? strerror(errno) : "it is damaged or not Ogg Vorbis",
               diagnostics);
    else if (ov_info(&deck->file, -1)->rate != AUDIO_RATE)
        report(path, "its sample rate is not 48 kHz", diagnostics);
    else
        return deck;
    deck_close(deck);
    return NULL;
}

// Returns whether a deck has that path.
static bool want_only(Music *music, const char *path) {
    bool found = false;
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_DECKS; i++) {
        Deck *deck = music->decks[i];
        if (deck) {
            deck->wanted = path && strcmp(deck->path, path) == 0;
            found |= deck->wanted;
        }
    }
    SDL_UnlockMutex(music->lock);
    return found;
}

static float loudness_of(const Deck *deck) {
    return deck ? deck->fade : -1;
}

void music_play(Music *music, const char *path, Diagnostics *diagnostics) {
    if (want_only(music, path) || !path)
        return;
    Deck *deck = deck_open(path, diagnostics);
    if (!deck)
        return;
    SDL_LockMutex(music->lock);
    int quietest = 0;
    for (int i = 1; i < MAX_DECKS; i++)
        if (loudness_of(music->decks[i]) < loudness_of(music->decks[quietest]))
            quietest = i;
    deck_close(music->decks[quietest]);
    music->decks[quietest] = deck;
    SDL_UnlockMutex(music->lock);
}

void music_update(Music *music, Diagnostics *diagnostics) {
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_DECKS; i++) {
        Deck *deck = music->decks[i];
        if (deck && deck->broken)
            report(deck->path, "it is damaged", diagnostics);
        if (deck && (deck->broken || (!deck->wanted && deck->fade == 0))) {
            deck_close(deck);
            music->decks[i] = NULL;
        }
    }
    SDL_UnlockMutex(music->lock);
}

// Decodes up to `frames`, going round at the end of the file. 0 or less means that it is broken.
static int deck_read(Deck *deck, float ***planes, int frames) {
    long count = ov_read_float(&deck->file, planes, frames, NULL);
    if (count == 0 && ov_pcm_seek(&deck->file, 0) == 0)
        count = ov_read_float(&deck->file, planes, frames, NULL);
    return (int)count;
}

static void deck_mix(Deck *deck, Stereo *frames) {
    const float fade_step = (deck->wanted ? 1.0f : -1.0f) / CROSS_FADE_FRAMES;
    for (int done = 0; done < AUDIO_BUFFER_FRAMES && !deck->broken;) {
        float **planes = NULL;
        const int count = deck_read(deck, &planes, AUDIO_BUFFER_FRAMES - done);
        deck->broken = count <= 0;
        const int right = ov_info(&deck->file, -1)->channels > 1;
        for (int i = 0; i < count; i++, done++) {
            deck->fade = clamp_float(deck->fade + fade_step, 0, 1);
            const float gain = sqrtf(deck->fade); // two unrelated pieces add up by their power
            frames[done].left += clamp_float(planes[0][i], -1, 1) * gain;
            frames[done].right += clamp_float(planes[right][i], -1, 1) * gain;
        }
    }
}

void music_mix(Music *music, Bus *bus, float volume, bool muffled) {
    Stereo frames[AUDIO_BUFFER_FRAMES] = {{0}};
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_DECKS; i++)
        if (music->decks[i])
            deck_mix(music->decks[i], frames);
    SDL_UnlockMutex(music->lock);

    const float muffle_step = (muffled ? 1.0f : -1.0f) / MUFFLE_FRAMES;
    for (int i = 0; i < AUDIO_BUFFER_FRAMES; i++) {
        const float muffle = music->muffle = clamp_float(music->muffle + muffle_step, 0, 1);
        Stereo *dull = &music->dull;
        dull->left = lerp_float(dull->left, frames[i].left * MUFFLED_GAIN, MUFFLE_SMOOTHING);
        dull->right = lerp_float(dull->right, frames[i].right * MUFFLED_GAIN, MUFFLE_SMOOTHING);
        bus->frames[i].left += lerp_float(frames[i].left, dull->left, muffle) * volume;
        bus->frames[i].right += lerp_float(frames[i].right, dull->right, muffle) * volume;
    }
}
