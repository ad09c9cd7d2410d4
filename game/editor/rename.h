// Keeps a level's links whole when things get another name.
#pragma once

#include "editor/editor.h"
#include "editor/name_uses.h"

// Call this before the selected things get `name` as their name or wave. A link that would be left
// with nothing to mean is given the new name, and so are the legend's characters that only selected
// things use. A wave that joins another keeps no links, since those would spawn that one twice.
void rename_links(Editor *editor, Property property, const char *name);
