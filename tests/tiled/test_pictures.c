// Walls and things are where Tiled draws the pictures of their tiles.
#include "support/test.h"
#include "tiled/maps.h"

#define SHEET(attributes, inside)                                                                  \
    "<tileset " attributes "><image source='sheet.png'/>" inside "</tileset>"
#define SMALL "tilewidth='16' tileheight='16' "
#define WIDE "tilewidth='32' tileheight='16' "
#define LARGE "tilewidth='32' tileheight='32' "
#define OFFSET(x, y) "<tileoffset x='" x "' y='" y "'/>"
#define CRATE "<tile id='0' type='crate'/>"
#define WALLS(cells) "<layer name='walls'><data encoding='csv'>" cells "</data></layer>"
#define IN_LAST_ROW(gid) WALLS("0,0,0,0, 0,0,0,0, 0,0," gid ",0")

TEST(a_painted_wall_covers_its_picture) {
    static const Case cases[] = {
        {SHEET(SMALL, OFFSET("16", "-32")) IN_LAST_ROW("1"), "...#\n.P..\n....\n"},
        {SHEET(LARGE, "") IN_LAST_ROW("1"), "....\n.P##\n..##\n"},
        {SHEET(LARGE, "") WALLS("0,0,0,1, 0,0,0,0, 0,0,0,0"), "...#\n.P..\n....\n"},
        {SHEET(LARGE "tilerendersize='grid'", OFFSET("32", "0")) IN_LAST_ROW("1"),
         "....\n.P..\n...#\n"},
        {SHEET(WIDE, "") IN_LAST_ROW("1"), "....\n.P..\n..##\n"},
        {SHEET(WIDE, "") IN_LAST_ROW("536870913"), "....\n.P#.\n..#.\n"},
        {SHEET(WIDE "tilerendersize='grid' fillmode='preserve-aspect-fit'", "") IN_LAST_ROW("1"),
         "wall x=2 y=2.25 h=0.5\n"},
        {SHEET("tilewidth='16' tileheight='24'", "") WALLS("0,0,0,0, 0,0,1,1, 0,0,1,1"),
         "wall x=2 y=0.5 w=2 h=2.5\n"},
        {SHEET("tilewidth='8' tileheight='8'", "") WALLS("0,0,0,0, 0,0,0,0, 0,0,1,1"),
         "wall x=2 y=2.5 w=0.5 h=0.5\nwall x=3 y=2.5 w=0.5 h=0.5\n"},
        {"<tileset " LARGE
         "><tile id='0'><image width='16' height='48'/></tile></tileset>" IN_LAST_ROW("1"),
         "..#.\n.P#.\n..#.\n"},
        {"<tileset><tile id='0' width='32' height='16'><image width='99' height='99'/></tile>"
         "</tileset>" IN_LAST_ROW("1"),
         "....\n.P..\n..##\n"},
        {"<layer name='walls' x='2'><data encoding='csv'><chunk x='1' y='2' width='1' height='1'>1"
         "</chunk></data></layer>",
         "....\n.P..\n...#\n"},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}

TEST(a_thing_is_at_the_middle_of_its_picture) {
    static const Case cases[] = {
        {SHEET(LARGE, CRATE) IN_LAST_ROW("1"), "crate x=3 y=2 w=2 h=2\n"},
        {SHEET(SMALL, OFFSET("16", "0") CRATE) IN_LAST_ROW("1"), "...B\n"},
        {SHEET(SMALL, OFFSET("32", "0") CRATE) OBJECTS("<object gid='1' y='16'/>"),
         "crate x=2.5 y=0.5 "},
        {SHEET(SMALL, OFFSET("32", "0") CRATE) OBJECTS("<object gid='2147483649' y='16'/>"),
         "crate x=2.5 y=0.5 "},
        {SHEET(SMALL, OFFSET("16", "0") CRATE)
             OBJECTS("<object gid='1' y='16' width='32' height='16'/>"),
         "crate x=3 y=0.5 w=2 h=1\n"},
        {SHEET(SMALL, OFFSET("16", "0") CRATE) OBJECTS("<object gid='1' x='48' rotation='90'/>"),
         "crate x=3.5 y=1.5 "},
        {SHEET(SMALL "fillmode='preserve-aspect-fit'", CRATE)
             OBJECTS("<object gid='1' x='32' y='16' width='32' height='16'/>"),
         "crate x=3 y=0.5 w=1 h=1\n"},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}

TEST(an_infinite_map_grows_to_hold_a_large_picture) {
    assert_contains(
        maps_import(
            "<map infinite='1' tilewidth='16' tileheight='16'>" SHEET(
                LARGE, "") "<layer name='walls'><data encoding='csv'><chunk x='2' width='1' "
                           "height='1'>1</chunk></data></layer>" START "</map>",
            (ImportOptions){0}),
        "[map]\n.##\n.##\nP..\n");
}

TEST(the_games_own_tiles_stand_for_their_cells_and_a_large_one_says_so) {
#define OURS(side)                                                                                 \
    "<tileset name='pushout'><tile id='0' type='chaser'><image width='" side "' height='" side     \
    "'/></tile></tileset>"
    assert_contains(maps_import_body(OURS("24") IN_LAST_ROW("1")), "..c.\n");
    ck_assert_str_eq(maps_messages(), "");
    assert_contains(maps_import_body(OURS("48") IN_LAST_ROW("1")), "..c.\n");
    assert_contains(maps_messages(), "warning: a painted chaser goes in the cell");
}

TEST(huge_pictures_count_against_the_limit_on_cells) {
    Text body = {0};
    text_add(&body, SHEET("tilewidth='8192' tileheight='8192'", ""));
    for (int i = 0; i < 6; i++)
        text_add(&body, WALLS("1,0,1,0, 0,1,0,1, 1,0,1,0"));
    maps_import_body(body.data);
    assert_contains(maps_messages(), "too many tiles in all");
    text_free(&body);
}

TEST(what_the_game_shows_otherwise_than_tiled_gets_a_warning) {
#define DUMMY "<object type='dummy' x='56' y='8'/>"
#define SHAPED "<objectgroup><object width='4' height='4'/></objectgroup>"
    static const Case cases[] = {
        {"<group visible='0'><objectgroup name='old'>" DUMMY "</objectgroup></group>",
         "warning: the layer \"old\" is hidden in Tiled, but it counts"},
        {"<objectgroup opacity='0'>" DUMMY "</objectgroup>", "is hidden"},
        {OBJECTS("<object id='4' type='dummy' visible='0'/>"), "this dummy is hidden"},
        {"<group parallaxy='0.5'>" IN_LAST_ROW("1") "</group>", "\"walls\" has parallax"},
        {"<imagelayer name='walls'/>", "an image layer makes no walls"},
        {"<soundlayer/>", "does not know <soundlayer> in <map>"},
        {OBJECTS("<object type='dummy'><star/></object>"), "does not know <star> in <object>"},
        {SHEET("", PROPERTY("asleep", "true")), "the properties of a tileset are left out"},
        {SHEET("", "<tile id='0'>" PROPERTY("w", "0.5") "</tile>") IN_LAST_ROW("1"),
         "this tile is a plain wall"},
        {SHEET("", "<tile id='0' type='dummy'>" PROPERTY("x", "0.25") "</tile>") IN_LAST_ROW("1"),
         "the properties x and y of a tile are left out"},
        {SHEET("", "<tile id='0' type='floor'>" SHAPED "</tile>") IN_LAST_ROW("1"),
         "collision shapes"},
        {SHEET(SMALL, "<tile id='0' type='wall'>" SHAPED "</tile>")
             OBJECTS("<object gid='1' y='16'/>"),
         "collision shapes"},
        {THINGS OBJECTS("<object gid='11' y='48' width='48' height='48'/>"), "keeps its own size"},
        {OBJECTS("<object type='wall' width='32'/>"), "a wall cannot be a line"},
        {SHEET("objectalignment='middle'", ""), "error: unknown objectalignment"},
    };
    maps_assert_messages(cases, COUNT_OF(cases));
    maps_import_body("<objectgroup visible='0' parallaxx='2'><object><text/></object></objectgroup>"
                     "<group parallaxx='2'><objectgroup parallaxx='0.5'>" DUMMY
                     "</objectgroup></group>");
    ck_assert_str_eq(maps_messages(), "");
    ck_assert(*maps_import(
        "<map orientation='oblique' width='4' height='3' tilewidth='16' "
        "tileheight='32'>" START OBJECTS("<object type='turret' rotation='45'/>") "</map>",
        (ImportOptions){0}));
    assert_contains(maps_messages(), "the game makes the tiles square");
}

TEST(an_object_takes_from_its_template_and_tile_what_tiled_gives_it) {
    static const Case cases[] = {
        {OBJECTS("<object template='parts/post.tj' name='' width='4'/>"),
         "pillar x=0.75 y=0.75 r=0.75 name=post\n"},
        {OBJECTS("<object template='parts/post.tj' x='48' y='8'><point/></object>"),
         "pillar x=3 y=0.5 name=post\n"},
        {OBJECTS("<object template='parts/guard.tx' gid='0' x='32' y='16'/>"),
         "turret x=2.5 y=0.5 "},
        {THINGS OBJECTS("<object gid='12' type='key' x='32' y='16'/>"),
         "key x=2.5 y=0.5 color=blue\n"},
        {"<objectgroup name='walls'><object x='32' width='24' height='24'><capsule/></object>"
         "</objectgroup>",
         "pillar x=2.75 y=0.75 r=0.75\n"},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}
