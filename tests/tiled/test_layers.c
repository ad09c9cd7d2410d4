#include <zlib.h>

#include "base/text/base64.h"
#include "support/test.h"
#include "tiled/maps.h"

#define LAYER(data) "<layer name='Walls' width='4' height='3'>" data "</layer>"

enum { ZLIB = MAX_WBITS, GZIP = MAX_WBITS + 16 };

static const char ROOM[] = "[map]\n##.#\n#P..\n...#\n";
static const uint8_t ROOM_BYTES[48] = {
    [0] = 1, [4] = 1, [7] = 0x80, [13] = 1, [16] = 1, [44] = 9, [47] = 0xF0};

static const char *import_bytes(const uint8_t *bytes, size_t size, const char *compression) {
    Text body = {0};
    text_format(&body, "<layer name='walls'><data encoding='base64' compression='%s'>\n  ",
                compression);
    base64_encode((const char *)bytes, size, &body);
    text_add(&body, "\n</data></layer>");
    const char *level = maps_import_body(body.data);
    text_free(&body);
    return level;
}

static size_t deflated(const uint8_t *bytes, size_t size, int format, uint8_t *out, size_t room) {
    z_stream stream = {
        .next_in = (Bytef *)bytes, .avail_in = size, .next_out = out, .avail_out = room};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, format, 8, Z_DEFAULT_STRATEGY);
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

TEST(every_way_to_store_a_layer_gives_the_same_walls) {
    assert_contains(
        maps_import_body(
            LAYER("<data encoding='csv'>\n1,2147483649,0,256,\r\n1,0,0,0,\n0,0,0,9\n</data>")),
        ROOM);
    assert_contains(
        maps_import_body(
            LAYER("<data><tile gid='1'/><tile gid='1'/><tile/><tile gid='1'/><tile gid='1'/>"
                  "<tile/><tile/><tile/><tile/><tile/><tile gid='0'/><tile gid='1'/></data>")),
        ROOM);
    assert_contains(import_bytes(ROOM_BYTES, sizeof ROOM_BYTES, ""), ROOM);
    uint8_t packed[128];
    assert_contains(
        import_bytes(packed, deflated(ROOM_BYTES, sizeof ROOM_BYTES, ZLIB, packed, sizeof packed),
                     "zlib"),
        ROOM);
    assert_contains(
        import_bytes(packed, deflated(ROOM_BYTES, sizeof ROOM_BYTES, GZIP, packed, sizeof packed),
                     "gzip"),
        ROOM);
    ck_assert_str_eq(maps_messages(), "");
}

TEST(an_infinite_map_may_hold_a_layer_without_chunks) {
    assert_contains(maps_import("<map infinite='1' tilewidth='16' tileheight='16'>" LAYER(
                                    "<data encoding='csv'>1,1,0,1,1,0,0,0,0,0,0,1</data>")
                                    LAYER("<data encoding='csv'>\n</data>") START "</map>",
                                (ImportOptions){0}),
                    ROOM);
}

TEST(base64_has_the_standard_digits_and_padding) {
    Text text = {0}, bytes = {0};
    base64_encode("\xfb\xff\x00z", 4, &text);
    ck_assert_str_eq(text.data, "+/8Aeg==");
    ck_assert(base64_decode(text.data, &bytes));
    ck_assert_uint_eq(bytes.length, 4);
    ck_assert_mem_eq(bytes.data, "\xfb\xff\x00z", 4);
    text_free(&text);
    text_free(&bytes);
}

TEST(compressed_data_that_is_cut_or_inflates_past_the_layer_is_refused) {
    enum { HUGE_SIZE = 8 << 20 };
    static uint8_t packed[HUGE_SIZE / 100];
    import_bytes(packed, deflated(ROOM_BYTES, sizeof ROOM_BYTES, ZLIB, packed, sizeof packed) - 3,
                 "zlib");
    assert_contains(maps_messages(), "are damaged");
    uint8_t *zeros = NEW_ARRAY(uint8_t, HUGE_SIZE);
    import_bytes(packed, deflated(zeros, HUGE_SIZE, ZLIB, packed, sizeof packed), "zlib");
    assert_contains(maps_messages(), "holds more than the 12 tiles");
    free(zeros);
}

