#include "encode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

enum { SERIAL_NUMBER = 1, FRAMES_PER_CALL = 4096 };

typedef struct {
    FILE *file;
    ogg_stream_state stream;
    vorbis_info info;
    vorbis_dsp_state analysis;
    vorbis_block block;
} Encoder;

_Noreturn static void fail(const char *path, const char *cause) {
    fprintf(stderr, "%s: error: cannot write it: %s\n", path, cause);
    exit(EXIT_FAILURE);
}

FILE *output_open(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        fail(path, strerror(errno));
    return file;
}

void output_close(FILE *file, const char *path) {
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed)
        fail(path, strerror(errno));
}

static void write_page(Encoder *encoder, const ogg_page *page) {
    fwrite(page->header, 1, (size_t)page->header_len, encoder->file);
    fwrite(page->body, 1, (size_t)page->body_len, encoder->file);
}

static void write_headers(Encoder *encoder) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet packets[3];
    vorbis_analysis_headerout(&encoder->analysis, &comment, &packets[0], &packets[1], &packets[2]);
    for (int i = 0; i < 3; i++)
        ogg_stream_packetin(&encoder->stream, &packets[i]);
    ogg_page page;
    while (ogg_stream_flush(&encoder->stream, &page))
        write_page(encoder, &page);
    vorbis_comment_clear(&comment);
}

// A `count` of 0 ends the stream.
static void write_frames(Encoder *encoder, const StereoFrame *frames, int count) {
    float **planes = vorbis_analysis_buffer(&encoder->analysis, FRAMES_PER_CALL);
    for (int i = 0; i < count; i++) {
        if (encoder->info.channels == ENCODE_MONO) {
            planes[0][i] = (frames[i].left + frames[i].right) / 2;
        } else {
            planes[0][i] = frames[i].left;
            planes[1][i] = frames[i].right;
        }
    }
    vorbis_analysis_wrote(&encoder->analysis, count);
    while (vorbis_analysis_blockout(&encoder->analysis, &encoder->block) == 1) {
        ogg_packet packet;
        ogg_page page;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        while (ogg_stream_pageout(&encoder->stream, &page))
            write_page(encoder, &page);
    }
}

void encode_ogg(const Clip *clip, Channels channels, double quality, const char *path) {
    Encoder encoder = {.file = output_open(path)};
    vorbis_info_init(&encoder.info);
    if (vorbis_encode_init_vbr(&encoder.info, channels, SAMPLE_RATE, (float)(quality / 10)) != 0)
        fail(path, "libvorbisenc refuses the format");
    vorbis_analysis_init(&encoder.analysis, &encoder.info);
    vorbis_block_init(&encoder.analysis, &encoder.block);
    ogg_stream_init(&encoder.stream, SERIAL_NUMBER);

    write_headers(&encoder);
    for (size_t done = 0; done < clip->length; done += FRAMES_PER_CALL) {
        size_t left = clip->length - done;
        write_frames(&encoder, clip->frames + done,
                     left < FRAMES_PER_CALL ? (int)left : FRAMES_PER_CALL);
    }
    write_frames(&encoder, NULL, 0);

    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.analysis);
    vorbis_info_clear(&encoder.info);
    output_close(encoder.file, path);
}
