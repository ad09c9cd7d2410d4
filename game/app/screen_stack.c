#include "app/screen_stack.h"

#include "app/screen_pack.h"

#define LEAVE_SECONDS 0.09f
#define BACKDROP_DIM 0.85f
#define DIM_RATE 12.0f   // a second
#define STILL_AFTER 1.5f // seconds without an event, by when every widget has stopped animating

static void close_screen(App *app, Screen *screen) {
    if (screen->type->close)
        screen->type->close(app, screen);
    free(screen->pack_root);
    free(screen);
}

Screen *app_top(const App *app) {
    const ScreenStack *stack = &app->screens;
    return stack->open.count > 0 ? stack->open.items[stack->open.count - 1] : NULL;
}

void app_push(App *app, Screen *screen, const ScreenType *type) {
    screen->type = type;
    screen->page.still = type->full_view;
    screen_remember_pack(app, screen);
    LIST_PUSH(&app->screens.coming, screen);
}

// The screen that will be on top once the changes are made.
static const Screen *future_top(const ScreenStack *stack) {
    if (stack->coming.count > 0)
        return stack->coming.items[stack->coming.count - 1];
    const int staying = stack->open.count - stack->leaving;
    return staying > 0 ? stack->open.items[staying - 1] : NULL;
}

void app_pop(App *app) {
    ScreenStack *stack = &app->screens;
    if (stack->coming.count > 0)
        close_screen(app, stack->coming.items[--stack->coming.count]);
    else if (stack->leaving < stack->open.count)
        stack->leaving++;
}

void app_pop_to(App *app, const Screen *screen) {
    while (future_top(&app->screens) && future_top(&app->screens) != screen)
        app_pop(app);
}

bool stack_is_changing(const ScreenStack *stack) {
    return stack->leaving > 0 || stack->coming.count > 0;
}

static Screen *backdrop_screen(const ScreenStack *stack) {
    int index = stack->open.count - 1;
    while (index > 0 && !stack->open.items[index]->type->backdrop)
        index--;
    return stack->open.items[index];
}

static void close_leaving(App *app) {
    ScreenStack *stack = &app->screens;
    bool full_view_closed = false;
    for (; stack->leaving > 0; stack->leaving--) {
        full_view_closed |= app_top(app)->type->full_view;
        close_screen(app, stack->open.items[--stack->open.count]);
    }
    // A screen whose pack has been broken or removed meanwhile closes too.
    while (stack->coming.count == 0 && stack->open.count > 0 &&
           !screen_restore_pack(app, app_top(app)) && app_top(app)->pack_root)
        close_screen(app, stack->open.items[--stack->open.count]);
    const bool full_view_opens = stack->coming.count > 0 && stack->coming.items[0]->type->full_view;
    if (!full_view_closed || full_view_opens || stack->open.count == 0)
        return;
    Screen *behind = backdrop_screen(stack);
    if (behind->type->uncovered)
        behind->type->uncovered(app, behind);
}

static void make_changes(App *app) {
    ScreenStack *stack = &app->screens;
    close_leaving(app);
    const bool uncovered = stack->coming.count == 0;
    for (int i = 0; i < stack->coming.count; i++)
        LIST_PUSH(&stack->open, stack->coming.items[i]);
    stack->coming.count = 0;
    app->idle = 0;
    menu_input_reset(&app->menu_input);
    input_drop_presses(&app->input);
    Screen *top = app_top(app);
    if (!top)
        return;
    top->page.age = 0;
    void (*const hook)(App *, Screen *) = uncovered ? top->type->resume : top->type->enter;
    if (hook)
        hook(app, top);
}

static bool eases_out(const App *app) {
    const ScreenStack *stack = &app->screens;
    for (int i = 0; i < stack->coming.count; i++)
        if (stack->coming.items[i]->type->full_view)
            return false;
    return app_top(app) && !app_top(app)->type->full_view;
}

void stack_settle(App *app, float seconds) {
    ScreenStack *stack = &app->screens;
    if (stack_is_changing(stack) && eases_out(app)) {
        stack->presence -= seconds / LEAVE_SECONDS;
        if (stack->presence > 0)
            return;
    }
    while (stack_is_changing(stack))
        make_changes(app);
    stack->presence = 1;
    app->quit |= stack->open.count == 0;
}

// Returns whether the backdrop is animating.
static bool draw_backdrop(App *app, float seconds) {
    Screen *screen = backdrop_screen(&app->screens);
    const bool moves = screen->type->backdrop && screen->type->backdrop(app, screen, seconds);
    const float wanted = app_top(app)->type->undimmed ? 0 : BACKDROP_DIM;
    app->dim = lerp_float(app->dim, wanted, min_float(DIM_RATE * seconds, 1));
    if (app->dim > 0.01f) {
        const Vec2 size = canvas_use_screen(app->canvas, 1);
        canvas_set_blend(app->canvas, BLEND_NORMAL);
        draw_rect(app->canvas, aabb_grown((Aabb){{0, 0}, size}, 1), color_alpha(UI_INK, app->dim));
    }
    return moves;
}

void app_rest(App *app) {
    app->pace = app->idle < STILL_AFTER ? PACE_MENU : PACE_STILL;
}

void stack_draw(App *app, float seconds) {
    Screen *top = app_top(app);
    if (top->type->full_view) {
        app->pace = PACE_PLAY;
        app->dim = 0;
    } else if (draw_backdrop(app, seconds)) {
        app->pace = PACE_MENU;
    } else {
        app_rest(app);
    }
    UiInput input = menu_input_take(&app->menu_input, &app->input, seconds);
    if (input.action != UI_NONE)
        app->idle = 0; // a held direction repeats without events
    if (stack_is_changing(&app->screens))
        input = (UiInput){.pointer = input.pointer, .labels = input.labels};
    ui_begin(app->ui, &top->page, &input, seconds, app->screens.presence);
    top->type->frame(app, top, seconds);
    ui_end(app->ui);
    if (top->type->full_view && !stack_is_changing(&app->screens))
        screen_remember_pack(app, top); // the editor may go on to a level of another pack
}

bool stack_may_leave(App *app) {
    for (int i = app->screens.open.count - 1; i >= 0; i--) {
        Screen *screen = app->screens.open.items[i];
        if (screen->type->may_leave && !screen->type->may_leave(app, screen)) {
            app_pop_to(app, screen);
            return false;
        }
    }
    return true;
}

void stack_close_all(App *app) {
    ScreenStack *stack = &app->screens;
    while (stack->coming.count > 0)
        close_screen(app, stack->coming.items[--stack->coming.count]);
    while (stack->open.count > 0)
        close_screen(app, stack->open.items[--stack->open.count]);
    free(stack->coming.items);
    free(stack->open.items);
    *stack = (ScreenStack){0};
}
