#include "content/ship/amount.h"

#include <string.h>

bool amount_is_percentage(const char *text) {
    return *text && text[strlen(text) - 1] == '%';
}

static bool read_percentage(Value value, const Quantity *quantity, float *result,
                            Diagnostics *diagnostics) {
    char *digits = string_copy(value.text);
    size_t length = strlen(digits) - 1;
    while (length > 0 && digits[length - 1] == ' ')
        length--;
    digits[length] = '\0';
    float percent = 0;
    value.text = digits;
    const bool valid =
        value_number(value, 100 * quantity->min, 100 * quantity->max, &percent, diagnostics);
    if (valid)
        *result = percent / 100;
    free(digits);
    return valid;
}

bool amount_read(Value value, const Quantity *quantity, float *result, Diagnostics *diagnostics) {
    const bool is_share = quantity->unit == UNIT_SHARE || quantity->unit == UNIT_SHARE_PER_SECOND;
    if (is_share && amount_is_percentage(value.text))
        return read_percentage(value, quantity, result, diagnostics);
    float number = 0;
    if (is_share && number_parse(value.text, &number) && number > quantity->max &&
        number <= 100 * quantity->max) {
        diagnose_error(diagnostics, value.place, "%s is at most %g: did you mean %s%%?", value.key,
                       (double)quantity->max, value.text);
        return false;
    }
    if (quantity->unit != UNIT_WHOLE)
        return value_number(value, quantity->min, quantity->max, result, diagnostics);
    int whole = 0;
    if (!value_int(value, (int)quantity->min, (int)quantity->max, &whole, diagnostics))
        return false;
    *result = (float)whole;
    return true;
}

bool amount_read_step(Value value, const Quantity *quantity, float *result,
                      Diagnostics *diagnostics) {
    const float width = quantity->max - (quantity->min < 0 ? quantity->min : 0);
    const Quantity step = {quantity->unit, 0, -width, width};
    return amount_read(value, &step, result, diagnostics);
}
