// Writes what was imported as level text, and traces that text's lines back to the map.
#include <string.h>

#include "level/format/write.h"
#include "level/tiled/import/importer.h"

typedef struct {
    char *characters;
    int width, height;
    bool *drawn; // for each thing: it has a character in the map
} Drawing;

static void end_line(Listing *listing, LineOrigin origin) {
    text_add(&listing->text, "\n");
    LIST_PUSH(&listing->origins, origin);
}

static void add_heading(Listing *listing, Section section, LineOrigin origin) {
    end_line(listing, origin);
    text_format(&listing->text, "[%s]", SECTION_NAMES[section]);
    end_line(listing, origin);
}

static void add_header(Listing *listing, const Importer *importer, LineOrigin map) {
    write_header(importer->schema, HEADER_FORMAT, (Setting){.number = LEVEL_FORMAT},
                 &listing->text);
    end_line(listing, map);
    for (HeaderKey key = HEADER_FORMAT + 1; key < HEADER_KEY_COUNT; key++) {
        const HeaderValue *value = &importer->header[key];
        if (!value->given)
            continue;
        write_header(importer->schema, key, value->setting, &listing->text);
        end_line(listing,
                 (LineOrigin){.place = {map.place.path, value->line, value->column, NULL}});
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
                               LineOrigin map) {
    Drawing drawing = draw_map(importer, compact);
    add_heading(listing, SECTION_MAP, map);
    for (int y = 0; y < drawing.height; y++) {
        text_add_bytes(&listing->text, &drawing.characters[y * drawing.width],
                       (size_t)drawing.width);
        end_line(listing, (LineOrigin){.place = importer->walls_place});
    }
    for (int i = 0, listed = 0; i < importer->things.count; i++) {
        if (drawing.drawn[i])
            continue;
        if (listed++ == 0)
            add_heading(listing, SECTION_OBJECTS, map);
        const Thing thing = importer_thing(importer, &importer->things.items[i]);
        write_thing(importer->schema, &thing, &listing->text);
        end_line(listing, importer->things.items[i].origin);
    }
    free(drawing.characters);
    free(drawing.drawn);
}

// Copies the lines of a map property, which are in a level file's syntax.
static void add_lines(Listing *listing, const XmlNode *property) {
    const char *text = tiled_property_value(property);
    LineOrigin origin = {.place = property->place};
    while (*text) {
        const size_t length = strcspn(text, "\r\n");
        text_add_bytes(&listing->text, text, length);
        end_line(listing, origin);
        text += length + (text[length] != '\0');
        if (!xml_text(property, "value", NULL))
            origin.place = (Place){origin.place.path, origin.place.line + 1, 1, NULL};
    }
}

static bool has_lines(const XmlNode *property) {
    return property && *tiled_property_value(property);
}

static void add_section(Listing *listing, Section section, const XmlNode *property) {
    if (!has_lines(property))
        return;
    add_heading(listing, section, (LineOrigin){.place = property->place});
    add_lines(listing, property);
}

Listing listing_write(const Importer *importer, bool compact) {
    const LineOrigin map = {.place = importer->map->root->place};
    Listing listing = {0};
    add_header(&listing, importer, map);
    if (compact && has_lines(importer->definitions)) {
        end_line(&listing, map);
        add_lines(&listing, importer->definitions);
    }
    add_map_and_things(&listing, importer, compact, map);
    add_section(&listing, SECTION_TRIGGERS, importer->triggers);
    add_section(&listing, SECTION_TRANSLATIONS, importer->translations);
    return listing;
}

void listing_free(Listing *listing) {
    text_free(&listing->text);
    free(listing->origins.items);
}

// Changes a line and column of the listing to the map's, and returns the object's id, or 0.
static int trace(const Listing *listing, int *line, int *column) {
    const bool known = *line >= 1 && *line <= listing->origins.count;
    const LineOrigin origin = known ? listing->origins.items[*line - 1] : (LineOrigin){0};
    *line = origin.place.line;
    if (column)
        *column = origin.place.column;
    return origin.object_id;
}

static void trace_level(const Listing *listing, Level *level) {
    for (int i = 0; i < level->objects.count; i++)
        trace(listing, &level->objects.items[i].line, &level->objects.items[i].column);
    for (int i = 0; i < level->wall_lines.count; i++)
        trace(listing, &level->wall_lines.items[i], NULL);
    for (int i = 0; i < level->triggers.count; i++)
        trace(listing, &level->triggers.items[i].line, &level->triggers.items[i].column);
}

Level *listing_compile(const Listing *listing, const Importer *importer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const int first = diagnostics->list.count;
    Level *level = level_parse(importer->map->root->place.path, listing->text.data,
                               listing->text.length, importer->schema->defs, diagnostics);
    for (int i = first; i < diagnostics->list.count; i++) {
        Diagnostic *message = &diagnostics->list.items[i];
        importer_name_object(message, trace(listing, &message->line, &message->column));
        free(message->line_text);
        message->line_text = NULL;
    }
    if (level)
        trace_level(listing, level);
    return level;
}
