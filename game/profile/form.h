// A form maps the keys of a config section to the members of a struct, so that one table drives
// both reading and writing. `record` points at the struct that the form's offsets describe.
#pragma once

#include <stddef.h>

#include "base/config.h"

typedef enum {
    FORM_INT,
    FORM_PERCENT, // a float, written as a whole number of hundredths
    FORM_BOOL,
    FORM_MARK,          // a bool whose key is left out when it is false, as in older files
    FORM_CHOICE,        // an enum; `max` is the number of its names
    FORM_SEED,          // a uint64_t
    FORM_TOTAL,         // an int64_t from 0
    FORM_WORD,          // a char array; `max` is its size
    FORM_OPTIONAL_INT,  // left out when it is 0
    FORM_OPTIONAL_ID,   // a uint64_t, likewise
    FORM_OPTIONAL_WORD, // left out when it is empty
    FORM_OPTIONAL_NAME, // such a word that only a definition's name could be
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

// An unknown key is an error. So is an invalid value, which leaves its member unchanged.
void form_read_entry(Form form, const ConfigEntry *entry, void *record, Diagnostics *diagnostics);

// Reads every entry. A missing key is an error, unless its type may be left out.
void form_read_all(Form form, const ConfigSection *section, void *record, Diagnostics *diagnostics);

// Copies into `record` each member that would be written differently for `after` and `before`.
void form_copy_changes(Form form, void *record, const void *before, const void *after);

bool form_has(Form form, const char *key);
void form_write(Form form, const void *record, Text *out);

// The same under the heading, which has no brackets. It writes nothing when every key is left out.
__attribute__((format(printf, 4, 5))) void form_write_section(Form form, const void *record,
                                                              Text *out, const char *heading, ...);

// Whether a definition could have this name.
bool form_is_name(const char *text);
