// Several copies of the game that share one folder.
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "profile/career/statistics.h"
#include "profile/medals.h"
#include "profile/profile.h"
#include "support/folder.h"
#include "support/test.h"
#include "support/test_size.h"

enum { COPIES = 3, MOST_RUNS = 200 };

typedef struct {
    Profile *profile;
    Run run;
    bool has_run, in_level;
} Copy;

// A run's seed is its index here.
typedef struct {
    int furthest;
    bool ended, given_up; // the latter when a player chose a new run in its place
} Fate;

typedef struct {
    TestPath folder;
    Rng rng;
    Copy copies[COPIES];
    Save alone; // what one copy would hold after all of the same play
    Fate fates[MOST_RUNS];
    int runs;
    int64_t clock;
} Crowd;

static void play_something(Save *save, Rng rng, int serial) {
    static const char *const NAMES[] = {"dogleg", "strike", "own@12"};
    static const Metric METRICS[] = {METRIC_STROKES, METRIC_KILLS, METRIC_CHAIN};
    const int which = rng_int(&rng, 0, 2), result = rng_int(&rng, 1, 50);
    LevelRecord win = {.score = result, .ticks = rng_int(&rng, 1, 99)};
    win.assisted = rng_int(&rng, 0, 3) == 0;
    string_set(win.level, sizeof win.level, NAMES[which]);
    save_add_win(save, win);
    ChallengeRecord attempt = {.result = result, .ticks = win.ticks};
    string_set(attempt.key, sizeof attempt.key, NAMES[which]);
    save_add_attempt(save, METRICS[which], attempt);
    save_add_score(save, (ModeScore){.mode = MODE_SURVIVAL,
                                     .player_count = 1,
                                     .score = result * 1000 + serial,
                                     .run = (uint64_t)(MOST_RUNS + serial)});
    save->cleared[which] = max_int(save->cleared[which], result);
    save_offer_lesson(save, NAMES[which]);
    career_add_total(&save->career, TOTAL_KILLS, result);
    counts_add(&save->career.books[BOOK_ENEMIES], "chaser.killed", win.ticks);
    counts_set(&save->career.books[BOOK_ENEMIES], "chaser.met", 1);
    figure_reach(&save->career, FIGURE_PIT_KILLS, result);
    figure_mark(&save->career, FIGURE_BOSSES, count_named("boss", NAMES[which]).name);
}

static void start_run(Crowd *crowd, Copy *copy) {
    const Mode mode = rng_int(&crowd->rng, 0, 1) ? MODE_DESCENT : MODE_CAMPAIGN;
    const RunState *offered = save_run(&copy->profile->save, mode, DIFFICULTY_NORMAL);
    if (offered && rng_int(&crowd->rng, 0, 3) > 0) {
        copy->run.state = *offered;
    } else {
        if (offered)
            crowd->fates[offered->seed].given_up = true;
        copy->run.state = run_state(mode, (uint64_t)crowd->runs++, DIFFICULTY_NORMAL, 1, 0);
    }
    profile_start_run(copy->profile, &copy->run);
    copy->has_run = true;
}

static void end_level(Crowd *crowd, Copy *copy, bool ends_run) {
    RunState *state = &copy->run.state;
    Fate *fate = &crowd->fates[state->seed];
    state->id = state->seed + 1;
    state->stage++;
    state->steps++;
    state->ticks += 100;
    fate->furthest = max_int(fate->furthest, state->stage);
    profile_hold(copy->profile);
    if (ends_run) {
        state->outcome = OUTCOME_LOST;
        fate->ended = true;
        copy->has_run = false;
        save_add_score(&copy->profile->save, (ModeScore){.mode = MODE_DAILY, // a table of its own
                                                         .date = (int)state->id,
                                                         .player_count = 1,
                                                         .ticks = state->ticks,
                                                         .run = state->id});
    }
    profile_keep_run(copy->profile, &copy->run);
    profile_release(copy->profile);
    copy->in_level = false;
}

static void advance_run(Crowd *crowd, Copy *copy) {
    if (copy->in_level) {
        end_level(crowd, copy, rng_int(&crowd->rng, 0, 3) == 0);
    } else if (copy->has_run && rng_int(&crowd->rng, 0, 2) == 0) {
        copy->has_run = false;
    } else {
        if (!copy->has_run)
            start_run(crowd, copy);
        profile_begin_level(copy->profile, &copy->run);
        copy->in_level = true;
    }
}

static void reopen(Crowd *crowd, Copy *copy) {
    if (copy->in_level)
        end_level(crowd, copy, false);
    ck_assert(profile_write(copy->profile));
    profile_close(copy->profile);
    *copy = (Copy){.profile = profile_open(crowd->folder.text)};
}

