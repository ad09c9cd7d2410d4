#include "view/canvas/png.h"

#include <SDL_image.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "view/canvas/picture_limits.h"

// A chunk is its length, its tag, its data and a checksum.
enum { SIGNATURE_BYTES = 8, TAG_AT = 4, DATA_AT = 8, CHUNK_FRAME = 12, HEADER_BYTES = 24 };
enum { MOST_PIXEL_BYTES = 8, MOST_ROW_BYTES = 16 }; // the latter for the filters of all passes

static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";

static uint32_t read_u32(const char *at) {
    uint32_t value;
    memcpy(&value, at, sizeof value);
    return SDL_SwapBE32(value);
}

bool png_measure(const char *path, const Text *bytes, SDL_Point *size, Diagnostics *diagnostics) {
    if (bytes->length < HEADER_BYTES || memcmp(bytes->data, START, sizeof START - 1) != 0) {
        diagnose_error(diagnostics, (Place){.path = path},
                       "this sprite is not a valid PNG: it does not start like one");
        return false;
    }
    const uint32_t width = read_u32(bytes->data + sizeof START - 1);
    const uint32_t height = read_u32(bytes->data + sizeof START + 3);
    if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE) {
        diagnose_error(diagnostics, (Place){.path = path},
                       "a PNG sprite may be at most %d pixels a side, and this is %u x %u",
                       MAX_PICTURE_SIDE, width, height);
        return false;
    }
    *size = (SDL_Point){(int)width, (int)height};
    return true;
}

// False once the stream has given more than `limit` bytes.
static bool inflates_within(z_stream *stream, const char *data, uint32_t length, size_t limit) {
    unsigned char spill[16384];
    stream->next_in = (const unsigned char *)data;
    stream->avail_in = length;
    for (int status = Z_OK; status == Z_OK && stream->avail_in > 0 && stream->total_out <= limit;) {
        stream->next_out = spill;
        stream->avail_out = sizeof spill;
        status = inflate(stream, Z_NO_FLUSH);
    }
    return stream->total_out <= limit;
}

// Comments and colour profiles are packed too, and may unpack to gigabytes, so they are left out.
// SDL_image reads for ever past the end of a file that is cut short, so the last chunk is added
// here.
static bool keep_pixel_chunks(const Text *bytes, SDL_Point size, Text *kept) {
    static const char *const SINGLE[] = {"IHDR", "PLTE", "tRNS"};
    static const char END[] = "\0\0\0\0IEND\xae\x42\x60\x82";
    bool seen[COUNT_OF(SINGLE)] = {false};
    const size_t limit = (size_t)size.y * ((size_t)size.x * MOST_PIXEL_BYTES + MOST_ROW_BYTES);
    z_stream stream = {0};
    bool within = inflateInit(&stream) == Z_OK;
    text_add_bytes(kept, bytes->data, SIGNATURE_BYTES);
    for (size_t at = SIGNATURE_BYTES; within && bytes->length - at >= CHUNK_FRAME;) {
        const char *chunk = bytes->data + at;
        const uint32_t length = read_u32(chunk);
        if (length > bytes->length - at - CHUNK_FRAME)
            break;
        bool needed = memcmp(chunk + TAG_AT, "IDAT", 4) == 0;
        within = !needed || inflates_within(&stream, chunk + DATA_AT, length, limit);
        for (int i = 0; i < COUNT_OF(SINGLE); i++)
            if (!seen[i] && memcmp(chunk + TAG_AT, SINGLE[i], 4) == 0)
                needed = seen[i] = true;
        if (needed)
            text_add_bytes(kept, chunk, length + CHUNK_FRAME);
        at += length + CHUNK_FRAME;
    }
    text_add_bytes(kept, END, sizeof END - 1);
    inflateEnd(&stream);
    return within;
}

Bitmap png_decode(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    SDL_Point size;
    Bitmap bitmap = {0};
    if (!png_measure(path, bytes, &size, diagnostics))
        return bitmap;
    Text kept = {0};
    const bool within = keep_pixel_chunks(bytes, size, &kept);
    SDL_RWops *source = SDL_RWFromConstMem(kept.data, (int)kept.length);
    SDL_Surface *surface = within ? IMG_LoadPNG_RW(source) : NULL;
    SDL_RWclose(source);
    if (surface)
        bitmap = bitmap_from_surface(surface, (SDL_Rect){0, 0, surface->w, surface->h});
    else
        diagnose_error(diagnostics, (Place){.path = path}, "this sprite is not a valid PNG: %s",
                       within ? "it is damaged or cut short"
                              : "it unpacks to more than its size says");
    SDL_FreeSurface(surface);
    text_free(&kept);
    return bitmap;
}
