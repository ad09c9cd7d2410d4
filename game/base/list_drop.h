#pragma once

#include <string.h>

// Removes an item of a LIST, and keeps the order of the others.
#define LIST_DROP(list, index)                                                                     \
    memmove(&(list)->items[index], &(list)->items[(index) + 1],                                    \
            (size_t)(--(list)->count - (index)) * sizeof *(list)->items)
