#include "view/sounds.h"

#include "sim/query.h"
#include "sim/weapons/blast.h"

// A tick can hold hundreds of events, but the ear cannot tell more sounds than this apart.
enum { MAX_SOUNDS_PER_TICK = 32, GRAZE_VARIANTS = 8, TICK_VARIANTS = 4 };
enum { SWING_TICKS_PER_VARIANT = 20 };
enum { CHAIN_NOTES = 12, NOTES_IN_OCTAVE = 5, HEAVY_LINK_EVERY = 6, LINKS_PER_FANFARE = 5 };

#define WIDEST_PAN 0.75f         // a sound in one ear alone is unpleasant on headphones
#define EARSHOT_HALF_WIDTHS 2.4f // from the centre of the view
#define SMALL_ENEMY_RADIUS 10.0f
#define BIG_ENEMY_RADIUS 18.0f
#define FULL_SLAM_DAMAGE 12.0f
#define FULL_BLAST_RADIUS (3 * TILE)
#define FAR_TICK_GAIN 0.45f // the plate that opens a timed gate may be far from it
#define LIGHTEST_GAIN 0.55f // of the weakest slam or blast

// Which table an event's `kind` indexes. That kind's name can be a suffix of the effect's name.
typedef enum {
    NAMED_NEVER,
    NAMED_BY_WEAPON,
    NAMED_BY_ENEMY,
    NAMED_BY_OBSTACLE,
    NAMED_BY_PICKUP,
    NAMED_BY_SHIP // the kind is that of the event's player
} Naming;

typedef struct {
    const char *effect; // NULL is silent
    Naming naming;
    bool everywhere; // concerns the whole level, so it is neither panned nor faded
} EventSound;

