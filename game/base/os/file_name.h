// Names that a file can have on every system. Windows is the strictest.
#pragma once

#include <stdbool.h>

// False for a name with a control character or one of \ / : * ? " < > |, one that ends in a dot or
// a space, and that of a device, such as CON or aux.lvl.
bool file_name_is_legal(const char *name);

// The name, with '_' for or after whatever is not legal in it. The caller frees it.
char *file_name_made_legal(const char *name);
