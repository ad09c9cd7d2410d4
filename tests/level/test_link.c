#include "base/math/rng.h"
#include "base/os/file.h"
#include "base/text/unicode.h"
#include "level/link.h"
#include "support/forged_link.h"
#include "support/test.h"

#define SITE "https://games.example/pushout/"

static const char ROOM[] = "title = 倉庫 <b>\n[map]\n########\n#P.c..X#\n#..B!..#\n########\n";

static Text text_of(const char *string) {
    Text text = {0};
    text_add(&text, string);
    return text;
}

static Text link_of(const char *string) {
    Text text = text_of(string), address = {0};
    ck_assert(link_write(SITE, &text, &address));
    text_free(&text);
    return address;
}

// A link that reads must give `expected`.
static LinkStatus status_of(const char *address, const char *expected) {
    Text text = {0};
    const LinkStatus status = link_read(address, &text);
    ck_assert_str_eq(text_string(&text), status == LINK_OK ? expected : "");
    text_free(&text);
    return status;
}

static Text random_text(Rng *rng, int length) {
    Text text = {0};
    for (int i = 0; i < length; i++) {
        const bool wide = rng_chance(rng, 0.1f);
        utf8_add(&text, (uint32_t)(wide ? rng_int(rng, 0x3041, 0x9fff) : rng_int(rng, 1, 126)));
    }
    return text;
}

TEST(any_text_comes_back_from_a_link_of_safe_characters) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 120; round++) {
        Text text = random_text(&rng, round < 100 ? round : rng_int(&rng, 0, 9000));
        Text address = link_of(text_string(&text));
        ck_assert(string_starts_with(address.data, SITE "#level=1."));
        const char *fields = address.data + strlen(SITE "#level=");
        ck_assert_uint_eq(strspn(fields, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                         "0123456789-_."),
                          strlen(fields));
        ck_assert_ptr_null(strchr("-_.", address.data[address.length - 1]));
        ck_assert_int_eq(status_of(address.data, text_string(&text)), LINK_OK);
        text_free(&text);
        text_free(&address);
    }
}

TEST(the_sites_own_fragment_is_left_out) {
    Text text = text_of(ROOM), address = {0}, expected = link_of(ROOM);
    ck_assert(link_write(SITE "#level=old", &text, &address));
    ck_assert_str_eq(address.data, expected.data);
    text_free(&text);
    text_free(&address);
    text_free(&expected);
}

TEST(a_link_survives_wrapping_escaping_and_the_sentence_around_it) {
    static const char *const BREAKS[] = {"\n",  "\r\n> ", " ",      "%0A",
                                         "%20", "\u200b", "\u00ad", "\\"};
    static const char *const ENDINGS[] = {"",   ".",  ").",       "!?",    ">",
                                          "。", "」", " beef it", "&utm=1"};
    Rng rng = rng_seeded(2);
    Text address = link_of(ROOM);
    for (int round = 0; round < 200; round++) {
        Text sent = text_of("try (");
        for (const char *c = address.data; *c; c++) {
            if (rng_chance(&rng, 0.1f))
                text_add(&sent, BREAKS[rng_int(&rng, 0, COUNT_OF(BREAKS) - 1)]);
            if (rng_chance(&rng, 0.1f))
                text_format(&sent, round % 2 ? "%%%02X" : "%%25%02x", (unsigned)*c);
            else
                text_add_bytes(&sent, c, 1);
        }
        text_add(&sent, ENDINGS[round % COUNT_OF(ENDINGS)]);
        ck_assert_msg(status_of(sent.data, ROOM) == LINK_OK, "%s", sent.data);
        text_free(&sent);
    }
    text_free(&address);
}

TEST(a_link_that_is_cut_anywhere_is_called_cut) {
    static const char *const ENDINGS[] = {"", "...", "…", ")"};
    Text address = link_of(ROOM);
    for (size_t length = strlen(SITE "#l"); length < address.length; length++) {
        const int endings = length < strlen(SITE "#level=1.10") ? 1 : COUNT_OF(ENDINGS);
        for (int i = 0; i < endings; i++) {
            Text cut = {0};
            text_format(&cut, "%.*s%s", (int)length, address.data, ENDINGS[i]);
            ck_assert_msg(status_of(cut.data, "") == LINK_CUT, "%s", cut.data);
            text_free(&cut);
        }
    }
    text_free(&address);
}

