#include "app/commands/commands.h"
#include "app/level_file.h"
#include "app/tileset_file.h"
#include "level/tiled/tile_numbers.h"
#include "level/tiled/xml.h"
#include "support/folder.h"
#include "support/test.h"

#define WASP "[enemy wasp]\nlike = gunner\n"
#define HORNET "[enemy hornet]\nlike = chaser\n[weapon sting]\nlike = scatter\n"

typedef struct {
    TestPath folder;
    GameData data;
    Diagnostics diagnostics;
} TestPack;

static TestPack make_pack(void) {
    TestPack pack = {.folder = test_folder_make()};
    setenv("PUSHOUT_DATA", ".", 1);
    test_folder_write(&pack.folder, "yard/pack.def",
                      "format = 1\ntitle = Yard\n[campaign]\nlevels = a.tmx\n");
    ck_assert(data_load(&pack.data, &pack.diagnostics));
    return pack;
}

static void close_pack(TestPack *pack) {
    diagnostics_free(&pack->diagnostics);
    data_free(&pack->data);
    test_folder_remove(&pack->folder);
}

static void use_pack(TestPack *pack, const char *name) {
    ck_assert(
        data_use_pack(&pack->data, test_folder_path(&pack->folder, name).text, &pack->diagnostics));
}

static void write_tileset(TestPack *pack, const char *sections) {
    Text text = {0};
    text_format(&text, "format = 1\n%s", sections);
    test_folder_write(&pack->folder, "yard/defs/own.def", text.data);
    text_free(&text);
    const TestPath path = test_folder_path(&pack->folder, "yard/" PACK_TILESET);
    ck_assert_int_eq(run_tileset(&(Arguments){.output = path.text}), STATUS_OK);
    use_pack(pack, "yard");
}

// One wasp is painted on the walls layer, and one is an object.
static void write_map(const TestPack *pack) {
    Text map = {0};
    const int wasp = 1 + tile_number("wasp");
    text_format(
        &map,
        "<map width='5' height='1' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='1' source='pushout.tsx'/>\n"
        "<layer name='walls' width='5' height='1'><data encoding='csv'>3,0,0,%d,0</data>"
        "</layer>\n<objectgroup><object id='7' gid='%d' x='144' y='16'/></objectgroup></map>",
        wasp, wasp);
    test_folder_write(&pack->folder, "yard/levels/a.tmx", map.data);
    text_free(&map);
}

static int count_wasps(TestPack *pack, const char *name) {
    LevelFile file;
    int wasps = 0;
    level_file_open(&file, test_folder_path(&pack->folder, name).text, pack->data.defs,
                    &pack->diagnostics);
    for (int i = 0; file.level && i < file.level->objects.count; i++)
        wasps += file.level->objects.items[i].class == OBJECT_ENEMY &&
                 file.level->objects.items[i].kind == defs_find_enemy(pack->data.defs, "wasp");
    level_file_free(&file);
    return wasps;
}

static XmlNode *read_xml(const char *folder, const char *name) {
    TestPath root;
    string_set(root.text, sizeof root.text, folder);
    Text bytes = test_folder_read(&root, name);
    XmlNode *node = xml_parse(name, bytes.data, bytes.length, &(int){INT32_MAX}, &(Diagnostics){0});
    text_free(&bytes);
    return node;
}

static const XmlNode *find_tile(const XmlNode *tileset, int number) {
    XML_EACH(tile, tileset, "tile") {
        if (xml_int(tile, "id", -1, 0, INT32_MAX, &(Diagnostics){0}) == number)
            return tile;
    }
    return NULL;
}

static const char *first_property(const XmlNode *tile) {
    return xml_text(xml_child(xml_child(tile, "properties"), "property"), "value", "");
}

TEST(a_map_keeps_its_meaning_as_the_packs_kinds_come_and_go) {
    TestPack pack = make_pack();
    write_map(&pack);
    write_tileset(&pack, HORNET WASP);
    ck_assert_int_eq(count_wasps(&pack, "yard/levels/a.tmx"), 2);

    XmlNode *own = read_xml(pack.folder.text, "yard/" PACK_TILESET),
            *stock = read_xml(".", "assets/tiled/pushout.tsx");
    XML_EACH(tile, stock, "tile") {
        const XmlNode *same = find_tile(own, xml_int(tile, "id", -1, 0, INT32_MAX, NULL));
        ck_assert_str_eq(xml_text(same, "type", ""), xml_text(tile, "type", "?"));
        ck_assert_str_eq(first_property(same), first_property(tile));
    }
    ck_assert_str_eq(xml_text(find_tile(own, 63), "type", ""), "light");
    ck_assert_str_eq(first_property(find_tile(own, tile_number("weapon sting"))), "sting");
    ck_assert_ptr_nonnull(xml_child(find_tile(own, 4504299), "image")); // a wasp, for ever
    xml_free(own);
    xml_free(stock);

    write_tileset(&pack, WASP);
    ck_assert_int_eq(count_wasps(&pack, "yard/levels/a.tmx"), 2);
    const TestPath folder = test_folder_path(&pack.folder, "yard"),
                   zip = test_folder_path(&pack.folder, "yard.pushout");
    const char *operand = folder.text;
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stdout));
    ck_assert_int_eq(run_pack(&(Arguments){.operands = {&operand, 1}, .output = zip.text}),
                     STATUS_OK);
    use_pack(&pack, "yard.pushout");
    ck_assert_int_eq(count_wasps(&pack, "yard.pushout/levels/a.tmx"), 2);

    write_tileset(&pack, HORNET);
    diagnostics_free(&pack.diagnostics);
    ck_assert_int_eq(count_wasps(&pack, "yard/levels/a.tmx"), 0);
    ck_assert_int_eq(pack.diagnostics.errors, 2);
    assert_contains(pack.diagnostics.list.items[0].message, "its kind was removed or renamed");
    assert_contains(pack.diagnostics.list.items[1].message, "(object 7)");
    close_pack(&pack);
}

TEST(a_converted_level_shows_the_kinds_of_its_pack_and_its_own) {
    TestPack pack = make_pack();
    test_folder_write(&pack.folder, "yard/defs/own.def", "format = 1\n" WASP);
    write_map(&pack); // the campaign names it
    test_folder_write(&pack.folder, "yard/levels/a.lvl",
                      "[map]\nP..w.w.h\n[legend]\nw = wasp\nh = hornet\n" HORNET);
    const TestPath from = test_folder_path(&pack.folder, "yard/levels/a.lvl"),
                   to = test_folder_path(&pack.folder, "yard/levels/a.tmx");
    const char *operands[] = {from.text, to.text};
    ck_assert_int_eq(run_convert(&(Arguments){.operands = {operands, 2}}), STATUS_OK);
    XmlNode *map = read_xml(pack.folder.text, "yard/levels/a.tmx");
    for (int i = 0; i < 2; i++)
        ck_assert_ptr_nonnull(xml_child(
            find_tile(xml_child(map, "tileset"), tile_number(i ? "wasp" : "hornet")), "image"));
    xml_free(map);
    use_pack(&pack, "yard");
    ck_assert_int_eq(count_wasps(&pack, "yard/levels/a.tmx"), 2);
    close_pack(&pack);
}

TEST(the_tileset_command_writes_only_a_tsx) {
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    ck_assert_int_eq(run_tileset(&(Arguments){.output = "absent.lvl"}), STATUS_USAGE);
}
