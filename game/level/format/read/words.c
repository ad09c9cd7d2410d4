#include <string.h>

#include "level/format/read/reader.h"

static bool ends_word(Scan scan) {
    const uint32_t next = scan_peek(scan);
    return next == ' ' || next == ',' || next == '=' || next == ':' || scan_done(scan);
}

// With `straight_only`, only a straight quote ends the text, so that it can contain curly ones.
static bool read_to_quote(Scan *scan, Text *word, bool straight_only) {
    Scan ahead = *scan;
    const uint32_t quote = scan_next(&ahead);
    text_clear(word);
    text_add(word, "");
    while (*ahead.at) {
        uint32_t character = utf8_next(&ahead.at);
        ahead.place.column++;
        if (character == '\\' && *ahead.at && strchr("\"'\\n", *ahead.at)) {
            character = *ahead.at == 'n' ? '\n' : (uint32_t)*ahead.at;
            ahead.at++;
            ahead.place.column++;
        } else if ((straight_only ? character : char_fold(character)) == quote &&
                   ends_word(ahead)) {
            *scan = ahead;
            return true;
        }
        utf8_add(word, character);
    }
    return false;
}

bool read_quoted(Scan *scan, Text *word) {
    const uint32_t quote = scan_peek(*scan);
    if (quote != '"' && quote != '\'')
        return false;
    return ((uint32_t)*scan->at == quote && read_to_quote(scan, word, true)) ||
           read_to_quote(scan, word, false);
}

// A comma ends a word unless a digit follows. A decimal comma is kept, so that it gets its own
// error message.
static void read_bare(Scan *scan, Text *word, const char *stops) {
    scan_until(scan, stops, word);
    Scan ahead = *scan;
    if (scan_next(&ahead) != ',' || scan_peek(ahead) - '0' > 9)
        return;
    Text rest = {0};
    scan_until(&ahead, " :", &rest);
    text_format(word, ",%s", rest.data);
    if (word->data[word->length - 1] == ',')
        word->data[--word->length] = '\0';
    *scan = ahead;
    text_free(&rest);
}

void word_fold(Text *word) {
    Text typed = *word;
    *word = (Text){0};
    Scan scan = scan_line("", 0, typed.data);
    scan_until(&scan, "", word);
    text_free(&typed);
}

bool read_word(LevelReader *reader, Scan *scan, const LevelField *field) {
    scan_spaces(scan);
    const Scan start = *scan;
    const bool free_text = field->type == FIELD_TEXT;
    if (read_quoted(scan, &reader->word)) {
        if (!free_text)
            word_fold(&reader->word);
        return true;
    }
    if (scan_peek(*scan) == '"') {
        diagnose_error(reader->diagnostics, start.place, "this quote is never closed: add a \"");
        scan_rest(scan, &reader->word);
        return false;
    }
    read_bare(scan, &reader->word, free_text ? " ," : " ,:");
    if (free_text) {
        text_clear(&reader->word);
        text_add_bytes(&reader->word, start.at, (size_t)(scan->at - start.at));
    }
    return true;
}

bool read_wrong_comment_style(LevelReader *reader, Scan *scan) {
    scan_spaces(scan);
    if (scan_peek(*scan) != '#' && scan_peek(*scan) != ';')
        return false;
    diagnose_error(reader->diagnostics, scan->place,
                   "a comment at the end of a line starts with //, not with # or ;");
    scan_rest(scan, &reader->word);
    return true;
}

static void check_placeholders(LevelReader *reader, const char *text, Place place) {
    static const char *const KNOWN[] = {"{move}",  "{aim}",  "{fire}",  "{dash}",
                                        "{pulse}", "{swap}", "{shove}", "{rush}"};
    for (const char *at = text; (at = strchr(at, '{')); at++) {
        const size_t length = strcspn(at + 1, "{} ") + 2;
        char word[NAME_SIZE] = "";
        if (at[length - 1] != '}' || length >= sizeof word)
            continue;
        memcpy(word, at, length);
        const int known = string_find(word, KNOWN, COUNT_OF(KNOWN));
        if (known >= 0 && strcmp(word, KNOWN[known]) == 0)
            continue;
        Text advice = {0};
        text_add_advice(&advice, word, KNOWN, COUNT_OF(KNOWN));
        diagnose_warning(reader->diagnostics, place, "%s names no control and shows as it is%s",
                         word, advice.data);
        text_free(&advice);
    }
}

bool read_setting(LevelReader *reader, Scan *scan, const LevelField *field, Setting *setting) {
    scan_spaces(scan);
    const Place place = scan->place;
    if (!read_word(reader, scan, field) ||
        !field_read(field, reader->word.data, place, setting, &reader->blueprint->strings,
                    reader->diagnostics))
        return false;
    if (field->type == FIELD_TEXT)
        check_placeholders(reader, setting->text, place);
    return true;
}

bool reader_has_room(LevelReader *reader, Place place, int count, const char *what) {
    if (count >= LEVEL_MAX_OBJECTS) {
        diagnose_error(reader->diagnostics, place,
                       "too many %s: the limit is %d,000 and this is the first past it", what,
                       LEVEL_MAX_OBJECTS / 1000);
        reader->refused = true;
    }
    return !reader->refused;
}
