#include "platform/audio/sound_file.h"

#include <SDL.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/math/scalar.h"
#include "base/os/file.h"
#include "platform/audio/ogg_check.h"
#include "platform/audio/seam.h"
#include "platform/audio/sound_limits.h"

#define MIN_MUSIC_SECONDS 0.1

enum { BLOCK_FRAMES = 1024, RIFF_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

struct SoundFile {
    SoundUse use;
    Text bytes;
    SDL_RWops *source; // over `bytes`
    bool is_ogg;
    OggVorbis_File ogg;
    Seam seams[2];
    Uint8 *wave; // a WAV's samples
    SDL_AudioSpec spec;
    int64_t frames, position; // at the file's own rate
    int64_t fed, given;       // to the converter at that rate, and from it at the mixer's
    bool ended;
    SDL_AudioStream *converter;
};

static size_t read_source(void *buffer, size_t size, size_t count, void *source) {
    return SDL_RWread(source, buffer, size, count);
}

static int seek_source(void *source, ogg_int64_t offset, int whence) {
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static long tell_source(void *source) {
    return (long)SDL_RWtell(source);
}

// These return what is wrong, or NULL.
static const char *open_ogg(SoundFile *file) {
    const char *fault = ogg_find_fault(&file->bytes);
    if (fault)
        return fault;
    const ov_callbacks callbacks = {read_source, seek_source, NULL, tell_source};
    file->is_ogg = ov_open_callbacks(file->source, &file->ogg, NULL, 0, callbacks) == 0;
    if (!file->is_ogg)
        return "it is damaged or not Ogg Vorbis";
    const vorbis_info *info = ov_info(&file->ogg, -1);
    file->spec = (SDL_AudioSpec){.freq = info->rate <= MAX_SAMPLE_RATE ? (int)info->rate : 0,
                                 .format = AUDIO_F32SYS,
                                 .channels = (Uint8)info->channels};
    file->frames = ov_pcm_total(&file->ogg, -1);
    return NULL;
}

static int frame_bytes(const SoundFile *file) {
    return SDL_AUDIO_BITSIZE(file->spec.format) / 8 * file->spec.channels;
}

// SDL allocates whatever a chunk claims, and a WAV that was written to a pipe claims 4 GiB.
static void trim_chunks(Text *wave) {
    for (size_t at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= wave->length;) {
        char *field = wave->data + at + CHUNK_HEADER_BYTES - sizeof(Uint32);
        Uint32 length;
        memcpy(&length, field, sizeof length);
        at += CHUNK_HEADER_BYTES;
        length = SDL_min(SDL_SwapLE32(length), (Uint32)(wave->length - at));
        at += length + length % 2;
        memcpy(field, &(Uint32){SDL_SwapLE32(length)}, sizeof length);
    }
}

static const char *open_wave(SoundFile *file) {
    trim_chunks(&file->bytes);
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(file->source, 0, &file->spec, &file->wave, &length))
        return "it is a damaged WAV, or one of an unusual kind; export it as 16-bit PCM";
    file->frames = length / (Uint32)max_int(frame_bytes(file), 1);
    return NULL;
}

static const char *open_source(SoundFile *file) {
    const char *start = text_string(&file->bytes);
    const bool ogg = strncmp(start, "OggS", 4) == 0;
    if (!ogg && strncmp(start, "RIFF", 4) != 0)
        return "it is neither Ogg Vorbis nor WAV";
    file->source = SDL_RWFromConstMem(start, (int)file->bytes.length);
    const char *fault = ogg ? open_ogg(file) : open_wave(file);
    if (fault)
        return fault;
    if (file->spec.channels < 1 || file->spec.channels > 2)
        return "it is neither mono nor stereo";
    if (file->spec.freq < MIN_SAMPLE_RATE || file->spec.freq > MAX_SAMPLE_RATE)
        return "its sample rate is not from 8 to 192 kHz";
    if (file->frames <= 0)
        return "it is empty";
    if (file->use == SOUND_MUSIC && sound_file_seconds(file) < MIN_MUSIC_SECONDS)
        return "music is at least a tenth of a second long";
    file->converter = SDL_NewAudioStream(file->spec.format, file->spec.channels, file->spec.freq,
                                         AUDIO_F32SYS, 2, AUDIO_RATE);
    return file->converter ? NULL : SDL_GetError();
}

SoundFile *sound_file_parse(const char *path, Text *bytes, SoundUse use, Diagnostics *diagnostics) {
    SoundFile *file = NEW(SoundFile);
    file->use = use;
    file->bytes = *bytes;
    *bytes = (Text){0};
    const char *fault = open_source(file);
    const int longest = use == SOUND_MUSIC ? MAX_MUSIC_SECONDS : MAX_EFFECT_SECONDS;
    if (fault)
        diagnose_error(diagnostics, (Place){.path = path}, "cannot play this sound: %s", fault);
    else if (sound_file_seconds(file) > longest)
        diagnose_error(diagnostics, (Place){.path = path},
                       "%s is at most %d seconds long, and this is %.1f",
                       use == SOUND_MUSIC ? "a piece of music" : "a sound effect", longest,
                       sound_file_seconds(file));
    else
        return file;
    sound_file_close(file);
    return NULL;
}

SoundFile *sound_file_open(const char *path, SoundUse use, Diagnostics *diagnostics) {
    Text bytes = {0};
    const size_t limit = use == SOUND_MUSIC ? MAX_MUSIC_BYTES : MAX_EFFECT_BYTES;
    SoundFile *file = file_read(path, limit, &bytes, diagnostics)
                          ? sound_file_parse(path, &bytes, use, diagnostics)
                          : NULL;
    text_free(&bytes);
    return file;
}

void sound_file_close(SoundFile *file) {
    if (!file)
        return;
    if (file->is_ogg)
        ov_clear(&file->ogg);
    if (file->source)
        SDL_RWclose(file->source);
    SDL_FreeAudioStream(file->converter);
    SDL_FreeWAV(file->wave);
    text_free(&file->bytes);
    free(file);
}

SoundLength sound_file_length(const SoundFile *file) {
    return (SoundLength){(int)file->frames, file->spec.freq};
}

double sound_file_seconds(const SoundFile *file) {
    return (double)file->frames / file->spec.freq;
}

// Fills the block across packets. The converter rounds each block's length, so two layers keep time
// only if it gets the same blocks of both.
static int read_ogg(SoundFile *file, float *samples, int wanted) {
    const int channels = file->spec.channels;
    int done = 0;
    while (done < wanted) {
        float **planes = NULL;
        const int count = (int)ov_read_float(&file->ogg, &planes, wanted - done, NULL);
        if (count <= 0)
            break;
        for (int i = 0; i < count * channels; i++)
            samples[done * channels + i] = planes[i % channels][i / channels];
        done += count;
    }
    for (int side = 0; side < channels; side++)
        seam_mend(&file->seams[side], samples + side, done, channels,
                  file->position == 0 && file->fed > 0);
    return done;
}

// Gives the converter the next frames, and returns how many. It never reads past the length that
// the file declared, which is what the limits were checked against.
static int feed(SoundFile *file) {
    const int64_t left = file->frames - file->position;
    int count = left < BLOCK_FRAMES ? (int)left : BLOCK_FRAMES;
    int status = 0;
    if (count > 0 && file->is_ogg) {
        float samples[2 * BLOCK_FRAMES];
        count = read_ogg(file, samples, count);
        status = SDL_AudioStreamPut(file->converter, samples, count * frame_bytes(file));
    } else if (count > 0) {
        status =
            SDL_AudioStreamPut(file->converter, file->wave + file->position * frame_bytes(file),
                               count * frame_bytes(file));
    }
    if (status != 0)
        return 0;
    file->position += count;
    file->fed += count;
    return count;
}

// Only a piece that played for a while starts again, so that a damaged one cannot spin.
static bool loop(SoundFile *file) {
    if (file->use != SOUND_MUSIC || (double)file->position < MIN_MUSIC_SECONDS * file->spec.freq)
        return false;
    file->position = 0;
    return !file->is_ogg || ov_pcm_seek(&file->ogg, 0) == 0;
}

// A file of floats may hold anything.
static float in_range(float sample) {
    return isnan(sample) ? 0 : clamp_float(sample, -1, 1);
}

// The converter holds some frames back, and its own flush loses them, so silence pushes them out.
static bool feed_silence(SoundFile *file) {
    Uint8 silence[2 * BLOCK_FRAMES * sizeof(float)];
    memset(silence, file->spec.silence, sizeof silence);
    return SDL_AudioStreamPut(file->converter, silence, BLOCK_FRAMES * frame_bytes(file)) == 0;
}

int sound_file_read(SoundFile *file, Stereo *frames, int count) {
    const int size = (int)sizeof *frames;
    while (!file->ended && SDL_AudioStreamAvailable(file->converter) < count * size)
        file->ended = feed(file) == 0 && !loop(file);
    const int64_t left = file->fed * AUDIO_RATE / file->spec.freq - file->given;
    if (file->ended && left < count)
        count = left > 0 ? (int)left : 0;
    while (SDL_AudioStreamAvailable(file->converter) < count * size && feed_silence(file)) {
    }
    count = max_int(SDL_AudioStreamGet(file->converter, frames, count * size), 0) / size;
    for (int i = 0; i < count; i++)
        frames[i] = (Stereo){in_range(frames[i].left), in_range(frames[i].right)};
    file->given += count;
    return count;
}
