#pragma once

// Renames a file over another, and returns what rename() does.
int rename_over(const char *from, const char *to);
