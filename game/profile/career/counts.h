// Whole numbers by name. The save keeps such a list whole, so a name that this build does not know
// survives. A zeroed value is empty.
#pragma once

#include "base/config.h"

enum { COUNT_NAME_SIZE = 80 };

typedef struct {
    char name[COUNT_NAME_SIZE];
    int value;
} Count;

typedef LIST(Count) Counts;

bool counts_has(const Counts *counts, const char *name);
int counts_get(const Counts *counts, const char *name); // 0 when it is not there
void counts_set(Counts *counts, const char *name, int value);
void counts_drop(Counts *counts, const char *name);

// Neither of these adds a name for a value of 0. A sum stops at INT_MAX.
void counts_add(Counts *counts, const char *name, int amount);
void counts_raise(Counts *counts, const char *name, int value);

// Two words with a dot between them, such as "chaser.killed".
Count count_named(const char *first, const char *second);

// How many names have that first word.
int counts_starting(const Counts *counts, const char *first);

void counts_read(Counts *counts, const ConfigSection *section, Diagnostics *diagnostics);
void counts_write(const Counts *counts, const char *heading, Text *out); // nothing when empty
