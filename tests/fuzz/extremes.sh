#!/bin/sh
# Usage: extremes.sh PROGRAM FOLDER [NAME...]
# Writes the worst levels that the limits allow, which are too large for a fuzzer to come upon, and
# prints the processor seconds that each command takes on each. Fails on a crash or a hang.
set -eu
game=$1
out=$2
shift 2
mkdir -p "$out"
echo "60 move=1,0.3 aim=20 fire dash pulse" >"$out/input.txt"

# map TILE: 512 x 512 tiles, each from an awk expression in x and y.
map() {
    awk "BEGIN { print \"[map]\"; for (y = 0; y < 512; y++) { for (x = 0; x < 512; x++)
        printf \"%s\", x == 1 && y == 1 ? \"P\" : x == 509 && y == 509 ? \"X\" : ($1); print \"\" } }"
}

# lines HEADING COUNT LINE: in LINE, @ is its number and ~ its place on a grid.
lines() {
    echo "[$1]"
    line=$3 awk -v count="$2" 'BEGIN { for (i = 0; i < count; i++) { line = ENVIRON["line"]
        gsub("@", i, line); sub("~", "x=" (4.5 + i % 142 * 3) " y=" (4.5 + int(i / 142) * 3), line)
        print line } }'
}

open() { map '"."'; }
maze() { map '(y % 2 || x == (y % 4 ? 511 : 0)) ? "." : "#"'; }
checkers() { map '(x + y) % 2 ? "#" : "."'; }
posts() { map '(x % 2 || y % 2) ? "." : "#"'; }
pits() { map '(x % 4 || y % 4) ? "." : "_"' && printf '[legend]\n_ = pit\n'; }
many() { echo "goal = $1" && open && lines objects 19990 "$2"; }
enemies() { many clear 'chaser ~'; }
turrets() { many clear 'turret ~'; }
hives() { many clear 'hive ~'; }
bosses() { many boss 'overseer ~'; }
crates() { many exit 'crate ~'; }
crushers() { many exit 'crusher ~'; }
plates() { many exit 'plate ~ opens=g' && echo 'gate x=500 y=2 name=g'; }
gates() { many exit 'gate ~ name=g' && echo 'plate x=2.5 y=1.5 opens=g'; }
pairs() { open && lines objects 9990 'plate ~ opens=g@' && lines objects 9990 'gate ~ name=g@' | sed '1d; s/y=/y=2/; s/y=2\([0-9]*\)\.5/y=\1/'; }
maze_enemies() { echo 'goal = clear' && maze && lines objects 19990 'chaser ~' | sed 's/y=\([0-9]*\)[02468]\.5/y=\11.5/'; }
enemy_heap() { many clear 'chaser x=3.5 y=3.5'; }
crate_heap() { many exit 'crate x=2.5 y=2'; }
barrel_heap() { many exit 'barrel x=4.5 y=2.5'; }
plate_heap() { many exit 'plate x=2.5 y=1.5 opens=g' && echo 'gate x=500 y=2 name=g'; }
gate_heap() { many exit 'gate x=3.5 y=2.5 name=g' && echo 'plate x=2.5 y=1.5 opens=g'; }
pickup_heap() { many exit 'scrap x=2.5 y=1.5'; }
wall_heap() { many exit 'wall x=3 y=3 w=500 h=500'; }
thin_walls() { many exit 'wall ~ w=80 h=0.03125'; }
# As many as the limit on covered tiles allows.
huge_glass() { open && lines objects 15 'glass x=256 y=256 w=500 h=500'; }
huge_belts() { open && lines objects 15 'conveyor x=256 y=256 w=512 h=512'; }
huge_pillars() { open && lines objects 244 'pillar x=256 y=256 r=64'; }
huge_doors() { open && lines objects 19990 'door x=10 y=10 w=14 h=14' && echo 'key x=2 y=1.5'; }
huge_lights() { open && lines objects 244 'light x=4 y=4 r=64'; }
huge_areas() { many exit 'area x=10 y=10 w=14 h=14 name=a@' && lines triggers 19990 'on enter a@: hint "@"'; }
counts() { many clear 'swarmer ~ wave=w count=500 grow=100' && lines triggers 1 'on start every 0.1: spawn w'; }
# Waves that find their spot taken, or no room at all.
wave() { many exit "$1 wave=w" && lines triggers 1 'on start every 0.1: spawn w'; }
crate_wave() { wave 'crate ~'; }
crate_jam() { wave 'crate x=9 y=9'; }
turret_jam() { wave 'turret x=9 y=9 count=1000'; }
buried_wave() { echo 'goal = clear' && checkers && lines objects 19990 'dozer ~ wave=w' &&
    lines triggers 1 'on start: spawn w'; }
