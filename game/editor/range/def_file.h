// A file as a series of definition sections, each with the lines that it takes up. One section can
// be replaced, added or removed while all other bytes of the file stay as they are.
#pragma once

#include "content/sorts.h"
#include "level/format/document.h"

// From the lowest to the highest. The last is for text that is in no file yet.
typedef enum { ORIGIN_SHIPPED, ORIGIN_PACK, ORIGIN_LEVEL, ORIGIN_TYPED } DefOrigin;

typedef struct DefFile DefFile;

// One section, with the // comments directly above it and without the blank lines after it.
typedef struct {
    const DefFile *file;
    const ConfigSection *section;
    Sort sort;       // SORT_COUNT for a heading that no sort has
    char *name;      // "wasp" in [enemy wasp] and in [phase wasp 2]
    int number;      // the 2, or 0
    char *key;       // the same for each section that would replace this one
    char *text;      // each line ends in \n
    int first, last; // lines
} Excerpt;

struct DefFile {
    DefOrigin origin;
    Document document;
    Config config;
    LIST(Excerpt) excerpts;
    bool unreadable; // it must not be written over
};

// Of a level it reads only the definitions. A file with errors still has its sections.
DefFile *def_file_parse(const char *path, const Text *bytes, DefOrigin origin,
                        Diagnostics *diagnostics);
void def_file_free(DefFile *file); // NULL is allowed

const Excerpt *def_file_find(const DefFile *file, const char *key); // or NULL

// The key of the section that defines a kind.
void excerpt_key(Text *key, Sort sort, const char *name, int number);

// These edit a copy of the file's document. Replace from the last section to the first, so that the
// lines of the others stay true. A NULL `text` removes the section.
Document def_file_edit(const DefFile *file);
void def_file_replace(Document *document, const Excerpt *excerpt, const char *text);
void def_file_insert(Document *document, int after_line, const char *text);
