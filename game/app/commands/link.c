#include "app/commands/link.h"

#include <string.h>

#include "app/commands/headless.h"
#include "app/level_pack.h"
#include "app/share/make_link.h"
#include "app/share/unpack.h"
#include "base/os/user_folder.h"
#include "level/link.h"

// The commands' messages are in English.
static Language *load_english(const GameData *data, Diagnostics *diagnostics) {
    return language_load(search_path(data->assets, NULL), "en", diagnostics);
}

static bool print_link(LinkRequest request, Diagnostics *diagnostics) {
    Language *english = load_english(request.data, diagnostics);
    Text address = {0};
    Phrase note = {""};
    const bool made = english && make_link(request, english, &address, &note);
    if (made)
        puts(address.data);
    if (note.text[0])
        (made ? diagnose_warning : diagnose_error)(diagnostics, (Place){.path = request.path}, "%s",
                                                   note.text);
    text_free(&address);
    language_free(english);
    return made;
}

Status run_link(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Diagnostics diagnostics = {0};
    GameData data = {0};
    LevelFile file = {0};
    const bool loaded = headless_load_pack(&data, arguments, path);
    const bool opened = loaded && level_file_open(&file, path, data.defs, &diagnostics);
    if (loaded && !opened)
        level_pack_suggest(path, &data, &diagnostics);
    const LinkRequest request = {path, &file.source, &data, arguments->site ? arguments->site : ""};
    const bool printed = opened && print_link(request, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    level_file_free(&file);
    data_free(&data);
    return printed ? STATUS_OK : STATUS_FAILED;
}

static bool is_link(const char *word) {
    Text text = {0};
    const bool has_level = link_read(word, &text) != LINK_NONE;
    text_free(&text);
    return (has_level || strstr(word, "://")) && !file_exists(word);
}

// NULL after an error, which it prints.
static char *unpack(const char *address) {
    Diagnostics diagnostics = {0};
    GameData data = {0};
    Language *english = data_find(&data, &diagnostics) ? load_english(&data, &diagnostics) : NULL;
    char *user_folder = user_folder_path();
    Phrase why;
    char *path = english ? unpack_link(address, user_folder, english, &why) : NULL;
    if (english && !path)
        diagnose_error(&diagnostics, (Place){0}, "%s", why.text);
    headless_print_diagnostics(&diagnostics);
    free(user_folder);
    language_free(english);
    data_free(&data);
    return path;
}

Status run_with_links(const Arguments *arguments, Status (*run)(const Arguments *arguments)) {
    const Subcommand *command = arguments->command;
    const bool converts = command == subcommand_find("convert");
    Arguments unpacked = *arguments;
    unpacked.operands.items = NEW_ARRAY(const char *, arguments->operands.count);
    PathList files = {0};
    bool ready = true;
    for (int i = 0; ready && i < arguments->operands.count; i++) {
        const char *word = arguments->operands.items[i];
        if ((converts ? i == 0 : strstr(command->operands, "LEVEL") != NULL) && is_link(word)) {
            LIST_PUSH(&files, unpack(word));
            word = files.items[files.count - 1];
        }
        unpacked.operands.items[i] = word;
        ready = word != NULL;
    }
    const Status status = ready ? run(&unpacked) : STATUS_FAILED;
    free((void *)unpacked.operands.items);
    path_list_free(&files);
    return status;
}
