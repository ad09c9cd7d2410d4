#include "app/open_file.h"

#include "app/file_kind.h"
#include "app/play/play_screen.h"
#include "app/screens/pack_entry.h"
#include "app/transfer/import_screen.h"
#include "app/viewer/viewer_screen.h"

bool file_can_be_opened(const char *path, Diagnostics *diagnostics) {
    const unsigned kinds = FILE_KIND_BIT(FILE_KIND_LEVEL) | FILE_KIND_BIT(FILE_KIND_REPLAY) |
                           FILE_KIND_BIT(FILE_KIND_PACK) | FILE_KIND_BIT(FILE_KIND_MANIFEST) |
                           FILE_KIND_BIT(FILE_KIND_SAVED);
    return file_is_of_kinds(path, kinds, "a level, a pack or a replay", diagnostics);
}

static bool open_pack(App *app, const char *path) {
    char *root = file_pack_root(path);
    const bool opened = pack_entry_drop(app, root);
    free(root);
    return opened;
}

bool open_file(App *app, const char *path, bool at_once) {
    Diagnostics diagnostics = {0};
    if (!file_can_be_opened(path, &diagnostics)) {
        app_report(app, &diagnostics);
        return false;
    }
    switch (file_kind_of(path)) {
    case FILE_KIND_REPLAY:
        return viewer_open(app, path, false);
    case FILE_KIND_PACK:
    case FILE_KIND_MANIFEST:
        return open_pack(app, path);
    case FILE_KIND_SAVED:
        return import_screen_open(app, path);
    default:
        return at_once ? play_open_level_at_once(app, path) : play_open_level(app, path);
    }
}
