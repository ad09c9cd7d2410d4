#include "base/os/file_name.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/memory.h"
#include "base/text/text.h"

// Windows takes these for devices whatever ending follows.
static bool starts_with_device(const char *name, size_t length) {
    static const char *const PLAIN[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const PORTS[] = {"COM", "LPT"};
    static const char *const NUMBERS[] = {"1", "2", "3", "4", "5", "6",
                                          "7", "8", "9", "¹", "²", "³"};
    char stem[8] = "", port[4] = "";
    while (length > 0 && name[length - 1] == ' ')
        length--;
    if (length >= sizeof stem)
        return false;
    memcpy(stem, name, length);
    memcpy(port, stem, 3);
    return string_find(stem, PLAIN, COUNT_OF(PLAIN)) >= 0 ||
           (string_find(port, PORTS, COUNT_OF(PORTS)) >= 0 &&
            string_find(stem + 3, NUMBERS, COUNT_OF(NUMBERS)) >= 0);
}

char *file_name_made_legal(const char *name) {
    const size_t stem = strcspn(name, ".");
    Text legal = {0};
    text_add_bytes(&legal, name, stem);
    text_add(&legal, !*name || starts_with_device(name, stem) ? "_" : "");
    text_add(&legal, name + stem);
    for (char *at = legal.data; *at; at++)
        if ((unsigned char)*at < ' ' || strchr(at[1] ? "\\/:*?\"<>|" : "\\/:*?\"<>|. ", *at))
            *at = '_';
    return legal.data;
}

bool file_name_is_legal(const char *name) {
    char *legal = file_name_made_legal(name);
    const bool same = strcmp(legal, name) == 0;
    free(legal);
    return same;
}
