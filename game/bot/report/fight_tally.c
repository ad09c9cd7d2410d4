#include "bot/report/fight_tally.h"

FightTally fight_tally_of(const Progress *progress) {
    FightTally tally = {.best_chain = progress->best_chain};
    for (int cause = 0; cause < DEALT_COUNT; cause++) {
        tally.dealt[cause] = progress->dealt[cause];
        tally.boss_dealt[cause] = progress->boss_dealt[cause];
    }
    return tally;
}

void fight_tally_add(FightTally *sum, FightTally more) {
    for (int cause = 0; cause < DEALT_COUNT; cause++) {
        sum->dealt[cause] += more.dealt[cause];
        sum->boss_dealt[cause] += more.boss_dealt[cause];
    }
    sum->best_chain = max_int(sum->best_chain, more.best_chain);
}
