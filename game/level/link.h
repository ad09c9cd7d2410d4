// Packs a level's text into the fragment of an address, and unpacks it again. docs/links.md has the
// format. Users keep links in chats and bookmarks, so each format is read for ever.
#pragma once

#include "base/diagnostics.h"

enum {
    LINK_FORMAT = 1,
    LINK_MAX_PACKED = 64000, // characters of base64
    LINK_MAX_TEXT = 1 << 20, // bytes
    LINK_CHAT_LENGTH = 2000, // characters: the longest message that Discord takes
};

typedef enum {
    LINK_OK,
    LINK_NONE, // the address has no level in its fragment
    LINK_CUT,
    LINK_DAMAGED,
    LINK_TOO_LARGE,
    LINK_NEWER,
    LINK_STATUS_COUNT
} LinkStatus;

// Adds a level file's text as UTF-8 with LF line ends, which is how links and text boxes hold it.
// False when the bytes are not text.
bool link_plain_text(const char *path, const Text *bytes, Text *text, Diagnostics *diagnostics);

// Adds `site` without any fragment of its own, and then the level's. False, with nothing added,
// when the text is too large.
bool link_write(const char *site, const Text *text, Text *address);

// Undoes what mail and chat programs do to an address, and ignores whatever follows the link.
// `text` is left empty unless the result is LINK_OK.
LinkStatus link_read(const char *address, Text *text);
