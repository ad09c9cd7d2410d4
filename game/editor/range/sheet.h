// A sheet is the text that the range edits: one enemy's section and those that it uses, which may
// come from several files. It remembers each section as its file had it, so it can tell the maker's
// edits from those of another program, and keep both.
#pragma once

#include "editor/range/sources.h"

#define SHEET_PATH "(range)" // of messages about the sheet's own lines

typedef struct {
    DefSources sources;
    Defs *shipped;
    DefFile *base; // the sections of the text, as they were when text and file last agreed
} Sheet;

// Sets `text` to the enemy's sections. The folders must outlive the sheet. NULL after errors.
Sheet *sheet_open(DefFolders folders, const Editor *editor, const char *enemy, Text *text,
                  Diagnostics *diagnostics);
void sheet_free(Sheet *sheet);

// Starts the sheet again with a new enemy that is like `parent`.
void sheet_start_enemy(Sheet *sheet, const Editor *editor, const char *parent, Text *text);

// Whose version stays of a section that changed both in the text and in its file.
typedef enum { KEEP_TYPED, KEEP_FILES } ConflictChoice;

// Reads the files again and brings their changes into `text`. Sections that the text has come to
// use are added at its end.
void sheet_refresh(Sheet *sheet, const Editor *editor, Text *text, ConflictChoice choice);

// Call once `text` has been written to the files.
void sheet_note_saved(Sheet *sheet, const Text *text);

DefFile *sheet_parse(const Text *text, Diagnostics *diagnostics); // which may be NULL

// NULL stands for a section that is not there.
bool excerpts_equal(const Excerpt *a, const Excerpt *b);
