#include "fuzz/art_targets.h"

#include <ogg/ogg.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/os/file.h"
#include "fuzz/require.h"
#include "platform/audio/pack_sounds.h"
#include "platform/audio/sound_file.h"
#include "view/actors/rig.h"
#include "view/canvas/png.h"
#include "view/canvas/sprite_library.h"
#include "view/canvas/svg/clean.h"
#include "view/check/text_check.h"
#include "view/environment/decor.h"

enum { PLAYED_BUFFERS = 40, PAGE_HEADER = 27, PNG_SIGNATURE = 8, PNG_FRAME = 12 };

static Text copy_of(const char *bytes, size_t size) {
    Text text = {0};
    text_add_bytes(&text, bytes, size);
    return text;
}

static void finish(Diagnostics *diagnostics, bool accepted) {
    require(accepted || diagnostics->errors > 0, "a refusal comes with an error");
    diagnostics_free(diagnostics);
}

void feed_svg(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Text text = copy_of(bytes, size);
    CleanSvg svg;
    const bool valid = svg_clean(&svg, "fuzz.svg", &text, &diagnostics);
    if (valid) {
        const Sprite sprite = {.size = svg.size,
                               .pictures = {{svg.text, svg.size, svg.max_pixels}}};
        const float pixels = size % 16 == 0 ? 1800 : 64;
        free(sprite_rasterise(&sprite, pixels / max_float(svg.size.x, svg.size.y),
                              RASTER_SILHOUETTE, NULL, &(Vec2){0})
                 .pixels);
    }
    text_free(&svg.text);
    text_free(&text);
    finish(&diagnostics, valid);
}

// Checksums would turn away nearly every change, so these two mend them.
static void mend_chunks(Text *png) {
    for (size_t at = PNG_SIGNATURE; at + PNG_FRAME <= png->length;) {
        uint32_t length;
        memcpy(&length, png->data + at, 4);
        length = SDL_SwapBE32(length);
        if (length > png->length - at - PNG_FRAME)
            return;
        const uint32_t crc =
            SDL_SwapBE32((uint32_t)crc32(0, (const Bytef *)png->data + at + 4, length + 4));
        memcpy(png->data + at + 8 + length, &crc, 4);
        at += length + PNG_FRAME;
    }
}

static void mend_pages(Text *ogg) {
    for (size_t at = 0;
         at + PAGE_HEADER <= ogg->length && memcmp(ogg->data + at, "OggS", 4) == 0;) {
        unsigned char *header = (unsigned char *)ogg->data + at;
        ogg_page page = {.header = header, .header_len = PAGE_HEADER + header[PAGE_HEADER - 1]};
        at += (size_t)page.header_len;
        for (int i = PAGE_HEADER; at <= ogg->length && i < page.header_len; i++)
            page.body_len += header[i];
        at += (size_t)page.body_len;
        if (at > ogg->length)
            return;
        page.body = header + page.header_len;
        ogg_page_checksum_set(&page);
    }
}

void feed_png(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Text text = copy_of(bytes, size);
    mend_chunks(&text);
    const Bitmap bitmap = png_decode("fuzz.png", &text, &diagnostics);
    finish(&diagnostics, bitmap.pixels != NULL);
    free(bitmap.pixels);
    text_free(&text);
}

void feed_sound(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Text text = copy_of(bytes, size);
    mend_pages(&text);
    SoundFile *file =
        sound_file_parse("fuzz.ogg", &text, size % 2 ? SOUND_MUSIC : SOUND_EFFECT, &diagnostics);
    Stereo frames[AUDIO_BUFFER_FRAMES];
    for (int i = 0; file && i < PLAYED_BUFFERS; i++)
        if (sound_file_read(file, frames, AUDIO_BUFFER_FRAMES) > 0 && !(fabsf(frames[0].left) <= 1))
            abort();
    finish(&diagnostics, file != NULL);
    sound_file_close(file);
}

static Canvas *shipped_sprites(void) {
    static Canvas *canvas;
    if (!canvas)
        canvas = canvas_create_blind(search_path("assets", NULL), SPRITES_READ, &(Diagnostics){0});
    return canvas;
}

void feed_rigs(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Config config = {0};
    SpriteRigs rigs = {0};
    config_parse(&config, "rigs.def", bytes, size, &diagnostics);
    rigs_read(&rigs, &config, shipped_sprites(), &diagnostics);
    rigs_free(&rigs);
    config_free(&config);
    diagnostics_free(&diagnostics);
}

typedef void PackReader(const char *root, Diagnostics *diagnostics);

// These readers open their own files, so the input is written as the only file of a pack.
static void feed_as_file(const char *name, const char *bytes, size_t size, PackReader *read_pack) {
    Diagnostics diagnostics = {0};
    char root[] = "/tmp/pushout-fuzz-XXXXXX";
    require(mkdtemp(root) != NULL, "a folder can be made");
    char *path = path_join(root, name), *folder = string_copy(path);
    *strrchr(folder, '/') = '\0';
    folder_make(folder, &diagnostics);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "it is written");
    read_pack(root, &diagnostics);
    while (remove(path) == 0 && strcmp(path, root) != 0)
        *strrchr(path, '/') = '\0';
    free(folder);
    free(path);
    diagnostics_free(&diagnostics);
}

static void read_decor(const char *root, Diagnostics *diagnostics) {
    free(decor_load(shipped_sprites(), search_path("assets", root), diagnostics));
}

static void read_effects(const char *root, Diagnostics *diagnostics) {
    SoundBank bank;
    bank_open(&bank, "assets", diagnostics);
    pack_sounds_add(&bank, root, diagnostics);
    bank_close(&bank);
}

static void read_text(const char *root, Diagnostics *diagnostics) {
    text_check(search_path("assets", root), NULL, diagnostics);
}

void feed_decor(const char *bytes, size_t size) {
    feed_as_file("themes/decor.def", bytes, size, read_decor);
}

void feed_effects(const char *bytes, size_t size) {
    feed_as_file("sound/effects.def", bytes, size, read_effects);
}

void feed_lang(const char *bytes, size_t size) {
    feed_as_file("lang/en/a.lang", bytes, size, read_text);
}
