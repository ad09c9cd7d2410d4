// The types of file in a Unix mode, as a zip stores it on every system.
#pragma once

enum {
    ZIP_MODE_TYPE = 0170000, // the bits that hold one of these
    ZIP_MODE_CHARACTER_DEVICE = 0020000,
    ZIP_MODE_BLOCK_DEVICE = 0060000,
    ZIP_MODE_FILE = 0100000,
    ZIP_MODE_LINK = 0120000,
    ZIP_MODE_SOCKET = 0140000,
};
