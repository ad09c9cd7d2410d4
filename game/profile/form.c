#include "profile/form.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/math/scalar.h"
#include "base/math/units.h"

static const FormField *find_field(Form form, const char *key) {
    for (int i = 0; i < form.count; i++)
        if (strcmp(form.fields[i].key, key) == 0)
            return &form.fields[i];
    return NULL;
}

bool form_has(Form form, const char *key) {
    return find_field(form, key) != NULL;
}

static void read_percent(const FormField *field, const ConfigEntry *entry, float *value,
                         Diagnostics *diagnostics) {
    char *digits = string_copy(entry->value);
    size_t length = strlen(digits);
    if (length > 0 && digits[length - 1] == '%')
        length--;
    while (length > 0 && digits[length - 1] == ' ')
        length--;
    digits[length] = '\0';

    ConfigEntry bare = *entry;
    bare.value = digits;
    int percent = 0;
    if (config_int(&bare, field->min, field->max, &percent, diagnostics))
        *value = (float)percent / 100;
    free(digits);
}

static void read_seed(const ConfigEntry *entry, uint64_t *value, Diagnostics *diagnostics) {
    char *end = NULL;
    errno = 0;
    const uint64_t seed = strtoull(entry->value, &end, 10);
    if (entry->value[0] >= '0' && entry->value[0] <= '9' && *end == '\0' && errno == 0)
        *value = seed;
    else
        diagnose_error(diagnostics, entry->value_place, "%s must be a whole number", entry->key);
}

static void read_total(const ConfigEntry *entry, int64_t *value, Diagnostics *diagnostics) {
    uint64_t total = (uint64_t)*value;
    read_seed(entry, &total, diagnostics);
    if (total <= INT64_MAX)
        *value = (int64_t)total;
    else
        diagnose_error(diagnostics, entry->value_place, "%s must be at most %" PRId64, entry->key,
                       INT64_MAX);
}

bool form_is_name(const char *text) {
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length < NAME_SIZE && !text[length];
}

static void read_word(const FormField *field, const ConfigEntry *entry, char *value,
                      Diagnostics *diagnostics) {
    if (field->type == FORM_OPTIONAL_NAME && entry->value[0] && !form_is_name(entry->value))
        diagnose_error(diagnostics, entry->value_place,
                       "%s must be a name of at most %d small letters, digits or _", entry->key,
                       NAME_SIZE - 1);
    else if (strlen(entry->value) < (size_t)field->max)
        string_set(value, (size_t)field->max, entry->value);
    else
        diagnose_error(diagnostics, entry->value_place, "%s is longer than %d characters",
                       entry->key, field->max - 1);
}

static void report_unknown(Form form, const ConfigEntry *entry, Diagnostics *diagnostics) {
    const char **keys = NEW_ARRAY(const char *, form.count);
    for (int i = 0; i < form.count; i++)
        keys[i] = form.fields[i].key;
    config_unknown_key(entry, keys, form.count, diagnostics);
    free(keys);
}

void form_read_entry(Form form, const ConfigEntry *entry, void *record, Diagnostics *diagnostics) {
    const FormField *field = find_field(form, entry->key);
    if (!field) {
        report_unknown(form, entry, diagnostics);
        return;
    }
    void *member = (char *)record + field->offset;
    switch (field->type) {
    case FORM_INT:
    case FORM_OPTIONAL_INT:
        config_int(entry, field->min, field->max, member, diagnostics);
        break;
    case FORM_PERCENT:
        read_percent(field, entry, member, diagnostics);
        break;
    case FORM_BOOL:
    case FORM_MARK:
        config_bool(entry, member, diagnostics);
        break;
    case FORM_CHOICE:
        config_choice(entry, field->names, field->max, member, diagnostics);
        break;
    case FORM_SEED:
    case FORM_OPTIONAL_ID:
        read_seed(entry, member, diagnostics);
        break;
    case FORM_TOTAL:
        read_total(entry, member, diagnostics);
        break;
    case FORM_WORD:
    case FORM_OPTIONAL_WORD:
    case FORM_OPTIONAL_NAME:
        read_word(field, entry, member, diagnostics);
        break;
    }
}

