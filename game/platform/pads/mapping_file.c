#include "platform/pads/mapping_file.h"

#include <string.h>

#include "base/os/file.h"
#include "base/text/source.h"

enum { MAX_BYTES = 8 << 20 }; // the community's file is under 1 MB

// Free both whether or not this succeeds.
static bool load(const char *path, Text *bytes, SourceFile *source, Diagnostics *diagnostics) {
    return (!file_exists(path) || file_read(path, MAX_BYTES, bytes, diagnostics)) &&
           source_decode(source, path, text_string(bytes), bytes->length, diagnostics);
}

static MappingList parse(const char *path, const SourceFile *source, Diagnostics *diagnostics) {
    MappingList list = {0};
    for (int i = 0; i < source->lines.count; i++) {
        PadMapping mapping;
        if (mapping_parse(&mapping, (Place){path, i + 1, 1, source_line(source, i)}, diagnostics))
            LIST_PUSH(&list, mapping);
    }
    return list;
}

MappingList mapping_file_read(const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    SourceFile source = {0};
    MappingList list = {0};
    if (load(path, &bytes, &source, diagnostics))
        list = parse(path, &source, diagnostics);
    source_free(&source);
    text_free(&bytes);
    return list;
}

void mapping_list_free(MappingList *list) {
    for (int i = 0; i < list->count; i++)
        mapping_free(&list->items[i]);
    free(list->items);
    *list = (MappingList){0};
}

// The reader takes a line of UTF-8 in a file of a legacy encoding, which may lack the name's
// letters.
static void add_encoded(const SourceFile *source, const char *text, Text *bytes) {
    source_encode(source->encoding <= ENCODING_UTF32_BE ? source->encoding : ENCODING_UTF8, text,
                  bytes);
}

static void add_line_end(const SourceFile *source, const char *old, Text *bytes) {
    const SourceLine first = source->lines.count > 0 ? source->lines.items[0] : (SourceLine){0};
    if (first.next > first.end)
        text_add_bytes(bytes, old + first.end, first.next - first.end);
    else
        add_encoded(source, "\n", bytes);
}

static Text edited(const char *path, const SourceFile *source, const Text *old, const char *guid,
                   const PadMapping *added) {
    Diagnostics known = {0};
    MappingList list = parse(path, source, &known);
    const char *from = text_string(old);
    Text bytes = {0};
    size_t copied = 0;
    for (int i = 0; i < list.count; i++) {
        const PadMapping *mapping = &list.items[i];
        if (strcmp(mapping->guid, guid) != 0)
            continue;
        const size_t start = source->lines.items[mapping->line - 1].start;
        text_add_bytes(&bytes, from + copied, start - copied);
        add_encoded(source, "# ", &bytes);
        copied = start;
    }
    const SourceLine last = source->lines.count > 0 ? source->lines.items[source->lines.count - 1]
                                                    : (SourceLine){.next = source->bom_size};
    text_add_bytes(&bytes, from + copied, last.next - copied);
    if (added) {
        Text line = {0};
        mapping_format(added, &line);
        if (last.next == last.end && source->lines.count > 0)
            add_line_end(source, from, &bytes);
        add_encoded(source, line.data, &bytes);
        add_line_end(source, from, &bytes);
        text_free(&line);
    }
    mapping_list_free(&list);
    diagnostics_free(&known);
    return bytes;
}

bool mapping_file_replace(const char *path, const char *guid, const PadMapping *added,
                          Diagnostics *diagnostics) {
    Text old = {0}, bytes = {0};
    SourceFile source = {0};
    bool done = load(path, &old, &source, diagnostics);
    if (done) {
        bytes = edited(path, &source, &old, guid, added);
        done = text_equal(&bytes, &old) ||
               file_write(path, text_string(&bytes), bytes.length, diagnostics);
    }
    source_free(&source);
    text_free(&old);
    text_free(&bytes);
    return done;
}