static const EventSound EVENT_SOUNDS[EVENT_TYPE_COUNT] = {
    [EVENT_FIRE] = {.effect = "fire", .naming = NAMED_BY_WEAPON},
    [EVENT_DRY] = {.effect = "dry"},
    [EVENT_SWAP] = {.effect = "swap"},
    [EVENT_DASH] = {.effect = "dash", .naming = NAMED_BY_SHIP},
    [EVENT_DASH_READY] = {.effect = "dash_ready"},
    [EVENT_HOOKED] = {.effect = "hooked"},
    [EVENT_SWUNG] = {.effect = "swung"},
    [EVENT_THROWN] = {.effect = "thrown"},
    [EVENT_WALL_BUILT] = {.effect = "wall_built"},
    [EVENT_WALL_FELL] = {.effect = "wall_fell"},
    [EVENT_REBOUND] = {.effect = "rebound"},
    [EVENT_SHOVE] = {.effect = "shove"},
    [EVENT_SHOCKWAVE] = {.effect = "shove"},
    [EVENT_ARC] = {.effect = "arc"},
    [EVENT_TRAP_LAID] = {.effect = "trap"},
    [EVENT_FRENZY] = {.effect = "frenzy"},
    [EVENT_GUARDED] = {.effect = "guarded"},
    [EVENT_GUARD_HIT] = {.effect = "guard_hit"},
    [EVENT_SLAM] = {.effect = "slam"},
    [EVENT_SLAM_KILL] = {.effect = "slam_kill"},
    [EVENT_CHAIN] = {.effect = "chain_paid", .everywhere = true},
    [EVENT_FED] = {.effect = "fed", .naming = NAMED_BY_PICKUP},
    [EVENT_CRACKED] = {.effect = "cracked"},
    [EVENT_CHAINED] = {.effect = "chained"},
    [EVENT_UNCHAINED] = {.effect = "unchained"},
    [EVENT_SPRUNG] = {.effect = "sprung"},
    [EVENT_LINKED] = {.effect = "linked"},
    [EVENT_SEARED] = {.effect = "seared"},
    [EVENT_WELDED] = {.effect = "welded"},
    [EVENT_SHATTERED] = {.effect = "shattered"},
    [EVENT_WELL_OPENED] = {.effect = "well_opened"},
    [EVENT_GRAZE] = {.effect = "graze"},
    [EVENT_PULSE_READY] = {.effect = "pulse_ready"},
    [EVENT_PULSE] = {.effect = "pulse"},
    [EVENT_PLAYER_HURT] = {.effect = "hurt"},
    [EVENT_PLAYER_DOWN] = {.effect = "death"},
    [EVENT_PLAYER_REVIVED] = {.effect = "revive"},
    [EVENT_ENEMY_FIRE] = {.effect = "enemy_fire", .naming = NAMED_BY_ENEMY},
    [EVENT_ENEMY_WINDUP] = {.effect = "windup", .naming = NAMED_BY_ENEMY},
    [EVENT_ENEMY_HIT] = {.effect = "hit"},
    [EVENT_WEAK_HIT] = {.effect = "weak_hit"},
    [EVENT_ENEMY_KILLED] = {.effect = "kill", .naming = NAMED_BY_ENEMY},
    [EVENT_ENEMY_STUNNED] = {.effect = "stun"},
    [EVENT_SPAWN_WARNING] = {.effect = "spawn_warning"},
    [EVENT_SPAWNED] = {.effect = "spawn"},
    [EVENT_BLOCKED] = {.effect = "clang"},
    [EVENT_WALL_HIT] = {.effect = "wall_hit"},
    [EVENT_BOUNCE] = {.effect = "bounce"},
    [EVENT_BULLET_CLEARED] = {.effect = "bullet_cleared"},
    [EVENT_BULLET_SOUND] = {.effect = "enemy_fire"},
    [EVENT_BULLET_SPLIT] = {.effect = "bullet_split"},
    [EVENT_OBSTACLE_HIT] = {.effect = "knock", .naming = NAMED_BY_OBSTACLE},
    [EVENT_OBSTACLE_BROKEN] = {.effect = "break", .naming = NAMED_BY_OBSTACLE},
    [EVENT_RECALLED] = {.effect = "spawn"},
    [EVENT_EXPLOSION] = {.effect = "explosion"},
    [EVENT_BEAM] = {.effect = "beam"},
    [EVENT_LOB] = {.effect = "lob"},
    [EVENT_MINE_LAID] = {.effect = "mine_laid"},
    [EVENT_FELL] = {.effect = "fall"},
    [EVENT_CRUSH] = {.effect = "crush"},
    [EVENT_PICKUP] = {.effect = "pickup", .naming = NAMED_BY_PICKUP},
    [EVENT_OPENED] = {.effect = "door_open"},
    [EVENT_CLOSED] = {.effect = "door_close"},
    [EVENT_MACHINE_STARTED] = {.effect = "machine_start"},
    [EVENT_MACHINE_STOPPED] = {.effect = "machine_stop"},
    [EVENT_WALL_SETS_OFF] = {.effect = "wall_sets_off"},
    [EVENT_BRIDGE_CRACKS] = {.effect = "bridge_cracks"},
    [EVENT_BRIDGE_FALLS] = {.effect = "bridge_falls"},
    [EVENT_WALL_HALTS] = {.effect = "wall_halts"},
    [EVENT_BUMPED] = {.effect = "bumper"},
    [EVENT_LIVE_SLAM] = {.effect = "live_slam"},
    [EVENT_BREACH] = {.effect = "breach"},
    [EVENT_GATE_TICK] = {.effect = "gate_tick"},
    [EVENT_LOCKED] = {.effect = "locked"},
    [EVENT_PLATE] = {.effect = "plate_down"},
    [EVENT_TELEPORTED] = {.effect = "teleport"},
    [EVENT_CHECKPOINT] = {.effect = "checkpoint"},
    [EVENT_RETURNED] = {.effect = "checkpoint_return", .everywhere = true},
    [EVENT_SECRET] = {.effect = "secret", .everywhere = true},
    [EVENT_WAVE] = {.effect = "wave", .everywhere = true},
    [EVENT_HINT] = {.effect = "hint", .everywhere = true},
    [EVENT_EXIT_OPENED] = {.effect = "exit_open", .everywhere = true},
    [EVENT_BOSS_ENTRANCE] = {.effect = "boss_entrance", .everywhere = true},
    [EVENT_BOSS_PHASE] = {.effect = "boss_phase", .everywhere = true},
    [EVENT_BOSS_DYING] = {.effect = "boss_dying", .everywhere = true},
    [EVENT_STRIPPED] = {.effect = "boss_stripped"},
    [EVENT_STAGGERED] = {.effect = "boss_staggered", .everywhere = true},
    [EVENT_BOSS_BLOW] = {.effect = "boss_blow", .everywhere = true},
    [EVENT_REPLATED] = {.effect = "boss_replated"},
    [EVENT_PUSHED_OUT] = {.effect = "boss_pushed_out", .everywhere = true},
    [EVENT_BOSS_GONE] = {.effect = "boss_gone", .everywhere = true},
    [EVENT_WON] = {.effect = "win", .everywhere = true},
    [EVENT_LOST] = {.effect = "lose", .everywhere = true},
};

