#include "base/os/leftovers.h"

#include <inttypes.h>
#include <string.h>

#include "base/os/native.h"
#include "base/text/text.h"

#define PREFIX ".pushout-"
#define SUFFIX ".tmp"
#define DIGITS "0123456789"

enum { NAMES_PER_WRITE = 100 };

typedef struct {
    const char *folder;
    int depth, names;
} Sweep;

// The process that a temporary file is named for, or 0 for any other name.
static uint32_t writer_of(const char *name) {
    if (!string_starts_with(name, PREFIX))
        return 0;
    const char *number = name + strlen(PREFIX), *end = number + strspn(number, DIGITS);
    if (end > number && end[0] == '-' && strspn(end + 1, DIGITS) > 0)
        end += 1 + strspn(end + 1, DIGITS);
    const long long process = strcmp(end, SUFFIX) == 0 ? strtoll(number, NULL, 10) : 0;
    return process <= INT32_MAX ? (uint32_t)process : 0;
}

static bool sweep_name(NativeName found, void *context) {
    const char *name = found.name;
    Sweep *sweep = context;
    sweep->names++;
    const uint32_t writer = writer_of(name);
    if (!writer && sweep->depth == 0)
        return true;
    char *path = path_join(sweep->folder, name);
    if (writer)
        native_remove_abandoned(path, writer);
    else if (!native_is_link(path))
        leftovers_clear(path, sweep->depth - 1);
    free(path);
    return true;
}

void leftovers_clear(const char *folder, int depth) {
    native_list(folder, sweep_name, &(Sweep){folder, depth, 0});
}

// A series of writes to a large folder, as in an import, does not list it for each of them.
static void clear_before_write(const char *folder) {
    static Hash last_folder;
    static int names_owed;
    const Hash hash = hash_string(HASH_START, folder);
    names_owed -= NAMES_PER_WRITE;
    if (hash == last_folder && names_owed > 0)
        return;
    Sweep sweep = {folder, 0, 0};
    native_list(folder, sweep_name, &sweep);
    last_folder = hash;
    names_owed = sweep.names;
}

char *leftovers_new_name(const char *path) {
    const int folder_length = (int)(path_name(path) - path);
    Text name = {0};
    text_format(&name, "%.*s.", folder_length, path);
    clear_before_write(name.data);
    // A process in another container can have this one's number.
    NativeStatus status;
    for (int i = 0; i == 0 || !native_status(name.data, &status) || native_is_link(name.data);
         i++) {
        text_clear(&name);
        text_format(&name, "%.*s" PREFIX "%" PRIu32, folder_length, path, native_process_id());
        if (i > 0)
            text_format(&name, "-%d", i);
        text_add(&name, SUFFIX);
    }
    return name.data;
}
