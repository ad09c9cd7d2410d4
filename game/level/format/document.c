#include "level/format/document.h"

#include <string.h>

#include "base/os/file.h"
#include "level/level.h"

static const char *first_line_end(const Document *document) {
    if (document->lines.count == 0)
        return "\n";
    const DocumentLine *first = &document->lines.items[0];
    const char *end = document->original.data + first->end;
    if (!memchr(end, '\r', first->next - first->end))
        return "\n";
    return memchr(end, '\n', first->next - first->end) ? "\r\n" : "\r";
}

bool document_parse(Document *document, const char *path, const char *bytes, size_t size,
                    Diagnostics *diagnostics) {
    *document = (Document){.path = string_copy(path), .line_end = "\n"};
    if (size > LEVEL_MAX_BYTES) {
        diagnose_error(diagnostics, (Place){.path = path},
                       "the file is larger than the limit of %d MiB", LEVEL_MAX_BYTES >> 20);
        return false;
    }
    SourceFile source;
    if (!source_decode(&source, path, bytes, size, diagnostics)) {
        source_free(&source);
        return false;
    }
    text_add_bytes(&document->original, bytes, size);
    document->encoding = source.encoding;
    document->tail = document->bom_size = source.bom_size;
    for (int i = 0; i < source.lines.count; i++) {
        const SourceLine line = source.lines.items[i];
        LIST_PUSH(&document->lines,
                  (DocumentLine){source_line(&source, i), line.start, line.end, line.next, false});
        document->ends_open = line.end == line.next;
        document->tail = line.next;
    }
    document->line_end = first_line_end(document);
    LIST_PUSH(&document->strings, source.decoded.data);
    source.decoded = (Text){0};
    source_free(&source);
    return true;
}

bool document_load(Document *document, const char *path, Diagnostics *diagnostics) {
    *document = (Document){.line_end = "\n"};
    Text bytes = {0};
    const bool loaded = file_read(path, LEVEL_MAX_BYTES, &bytes, diagnostics) &&
                        document_parse(document, path, bytes.data, bytes.length, diagnostics);
    text_free(&bytes);
    return loaded;
}

void document_free(Document *document) {
    for (int i = 0; i < document->strings.count; i++)
        free(document->strings.items[i]);
    free((void *)document->strings.items);
    free(document->lines.items);
    free(document->path);
    text_free(&document->original);
    *document = (Document){0};
}

static void add_original(const Document *document, size_t start, size_t end, Text *bytes) {
    text_add_bytes(bytes, text_string(&document->original) + start, end - start);
}

static bool write_as(const Document *document, Encoding encoding, Text *bytes) {
    const bool same = encoding == document->encoding;
    add_original(document, 0, document->bom_size, bytes);
    for (int i = 0; i < document->lines.count; i++) {
        const DocumentLine *line = &document->lines.items[i];
        if (same && !line->edited)
            add_original(document, line->start, line->end, bytes);
        else if (!source_encode(encoding, line->text, bytes))
            return false;
        if (i == document->lines.count - 1 && document->ends_open)
            break;
        if (line->next > line->end)
            add_original(document, line->end, line->next, bytes);
        else
            source_encode(encoding, document->line_end, bytes);
    }
    add_original(document, document->tail, document->original.length, bytes);
    return true;
}

static bool reads_back(const Document *document, const Text *bytes) {
    Diagnostics ignored = {0};
    SourceFile source;
    bool same = source_decode(&source, "", bytes->data, bytes->length, &ignored);
    for (int i = 0; same && i < min_int(source.lines.count, document->lines.count); i++)
        same = strcmp(source_line(&source, i), document->lines.items[i].text) == 0;
    source_free(&source);
    diagnostics_free(&ignored);
    return same;
}

void document_write(const Document *document, Text *bytes) {
    // A legacy encoding is only ever guessed, and an edit can change the guess.
    const bool legacy = document->encoding >= ENCODING_WINDOWS_1252;
    Text written = {0};
    if (!write_as(document, document->encoding, &written) ||
        (legacy && !reads_back(document, &written))) {
        text_clear(&written);
        write_as(document, ENCODING_UTF8, &written);
    }
    text_add_bytes(bytes, written.data, written.length);
    text_free(&written);
}

const char *document_line(const Document *document, int line) {
    return line >= 1 && line <= document->lines.count ? document->lines.items[line - 1].text : NULL;
}

Place document_place(const Document *document, int line, int column) {
    return (Place){document->path, line, column, document_line(document, line)};
}

Scan document_scan(const Document *document, int line) {
    Scan scan = scan_line(document->path, line, document_line(document, line));
    scan_spaces(&scan);
    return scan;
}

bool document_is_blank(const Document *document, int line) {
    return !scan_peek(document_scan(document, line));
}

void document_replace(Document *document, int line, const char *text) {
    const char *old = document_line(document, line);
    if (!old || strcmp(old, text) == 0)
        return;
    char *copy = string_copy(text);
    LIST_PUSH(&document->strings, copy);
    document->lines.items[line - 1].text = copy;
    document->lines.items[line - 1].edited = true;
}

void document_insert(Document *document, int line, const char *text) {
    const DocumentLine blank = {.text = "", .edited = true};
    LIST_PUSH(&document->lines, blank);
    line = clamp_int(line, 1, document->lines.count);
    DocumentLine *at = &document->lines.items[line - 1];
    memmove(at + 1, at, (size_t)(document->lines.count - line) * sizeof *at);
    *at = blank;
    document_replace(document, line, text);
}

void document_remove(Document *document, int line) {
    if (!document_line(document, line))
        return;
    DocumentLine *at = &document->lines.items[line - 1];
    memmove(at, at + 1, (size_t)(document->lines.count-- - line) * sizeof *at);
}
