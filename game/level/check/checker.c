#include "level/check/checker.h"

void checker_report(Checker *checker, Severity severity, Place place, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    checker->errors += severity == SEVERITY_ERROR;
    if (severity == SEVERITY_ERROR && checker->strictness == CHECK_STRICT)
        diagnose_error(checker->diagnostics, place, "%s", message.data);
    else
        diagnose_warning(checker->diagnostics, place, "%s", message.data);
    text_free(&message);
}

Place checker_place_of(const Checker *checker, const LevelObject *object) {
    return document_place(checker->document, object->line, object->column);
}

const char *checker_kind_name(const Checker *checker, const LevelObject *object) {
    return schema_kind_of(checker->blueprint->schema, object)->name;
}
