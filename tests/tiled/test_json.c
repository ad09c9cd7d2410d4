// Tiled's JSON maps, tilesets and templates.
#include "support/test.h"
#include "tiled/maps.h"

#define JSON_MAP(members, layers)                                                                  \
    "{'type':'map','width':4,'height':3,'tilewidth':16,'tileheight':16," members                   \
    "'layers':[" layers ",{'type':'objectgroup','objects':[{'type':'start','x':24,'y':24}]}]}"
#define JSON_OBJECTS(objects) "{'type':'objectgroup','objects':[" objects "]}"
#define JSON_WALLS(members) "{'type':'tilelayer','name':'walls'," members "}"
#define NO_LAYER "{'type':'imagelayer'}"

static char *imported(const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    ck_assert(file_read(path, TILED_MAX_BYTES, &bytes, &diagnostics));
    char *level = string_copy(maps_import(bytes.data, (ImportOptions){0}));
    ck_assert_str_eq(maps_messages(), "");
    text_free(&bytes);
    return level;
}

// Tiled wrote the second from the first.
TEST(a_map_means_the_same_in_both_formats) {
    char *xml = imported("tests/fuzz/sample.tmx"), *json = imported("tests/fuzz/sample.tmj");
    assert_contains(xml, "opens=gate_");
    ck_assert_str_eq(json, xml);
    free(xml);
    free(json);
}

TEST(every_part_of_a_json_map_is_read) {
    static const Case cases[] = {
        {"\xEF\xBB\xBF\n" JSON_MAP("", JSON_WALLS("'data':[1,0,0,2147483649, 0,0,0,0, 0,0,0,1.0]")),
         "#..#\n.P..\n...#\n"},
        {JSON_MAP("", JSON_WALLS("'width':2,'height':1,'encoding':'base64','data':'AAAAAAEAAAA='")),
         ".#..\n"},
        {JSON_MAP("'infinite':true,", JSON_WALLS("'startx':-1,'chunks':[{'x':-1,'y':1,'width':2,"
                                                 "'height':1,'data':[1,0]}]")),
         "[map]\n#.P\n"},
        {JSON_MAP("", JSON_WALLS("'startx':2,'starty':1,'width':1,'height':1,'data':[1]")),
         ".P#.\n"},
        {JSON_MAP("'properties':[{'name':'par','type':'float','value':0.35},{'name':'weapons',"
                  "'type':'list','value':[{'type':'string','value':'rail'},{'type':'list','value':"
                  "[{'type':'string','value':'saw'}]}]}],",
                  NO_LAYER),
         "weapons = rail, saw\npar = 0.35\n"},
        {JSON_MAP("'tilesets':[{'firstgid':10,'source':'parts/things.tsx'}],",
                  JSON_OBJECTS("{'gid':12,'x':32,'y':16},{'template':'parts/guard.tx','y':48}")),
         "door x=2.5 y=0.5 color=blue\nturret x=0.5 y=2.5 name=guard"},
        {MAP_4X3 "<tileset source='parts/things.tsj'/>" OBJECTS("<object gid='2' y='16'/>") START
         "</map>",
         "turret x=1.5 y=0.5 asleep"},
        {JSON_MAP(
             "'properties':{'title':'Old'},'tilesets':[{'firstgid':1,'tiles':{'0':{'type':'key'}"
             "},'tileproperties':{'0':{'color':'red'},'1':{'color':'blue'}}}],",
             JSON_OBJECTS("{'gid':1,'x':8,'y':8},{'gid':2,'type':'key','x':8,'y':40}")),
         "key x=0.5 y=0.5 color=red\nkey x=0.5 y=2.5 color=blue\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *level = maps_import_json(cases[i].xml);
        ck_assert_msg(!*maps_messages(), "case %d: %s", i, maps_messages());
        assert_contains(level, cases[i].expected);
    }
}

TEST(a_fault_in_json_is_named_at_its_line_and_column) {
    static const Case cases[] = {
        {"{'type':'map',\n'width':4,}", ":2:11: error: this is not whole JSON"},
        {"{'type':'map','width':4,'width':5}", "duplicate object key"},
        {"{'name':'pushout'}", ":1:1: error: this is JSON, but not a map"},
        {"[1]", "this is JSON, but not a map"},
        {"{'type':'tileset'}", "not a Tiled map: it holds a tileset"},
        {"{'type':'map','layers':[3]}", "\"layers\" must be an array of objects"},
        {"{'type':'map','properties':[{'value':1}]}", "each with a \"name\""},
        {JSON_MAP("'z':{'a':'{\\'{\\\\','b':[{},{}]},",
                  JSON_OBJECTS("\n{'name':'é','type':'dummy'},"
                               "{'id':7,'type':'turet'}")),
         ":2:29: error: unknown kind \"turet\": did you mean turret? (object 7)"},
        {JSON_MAP("", "\n" JSON_OBJECTS("{'type':'dummy','x':[1]}")),
         ":2:34: error: \"x\" must be"},
        {JSON_MAP("", "\n{'type':'soundlayer'}"), ":2:1: error: a layer's \"type\" must be"},
        {JSON_MAP("", "\n" JSON_WALLS("'data':[1,'2,3']")), ":2:1: error: the tiles of the layer"},
        {JSON_MAP("", JSON_WALLS("'data':[1,2]")), "holds fewer than the 12 tiles"},
        {JSON_MAP("", JSON_WALLS("'data':'AA==','encoding':'base64','compression':'zstd'")),
         "zstd"},
        {JSON_MAP("'properties':[\n{'name':'goal','value':{'a':1}}],", NO_LAYER),
         ":2:1: error: goal cannot be a class"},
        {JSON_MAP("", JSON_OBJECTS("{'type':'wall','width':9,'height':19,'capsule':true}")),
         "this wall is a capsule"},
        {JSON_MAP("", JSON_OBJECTS("{'type':'dummy','visible':false}")), "this dummy is hidden"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        maps_import_json(cases[i].xml);
        assert_contains(maps_messages(), cases[i].expected);
    }
}

TEST(json_that_is_too_deep_or_would_take_too_much_memory_is_refused_unparsed) {
    enum { SIZE = 1 << 20 };
    char *json = NEW_ARRAY(char, 2 * SIZE + 1);
    memset(json, '[', 1000);
    maps_import(json, (ImportOptions){0});
    assert_contains(maps_messages(), "nested too deeply");
    for (int i = 1; i < 2 * SIZE; i++)
        json[i] = i % 2 ? '[' : ']';
    maps_import(json, (ImportOptions){0});
    assert_contains(maps_messages(), "too many values");
    free(json);
}
