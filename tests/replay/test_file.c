#include "base/os/file.h"
#include "replay/chunks.h"
#include "replay/library.h"
#include "replay/tape.h"
#include "support/folder.h"
#include "support/test.h"

static Text short_file(void) {
    Tape tape = tape_start(1);
    tape_play(&tape, 200);
    Text file = {0};
    recorder_write(tape.recorder, &(ReplayLabel){.mode = "daily", .stage = 4}, &file);
    tape_free(&tape);
    return file;
}

static void assert_refused(const char *bytes, size_t size, const char *message) {
    Diagnostics diagnostics = {0};
    ck_assert_ptr_null(replay_parse("a.replay", bytes, size, &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 1);
    assert_contains(diagnostics.list.items[0].message, message);
    diagnostics_free(&diagnostics);
}

TEST(a_replay_cut_anywhere_says_so) {
    Text file = short_file();
    for (size_t size = 0; size < file.length;
         size += size < 100 || size > file.length - 50 ? 1 : 37)
        assert_refused(file.data, size, "cut short");
    text_free(&file);
}

TEST(a_flipped_bit_anywhere_is_refused) {
    Text file = short_file();
    for (size_t i = 0; i < file.length; i += i < 100 ? 1 : 29) {
        file.data[i] ^= 0x40;
        assert_refused(file.data, file.length, "replay");
        file.data[i] ^= 0x40;
    }
    text_free(&file);
}

// Copies the file with a chunk of a later release after each of its own but the last.
static Text with_foreign_chunks(const Text *file, uint32_t crc_error) {
    static const ByteReader BODY = {"more", 4, false};
    Text out = {0};
    const char *at = strchr(file->data, '\n') + 1;
    text_add_bytes(&out, file->data, (size_t)(at - file->data));
    while (strncmp(at, CHUNK_TAGS[CHUNK_END], CHUNK_TAG_SIZE) != 0) {
        const size_t size = 12 + bytes_get_fixed(&(ByteReader){at + CHUNK_TAG_SIZE, 4, false}, 4);
        text_add_bytes(&out, at, size);
        text_add(&out, "XTRA");
        bytes_put_fixed(&out, BODY.left, 4);
        bytes_put_fixed(&out, chunk_crc(BODY) ^ crc_error, 4);
        text_add(&out, BODY.data);
        at += size;
    }
    text_add_bytes(&out, at, 12);
    return out;
}

TEST(a_whole_chunk_of_a_later_release_is_skipped_and_a_damaged_one_is_not) {
    Text file = short_file(), again = {0};
    Text extended = with_foreign_chunks(&file, 0), damaged = with_foreign_chunks(&file, 1);
    Diagnostics diagnostics = {0};
    Replay *replay = replay_parse("a.replay", extended.data, extended.length, &diagnostics);
    ck_assert_ptr_nonnull(replay);
    replay_write(replay, &again);
    ck_assert(text_equal(&again, &file));
    assert_refused(damaged.data, damaged.length, "corrupt");
    replay_free(replay);
    text_free(&file);
    text_free(&again);
    text_free(&extended);
    text_free(&damaged);
}

TEST(a_damaged_tag_does_not_pass_for_a_later_chunk) {
    Text file = short_file();
    char *tag = file.data + file.length - 1;
    while (memcmp(tag, CHUNK_TAGS[CHUNK_KEYFRAME], CHUNK_TAG_SIZE) != 0)
        tag--;
    tag[2] = 'X';
    assert_refused(file.data, file.length, "corrupt, in its keyframes");
    text_free(&file);
}

TEST(other_files_and_newer_formats_are_told_apart) {
    assert_refused("[map]\n#P#\n", 10, "not a Pushout replay");
    assert_refused("Pushout replay 2\n", 17, "newer");
}

TEST(the_library_keeps_the_last_runs_and_what_the_player_put_there) {
    const TestPath folder = test_folder_make();
    Diagnostics diagnostics = {0};
    Text file = short_file();
    test_folder_write(&folder, "recent/0-mine.replay", "not one");
    for (int i = 0; i < LIBRARY_RECENT + 2; i++)
        ck_assert(library_add_recent(folder.text, REPLAYS_RECENT, &file, &diagnostics));
    ck_assert(!test_folder_has(&folder, "recent/00000002.replay"));

    LibraryList list = library_list(folder.text, REPLAYS_RECENT);
    ck_assert_int_eq(list.count, LIBRARY_RECENT + 1);
    assert_contains(list.items[0].path, "00000032");
    ck_assert(list.items[0].readable && !list.items[LIBRARY_RECENT].readable);
    ck_assert_str_eq(list.items[0].summary.title, "Frozen Yard");
    ck_assert(list.items[0].summary.label.stage == 4 && list.items[0].summary.label.assisted);
    library_list_free(&list);
    text_free(&file);
    test_folder_remove(&folder);
}

TEST(a_recording_replaces_a_replay_but_no_other_file) {
    const TestPath folder = test_folder_make();
    Diagnostics diagnostics = {0};
    Tape tape = tape_start(1);
    test_folder_write(&folder, "room.lvl", "[map]\nP\n");
    char *level = path_join(folder.text, "room.lvl"), *run = path_join(folder.text, "run");
    ck_assert(recorder_save(tape.recorder, NULL, run, &diagnostics));
    ck_assert(recorder_save(tape.recorder, NULL, run, &diagnostics));
    ck_assert(!recorder_save(tape.recorder, NULL, level, &diagnostics));
    assert_contains(diagnostics.list.items[0].message, "not a replay");
    Text kept = test_folder_read(&folder, "room.lvl");
    ck_assert_str_eq(kept.data, "[map]\nP\n");
    text_free(&kept);
    free(level);
    free(run);
    tape_free(&tape);
    diagnostics_free(&diagnostics);
    test_folder_remove(&folder);
}
