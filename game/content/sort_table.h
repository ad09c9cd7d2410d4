// Every sort of section that a definition file can hold. Each row is
//
//     SORT(ENUM, heading, list in Defs, its count, read function, traits)
//
// Each element of the list starts with its name. sorts.h explains the function and the traits.

// clang-format off
SORT(ENEMY, enemy, enemies, enemy_count, enemy_def_read, .placed = true, .check = enemy_def_check,
     .numbered = "phase", .of_enemies = true)
SORT(WEAPON, weapon, weapons, weapon_count, weapon_def_read, .check = weapon_def_check)
SORT(OBSTACLE, obstacle, obstacles, obstacle_count, obstacle_def_read, .placed = true,
     .check = obstacle_def_check)
SORT(THEME, theme, themes, theme_count, theme_def_read, .placed = false)
SORT(BULLET, bullet, bullets, bullet_count, bullet_def_read, .check = bullet_def_check,
     .of_enemies = true)
SORT(UPGRADE, upgrade, upgrades, upgrade_count, upgrade_def_read, .check = upgrade_def_check,
     .amends = upgrade_def_is_bare, .any_case = true)
SORT(SHIP, ship, ships, ship_count, ship_def_read, .placed = false)
SORT(BEHAVIOUR, behaviour, behaviours, behaviour_count, behaviour_def_read, .numbered = "behaviour",
     .of_enemies = true)
SORT(ATTACK, attack, attacks, attack_count, attack_def_read, .of_enemies = true)
SORT(COMBINATION, combination, combinations, combination_count, combination_def_read,
     .amends = upgrade_def_is_bare)
// clang-format on