TEST(an_infinite_map_is_cropped_to_what_it_holds) {
    const char *level =
        maps_import("<map infinite='1' width='99' height='99' tilewidth='10' "
                    "tileheight='20'><layer name='walls'><data encoding='csv'>"
                    "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk><chunk x='0' y='0' "
                    "width='2' height='2'>0,1,0,0</chunk>"
                    "</data></layer><objectgroup><object class='start' x='-5' y='10'/><object "
                    "class='gunner' x='2' y='25'/></objectgroup></map>",
                    (ImportOptions){0});
    assert_contains(level, "[map]\n#..\nP.#\n...\n");
    assert_contains(level, "gunner x=1.2 y=2.25\n");
}

TEST(offsets_add_up_through_groups_and_a_part_of_a_tile_makes_wall_objects) {
    const char *level = maps_import_body(
        "<group name='walls' offsetx='16'><group offsety='16' visible='0'>"
        "<layer offsetx='16' width='1' height='1'><data encoding='csv'>7</data></layer>"
        "<layer offsety='20' width='2' height='1'><data encoding='csv'>7,7</data></layer>"
        "</group><objectgroup offsetx='8'><object type='barrel' x='16' "
        "y='8'/></objectgroup></group>");
    assert_contains(level, "[map]\n..!.\n.P#.\n....\n");
    assert_contains(level, "wall x=1 y=2.25 w=2\n");
}

TEST(painted_kinds_become_things_that_merge_and_turn_with_their_flips) {
    const char *level = maps_import_body(THINGS LAYER(
        "<data encoding='csv'>11,2147483659,536870923,1610612747,0,0,12,12,10,0,12,12</data>"));
    assert_contains(level, "[map]\nt...\n.P..\n#...\n");
    assert_contains(level, "turret x=1.5 y=0.5 facing=180\n");
    assert_contains(level, "turret x=2.5 y=0.5 facing=90\n");
    assert_contains(level, "turret x=3.5 y=0.5 facing=-90\n");
    assert_contains(level, "door x=3 y=2 w=2 h=2 color=blue\n");
}

TEST(tiles_that_become_nothing_are_mentioned) {
    maps_import_body(
        "<layer name='Ground' width='1' height='1'><data encoding='csv'>3</data></layer>");
    assert_contains(maps_messages(), "warning: tiles without a class in \"Ground\" are scenery");
}

TEST(a_map_from_another_game_gets_its_walls_and_a_start_in_the_largest_room) {
    const char *map = "<map width='7' height='3' tilewidth='8' tileheight='8'>"
                      "<layer name='Rock'><data encoding='csv'>0,1,0,0,0,1,0, 0,1,0,0,0,1,1, "
                      "0,1,0,0,0,1,0</data></layer>"
                      "<objectgroup><object type='npc'/><object type='sign'/></objectgroup></map>";
    assert_contains(maps_import(map, (ImportOptions){.walls = "Rock", .pick_start = true}),
                    ".#...#.\n.#.P.##\n.#...#.\n");
    assert_contains(maps_messages(), "free tile at x=3.5 y=1.5");
    assert_contains(maps_messages(), "no kind \"npc\"");
    assert_contains(maps_messages(), "this sign lacks a property");
    maps_import(map, (ImportOptions){.walls = "Stone"});
    assert_contains(maps_messages(), "no layer is called \"Stone\"; the map has \"Rock\"");
}

TEST(a_layer_of_walls_and_floor_together_loses_its_commonest_tile_and_a_buried_start_moves) {
    const char *map = MAP_4X3
        "<layer name='Ground'><data encoding='csv'>2,2,5,5, 3,4,5,5, 9,5,5,5</data></layer>" START
        "</map>";
    assert_contains(maps_import(map, (ImportOptions){.walls = "Ground", .pick_start = true}),
                    "##..\n##P.\n#...\n");
    assert_contains(maps_messages(), "(gid 5) is taken as floor");
    assert_contains(maps_messages(), "does not fit at this start");
}
