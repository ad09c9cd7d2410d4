// Opens a pack that a test expects to open, or to be refused.
#pragma once

#include "base/os/file.h"
#include "content/pack/pack.h"
#include "support/folder.h"
#include "support/test.h"

#define MANIFEST "format = 1\ntitle = Yard\n"
#define ROOM "[map]\n#######\n#P...X#\n#######\n"

static inline const char *first_message(const Diagnostics *diagnostics) {
    return diagnostics->list.count > 0 ? diagnostics->list.items[0].message : "";
}

static inline Pack *open_cleanly(const char *path) {
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open(path, &diagnostics);
    ck_assert_msg(pack && diagnostics.list.count == 0, "%s", first_message(&diagnostics));
    return pack;
}

static inline void assert_refused(const char *path, const char *reason) {
    Diagnostics diagnostics = {0};
    ck_assert_msg(!pack_open(path, &diagnostics), "it opened, in spite of \"%s\"", reason);
    assert_contains(first_message(&diagnostics), reason);
    diagnostics_free(&diagnostics);
}

// The file's text, or else the error. It stays valid until the next call.
static inline const char *read_in(const Pack *pack, const char *name) {
    static Text result;
    Diagnostics diagnostics = {0};
    char *path = path_join(pack->root, name);
    if (!file_read(path, 1 << 10, &result, &diagnostics))
        text_add(&result, first_message(&diagnostics));
    free(path);
    diagnostics_free(&diagnostics);
    return text_string(&result);
}
