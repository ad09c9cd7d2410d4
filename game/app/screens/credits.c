#include "app/screens/credits.h"

#include "app/cli.h"
#include "app/screen_stack.h"

static const struct {
    const char *role, *names;
} CREDITS[] = {
    {"credits.made", "credits.made.by"},
    {"credits.libraries", "credits.libraries.by"},
    {"credits.fonts", "credits.fonts.by"},
};

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)screen;
    (void)seconds;
    Ui *ui = app->ui;
    const float x = UI_WIDTH / 2;
    ui_sprite(ui, "ui/logo", vec2(x, 132), 560, WHITE);
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        const float arrival = ui_arrival(ui, 3 + 4 * i);
        const float y = 262 + 104 * (float)i + 20 * (1 - arrival);
        ui_text(ui, app_text(app, CREDITS[i].role), vec2(x, y),
                (TextStyle){
                    .size = 19, .color = color_alpha(UI_ACCENT, arrival), .align = ALIGN_CENTER});
        ui_text(ui, app_text(app, CREDITS[i].names), vec2(x, y + 36),
                (TextStyle){.size = i == 0 ? 34 : 24,
                            .color = color_alpha(UI_TEXT, arrival),
                            .align = ALIGN_CENTER,
                            .bold = i == 0,
                            .max_width = 1100});
    }
    ui_text(ui, app_text(app, "credits.thanks"), vec2(x, 596),
            (TextStyle){.size = 28,
                        .color = color_alpha(UI_GOLD, ui_arrival(ui, 16)),
                        .align = ALIGN_CENTER,
                        .bold = true});
    ui_text(ui, PUSHOUT_VERSION, vec2(UI_WIDTH - UI_MARGIN, 676),
            (TextStyle){.size = 18, .color = UI_MUTED, .align = ALIGN_RIGHT});
    const UiPrompt prompt = {UI_BACK, app_text(app, "ui.back"), NULL};
    ui_prompts(ui, &prompt, 1);
    if (ui_back(ui) || ui_take(ui, UI_ACCEPT))
        app_pop(app);
}

static const ScreenType CREDITS_SCREEN = {.name = "credits", .frame = run_frame};

void credits_open(App *app) {
    app_push(app, NEW(Screen), &CREDITS_SCREEN);
}
