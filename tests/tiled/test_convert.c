#include <SDL_image.h>
#include <unistd.h>

#include "app/commands/commands.h"
#include "base/text/base64.h"
#include "level/tiled/open.h"
#include "level/tiled/xml.h"
#include "support/test.h"
#include "tiled/maps.h"

static Status convert(const char *from, const char *to) {
    const char *operands[] = {from, to};
    setenv("PUSHOUT_DATA", ".", 1);
    return run_convert(&(Arguments){.operands = {.items = operands, .count = 2}});
}

static int visible_pixels(const XmlNode *tile) {
    Text png = {0};
    const XmlNode *data = xml_child(xml_child(tile, "image"), "data");
    ck_assert(data && base64_decode(text_string(&data->text), &png));
    SDL_Surface *picture = IMG_Load_RW(SDL_RWFromConstMem(png.data, (int)png.length), true);
    ck_assert(picture && picture->format->format == SDL_PIXELFORMAT_RGBA32);
    int visible = 0;
    for (int i = 0; i < picture->w * picture->h; i++)
        visible += ((const uint8_t *)picture->pixels)[4 * i + 3] > 0;
    SDL_FreeSurface(picture);
    text_free(&png);
    return visible;
}

static void assert_every_tile_has_a_picture(const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    int budget = INT32_MAX, tiles = 0;
    ck_assert(file_read(path, TILED_MAX_BYTES, &bytes, &diagnostics));
    XmlNode *map = xml_parse(path, bytes.data, bytes.length, &budget, &diagnostics);
    XML_EACH(tile, xml_child(map, "tileset"), "tile") {
        ck_assert_msg(visible_pixels(tile) > 20, "the %s is blank", xml_text(tile, "type", ""));
        tiles++;
    }
    ck_assert_int_gt(tiles, maps_defs()->enemy_count + maps_defs()->obstacle_count);
    xml_free(map);
    text_free(&bytes);
}

static Hash hash_of(const char *path) {
    Diagnostics diagnostics = {0};
    OpenedLevel opened;
    ck_assert(level_open(&opened, path, maps_defs(), &diagnostics));
    const Hash hash = opened.level->hash;
    opened_level_free(&opened);
    return hash;
}

TEST(convert_writes_a_map_that_holds_its_own_pictures_and_comes_back_the_same) {
    char folder[] = "/tmp/pushout-tiled-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    char *map = path_join(folder, "my 地図.tmx"), *level = path_join(folder, "back.lvl");
    ck_assert_int_eq(convert("assets/tiled/starter.lvl", map), STATUS_OK);
    assert_every_tile_has_a_picture(map);
    ck_assert_int_eq(convert(map, level), STATUS_OK);
    ck_assert_uint_eq(hash_of(level), hash_of("assets/tiled/starter.lvl"));
    remove(map);
    remove(level);
    rmdir(folder);
    free(map);
    free(level);
}

TEST(convert_tells_wrong_usage_from_bad_input) {
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    ck_assert_int_eq(convert("a.lvl", "b.lvl"), STATUS_USAGE);
    ck_assert_int_eq(convert("a.tmx", "b.png"), STATUS_USAGE);
    ck_assert_int_eq(convert("a.lvl", "b.tmj"), STATUS_USAGE);
    ck_assert_int_eq(convert("absent.tmj", "absent.lvl"), STATUS_FAILED);
    ck_assert_int_eq(convert("absent.tmx", "absent.lvl"), STATUS_FAILED);
    ck_assert(!file_exists("absent.lvl"));
    ck_assert_int_eq(run_generate(&(Arguments){.output = "absent.tmx"}), STATUS_USAGE);
}
