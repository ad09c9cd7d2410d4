// Edits a document, changing only the lines concerned and keeping their indentation and trailing
// comments. Each function takes the blueprint that was read from the current document, so read it
// again after an edit. To make several edits in a row, work from the last line up, and add lines
// last.
#pragma once

#include "level/format/write.h"

// Sets a key of the header, or for NULL removes it.
void edit_header(Document *document, const Blueprint *blueprint, HeaderKey key,
                 const Setting *setting);

// Replaces the map with these characters, given row by row. Painting, filling and resizing all use
// this. Characters that stay the same keep their original spelling.
void edit_map(Document *document, const Blueprint *blueprint, const uint32_t *tiles, int width,
              int height);

// Adds a line from write.h at the end of a section, and the heading where there is none. Returns
// its number. Further lines can follow it by edit_insert.
int edit_add(Document *document, const Blueprint *blueprint, Section section, const char *text);

// The same for any number of lines.
void edit_add_all(Document *document, const Blueprint *blueprint, Section section,
                  const StringPool *lines);

// Adds a line that is indented like the one above it.
void edit_insert(Document *document, int line, const char *text);

// Replaces the text of a line outside the map.
void edit_replace(Document *document, int line, const char *text);

// Removes a line outside the map. A comment at its end stays, on a line of its own.
void edit_remove(Document *document, int line);

// Rewrites the line of [objects] that `thing->line` gives.
void edit_thing(Document *document, const Schema *schema, const Thing *thing);
