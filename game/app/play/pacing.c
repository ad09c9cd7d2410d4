#include "app/play/pacing.h"

void pacing_begin_frame(Pacing *pacing, double seconds, float speed) {
    pacing->due = clock_advance(&pacing->clock, seconds, speed);
}

bool pacing_next_tick(Pacing *pacing) {
    while (pacing->due > 0) {
        pacing->due--;
        pacing->held = pacing->hit_stop > 0;
        if (!pacing->held)
            return true;
        pacing->hit_stop--;
    }
    return false;
}

float pacing_between_ticks(const Pacing *pacing) {
    return pacing->held ? 1 : clock_alpha(&pacing->clock);
}
