#include "app/error_summary.h"

#include "base/os/file.h"

enum { SHOWN_ERRORS = 3 };

void errors_summarise(const Diagnostics *diagnostics, Text *problem) {
    text_clear(problem);
    for (int i = 0, shown = 0; i < diagnostics->list.count && shown < SHOWN_ERRORS; i++) {
        Diagnostic brief = diagnostics->list.items[i];
        if (brief.severity != SEVERITY_ERROR)
            continue;
        if (brief.path)
            brief.path += path_name(brief.path) - brief.path;
        text_add(problem, shown++ > 0 ? "\n" : "");
        diagnostic_format(&brief, problem);
    }
}

void errors_report(Text *problem, Diagnostics *diagnostics) {
    errors_summarise(diagnostics, problem);
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
    *diagnostics = (Diagnostics){0};
}
