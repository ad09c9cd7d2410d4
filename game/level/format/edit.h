// Edits that change only their own lines, and keep a line's indentation and trailing comment. Each
// takes the blueprint that was read from the document as it is now: read it again after the edit.
// For several edits in a row, work from the last line up, and add lines last.
#pragma once

#include "level/format/write.h"

// Sets a key of the header, or for NULL removes it.
void edit_header(Document *document, const Blueprint *blueprint, HeaderKey key,
                 const Setting *setting);

// Gives the map these characters, row by row, at this size: paint, fill and resize are all this.
// Rows that stay the same are not touched, nor are the other characters of a row that changes.
void edit_map(Document *document, const Blueprint *blueprint, const uint32_t *tiles, int width,
              int height);

// Adds a line from write.h at the end of a section, and the heading where there is none. Returns
// its number. Further lines can follow it by edit_insert.
int edit_add(Document *document, const Blueprint *blueprint, Section section, const char *text);

// Adds a line that is indented like the one above it.
void edit_insert(Document *document, int line, const char *text);

// Replaces what a line outside the map says.
void edit_replace(Document *document, int line, const char *text);

// Removes a line outside the map. A comment at its end stays, on a line of its own.
void edit_remove(Document *document, int line);

// Rewrites a line of [objects], that which `thing->line` names.
void edit_thing(Document *document, const Schema *schema, const Thing *thing);
