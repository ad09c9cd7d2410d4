// Reads the lines of [translations].
#include "level/format/read/reader.h"

static const LevelField TEXT = {.key = "the text", .type = FIELD_TEXT};

static bool read_quoted_text(LevelReader *reader, Scan *scan, Setting *text) {
    scan_spaces(scan);
    return (scan_peek(*scan) == '"' || scan_peek(*scan) == '\'') &&
           read_setting(reader, scan, &TEXT, text);
}

void read_translation(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    const Place place = scan.place;
    const int errors_before = reader->diagnostics->errors;
    Setting original = {0}, translated = {0};
    scan_until(&scan, " \"'", &reader->word);
    string_lower(reader->word.data);
    const char *language = pool_add(&blueprint->strings, reader->word.data);
    if (!*language || !read_quoted_text(reader, &scan, &original) || !scan_accept(&scan, "=:") ||
        !read_quoted_text(reader, &scan, &translated) || !scan_done(scan)) {
        if (reader->diagnostics->errors == errors_before)
            diagnose_error(reader->diagnostics, scan.place,
                           "a translation is a language, the text, = and its translation: "
                           "fr \"Dock\" = \"Quai\"");
        return;
    }
    text_clear(&reader->word);
    text_format(&reader->word, "%s %s", language, original.text);
    const int earlier = string_index_find(&reader->translated, reader->word.data);
    if (earlier >= 0) {
        diagnose_error(reader->diagnostics, place,
                       "this translation is repeated: it is already on line %d, so remove one",
                       earlier);
    } else if (reader_has_room(reader, place, blueprint->translations.count, "translations")) {
        string_index_set(&reader->translated, pool_add(&blueprint->strings, reader->word.data),
                         place.line);
        LIST_PUSH(&blueprint->translations,
                  (TranslationLine){{language, original.text, translated.text}, place.line});
    }
}
