// A document holds a level file as lines of UTF-8, together with the original bytes. Writing it
// gives back exactly what was read, in any encoding and with any line ends, except for the edited
// lines. Those are written in the file's own encoding and line ends. Lines are numbered from 1, as
// in messages.
#pragma once

#include "base/text/scan.h"
#include "base/text/source.h"

typedef struct {
    const char *text;          // stays valid until the document is freed, also after an edit
    uint32_t start, end, next; // offsets in `original`: the line, its line end and the next line
    bool edited;
} DocumentLine;

typedef struct {
    char *path;
    LIST(DocumentLine) lines;
    Encoding encoding;
    uint32_t bom_size;
    Text original;
    const char *line_end; // for new lines
    bool ends_open;       // the last line has no line end
    uint32_t tail;        // where the lines end in `original`
    LIST(char *) strings;
} Document;

// False when the bytes are not text or exceed the size limit. Free the document either way.
bool document_parse(Document *document, const char *path, const char *bytes, size_t size,
                    Diagnostics *diagnostics);
bool document_load(Document *document, const char *path, Diagnostics *diagnostics);
void document_free(Document *document);

// Appends the file's bytes. If its legacy encoding cannot hold an edit, the whole file is written
// as UTF-8.
void document_write(const Document *document, Text *bytes);

const char *document_line(const Document *document, int line); // NULL when there is none
Place document_place(const Document *document, int line, int column);
Scan document_scan(const Document *document, int line); // past the line's indentation
bool document_is_blank(const Document *document, int line);

// `text` is one line, without its end.
void document_replace(Document *document, int line, const char *text);
void document_insert(Document *document, int line, const char *text); // it becomes that line
void document_remove(Document *document, int line);
