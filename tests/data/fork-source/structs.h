/* A small game's definitions, for the tests of `mudlark ruleset draft`. */
#ifndef STRUCTS_H
#define STRUCTS_H

#if 0
This isn't C, and these numbers are old.
#define LVL_IMMORT 31
#elif defined(STRUCTS_H)
#define LAST_MORTAL 5
#define LVL_IMMORT (LAST_MORTAL + 1)
#else
#define LVL_IMMORT 41
#endif
#define LVL_GOD   LVL_IMMORT + 2
#define LVL_GRGOD 9
#define LVL_OWNER \
        11

#define CLASS_UNDEAD   0
#define CLASS_HUMANOID 1
#define CLASS_MAGIC_USER 0
#define CLASS_FERRYMAN   1
// #define CLASS_PIRATE  2
#define NUM_CLASSES 2

enum { RACE_UNDEFINED = -1, RACE_HUMAN, RACE_HALFOTTER };

#define AFF_BLIND     (1 << 0)
#define AFF_SANCTUARY (1 << 2)
#define AFF2_SEASICK  (1 << 1)

#define ITEM_WEAPON 1
#define ITEM_POTION 2
#define ITEM_OAR    3
#define ITEM_WEAR_TAKE 0
#define ITEM_WEAR_EAR  1
#define ITEM_GLOW          (1 << 0)
#define ITEM_ANTI_FERRYMAN (1 << 3)

#define APPLY_STR    1
#define APPLY_DAMAGE 3

#define SECT_INSIDE 0
#define SECT_CITY   1
#define SECT_MUD    2

#define WEAR_BODY  0
#define WEAR_HEAD  1
#define WEAR_EAR_L 2

#define POS_FIGHTING 7
#define POS_STANDING 8

#define SPELL_ARMOR    7
#define SPELL_UNDERTOW 8
#define SKILL_KICK     50

#endif
