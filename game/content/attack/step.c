#include "content/attack/step.h"

#define PARAM_ROW(UPPER, name, min, max) {#name, min, max},
const StepParamTraits PARAM_TRAITS[PARAM_TOTAL] = {STEP_PARAMS(PARAM_ROW)};

#define HAS TAKES_PARAM
#define AIMED (HAS(COUNT) | HAS(AIM) | HAS(ANGLE) | HAS(TURN) | HAS(LEAD))
#define FIRED (AIMED | HAS(SPEED) | HAS(FROM))
#define FANNED (HAS(GAP) | HAS(SPREAD))

const StepTraits STEP_TRAITS[STEP_TYPE_COUNT] = {
    [STEP_WAIT] = {"wait", .help = "lets this many seconds pass"},
    [STEP_GROUP] = {"(", .after_death = true},
    [STEP_REPEAT] = {"repeat", .after_death = true, .help = "does what follows this many times"},
    [STEP_EVERY] = {"every", .help = "does what follows at this interval, until the attack ends"},
    [STEP_IF] = {"if", .after_death = true, .help = "does what follows when this holds"},
    [STEP_UNLESS] = {"unless", .after_death = true, .help = "does what follows when this does not"},
    [STEP_SHOT] = {"shot", FIRED | FANNED, MAKES_BULLETS, 1, true, "fires a bullet"},
    [STEP_FAN] = {"fan", FIRED | FANNED, MAKES_BULLETS, 3, true, "fires bullets side by side"},
    [STEP_RING] = {"ring", FIRED | HAS(HOLE) | HAS(SHIFT), MAKES_BULLETS, 12, true,
                   "fires bullets all around"},
    [STEP_BEAM] = {"beam", AIMED | FANNED | HAS(RADIUS) | HAS(WARNING) | HAS(BURN) | HAS(SPIN),
                   MAKES_HAZARDS, 1, false, "shows a line, and then burns along it"},
    [STEP_LOB] = {"lob",
                  HAS(COUNT) | HAS(ANGLE) | HAS(TURN) | HAS(LEAD) | HAS(DISTANCE) | HAS(RADIUS) |
                      HAS(FLIGHT),
                  MAKES_HAZARDS, 1, true, "throws a shell over the walls at the target"},
    [STEP_SUMMON] = {"summon", HAS(COUNT) | HAS(DISTANCE) | HAS(ANGLE) | HAS(SPREAD) | HAS(RADIUS),
                     MAKES_ENEMIES, 1, false, "calls helpers, until it has this many"},
    [STEP_BREED] = {"breed", HAS(COUNT) | HAS(MAX), MAKES_ENEMIES, 1, false,
                    "hatches a batch of children"},
    [STEP_LAY] = {"lay", HAS(SPEED), MAKES_OBSTACLES, 1, false, "leaves or slides an obstacle"},
    [STEP_SHED] = {"shed", HAS(PART), .help = "drops one of its parts"},
    [STEP_REVERSE] = {"reverse", .help = "circles the other way from now on"},
    [STEP_CRASH] = {"crash", HAS(DAMAGE) | HAS(REBOUND) | HAS(STUN),
                    .help = "takes a slam from the front"},
    [STEP_DIE] = {"die", .help = "destroys itself"},
};
