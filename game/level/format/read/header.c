#include "level/format/read/reader.h"

static void report_unknown_key(LevelReader *reader, Place place) {
    const Schema *schema = reader->blueprint->schema;
    const char *keys[HEADER_KEY_COUNT];
    for (int i = 0; i < HEADER_KEY_COUNT; i++)
        keys[i] = schema->header[i].key;
    if (utf8_count(reader->word.data) == 1)
        diagnose_error(reader->diagnostics, place,
                       "unknown key %s: a map character belongs under [legend]", reader->word.data);
    else if (string_equal_fold(reader->word.data, "name"))
        diagnose_error(reader->diagnostics, place, "unknown key name: did you mean title?");
    else if (string_equal_fold(reader->word.data, "next"))
        diagnose_error(reader->diagnostics, place,
                       "unknown key next: a pack's pack.def gives the order of its levels, and "
                       "`pushout new FOLDER` starts one");
    else
        diagnose_unknown(reader->diagnostics, place, "key", reader->word.data, keys,
                         COUNT_OF(keys));
}

static void read_value(Scan scan, const LevelField *field, Text *word) {
    Scan quoted = scan;
    if (read_quoted(&quoted, word) && scan_done(quoted)) {
        if (field->type != FIELD_TEXT)
            word_fold(word);
    } else if (field->type == FIELD_TEXT) {
        scan_rest(&scan, word);
    } else {
        scan_until(&scan, "", word);
    }
}

static bool is_newer_format(LevelReader *reader, Place place) {
    float format = 0;
    if (!number_parse(reader->word.data, &format) || format < LEVEL_FORMAT + 1)
        return false;
    diagnose_error(reader->diagnostics, place,
                   "this level has format %s, and this version of Pushout reads format %d: it "
                   "needs a newer version",
                   reader->word.data, LEVEL_FORMAT);
    return reader->refused = true;
}

// For a line that has no `key =`.
static void report_stray_line(LevelReader *reader, Scan scan) {
    const Schema *schema = reader->blueprint->schema;
    const Place place = scan.place;
    scan_until(&scan, " =:", &reader->word);
    const char *word = reader->word.data;
    if (schema_find_header(schema, word) >= 0)
        diagnose_error(reader->diagnostics, scan.place, "%s needs an = before its value", word);
    else if (schema_find_kind(schema, word))
        diagnose_error(reader->diagnostics, place, "a %s belongs under [objects]", word);
    else if (string_equal_fold(word, "on"))
        diagnose_error(reader->diagnostics, place, "a trigger belongs under [triggers]");
    else
        diagnose_error(reader->diagnostics, place,
                       "expected key = value, a heading such as [map], or a // comment");
}

// Rejects a file in another format with one error. Otherwise each of its lines would get an error,
// and none would name the cause.
static bool is_other_format(LevelReader *reader, Scan scan) {
    const uint32_t first = scan_peek(scan);
    if (reader->blueprint->section_ends[SECTION_HEADER] > 0 || (first != '{' && first != '<'))
        return false;
    diagnose_error(
        reader->diagnostics, scan.place,
        "this is JSON, XML or rich text: save a level as plain text, and a Tiled map as .tmx or "
        ".tmj");
    return reader->refused = true;
}

void read_header(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    if (is_other_format(reader, scan))
        return;
    const Scan start = scan;
    scan_until(&scan, " =:", &reader->word);
    if (!scan_accept(&scan, "=:")) {
        report_stray_line(reader, start);
        return;
    }
    const int key = schema_find_header(blueprint->schema, reader->word.data);
    if (key < 0) {
        report_unknown_key(reader, start.place);
        return;
    }
    const LevelField *field = &blueprint->schema->header[key];
    HeaderValue *value = &blueprint->header[key];
    if (value->line) {
        diagnose_error(reader->diagnostics, start.place,
                       "%s is repeated: it is already set on line %d, so remove one", field->key,
                       value->line);
        return;
    }
    *value = (HeaderValue){.line = scan.place.line, .column = scan.place.column};
    read_value(scan, field, &reader->word);
    if (key == HEADER_FORMAT && is_newer_format(reader, scan.place))
        return;
    value->given = field_read(field, reader->word.data, scan.place, &value->setting,
                              &blueprint->strings, reader->diagnostics);
}
