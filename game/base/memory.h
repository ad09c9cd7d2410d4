// These allocators never return NULL: running out of memory ends the program with a message.
// Every reader has size limits, so input alone cannot get there. Release with free().
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed((size_t)(count), sizeof(Type)))

// A growing array. A zeroed value is empty; free `items` when done.
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot take them */             \
        int count, capacity;                                                                       \
    }

#define LIST_PUSH(list, ...)                                                                       \
    do {                                                                                           \
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): items may be pointers */                    \
        const size_t pushed_size = sizeof *(list)->items;                                          \
        (list)->items = memory_room((list)->items, pushed_size, (list)->count, &(list)->capacity); \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)

__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resized(void *block, size_t size);

// Grows `items` where needed, so that index `count` exists.
__attribute__((returns_nonnull)) void *memory_room(void *items, size_t item_size, int count,
                                                   int *capacity);

__attribute__((returns_nonnull)) char *string_copy(const char *text);
