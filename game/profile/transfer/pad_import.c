#include "profile/transfer/pad_import.h"

#include <string.h>

#include "base/os/disk.h"
#include "base/os/file.h"
#include "base/os/keep_beside.h"
#include "base/string_index.h"
#include "base/text/source.h"

enum { MAX_BYTES = 8 << 20 }; // the game reads no larger file at the start

// A line that the game has put a # before was replaced or reset, so it counts as held.
static void add_missing_lines(const SourceFile *own, const SourceFile *theirs, Text *lines) {
    StringIndex held = {0};
    for (int i = 0; i < own->lines.count; i++) {
        const char *line = source_line(own, i);
        string_index_set(&held, line, i);
        string_index_set(&held, line + strspn(line, "# "), i);
    }
    for (int i = 0; i < theirs->lines.count; i++) {
        const char *line = source_line(theirs, i);
        if (line[0] && string_index_find(&held, line) < 0)
            text_format(lines, "%s\n", line);
    }
    string_index_free(&held);
}

// Of two mappings for one pad the later counts, so the new lines go first. The reader takes lines
// of UTF-8 in a file of a legacy encoding.
static Text joined(const SourceFile *own, const Text *old, const Text *lines) {
    Text bytes = {0};
    text_add_bytes(&bytes, text_string(old), own->bom_size);
    source_encode(own->encoding <= ENCODING_UTF32_BE ? own->encoding : ENCODING_UTF8, lines->data,
                  &bytes);
    text_add_bytes(&bytes, text_string(old) + own->bom_size, old->length - own->bom_size);
    return bytes;
}

bool pad_mappings_import(const char *path, const char *name, const Text *bytes,
                         Diagnostics *diagnostics) {
    if (bytes->length > MAX_BYTES)
        return disk_refuse_size(name, MAX_BYTES, diagnostics);
    SourceFile own = {0}, theirs = {0};
    Text old = {0}, lines = {0};
    if ((!file_exists(path) || file_read(path, MAX_BYTES, &old, diagnostics)) &&
        source_decode(&own, path, text_string(&old), old.length, diagnostics) &&
        source_decode(&theirs, name, text_string(bytes), bytes->length, diagnostics))
        add_missing_lines(&own, &theirs, &lines);
    Text merged = lines.length > 0 ? joined(&own, &old, &lines) : (Text){0};
    if (merged.length > MAX_BYTES)
        diagnose_error(diagnostics, (Place){.path = name},
                       "together with yours, these mappings exceed the limit of %d MiB",
                       MAX_BYTES >> 20);
    const bool added = merged.length > 0 && merged.length <= MAX_BYTES &&
                       file_write_with_folder(path, &merged, diagnostics);
    source_free(&own);
    source_free(&theirs);
    text_free(&old);
    text_free(&lines);
    text_free(&merged);
    return added;
}
