#include "content/pack/installed.h"
#include "pack/opening.h"
#include "pack/raw_zip.h"

static TestPath write_pack(const TestPath *folder, const char *name, const char *manifest) {
    RawZip zip = {0};
    raw_zip_add(&zip, (RawEntry){.name = "pack.def", manifest});
    return raw_zip_write(&zip, folder, name, 0);
}

TEST(the_list_reads_only_manifests_and_keeps_broken_packs_last) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "a-broken.pushout", "PK");
    test_folder_write(&folder, "notes.txt", "");
    test_folder_write(&folder, "unzipped/inner/pack.def", "format = 1\ntitle = moss\nname = m\n");
    write_pack(&folder, "b.zip", MANIFEST "[campaign]\nlevels = missing.lvl\n");
    RawZip zip = {0};
    raw_zip_add(&zip, (RawEntry){.name = "pack.def", "format = 1\ntitle = Attic\n"});
    raw_zip_add(&zip, (RawEntry){.name = "a.ogg", "unread", .bad_checksum = true});
    raw_zip_write(&zip, &folder, "c.pushout", 0);

    InstalledPacks packs = installed_list(folder.text);
    ck_assert_int_eq(packs.count, 4);
    ck_assert_str_eq(packs.items[0].pack->title, "Attic");
    ck_assert_str_eq(packs.items[1].pack->title, "moss");
    ck_assert_str_eq(packs.items[2].pack->title, "Yard");
    ck_assert_ptr_null(packs.items[3].pack);
    assert_contains(first_message(&packs.items[3].problems), "cut short");
    ck_assert_ptr_eq(installed_find(&packs, "YARD"), &packs.items[2]);
    ck_assert_ptr_eq(installed_find(&packs, "m"), &packs.items[1]);
    ck_assert_ptr_eq(installed_find(&packs, "Moss"), &packs.items[1]);
    ck_assert_ptr_eq(installed_find(&packs, "c.pushout"), &packs.items[0]);
    ck_assert_ptr_eq(installed_find(&packs, "a-broken"), &packs.items[3]);
    ck_assert_ptr_null(installed_find(&packs, "cellar"));
    installed_free(&packs);
    test_folder_remove(&folder);
}

static void assert_installs(const TestPath *packs, const TestPath *from, InstallOutcome outcome) {
    Diagnostics diagnostics = {0};
    Installation installation = installed_add(packs->text, from->text, &diagnostics);
    ck_assert_int_eq(installation.outcome, outcome);
    ck_assert_int_eq(diagnostics.errors > 0, outcome == INSTALL_FAILED);
    ck_assert_int_eq(installation.kept != NULL, outcome == INSTALL_REPLACED);
    installation_free(&installation);
    diagnostics_free(&diagnostics);
}

static void assert_version(const TestPath *packs, const char *name, const char *version) {
    Pack *pack = open_cleanly(test_folder_path(packs, name).text);
    ck_assert_str_eq(pack->version, version);
    pack_close(pack);
}

TEST(installing_loses_no_other_version_and_no_other_file) {
    const TestPath folder = test_folder_make(), packs = test_folder_path(&folder, "user/packs");
    const TestPath first = write_pack(&folder, "1.zip", MANIFEST "version = 1\n");
    const TestPath second = write_pack(&folder, "2.zip", MANIFEST "version = 2\n");
    const TestPath third = test_folder_path(&folder, "third");
    test_folder_write(&third, "pack.def", MANIFEST "version = 3\n");
    const TestPath broken = write_pack(&folder, "4.zip", MANIFEST "vesrion = 4\n");
    assert_installs(&packs, &first, INSTALL_ADDED);
    assert_installs(&packs, &first, INSTALL_ALREADY_THERE);
    assert_installs(&packs, &second, INSTALL_REPLACED);
    assert_installs(&packs, &third, INSTALL_REPLACED);
    assert_installs(&packs, &broken, INSTALL_FAILED);
    assert_version(&packs, "yard.pushout", "3");
    assert_version(&packs, "older/yard.pushout", "1");
    assert_version(&packs, "older/yard-2.pushout", "2");

    test_folder_write(&packs, "attic.pushout", "not a pack");
    test_folder_write(&packs, "mine/pack.def", "format = 1\ntitle = Attic\nversion = mine\n");
    const TestPath attic = write_pack(&folder, "5.zip", "format = 1\ntitle = Attic\nversion = 5\n");
    assert_installs(&packs, &attic, INSTALL_ADDED);
    assert_version(&packs, "attic-2.pushout", "5");
    assert_version(&packs, "mine", "mine");
    test_folder_remove(&folder);
}
