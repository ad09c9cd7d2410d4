#include "profile/career/feats.h"

#include <string.h>

#include "profile/ship_text.h"

const char *const LOCK_SORT_NAMES[LOCK_SORT_COUNT] = {"ship", "upgrade", "paint", "challenge"};

bool feat_is_earned(const Career *career, const Feat *feat) {
    return counts_has(&career->books[BOOK_FEATS], feat->name);
}

int feat_progress(const Career *career, const Feat *feat) {
    return feat_is_earned(career, feat) ? feat->goal
                                        : min_int(figure_best(career, feat->figure), feat->goal);
}

int feat_reward_count(const Feat *feat) {
    int count = 0;
    while (count < MAX_REWARDS && feat->rewards[count].name)
        count++;
    return count;
}

bool feat_gives(const Feat *feat, LockSort sort, const char *name) {
    for (int i = 0; i < feat_reward_count(feat); i++)
        if (feat->rewards[i].sort == sort && strcmp(feat->rewards[i].name, name) == 0)
            return true;
    return false;
}

static int count_known(const Counts *book) {
    int count = 0;
    for (int i = 0; i < FEAT_COUNT; i++)
        count += counts_has(book, FEATS[i].name);
    return count;
}

int feats_earned(const Career *career) {
    return count_known(&career->books[BOOK_FEATS]);
}

int feats_unseen(const Career *career) {
    return count_known(&career->books[BOOK_UNSEEN]);
}

void feats_settle(Career *career, int date, FeatList *news) {
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++) {
        if (figure_best(career, feat->figure) < feat->goal || feat_is_earned(career, feat))
            continue;
        counts_set(&career->books[BOOK_FEATS], feat->name, date);
        counts_set(&career->books[BOOK_UNSEEN], feat->name, 1);
        if (news && news->count < MAX_FEATS)
            news->items[news->count++] = feat;
    }
}

const char *feat_title(const Language *language, const Feat *feat) {
    return tr_name(language, "feat", feat->name);
}

Phrase feat_task(const Language *language, const Feat *feat) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "feat.%s.about", feat->name);
    return TR_WITH(language, key, phrase_number(feat->goal).text);
}

Phrase feat_count_text(const Language *language, const Career *career, const Feat *feat) {
    return TR_WITH(language, "feats.count", phrase_number(feat_progress(career, feat)).text,
                   phrase_number(feat->goal).text);
}

Phrase feats_earned_text(const Language *language, const Career *career) {
    return TR_WITH(language, "feats.count", phrase_number(feats_earned(career)).text,
                   phrase_number(FEAT_COUNT).text);
}

Phrase reward_name(const Language *language, Reward reward) {
    return ship_text_name(language, LOCK_SORT_NAMES[reward.sort], reward.name);
}

Phrase reward_label(const Language *language, Reward reward) {
    return TR_WITH(language, count_named("reward", LOCK_SORT_NAMES[reward.sort]).name,
                   reward_name(language, reward).text);
}
