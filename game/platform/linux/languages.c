// Follows gettext. SDL skips LC_ALL and LC_MESSAGES, and puts LANG before LANGUAGE.
#include "platform/languages.h"

#include <stdlib.h>
#include <string.h>

static const char *variable_or(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && value[0] != '\0' ? value : otherwise;
}

void languages_preferred(Text *list) {
    const char *locale = variable_or("LC_ALL", variable_or("LC_MESSAGES", variable_or("LANG", "")));
    const bool is_c = strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    text_add(list, is_c ? locale : variable_or("LANGUAGE", locale));
}
