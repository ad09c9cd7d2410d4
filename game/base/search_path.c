#include "base/search_path.h"

PathList search_path_all(SearchPath search, const char *name) {
    PathList paths = {0};
    LIST_PUSH(&paths, path_join(search.assets, name));
    if (search.pack)
        LIST_PUSH(&paths, path_join(search.pack, name));
    return paths;
}
