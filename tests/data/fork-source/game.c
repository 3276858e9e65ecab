void spello(int spell, const char *name, int most, int least, int step, int position, ...);

void list_spells(void) {
  spello (SPELL_ARMOR, "oilskin", 44, 22, 2, POS_STANDING, TAR_CHAR_ROOM, FALSE, MAG_AFFECTS);
  spello(SPELL_UNDERTOW, "undertow", 30, 10, 1, POS_FIGHTING,
         TAR_CHAR_ROOM | TAR_NOT_SELF, TRUE, MAG_DAMAGE);
  skillo(SKILL_KICK, "kick");
  spell_level(SPELL_ARMOR, CLASS_MAGIC_USER, 2);
  spell_level(SPELL_UNDERTOW, CLASS_MAGIC_USER, LVL_IMMORT - 1);
  spell_level(SPELL_UNDERTOW, CLASS_FERRYMAN, LVL_IMMORT);
  spell_level(SKILL_KICK, CLASS_FERRYMAN, 3);
  /* spell_level(SKILL_KICK, CLASS_MAGIC_USER, 1); */
}

void bind_procedures(void) {
  ASSIGNMOB(100, janitor);
  ASSIGNROOM(100, toll);
}

void parse_room(FILE *file, int vnum) {}

const char *pc_class_types[] = {"&bConjurer&n", "Ferryman  ", "\n"};
const char *pc_race_types[] = {"Human", "Half-Otter", "\n"};
int movement_loss[] = {1, 1, /* mud */ 9};

void roll_real_abils(struct char_data *who) {
  switch (GET_CLASS(who)) {
    case CLASS_FERRYMAN: who->real_abils.con = table[0]; break;
  }
}

int level_exp(int which_class, int level) {
  float rate = 1.5;
  if (which_class == CLASS_MAGIC_USER) return (int)(100 * rate * level * level);
  switch (level) {
    case 1: return 1;
    case 2: return 90;
    case 3: return 200;
    default: break;
  }
  return level * 1000;
}
