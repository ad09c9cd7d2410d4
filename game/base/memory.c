#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *or_exit(void *block) {
    if (!block) {
        fputs("pushout: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_resized(void *block, size_t size) {
    return or_exit(realloc(block, size ? size : 1));
}

void *memory_room(void *items, size_t item_size, int count, int *capacity) {
    if (items && count < *capacity)
        return items;
    *capacity = count < 8 ? 16 : count * 2;
    return memory_resized(items, (size_t)*capacity * item_size);
}

char *string_copy(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(memory_resized(NULL, size), text, size);
}
