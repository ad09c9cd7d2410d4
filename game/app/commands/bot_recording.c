#include "app/commands/bot_recording.h"

bool bot_record_level(Journal *journal, const Run *run, const Session *session,
                      const Arguments *arguments) {
    if (!arguments->record || !run_records_whole(run))
        return headless_save_recording(session, arguments);
    journal_follow(journal, run);
    Run after = *run;
    run_finish(&after, session_world(session));
    const ReplayLabel label = run_level_label(run->state.stage, &after.state, 0);
    journal_add_level(journal, &after.state, session_recorder(session), &label);
    Diagnostics diagnostics = {0};
    const bool saved = journal_save(journal, &after.state, arguments->record, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    return saved;
}