hive_heap() { many clear 'hive x=9 y=9'; }
cores() { echo 'goal = defend' && open && lines objects 9990 'core ~' &&
    lines objects 9990 'chaser ~' | sed '1d; s/\.5 y=/ y=/'; }
fountains() { many none 'fountain ~'; }
chain() { many clear 'chaser ~ wave=w@' && lines triggers 1 'on start: spawn w0' &&
    awk 'BEGIN { for (i = 1; i < 19990; i++) print "on dead w" (i - 1) ": spawn w" i }'; }
triggers() { many exit 'gate ~ name=g' && lines triggers 20000 'on start every 0.1: open g, close g'; }
# The most work for the solver.
hops() { open && awk 'BEGIN { print "[objects]"; for (i = 0; i < 19990; i++)
    print "teleporter x=" (4.5 + i % 142 * 3) " y=" (4.5 + int(i / 142) * 3) " name=t" i " to=t" (i + 1) % 19990 }'; }
gate_chain() { maze && awk 'BEGIN { print "[objects]"; for (i = 0; i < 9990; i++) { x = 4 + i % 125 * 4
    y = 1.5 + int(i / 125) * 4; print "plate x=" x " y=" y " opens=g" i; print "gate x=" x + 1.5 " y=" y " time=2 name=g" i } }'; }
switches() { open && lines objects 9990 'plate ~ hold name=p@' && echo 'gate x=509.5 y=509.5 w=3 h=3 name=g' &&
    lines triggers 9990 'on pressed p@ and not released p0: toggle g, close g'; }
held_plates() { posts && lines objects 9990 'plate ~ hold opens=g' | sed 's/y=\([0-9]*\)[02468]\.5/y=\11.5/' &&
    lines objects 9990 'crate ~' | sed '1d; s/y=\([0-9]*\)[0-9]\.5/y=\13.5/' && echo 'gate x=509.5 y=509.5 w=3 h=3 name=g'; }
islands() { many clear 'shielder ~' && awk 'BEGIN { for (i = 1; i < 9; i++) print "pit x=" i * 3 " y=256 w=1 h=512" }'; }
sliders() { many exit 'wall ~ path=p' | sed '$d' && echo 'path name=p points="2.5,2.5 500.5,2.5 500.5,500.5"'; }

# Paths, machinery and places. long_path is a zigzag of 256 points across the map.
long_path() { awk 'BEGIN { printf "path name=p loop points=\""
    for (i = 0; i < 256; i++) printf "%s%d,%d", i ? " " : "", i % 2 ? 500 : 8, 4 + i * 1.9; print "\"" }'; }
long_sliders() { many exit 'wall ~ path=p speed=30' && long_path; }
slider_heap() { many exit 'wall x=8 y=4 path=p' && long_path; }
thin_sliders() { many exit 'wall ~ w=80 h=0.03125 path=p' && long_path; }
huge_sliders() { open && lines objects 15 'wall x=256 y=256 w=500 h=500 path=p' && long_path; }
wide_sliders() { many exit 'wall ~ w=13 h=13 path=p' && long_path; }
slider_press() { open && lines objects 9990 'wall x=8 y=4 w=3 h=3 path=p' && long_path &&
    lines objects 9990 'crate x=10 y=4' | sed 1d; }
