#include "profile/career/locks.h"

#include <string.h>

static bool is_nearer(const Career *career, const Feat *a, const Feat *b) {
    return feat_progress(career, a) * b->goal > feat_progress(career, b) * a->goal;
}

FeatList lock_ways(const Profile *profile, LockSort sort, const char *name) {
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
    return lock_ways(profile, sort, name).count == 0;
}

static bool opens_a_ship(const Profile *profile, const Feat *feat) {
    for (int i = 0; i < feat_reward_count(feat); i++)
        if (feat->rewards[i].sort == LOCK_SHIP &&
            !lock_is_open(profile, LOCK_SHIP, feat->rewards[i].name))
            return true;
    return false;
}

const Feat *feats_nearest_goal(const Profile *profile) {
    const Career *career = &profile->save.career;
    const Feat *nearest = NULL;
    bool is_for_ship = false;
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++) {
        if (feat_is_earned(career, feat))
            continue;
        const bool for_ship = opens_a_ship(profile, feat);
        if (!nearest || (for_ship != is_for_ship ? for_ship : is_nearer(career, feat, nearest))) {
            nearest = feat;
            is_for_ship = for_ship;
        }
    }
    return nearest;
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
    const FeatList ways = lock_ways(profile, sort, name);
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
                lock_ways(profile, LOCK_UPGRADE, reward->name).items[0] == &FEATS[i])
                text_format(&names, "%s%s", names.length > 0 ? " " : "", reward->name);
        }
    string_set(state->withheld, sizeof state->withheld, text_string(&names));
    text_free(&names);
}
