// Reads the lines of [legend] and [objects].
#include "level/format/read/reader.h"

static void report_unknown_kind(LevelReader *reader, Place place) {
    const Schema *schema = reader->blueprint->schema;
    const char *word = reader->word.data;
    if (schema_find_header(schema, word) >= 0)
        diagnose_error(reader->diagnostics, place,
                       "%s belongs at the top of the file, above every heading", word);
    else if (string_equal_fold(word, "on"))
        diagnose_error(reader->diagnostics, place, "a trigger belongs under [triggers]");
    else if (defs_find_weapon(schema->defs, word) != NO_KIND)
        diagnose_error(reader->diagnostics, place, "%s is a weapon: write weapon type=%s", word,
                       word);
    else if (reader->diagnostics->errors >= DIAGNOSTICS_KEPT ||
             string_suggest(word, schema->kind_names, schema->kind_count))
        diagnose_unknown(reader->diagnostics, place, "kind", word, schema->kind_names,
                         schema->kind_count);
    else
        diagnose_error(reader->diagnostics, place,
                       "unknown kind \"%s\": the editor and `pushout list` show all that there "
                       "are, and a level of a pack needs --pack or a line pack = NAME",
                       word);
}

static void report_unknown_property(LevelReader *reader, const Kind *kind, Place place) {
    const Schema *schema = reader->blueprint->schema;
    const char *word = reader->word.data, *keys[PROPERTY_COUNT];
    int count = 0;
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, (Property)i))
            keys[count++] = schema->properties[i].key;
    Text advice = {0};
    float number = 0;
    if (number_parse(word, &number))
        text_add(&advice, ": a number needs its key, as in x=3 y=1.5");
    else if (string_equal_fold(word, "wave"))
        text_add(&advice, ": only enemies, pickups and obstacles that can be moved come in waves");
    else if (kind->class == OBJECT_WALL && string_equal_fold(word, "path"))
        text_add(&advice, ": a definition has replaced moving_wall, so it needs a rect obstacle "
                          "with role = moving_wall");
    else if (kind->class == OBJECT_WALL && string_equal_fold(word, "hp"))
        text_add(&advice, ": a definition has replaced breakable_wall, so it needs a rect obstacle "
                          "with role = breakable_wall");
    else if (reader->diagnostics->errors < DIAGNOSTICS_KEPT)
        text_add_advice(&advice, word, keys, count);
    diagnose_error(reader->diagnostics, place, "%s has no property %s%s", kind->name,
                   *word ? word : "without a name", text_string(&advice));
    text_free(&advice);
}

// Returns the bit of the property that it read, even if the value was bad, or 0 for an unknown one.
static PropertySet read_property(LevelReader *reader, Scan *scan, Thing *thing, PropertySet met,
                                 bool in_legend) {
    const Schema *schema = reader->blueprint->schema;
    const Place place = scan->place;
    scan_until(scan, " ,=:", &reader->word);
    const bool has_value = scan_accept(scan, "=:");
    const int property = schema_find_property(schema, thing->kind, reader->word.data);
    if (property < 0) {
        if (thing_has(thing, PROPERTY_TEXT) && !has_value) {
            diagnose_error(reader->diagnostics, place,
                           "put text of several words in quotes: text=\"like this\"");
            scan_rest(scan, &reader->word);
            return 0;
        }
        report_unknown_property(reader, thing->kind, place);
        if (has_value)
            read_word(reader, scan, &schema->properties[PROPERTY_TEXT]);
        return 0;
    }
    LevelField field = schema->properties[property];
    if (in_legend && property <= PROPERTY_Y) {
        field.key = property == PROPERTY_X ? "x within the tile" : "y within the tile";
        field.min = 0;
        field.max = 1;
    }
    if (met & PROPERTY_BIT(property))
        diagnose_error(reader->diagnostics, place, "%s is repeated on this line: remove one",
                       field.key);
    if (!has_value && field.type == FIELD_SWITCH)
        thing_set(thing, (Property)property, 1);
    else if (!has_value)
        diagnose_error(reader->diagnostics, place, "%s needs an = and a value", field.key);
    else if (read_setting(reader, scan, &field, &thing->settings[property]))
        thing->given |= PROPERTY_BIT(property);
    return PROPERTY_BIT(property);
}

static void check_properties(LevelReader *reader, const Thing *thing, PropertySet missing,
                             Place place) {
    const LevelField *fields = reader->blueprint->schema->properties;
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (missing & PROPERTY_BIT(i))
            diagnose_error(reader->diagnostics, place, "%s needs %s= (%s)", thing->kind->name,
                           fields[i].key, fields[i].help);
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (thing_has(thing, i) && thing_ignores(thing, i) &&
            (thing->settings[i].text || thing->settings[i].number != fields[i].usual))
            diagnose_warning(
                reader->diagnostics, place, "%s= does nothing without %s=: add one%s",
                fields[i].key, fields[thing_lacks_for(thing, i)].key,
                thing_lacks_for(thing, i) == PROPERTY_WAVE ? ", and a trigger to spawn it" : "");
}

