// Writes what was imported as level text, and traces that text's lines back to the map.
#include <string.h>

#include "level/format/write.h"
#include "level/tiled/import/importer.h"

// A compile reports a limited number of errors, so leaving out what they name takes rounds.
enum { MAX_ROUNDS = LEVEL_MAX_OBJECTS / DIAGNOSTICS_KEPT + 8 };

typedef enum { PART_MAP, PART_HEADER, PART_THING, PART_TRIGGERS, PART_TRANSLATIONS } LevelPart;

typedef struct {
    LineOrigin origin;
    LevelPart part;
    int index; // of the header's key, or of the thing
} ListedLine;

// The level's text, and where each of its lines comes from.
typedef struct {
    Text text;
    LIST(ListedLine) lines;
} Listing;

typedef struct {
    char *characters;
    int width, height;
    bool *drawn; // for each thing: it has a character in the map
} Drawing;

static void end_line(Listing *listing, ListedLine line) {
    text_add(&listing->text, "\n");
    LIST_PUSH(&listing->lines, line);
}

static void add_heading(Listing *listing, Section section, ListedLine line) {
    end_line(listing, line);
    text_format(&listing->text, "[%s]", SECTION_NAMES[section]);
    end_line(listing, line);
}

static void add_header(Listing *listing, const Importer *importer, ListedLine map) {
    write_header(importer->schema, HEADER_FORMAT, (Setting){.number = LEVEL_FORMAT},
                 &listing->text);
    end_line(listing, map);
    for (HeaderKey key = HEADER_FORMAT + 1; key < HEADER_KEY_COUNT; key++) {
        const HeaderValue *value = &importer->header[key];
        if (!value->given)
            continue;
        write_header(importer->schema, key, value->setting, &listing->text);
        const Place place = {map.origin.place.path, value->line, value->column, NULL};
        end_line(listing, (ListedLine){{.place = place}, PART_HEADER, (int)key});
    }
}

static char character_at(const Drawing *drawing, int x, int y) {
    if (x < 0 || y < 0 || x >= drawing->width || y >= drawing->height)
        return '\0';
    return drawing->characters[y * drawing->width + x];
}

static bool draw_thing(Drawing *drawing, const Thing *thing) {
    const Kind *kind = thing->kind;
    const float exact_x = thing->settings[PROPERTY_X].number,
                exact_y = thing->settings[PROPERTY_Y].number;
    const int x = floor_int(exact_x), y = floor_int(exact_y);
    const bool plain = thing->given == (PROPERTY_BIT(PROPERTY_X) | PROPERTY_BIT(PROPERTY_Y));
    const bool would_merge = kind->merges && (character_at(drawing, x - 1, y) == kind->symbol ||
                                              character_at(drawing, x + 1, y) == kind->symbol ||
                                              character_at(drawing, x, y - 1) == kind->symbol ||
                                              character_at(drawing, x, y + 1) == kind->symbol);
    if (!kind->symbol || kind->class == OBJECT_WALL || !plain || would_merge ||
        exact_x != (float)x + 0.5f || exact_y != (float)y + 0.5f ||
        character_at(drawing, x, y) != '.')
        return false;
    drawing->characters[y * drawing->width + x] = kind->symbol;
    return true;
}

static Drawing draw_map(const Importer *importer, bool compact) {
    Drawing drawing = {.width = importer->right - importer->left,
                       .height = importer->bottom - importer->top};
    drawing.characters = NEW_ARRAY(char, drawing.width *drawing.height);
    drawing.drawn = NEW_ARRAY(bool, importer->things.count);
    for (int y = 0; y < drawing.height; y++)
        for (int x = 0; x < drawing.width; x++)
            drawing.characters[y * drawing.width + x] =
                *importer_wall(importer, importer->left + x, importer->top + y) ? '#' : '.';
    for (int i = 0; compact && i < importer->things.count; i++) {
        const Thing thing = importer_thing(importer, &importer->things.items[i]);
        drawing.drawn[i] = draw_thing(&drawing, &thing);
    }
    return drawing;
}

static void add_map_and_things(Listing *listing, const Importer *importer, bool compact,
                               ListedLine map) {
    Drawing drawing = draw_map(importer, compact);
    add_heading(listing, SECTION_MAP, map);
    for (int y = 0; y < drawing.height; y++) {
        text_add_bytes(&listing->text, &drawing.characters[y * drawing.width],
                       (size_t)drawing.width);
        end_line(listing, (ListedLine){.origin.place = importer->walls_place});
    }
    for (int i = 0, listed = 0; i < importer->things.count; i++) {
        if (drawing.drawn[i])
            continue;
        if (listed++ == 0)
            add_heading(listing, SECTION_OBJECTS, map);
        const Thing thing = importer_thing(importer, &importer->things.items[i]);
        write_thing(importer->schema, &thing, &listing->text);
        end_line(listing, (ListedLine){importer->things.items[i].origin, PART_THING, i});
    }
    free(drawing.characters);
    free(drawing.drawn);
}