patrols() { many clear 'chaser ~ path=p' && long_path; }
maze_patrols() { maze_enemies | sed '/^chaser/s/$/ path=p/' && long_path; }
spawners() { many none 'spawner ~ type=chaser max=1000 every=0.1'; }
spawner_heap() { many none 'spawner x=9 y=9 type=turret max=1000 every=0.1'; }
factory_heap() { many destroy 'factory x=9 y=9 type=overseer max=1000 every=0.1'; }
hop_heap() { open && lines objects 9990 'teleporter x=2.5 y=1.5 to=t' && echo 'area x=99 y=99 name=t' &&
    lines objects 9990 'crate x=2.5 y=1.5' | sed 1d; }
cell_hops() { map '(x % 3 != 1 || y % 3 != 1) ? "#" : "."' && hops | sed '1,513d' &&
    printf 'teleporter x=1.5 y=1.5 to=t0\nsecret x=4.5 y=4.5\n'; }
secrets() { many exit 'secret ~'; }
secret_heap() { many exit 'secret x=8 y=2 w=13 h=13'; }
secret_hall() { open && lines objects 1 'secret x=4 y=256 h=512'; }
false_walls() { many exit 'false_wall ~'; }
fan_heap() { open && lines objects 9990 'fan x=6 y=6 w=12 h=12' && lines objects 9990 'crate x=6 y=6' | sed 1d; }
bumpers() { many exit 'bumper ~ r=1.2'; }
cracked_heap() { many exit 'cracked_wall x=3.5 y=2 hp=1' && echo 'barrel x=2.5 y=1.5'; }
checkpoint_heap() { many exit 'checkpoint x=2.5 y=1.5'; }
timed_gates() { many exit 'gate ~ name=g time=0.1' && echo 'plate x=1.5 y=1.5 opens=g'; }
timed_plates() { open && lines objects 9990 'plate x=1.5 y=1.5 opens=g@' &&
    lines objects 9990 'gate ~ name=g@ time=0.1' | sed 1d; }
# script ACTION: as many triggers of 8 conditions as fit in a file do the action 100 times as often as they can.
script() {
    many exit 'fan ~ name=m' && printf 'gate x=9 y=2 name=m\nchaser x=9 y=9 wave=w\narea x=99 y=99 name=a\n'
    lines triggers 2300 "on start$(printf ' or not count c %s' 1 2 3 4 5 6 7) every 0.1: add c$(
        for _ in $(seq 99); do printf ', %s' "$1"; done)"
}
teleports() { script 'teleport a'; }
toggles() { script 'toggle m'; }
spawns() { script 'spawn w'; }
secret_script() { many exit 'secret ~ name=s@' && echo 'area x=99 y=99 name=a' &&
    lines triggers 20000 'on found s@ or found s0: teleport a, teleport a, teleport a'; }

