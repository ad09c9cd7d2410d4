#include "platform/host.h"

#include "platform/web/page.h"

EM_JS(bool, page_file_is_ready, (const char *path),
      { return Module.page.fileIsReady(UTF8ToString(path)); })

EM_JS(void, page_show_state, (const char *screen, const char *language),
      { Module.page.showState(UTF8ToString(screen), UTF8ToString(language)); })

EM_JS(void, page_show_error, (const char *text), { Module.page.showError(UTF8ToString(text)); })

bool host_is_browser(void) {
    return true;
}

bool host_file_is_ready(const char *path) {
    return page_file_is_ready(path);
}

void host_show_state(const char *screen, const char *language) {
    page_show_state(screen, language);
}

void host_show_error(const char *text) {
    page_show_error(text);
}
