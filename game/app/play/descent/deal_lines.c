#include "app/play/descent/deal_lines.h"

#include "app/widgets/descent_marks.h"
#include "profile/deal_text.h"

#define SMALLEST_TEXT 11.0f

static void add_line(DealLines *lines, Tone tone, Phrase text) {
    if (lines->count == MAX_DEAL_LINES || text.text[0] == '\0')
        return;
    lines->texts[lines->count] = text;
    lines->tones[lines->count++] = tone;
}

// A curse comes last, with what it does under its name.
static void add_payout(const App *app, DealRef ref, const Payout *payout, Tone tone,
                       DealLines *lines) {
    const Deal *deal = deal_of(ref);
    const bool lifts = payout->sheds && deal_def(deal->type)->stake == STAKE_OWN_CURSE;
    Payout rest = *payout;
    rest.curses = false;
    rest.sheds &= !lifts;
    add_line(lines, tone, deal_payout_text(app->language, ref.run, ref.player, deal, &rest));
    if (!payout->curses && !lifts)
        return;
    add_line(lines, lifts ? tone : TONE_COST,
             deal_payout_text(app->language, ref.run, ref.player, deal,
                              &(Payout){.curses = payout->curses, .sheds = lifts}));
    add_line(lines, TONE_NOTE,
             TR_WITH(app->language, lifts ? "deals.lifted" : "{1}",
                     about_text(app, "upgrade", deal->stake)));
}

void deal_lines_outcome(const App *app, DealRef ref, bool won, DealLines *lines) {
    const DealDef *def = deal_def(deal_of(ref)->type);
    const int before = lines->count;
    add_payout(app, ref, won ? &def->gain : &def->loss, TONE_PLAIN, lines);
    if (lines->count == before)
        add_line(lines, TONE_PLAIN, TR_WITH(app->language, "payout.nothing", ""));
}

void deal_lines_terms(const App *app, DealRef ref, DealLines *lines) {
    const DealDef *def = deal_def(deal_of(ref)->type);
    add_payout(app, ref, &def->cost, TONE_COST, lines);
    if (lines->count > 0 && !def->cost.curses && !def->cost.sheds)
        lines->texts[0] = TR_WITH(app->language, "deals.cost", lines->texts[0].text);
    if (def->odds > 0)
        add_line(lines, TONE_WIN_HEADING,
                 TR_WITH(app->language, "deals.odds.win", phrase_number(def->odds).text));
    if (!def->gain.fits)
        deal_lines_outcome(app, ref, true, lines);
    if (def->odds == 0)
        return;
    add_line(lines, TONE_LOSS_HEADING,
             TR_WITH(app->language, "deals.odds.loss", phrase_number(100 - def->odds).text));
    deal_lines_outcome(app, ref, false, lines);
}

Phrase deal_lines_refusal(const App *app, DealRef ref) {
    const int lacking = deal_of(ref)->price - ref.run->state.descent.scrap;
    return ref.refusal == REFUSAL_SCRAP && lacking > 0
               ? TR_WITH(app->language, "deals.short", phrase_number(lacking).text)
               : TR_WITH(app->language, "{1}", deal_refusal_text(app->language, ref.refusal));
}

static TextStyle line_style(const App *app, Tone tone, float size, float width) {
    const Color good = palette_for(&app->profile->settings.look).good;
    const Color colors[] = {UI_TEXT, UI_BAD, UI_MUTED, good, UI_BAD};
    return (TextStyle){.size = tone == TONE_NOTE ? max_float(size - 3, SMALLEST_TEXT) : size,
                       .color = colors[tone],
                       .align = ALIGN_CENTER,
                       .bold = tone >= TONE_WIN_HEADING,
                       .max_width = width};
}

static float gap_before(Tone tone, float size) {
    return size * (tone >= TONE_WIN_HEADING ? 0.7f : 0.1f);
}

static float lines_height(App *app, const DealLines *lines, float size, float width) {
    float height = 0;
    for (int i = 0; i < lines->count; i++)
        height += gap_before(lines->tones[i], size) +
                  measure_paragraph(app->canvas, lines->texts[i].text,
                                    line_style(app, lines->tones[i], size, width));
    return height;
}

void deal_lines_draw(App *app, const DealLines *lines, Aabb area, float size) {
    const float width = area.max.x - area.min.x;
    while (size > SMALLEST_TEXT && lines_height(app, lines, size, width) > area.max.y - area.min.y)
        size--;
    Vec2 at = {ui_center(area).x, area.min.y};
    for (int i = 0; i < lines->count; i++) {
        const TextStyle style = line_style(app, lines->tones[i], size, width);
        at.y += gap_before(lines->tones[i], size);
        if (style.bold)
            ui_slant(app->ui,
                     ui_box(area.min.x, at.y - 1, width,
                            measure_paragraph(app->canvas, lines->texts[i].text, style) + 1),
                     color_alpha(style.color, 0.14f));
        at.y += ui_paragraph(app->ui, lines->texts[i].text, at, style);
    }
}
