// What a stranger's pictures may and may not do.
#include <zlib.h>

#include "base/os/file.h"
#include "support/messages.h"
#include "support/test.h"
#include "support/test_media.h"
#include "view/canvas/picture_limits.h"
#include "view/canvas/png.h"
#include "view/canvas/sprite_library.h"
#include "view/canvas/svg/clean.h"

#define ROOT "<svg width='32' height='32'>"

// `middle` is repeated. Returns the messages.
static const char *clean(const char *start, const char *middle, int count, const char *end,
                         CleanSvg *svg) {
    Text bytes = {0};
    Diagnostics diagnostics = {0};
    text_add(&bytes, start);
    for (int i = 0; i < count; i++)
        text_add(&bytes, middle);
    text_add(&bytes, end);
    ck_assert(svg_clean(svg, "a.svg", &bytes, &diagnostics) == (diagnostics.errors == 0));
    text_free(&bytes);
    return take_messages(&diagnostics);
}

TEST(an_svg_past_a_limit_is_refused_by_its_name) {
    static const struct {
        const char *start, *middle;
        int count;
        const char *end, *message;
    } CASES[] = {
        {"<svg width='5000' height='32'/>", "", 0, "", "from 1 to 4096"},
        {"<svg width='4000' height='2'/>", "", 0, "", "64 times as long"},
        {"<svg width='32' height='32' viewBox='0 0 1e-9 1e-9'/>", "", 0, "", "viewBox"},
        {"<html/>", "", 0, "", "does not start with <svg>"},
        {ROOT, "<g>", 40, "", "at most 32 deep"},
        {ROOT, "<g/>", SVG_MAX_ELEMENTS, "</svg>", "at most 2000 elements"},
        {ROOT, "          ", 110000, "</svg>", "at most 1 MiB"},
        {ROOT "<path d='M0 0", "l0 0", 1001, "'/></svg>", "a shape has at most 1000"},
        {ROOT "<path d='M0 0", "H32H0", 101, "'/></svg>", "outline is at most 200 times"},
        {ROOT, "<path d='M0 0H99H0H99H0'/>", 200, "</svg>", "together are at most 2000 times"},
        {ROOT, "<path d='M0 0H1' stroke='red' stroke-width='0' stroke-dasharray='.02'/>", 500,
         "</svg>", "a sprite has at most 10000"},
        {ROOT "<g style='stroke:red; stroke-dasharray:1e-9'><path d='M0 0H9'/></g></svg>", "", 0,
         "", "too fine"},
        {ROOT "<circle r='1e5'/></svg>", "", 0, "", "reaches more than 16 times"},
        {ROOT "<path d='M0 0H1' stroke='red' stroke-width='9e5'/></svg>", "", 0, "",
         "reaches more than 16 times"},
        {ROOT "<path d='M0 0A1e-5 9 0 0 0 9 0'/></svg>", "", 0, "", "reaches more than 16 times"},
        {ROOT "<circle r='1e30'/></svg>", "", 0, "", "the r of this <circle>"},
        {ROOT "<circle r='9' fill='url(#a'/></svg>", "", 0, "", "the fill of this <circle>"},
        {ROOT, "<g transform='scale(999)'>", 3, "", "enlarges far too much"},
        {"<!DOCTYPE svg [<!ENTITY a '<g/><g/><g/><g/>'><!ENTITY b '&a;&a;&a;&a;'>]>" ROOT, "&b;",
         200, "</svg>", "at most 2000 elements"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        CleanSvg svg;
        const char *messages =
            clean(CASES[i].start, CASES[i].middle, CASES[i].count, CASES[i].end, &svg);
        assert_contains(messages, CASES[i].message);
        text_free(&svg.text);
    }
}

TEST(nothing_reaches_the_rasteriser_that_was_not_measured) {
    CleanSvg svg;
    const char *messages = clean(
        ROOT "<!-- <circle r='1e9'/> --><![CDATA[<circle r='1e9'/>]]><text><circle r='1e9'/></text>"
             "<g id='&quot;&gt;&lt;circle' onload='x'/></svg>",
        "", 0, "", &svg);
    assert_contains(messages, "warning: text, <use>");
    ck_assert(!strstr(svg.text.data, "<circle") && !strstr(svg.text.data, "onload"));
    text_free(&svg.text);
}

TEST(an_svg_from_a_drawing_program_is_understood) {
    CleanSvg svg;
    ck_assert_str_eq(
        clean("<?xml version='1.0'?><svg width='25.4mm' height='25.4mm' viewBox='0 0 10 10' "
              "xmlns:s='x'><s:namedview/><path style='fill:#f00;stroke:none' "
              "d='m1.5.5 2-.1a1 1 0 011 1z'/></svg>",
              "", 0, "", &svg),
        "");
    assert_vec2(svg.size, 96, 96);
    assert_contains(svg.text.data,
                    "fill=\"#f00\" stroke=\"none\" d=\" m 1.5 0.5 l 2 -0.1 a 1 1 0 0 1 1 1 z\"");
    text_free(&svg.text);
}

TEST(a_busy_svg_is_rasterised_smaller) {
    CleanSvg svg;
    clean(ROOT, "<rect width='32' height='32'/>", 400, "</svg>", &svg);
    const Sprite sprite = {.size = svg.size, .pictures = {{svg.text, svg.size, svg.max_pixels}}};
    const Bitmap bitmap = sprite_rasterise(&sprite, 50, RASTER_SILHOUETTE, NULL, &(Vec2){0});
    ck_assert_int_lt(bitmap.width, 256);
    free(bitmap.pixels);
    text_free(&svg.text);
}

TEST(every_shipped_sprite_is_within_the_limits_and_looks_the_same_when_cleaned) {
    SpriteLibrary library = {0};
    Diagnostics diagnostics = {0};
    sprite_library_read(&library, search_path("assets", "assets"), &diagnostics);
    ck_assert_str_eq(take_messages(&diagnostics), "");
    for (int i = 0; i < library.sprites.count; i++) {
        Sprite *sprite = &library.sprites.items[i];
        Bitmap bitmaps[2];
        for (int cleaned = 0; cleaned < 2; cleaned++) {
            sprite->from_pack = cleaned;
            bitmaps[cleaned] =
                sprite_rasterise(sprite, 24 / max_float(sprite->size.x, sprite->size.y),
                                 RASTER_PLAIN, NULL, &(Vec2){0});
        }
        int worst = 0;
        for (int at = 0; at < bitmaps[0].width * bitmaps[0].height; at++) {
            const Color a = bitmaps[0].pixels[at], b = bitmaps[1].pixels[at];
            worst = max_int(worst, abs(a.g * a.a - b.g * b.a) / 255);
        }
        ck_assert_msg(worst <= 8, "%s differs by %d", sprite->name, worst);
        free(bitmaps[0].pixels);
        free(bitmaps[1].pixels);
    }
    sprite_library_free(&library);
}

static void add_chunk(Text *png, const char *tag, const void *data, uint32_t length) {
    const uint32_t size = SDL_SwapBE32(length);
    const uint32_t crc = SDL_SwapBE32(crc32(crc32(0, (const Bytef *)tag, 4), data, length));
    text_add_bytes(png, (const char *)&size, 4);
    text_add(png, tag);
    text_add_bytes(png, data, length);
    text_add_bytes(png, (const char *)&crc, 4);
}

// A grey picture that claims this side, and holds so many zeros.
static Text make_png(uint32_t side, uLong zeros) {
    Text png = {0};
    const uint32_t header[] = {SDL_SwapBE32(side), SDL_SwapBE32(side), SDL_SwapBE32(8u << 24), 0};
    Bytef *plain = NEW_ARRAY(Bytef, zeros), packed[4096];
    uLongf size = sizeof packed;
    ck_assert_int_eq(compress(packed, &size, plain, zeros), Z_OK);
    text_add(&png, "\x89PNG\r\n\x1a\n");
    add_chunk(&png, "IHDR", header, 13);
    add_chunk(&png, "IDAT", packed, size);
    add_chunk(&png, "IEND", "", 0);
    free(plain);
    return png;
}

TEST(a_png_is_refused_by_its_header_or_for_holding_more_than_that_says) {
    static const struct {
        uint32_t side;
        uLong zeros;
        const char *message;
    } CASES[] = {{4, 20, ""},
                 {60000, 20, "at most 4096 pixels a side"},
                 {4, 1 << 20, "unpacks to more"},
                 {400, 20, "cut short"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Text png = make_png(CASES[i].side, CASES[i].zeros);
        const Bitmap bitmap = png_decode("a.png", &png, &diagnostics);
        ck_assert((bitmap.pixels != NULL) == (i == 0));
        const char *messages = take_messages(&diagnostics);
        assert_contains(messages, CASES[i].message);
        free(bitmap.pixels);
        text_free(&png);
    }
}

TEST(a_png_that_ends_before_its_pixels_is_refused) {
    Text png = make_png(4, 20);
    png.length = 33; // the signature and the header
    add_chunk(&png, "tRNS", "", 0);
    Diagnostics diagnostics = {0};
    ck_assert_ptr_null(png_decode("a.png", &png, &diagnostics).pixels);
    const char *messages = take_messages(&diagnostics);
    assert_contains(messages, "cut short");
    text_free(&png);
}

static const char *read_many(int count, const Text *picture) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/notes.txt", "");
    for (int i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "sprites/%d.png", i);
        FILE *file = fopen(test_folder_path(&pack, name).text, "wb");
        ck_assert_uint_eq(fwrite(picture->data, 1, picture->length, file), picture->length);
        fclose(file);
    }
    Diagnostics diagnostics = {0};
    canvas_free(canvas_create_blind(search_path("assets", pack.text), SPRITES_READ, &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 1);
    test_folder_remove(&pack);
    return take_messages(&diagnostics);
}

TEST(too_many_sprites_or_pixels_are_refused_before_any_is_decoded) {
    Text png = make_png(4096, 20);
    const char *messages = read_many(3, &png);
    assert_contains(messages, "more than 128 MiB");
    messages = read_many(MAX_PACK_SPRITES + 1, &png);
    assert_contains(messages, "at most 2000 sprites");
    text_free(&png);
}

TEST(a_gradient_with_one_stop_paints_that_colour) {
    CleanSvg svg;
    clean(ROOT "<linearGradient id='a'><stop offset='0' stop-color='#ff8000'/></linearGradient>"
               "<rect width='32' height='32' fill='url(#a)'/></svg>",
          "", 0, "", &svg);
    const Sprite sprite = {.size = svg.size, .pictures = {{svg.text, svg.size, svg.max_pixels}}};
    const Bitmap bitmap = sprite_rasterise(&sprite, 1, RASTER_PLAIN, NULL, &(Vec2){0});
    for (int x = 4; x < 28; x++) {
        const Color pixel = bitmap.pixels[16 * bitmap.width + x];
        ck_assert(pixel.r >= 254 && abs(pixel.g - 128) <= 1 && pixel.b == 0 && pixel.a >= 254);
    }
    free(bitmap.pixels);
    text_free(&svg.text);
}
