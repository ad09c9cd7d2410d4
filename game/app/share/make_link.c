#include "app/share/make_link.h"

#include <string.h>

#include "app/error_summary.h"
#include "level/link.h"
#include "level/tiled/pack_name.h"
#include "view/check/art_check.h"
#include "view/environment/decor.h"

static Level *parse(const char *path, const Text *text, const Defs *defs,
                    Diagnostics *diagnostics) {
    return level_parse(path, text_string(text), text->length, defs, diagnostics);
}

// A name that is no piece of scenery is painted on the floor, so no check warns of it.
static int count_painted_names(SearchPath search, const Level *level) {
    Diagnostics ignored = {0};
    Canvas *canvas = canvas_create_blind(search, SPRITES_LISTED, &ignored);
    Decor *decor = decor_load(canvas, search, &ignored);
    int count = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        count += object->class == OBJECT_DECOR && object->text &&
                 !(decor && decor_find(decor, object->text));
    }
    free(decor);
    canvas_free(canvas);
    diagnostics_free(&ignored);
    return count;
}

static int count_missing_art(const GameData *data, const Level *level, const Text *text) {
    Diagnostics found = {0};
    art_check_level(data_search_path(data), level, "", text, &found);
    const int count = found.errors + found.warnings;
    diagnostics_free(&found);
    return count + count_painted_names(data_search_path(data), level);
}

// Tries the level without the pack. A hash differs when the pack has changed a shipped kind.
static const char *find_use_of_pack(const GameData *data, const Level *level, const Text *text) {
    if (data->pack->shipped)
        return NULL;
    Diagnostics ignored = {0};
    GameData shipped;
    Level *alone = data_with_pack(&shipped, data, NULL, &ignored)
                       ? parse("", text, shipped.defs, &ignored)
                       : NULL;
    const char *use = NULL;
    if (!alone || alone->hash != level->hash)
        use = "share.needs.defs";
    else if (count_missing_art(&shipped, alone, text) > count_missing_art(data, level, text))
        use = "share.needs.art";
    level_free(alone);
    data_free(&shipped);
    diagnostics_free(&ignored);
    return use;
}

static Phrase first_error(const Language *language, const Diagnostics *diagnostics) {
    Text errors = {0};
    errors_summarise(diagnostics, &errors);
    if (errors.data)
        errors.data[strcspn(errors.data, "\n")] = '\0';
    const Phrase phrase = TR_WITH(language, "share.has_errors", text_string(&errors));
    text_free(&errors);
    return phrase;
}

bool make_link(LinkRequest request, const Language *language, Text *address, Phrase *note) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    PackName named = {0};
    Level *level = link_plain_text(request.path, request.bytes, &text, &diagnostics)
                       ? parse(request.path, &text, request.data->defs, &diagnostics)
                       : NULL;
    const char *use = level ? find_use_of_pack(request.data, level, &text) : NULL;
    bool made = false;
    if (!level)
        *note = first_error(language, &diagnostics);
    else if (use)
        *note = TR_WITH(language, use, request.data->pack->title);
    else if (pack_name_find(&named, request.path, &text))
        *note = TR_WITH(language, "share.needs.named", named.name);
    else if (!link_write(request.site, &text, address))
        *note = tr_with(language, "share.too_large", NULL, 0);
    else
        made = true;
    if (made && address->length > LINK_CHAT_LENGTH)
        *note = TR_WITH(language, "share.long", phrase_number((int64_t)address->length).text,
                        phrase_number(LINK_CHAT_LENGTH).text);
    else if (made)
        note->text[0] = '\0';
    pack_name_free(&named);
    level_free(level);
    text_free(&text);
    diagnostics_free(&diagnostics);
    return made;
}
