// Reads one of Tiled's files, in XML or in JSON, into the tree that its XML form has. The importer
// knows only that tree.
#pragma once

#include "level/tiled/xml.h"

// The most that a map's files may hold together: see xml_parse.
enum { TILED_MAX_ELEMENTS = 1200000 };

// As xml_parse. The content decides the format, whatever the file is called.
XmlNode *tiled_parse(const char *path, const char *bytes, size_t size, int *budget,
                     Diagnostics *diagnostics);
