// A pack that was written on one system means the same on the others.
#include "content/pack/installed.h"
#include "content/pack/layout.h"
#include "pack/opening.h"
#include "pack/raw_zip.h"
#include "support/child.h"

#define MAP                                                                                        \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>"           \
    "<tileset firstgid='1' source='%s'/><objectgroup><object gid='1' x='32' y='32' width='16' "    \
    "height='16'/><object type='start' x='8' y='8'/></objectgroup></map>"

static Finished check_with_tileset(const TestPath *folder, const char *map, const char *source) {
    Text text = {0};
    text_format(&text, MAP, source);
    test_folder_write(folder, map, text.data);
    text_free(&text);
    return child_run(WORDS(child_game(), "check", test_folder_path(folder, map).text));
}

TEST(a_map_may_name_its_tileset_with_backslashes_but_not_leave_its_pack_by_them) {
    static const char TILESET[] = "<tileset><tile id='0' type='exit'/></tileset>";
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "yard/pack.def", MANIFEST);
    test_folder_write(&folder, "yard/絵/own.tsx", TILESET);
    Finished checked = check_with_tileset(&folder, "loose.tmx", "yard\\絵\\own.tsx");
    ck_assert_msg(checked.status == 0, "%.500s", checked.messages);
    checked = check_with_tileset(&folder, "yard/levels/a.tmx", "..\\絵\\own.tsx");
    ck_assert_msg(checked.status == 0, "%.500s", checked.messages);
    checked = check_with_tileset(&folder, "yard/levels/a.tmx", "..\\..\\yard\\絵\\own.tsx");
    assert_contains(checked.messages, "is outside the pack");
    checked = check_with_tileset(&folder, "yard/levels/a.tmx", "..\\絵\\OWN.tsx");
    assert_contains(checked.messages, "only the letter case differs");
    test_folder_remove(&folder);
}

TEST(a_manifest_may_name_levels_and_pictures_with_backslashes) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "levels/docks/a.lvl", ROOM);
    test_folder_write(
        &folder, "pack.def",
        MANIFEST
        "[campaign]\nlevels = levels\\docks\\a.lvl\n[speaker mara]\nportrait = crew\\mara.svg\n");
    Pack *pack = open_cleanly(folder.text);
    ck_assert_str_eq(pack->campaign.levels.items[0].name, "docks/a");
    ck_assert_str_eq(pack->campaign.speakers.items[0].portrait.name, "crew/mara");
    pack_close(pack);
    test_folder_write(&folder, "pack.def", MANIFEST "[campaign]\nlevels = docks\\..\\..\\a.lvl\n");
    assert_refused(folder.text, "must be inside the pack");
    test_folder_remove(&folder);
}

TEST(a_zip_with_names_that_windows_refuses_loads_with_a_warning_for_each) {
    static const char *const NAMES[] = {"CON.md", "ab:c.md", "notes./a.md"};
    const TestPath folder = test_folder_make();
    RawZip zip = raw_zip_with_manifest();
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        raw_zip_add(&zip, (RawEntry){.name = NAMES[i], NAMES[i]});
    Pack *pack = open_cleanly(raw_zip_write(&zip, &folder, "yard.zip", 0).text);
    Diagnostics diagnostics = {0};
    layout_check(pack, &diagnostics);
    ck_assert(diagnostics.list.count == COUNT_OF(NAMES) && diagnostics.errors == 0);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert_str_eq(read_in(pack, NAMES[i]), NAMES[i]);
        assert_contains(diagnostics.list.items[i].message, "Windows does not allow the name");
    }
    diagnostics_free(&diagnostics);
    pack_close(pack);
    test_folder_remove(&folder);
}

TEST(a_pack_that_is_named_as_a_device_is_installed_and_replaced_while_it_is_open) {
    const TestPath folder = test_folder_make(), packs = test_folder_path(&folder, "packs");
    const TestPath source = test_folder_path(&folder, "source");
    Diagnostics diagnostics = {0};
    test_folder_write(&source, "pack.def", "format = 1\ntitle = Con\n");
    Installation first = installed_add(packs.text, source.text, &diagnostics);
    ck_assert_str_eq(path_name(first.path), "con_.pushout");
    Pack *playing = open_cleanly(first.path);
    test_folder_write(&source, "pack.def", "format = 1\ntitle = Con\nversion = 2\n");
    Installation second = installed_add(packs.text, source.text, &diagnostics);
    ck_assert_msg(second.outcome == INSTALL_REPLACED, "%s", first_message(&diagnostics));
    ck_assert_str_eq(read_in(playing, "pack.def"), "format = 1\ntitle = Con\n");
    pack_close(playing);
    playing = open_cleanly(second.path);
    ck_assert_str_eq(playing->version, "2");
    pack_close(playing);
    installation_free(&first);
    installation_free(&second);
    test_folder_remove(&folder);
}
