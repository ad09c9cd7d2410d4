// `pushout new FOLDER`: copies the pack in assets/template, with the folder's name as its title.
#include <string.h>

#include "app/commands/headless.h"
#include "app/tileset_file.h"
#include "base/os/disk.h"
#include "base/text/unicode.h"
#include "content/pack/contents.h"

#define TEMPLATE_TITLE "My Pack"

enum { MAX_TITLE_CHARACTERS = 60 };

// Gives "Drowned Yard" for drowned-yard.
static void add_title(Text *title, const char *folder) {
    char *absolute = disk_absolute_path(folder);
    const size_t start = title->length;
    const char *at = path_name(absolute);
    bool in_word = false;
    for (int count = 0; *at && count < MAX_TITLE_CHARACTERS; count++) {
        const uint32_t letter = utf8_next(&at), plain = char_fold(letter);
        const bool parts = char_is_control(letter) || plain == CHAR_INVISIBLE ||
                           (plain < 0x80 && strchr(" -_\"", (int)plain));
        if (!parts && !in_word)
            text_add(title, title->length > start ? " " : "");
        if (!parts)
            utf8_add(title,
                     !in_word && letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
        in_word = !parts;
    }
    text_add(title, title->length > start ? "" : TEMPLATE_TITLE);
    free(absolute);
}

static void set_title(Text *manifest, const char *folder) {
    const char *old = strstr(text_string(manifest), TEMPLATE_TITLE);
    if (!old)
        return;
    Text changed = {0};
    text_add_bytes(&changed, manifest->data, (size_t)(old - manifest->data));
    add_title(&changed, folder);
    text_add(&changed, old + strlen(TEMPLATE_TITLE));
    text_free(manifest);
    *manifest = changed;
}

static bool copy_file(const char *from, const char *folder, const char *name,
                      Diagnostics *diagnostics) {
    char *to = path_join(folder, name), *parent = string_copy(to);
    parent[path_name(to) - to] = '\0';
    Text bytes = {0};
    const bool read = file_read(from, PACK_MAX_FILE_BYTES, &bytes, diagnostics);
    if (read && strcmp(name, PACK_MANIFEST) == 0)
        set_title(&bytes, folder);
    const bool copied = read && folder_make(parent, diagnostics) &&
                        file_write(to, bytes.data, bytes.length, diagnostics);
    text_free(&bytes);
    free(parent);
    free(to);
    return copied;
}

static bool copy_template(const char *assets, const char *folder, Diagnostics *diagnostics) {
    char *template = path_join(assets, "template");
    FileEntries files;
    bool copied = contents_of_folder(template, &files, diagnostics);
    for (int i = 0; copied && i < files.count; i++) {
        char *from = path_join(template, files.items[i].name);
        copied = copy_file(from, folder, files.items[i].name, diagnostics);
        free(from);
    }
    file_entries_free(&files);
    free(template);
    return copied;
}

static bool add_tileset(GameData *data, const char *folder, Diagnostics *diagnostics) {
    char *path = path_join(folder, PACK_TILESET);
    const bool added =
        data_use_pack(data, folder, diagnostics) && tileset_file_write(data, path, diagnostics);
    free(path);
    return added;
}

// Hidden files do not count, so that a new Git repository can take a pack.
static bool is_free(const char *folder, Diagnostics *diagnostics) {
    PathList held = folder_list(folder, "");
    const FileInfo info = file_info(folder);
    const bool vacant = folder[0] && held.count == 0 && (!info.exists || info.is_folder);
    path_list_free(&held);
    if (!vacant)
        diagnose_error(diagnostics, (Place){.path = folder},
                       "this exists already, and nothing is overwritten: name a new folder or an "
                       "empty one");
    return vacant;
}

static void print_next_steps(const char *folder) {
    Text shown = {0};
    text_add_printable(&shown, folder);
    printf("Wrote a pack in %s. Start with its pack.def.\n\n", shown.data);
    const char *quote = strchr(folder, ' ') ? "\"" : "";
    printf("  pushout play %s%s%s\n      plays it, and shows each change as you save\n", quote,
           shown.data, quote);
    printf("  pushout check %s%s%s\n      finds mistakes\n", quote, shown.data, quote);
    printf("  pushout pack %s%s%s\n      makes one file of it, to share\n", quote, shown.data,
           quote);
    text_free(&shown);
}

Status run_new(const Arguments *arguments) {
    const char *folder = arguments->operands.items[0];
    GameData data;
    Diagnostics diagnostics = {0};
    const bool written = data_find(&data, &diagnostics) && is_free(folder, &diagnostics) &&
                         copy_template(data.assets, folder, &diagnostics) &&
                         add_tileset(&data, folder, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    data_free(&data);
    if (written)
        print_next_steps(folder);
    return written ? STATUS_OK : STATUS_FAILED;
}