# A level's own definitions, at their limits. own COUNT STEPS [ENEMY KEY]: that many enemies do those
# steps as often as they can.
own() {
    echo 'goal = clear' && open && lines objects "$1" 'worst ~'
    printf '[attack worst]\nwindup = 0\npause = 0\nsteps = %s\n' "$2"
    printf '[enemy worst]\nattacks = worst\nrelentless = true\nreload = 0.02\nhp = 1000\n%s\n' "${3:-}"
}
own_rings() { own 5000 'ring count=4000'; }
own_beams() { own 5000 'beam count=4000 warning=0 burn=60 radius=256 spin=720'; }
own_lobs() { own 5000 'lob count=4000 radius=256 flight=0.1'; }
own_summons() { own 5000 'summon worst count=4000'; }
own_broods() { own 5000 'breed worst count=2000 max=4096'; }
own_mines() { own 5000 'repeat 1000: lay mine'; }
own_loops() { own 5000 'repeat 6: repeat 6: repeat 6: repeat 6: if random(0, 1) > 2: shot'; }
own_splits() {
    own 5000 'ring pod count=60'
    printf '[bullet pod]\nhoming = 1440\nbounces = 16\nradius = 48\nsplits = seed after 0.05 count=64\n'
    printf '[bullet seed]\nhoming = 1440\ncurve = 1440\nbounces = 16\nradius = 48\nlife = 60\n'
}
own_deaths() { echo 'weapons = worst' && own 5000 'die' 'on_death = ring count=4000' && worst_weapon; }
own_bursts() {
    own 5000 'die' "$(printf 'spawns = rock\ndeath_spawns = 32')"
    printf '[enemy rock]\nmass = 0\nbody = circle 60\n'
}
own_giants() {
    own 3500 'shot' "$(printf 'body = circle 512\nmove = chase\nspeed = 900\n' &&
        lines _ 11 'part_@ = rect 512 512 at 512 @' | sed 1d)"
}
worst_weapon() {
    printf '[weapon worst]\nreload = 0.02\npellets = 64\nspread = 360\nradius = 64\nhoming = 3600\n'
    printf 'range = 8192\nspeed = 6000\nblast_radius = 512\nblast_damage = 0.01\ndamage = 0.01\n'
}
own_weapon() { echo 'weapons = worst' && own 5000 'wait 9' && worst_weapon; }
own_sections() { open && lines _ 3500 '[phase chaser @]' | sed '1,2d'; }
own_kinds() { open && lines _ 400 '[attack a@]' | sed '1d; s/$/\nsteps = ring/' && lines _ 90 '[enemy e@]' | sed 1d; }

# slider_press, factory_heap and secret_heap are slow, and run only when named.
[ $# -gt 0 ] || set -- open maze checkers posts pits enemies turrets hives bosses crates crushers plates \
    gates pairs maze_enemies enemy_heap crate_heap barrel_heap plate_heap gate_heap pickup_heap wall_heap \
    thin_walls huge_glass huge_belts huge_pillars huge_doors huge_lights huge_areas counts chain triggers \
    crate_wave crate_jam turret_jam buried_wave hive_heap cores fountains own_rings own_beams own_lobs \
    own_summons own_broods own_mines own_loops own_splits own_deaths own_bursts own_giants own_weapon own_sections \
    own_kinds hops gate_chain switches held_plates islands sliders long_sliders slider_heap thin_sliders \
    huge_sliders wide_sliders patrols maze_patrols spawners spawner_heap hop_heap \
    cell_hops secrets secret_hall false_walls fan_heap bumpers cracked_heap checkpoint_heap \
    timed_gates timed_plates teleports toggles spawns secret_script

failed=0
# Status 1 is a refusal, which is as good as an answer. It is marked with a *.
measure() {
    status=0
    bash -c 'ulimit -t "$0"; TIMEFORMAT=%U; time "$@" >/dev/null 2>&1' "${LIMIT:-20}" "$game" "$@" \
        2>"$out/time" || status=$?
    case $status in
    0) printf '%8s ' "$(cat "$out/time")" ;;
    1) printf '%8s*' "$(cat "$out/time")" ;;
    *) printf '%8s ' "FAIL $status" && failed=1 ;;
    esac
}

printf '%-16s%8s %8s %8s %8s\n' level check sim bot shot
for name; do
    "$name" >"$out/$name.lvl"
    printf '%-16s' "$name"
    measure check "$out/$name.lvl"
    measure sim "$out/$name.lvl" --input "$out/input.txt"
    measure bot "$out/$name.lvl" --ticks 60
    measure shot "$out/$name.lvl" --whole -o "$out/$name.png"
    echo
done
exit $failed
