#include "app/screens/start_error_screen.h"

#include "app/screen_stack.h"
#include "platform/host.h"

// So much fits in a dialog. One error is always shown.
enum { SHOWN_ERRORS = 3, SHOWN_BYTES = 600 };

typedef struct {
    Screen screen;
    Phrase title;
    Text text;
} StartError;

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const StartError *error = (StartError *)screen;
    UiDialog dialog = {.title = error->title.text, .text = text_string(&error->text)};
    if (!host_is_browser())
        dialog.answers[dialog.safe_answer++] = app_text(app, "start_error.quit");
    dialog.answers[dialog.safe_answer] = app_text(app, "start_error.go_on");
    const int answer = ui_dialog(app->ui, dialog);
    if (answer == dialog.safe_answer)
        app_pop(app);
    else if (answer != UI_UNANSWERED)
        app_quit(app);
}

static void close_error(App *app, Screen *screen) {
    (void)app;
    text_free(&((StartError *)screen)->text);
}

static const ScreenType START_ERROR = {
    .name = "start_error", .frame = run_frame, .close = close_error};

// The title names the file already.
static void add_error(const App *app, const Diagnostic *error, const char *file, Text *text) {
    const char *name = path_name(error->path);
    if (strcmp(error->path, "pushout") != 0 && !(file && strcmp(name, path_name(file)) == 0))
        text_format(text, "%s: ", name);
    if (error->line > 0)
        text_add(text,
                 TR_WITH(app->language, "start_error.line", phrase_number(error->line).text).text);
    text_format(text, "%s%s", error->line > 0 ? " " : "", error->message);
}

void start_error_screen_open(App *app, const char *file, const Diagnostics *errors) {
    StartError *error = NEW(StartError);
    const char *name = file ? path_name(file) : "";
    error->title = TR_WITH(app->language, name[0] ? "start_error.file" : "start_error.title", name);
    int shown = 0;
    for (; shown < min_int(errors->list.count, SHOWN_ERRORS); shown++) {
        const Diagnostic *next = &errors->list.items[shown];
        if (shown > 0 && error->text.length + strlen(next->message) > SHOWN_BYTES)
            break;
        text_add(&error->text, shown > 0 ? "\n" : "");
        add_error(app, next, file, &error->text);
    }
    if (errors->errors > shown)
        text_format(
            &error->text, "\n%s",
            TR_WITH(app->language, "start_error.more", phrase_number(errors->errors - shown).text)
                .text);
    app_push(app, &error->screen, &START_ERROR);
}
