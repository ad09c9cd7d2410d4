#include "level/format/field.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/text/scan.h"
#include "level/format/points.h"

enum { MAX_NAME_LENGTH = 48 }; // in characters

const char *const FIELD_TYPE_NAMES[FIELD_TYPE_COUNT] = {
    "number", "integer", "switch", "choice", "color", "choices", "name", "text", "points"};

const char *pool_add(StringPool *pool, const char *string) {
    char *copy = string_copy(string);
    LIST_PUSH(pool, copy);
    return copy;
}

void pool_free(StringPool *pool) {
    for (int i = 0; i < pool->count; i++)
        free(pool->items[i]);
    free((void *)pool->items);
    *pool = (StringPool){0};
}

static bool read_color(Value value, int *color, Diagnostics *diagnostics) {
    const char *digits = value.text;
    digits += digits[0] == '#' ? 1 : strncmp(digits, "0x", 2) == 0 ? 2 : 0;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        diagnose_error(diagnostics, value.place,
                       "%s must be six hex digits such as ff8800, not \"%s\"", value.key,
                       value.text);
        return false;
    }
    *color = (int)strtol(digits, NULL, 16);
    return true;
}

static bool read_name(Value value, Text *name, Diagnostics *diagnostics) {
    bool plain = *value.text && utf8_count(value.text) <= MAX_NAME_LENGTH;
    for (const char *at = value.text; *at;) {
        const uint32_t letter = utf8_next(&at);
        plain &= !char_is_control(letter) &&
                 (letter >= 0x80 || !strchr(" \"'=:,/\\[]{}#;", (int)letter));
    }
    if (!plain)
        diagnose_error(diagnostics, value.place,
                       "%s must be one word of up to %d letters, digits, _ or -, such as "
                       "north_gate, not \"%s\"",
                       value.key, MAX_NAME_LENGTH, value.text);
    text_add(name, value.text);
    string_lower(name->data);
    return plain;
}

static bool next_choice(Scan *scan, Text *word) {
    while (scan_accept(scan, ",;\"'")) {
    }
    scan_until(scan, " ,;\"'", word);
    return word->length > 0;
}

static bool read_choices(const LevelField *field, Value value, Text *list,
                         Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Text word = {0};
    int count = 0, previous = -1;
    for (Scan scan = scan_line("", 0, value.text); next_choice(&scan, &word); count++) {
        Value one = {field->item, word.data, value.place};
        one.place.column += scan.place.column - 1 - utf8_count(word.data);
        int choice = 0;
        if (count == (int)field->max)
            diagnose_error(diagnostics, one.place, "%s takes at most %d: remove %s", field->key,
                           count, word.data);
        if (!value_choice(one, field->choices, field->choice_count, &choice, diagnostics))
            continue;
        if (choice == previous && !field->stacks)
            diagnose_error(diagnostics, one.place, "%s is repeated: remove one", word.data);
        previous = choice;
        text_format(list, "%s%s", count ? ", " : "", field->choices[choice]);
    }
    if (count == 0)
        diagnose_unknown(diagnostics, value.place, field->item, "", field->choices,
                         field->choice_count);
    text_free(&word);
    return diagnostics->errors == errors_before;
}

static bool read_text(Value value, Text *text, Diagnostics *diagnostics) {
    const int length = utf8_count(value.text);
    if (length > FIELD_MAX_TEXT)
        diagnose_error(diagnostics, value.place, "%s has %d characters, and the limit is %d",
                       value.key, length, FIELD_MAX_TEXT);
    text_add(text, value.text);
    return length <= FIELD_MAX_TEXT;
}

static bool read_points(const LevelField *field, Value value, Text *text,
                        Diagnostics *diagnostics) {
    PointList points;
    if (!points_read(value, field->min, field->max, &points, diagnostics))
        return false;
    points_write(&points, text);
    return true;
}

bool field_read(const LevelField *field, const char *text, Place place, Setting *setting,
                StringPool *pool, Diagnostics *diagnostics) {
    const Value value = {field->key, text, place};
    Text words = {0};
    int whole = 0;
    bool on = false, read = false;
    switch (field->type) {
    case FIELD_NUMBER:
        return value_number(value, field->min, field->max, &setting->number, diagnostics);
    case FIELD_INTEGER:
        read = value_int(value, (int)field->min, (int)field->max, &whole, diagnostics);
        break;
    case FIELD_SWITCH:
        read = value_bool(value, &on, diagnostics);
        whole = on;
        break;
    case FIELD_CHOICE:
        read = value_choice(value, field->choices, field->choice_count, &whole, diagnostics);
        break;
    case FIELD_COLOR:
        read = read_color(value, &whole, diagnostics);
        break;
    case FIELD_CHOICES:
        read = read_choices(field, value, &words, diagnostics);
        break;
    case FIELD_NAME:
        read = read_name(value, &words, diagnostics);
        break;
    case FIELD_POINTS:
        read = read_points(field, value, &words, diagnostics);
        break;
    default:
        read = read_text(value, &words, diagnostics);
    }
    if (read)
        *setting = (Setting){(float)whole, words.data ? pool_add(pool, words.data) : NULL};
    text_free(&words);
    return read;
}

void field_write(const LevelField *field, Setting setting, Text *out) {
    const int whole = round_int(setting.number);
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        text_add_number(out, setting.number);
        break;
    case FIELD_SWITCH:
        text_add(out, whole ? "true" : "false");
        break;
    case FIELD_CHOICE:
        text_add(out, field->choices[clamp_int(whole, 0, field->choice_count - 1)]);
        break;
    case FIELD_COLOR:
        text_format(out, "%06x", (unsigned)setting.number & 0xFFFFFF);
        break;
    default:
        text_add(out, setting.text ? setting.text : "");
    }
}

int field_choices(const LevelField *field, Setting setting, int *indices) {
    Text word = {0};
    int count = 0;
    Scan scan = scan_line("", 0, setting.text ? setting.text : "");
    while (count < (int)field->max && next_choice(&scan, &word)) {
        const int choice = string_find(word.data, field->choices, field->choice_count);
        if (choice >= 0)
            indices[count++] = choice;
    }
    text_free(&word);
    return count;
}
