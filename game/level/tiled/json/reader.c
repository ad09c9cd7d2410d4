#include "level/tiled/json/reader.h"

#include <math.h>
#include <string.h>

#include "level/format/field.h"

enum { DOUBLE_DIGITS = 15 };

#define LARGEST_EXACT_INTEGER 1e15

bool reader_add_scalar(Text *out, const json_t *value) {
    const double number = json_number_value(value);
    char digits[32];
    if (json_is_string(value))
        text_add(out, json_string_value(value));
    else if (json_is_boolean(value))
        text_add(out, json_is_true(value) ? "1" : "0");
    else if (!json_is_number(value))
        return false;
    else if (number == floor(number) && fabs(number) < LARGEST_EXACT_INTEGER)
        text_format(out, "%lld", (long long)number);
    else
        text_add_bytes(out, digits,
                       json_dumpb(value, digits, sizeof digits,
                                  JSON_ENCODE_ANY | JSON_REAL_PRECISION(DOUBLE_DIGITS)));
    return true;
}

static json_t *member_of(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static void report_type(JsonReader *reader, const json_t *object, const char *key,
                        const char *expected) {
    diagnose_error(reader->diagnostics, json_places_find(&reader->places, object),
                   "\"%.60s\" must be %s", key, expected);
}

XmlNode *reader_add_element(JsonReader *reader, XmlNode *parent, const char *name,
                            const json_t *object, const char *keys) {
    char *words = string_copy(keys);
    StringPool attributes = {0};
    Text text = {0};
    for (char *word = words, *next; *word; word = next, text_clear(&text)) {
        char *end = word + strcspn(word, " "), *key = word + strcspn(word, " =");
        next = end + (*end != '\0');
        *end = *key = '\0';
        key = key == end ? word : key + 1;
        const json_t *value = member_of(object, key);
        if (reader_add_scalar(&text, value)) {
            pool_add(&attributes, word);
            pool_add(&attributes, text_string(&text));
        } else if (value) {
            report_type(reader, object, key, "a string, a number, true or false");
        }
    }
    LIST_PUSH(&attributes, NULL);
    XmlNode *node = xml_create(parent, name, (const char **)attributes.items,
                               json_places_find(&reader->places, object));
    pool_free(&attributes);
    text_free(&text);
    free(words);
    return node;
}

json_t *reader_object(JsonReader *reader, const json_t *object, const char *key) {
    json_t *value = member_of(object, key);
    if (!value || json_is_object(value))
        return value;
    report_type(reader, object, key, "an object, in { }");
    return NULL;
}

json_t *reader_objects(JsonReader *reader, const json_t *object, const char *key) {
    json_t *array = member_of(object, key);
    bool valid = !array || json_is_array(array);
    for (size_t i = 0; i < json_array_size(array); i++)
        valid &= json_is_object(json_array_get(array, i));
    if (!valid)
        report_type(reader, object, key, "an array of objects, as in [{ }, { }]");
    return valid ? array : NULL;
}

const char *reader_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}