// Copies the lines of a map property, which are in a level file's syntax.
static void add_lines(Listing *listing, const PropertyLines *lines, LevelPart part) {
    text_add(&listing->text, text_string(&lines->text));
    for (int i = 0; i < lines->places.count; i++)
        LIST_PUSH(&listing->lines, (ListedLine){{.place = lines->places.items[i]}, part, 0});
}

static void add_section(Listing *listing, Section section, const PropertyLines *lines,
                        LevelPart part) {
    if (lines->places.count == 0)
        return;
    add_heading(listing, section, (ListedLine){{.place = lines->place}, part, 0});
    add_lines(listing, lines, part);
}

// With `compact`, a thing that has a map character is drawn in the map. Without it every thing has
// a line to itself, so that a message about it can be traced back, and the definitions are left
// out, since the schema has them.
static Listing listing_write(const Importer *importer, bool compact) {
    const ListedLine map = {.origin.place = importer->map->root->place};
    Listing listing = {0};
    add_header(&listing, importer, map);
    if (compact && importer->definitions.places.count > 0) {
        end_line(&listing, map);
        add_lines(&listing, &importer->definitions, PART_MAP);
    }
    add_map_and_things(&listing, importer, compact, map);
    add_section(&listing, SECTION_TRIGGERS, &importer->triggers, PART_TRIGGERS);
    add_section(&listing, SECTION_TRANSLATIONS, &importer->translations, PART_TRANSLATIONS);
    return listing;
}

static ListedLine line_at(const Listing *listing, int line) {
    return line >= 1 && line <= listing->lines.count ? listing->lines.items[line - 1]
                                                     : (ListedLine){0};
}

// Changes a line and column of the listing to the map's.
static void trace(const Listing *listing, int *line, int *column) {
    const Place place = line_at(listing, *line).origin.place;
    *line = place.line;
    if (column)
        *column = place.column;
}

static void trace_level(const Listing *listing, Level *level) {
    for (int i = 0; i < level->objects.count; i++)
        trace(listing, &level->objects.items[i].line, &level->objects.items[i].column);
    for (int i = 0; i < level->wall_lines.count; i++)
        trace(listing, &level->wall_lines.items[i], NULL);
    for (int i = 0; i < level->triggers.count; i++)
        trace(listing, &level->triggers.items[i].line, &level->triggers.items[i].column);
}

// A message quotes its line only when that is a line that was typed in Tiled.
static void trace_message(const Listing *listing, Diagnostic *message) {
    const ListedLine line = line_at(listing, message->line);
    trace(listing, &message->line, &message->column);
    importer_name_object(message, line.origin.object_id);
    if (line.part != PART_TRIGGERS && line.part != PART_TRANSLATIONS) {
        free(message->line_text);
        message->line_text = NULL;
    }
}

// A thing only loses its kind, so that the others keep their indices. False when no level can do
// without that line.
static bool leave_out(Importer *importer, ListedLine line) {
    if (line.part == PART_HEADER)
        importer->header[line.index].given = false;
    else if (line.part == PART_THING)
        importer->things.items[line.index].thing.kind = NULL;
    else if (line.part != PART_MAP)
        property_lines_free(line.part == PART_TRIGGERS ? &importer->triggers
                                                       : &importer->translations);
    return line.part != PART_MAP;
}

// In another game's map, what this game refuses is left out. True when something was.
static bool leave_out_faults(Importer *importer, const Listing *listing, Diagnostics *messages) {
    Diagnostics faults = {0};
    for (int i = 0; i < messages->list.count; i++) {
        Diagnostic *message = &messages->list.items[i];
        if (message->severity == SEVERITY_ERROR &&
            leave_out(importer, line_at(listing, message->line))) {
            trace_message(listing, message);
            diagnostics_add_copy(&faults, message);
        }
    }
    importer_drop_kindless(importer);
    const bool any = faults.errors > 0;
    importer_report(importer, &faults, 0);
    return any;
}

static void report_all(Importer *importer, const Listing *listing, Diagnostics *messages) {
    for (int i = 0; i < messages->list.count; i++) {
        trace_message(listing, &messages->list.items[i]);
        diagnostics_add_copy(importer->diagnostics, &messages->list.items[i]);
    }
    importer->diagnostics->errors += max_int(messages->errors - DIAGNOSTICS_KEPT, 0);
    importer->diagnostics->warnings += max_int(messages->warnings - DIAGNOSTICS_KEPT, 0);
}

Level *importer_compile(Importer *importer, Text *source) {
    Level *level = NULL;
    bool again = true;
    for (int round = 0; again; round++) {
        Diagnostics messages = {0};
        Listing listing = listing_write(importer, false);
        level = level_parse(importer->map->root->place.path, listing.text.data, listing.text.length,
                            importer->schema->defs, &messages);
        again = !level && importer->options.walls && round < MAX_ROUNDS &&
                leave_out_faults(importer, &listing, &messages);
        if (!again)
            report_all(importer, &listing, &messages);
        if (level)
            trace_level(&listing, level);
        diagnostics_free(&messages);
        text_free(&listing.text);
        free(listing.lines.items);
    }
    if (level) {
        const Listing readable = listing_write(importer, true);
        *source = readable.text;
        free(readable.lines.items);
    }
    return level;
}
