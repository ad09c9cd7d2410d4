// Errors and warnings with their place, collected so that one run can report them all.
#pragma once

#include <stdio.h>

#include "base/memory.h"
#include "base/text/text.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    const char *path;
    int line, column;      // from 1, columns in characters; 0 when it is about the whole file
    const char *line_text; // shown with a caret; may be NULL
} Place;

typedef struct {
    Severity severity;
    char *path, *line_text, *message;
    int line, column;
    int caret; // terminal cells of `line_text` before the column
} Diagnostic;

// Of each severity. Further ones are only counted.
enum { DIAGNOSTICS_KEPT = 200 };

// Zero is empty. It copies every string that it is given, shortened where it is very long, and
// without control characters.
typedef struct {
    LIST(Diagnostic) list;
    int errors, warnings;
} Diagnostics;

__attribute__((format(printf, 3, 4))) void diagnose_error(Diagnostics *diagnostics, Place place,
                                                          const char *format, ...);
__attribute__((format(printf, 3, 4))) void diagnose_warning(Diagnostics *diagnostics, Place place,
                                                            const char *format, ...);

// Adds "path:line:column: error: message", without a line end.
void diagnostic_format(const Diagnostic *diagnostic, Text *out);

// Orders those from index `first` on by line and column.
void diagnostics_sort(Diagnostics *diagnostics, int first);

// Prints each one, with its line and a caret.
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
