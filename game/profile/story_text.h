// Gives a pack's story in the player's language.
#pragma once

#include "content/pack/pack.h"
#include "profile/language.h"

// The translation under the text's key, or else the text. A text such as "@ending.title" stands for
// that key, if the language has it. It is "" when there is no text, and never NULL.
const char *story_text(const Language *language, StoryText text);

const char *story_pack_title(const Language *language, const Pack *pack);
const char *story_pack_about(const Language *language, const Pack *pack);
