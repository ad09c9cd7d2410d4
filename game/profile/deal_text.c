#include "profile/deal_text.h"

#include "modes/descent/carried.h"

const char *deal_title(const Language *language, const Deal *deal) {
    return tr_name(language, "deal", DEAL_NAMES[deal->type]);
}

static void add(const Language *language, Phrase *list, const char *part) {
    if (list->text[0])
        *list = TR_WITH(language, "payout.join", list->text, part);
    else
        string_set(list->text, sizeof list->text, part);
}

static void add_count(const Language *language, Phrase *list, int count, const char *one,
                      const char *many) {
    if (count > 0)
        add(language, list,
            TR_WITH(language, count == 1 ? one : many, phrase_number(count).text).text);
}

static void add_picks(const Language *language, Phrase *list, const Payout *payout) {
    char one[64], many[64];
    snprintf(one, sizeof one, "payout.pick.%s", RARITY_NAMES[payout->least]);
    snprintf(many, sizeof many, "payout.picks.%s", RARITY_NAMES[payout->least]);
    add_count(language, list, payout->picks, one, many);
}

static Phrase weapon_text(const Language *language, const Run *run, int player, const Deal *deal) {
    Phrase name;
    string_set(name.text, sizeof name.text, tr_name(language, "weapon", deal->item));
    const int replaced = deal->state == DEAL_OPEN ? carried_replaced(run, player) : NO_KIND;
    return replaced == NO_KIND
               ? name
               : TR_WITH(language, "payout.replace", name.text,
                         tr_name(language, "weapon", run->defs->weapons[replaced].name));
}

static Phrase stake_text(const Language *language, const Deal *deal) {
    const DealStake stake = deal_def(deal->type)->stake;
    const char *key = stake == STAKE_NEW_CURSE   ? "payout.curse"
                      : stake == STAKE_OWN_CURSE ? "payout.lift"
                                                 : "payout.shed";
    return TR_WITH(language, key, tr_name(language, "upgrade", deal->stake));
}

Phrase deal_payout_text(const Language *language, const Run *run, int player, const Deal *deal,
                        const Payout *payout) {
    Phrase list = {""};
    if (payout->fits)
        add(language, &list, tr_name(language, "upgrade", deal->item));
    if (payout->arms)
        add(language, &list, weapon_text(language, run, player, deal).text);
    if (payout->curses || payout->sheds)
        add(language, &list, stake_text(language, deal).text);
    const int scrap = payout->scrap * deal->scrap;
    add_count(language, &list, scrap, "payout.scrap", "payout.scrap");
    add_count(language, &list, -scrap, "payout.scrap_lost", "payout.scrap_lost");
    add_count(language, &list, payout->dents, "payout.dent", "payout.dents");
    add_count(language, &list, payout->mends, "payout.mend", "payout.mend_all");
    add_count(language, &list, payout->hull, "payout.hull", "payout.hull");
    if (payout->heals)
        add(language, &list, tr(language, "payout.heal"));
    if (payout->reloads)
        add(language, &list, tr(language, "payout.reload"));
    add_picks(language, &list, payout);
    add_count(language, &list, payout->rerolls, "payout.reroll", "payout.rerolls");
    return list;
}

const char *deal_refusal_text(const Language *language, Refusal refusal) {
    static const char *const KEYS[REFUSAL_COUNT] = {NULL,
                                                    "deal.refusal.taken",
                                                    "deal.refusal.only_one",
                                                    "deal.refusal.scrap",
                                                    "deal.refusal.hull",
                                                    "deal.refusal.no_use"};
    return KEYS[refusal] ? tr(language, KEYS[refusal]) : "";
}
