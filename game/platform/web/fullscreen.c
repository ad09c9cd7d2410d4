// The whole page goes fullscreen rather than the canvas, so that its messages still show.
#include "platform/web/page.h"
#include "platform/window.h"

EM_JS(void, page_set_fullscreen, (bool wanted), { Module.page.setFullscreen(!!wanted); })
EM_JS(bool, page_is_fullscreen, (void), { return Module.page.isFullscreen(); })

void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool window_is_fullscreen(const Window *window) {
    (void)window;
    return page_is_fullscreen();
}
