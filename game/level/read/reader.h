// What the parts of blueprint_read share. Each reads one line, and reports its own errors.
#pragma once

#include "base/scan.h"
#include "level/blueprint.h"

enum { MOST_ERRORS_A_LINE = 12 };

typedef struct {
    Blueprint *blueprint;
    const Document *document;
    Diagnostics *diagnostics;
    Text word;
    int map_line;           // of the [map] heading
    LIST(int) rows;         // the map's lines
    int blank_row;          // the first blank line that has a row below it
    StringIndex translated; // "language original" to its line
    bool refused;           // past a limit: nothing more is read
} Reader;

void read_header(Reader *reader, Scan scan);
void read_symbol(Reader *reader, Scan scan);
void read_object(Reader *reader, Scan scan);
void read_trigger(Reader *reader, Scan scan);
void read_translation(Reader *reader, Scan scan);

// Once the legend is known.
void read_map(Reader *reader);

// Warns of a legend line that reads as a comment because it is about # or ;.
void read_legend_comment(Reader *reader, Scan scan);

// Reads "text" with its escapes into `word`, where a closing quote ends a word. Otherwise false,
// and the scan stays.
bool read_quoted(Scan *scan, Text *word);

void word_make_plain(Text *word); // as a scan sees it

// Reads the value of a property, or a trigger's word, into `word`. False after an error.
bool read_word(Reader *reader, Scan *scan, const Field *field);

// Where the rest of the line is a comment after # or ;, says how to write it, and skips it.
bool read_foreign_comment(Reader *reader, Scan *scan);

// Reads a word and takes it as this field's value.
bool read_setting(Reader *reader, Scan *scan, const Field *field, Setting *setting);

// Refuses the file when `count` has reached the limit on objects.
bool reader_has_room(Reader *reader, Place place, int count, const char *what);
