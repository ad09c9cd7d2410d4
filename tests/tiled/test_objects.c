#include "level/tiled/open.h"
#include "support/test.h"
#include "tiled/maps.h"

TEST(each_form_of_object_lands_where_tiled_draws_it) {
    static const Case cases[] = {
        {OBJECTS("<object type='wall' x='32' y='4' width='2' height='24'/>"),
         "wall x=2 y=0.25 w=0.125 h=1.5\n"},
        {OBJECTS("<object class='glass' x='32' y='0' width='8' height='32'/>"),
         "glass x=2.25 y=1 w=0.5 h=2\n"},
        {OBJECTS("<object type='wall' x='48' y='0' width='32' height='4' rotation='90'/>"),
         "wall x=2.75 y=0 w=0.25 h=2\n"},
        {OBJECTS("<object type='pillar' x='32' y='16' width='24' height='24'><ellipse/></object>"),
         "pillar x=2.75 y=1.75 r=0.75\n"},
        {OBJECTS("<object type='Sniper' name='Left Guard' x='4e1' y='8' "
                 "rotation='45'><point/></object>"),
         "sniper x=2.5 y=0.5 facing=45 name=left_guard\n"},
        {OBJECTS("<object type='pillar' x='40' y='8'>" PROPERTY("r", "0.25") "<point/></object>"),
         "pillar x=2.5 y=0.5 r=0.25\n"},
        {OBJECTS("<object name='dummy' x='40' y='8'/>"), "dummy x=2.5 y=0.5 name=dummy\n"},
        {OBJECTS("<object type='sign' x='32' width='16' height='16'><text>Go &amp; "
                 "see</text></object>"),
         "sign x=2.5 y=0.5 text=\"Go & see\"\n"},
        {OBJECTS("<object type='light' x='40' y='8'>" PROPERTY("tint", "#80ff8800") "</object>"),
         "light x=2.5 y=0.5 tint=ff8800\n"},
        {THINGS OBJECTS("<object gid='12' x='32' y='32' width='8' height='32'/>"),
         "door x=2.25 y=1 w=0.5 h=2 color=blue\n"},
        {THINGS OBJECTS("<object gid='2147483659' x='32' y='32'/>"),
         "turret x=2.5 y=1.5 facing=180\n"},
        {THINGS OBJECTS("<object gid='11' x='32' y='32' rotation='90'/>"),
         "turret x=2.5 y=2.5 facing=90\n"},
        {"<tileset objectalignment='topright'><tile id='0' type='hive'/></tileset>" OBJECTS(
             "<object gid='1' x='64' width='32' height='32'/>"),
         "hive x=3 y=1\n"},
        {"<objectgroup name='walls'><object x='32' width='4' height='16'/></objectgroup>",
         "wall x=2 y=0 w=0.25\n"},
        {OBJECTS("<object template='parts/guard.tx' x='32' y='16'>" PROPERTY("asleep",
                                                                             "false") "</object>"),
         "turret x=2.5 y=0.5 name=guard difficulty=hard\n"},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}

TEST(what_cannot_be_brought_over_is_named_with_its_remedy) {
    static const Case cases[] = {
        {OBJECTS("\n<object id='7' type='wall'><polygon points='0,0 1,1'/></object>"),
         "map.tmx:2:1: error: this wall is a polygon"},
        {OBJECTS("<object type='wall' width='9' height='9'><capsule/></object>"), "capsule"},
        {OBJECTS("<object type='chaser'><properties><property name='ai' "
                 "type='class'><properties/></property></properties></object>"),
         "no property \"ai\""},
        {OBJECTS("<object id='7' type='wall' width='9' height='9' rotation='30'/>"),
         "Rotation to 0 or a multiple of 90 (object 7)"},
        {OBJECTS("<object type='wall' width='9' height='9'><ellipse/></object>"),
         "error: this wall is an ellipse"},
        {OBJECTS("<object type='pillar' x='40' width='9' height='19'/>"),
         "warning: a pillar is a circle"},
        {OBJECTS("<object type='turet'/>"), "error: unknown kind \"turet\": did you mean turret?"},
        {OBJECTS("<object x='3'/>"), "warning: this object is left out"},
        {OBJECTS("<object type='dummy' x='1,5'/>"), "error: x=\"1,5\" is not a number"},
        {OBJECTS("<object type='dummy'>" PROPERTY("aslep", "1") "</object>"),
         "left out: did you mean asleep?"},
        {OBJECTS("<object type='dummy' x='16'>" PROPERTY("x", "3") "</object>"),
         "warning: the property x says 3"},
        {OBJECTS("\n\n<object id='3' type='weapon'/>"), "map.tmx:3:1: error: weapon needs type="},
        {OBJECTS("<object template='absent.tx'/>"),
         "error: the template tests/tiled/absent.tx is missing"},
        {OBJECTS("<object template='parts/things.tsx'/>"), "things.tsx is not a template"},
        {"<tileset source='absent.tsx'/>", "error: the tileset tests/tiled/absent.tsx is missing"},
        {"<tileset source='map.tmx'/>", "map.tmx is not a tileset"},
        {"<layer name='a'><data encoding='base64' compression='zstd'/></layer>",
         "stored as zstd, which cannot be read; in Map Properties"},
        {"<layer name='a'><data encoding='csv'>1,2</data></layer>",
         "holds fewer than the 12 tiles"},
        {"<layer name='a'><data encoding='csv'>1,-2</data></layer>", "are damaged"},
        {PROPERTY("format", "2"), "error: format"},
        {"<properties><property name='triggers'>on start: hint \"a\"\non strat: spawn "
         "a</property></properties>",
         "map.tmx:2:1: error:"},
    };
    maps_assert_messages(cases, COUNT_OF(cases));
}

TEST(a_file_that_is_no_usable_map_is_refused) {
    static const Case cases[] = {
        {"", "not whole XML"},
        {"<map orientation='oblique' skewx='4' width='4' height='3'/>", "is oblique"},
        {MAP_4X3 "<layer>", "not whole XML"},
        {"<tileset/>", "not a Tiled map"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "DOCTYPE"},
        {"<map orientation='isometric'/>", "is isometric"},
        {"<map orientation='hexagonal'/>", "set the Orientation to Orthogonal"},
        {"<map width='513' height='2'/>", "the limit is 512 x 512"},
        {"<map width='4' height='4' tilewidth='0'/>", "tilewidth=\"0\" must be"},
        {"<map infinite='1'/>", "the map is empty"},
        {"<map infinite='1'>" OBJECTS(
             "<object type='start'/><object type='crate' x='20000'/>") "</map>",
         "past the limit of 512 x 512"},
        {MAP_4X3 "</map>", "the map has no start"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(maps_import(cases[i].xml, (ImportOptions){0}), "");
        assert_contains(maps_messages(), cases[i].expected);
    }
}

TEST(too_many_objects_or_too_deep_groups_are_refused) {
    Text body = {0};
    text_add(&body, "<objectgroup>");
    for (int i = 0; i <= LEVEL_MAX_OBJECTS; i++)
        text_add(&body, "<object type='scrap'/>");
    text_add(&body, "</objectgroup>");
    maps_import_body(body.data);
    assert_contains(maps_messages(), "past the limit of 20000 objects");
    text_clear(&body);
    for (int i = 0; i < 1000; i++)
        text_add(&body, "<group>");
    maps_import_body(body.data);
    assert_contains(maps_messages(), "nested too deeply");
    text_free(&body);
}

TEST(a_sealed_import_opens_no_other_file) {
    maps_import(MAP_4X3 THINGS START "</map>", (ImportOptions){.sealed = true});
    assert_contains(maps_messages(), "things.tsx is missing");
}

TEST(an_opened_map_lists_its_files_and_keeps_its_own_lines) {
    const char map[] =
        MAP_4X3 START "\n\n" OBJECTS("<object template='parts/guard.tx' x='32' y='16'/>") "</map>";
    Diagnostics diagnostics = {0};
    OpenedLevel opened;
    ck_assert(level_open_bytes(&opened, "tests/tiled/MAP.TMX", map, strlen(map), maps_defs(),
                               &diagnostics));
    ck_assert_int_eq(opened.files.count, 3);
    ck_assert_str_eq(opened.files.items[2], "tests/tiled/parts/things.tsx");
    ck_assert_int_eq(opened.level->objects.items[1].line, 3);
    opened_level_free(&opened);
    ck_assert(!level_open(&opened, "absent.tmx", maps_defs(), &diagnostics));
    ck_assert_str_eq(opened.files.items[0], "absent.tmx");
    opened_level_free(&opened);
    diagnostics_free(&diagnostics);
}
