#include "base/text/value.h"

#include <string.h>

#include "base/math/scalar.h"

// Other formats end a line with a comment after # or ;, which here is read as part of the value.
static bool explain_comment(Value value, Diagnostics *diagnostics) {
    const bool found =
        strstr(value.text, " #") || strstr(value.text, " ;") || strstr(value.text, "//");
    if (found)
        diagnose_error(diagnostics, value.place,
                       "%s is \"%s\": to end a line with a comment, write a space and //",
                       value.key, value.text);
    return found;
}

static void explain_number(Value value, Diagnostics *diagnostics) {
    if (explain_comment(value, diagnostics))
        return;
    char *with_point = string_copy(value.text);
    char *comma = strchr(with_point, ',');
    float number = 0;
    if (comma)
        *comma = '.';
    if (comma && number_parse(with_point, &number))
        diagnose_error(diagnostics, value.place,
                       "%s has a comma in %s: for a decimal comma write a point (%s), and leave "
                       "out thousands separators",
                       value.key, value.text, with_point);
    else if (!*with_point)
        diagnose_error(diagnostics, value.place, "%s has no value: give it a number", value.key);
    else
        diagnose_error(diagnostics, value.place,
                       "%s must be a plain number such as 3 or 0.5, not \"%s\"", value.key,
                       value.text);
    free(with_point);
}

bool value_number(Value value, float min, float max, float *result, Diagnostics *diagnostics) {
    float number = 0;
    if (!number_parse(value.text, &number)) {
        explain_number(value, diagnostics);
        return false;
    }
    if (number >= min && number <= max) {
        *result = number;
        return true;
    }
    Text range = {0};
    text_add_number(&range, min);
    text_add(&range, " to ");
    text_add_number(&range, max);
    diagnose_error(diagnostics, value.place, "%s is %s, %s: it must be from %s", value.key,
                   value.text,
                   number > max             ? "which is too large"
                   : number < 0 && min >= 0 ? "but cannot be negative"
                                            : "which is too small",
                   range.data);
    text_free(&range);
    return false;
}

// A plain integer is read again with strtoll, because a float holds only seven digits.
bool value_int(Value value, int min, int max, int *result, Diagnostics *diagnostics) {
    float number = 0;
    if (!number_parse(value.text, &number)) {
        explain_number(value, diagnostics);
        return false;
    }
    char *end = NULL;
    long long whole = strtoll(value.text, &end, 10);
    const bool exact = !*end || (float)floor_int(number) == number;
    if (*end)
        whole = floor_int(number);
    if (!exact || whole < min || whole > max) {
        diagnose_error(diagnostics, value.place,
                       "%s is %s: it must be a whole number from %d to %d", value.key, value.text,
                       min, max);
        return false;
    }
    *result = (int)whole;
    return true;
}

bool value_bool(Value value, bool *result, Diagnostics *diagnostics) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const int found = string_find(value.text, WORDS, COUNT_OF(WORDS));
    if (found >= 0)
        *result = found % 2 == 1;
    else if (!explain_comment(value, diagnostics))
        diagnose_error(diagnostics, value.place, "%s must be true or false, not \"%s\"", value.key,
                       value.text);
    return found >= 0;
}

bool value_choice(Value value, const char *const *names, int count, int *result,
                  Diagnostics *diagnostics) {
    const int found = string_find(value.text, names, count);
    if (found >= 0)
        *result = found;
    else if (!explain_comment(value, diagnostics))
        diagnose_unknown(diagnostics, value.place, value.key, value.text, names, count);
    return found >= 0;
}

void diagnose_unknown(Diagnostics *diagnostics, Place place, const char *what, const char *word,
                      const char *const *names, int count) {
    Text advice = {0};
    if (diagnostics->errors < DIAGNOSTICS_KEPT) // guessing is slow, and this one would be dropped
        text_add_advice(&advice, word, names, count);
    if (*word)
        diagnose_error(diagnostics, place, "unknown %s %s%s", what, word, text_string(&advice));
    else
        diagnose_error(diagnostics, place, "the %s is missing%s", what, text_string(&advice));
    text_free(&advice);
}
