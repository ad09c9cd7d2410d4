#include "base/search_path.h"

#include "base/os/file.h"

PathList search_path_all(SearchPath search, const char *name) {
    PathList paths = {0};
    LIST_PUSH(&paths, path_join(search.assets, name));
    if (search.pack)
        LIST_PUSH(&paths, path_join(search.pack, name));
    return paths;
}

PathList search_path_files(SearchPath search, const char *name) {
    PathList paths = search_path_all(search, name);
    if (search.pack && !file_exists(paths.items[paths.count - 1]))
        free(paths.items[--paths.count]);
    return paths;
}
