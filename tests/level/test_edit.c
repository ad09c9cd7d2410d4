#include "checked.h"
#include "level/format/edit.h"

typedef struct {
    Document document;
    Blueprint blueprint;
} Opened;

static Opened open_bytes(const char *bytes, size_t size) {
    Opened opened;
    Diagnostics diagnostics = {0};
    ck_assert(document_parse(&opened.document, "a", bytes, size, &diagnostics));
    blueprint_read(&opened.blueprint, &opened.document, test_schema(), &diagnostics);
    diagnostics_free(&diagnostics);
    return opened;
}

static Opened open_text(const char *text) {
    return open_bytes(text, strlen(text));
}

static void close_expecting_bytes(Opened *opened, const char *expected, size_t size) {
    Text bytes = {0};
    document_write(&opened->document, &bytes);
    ck_assert_msg(bytes.length == size && memcmp(bytes.data, expected, size) == 0, "%s",
                  bytes.data);
    text_free(&bytes);
    blueprint_free(&opened->blueprint);
    document_free(&opened->document);
}

static void close_expecting(Opened *opened, const char *expected) {
    close_expecting_bytes(opened, expected, strlen(expected));
}

TEST(saving_changes_no_byte_and_an_edit_takes_the_encoding) {
    for (Encoding encoding = 0; encoding < ENCODING_COUNT; encoding++) {
        const char *title = encoding == ENCODING_WINDOWS_1252 ? "title = é" : "title = ベイ";
        Text before = {0}, after = {0};
        source_encode(encoding, title, &before);
        source_encode(encoding, title, &after);
        source_encode(encoding, " \r\n\r[map]\nP?\r\r\nbroken\x1a", &before);
        source_encode(encoding, " \r\n\r[map]\nP?\r\r\nbroken\r\nmore\x1a", &after);
        Opened opened = open_bytes(before.data, before.length);
        close_expecting_bytes(&opened, before.data, before.length);
        opened = open_bytes(before.data, before.length);
        document_insert(&opened.document, 6, "more");
        close_expecting_bytes(&opened, after.data, after.length);
        text_free(&before);
        text_free(&after);
    }
}

TEST(an_edit_that_a_legacy_encoding_cannot_hold_makes_the_file_utf8) {
    Opened opened = open_text("// caf\xe9\n");
    edit_header(&opened.document, &opened.blueprint, HEADER_TITLE, &(Setting){.text = "湾"});
    close_expecting(&opened, "title = 湾\n// café\n");
}

TEST(edits_keep_indentation_and_comments) {
    Opened opened =
        open_text("  Title: \"A\" // t\n[map]\nP..\n[objects]\n"
                  "\tsign x=1 y=1 text=\"a // b\"  // s\n  crate x=2 y=1 // c\n// end\n");
    Thing sign = opened.blueprint.things.items[0];
    thing_set(&sign, PROPERTY_X, 1.25f);
    edit_add(&opened.document, &opened.blueprint, SECTION_TRIGGERS, "on start: hint a");
    edit_remove(&opened.document, 6);
    edit_thing(&opened.document, test_schema(), &sign);
    edit_header(&opened.document, &opened.blueprint, HEADER_TITLE, &(Setting){.text = "B"});
    close_expecting(&opened, "  title = \"B\" // t\n[map]\nP..\n[objects]\n"
                             "\tsign x=1.25 y=1 text=\"a // b\"  // s\n  // c\n// end\n"
                             "\n[triggers]\non start: hint a\n");
}

TEST(painting_changes_one_character_and_resizing_keeps_comments) {
    const char text[] = "[map]\n  ＃Ｐ.＃ \n  // c\n  #\n";
    uint32_t tiles[] = {'#', 'P', 'o', '#', '#', ' ', '#', ' '};
    Opened opened = open_text(text);
    edit_map(&opened.document, &opened.blueprint, tiles, 4, 2);
    close_expecting(&opened, "[map]\n  ＃Ｐo＃ \n  // c\n  #.#\n");
    opened = open_text(text);
    edit_map(&opened.document, &opened.blueprint, tiles, 2, 3);
    close_expecting(&opened, "[map]\n  ＃Ｐ\n  // c\n  o#\n  #.\n");
}
