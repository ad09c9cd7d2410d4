#include "app/commands/json_lines.h"

#include <float.h>
#include <inttypes.h>

#include "base/text/unicode.h"

json_t *jsonl_text(const char *string) {
    Text valid = {0};
    text_add_valid_utf8(&valid, string);
    json_t *value = json_string(text_string(&valid));
    text_free(&valid);
    return value;
}

// Parsing the shortest decimal gives an integer for a whole number. Otherwise it gives the double
// nearest to that decimal, which jsonl_print writes with the same digits.
json_t *jsonl_float(float value) {
    Text decimal = {0};
    text_add_number(&decimal, value);
    json_t *number = json_loads(decimal.data, JSON_DECODE_ANY, NULL);
    text_free(&decimal);
    return number;
}

json_t *jsonl_hash(Hash hash) {
    return json_sprintf("%016" PRIx64, hash);
}

void jsonl_print(json_t *object) {
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(DBL_DIG));
    putchar('\n');
    json_decref(object);
}
