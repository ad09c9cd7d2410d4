// What `check` has found in one level, pack or file. Messages go to standard error as they come.
// The result is one line on standard output, and with --json that line holds them too.
#pragma once

#include <jansson.h>

#include "app/arguments.h"
#include "base/diagnostics.h"

typedef struct {
    const char *path;
    const Arguments *arguments; // of the command
    int errors, warnings;
    json_t *messages;
    json_t *facts; // the fields of the JSON line that depend on what was checked
    Text summary;  // what the plain line says of a file without errors
} Report;

Report report_start(const char *path, const Arguments *arguments);
void report_free(Report *report);

// Prints and counts the diagnostics, and empties them. False when there was an error among them.
bool report_take(Report *report, Diagnostics *diagnostics);

// Counts what was found in a part of it, such as one level of a pack.
void report_include(Report *report, const Report *part);

json_t *report_json(const Report *report); // a new reference
void report_print(const Report *report, bool json);
