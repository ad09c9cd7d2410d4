// The C library's own expansion skips a quoted word, which a path with a space has to be, and also
// matches short names, so that *.lvl finds a.lvl~.
#include "base/os/windows/wildcards.h"

#include <shlwapi.h>
#include <string.h>

#include "base/os/native.h"
#include "base/os/windows/wide.h"
#include "base/text/text.h"

typedef struct {
    wchar_t *pattern;
    PathList names;
} Search;

static bool keep_if_matching(NativeName found, void *context) {
    const char *name = found.name;
    Search *search = context;
    wchar_t *wide = wide_from_utf8(name);
    if (name[0] != '.' && PathMatchSpecW(wide, search->pattern))
        LIST_PUSH(&search->names, string_copy(name));
    free(wide);
    return true;
}

static PathList matching_names(const char *folder, const char *pattern) {
    Search search = {.pattern = wide_from_utf8(pattern)};
    native_list(folder, keep_if_matching, &search);
    path_list_sort(&search.names);
    free(search.pattern);
    return search.names;
}

// The first `settled` bytes of the word are taken as they are.
static void add_matches(const char *word, size_t settled, PathList *words) {
    const char *wildcard = strpbrk(word + settled, "*?");
    if (!wildcard) {
        NativeStatus status;
        if (!native_status(word, &status))
            LIST_PUSH(words, string_copy(word));
        return;
    }
    const char *start = wildcard, *end = wildcard + strcspn(wildcard, "\\/");
    while (start > word && !strchr("\\/:", start[-1]))
        start--;
    Text folder = {0}, part = {0};
    text_add_bytes(&folder, word, (size_t)(start - word));
    text_add_bytes(&part, start, (size_t)(end - start));
    PathList names = matching_names(folder.length > 0 ? folder.data : ".", part.data);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        Text path = {0};
        text_format(&path, "%s%s%s", text_string(&folder), name, end);
        add_matches(path.data, folder.length + strlen(name), words);
        text_free(&path);
    }
    path_list_free(&names);
    text_free(&part);
    text_free(&folder);
}

void wildcards_expand(const char *word, PathList *words) {
    static const char LITERAL_PREFIX[] = "\\\\?\\";
    const size_t settled = string_starts_with(word, LITERAL_PREFIX) ? strlen(LITERAL_PREFIX) : 0;
    const int before = words->count;
    add_matches(word, settled, words);
    if (words->count == before)
        LIST_PUSH(words, string_copy(word));
}
