#include "base/text/scan.h"

#include <string.h>

enum { KATAKANA_DOT = 0x30FB, KATAKANA_DASH = 0x30FC };

Scan scan_line(const char *path, int line, const char *text) {
    return (Scan){text, {path, line, 1, text}};
}

static bool follows_japanese(const Scan *scan) {
    const char *before = scan->at - 3;
    if (scan->at - scan->place.line_text < 3)
        return false;
    const uint32_t previous = utf8_next(&before);
    return previous >= 0x3041 && previous <= 0x9FFF && previous != KATAKANA_DOT;
}

uint32_t scan_next(Scan *scan) {
    for (;;) {
        const Scan before = *scan;
        const uint32_t character = char_fold(utf8_next(&scan->at));
        scan->place.column += character != 0;
        // An input method types these for / and -, but within a Japanese word they are letters.
        if ((character == KATAKANA_DOT || character == KATAKANA_DASH) && !follows_japanese(&before))
            return character == KATAKANA_DOT ? '/' : '-';
        if (character != CHAR_INVISIBLE)
            return character;
    }
}

uint32_t scan_peek(Scan scan) {
    return scan_next(&scan);
}

void scan_spaces(Scan *scan) {
    for (Scan ahead = *scan; scan_next(&ahead) == ' ';)
        *scan = ahead;
}

static bool is_one_of(uint32_t character, const char *characters) {
    return character > 0 && character < 0x80 && strchr(characters, (int)character);
}

bool scan_accept(Scan *scan, const char *characters) {
    Scan ahead = *scan;
    scan_spaces(&ahead);
    if (!is_one_of(scan_next(&ahead), characters))
        return false;
    scan_spaces(&ahead);
    *scan = ahead;
    return true;
}

static bool at_comment(Scan scan) {
    return scan_next(&scan) == '/' && scan_peek(scan) == '/';
}

bool scan_done(Scan scan) {
    scan_spaces(&scan);
    return scan_peek(scan) == 0 || at_comment(scan);
}

bool scan_is_comment(Scan scan) {
    return scan_done(scan) || scan_accept(&scan, "#;");
}

void scan_until(Scan *scan, const char *stops, Text *plain) {
    const bool single_word = is_one_of(' ', stops);
    text_clear(plain);
    text_add(plain, "");
    scan_spaces(scan);
    size_t kept = 0;
    for (Scan ahead = *scan;;) {
        const Scan before = ahead;
        const uint32_t character = scan_next(&ahead);
        const bool comment_may_start = single_word || kept == 0 || kept < plain->length;
        if (!character || is_one_of(character, stops) ||
            (character == '/' && comment_may_start && at_comment(before)))
            break;
        utf8_add(plain, character);
        if (character != ' ') {
            kept = plain->length;
            *scan = ahead;
        }
    }
    plain->data[plain->length = kept] = '\0';
}

void scan_rest(Scan *scan, Text *text) {
    scan_spaces(scan);
    const char *start = scan->at;
    Scan ahead = *scan;
    for (uint32_t character; (character = scan_next(&ahead));)
        if (character != ' ')
            *scan = ahead;
    if (scan->at[0] && char_fold(utf8_next(&(const char *){scan->at})) == CHAR_INVISIBLE) {
        utf8_next(&scan->at); // it may belong to an emoji
        scan->place.column++;
    }
    text_clear(text);
    text_add_bytes(text, start, (size_t)(scan->at - start));
}

bool scan_key(Scan *scan, Text *key) {
    scan_until(scan, "=:", key);
    string_lower(key->data);
    return scan_accept(scan, "=:");
}
