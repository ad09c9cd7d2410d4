#include "platform/languages.h"

#include <SDL.h>

void languages_preferred(Text *list) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        text_format(list, "%s%s", locale == locales ? "" : ":", locale->language);
        if (locale->country)
            text_format(list, "_%s", locale->country);
    }
    SDL_free(locales);
}
