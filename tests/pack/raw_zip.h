// Writes zip files byte by byte, so that a test can make ones that no zip program would.
#pragma once

#include <stdint.h>

#include "support/folder.h"

// A zeroed member gives what an ordinary zip has.
typedef struct {
    const char *name, *text;
    size_t zeros; // follow the text
    bool deflated;
    uint64_t stated_size;
    uint16_t flags, method;
    uint32_t unix_mode;
    bool bad_checksum;
    bool shares_last_data; // it is only listed, and points at the entry before it
} RawEntry;

typedef struct {
    Text data, list;
    int count;
    size_t last_offset;
} RawZip;

// A zip that holds only a valid pack.def, with the title Yard.
RawZip raw_zip_with_manifest(void);

void raw_zip_add(RawZip *zip, RawEntry entry);

// Writes it, without its last `cut` bytes, and frees it.
TestPath raw_zip_write(RawZip *zip, const TestPath *folder, const char *name, size_t cut);
