// Saves key a level's records by its hash, which includes the definitions that are not stock.
#include "content/changes.h"
#include "support/test.h"

static void assert_all_stock(const char *folder) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load(folder, &diagnostics);
    ck_assert_ptr_nonnull(defs);
    for (int i = 0; i < defs->changes->nodes.count; i++)
        ck_assert_msg(defs->changes->nodes.items[i].stock,
                      "[%s] of %s is not stock; if it is to be released, run `make stock`",
                      defs->changes->nodes.items[i].heading, folder);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}

TEST(every_section_of_release_1_is_stock) {
    assert_all_stock("tests/frozen/defs-1");
}

TEST(every_shipped_section_is_stock) {
    assert_all_stock("assets/defs");
}
