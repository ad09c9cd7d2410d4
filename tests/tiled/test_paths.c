// Polylines and polygons as paths, and what follows them.
#include "support/test.h"
#include "tiled/maps.h"

#define LINE(points) "<polyline points='" points "'/>"
#define PATH(attributes, inside) "<object id='5' type='path' " attributes ">" inside "</object>"
#define SKETCH "<object id='5' x='8' y='8'>" LINE("0,0 32,0") "</object>"

TEST(a_line_is_a_path_where_tiled_draws_it) {
    static const Case cases[] = {
        {OBJECTS(PATH("name='Top Lane' x='8' y='8'", LINE("0,0 32,0 32,16"))),
         "path name=top_lane points=\"0.5,0.5 2.5,0.5 2.5,1.5\"\n"},
        {OBJECTS(PATH("", PROPERTY("pause", "2") "<polygon points='8,8 24,8 8,24'/>")),
         "path name=path_5 points=\"0.5,0.5 1.5,0.5 0.5,1.5\" loop=true pause=2\n"},
        {OBJECTS(PATH("", PROPERTY("loop", "false") "<polygon points='8,8 24,8'/>")),
         "1.5,0.5\"\n"},
        {"<group offsetx='16'><objectgroup offsety='8'>" PATH(
             "x='16' rotation='90'", LINE("0,0 16,0 16,-8")) "</objectgroup></group>",
         "points=\"2,0.5 2,1.5 2.5,1.5\""},
        {OBJECTS(PATH("", PROPERTY("points", "0,1.000001 2,1") LINE("0,16 32,16"))),
         "points=\"0,1.000001 2,1\""},
        {OBJECTS("<object type='drone'>" LINK("patrol", "5") "</object>" SKETCH),
         "path=path_5\npath name=path_5 points=\"0.5,0.5 2.5,0.5\"\n"},
        {"<objectgroup name='walls'><object name='Ram' width='16' height='32'>" LINK(
             "path", "5") "</object></objectgroup>" OBJECTS(SKETCH),
         "wall x=0 y=0 h=2 name=ram path=path_5\n"},
        {OBJECTS("<object type='wall' name='Left wall' width='8' height='16'/>"),
         "wall x=0 y=0 w=0.5\n"},
        {OBJECTS("<object type='teleporter'>" LINK("to", "2") "</object><object id='2' "
                                                              "type='checkpoint'/>"),
         "to=checkpoint_2\n"},
        {"<tileset><tile id='0' type='wall'>" PROPERTY(
             "hp", "4") "</tile></tileset><layer "
                        "width='2' height='1'><data encoding='csv'>1,1</data></layer>",
         "wall x=0 y=0 hp=4\nwall x=1 y=0 hp=4\n"},
        {OBJECTS("<object type='dummy' x='8' y='8'>" PROPERTY("hp", "0") "</object>"),
         "dummy x=0.5 y=0.5\n"},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}

TEST(a_path_moves_with_the_origin_of_an_infinite_map_and_counts_for_its_size) {
    assert_contains(maps_import("<map infinite='1' tilewidth='16' tileheight='16'>" START OBJECTS(
                                    PATH("", LINE("-24,8 24,8"))) "</map>",
                                (ImportOptions){0}),
                    "[map]\n....\n...P\n\n[objects]\npath name=path_5 points=\"0.5,0.5 3.5,0.5\"");
}

TEST(a_line_without_a_class_that_nothing_follows_is_left_out) {
    ck_assert_ptr_null(strstr(maps_import_body(OBJECTS(SKETCH)), "path"));
    assert_contains(maps_messages(), "warning: this line is left out, since nothing follows it");
}

TEST(a_faulty_path_is_named) {
    static const Case cases[] = {
        {OBJECTS(PATH("width='9' height='9'", "")), "error: this path is not a line"},
        {OBJECTS(PATH("", LINE("0,0 1;2"))), "error: point 2 of this polyline is not two numbers"},
        {OBJECTS("\n" PATH("", LINE("0,0"))), "map.tmx:2:1: error: a path needs two different"},
        {OBJECTS(PATH("", PROPERTY("points", "0,2 2,2") LINE("0,16 32,16"))),
         "warning: the property points differs"},
    };
    maps_assert_messages(cases, COUNT_OF(cases));
    Text body = {0};
    text_add(&body, "<objectgroup><object type='path'><polyline points='");
    for (int i = 0; i < 300; i++)
        text_format(&body, "%d,0 ", i % 64);
    text_add(&body, "'/></object></objectgroup>");
    maps_import_body(body.data);
    assert_contains(maps_messages(), "a path has at most 256 points");
    text_free(&body);
}
