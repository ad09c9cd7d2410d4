// Finds and reads the lines of a level's own definitions: its [enemy wasp] and similar
// sections, which may stand anywhere below the header.
#pragma once

#include "base/config.h"
#include "level/format/document.h"

// What a Tiled map calls the property that holds them.
#define DEFINITIONS_NAME "definitions"

// True at a heading such as [enemy wasp], also when the first word is slightly misspelt.
bool is_definition_heading(Scan scan);

// A run of definition sections, with the comments that stand directly above its first heading.
typedef struct {
    int first, heading, last; // lines
} DefBlock;

typedef LIST(DefBlock) DefBlocks;

DefBlocks def_lines_find(const Document *document); // the caller frees `items`

// For each line from 1, whether it is in a definition section. NULL when none is; free the result.
bool *def_lines_mark(const Document *document);

// Parses the marked lines, which keep their numbers. Free the config either way.
void def_lines_parse(const Document *document, const bool *marked, Config *config,
                     Diagnostics *diagnostics);

// Adds all of the level's definitions as they were typed. Each line ends in \n.
void def_lines_text(const Document *document, Text *text);

// False after an error, when the document holds anything but definition sections and comments.
bool def_lines_are_all(const Document *document, Diagnostics *diagnostics);
