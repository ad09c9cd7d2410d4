#include "app/share/unpack.h"

#include <inttypes.h>
#include <string.h>

#include "app/custom_copy.h"
#include "app/error_summary.h"
#include "base/os/file_changes.h"
#include "base/os/keep_beside.h"
#include "level/link.h"
#include "level/tiled/pack_name.h"

#define LINKS_FOLDER "links"

enum { KEPT_FILES = 20 };

static const char *const REFUSALS[LINK_STATUS_COUNT] = {
    [LINK_NONE] = "share.bad.none",       [LINK_CUT] = "share.bad.cut",
    [LINK_DAMAGED] = "share.bad.damaged", [LINK_TOO_LARGE] = "share.bad.large",
    [LINK_NEWER] = "share.bad.newer",
};

// Leaves room for one more file.
static void drop_oldest(const char *folder) {
    PathList files = folder_list(folder, ".lvl");
    Diagnostics ignored = {0}; // one that stays does no harm
    while (files.count >= KEPT_FILES) {
        int oldest = 0;
        for (int i = 1; i < files.count; i++)
            if (file_info(files.items[i]).modified < file_info(files.items[oldest]).modified)
                oldest = i;
        file_remove(files.items[oldest], &ignored);
        free(files.items[oldest]);
        files.items[oldest] = files.items[--files.count];
    }
    diagnostics_free(&ignored);
    path_list_free(&files);
}

// The ending is always .lvl, since a Tiled map could name other files to read.
static char *write_file(const char *user_folder, const Text *text, Diagnostics *diagnostics) {
    char name[NAME_SIZE];
    custom_name_from_text(text, name);
    char *folder = path_join(user_folder, LINKS_FOLDER);
    Text path = {0};
    text_format(&path, "%s/%s.%08" PRIx32 ".lvl", folder, name,
                (uint32_t)(hash_string(HASH_START, text_string(text)) >> 32));
    if (!file_exists(path.data))
        drop_oldest(folder);
    if (!file_write_with_folder(path.data, text, diagnostics))
        text_free(&path);
    free(folder);
    return path.data;
}

char *unpack_link(const char *address, const char *user_folder, const Language *language,
                  Phrase *why) {
    Text text = {0}, problem = {0};
    PackName pack = {0};
    Diagnostics diagnostics = {0};
    char *path = NULL;
    const LinkStatus status = link_read(address, &text);
    if (status != LINK_OK) {
        *why = tr_with(language, REFUSALS[status], NULL, 0);
    } else if (pack_name_find(&pack, "", &text)) {
        *why = TR_WITH(language, "share.bad.pack", pack.name);
    } else if (!user_folder) {
        *why = tr_with(language, "app.no_folder", NULL, 0);
    } else {
        path = write_file(user_folder, &text, &diagnostics);
        errors_summarise(&diagnostics, &problem);
        string_set(why->text, sizeof why->text, text_string(&problem));
    }
    diagnostics_free(&diagnostics);
    pack_name_free(&pack);
    text_free(&problem);
    text_free(&text);
    return path;
}

bool unpacked_from_link(const App *app, const char *path) {
    const char *inside = app->user_folder ? path_under(app->user_folder, path) : NULL;
    return inside && path_under(LINKS_FOLDER, inside);
}

void unpacked_name(const char *path, char name[NAME_SIZE]) {
    string_set(name, NAME_SIZE, path_name(path));
    name[strcspn(name, ".")] = '\0';
}
