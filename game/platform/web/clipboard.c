// SDL's clipboard would stay inside the page.
#include "platform/clipboard.h"

#include <stdlib.h>

#include "base/text/unicode.h"
#include "platform/web/page.h"

EM_JS(bool, page_copy_text, (const char *text),
      { return Module.page.copyText(UTF8ToString(text)); })

EM_JS(char *, page_pasted_text, (void), { return allocateUTF8(Module.page.pastedText()); })

bool clipboard_copy(const char *text) {
    return page_copy_text(text);
}

void clipboard_paste(Text *text) {
    char *pasted = page_pasted_text();
    text_add_valid_utf8(text, pasted ? pasted : "");
    free(pasted);
}
