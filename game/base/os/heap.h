// How the C library hands out memory.
#pragma once

// Takes every large block straight from the system, so that the unused end of a list costs no
// memory. Once such a block has been freed, glibc would otherwise reuse its heap and clear it all.
void heap_keep_large_blocks_untouched(void);

// Gives the pages of freed small blocks back to the system. Call it after freeing many.
void heap_release_unused(void);
