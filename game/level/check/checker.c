#include "level/check/checker.h"

void checker_report(Checker *checker, Severity severity, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    checker->errors += severity == SEVERITY_ERROR;
    diagnose_list(checker->diagnostics, checker->options.lenient ? SEVERITY_WARNING : severity,
                  place, format, arguments);
    va_end(arguments);
}

Place checker_place_of(const Checker *checker, const LevelObject *object) {
    return document_place(checker->document, object->line, object->column);
}

const char *checker_kind_name(const Checker *checker, const LevelObject *object) {
    return schema_kind_of(checker->blueprint->schema, object)->name;
}
