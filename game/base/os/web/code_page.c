// The browser's "shift_jis" is code page 932 with its extensions, which musl's lacks.
#include "base/os/bundled/code_page.h"

#include <emscripten.h>

// clang-format off
EM_JS(int, decode_in_browser, (const char *label, const char *bytes, size_t size), {
    const text = new TextDecoder(UTF8ToString(label)).decode(HEAPU8.slice(bytes, bytes + size));
    return text.length == 1 && text.charCodeAt(0) != 0xFFFD ? text.charCodeAt(0) : 0;
})
// clang-format on

uint16_t code_page_character(CodePage page, const char *bytes, size_t size) {
    const char *label = page == CODE_PAGE_JAPANESE ? "shift_jis" : "windows-1252";
    return (uint16_t)decode_in_browser(label, bytes, size);
}
