// The part of text.h that reads and writes decimals. The C library's routines follow the locale.
#include "base/text/number.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#include "base/math/scalar.h"
#include "base/text/text.h"

enum { FLOAT_MAX_DECIMALS = 60 };

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static int read_sign(const char **at) {
    const int sign = **at == '-' ? -1 : 1;
    *at += **at == '-' || **at == '+';
    return sign;
}

static bool read_exponent(const char **at, int *exponent) {
    if (**at != 'e' && **at != 'E')
        return true;
    (*at)++;
    const int sign = read_sign(at);
    const bool any = is_digit(**at);
    int size = 0;
    for (; is_digit(**at); (*at)++)
        size = min_int(size * 10 + (**at - '0'), 9999);
    *exponent += sign * size;
    return any;
}

bool number_parse_double(const char *string, double *value) {
    const uint64_t enough_digits = 100000000000000u;
    const int sign = read_sign(&string);
    uint64_t digits = 0;
    int exponent = 0;
    bool any = false;
    for (bool point = false; is_digit(*string) || (*string == '.' && !point); string++) {
        if (*string == '.') {
            point = true;
            continue;
        }
        any = true;
        if (digits < enough_digits) {
            digits = digits * 10 + (uint64_t)(*string - '0');
            exponent -= point;
        } else {
            exponent += !point;
        }
    }
    if (!any || !read_exponent(&string, &exponent) || *string)
        return false;
    double scale = 1;
    for (int i = 0; i < min_int(max_int(exponent, -exponent), 100); i++)
        scale *= 10;
    *value = sign * (exponent < 0 ? (double)digits / scale : (double)digits * scale);
    return true;
}

bool number_parse(const char *string, float *value) {
    double exact = 0;
    if (!number_parse_double(string, &exact) ||
        fabs(exact) > 0x1.fffffefp127) // would round past FLT_MAX
        return false;
    *value = (float)fmax(-FLT_MAX, fmin(exact, FLT_MAX));
    return true;
}

void text_add_number(Text *text, float value) {
    char written[128] = "0";
    for (int decimals = 0; isfinite(value) && value != 0 && decimals <= FLOAT_MAX_DECIMALS;
         decimals++) {
        char local[128];
        snprintf(local, sizeof local, "%.*f", decimals, (double)value);
        int length = 0;
        for (const char *at = local; *at; at++) {
            if (is_digit(*at) || *at == '-')
                written[length++] = *at;
            else if (length > 0 && written[length - 1] != '.')
                written[length++] = '.';
        }
        written[length] = '\0';
        float read = 0;
        if (number_parse(written, &read) && read == value)
            break;
    }
    text_add(text, written);
}
