// The map property that holds a level's own definitions.
#include "support/test.h"
#include "tiled/maps.h"

#define DEFINING(text)                                                                             \
    "<properties><property name='weapons' value='lance'/>\n<property name='definitions'>" text     \
    "</property></properties><objectgroup><object type='wasp' x='40' y='24'/></objectgroup>"

TEST(a_map_can_define_the_kinds_that_it_uses) {
    const char *level = maps_import_body(DEFINING("[enemy wasp]\n# small\nhp = 3\n[weapon lance]"));
    ck_assert_str_eq(maps_messages(), "");
    assert_contains(level,
                    "weapons = lance\n\n[enemy wasp]\n# small\nhp = 3\n[weapon lance]\n\n[map]");
    assert_contains(level, "wasp x=2.5 y=1.5");
}

TEST(a_fault_in_the_definitions_is_reported_once_at_its_line_of_the_map) {
    maps_import_body(DEFINING("[weapon lance]\n[enemy wasp]\nlike = guner"));
    ck_assert_str_eq(maps_messages(),
                     "tests/tiled/map.tmx:4:8: error: unknown enemy guner: did you mean gunner?\n");
    ck_assert(*maps_import_body(DEFINING("[enemy wasp]\n[weapon lance]\nblast_damage = 3")));
    assert_contains(maps_messages(), "map.tmx:4:1: warning: blast_damage has no effect");
    ck_assert_str_eq(strchr(maps_messages(), '\n'), "\n");
}

TEST(the_property_holds_nothing_but_definitions) {
    maps_import_body(DEFINING("[enemy wasp]\n[weapon lance]\n[objects]\nchaser x=1 y=1"));
    assert_contains(maps_messages(), "map.tmx:4:1: error: expected the heading of a definition");
}
