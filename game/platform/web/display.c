#include "platform/display.h"

#include "platform/web/page.h"

EM_JS(char *, page_gpu_name, (void), { return allocateUTF8(Module.page.gpuName()); })
EM_JS(void, page_set_fullscreen, (bool wanted), { Module.page.setFullscreen(!!wanted); })
EM_JS(bool, page_is_fullscreen, (void), { return Module.page.isFullscreen(); })

void display_adapt(Window *window, bool keeps_size) {
    (void)keeps_size; // the page's style sizes the canvas
    char *name = page_gpu_name();
    window->has_gpu = !window_renderer_is_software(name);
    free(name);
}

// The whole page goes fullscreen rather than the canvas, so that its messages still show.
void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool window_is_fullscreen(const Window *window) {
    (void)window;
    return page_is_fullscreen();
}