static const char *const UI_EFFECTS[UI_SOUND_COUNT] = {
    [UI_SOUND_MOVE] = "ui_move",
    [UI_SOUND_ACCEPT] = "ui_accept",
    [UI_SOUND_BACK] = "ui_back",
    [UI_SOUND_ADJUST] = "ui_adjust",
    [UI_SOUND_DENIED] = "ui_denied",
    [UI_SOUND_PAUSE] = "ui_pause",
    [UI_SOUND_START] = "ui_start",
    [UI_SOUND_JOIN] = "ui_join",
    [UI_SOUND_TALLY] = "ui_tally",
    [UI_SOUND_RANK] = "ui_rank",
    [UI_SOUND_RECORD] = "ui_record",
    [UI_SOUND_FEAT] = "ui_feat",
    [UI_SOUND_UPGRADE] = "ui_upgrade",
    [UI_SOUND_DEAL] = "ui_deal",
    [UI_SOUND_RARE] = "ui_rare",
    [UI_SOUND_PROTOTYPE] = "ui_prototype",
    [UI_SOUND_COMBINATION] = "ui_combination",
    [UI_SOUND_FLY] = "ui_fly",
    [UI_SOUND_BUY] = "ui_buy",
    [UI_SOUND_MEND] = "ui_mend",
    [UI_SOUND_LUCKY] = "ui_lucky",
    [UI_SOUND_UNLUCKY] = "ui_unlucky",
    [UI_SOUND_PLACE] = "ui_place",
    [UI_SOUND_ERASE] = "ui_erase",
    [UI_SOUND_SHUTTER] = "ui_shutter",
};

typedef struct {
    Sound sounds[MAX_SOUNDS_PER_TICK];
    int count;
} TickSounds;

// Which of a kind's keys can name the effect of an event.
static KindSound kind_sound_of(EventType type) {
    switch (type) {
    case EVENT_FIRE:
    case EVENT_ENEMY_FIRE:
        return KIND_SOUND_FIRE;
    case EVENT_ENEMY_WINDUP:
        return KIND_SOUND_WINDUP;
    case EVENT_ENEMY_KILLED:
    case EVENT_OBSTACLE_BROKEN:
        return KIND_SOUND_DEATH;
    default:
        return KIND_SOUND_KNOCK;
    }
}

static bool try_suffix(const Audio *audio, const Event *event, const char *suffix, Sound *sound) {
    snprintf(sound->effect, sizeof sound->effect, "%s_%s", EVENT_SOUNDS[event->type].effect,
             suffix);
    return audio_has_effect(audio, sound->effect);
}

static bool try_lineage(const Audio *audio, const Event *event, const Lineage *look,
                        const KindArt *art, Sound *sound) {
    const NamedArt *named = &art->sounds[kind_sound_of(event->type)];
    for (int link = 0; link < look->count; link++) {
        if (named->link == link && named->name[0] && audio_has_effect(audio, named->name))
            return string_set(sound->effect, sizeof sound->effect, named->name);
        if (try_suffix(audio, event, look->names[link], sound))
            return true;
    }
    return false;
}

static bool try_ship(const Audio *audio, const Event *event, const ShipDef *ship, Sound *sound) {
    for (int link = 0; link < ship->look.count; link++)
        if (try_suffix(audio, event, ship->look.names[link], sound))
            return true;
    return false;
}

