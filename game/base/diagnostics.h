// Collects errors and warnings with their file, line and column, so that one run reports them all.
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
    int caret;  // terminal cells of `line_text` before the column
    bool doubt; // a warning that the level may not be winnable, which a win disproves
} Diagnostic;

// The most messages kept of each severity. Further ones are only counted.
enum { DIAGNOSTICS_KEPT = 200 };

// A zeroed value is empty. Strings are copied in; very long ones are shortened, and control
// characters are replaced.
typedef struct {
    LIST(Diagnostic) list;
    int errors, warnings;
    int doubts; // how many of the warnings are doubts
} Diagnostics;

__attribute__((format(printf, 3, 4))) void diagnose_error(Diagnostics *diagnostics, Place place,
                                                          const char *format, ...);
__attribute__((format(printf, 3, 4))) void diagnose_warning(Diagnostics *diagnostics, Place place,
                                                            const char *format, ...);
__attribute__((format(printf, 4, 0))) void diagnose_list(Diagnostics *diagnostics,
                                                         Severity severity, Place place,
                                                         const char *format, va_list arguments);

__attribute__((format(printf, 3, 4))) void diagnose_doubt(Diagnostics *diagnostics, Place place,
                                                          const char *format, ...);
void diagnostics_remove_doubts(Diagnostics *diagnostics);

void diagnostics_add_copy(Diagnostics *diagnostics, const Diagnostic *diagnostic);

// True when an earlier one in the list has the same place and message.
bool diagnostic_is_repeat(const Diagnostics *diagnostics, int index);

// Adds "path:line:column: error: message", without a line end.
void diagnostic_format(const Diagnostic *diagnostic, Text *out);

// Orders those from index `first` on by line and column.
void diagnostics_sort(Diagnostics *diagnostics, int first);

// Prints each one, with its line and a caret.
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
