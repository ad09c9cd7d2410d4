#include "base/os/bundled/code_page.h"

#include <windows.h>

uint16_t code_page_character(CodePage page, const char *bytes, size_t size) {
    wchar_t wide[2];
    const int count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, (int)size, wide, 2);
    return count == 1 ? wide[0] : 0;
}