static bool find_own_effect(const Audio *audio, const World *world, const Event *event,
                            Sound *sound) {
    const Defs *defs = world->defs;
    const int kind = event->kind;
    if (EVENT_SOUNDS[event->type].naming == NAMED_BY_SHIP)
        return event->player != NO_PLAYER &&
               try_ship(audio, event, ship_def(world, event->player), sound);
    switch (kind < 0 ? NAMED_NEVER : EVENT_SOUNDS[event->type].naming) {
    case NAMED_BY_WEAPON:
        return try_lineage(audio, event, &defs->weapons[kind].look, &defs->weapons[kind].art,
                           sound);
    case NAMED_BY_ENEMY:
        return try_lineage(audio, event, &defs->enemies[kind].look, &defs->enemies[kind].art,
                           sound);
    case NAMED_BY_OBSTACLE:
        return try_lineage(audio, event, &defs->obstacles[kind].look, &defs->obstacles[kind].art,
                           sound);
    case NAMED_BY_PICKUP:
        return try_suffix(audio, event, PICKUP_NAMES[kind], sound);
    default:
        return false;
    }
}

static const char *kill_effect(float radius) {
    return radius < SMALL_ENEMY_RADIUS ? "kill_small"
           : radius < BIG_ENEMY_RADIUS ? "kill"
                                       : "kill_big";
}

static const char *shockwave_effect(BlastType type) {
    switch (type) {
    case BLAST_QUAKE:
        return "quake";
    case BLAST_IGNITE:
        return "flames";
    case BLAST_CHILL:
        return "frost";
    case BLAST_GATHER:
    case BLAST_CLEAR:
        return "sweep";
    default:
        return EVENT_SOUNDS[EVENT_SHOCKWAVE].effect;
    }
}

// The effect for an event whose kind has none of its own.
static const char *plain_effect(const Defs *defs, const Event *event) {
    const EventSound *row = &EVENT_SOUNDS[event->type];
    const bool boss =
        row->naming == NAMED_BY_ENEMY && event->kind >= 0 && defs->enemies[event->kind].boss;
    switch (event->type) {
    case EVENT_ENEMY_FIRE:
        return boss ? "boss_fire" : row->effect;
    case EVENT_ENEMY_WINDUP:
        return boss ? "boss_windup" : row->effect;
    case EVENT_ENEMY_KILLED:
        return boss ? "boss_death" : kill_effect(event->amount);
    case EVENT_SLAM:
        return event->kind == SLAM_IN_CROWD ? "click" : row->effect;
    case EVENT_SLAM_KILL: // a long chain of these would be one roar
        return event->kind % HEAVY_LINK_EVERY == 1 ? row->effect : "";
    case EVENT_SHOCKWAVE:
        return shockwave_effect((BlastType)event->kind);
    case EVENT_TRAP_LAID:
        return event->kind == TRAP_FLAMES  ? "flames"
               : event->kind == TRAP_FROST ? "frost"
                                           : row->effect;
    case EVENT_HOOKED:
        return event->amount > 0 ? row->effect : "hooked_nothing";
    case EVENT_PLATE:
        return event->amount > 0 ? row->effect : "plate_up";
    default:
        return row->effect;
    }
}

static AudioCue cue_at(Vec2 position, SoundListener listener) {
    const Vec2 offset =
        vec2_scale(vec2_sub(position, listener.centre), 1 / max_float(listener.half_width, 1));
    const float nearness =
        clamp_float((EARSHOT_HALF_WIDTHS - vec2_length(offset)) / (EARSHOT_HALF_WIDTHS - 1), 0, 1);
    return (AudioCue){.gain = nearness * nearness,
                      .pan = clamp_float(offset.x, -1, 1) * WIDEST_PAN};
}

static float gain_of_force(float share) {
    return lerp_float(LIGHTEST_GAIN, 1, clamp_float(share, 0, 1));
}

static const Player *player_of(const World *world, const Event *event) {
    return event->player == NO_PLAYER ? NULL : &world->players[event->player];
}

