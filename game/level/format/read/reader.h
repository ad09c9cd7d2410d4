// The state and helpers that the parts of blueprint_read share. Each read_ function reads one line
// or one word, and reports its own errors.
#pragma once

#include "base/text/scan.h"
#include "level/format/blueprint.h"

enum { MAX_ERRORS_PER_LINE = 12 };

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
} LevelReader;

void read_header(LevelReader *reader, Scan scan);
void read_symbol(LevelReader *reader, Scan scan);
void read_object(LevelReader *reader, Scan scan);
void read_trigger(LevelReader *reader, Scan scan);
void read_translation(LevelReader *reader, Scan scan);

// Reads all of the map's rows. It runs last, since it needs the legend.
void read_map(LevelReader *reader);

// Warns of a legend line that reads as a comment because it is about # or ;.
void read_legend_comment(LevelReader *reader, Scan scan);

// Reads "text" with its escapes into `word`, where a closing quote ends a word. Otherwise false,
// and the scan stays.
bool read_quoted(Scan *scan, Text *word);

void word_fold(Text *word); // folds its characters as a Scan does

// Reads the value of a property, or a trigger's word, into `word`. False after an error.
bool read_word(LevelReader *reader, Scan *scan, const LevelField *field);

// Where the rest of the line is a comment after # or ;, says how to write it, and skips it.
bool read_wrong_comment_style(LevelReader *reader, Scan *scan);

// Reads a word and takes it as this field's value.
bool read_setting(LevelReader *reader, Scan *scan, const LevelField *field, Setting *setting);

// False when `count` has reached the limit on objects, in which case the file is rejected.
bool reader_has_room(LevelReader *reader, Place place, int count, const char *what);
