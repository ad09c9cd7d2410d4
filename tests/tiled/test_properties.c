// Lists, classes and references to objects, and the properties of another game.
#include "support/test.h"
#include "tiled/maps.h"

#define LIST_OF(name, items)                                                                       \
    PROPERTIES("<property name='" name "' type='list'>" items "</property>")
#define ITEM(value) "<item value='" value "'/>"
#define TO(id) "<item type='object' value='" id "'/>"
#define PLATE(properties) "<object id='1' type='plate' x='8' y='8'>" properties "</object>"
#define GATE(id, name) "<object id='" id "' type='gate' name='" name "' x='56' y='8'/>"

TEST(a_list_is_read_as_lines_or_as_choices) {
    static const Case cases[] = {
        {LIST_OF("triggers",
                 ITEM("on start: hint \"a\"") "<item type='list'/><item type='list'>"
                                              "<item>on time 1: hint \"b\"\non time 2: hint "
                                              "\"c\"</item></item>" ITEM("on time 3: hint \"d\"")),
         "[triggers]\non start: hint \"a\"\non time 1: hint \"b\"\non time 2: hint \"c\"\n"
         "on time 3: hint \"d\"\n"},
        {LIST_OF("weapons", ITEM("rail") ITEM("saw")), "weapons = rail, saw\n"},
        {LIST_OF("briefing", ITEM("One") ITEM("Two")), "One\\nTwo"},
        {LIST_OF("par", "<item type='int' value='30'/>"), "par = 30\n"},
        {LIST_OF("definitions", ITEM("[enemy wasp]") ITEM("hp = 3")), "[enemy wasp]\nhp = 3\n"},
        {OBJECTS("<object type='sign'>" LIST_OF("text", ITEM("a") ITEM("b")) "</object>"),
         "text=\"a\\nb\""},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}

TEST(a_value_that_cannot_be_used_is_named_at_its_place) {
    static const Case cases[] = {
        {LIST_OF("triggers", ITEM("on start: hint \"a\"") "\n " ITEM("on strat: hint \"a\"")),
         "map.tmx:2:2: error:"},
        {LIST_OF("definitions", ITEM("[enemy wasp]") "\n " ITEM("like = guner")),
         "map.tmx:2:2: error: unknown enemy"},
        {LIST_OF("par", ITEM("1") ITEM("2")), "error: par takes one value"},
        {LIST_OF("triggers", "<item type='class'/>"), "error: triggers cannot be a class"},
        {PROPERTIES("<property name='goal' type='class'/>"), "error: goal cannot be a class"},
        {OBJECTS(PLATE(PROPERTIES("<property name='ai' type='class'/>"))), "no property \"ai\""},
        {OBJECTS("<object type='dummy'>" LINK("wave", "3") "</object>"),
         "wave cannot be an object"},
        {PROPERTIES("<property name='Par' value='1'/><property name='par' value='2'/>"),
         "\"par\" is also set under another spelling"},
        {OBJECTS("<object type='key'>" PROPERTY("color", "red")
                     PROPERTY("colour", "blue") "</object>"),
         "\"colour\" is also set"},
        {OBJECTS(PLATE(LINK("opens", "9"))),
         "error: opens refers to object 9, which is not in the "
         "map, or is not a thing of the level; choose the object again (object 1)"},
        {OBJECTS(PLATE(LINK("opens", "2")) "<object id='2' type='light'/>"), "nothing can refer"},
        {OBJECTS(PLATE(LINK("opens", "2")) GATE("2", "") GATE("2", "")), "id of several objects"},
        {OBJECTS(PLATE(LIST_OF("opens", TO("2") ITEM("b"))) GATE("2", "")), "word among objects"},
        {OBJECTS(PLATE(LIST_OF("opens", TO("2") TO("3"))) GATE("2", "a") GATE("3", "")),
         "error: opens holds one name"},
        {OBJECTS(PLATE(LINK("opens", "2")) GATE("2", "a") GATE("3", "a")),
         "warning: opens goes by name, so it means all 2 objects"},
    };
    maps_assert_messages(cases, COUNT_OF(cases));
}

TEST(a_reference_becomes_the_name_of_its_object_which_gets_one_if_need_be) {
    static const Case cases[] = {
        {OBJECTS(GATE("2", "North Gate") PLATE(LINK("opens", "2"))), "opens=north_gate\n"},
        {OBJECTS(PLATE(LINK("opens", "2")) GATE("2", "")),
         "opens=gate_2\ngate x=3.5 y=0.5 name=gate_2\n"},
        {OBJECTS(PLATE(LINK("opens", "2")) GATE("2", "") GATE("3", "gate_2")),
         "opens=gate_2_2\ngate x=3.5 y=0.5 name=gate_2_2\n"},
        {OBJECTS(PLATE(LIST_OF("opens", TO("3") TO("0") TO("2") TO("3"))) GATE("2", "")
                     GATE("3", "")),
         "opens=gate_3\ngate x=3.5 y=0.5 name=gate_3\ngate x=3.5 y=0.5 name=gate_3\n"},
        {OBJECTS(PLATE(LINK("opens", "0"))), "plate x=0.5 y=0.5\n"},
    };
    maps_assert_levels(cases, COUNT_OF(cases));
}

static const char *import_foreign(const char *body) {
    Text xml = {0};
    text_format(&xml, MAP_4X3 "%s<objectgroup name='Solid'/>" START "</map>", body);
    const char *level = maps_import(
        xml.data, (ImportOptions){.walls = "Solid", .pick_start = true, .pack_is_missing = true});
    text_free(&xml);
    return level;
}

TEST(what_another_game_means_by_a_property_is_left_out_with_a_warning) {
    static const Case cases[] = {
        {PROPERTY("theme", "forest"), "forest"},
        {PROPERTY("time", "night"), "night"},
        {PROPERTY("format", "7"), "format = 7"},
        {PROPERTY("pack", "jungle"), "jungle"},
        {PROPERTY("triggers", "script.lua"), "[triggers]"},
        {PROPERTY("translations", "fr.po"), "[translations]"},
        {PROPERTY("definitions", "monsters.xml"), "monsters"},
        {OBJECTS("<object type='door'>" PROPERTY("color", "oak") "</object>"), "color"},
        {OBJECTS(PLATE(LINK("opens", "9"))), "opens"},
        {OBJECTS("<object type='wall' width='0.1' height='9'/>"), "wall"},
        {OBJECTS("<object type='dummy' name='The first of the two dummies that stand by the old "
                 "north gate'/>"),
         "name"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *level = import_foreign(cases[i].xml);
        ck_assert_msg(*level && !strstr(level, cases[i].expected), "%s%s", maps_messages(), level);
        assert_contains(maps_messages(), "warning: left out: ");
    }
    assert_contains(import_foreign(PROPERTY("title", "Bay")), "title = Bay\n");
}

TEST(another_games_class_is_no_loss_where_it_becomes_a_wall) {
    const char *level =
        import_foreign("<tileset><tile id='0' type='rock'/></tileset><group name='Solid'>"
                       "<layer width='1' height='1'><data encoding='csv'>1</data></layer>" OBJECTS(
                           "<object type='rock' x='32' width='32' height='16'/>") "</group>");
    assert_contains(level, "[map]\n#...\n");
    assert_contains(level, "wall x=2 y=0 w=2\n");
    ck_assert_str_eq(maps_messages(), "");
    import_foreign("<objectgroup name='Solid'><object type='rock' width='8' height='8'/>"
                   "<object type='rock'><point/></object></objectgroup>");
    assert_contains(maps_messages(), "no kind \"rock\", so nothing is made of it");
}
