// How C and the page call each other. C calls the page through EM_JS, with a body of one call to a
// function of `Module.page`. assets/web/page/types.d.ts lists both sides.
#pragma once

#include <emscripten.h>

// Starts the definition of a function that the page calls as `game._NAME`.
#define PAGE_EXPORT(result, name, parameters)                                                      \
    result name parameters;                                                                        \
    EMSCRIPTEN_KEEPALIVE result name parameters
