// Lists the names that a level uses, and makes up new ones, for the editor's panels and links.
#pragma once

#include "editor/editor.h"

typedef LIST(const char *) NameList;

// The names of this sort, sorted. They last as long as `editor->parsed`. The caller frees `items`.
NameList editor_names(const Editor *editor, NameSort sort);

// Makes up many names at once.
typedef struct {
    StringIndex taken, next_number; // the latter by stem
    StringPool strings;
} NameMaker;

// Every name that the level mentions is taken. The level must outlive the maker.
NameMaker name_maker_create(const Level *level);
void name_maker_take(NameMaker *maker, const char *name);
void name_maker_free(NameMaker *maker);

// An unused name that is `like` with another number at its end, from `first` up. The maker owns it.
const char *name_maker_next(NameMaker *maker, const char *like, int first);

// The stem followed by a number that makes it unused. The editor owns the string.
const char *editor_new_name(Editor *editor, const char *stem);
