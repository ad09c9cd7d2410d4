// Splits a text file into lines of UTF-8, and records where each line lies in the file's bytes.
// UTF-8, UTF-16 and UTF-32 are read with or without a BOM. Any other text is read as Windows-1252
// or Shift-JIS, with a warning that names the guess. A binary file is refused.
#pragma once

#include <stdint.h>

#include "base/diagnostics.h"

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_UTF32_LE,
    ENCODING_UTF32_BE,
    ENCODING_WINDOWS_1252,
    ENCODING_SHIFT_JIS,
    ENCODING_COUNT
} Encoding;

typedef struct {
    uint32_t text;             // offset in `decoded`
    uint32_t start, end, next; // offsets in the bytes: the line, its line end, what follows
} SourceLine;

typedef struct {
    Encoding encoding;
    uint32_t bom_size;
    LIST(SourceLine) lines;
    Text decoded; // the lines without their ends, each with a NUL
} SourceFile;

// Free the source whether or not this succeeds.
bool source_decode(SourceFile *source, const char *path, const char *bytes, size_t size,
                   Diagnostics *diagnostics);
const char *source_line(const SourceFile *source, int index);
void source_free(SourceFile *source);

// Adds UTF-8 text in that encoding. False, with nothing added, where the encoding cannot hold it.
bool source_encode(Encoding encoding, const char *string, Text *bytes);
