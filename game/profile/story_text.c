#include "profile/story_text.h"

// tr gives back the key itself when no file has it.
static const char *find(const Language *language, const char *key) {
    const char *text = tr(language, key);
    return text != key ? text : NULL;
}

const char *story_text(const Language *language, StoryText text) {
    const char *found = text.key ? find(language, text.key) : NULL;
    if (!found && text.text && text.text[0] == '@')
        found = find(language, text.text + 1);
    if (found)
        return found;
    return text.text ? text.text : "";
}

const char *story_pack_title(const Language *language, const Pack *pack) {
    return story_text(language, (StoryText){STORY_TITLE_KEY, pack->title});
}

const char *story_pack_about(const Language *language, const Pack *pack) {
    return story_text(language, (StoryText){STORY_ABOUT_KEY, pack->about});
}