TEST(a_character_that_is_changed_lost_or_added_is_called_damage) {
    Text address = link_of(ROOM);
    for (int at = (int)strlen(SITE "#level=1."); at < (int)address.length; at++) {
        const char *other = address.data[at] == '7' ? "8" : "7", *rest = address.data + at;
        const bool in_checksum = at >= (int)address.length - 8;
        const char *const changes[][2] = {{other, rest + 1}, {other, rest}, {"", rest + 1}};
        for (int i = 0; i < COUNT_OF(changes) - in_checksum; i++) {
            Text sent = {0};
            text_format(&sent, "%.*s%s%s", at, address.data, changes[i][0], changes[i][1]);
            ck_assert_msg(status_of(sent.data, "") == LINK_DAMAGED, "%s", sent.data);
            text_free(&sent);
        }
    }
    text_free(&address);
}

TEST(other_addresses_and_formats_are_told_apart) {
    ck_assert_int_eq(status_of("", ""), LINK_NONE);
    ck_assert_int_eq(status_of(SITE "#", ""), LINK_NONE);
    ck_assert_int_eq(status_of(SITE "?level=1.2.AA.0#top", ""), LINK_NONE);
    ck_assert_int_eq(status_of("#level=2.anything at all", ""), LINK_NEWER);
    ck_assert_int_eq(status_of("#level=99999999999999999999999.", ""), LINK_NEWER);
    ck_assert_int_eq(status_of("#level=0.2.AA.00000000", ""), LINK_DAMAGED);
    ck_assert_int_eq(status_of("#level=hello", ""), LINK_DAMAGED);
    ck_assert_int_eq(status_of("#level=1.64001.AA", ""), LINK_TOO_LARGE);
    ck_assert_int_eq(status_of("#level=1.18446744073709551618.AA", ""), LINK_TOO_LARGE);
}

// zlib's own format is a header of 2 bytes, the deflated stream, and a checksum of 4.
static LinkStatus status_of_forged(const char *text, size_t size, int extra_bytes) {
    uLongf packed_size = compressBound(size);
    char *packed = NEW_ARRAY(char, packed_size);
    ck_assert_int_eq(compress((Bytef *)packed, &packed_size, (const Bytef *)text, size), Z_OK);
    const int stream_size = (int)packed_size - 6 + extra_bytes;
    Text link = forged_link(packed + 2, (size_t)stream_size);
    const LinkStatus status = status_of(link.data, text);
    text_free(&link);
    free(packed);
    return status;
}

TEST(a_right_checksum_does_not_let_a_bad_stream_through) {
    ck_assert_int_eq(status_of_forged(ROOM, strlen(ROOM), 0), LINK_OK);
    ck_assert_int_eq(status_of_forged(ROOM, strlen(ROOM), -3), LINK_DAMAGED);
    ck_assert_int_eq(status_of_forged(ROOM, strlen(ROOM), 1), LINK_DAMAGED);
    ck_assert_int_eq(status_of_forged("a\0b", 3, 0), LINK_DAMAGED);
    ck_assert_int_eq(status_of_forged("a\xff", 2, 0), LINK_DAMAGED);
}

TEST(the_limits_hold_for_writing_and_for_unpacking) {
    Text text = {NEW_ARRAY(char, LINK_MAX_TEXT + 2), LINK_MAX_TEXT, LINK_MAX_TEXT + 2};
    memset(text.data, '.', LINK_MAX_TEXT);
    Text address = link_of(text.data);
    ck_assert_int_eq(status_of(address.data, text.data), LINK_OK);
    text_clear(&address);
    text_add(&text, ".");
    ck_assert(!link_write(SITE, &text, &address));
    ck_assert_int_eq(status_of_forged(text.data, text.length, 0), LINK_TOO_LARGE);
    text_free(&text);
    Rng rng = rng_seeded(3);
    text = random_text(&rng, LINK_MAX_PACKED);
    ck_assert(!link_write(SITE, &text, &address));
    ck_assert_uint_eq(address.length, 0);
    text_free(&text);
    text_free(&address);
}

TEST(a_file_in_any_encoding_becomes_utf8_with_plain_line_ends) {
    static const char UTF16[] = "\xff\xfe\x42\x30\r\0\n\0b\0";
    Diagnostics diagnostics = {0};
    Text bytes = {0}, text = {0};
    text_add_bytes(&bytes, UTF16, sizeof UTF16 - 1);
    ck_assert(link_plain_text("a.lvl", &bytes, &text, &diagnostics));
    ck_assert_str_eq(text.data, "あ\nb");
    text_free(&bytes);
    text_free(&text);
    diagnostics_free(&diagnostics);
}

TEST(the_frozen_link_still_gives_its_level) {
    Diagnostics diagnostics = {0};
    Text address = {0}, level = {0};
    ck_assert(file_read("tests/frozen/link-1.txt", LINK_MAX_TEXT, &address, &diagnostics));
    ck_assert(file_read("tests/frozen/level-1.lvl", LINK_MAX_TEXT, &level, &diagnostics));
    ck_assert_int_eq(status_of(address.data, level.data), LINK_OK);
    text_free(&address);
    text_free(&level);
}
