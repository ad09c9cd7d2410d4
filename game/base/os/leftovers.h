// The temporary files by which files are replaced, named .pushout-PID.tmp. A kill leaves one
// behind.
#pragma once

// Removes those in the folder whose writers have ended, and does so for `depth` levels of
// subfolders. Links are not followed.
void leftovers_clear(const char *folder, int depth);

// A free name for a temporary file beside `path`, which the caller frees. Clears that folder first.
char *leftovers_new_name(const char *path);
