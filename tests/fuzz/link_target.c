#include "fuzz/link_target.h"

#include <string.h>

#include "base/text/unicode.h"
#include "fuzz/require.h"
#include "level/link.h"
#include "support/forged_link.h"

static void require_round_trip(const Text *text) {
    Text address = {0}, again = {0};
    if (link_write("", text, &address))
        require(link_read(address.data, &again) == LINK_OK && text_equal(text, &again),
                "a link gives back its text");
    text_free(&address);
    text_free(&again);
}

static void read_address(const char *address) {
    Text text = {0};
    if (link_read(address, &text) == LINK_OK) {
        require(text.length <= LINK_MAX_TEXT && strlen(text_string(&text)) == text.length &&
                    utf8_valid(text_string(&text), text.length),
                "a link holds UTF-8 within the limit");
        require_round_trip(&text);
    } else {
        require(text.length == 0, "a refused link gives no text");
    }
    text_free(&text);
}

// The bytes serve as an address, as a stream under a right checksum, and as a level file.
void feed_link(const char *bytes, size_t size) {
    Text input = {0}, plain = {0}, forged = forged_link(bytes, size);
    Diagnostics diagnostics = {0};
    text_add_bytes(&input, bytes, size);
    read_address(text_string(&input));
    read_address(forged.data);
    if (link_plain_text("fuzz.lvl", &input, &plain, &diagnostics))
        require_round_trip(&plain);
    diagnostics_free(&diagnostics);
    text_free(&input);
    text_free(&plain);
    text_free(&forged);
}