static bool is_optional(FormType type) {
    return type == FORM_MARK || type == FORM_OPTIONAL_INT || type == FORM_OPTIONAL_ID ||
           type == FORM_OPTIONAL_WORD || type == FORM_OPTIONAL_NAME;
}

void form_read_all(Form form, const ConfigSection *section, void *record,
                   Diagnostics *diagnostics) {
    for (int i = 0; i < section->entries.count; i++)
        form_read_entry(form, &section->entries.items[i], record, diagnostics);
    for (int i = 0; i < form.count; i++)
        if (!is_optional(form.fields[i].type) && !config_find(section, form.fields[i].key))
            diagnose_error(diagnostics, section->place, "this section lacks %s",
                           form.fields[i].key);
}

// Numbers are clamped, so that the file can always be read back.
static void write_value(const FormField *field, const void *member, Text *out) {
    switch (field->type) {
    case FORM_INT:
    case FORM_OPTIONAL_INT:
        text_format(out, "%d", clamp_int(*(const int *)member, field->min, field->max));
        break;
    case FORM_PERCENT:
        text_format(out, "%d%%",
                    clamp_int(round_int(*(const float *)member * 100), field->min, field->max));
        break;
    case FORM_BOOL:
    case FORM_MARK:
        text_add(out, *(const bool *)member ? "true" : "false");
        break;
    case FORM_CHOICE:
        text_add(out, field->names[*(const int *)member]);
        break;
    case FORM_SEED:
    case FORM_OPTIONAL_ID:
        text_format(out, "%" PRIu64, *(const uint64_t *)member);
        break;
    case FORM_TOTAL:
        text_format(out, "%" PRId64, *(const int64_t *)member);
        break;
    case FORM_WORD:
    case FORM_OPTIONAL_WORD:
    case FORM_OPTIONAL_NAME:
        text_format(out, "\"%s\"", (const char *)member);
        break;
    }
}

static bool is_left_out(FormType type, const void *member) {
    return (type == FORM_MARK && !*(const bool *)member) ||
           (type == FORM_OPTIONAL_INT && *(const int *)member == 0) ||
           (type == FORM_OPTIONAL_ID && *(const uint64_t *)member == 0) ||
           ((type == FORM_OPTIONAL_WORD || type == FORM_OPTIONAL_NAME) &&
            *(const char *)member == '\0');
}

void form_write(Form form, const void *record, Text *out) {
    for (int i = 0; i < form.count; i++) {
        const void *member = (const char *)record + form.fields[i].offset;
        if (is_left_out(form.fields[i].type, member))
            continue;
        text_format(out, "%s = ", form.fields[i].key);
        write_value(&form.fields[i], member, out);
        text_add(out, "\n");
    }
}

static size_t member_size(const FormField *field) {
    switch (field->type) {
    case FORM_BOOL:
    case FORM_MARK:
        return sizeof(bool);
    case FORM_PERCENT:
        return sizeof(float);
    case FORM_SEED:
    case FORM_TOTAL:
    case FORM_OPTIONAL_ID:
        return sizeof(uint64_t);
    case FORM_WORD:
    case FORM_OPTIONAL_WORD:
    case FORM_OPTIONAL_NAME:
        return (size_t)field->max;
    case FORM_INT:
    case FORM_OPTIONAL_INT:
    case FORM_CHOICE:
        break;
    }
    return sizeof(int);
}

void form_copy_changes(Form form, void *record, const void *before, const void *after) {
    for (const FormField *field = form.fields; field < form.fields + form.count; field++) {
        const char *member = (const char *)after + field->offset;
        Text was = {0}, is = {0};
        write_value(field, (const char *)before + field->offset, &was);
        write_value(field, member, &is);
        if (!text_equal(&was, &is))
            memcpy((char *)record + field->offset, member, member_size(field));
        text_free(&was);
        text_free(&is);
    }
}

void form_write_section(Form form, const void *record, Text *out, const char *heading, ...) {
    Text lines = {0};
    form_write(form, record, &lines);
    if (lines.length > 0) {
        va_list arguments;
        va_start(arguments, heading);
        text_add(out, "\n[");
        text_format_list(out, heading, arguments);
        text_format(out, "]\n%s", lines.data);
        va_end(arguments);
    }
    text_free(&lines);
}
