#include "editor/range/sources.h"

#include <string.h>

#include "base/os/file.h"
#include "content/looks/theme_files.h"

// The game reports what is wrong with these files, since it reads them too.
static void add_file(DefSources *sources, const char *path, const Text *given, DefOrigin origin) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    const bool read = given || file_read(path, LEVEL_MAX_BYTES, &bytes, &ignored);
    DefFile *file = def_file_parse(path, given ? given : &bytes, origin, &ignored);
    file->unreadable |= !read;
    LIST_PUSH(&sources->files, file);
    for (int i = 0; i < file->excerpts.count; i++) {
        string_index_set(&sources->in_force, file->excerpts.items[i].key, sources->all.count);
        LIST_PUSH(&sources->all, &file->excerpts.items[i]);
    }
    text_free(&bytes);
    diagnostics_free(&ignored);
}

static void add_folder(DefSources *sources, const char *folder, DefOrigin origin) {
    PathList paths = folder_list(folder, ".def");
    for (int i = 0; i < paths.count; i++)
        add_file(sources, paths.items[i], NULL, origin);
    path_list_free(&paths);
}

static void add_themes(DefSources *sources, const char *defs_folder) {
    PathList paths = theme_files_beside(defs_folder);
    Diagnostics ignored = {0};
    for (int i = 0; i < paths.count; i++) {
        Config config;
        if (theme_file_load(&config, paths.items[i], &ignored))
            LIST_PUSH(&sources->themes, config);
        else
            config_free(&config);
    }
    diagnostics_free(&ignored);
    path_list_free(&paths);
}

DefSources sources_read(DefFolders folders, const Editor *editor) {
    DefSources sources = {.folders = folders};
    add_folder(&sources, folders.shipped, ORIGIN_SHIPPED);
    if (folders.pack) {
        add_folder(&sources, folders.pack, ORIGIN_PACK);
        add_themes(&sources, folders.pack);
    }
    add_file(&sources, editor->path, &editor->bytes, ORIGIN_LEVEL);
    return sources;
}

void sources_free(DefSources *sources) {
    for (int i = 0; i < sources->files.count; i++)
        def_file_free(sources->files.items[i]);
    for (int i = 0; i < sources->themes.count; i++)
        config_free(&sources->themes.items[i]);
    free(sources->themes.items);
    free((void *)sources->files.items);
    free((void *)sources->all.items);
    string_index_free(&sources->in_force);
    *sources = (DefSources){0};
}

const Excerpt *sources_find(const DefSources *sources, const char *key) {
    const int index = string_index_find(&sources->in_force, key);
    return index < 0 ? NULL : sources->all.items[index];
}

const DefFile *sources_file(const DefSources *sources, const char *path) {
    for (int i = 0; i < sources->files.count; i++)
        if (strcmp(sources->files.items[i]->document.path, path) == 0)
            return sources->files.items[i];
    return NULL;
}

bool sources_can_write(const DefSources *sources, const DefFile *file) {
    return file->origin == ORIGIN_LEVEL ||
           (file->origin == ORIGIN_PACK && !sources->folders.sealed);
}
