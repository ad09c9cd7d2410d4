#include "view/check/script_check.h"

#include <utf8proc.h>

#include "platform/font_coverage.h"
#include "view/canvas/symbols.h"

enum { FIRST_BEYOND_LATIN_1 = 0x100 };

static bool is_right_to_left(uint32_t character) {
    const int direction = utf8proc_get_property((utf8proc_int32_t)character)->bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

static bool is_shaped(uint32_t character) {
    static const struct {
        uint32_t first, last;
    } BLOCKS[] = {
        {0x0900, 0x0DFF}, // Devanagari to Sinhala
        {0x0F00, 0x109F}, // Tibetan and Myanmar
        {0x1780, 0x18AF}, // Khmer and Mongolian
        {0x1A00, 0x1AAF}, // Buginese and Tai Tham
        {0x1B00, 0x1C4F}, // Balinese to Lepcha
        {0xA980, 0xAA5F}, // Javanese and Cham
    };
    for (int i = 0; i < COUNT_OF(BLOCKS); i++)
        if (character >= BLOCKS[i].first && character <= BLOCKS[i].last)
            return true;
    return false;
}

static bool is_in_no_font(uint32_t character) {
    return !symbol_exists(character) && fonts_all_lack(character);
}

uint32_t script_find_fault(const char *text, ScriptFault fault) {
    static bool (*const HAS_FAULT[SCRIPT_FAULT_COUNT])(uint32_t) = {
        [SCRIPT_RIGHT_TO_LEFT] = is_right_to_left,
        [SCRIPT_SHAPED] = is_shaped,
        [SCRIPT_NO_FONT] = is_in_no_font};
    for (uint32_t character; (character = utf8_next(&text));)
        if (character >= FIRST_BEYOND_LATIN_1 && !char_is_control(character) &&
            char_width(character) > 0 && HAS_FAULT[fault](character))
            return character;
    return 0;
}

// Scripts lie in blocks, so a character near one that was reported is most likely of its script.
static bool is_news(ScriptChecker *checker, ScriptFault fault, uint32_t character) {
    enum { BLOCK_BITS = 7 };
    if (fault != SCRIPT_NO_FONT) {
        const bool first = !checker->warned[fault];
        checker->warned[fault] = true;
        return first;
    }
    for (int i = 0; i < checker->missing_count; i++)
        if (checker->missing[i] >> BLOCK_BITS == character >> BLOCK_BITS)
            return false;
    if (checker->missing_count == MAX_MISSING_CHARACTERS)
        return false;
    checker->missing[checker->missing_count++] = character;
    return true;
}

void script_check(ScriptChecker *checker, const char *text, Place place, Diagnostics *diagnostics) {
    static const char *const EFFECTS[SCRIPT_FAULT_COUNT] = {
        [SCRIPT_RIGHT_TO_LEFT] = "is written from right to left, and the game draws from left to "
                                 "right: Hebrew and Arabic show reversed, and Arabic unjoined",
        [SCRIPT_SHAPED] = "is of a script whose letters join and change places, and the game draws "
                          "them one by one, so its words show misspelt",
        [SCRIPT_NO_FONT] = "is in no font on this computer, so it shows as a blank or a box, as it "
                           "will for every player who has no font with it"};
    for (ScriptFault fault = 0; text && fault < SCRIPT_FAULT_COUNT; fault++) {
        const uint32_t character = script_find_fault(text, fault);
        if (character == 0 || !is_news(checker, fault, character))
            continue;
        Text letter = {0};
        utf8_add(&letter, character);
        diagnose_warning(diagnostics, place, "the character U+%04X (%s) %s", (unsigned)character,
                         letter.data, EFFECTS[fault]);
        text_free(&letter);
    }
}

typedef struct {
    ScriptChecker scripts;
    const Document *document;
    Diagnostics *diagnostics;
} LevelChecker;

static void check_at(LevelChecker *checker, const char *text, int line, int column) {
    script_check(&checker->scripts, text, document_place(checker->document, line, column),
                 checker->diagnostics);
}

static void check_thing(LevelChecker *checker, const Schema *schema, const Thing *thing) {
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (schema->properties[i].type == FIELD_TEXT && thing_has(thing, i))
            check_at(checker, thing->settings[i].text, thing->line, thing->column);
}

void script_check_blueprint(const Blueprint *blueprint, const Document *document,
                            Diagnostics *diagnostics) {
    LevelChecker checker = {.document = document, .diagnostics = diagnostics};
    const Schema *schema = blueprint->schema;
    for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++) {
        const HeaderValue *value = &blueprint->header[key];
        if (schema->header[key].type == FIELD_TEXT && key != HEADER_MUSIC && key != HEADER_PACK)
            check_at(&checker, value->setting.text, value->line, value->column);
    }
    for (int i = 0; i < blueprint->legend.count; i++)
        check_thing(&checker, schema, &blueprint->legend.items[i].thing);
    for (int i = 0; i < blueprint->things.count; i++)
        check_thing(&checker, schema, &blueprint->things.items[i]);
    for (int t = 0; t < blueprint->triggers.count; t++) {
        const TriggerSpec *trigger = &blueprint->triggers.items[t];
        for (int i = 0; i < trigger->action_count; i++) {
            const ActionSpec *action = &blueprint->actions.items[trigger->first_action + i];
            if (ACTION_TRAITS[action->type].takes_text)
                check_at(&checker, action->text, trigger->line, action->column);
        }
    }
    for (int i = 0; i < blueprint->translations.count; i++) {
        const TranslationLine *line = &blueprint->translations.items[i];
        check_at(&checker, line->translation.translated, line->line, 1);
    }
}

static bool has_any_fault(const Level *level) {
    for (int i = 0; i < level->strings.count; i++)
        for (ScriptFault fault = 0; fault < SCRIPT_FAULT_COUNT; fault++)
            if (script_find_fault(level->strings.items[i], fault))
                return true;
    return false;
}

// Only the blueprint knows the line of each text, so a level with a fault is read again.
void script_check_level(const Level *level, const char *path, const Text *source,
                        Diagnostics *diagnostics) {
    if (!has_any_fault(level))
        return;
    Diagnostics ignored = {0};
    Document document;
    if (document_parse(&document, path, text_string(source), source->length, &ignored)) {
        Schema *schema = schema_read(&document, level->base_defs, &ignored);
        Blueprint blueprint;
        blueprint_read(&blueprint, &document, schema, &ignored);
        script_check_blueprint(&blueprint, &document, diagnostics);
        blueprint_free(&blueprint);
        schema_free(schema);
    }
    document_free(&document);
    diagnostics_free(&ignored);
}
