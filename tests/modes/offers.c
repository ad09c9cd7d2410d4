#include "offers.h"

#include "support/test.h"

Picking picking_start(Mode mode, const char *sections) {
    Diagnostics diagnostics = {0};
    Text source = {0};
    text_format(&source, "format = 1\n[weapon gun]\n%s", sections ? sections : "");
    Defs *defs = sections ? defs_parse("test.def", source.data, source.length, &diagnostics)
                          : defs_load("assets/defs", &diagnostics);
    if (!defs)
        diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(defs);
    // No level is played, so the run needs none of its files.
    Run *run = NEW(Run);
    *run = (Run){.state = run_state(mode, 1, DIFFICULTY_NORMAL, 1, 0), .defs = defs};
    for (int i = 0; i < 3; i++)
        LIST_PUSH(&run->paths, string_copy("no-such.lvl"));
    run->state.stage = run->state.picks[0] = 1;
    text_free(&source);
    diagnostics_free(&diagnostics);
    return (Picking){defs, run};
}

void picking_end(Picking *picking) {
    run_free(picking->run);
    defs_free(picking->defs);
}

int picking_kind(const Picking *picking, const char *upgrade) {
    const int kind = defs_find_upgrade(picking->defs, upgrade);
    ck_assert_msg(kind != NO_KIND, "%s", upgrade);
    return kind;
}

bool picking_suits(const Picking *picking, const char *upgrade) {
    return offer_suits(picking->run, 0, picking_kind(picking, upgrade));
}

bool offer_holds(const Offer *offer, int upgrade) {
    for (int i = 0; i < offer->count; i++)
        if (offer->upgrades[i] == upgrade)
            return true;
    return false;
}
