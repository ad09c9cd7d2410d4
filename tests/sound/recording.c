#include "sound/recording.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "support/test.h"

static void add_frame(Recording *recording, float left, float right) {
    LIST_PUSH(&recording->sides[0], left);
    LIST_PUSH(&recording->sides[1], right);
    recording->length++;
}

static Recording open_ogg(const char *path, OggVorbis_File *file) {
    ck_assert_msg(ov_fopen(path, file) == 0, "cannot open %s", path);
    return (Recording){.rate = (int)ov_info(file, -1)->rate};
}

static void add_frames(Recording *recording, OggVorbis_File *file, int frames, const char *path) {
    const int right = ov_info(file, -1)->channels - 1, end = recording->length + frames;
    float **planes = NULL;
    long count = 0;
    while (recording->length < end &&
           (count = ov_read_float(file, &planes, end - recording->length, NULL)) > 0)
        for (long i = 0; i < count; i++)
            add_frame(recording, planes[0][i], planes[right][i]);
    ck_assert_msg(recording->length == end, "%s is damaged", path);
}

Recording recording_from_ogg(const char *path) {
    OggVorbis_File file;
    Recording recording = open_ogg(path, &file);
    add_frames(&recording, &file, (int)ov_pcm_total(&file, -1), path);
    ov_clear(&file);
    return recording;
}

Recording recording_from_excerpts(const char *path, int count, int frames_each, int *total) {
    OggVorbis_File file;
    Recording recording = open_ogg(path, &file);
    *total = (int)ov_pcm_total(&file, -1);
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(ov_pcm_seek(&file, (int64_t)(*total - frames_each) * i / (count - 1)), 0);
        add_frames(&recording, &file, frames_each, path);
    }
    ov_clear(&file);
    return recording;
}

Recording recording_from_raw(const char *path) {
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    Recording recording = {.rate = 48000};
    int16_t frame[2];
    while (fread(frame, sizeof frame, 1, file) == 1)
        add_frame(&recording, (float)frame[0] / INT16_MAX, (float)frame[1] / INT16_MAX);
    fclose(file);
    return recording;
}

void recording_free(Recording *recording) {
    free(recording->sides[0].items);
    free(recording->sides[1].items);
}

float recording_peak(const Recording *recording, int side) {
    float peak = 0;
    for (int i = 0; i < recording->length; i++)
        peak = max_float(peak, fabsf(recording->sides[side].items[i]));
    return peak;
}

float recording_mean(const Recording *recording, int side) {
    double sum = 0;
    for (int i = 0; i < recording->length; i++)
        sum += recording->sides[side].items[i];
    return (float)(sum / recording->length);
}

float recording_rms(const Recording *recording, int side, int first, int count) {
    ck_assert_int_le(first + count, recording->length);
    const float *samples = recording->sides[side].items + first;
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += samples[i] * samples[i];
    return (float)sqrt(sum / count);
}

float recording_tone(const Recording *recording, float hertz, int first, int count) {
    ck_assert_int_le(first + count, recording->length);
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        const double angle = 2 * M_PI * hertz * i / recording->rate;
        real += recording->sides[0].items[first + i] * cos(angle);
        imaginary += recording->sides[0].items[first + i] * sin(angle);
    }
    return (float)(2 * hypot(real, imaginary) / count);
}
