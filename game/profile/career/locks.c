#include "profile/career/locks.h"

#include <string.h>

static bool is_nearer(const Career *career, const Feat *a, const Feat *b) {
    return feat_progress(career, a) * b->goal > feat_progress(career, b) * a->goal;
}

// The nearest comes first. It is empty for what is open.
static FeatList ways_to_open(const Profile *profile, LockSort sort, const char *name) {
    const Career *career = &profile->save.career;
    FeatList ways = {0};
    if (profile->settings.open_everything || profile->locks_lifted ||
        counts_has(&career->books[BOOK_KEPT], count_named(LOCK_SORT_NAMES[sort], name).name))
        return ways;
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++) {
        if (!feat_gives(feat, sort, name))
            continue;
        if (feat_is_earned(career, feat))
            return (FeatList){0};
        int place = ways.count++;
        for (; place > 0 && is_nearer(career, feat, ways.items[place - 1]); place--)
            ways.items[place] = ways.items[place - 1];
        ways.items[place] = feat;
    }
    return ways;
}

bool lock_is_open(const Profile *profile, LockSort sort, const char *name) {
    return ways_to_open(profile, sort, name).count == 0;
}

const Feat *lock_nearest_way(const Profile *profile, LockSort sort, const char *name) {
    return ways_to_open(profile, sort, name).items[0];
}

// It goes in the middle of a sentence, so it loses its capital.
static Phrase describe_way(const Language *language, const Career *career, const Feat *feat) {
    Phrase task = feat_task(language, feat);
    if (task.text[0] >= 'A' && task.text[0] <= 'Z' && task.text[1] >= 'a' && task.text[1] <= 'z')
        task.text[0] = (char)(task.text[0] - 'A' + 'a');
    return feat->goal == 1 ? task
                           : TR_WITH(language, "lock.way", task.text,
                                     feat_count_text(language, career, feat).text);
}

Phrase lock_hint(const Profile *profile, const Language *language, LockSort sort,
                 const char *name) {
    const Career *career = &profile->save.career;
    const FeatList ways = ways_to_open(profile, sort, name);
    if (ways.count == 0)
        return (Phrase){""};
    Phrase all = describe_way(language, career, ways.items[0]);
    for (int i = 1; i < ways.count; i++)
        all = TR_WITH(language, "lock.or", all.text,
                      describe_way(language, career, ways.items[i]).text);
    return TR_WITH(language, "lock.hint", all.text);
}

void locks_withhold(const Profile *profile, RunState *state) {
    Text names = {0};
    for (int i = 0; i < FEAT_COUNT && !mode_def(state->mode)->daily; i++)
        for (int j = 0; j < feat_reward_count(&FEATS[i]); j++) {
            const Reward *reward = &FEATS[i].rewards[j];
            if (reward->sort == LOCK_UPGRADE &&
                lock_nearest_way(profile, LOCK_UPGRADE, reward->name) == &FEATS[i])
                text_format(&names, "%s%s", names.length > 0 ? " " : "", reward->name);
        }
    string_set(state->withheld, sizeof state->withheld, text_string(&names));
    text_free(&names);
}
