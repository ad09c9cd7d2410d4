// Composes a level's title, briefing and objective from what is in it, in English and Japanese.
#include <string.h>

#include "level/format/write.h"
#include "level/generate/plan.h"

enum {
    PLACES = 8,
    OPENINGS = 3,
    RUMOUR_PERCENT = 40,
    LONGEST_BRIEFING = 250
}; // the last in bytes of English

// clang-format off
static const Phrase PLACE_NAMES[STOCK_THEME_COUNT][PLACES] = {
    {{"Cargo", "貨物区"}, {"Customs", "税関"}, {"Mooring", "係留所"}, {"Ballast", "バラスト区"},
     {"Transfer", "積替場"}, {"Harbour", "港"}, {"Quayside", "岸壁"}, {"Night Shift", "夜勤"}},
    {{"Slag", "鉱滓"}, {"Casting", "鋳造区"}, {"Cinder", "灰燼"}, {"Pig Iron", "銑鉄"},
     {"Furnace", "溶鉱炉"}, {"Ember", "残り火"}, {"Anvil", "金床"}, {"Bellows", "ふいご"}},
    {{"Frost", "霜"}, {"Coolant", "冷却区"}, {"Rime", "樹氷"}, {"Condenser", "凝縮区"},
     {"Sleeper", "休眠区"}, {"Midwinter", "真冬"}, {"Icicle", "つらら"}, {"Whiteout", "吹雪"}},
    {{"Flux", "磁束"}, {"Isotope", "同位体"}, {"Relay", "中継区"}, {"Neutron", "中性子"},
     {"Coil", "コイル"}, {"Half-Life", "半減期"}, {"Dynamo", "発電区"}, {"Plasma", "プラズマ"}},
    {{"Fern", "シダ"}, {"Orchard", "果樹園"}, {"Seedling", "育苗区"}, {"Compost", "堆肥場"},
     {"Trellis", "つる棚"}, {"Bramble", "いばら"}, {"Pollen", "花粉"}, {"Moss", "苔"}},
    {{"Keel", "竜骨"}, {"Gantry", "足場"}, {"Rivet", "鋲打ち場"}, {"Launch", "進水台"},
     {"Rigging", "艤装区"}, {"Starboard", "右舷"}, {"Drydock", "乾ドック"}, {"Bowsprit", "船首"}},
};

static const Phrase OBJECTIVES[LAYOUT_COUNT] = {
    {"Fight through to the lift", "リフトまで突破せよ"},
    {"Clear both wings", "両翼を制圧せよ"},
    {"Fight your way round", "一周して戻れ"},
    {"Hold the floor", "フロアを守り抜け"},
    {"Destroy the generators", "発電機を破壊せよ"},
    {"Rob the vault and get out", "金庫を破って脱出せよ"},
};

static const Phrase LAYOUT_OPENINGS[LAYOUT_COUNT][OPENINGS] = {
    {{"The lift is at the far end, and there is no way round.", "リフトは一番奥だ。回り道はない。"},
     {"One road, and every room on it is occupied.", "道は一本。どの部屋も満員だ。"},
     {"Keep going forward. There is nothing behind you worth having.", "前へ進め。後ろに用はない。"}},
    {{"The lift runs once both wings are quiet. Take either first.", "両翼が静まればリフトが動く。どちらからでもいい。"},
     {"Two wings open off this hall, and it refills while you are away.", "広間から二つの翼が延びる。留守の間に広間はまた埋まる。"},
     {"Clear one wing and then the other. Expect company in between.", "翼を片方ずつ片づけろ。合間にも客が来る。"}},
    {{"The lift is right beside you. The way to open it goes all the way round.", "リフトはすぐ隣だ。開けるには一周するしかない。"},
     {"You will end where you began, with more of an audience.", "出発点に戻ってくる。観客は増えている。"},
     {"These rooms form a loop, and the last door leads back here.", "部屋は輪になっている。最後の扉はここへ通じる。"}},
    {{"One room, and the whole shift is coming to it.", "部屋は一つ。全員がここへ来る。"},
     {"There is nowhere to go until they stop coming.", "敵が尽きるまで、行き場はない。"},
     {"No corridors today. Learn the room, because it will change.", "今日は通路なし。部屋を覚えろ。形は変わるが。"}},
    {{"Something has dug its own rooms here, and put generators in them.", "何かが勝手に穴を掘り、発電機を据えた。"},
     {"These hollows are on no plan. Their generators lock the lift.", "図面にない空洞だ。発電機がリフトを止めている。"},
     {"No gates down here: only generators, and what nests round them.", "ここにゲートはない。発電機と、その周りの巣だけだ。"}},
    {{"Break in, take the scrap, and leave the way you came.", "押し入り、スクラップを奪い、来た道を戻れ。"},
     {"Getting in is the quiet half. The alarm fills every room behind you.", "入るまでは静かだ。警報が鳴れば帰り道はすべて埋まる。"},
     {"Nobody has counted this scrap in years. The alarm still works.", "何年も誰も数えていないスクラップだ。警報はまだ生きている。"}},
};

static const Phrase RUMOURS[] = {
    {"One wall sounds hollow.", "どこかの壁が空洞らしい。"},
    {"The plans show one more room than you will see.", "図面には、見えるより一つ多く部屋がある。"},
    {"Somebody kept a private store here.", "誰かがここに私物を隠していた。"},
    {"Look twice at scrap that lies by a wall.", "壁際のスクラップは、よく見ておけ。"},
};

