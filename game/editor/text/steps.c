#include "editor/text/steps.h"

#include <ctype.h>
#include <string.h>

#include "base/text/unicode.h"

enum { CJK_PUNCTUATION_START = 0x3000, HIRAGANA_START = 0x3040, KATAKANA_START = 0x30A0 };
enum { KATAKANA_END = 0x3100 };

// A word is a run of one class. Japanese has no spaces, so a change of script ends a word there.
typedef enum {
    CLASS_LINE_END,
    CLASS_SPACE,
    CLASS_SIGN,
    CLASS_LETTER,
    CLASS_HIRAGANA,
    CLASS_KATAKANA,
    CLASS_IDEOGRAPH
} CharacterClass;

static uint32_t character_at(const char *text, size_t at) {
    const char *from = text + at;
    return utf8_next(&from);
}

static bool is_combining(uint32_t character) {
    return character > 0x7F && char_width(character) == 0;
}

size_t step_next_character(const char *text, size_t at) {
    const char *next = text + at;
    if (utf8_next(&next) != '\n')
        while (is_combining(character_at(next, 0)))
            utf8_next(&next);
    return (size_t)(next - text);
}

size_t step_previous_character(const char *text, size_t at) {
    while (at > 0) {
        at--;
        const bool starts = ((unsigned char)text[at] & 0xC0u) != 0x80u;
        if (starts && (at == 0 || text[at - 1] == '\n' || !is_combining(character_at(text, at))))
            break;
    }
    return at;
}

static CharacterClass class_at(const char *text, size_t at) {
    const uint32_t character = char_fold(character_at(text, at));
    if (text[at] == '\n' || text[at] == '\0')
        return CLASS_LINE_END;
    if (character == ' ')
        return CLASS_SPACE;
    if (character == '.' && at > 0 && isdigit((unsigned char)text[at - 1]) &&
        isdigit((unsigned char)text[at + 1]))
        return CLASS_LETTER;
    if (character <= 0x7F)
        return isalnum((int)character) || character == '_' ? CLASS_LETTER : CLASS_SIGN;
    if (character < CJK_PUNCTUATION_START)
        return CLASS_LETTER;
    return character < HIRAGANA_START   ? CLASS_SIGN
           : character < KATAKANA_START ? CLASS_HIRAGANA
           : character < KATAKANA_END   ? CLASS_KATAKANA
                                        : CLASS_IDEOGRAPH;
}

static size_t end_of_run(const char *text, size_t at, CharacterClass class) {
    while (class != CLASS_LINE_END && class_at(text, at) == class)
        at = step_next_character(text, at);
    return at;
}

static size_t start_of_run(const char *text, size_t at, CharacterClass class) {
    while (class != CLASS_LINE_END && at > 0 &&
           class_at(text, step_previous_character(text, at)) == class)
        at = step_previous_character(text, at);
    return at;
}

size_t step_next_word(const char *text, size_t at) {
    if (text[at] == '\n')
        return at + 1;
    at = end_of_run(text, at, CLASS_SPACE);
    return end_of_run(text, at, class_at(text, at));
}

size_t step_previous_word(const char *text, size_t at) {
    if (at > 0 && text[at - 1] == '\n')
        return at - 1;
    at = start_of_run(text, at, CLASS_SPACE);
    return start_of_run(text, at, class_at(text, step_previous_character(text, at)));
}

TextSpan span_of_word(const char *text, size_t at) {
    const CharacterClass here = class_at(text, at),
                         before = class_at(text, step_previous_character(text, at));
    const CharacterClass class =
        here == CLASS_LINE_END || (here < CLASS_LETTER && before >= CLASS_LETTER) ? before : here;
    return (TextSpan){start_of_run(text, at, class), end_of_run(text, at, class)};
}

TextSpan span_of_line(const char *text, size_t at) {
    size_t start = at;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    return (TextSpan){start, at + strcspn(text + at, "\n")};
}

size_t offset_of_place(const char *text, int line, int column) {
    const char *at = text;
    for (; line > 1 && strchr(at, '\n'); line--)
        at = strchr(at, '\n') + 1;
    for (; column > 1 && *at != '\n' && *at != '\0'; column--)
        utf8_next(&at);
    return (size_t)(at - text);
}

int line_of_offset(const char *text, size_t at) {
    int line = 1;
    for (size_t i = 0; i < at; i++)
        line += text[i] == '\n';
    return line;
}
