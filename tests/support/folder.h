// A folder of a test's own, and the files in it by name.
#pragma once

#include "base/text/text.h"

typedef struct {
    char text[512];
} TestPath;

TestPath test_folder_make(void);
void test_folder_remove(const TestPath *folder);

TestPath test_folder_path(const TestPath *folder, const char *name);
bool test_folder_has(const TestPath *folder, const char *name);
Text test_folder_read(const TestPath *folder, const char *name); // the caller frees it

// Makes the folders that `name` goes through.
void test_folder_write(const TestPath *folder, const char *name, const char *text);
