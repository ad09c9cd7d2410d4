#include "soak/watch.h"

#include <malloc.h>
#include <signal.h>
#include <unistd.h>

#include "sim/fields.h"
#include "support/test.h"

enum { HANG_SECONDS = 60 };

// There only under ASan, which has a heap of its own.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static long from_environment(const char *name, long otherwise) {
    const char *value = getenv(name);
    return value && value[0] != '\0' ? strtol(value, NULL, 10) : otherwise;
}

int soak_minutes(void) {
    return (int)from_environment("SOAK_MINUTES", 0);
}

uint64_t soak_seed(void) {
    return (uint64_t)from_environment("SOAK_SEED", 1);
}

void watch_for_hang(void) {
    signal(SIGALRM, SIG_DFL); // check's handler is inherited
    alarm(HANG_SECONDS);
}

void watch_world(World *world, const char *where) {
    const Sheets sheets = world_sheets(world);
    for (const Sheet *sheet = sheets.items; sheet < sheets.items + sheets.count; sheet++) {
        for (int row = 0; row < sheet->count; row++) {
            for (int f = 0; f < sheet->field_count; f++) {
                const Field *field = &sheet->fields[f];
                const uint64_t bits = field_get(sheet, row, field);
                if (!field_set(world, sheet, row, field, bits))
                    ck_abort_msg("%s, tick %d: %s[%d].%s is out of range with the bits %#x", where,
                                 world->progress.tick, sheet->name, row, field->name,
                                 (unsigned)bits);
            }
        }
    }
}

size_t heap_in_use(void) {
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