static AudioCue cue_for(const World *world, const Event *event, SoundListener listener) {
    if (event->type == EVENT_CHAIN)
        return (AudioCue){.gain = gain_of_force((float)event->kind / CHAIN_NOTES),
                          .variant = 1 + event->kind / LINKS_PER_FANFARE};
    if (EVENT_SOUNDS[event->type].everywhere)
        return (AudioCue){.gain = 1};
    AudioCue cue = cue_at(event->position, listener);
    const Player *player = player_of(world, event);
    if (event->type == EVENT_TELEPORTED) { // it is heard at whichever end is nearer
        const AudioCue source = cue_at(vec2_add(event->position, event->direction), listener);
        cue = source.gain > cue.gain ? source : cue;
    }
    if (event->type == EVENT_SLAM)
        cue.gain *= gain_of_force(event->amount / FULL_SLAM_DAMAGE);
    if (event->type == EVENT_EXPLOSION)
        cue.gain *= gain_of_force(event->amount / FULL_BLAST_RADIUS);
    if (event->type == EVENT_GRAZE && player)
        cue.variant = 1 + floor_int(player->pulse * GRAZE_VARIANTS);
    if (event->type == EVENT_SWUNG && player)
        cue.variant = 1 + player->line.age / SWING_TICKS_PER_VARIANT;
    if (event->type == EVENT_BUMPED || event->type == EVENT_REBOUND)
        cue.variant = round_int(event->amount);
    if (event->type == EVENT_GATE_TICK) {
        cue.variant = 1 + floor_int(event->amount * TICK_VARIANTS);
        cue.gain = max_float(cue.gain, FAR_TICK_GAIN);
    }
    return cue;
}

static Sound sound_of(const char *effect, AudioCue cue) {
    Sound sound = {.cue = cue};
    string_set(sound.effect, sizeof sound.effect, effect);
    return sound;
}

Sound sounds_for_event(const Audio *audio, const World *world, const Event *event,
                       SoundListener listener) {
    const EventSound *row = &EVENT_SOUNDS[event->type];
    Sound sound = {.cue = cue_for(world, event, listener)};
    if (!row->effect || sound.cue.gain == 0 || find_own_effect(audio, world, event, &sound))
        return sound;
    if (event->type == EVENT_BULLET_SOUND &&
        audio_has_effect(audio, world->defs->bullets[event->kind].sound))
        return sound_of(world->defs->bullets[event->kind].sound, sound.cue);
    return sound_of(plain_effect(world->defs, event), sound.cue);
}

// Copies of one effect that start together would only be louder, so only the nearest is played.
static void add_sound(TickSounds *tick, Sound sound) {
    if (!sound.effect[0])
        return;
    for (int i = 0; i < tick->count; i++) {
        if (strcmp(tick->sounds[i].effect, sound.effect) == 0) {
            if (sound.cue.gain > tick->sounds[i].cue.gain)
                tick->sounds[i].cue = sound.cue;
            return;
        }
    }
    if (tick->count < MAX_SOUNDS_PER_TICK)
        tick->sounds[tick->count++] = sound;
}

// A chain climbs a scale, and then goes round its top octave.
static int chain_note(int link) {
    const int top = CHAIN_NOTES - NOTES_IN_OCTAVE + 1;
    return link < top ? max_int(link, 1) : top + (link - top) % NOTES_IN_OCTAVE;
}

// Some events add a second sound that reports status: the chain, or low health.
static void add_status_sound(TickSounds *tick, const World *world, const Event *event) {
    const Player *player = player_of(world, event);
    if (event->type == EVENT_SLAM_KILL)
        add_sound(tick, sound_of("multiplier",
                                 (AudioCue){.gain = 1, .variant = chain_note(event->kind)}));
    if (event->type == EVENT_PLAYER_HURT && player && player->hp == 1)
        add_sound(tick, sound_of("low_health", (AudioCue){.gain = 1}));
}

void sounds_play_events(Audio *audio, const World *world, SoundListener listener) {
    if (!audio_has_device(audio))
        return;
    TickSounds tick = {0};
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        add_sound(&tick, sounds_for_event(audio, world, event, listener));
        add_status_sound(&tick, world, event);
    }
    for (int i = 0; i < tick.count; i++)
        audio_play(audio, tick.sounds[i].effect, tick.sounds[i].cue);
}

void sounds_play_voice(Audio *audio, const Campaign *campaign, const char *speaker) {
    const int index = speaker ? campaign_find_speaker(campaign, speaker) : NO_SPEAKER;
    if (index != NO_SPEAKER && campaign->speakers.items[index].voice.name)
        audio_play(audio, campaign->speakers.items[index].voice.name, (AudioCue){.gain = 1});
}

void sounds_play_ui(Audio *audio, UiSound sound) {
    audio_play(audio, UI_EFFECTS[sound], (AudioCue){.gain = 1});
}