// False when the line has errors.
static bool read_thing(LevelReader *reader, Scan scan, Thing *thing, bool in_legend) {
    const int errors_before = reader->diagnostics->errors;
    const Place place = scan.place;
    *thing = (Thing){.line = place.line, .column = place.column};
    if (!read_quoted(&scan, &reader->word))
        scan_until(&scan, " ,=:", &reader->word);
    thing->kind = schema_find_kind(reader->blueprint->schema, reader->word.data);
    const bool floor =
        in_legend && string_equal_fold(reader->word.data, "floor") && scan_done(scan);
    if (!thing->kind && !floor)
        report_unknown_kind(reader, place);
    if (thing->kind) {
        PropertySet met = 0;
        scan_accept(&scan, ":");
        while (!scan_done(scan) &&
               reader->diagnostics->errors - errors_before < MAX_ERRORS_PER_LINE) {
            if (!read_wrong_comment_style(reader, &scan) && !scan_accept(&scan, ","))
                met |= read_property(reader, &scan, thing, met, in_legend);
        }
        const bool placed = kind_takes(thing->kind, PROPERTY_X);
        if (in_legend && !placed)
            diagnose_error(reader->diagnostics, place,
                           "a %s has points of its own, so it belongs under [objects]",
                           thing->kind->name);
        const PropertySet position =
            in_legend || !placed ? 0 : PROPERTY_BIT(PROPERTY_X) | PROPERTY_BIT(PROPERTY_Y);
        check_properties(reader, thing, (thing->kind->required | position) & ~met, place);
    }
    return reader->diagnostics->errors == errors_before;
}

void read_object(LevelReader *reader, Scan scan) {
    Scan ahead = scan;
    scan_next(&ahead);
    if (scan_accept(&ahead, "=")) {
        diagnose_error(reader->diagnostics, scan.place, "a map character belongs under [legend]");
        return;
    }
    Thing thing;
    Blueprint *blueprint = reader->blueprint;
    // One more may be the start. The exact count is known once the map is read.
    if (read_thing(reader, scan, &thing, false) &&
        reader_has_room(reader, scan.place, blueprint->things.count - 1, "objects"))
        LIST_PUSH(&blueprint->things, thing);
}

// Reads `c =` or `"c" =`, or gives 0.
static uint32_t read_character(Scan *scan) {
    Scan ahead = *scan;
    const uint32_t first = scan_next(&ahead), second = scan_next(&ahead);
    if ((first == '"' || first == '\'') && scan_next(&ahead) == first &&
        scan_accept(&ahead, "=:")) {
        *scan = ahead;
        return second;
    }
    scan_next(scan);
    return scan_accept(scan, "=:") ? first : 0;
}

// If the rest of the line is in quotes, returns a scan of a copy without them.
static Scan without_quotes(Scan scan, Text *copy) {
    Scan ahead = scan;
    if (!read_quoted(&ahead, copy) || !scan_done(ahead))
        return scan;
    scan_next(&scan);
    Text line = {0};
    text_add_bytes(&line, scan.place.line_text, (size_t)(scan.at - scan.place.line_text));
    const size_t offset = line.length;
    text_add(&line, copy->data);
    text_free(copy);
    *copy = line;
    scan.place.line_text = line.data;
    scan.at = line.data + offset;
    return scan;
}

void read_symbol(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    Scan start = scan;
    const Place place = scan.place;
    const uint32_t character = read_character(&scan);
    if (!character || character == ' ') {
        scan_until(&start, " =:", &reader->word);
        if (schema_find_header(blueprint->schema, reader->word.data) >= 0)
            report_unknown_kind(reader, place);
        else if (schema_find_kind(blueprint->schema, reader->word.data))
            diagnose_error(reader->diagnostics, place,
                           "write the character first, as in T = %s, or move this under [objects]",
                           reader->word.data);
        else
            diagnose_error(reader->diagnostics, place,
                           "a legend line is one character, = and a kind: T = turret facing=180");
        return;
    }
    const Symbol *earlier = blueprint_symbol(blueprint, character);
    Thing thing;
    Text unquoted = {0};
    if (!read_thing(reader, without_quotes(scan, &unquoted), &thing, true))
        thing.kind = NULL; // treated as floor, so that its tiles cause no further errors
    text_free(&unquoted);
    if (earlier && !earlier->built_in)
        diagnose_error(reader->diagnostics, place,
                       "this character is repeated: it is already set on line %d, so remove one",
                       earlier->thing.line);
    else if (reader_has_room(reader, place, blueprint->legend.count, "legend characters"))
        blueprint_set_symbol(blueprint, character, &thing);
}

void read_legend_comment(LevelReader *reader, Scan scan) {
    const Place place = scan.place;
    const uint32_t character = read_character(&scan);
    scan_until(&scan, " ", &reader->word);
    const Kind *kind = schema_find_kind(reader->blueprint->schema, reader->word.data);
    if ((character == '#' || character == ';') && kind && (uint32_t)kind->symbol != character)
        diagnose_warning(reader->diagnostics, place,
                         "this line is a comment: to give %c a meaning, write \"%c\" = %s",
                         (char)character, (char)character, kind->name);
}
