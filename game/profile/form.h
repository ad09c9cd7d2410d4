// Ties the keys of a section to the members of a struct, so that one table reads and writes both.
#pragma once

#include <stddef.h>

#include "base/config.h"

typedef enum {
    FORM_INT,
    FORM_PERCENT, // a float, written as a whole number of hundredths
    FORM_BOOL,
    FORM_CHOICE, // an enum; `max` is the number of its names
    FORM_SEED,   // a uint64_t
    FORM_WORD,   // a char array; `max` is its size
} FormType;

typedef struct {
    const char *key;
    FormType type;
    size_t offset;
    int min, max;
    const char *const *names;
} FormField;

typedef struct {
    const FormField *fields;
    int count;
} Form;

#define FORM(fields) ((Form){fields, COUNT_OF(fields)})

// An unknown key is an error, and so is a value that does not fit, which leaves its member alone.
void form_read_entry(Form form, const ConfigEntry *entry, void *record, Diagnostics *diagnostics);

// Reads every entry, and asks that none be missing.
void form_read_all(Form form, const ConfigSection *section, void *record, Diagnostics *diagnostics);

bool form_has(Form form, const char *key);
void form_write(Form form, const void *record, Text *out);
