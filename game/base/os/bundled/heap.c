// These allocators have nothing to tune. That of Windows already takes large blocks from the system
// and gives free pages back, and a page's memory never shrinks.
#include "base/os/heap.h"

void heap_keep_large_blocks_untouched(void) {
}

void heap_release_unused(void) {
}
