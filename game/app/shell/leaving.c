#include "app/shell/leaving.h"

#include "app/screen_stack.h"

#define SIGNAL_PATIENCE 3.0f // seconds without input

typedef struct {
    Screen screen;
    const char *stake; // a text key
    char *dropped;     // NULL when the window was closed
    Opener open;
    bool by_signal;
} LeaveQuestion;

// False after an error, when every screen stays.
static bool leave(App *app, const char *dropped, Opener open) {
    if (!dropped) {
        app_quit(app);
        return true;
    }
    if (!open(app, dropped))
        return false;
    app->screens.leaving = app->screens.open.count - 1; // all but the title
    app->screens.presence = 0; // they do not ease out, since their pack may be out of force
    return true;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const LeaveQuestion *question = (LeaveQuestion *)screen;
    if (question->by_signal && app->idle >= SIGNAL_PATIENCE)
        app_quit(app);
    const Phrase opening =
        TR_WITH(app->language, "leave.open", question->dropped ? path_name(question->dropped) : "");
    const char *title = question->dropped ? opening.text : app_text(app, "leave.close");
    const char *yes = app_text(app, question->dropped ? "leave.open.yes" : "leave.close.yes");
    const int answer = ui_dialog(
        app->ui,
        (UiDialog){title, app_text(app, question->stake), {yes, app_text(app, "leave.no")}, 1});
    if (answer != UI_UNANSWERED && (answer != 0 || !leave(app, question->dropped, question->open)))
        app_pop(app);
}

static void close_question(App *app, Screen *screen) {
    (void)app;
    free(((LeaveQuestion *)screen)->dropped);
}

static const ScreenType LEAVE_QUESTION = {
    .name = "leave", .frame = run_frame, .close = close_question};

static const char *find_stake(App *app) {
    for (int i = 0; i < app->screens.open.count; i++) {
        const Screen *screen = app->screens.open.items[i];
        const char *stake = screen->type->stake ? screen->type->stake(screen) : NULL;
        if (stake)
            return stake;
    }
    return NULL;
}

static void ask_or_leave(App *app, const char *dropped, Opener open) {
    if (!stack_may_leave(app))
        return;
    const char *stake = find_stake(app);
    const LeaveQuestion *asked =
        app_top(app)->type == &LEAVE_QUESTION ? (LeaveQuestion *)app_top(app) : NULL;
    if (!stake || (asked && !asked->dropped && !dropped)) {
        leave(app, dropped, open);
        return;
    }
    if (asked)
        app_pop(app);
    LeaveQuestion *question = NEW(LeaveQuestion);
    question->stake = stake;
    question->dropped = dropped ? string_copy(dropped) : NULL;
    question->open = open;
    question->by_signal = !dropped && !app->close_clicked;
    app_push(app, &question->screen, &LEAVE_QUESTION);
}

void leave_by_closing(App *app) {
    ask_or_leave(app, NULL, NULL);
    app->close_clicked = false;
}

void leave_for_file(App *app, const char *path) {
    ask_or_leave(app, path, app->routes.open_dropped_file);
}

void leave_for(App *app, const char *path, Opener open) {
    ask_or_leave(app, path, open);
}
