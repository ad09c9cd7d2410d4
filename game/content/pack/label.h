// Says which pack something came from, where the pack itself may be missing.
#pragma once

enum { PACK_ID_SIZE = 48, PACK_LABEL_TITLE_SIZE = 128 };

// Both are empty for the shipped pack.
typedef struct {
    char id[PACK_ID_SIZE];
    char title[PACK_LABEL_TITLE_SIZE];
} PackLabel;
