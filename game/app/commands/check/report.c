#include "app/commands/check/report.h"

#include "app/commands/headless.h"
#include "base/text/unicode.h"

Report report_start(const char *path, const Arguments *arguments) {
    return (Report){
        .path = path, .arguments = arguments, .messages = json_array(), .facts = json_object()};
}

void report_free(Report *report) {
    json_decref(report->messages);
    json_decref(report->facts);
    text_free(&report->summary);
}

static json_t *diagnostic_json(const Diagnostic *diagnostic) {
    return json_pack("{s:s, s:o, s:i, s:i, s:o, s:b}", "severity",
                     diagnostic->severity == SEVERITY_ERROR ? "error" : "warning", "path",
                     jsonl_text(diagnostic->path), "line", diagnostic->line, "column",
                     diagnostic->column, "message", jsonl_text(diagnostic->message), "doubt",
                     diagnostic->doubt);
}

bool report_take(Report *report, Diagnostics *diagnostics) {
    const bool clean = diagnostics->errors == 0;
    report->errors += diagnostics->errors;
    report->warnings += diagnostics->warnings;
    for (int i = 0; i < diagnostics->list.count; i++)
        json_array_append_new(report->messages, diagnostic_json(&diagnostics->list.items[i]));
    headless_print_diagnostics(diagnostics);
    return clean;
}

void report_include(Report *report, const Report *part) {
    report->errors += part->errors;
    report->warnings += part->warnings;
    json_array_extend(report->messages, part->messages);
}

json_t *report_json(const Report *report) {
    json_t *object =
        json_pack("{s:b, s:o}", "ok", report->errors == 0, "path", jsonl_text(report->path));
    json_object_update(object, report->facts);
    json_object_set_new(object, "errors", json_integer(report->errors));
    json_object_set_new(object, "warnings", json_integer(report->warnings));
    json_object_set(object, "diagnostics", report->messages);
    return object;
}

static void add_count(Text *out, int count, const char *noun) {
    if (count > 0)
        text_format(out, ", %d %s%s", count, noun, count == 1 ? "" : "s");
}

static void print_plain(const Report *report) {
    Text line = {0};
    text_add_printable(&line, report->path);
    text_add(&line, report->errors == 0 ? ": ok" : ": failed");
    add_count(&line, report->errors, "error");
    add_count(&line, report->warnings, "warning");
    if (report->errors == 0 && report->summary.length > 0) {
        text_add(&line, " (");
        text_add_printable(&line, report->summary.data);
        text_add(&line, ")");
    }
    puts(line.data);
    text_free(&line);
}

void report_print(const Report *report, bool json) {
    if (json)
        jsonl_print(report_json(report));
    else
        print_plain(report);
    fflush(stdout);
}