static void act(Crowd *crowd, int serial) {
    Copy *copy = &crowd->copies[rng_int(&crowd->rng, 0, COPIES - 1)];
    const int deed = rng_int(&crowd->rng, 0, 11);
    const Rng dice = rng_seeded((uint64_t)rng_int(&crowd->rng, 0, 1 << 20));
    if (deed < 3) {
        play_something(&copy->profile->save, dice, serial);
        play_something(&crowd->alone, dice, serial);
    } else if (deed == 3) {
        ck_assert(profile_write(copy->profile));
    } else if (deed == 4) {
        profile_refresh(copy->profile, ++crowd->clock);
    } else if (deed == 5) {
        reopen(crowd, copy);
    } else {
        advance_run(crowd, copy);
    }
}

static void assert_same_records(const Save *save, const Save *alone) {
    ck_assert_mem_eq(save->cleared, alone->cleared, sizeof save->cleared);
    ck_assert_uint_eq(strlen(save->hangar.lessons), strlen(alone->hangar.lessons));
    ck_assert_int_eq(save->levels.count, alone->levels.count);
    for (int i = 0; i < alone->levels.count; i++) {
        const LevelRecord *best = &alone->levels.items[i];
        const LevelRecord *held = save_level_record(save, best->level, best->difficulty);
        ck_assert(held->score == best->score && held->ticks == best->ticks &&
                  held->assisted == best->assisted);
        const ChallengeRecord *attempt = save_challenge_record(save, best->level, false);
        ck_assert_int_eq(attempt->result, save_challenge_record(alone, best->level, false)->result);
    }
    const ScoreBoard board = {.mode = MODE_SURVIVAL};
    const ScoreTable table = save_scores(save, board), expected = save_scores(alone, board);
    ck_assert_int_eq(table.count, expected.count);
    for (int row = 0; row < table.count; row++)
        ck_assert_int_eq(table.rows[row].score, expected.rows[row].score);
    for (Book book = 0; book < BOOK_COUNT; book++)
        for (int i = 0; i < alone->career.books[book].count; i++) {
            const Count *count = &alone->career.books[book].items[i];
            ck_assert_int_eq(counts_get(&save->career.books[book], count->name), count->value);
        }
}

static void assert_fates(const Crowd *crowd, const Save *save) {
    for (int seed = 0; seed < crowd->runs; seed++) {
        const Fate *fate = &crowd->fates[seed];
        int held = 0, stage = 0;
        for (int i = 0; i < save->runs.count; i++)
            if (save->runs.items[i].seed == (uint64_t)seed) {
                held++;
                stage = save->runs.items[i].stage;
            }
        ck_assert_msg(held <= !fate->ended, "run %d is there %d times", seed, held);
        ck_assert_msg(fate->ended || fate->given_up || stage == fate->furthest,
                      "run %d is at %d, not %d", seed, stage, fate->furthest);
    }
}

TEST(in_any_order_of_play_nothing_is_lost_counted_twice_or_brought_back) {
    for (int seed = 1; seed <= test_size(1, 10); seed++) {
        Crowd *crowd = NEW(Crowd);
        crowd->folder = test_folder_make();
        crowd->rng = rng_seeded((uint64_t)seed);
        for (int i = 0; i < COPIES; i++)
            crowd->copies[i].profile = profile_open(crowd->folder.text);
        for (int serial = 1; serial <= 90; serial++)
            act(crowd, serial);
        for (int i = 0; i < COPIES; i++)
            reopen(crowd, &crowd->copies[i]);
        for (int i = 0; i < COPIES; i++) {
            Profile *profile = crowd->copies[i].profile;
            profile_refresh(profile, ++crowd->clock);
            assert_same_records(&profile->save, &crowd->alone);
            assert_fates(crowd, &profile->save);
            profile_close(profile);
        }
        ck_assert(!test_folder_has(&crowd->folder, "save.txt.old-1"));
        save_free(&crowd->alone);
        test_folder_remove(&crowd->folder);
        free(crowd);
    }
}

enum { WINS_EACH = 9 };

static void win_levels(const char *folder, int process, int gate) {
    Profile *profile = profile_open(folder);
    char byte;
    bool written = read(gate, &byte, 1) == 0;
    for (int i = 0; i < WINS_EACH; i++) {
        LevelRecord win = {.score = 1};
        snprintf(win.level, sizeof win.level, "level-%d-%d", process, i);
        save_add_win(profile_save(profile, i % 3 ? "" : "yard"), win);
        career_add_total(&profile->save.career, TOTAL_LEVELS_WON, 1);
        written &= profile_write(profile);
        nanosleep(&(struct timespec){0, 5000000}, NULL); // the lock is no queue
    }
    _exit(written ? EXIT_SUCCESS : EXIT_FAILURE);
}

