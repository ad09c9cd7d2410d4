#include "base/os/charset.h"

#include <iconv.h>
#include <stdint.h>

#include "base/memory.h"

enum { MAX_GROWTH = 4 }; // ASCII to UTF-32

bool charset_convert(const char *from, const char *to, const char *bytes, size_t size, Text *out) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = size * MAX_GROWTH;
    char *converted = memory_zeroed(room, 1), *end = converted, *rest = (char *)bytes;
    const bool exact = iconv(converter, &rest, &size, &end, &room) == 0;
    if (exact)
        text_add_bytes(out, converted, (size_t)(end - converted));
    free(converted);
    iconv_close(converter);
    return exact;
}
