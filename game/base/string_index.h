// A hash table from strings to numbers. A zeroed value is empty. It does not own its keys.
#pragma once

typedef struct {
    const char *key;
    int value;
} IndexSlot;

typedef struct {
    IndexSlot *slots;
    int count, capacity;
} StringIndex;

int string_index_find(const StringIndex *index, const char *key); // or -1
void string_index_set(StringIndex *index, const char *key, int value);
void string_index_free(StringIndex *index);
