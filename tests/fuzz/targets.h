// One function for each reader, fed any bytes. What reads is also used: a level is simulated, and
// what is written back must read again. A fault ends the process.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    void (*feed)(const char *bytes, size_t size);
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGETS[];
extern const int FUZZ_TARGET_COUNT;