TEST(two_processes_that_save_at_once_keep_all_of_each_others_wins) {
    const TestPath folder = test_folder_make();
    int gate[2];
    pid_t writers[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < COUNT_OF(writers); i++)
        if ((writers[i] = fork()) == 0) {
            close(gate[1]);
            win_levels(folder.text, i, gate[0]);
        }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0, status = 0; i < COUNT_OF(writers); i++)
        ck_assert(waitpid(writers[i], &status, 0) == writers[i] && status == 0);
    Profile *profile = profile_open(folder.text);
    ck_assert_int_eq(career_total(&profile->save.career, TOTAL_LEVELS_WON), 2 * WINS_EACH);
    ck_assert_int_eq(profile->save.levels.count, 2 * WINS_EACH / 3 * 2);
    ck_assert_int_eq(profile_save(profile, "yard")->levels.count, 2 * WINS_EACH / 3);
    profile_close(profile);
    test_folder_remove(&folder);
}

TEST(each_copy_writes_only_the_options_that_it_changed_and_keeps_its_own) {
    const TestPath folder = test_folder_make();
    Profile *first = profile_open(folder.text), *second = profile_open(folder.text);
    first->settings.invulnerable = true;
    first->settings.rumble = 0.1f;
    settings_bind(&first->settings, BINDING_KEY, CONTROL_DASH, 0, "F");
    ck_assert(profile_write(first));
    second->settings.rumble = 0.2f;
    string_set(second->settings.pilot, NAME_SIZE, "Ann");
    settings_bind(&second->settings, BINDING_KEY, CONTROL_PULSE, 0, "F");
    ck_assert(profile_write(second) && profile_write(first));
    ck_assert(!second->settings.invulnerable && first->settings.rumble == 0.1f);

    Profile *third = profile_open(folder.text);
    ck_assert(third->settings.invulnerable && third->settings.rumble == 0.2f);
    ck_assert_str_eq(third->settings.pilot, "Ann");
    ck_assert_str_eq(third->settings.bindings[BINDING_KEY][CONTROL_PULSE][0], "F");
    ck_assert_str_eq(third->settings.bindings[BINDING_KEY][CONTROL_DASH][0], "E");
    ck_assert(!test_folder_has(&folder, "settings.txt.old-1"));
    profile_close(first);
    profile_close(second);
    profile_close(third);
    test_folder_remove(&folder);
}

TEST(a_feat_that_was_seen_stays_seen_and_two_copies_may_earn_one_together) {
    const TestPath folder = test_folder_make();
    Profile *copies[] = {profile_open(folder.text), profile_open(folder.text)};
    const Feat *feat = FEATS;
    while (feat->figure != FIGURE_BOSSES || feat->goal < 2)
        feat++;
    for (int boss = 0; boss < feat->goal; boss++)
        figure_mark(&copies[boss % 2]->save.career, FIGURE_BOSSES, phrase_number(boss).text);
    for (int i = 0; i < 3; i++) {
        Career *career = &copies[i % 2]->save.career;
        figure_reach(career, FIGURE_DESCENTS, figure_best(career, FIGURE_DESCENTS) + 1);
        ck_assert(profile_write(copies[i % 2]));
    }
    Career *first = &copies[0]->save.career, *second = &copies[1]->save.career;
    ck_assert(feat_is_earned(first, feat) && counts_has(&first->books[BOOK_UNSEEN], feat->name));
    ck_assert_int_eq(figure_best(first, FIGURE_DESCENTS), 3);
    counts_drop(&second->books[BOOK_UNSEEN], feat->name);
    ck_assert(profile_write(copies[1]) && profile_refresh(copies[0], 1));
    ck_assert(!counts_has(&first->books[BOOK_UNSEEN], feat->name));
    profile_close(copies[0]);
    profile_close(copies[1]);
    test_folder_remove(&folder);
}

// Two browser tabs have no lock, so each may get a file that lacks its own last write.
TEST(writes_that_cross_lose_no_record_and_lower_no_count) {
    const TestPath folders[] = {test_folder_make(), test_folder_make()};
    Profile *tabs[] = {profile_open(folders[0].text), profile_open(folders[1].text)};
    for (int i = 0; i < 2; i++) {
        play_something(&tabs[i]->save, rng_seeded((uint64_t)i), i);
        ck_assert(profile_write(tabs[i]));
    }
    const int kills = career_total(&tabs[0]->save.career, TOTAL_KILLS);
    Text theirs = test_folder_read(&folders[1], "save.txt");
    test_folder_write(&folders[0], "save.txt", theirs.data);
    ck_assert(profile_refresh(tabs[0], 1));
    ck_assert_int_eq(tabs[0]->save.scores.count, 2);
    ck_assert_int_ge(career_total(&tabs[0]->save.career, TOTAL_KILLS), kills);
    text_free(&theirs);
    for (int i = 0; i < 2; i++) {
        profile_close(tabs[i]);
        test_folder_remove(&folders[i]);
    }
}