static const Phrase
    DARK = {"The lights are out.", "照明は落ちている。"},
    CRACKED = {"One doorway is walled up: slam something through it.", "塞がれた戸口がある。何かを叩きつけて破れ。"},
    KEY = {"A shielder carries the key.", "鍵はシールダーが持っている。"},
    GENERATOR = {"A generator holds one gate shut.", "ゲートの一つは発電機が閉ざしている。"},
    NAMELESS = {"Deck", "デッキ"};
// clang-format on

typedef struct {
    Text english, japanese;
} Words;

static void add_phrase(Words *words, Phrase phrase) {
    text_format(&words->english, "%s%s", words->english.length > 0 ? " " : "", phrase.english);
    text_add(&words->japanese, phrase.japanese);
}

// A briefing has only so much room, so the least important sentences are left out.
static void add_if_room(Words *words, Phrase phrase) {
    if (phrase.english && words->english.length + strlen(phrase.english) < LONGEST_BRIEFING)
        add_phrase(words, phrase);
}

// Its English is NULL when the room has no such text.
static Phrase room_phrase(const Room *room, HeaderKey key) {
    const Blueprint *blueprint = room->blueprint;
    const char *text = blueprint->header[key].setting.text;
    Phrase phrase = {text && *text ? text : NULL, text};
    for (int i = 0; phrase.english && i < blueprint->translations.count; i++) {
        const Translation *translation = &blueprint->translations.items[i].translation;
        if (string_equal_fold(translation->language, "ja") &&
            strcmp(translation->original, text) == 0)
            phrase.japanese = translation->translated;
    }
    return phrase;
}

static void write_words(LevelPlan *plan, HeaderKey key, Words *words, Text *header) {
    write_header(plan_room(plan, 0)->blueprint->schema, key, (Setting){.text = words->english.data},
                 header);
    text_add(header, "\n");
    plan_translate(plan, &(Translation){"ja", words->english.data, words->japanese.data});
    text_free(&words->english);
    text_free(&words->japanese);
}

static Words title_of(LevelPlan *plan) {
    // The places go round with the depth, so that a zone's titles differ.
    const uint64_t turn = plan->request.seed % PLACES + (uint64_t)plan->request.depth;
    const Phrase place =
        PLACE_NAMES[plan->theme][(turn + 3 * (uint64_t)plan->request.lane) % PLACES];
    Phrase room = room_phrase(plan_room(plan, plan->centrepiece), HEADER_TITLE);
    if (!room.english)
        room = NAMELESS;
    Words title = {0};
    if (plan->champion) {
        text_format(&title.english, "%s's %s", plan->champion->name.english, room.english);
        text_format(&title.japanese, "%sの%s", plan->champion->name.japanese, room.japanese);
    } else {
        text_format(&title.english, "%s%s %s", place.english, strchr(room.english, ' ') ? ":" : "",
                    room.english);
        text_format(&title.japanese, "%sの%s", place.japanese, room.japanese);
    }
    return title;
}

static bool has_lock(const LevelPlan *plan, Lock lock) {
    for (int i = 0; i < plan->site.link_count; i++)
        if (plan->locks[i] == lock)
            return true;
    return false;
}

static bool has_generator_gate(const LevelPlan *plan) {
    for (int i = 0; i < plan->bout_count; i++)
        if (plan->bouts[i].generator)
            return plan->layout != LAYOUT_CAVERN;
    return false;
}

// More than one would read as a list.
static void add_other_room(const LevelPlan *plan, Words *briefing) {
    for (int i = 0; i < plan->site.room_count; i++) {
        const Room *room = plan_room(plan, i);
        const Phrase line = room_phrase(room, HEADER_BRIEFING);
        if (line.english && room != plan_room(plan, plan->centrepiece) &&
            !role_is_closet(room->role)) {
            add_if_room(briefing, line);
            return;
        }
    }
}

static Words briefing_of(LevelPlan *plan) {
    Words briefing = {0};
    add_phrase(&briefing, LAYOUT_OPENINGS[plan->layout][rng_int(&plan->rng, 0, OPENINGS - 1)]);
    if (plan->dark)
        add_phrase(&briefing, DARK);
    add_if_room(&briefing, room_phrase(plan_room(plan, plan->centrepiece), HEADER_BRIEFING));
    if (plan->champion)
        add_phrase(&briefing, plan->champion->warning);
    if (has_lock(plan, LOCK_CRACKED))
        add_if_room(&briefing, CRACKED);
    if (has_lock(plan, LOCK_KEY))
        add_if_room(&briefing, KEY);
    if (has_lock(plan, LOCK_SECRET) && plan_roll(plan, RUMOUR_PERCENT))
        add_if_room(&briefing, RUMOURS[rng_int(&plan->rng, 0, COUNT_OF(RUMOURS) - 1)]);
    if (has_generator_gate(plan))
        add_if_room(&briefing, GENERATOR);
    add_other_room(plan, &briefing);
    return briefing;
}

void plan_write_words(LevelPlan *plan, Text *header) {
    Words words = title_of(plan);
    write_words(plan, HEADER_TITLE, &words, header);
    words = briefing_of(plan);
    write_words(plan, HEADER_BRIEFING, &words, header);
    if (plan->champion) {
        text_format(&words.english, "Find and beat %s", plan->champion->name.english);
        text_format(&words.japanese, "%sを探して倒せ", plan->champion->name.japanese);
    } else {
        add_phrase(&words, OBJECTIVES[plan->layout]);
    }
    write_words(plan, HEADER_OBJECTIVE, &words, header);
}
