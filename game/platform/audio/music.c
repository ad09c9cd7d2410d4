#include "platform/audio/music.h"

#include <math.h>

#include "base/math/scalar.h"
#include "base/os/file.h"
#include "platform/audio/sound_file.h"

enum { MAX_STREAMS = 3, CROSS_FADE_FRAMES = AUDIO_RATE * 3 / 2, MUFFLE_FRAMES = AUDIO_RATE / 4 };

#define MUFFLED_GAIN 0.7f
#define MUFFLE_SMOOTHING 0.09f // a low-pass filter at about 700 Hz

// One piece that is playing or fading out.
typedef struct {
    char *path;
    Hash stamp; // so that a file that was saved again counts as another piece
    SoundFile *file;
    float fade; // from 0 to 1
    bool wanted, broken;
} MusicStream;

struct Music {
    SDL_mutex *lock; // guards the streams
    MusicStream *streams[MAX_STREAMS];
    float muffle; // from 0 to 1
    Stereo lowpassed;
};

Music *music_create(void) {
    Music *music = NEW(Music);
    music->lock = SDL_CreateMutex();
    return music;
}

static void stream_close(MusicStream *stream) {
    if (!stream)
        return;
    sound_file_close(stream->file);
    free(stream->path);
    free(stream);
}

void music_free(Music *music) {
    for (int i = 0; i < MAX_STREAMS; i++)
        stream_close(music->streams[i]);
    SDL_DestroyMutex(music->lock);
    free(music);
}

static MusicStream *stream_open(const char *path, Diagnostics *diagnostics) {
    SoundFile *file = sound_file_open(path, SOUND_MUSIC, diagnostics);
    if (!file)
        return NULL;
    MusicStream *stream = NEW(MusicStream);
    *stream = (MusicStream){string_copy(path), file_info(path).stamp, file, .wanted = true};
    return stream;
}

// Fades in the stream with that path and fades out the others. Returns whether there is one.
static bool fade_to(Music *music, const char *path) {
    const Hash stamp = path ? file_info(path).stamp : 0;
    bool found = false;
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_STREAMS; i++) {
        MusicStream *stream = music->streams[i];
        if (stream) {
            stream->wanted = path && strcmp(stream->path, path) == 0 && stream->stamp == stamp;
            found |= stream->wanted;
        }
    }
    SDL_UnlockMutex(music->lock);
    return found;
}

static float loudness_of(const MusicStream *stream) {
    return stream ? stream->fade : -1;
}

void music_play(Music *music, const char *path, Diagnostics *diagnostics) {
    if (fade_to(music, path) || !path)
        return;
    MusicStream *stream = stream_open(path, diagnostics);
    if (!stream)
        return;
    SDL_LockMutex(music->lock);
    int quietest = 0;
    for (int i = 1; i < MAX_STREAMS; i++)
        if (loudness_of(music->streams[i]) < loudness_of(music->streams[quietest]))
            quietest = i;
    stream_close(music->streams[quietest]);
    music->streams[quietest] = stream;
    SDL_UnlockMutex(music->lock);
}

void music_update(Music *music, Diagnostics *diagnostics) {
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_STREAMS; i++) {
        MusicStream *stream = music->streams[i];
        if (stream && stream->broken)
            diagnose_error(diagnostics, (Place){.path = stream->path},
                           "cannot play this sound: it is damaged");
        if (stream && (stream->broken || (!stream->wanted && stream->fade == 0))) {
            stream_close(stream);
            music->streams[i] = NULL;
        }
    }
    SDL_UnlockMutex(music->lock);
}

static void stream_mix(MusicStream *stream, Stereo *frames) {
    const float fade_step = (stream->wanted ? 1.0f : -1.0f) / CROSS_FADE_FRAMES;
    Stereo own[AUDIO_BUFFER_FRAMES];
    const int count = sound_file_read(stream->file, own, AUDIO_BUFFER_FRAMES);
    stream->broken = count < AUDIO_BUFFER_FRAMES;
    for (int i = 0; i < count; i++) {
        stream->fade = clamp_float(stream->fade + fade_step, 0, 1);
        const float gain = sqrtf(stream->fade); // two unrelated pieces add up by their power
        frames[i].left += own[i].left * gain;
        frames[i].right += own[i].right * gain;
    }
}

void music_mix(Music *music, Bus *bus, float volume, bool muffled) {
    Stereo frames[AUDIO_BUFFER_FRAMES] = {{0}};
    SDL_LockMutex(music->lock);
    for (int i = 0; i < MAX_STREAMS; i++)
        if (music->streams[i])
            stream_mix(music->streams[i], frames);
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
