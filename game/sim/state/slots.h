// Helpers for the entity lists, in which an entity keeps its slot for life, and for timers.
#pragma once

#include <stdbool.h>
#include <string.h>

// Sets `slot` to the first free one, or to -1 when the list is full. The slot keeps its old
// contents, so that the caller can raise the generation.
#define CLAIM_SLOT(list, slot)                                                                     \
    do {                                                                                           \
        (slot) = 0;                                                                                \
        while ((slot) < (list)->count && (list)->items[slot].alive)                                \
            (slot)++;                                                                              \
        if ((slot) == (list)->capacity)                                                            \
            (slot) = -1;                                                                           \
        else if ((slot) == (list)->count)                                                          \
            memset(&(list)->items[(list)->count++], 0, sizeof *(list)->items);                     \
    } while (0)

// True on the tick that the timer runs out.
static inline bool count_down(int *timer) {
    return *timer > 0 && --*timer == 0;
}
