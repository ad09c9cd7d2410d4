#include "platform/audio/music_stream.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/os/file.h"
#include "platform/audio/piece_files.h"

// The hold bridges the gap between two waves, or two chains.
enum { RISE_FRAMES = AUDIO_RATE / 3, HOLD_FRAMES = 2 * AUDIO_RATE, EBB_FRAMES = 4 * AUDIO_RATE };

typedef struct {
    char *path;
    Hash stamp;
    SoundFile *file; // NULL when it is left out
    float gain;
    int hold; // frames until it may ebb
    bool broken;
} StreamLayer;

struct MusicStream {
    StreamLayer layers[MUSIC_LAYER_COUNT];
};

MusicStream *music_stream_open(const MusicFiles *files, Diagnostics *diagnostics) {
    SoundFile *base = sound_file_open(files->paths[MUSIC_BASE], SOUND_MUSIC, diagnostics);
    if (!base)
        return NULL;
    MusicStream *stream = NEW(MusicStream);
    for (MusicLayer i = 0; i < MUSIC_LAYER_COUNT; i++) {
        const char *path = files->paths[i];
        if (path)
            stream->layers[i] = (StreamLayer){
                .path = string_copy(path),
                .stamp = file_info(path).stamp,
                .file = i == MUSIC_BASE ? base : piece_open_layer(path, base, diagnostics)};
    }
    stream->layers[MUSIC_BASE].gain = 1;
    return stream;
}

void music_stream_close(MusicStream *stream) {
    for (MusicLayer i = 0; stream && i < MUSIC_LAYER_COUNT; i++) {
        sound_file_close(stream->layers[i].file);
        free(stream->layers[i].path);
    }
    free(stream);
}

static bool layer_plays(const StreamLayer *layer, const char *path) {
    if (!layer->path || !path)
        return layer->path == path;
    return strcmp(layer->path, path) == 0 && layer->stamp == file_info(path).stamp;
}

bool music_stream_plays(const MusicStream *stream, const MusicFiles *files) {
    for (MusicLayer i = 0; i < MUSIC_LAYER_COUNT; i++)
        if (!layer_plays(&stream->layers[i], files->paths[i]))
            return false;
    return true;
}

// Moves the gain on by one frame.
static void follow(StreamLayer *layer, float wanted) {
    if (layer->gain <= wanted) {
        layer->gain = min_float(layer->gain + 1.0f / RISE_FRAMES, wanted);
        layer->hold = HOLD_FRAMES;
    } else if (layer->hold > 0) {
        layer->hold--;
    } else {
        layer->gain = max_float(layer->gain - 1.0f / EBB_FRAMES, wanted);
    }
}

static void add_layer(StreamLayer *layer, float wanted, Stereo *frames) {
    Stereo own[AUDIO_BUFFER_FRAMES];
    const int count = sound_file_read(layer->file, own, AUDIO_BUFFER_FRAMES);
    layer->broken = count < AUDIO_BUFFER_FRAMES;
    for (int i = 0; i < count; i++) {
        follow(layer, wanted);
        frames[i].left += own[i].left * layer->gain;
        frames[i].right += own[i].right * layer->gain;
    }
}

void music_stream_read(MusicStream *stream, const MusicMix *mix,
                       Stereo frames[AUDIO_BUFFER_FRAMES]) {
    memset(frames, 0, AUDIO_BUFFER_FRAMES * sizeof *frames);
    for (MusicLayer i = 0; i < MUSIC_LAYER_COUNT; i++)
        if (stream->layers[i].file)
            add_layer(&stream->layers[i], i == MUSIC_BASE ? 1 : clamp_float(mix->gains[i], 0, 1),
                      frames);
}

bool music_stream_drop_broken(MusicStream *stream, Diagnostics *diagnostics) {
    for (MusicLayer i = 0; i < MUSIC_LAYER_COUNT; i++) {
        StreamLayer *layer = &stream->layers[i];
        if (!layer->file || !layer->broken)
            continue;
        diagnose_error(diagnostics, (Place){.path = layer->path},
                       "cannot play this sound: it is damaged");
        sound_file_close(layer->file);
        layer->file = NULL;
    }
    return stream->layers[MUSIC_BASE].file;
}
