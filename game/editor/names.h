// Lists the names that a level uses, and makes up new ones, for the editor's panels and links.
#pragma once

#include "editor/editor.h"

typedef LIST(const char *) NameList;

// The names of this sort, sorted. They last as long as `editor->parsed`. The caller frees `items`.
NameList editor_names(const Editor *editor, NameSort sort);

// The stem followed by a number that makes it unused. The editor owns the string.
const char *editor_new_name(Editor *editor, const char *stem);
