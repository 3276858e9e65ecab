#include "base/unicode.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/respawn.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/walking.hpp"
#include "realm/combat/melee.hpp"
#include "realm/lua/api.hpp"
#include "realm/lua/runtime.hpp"
#include "realm/magic/casting.hpp"

// What scripts can do with a character.
namespace mudlark::realm::lua {
namespace {

constexpr Coins max_gold = 1'000'000'000'000'000;
constexpr int max_affect_amount = 30'000;

Style style_at(const Arguments& given, int index) {
  constexpr Names<6> names{"plain", "heading", "good", "harm", "notice", "channel"};
  constexpr std::array styles{style::plain, style::heading, style::good,
                              style::harm,  style::notice,  style::channel};
  return given.has(index) ? styles.at(given.choice(index, names, "style")) : style::plain;
}

template <int Points::* Member>
Value get_points(Arguments& given) {
  return number(given.character(1).*Member);
}

template <Stat Max>
Value get_max(Arguments& given) {
  return number(given.character(1).stat(Max));
}

template <int Points::* Member, Stat Max>
void set_points(Arguments& given) {
  const Character& who = given.character(1);
  const int points = std::max(std::min(given.amount(3), who.stat(Max)), 0);
  (*edit(who)).*Member = points;
}

void set_health(Arguments& given) {
  const Character& who = given.character(1);
  change_health(given.world(), who, who.health - given.amount(3));
}

void set_position(Arguments& given) {
  const Character& who = given.character(1);
  const Position to = given.term(3, given.rules().positions, "position");
  if (to < Position::sleeping || to == Position::fighting)
    throw Mistake("only a fight or a wound leads to that position");
  if (who.position < Position::sleeping) return;
  if (to == Position::sleeping) stop_fighting(who);
  edit(who)->position = to == Position::standing && who.opponent ? Position::fighting : to;
}

constexpr auto character_properties = std::to_array<Property>({
    {.name = "id",
     .type = "integer?",
     .help = "A player's number, which never changes and is never used again.",
     .get = [](Arguments& given) -> Value {
       return given.character(1).player ? number(given.character(1).player->number) : Value();
     }},
    {.name = "vnum",
     .type = "integer?",
     .help = "A mob's.",
     .get = [](Arguments& given) -> Value {
       return given.character(1).record ? number(given.character(1).record->vnum) : Value();
     }},
    {.name = "name",
     .type = "string",
     .help = R"(Such as "Ada", or "the baker".)",
     .get = [](Arguments& given) -> Value { return text(given.character(1).name()); }},
    {.name = "is_player",
     .type = "boolean",
     .help = "Otherwise it is a mob.",
     .get = [](Arguments& given) -> Value { return !given.character(1).is_mob(); }},
    {.name = "is_staff",
     .type = "boolean",
     .help = "Whether it has a rank of staff.",
     .get = [](Arguments& given) -> Value { return given.character(1).is_staff(); }},
    {.name = "level",
     .type = "integer",
     .help = "Its level.",
     .get = [](Arguments& given) -> Value { return number(given.character(1).level); }},
    {.name = "class",
     .type = "string?",
     .help = "The id of a player's class.",
     .get = [](Arguments& given) -> Value {
       return given.character(1).player ? text(given.character(1).player->character_class)
                                        : Value();
     }},
    {.name = "race",
     .type = "string?",
     .help = "The id of a player's race.",
     .get = [](Arguments& given) -> Value {
       return given.character(1).race() ? text(given.character(1).race()->id) : Value();
     }},
    {.name = "sex",
     .type = "string",
     .help = R"("male", "female" or "neutral".)",
     .get = [](Arguments& given) -> Value { return text(name_of(given.character(1).sex)); }},
    {.name = "position",
     .type = "string",
     .help = R"(Such as "standing" or "sleeping".)",
     .get = [](Arguments& given) -> Value { return text(name_of(given.character(1).position)); },
     .set = set_position},
    {.name = "health",
     .type = "integer",
     .help = "Setting it can kill, but starts no fight.",
     .get = get_points<&Points::health>,
     .set = set_health},
    {.name = "mana",
     .type = "integer",
     .help = "It is kept from 0 to its most.",
     .get = get_points<&Points::mana>,
     .set = set_points<&Points::mana, Stat::mana>},
    {.name = "moves",
     .type = "integer",
     .help = "Likewise.",
     .get = get_points<&Points::moves>,
     .set = set_points<&Points::moves, Stat::moves>},
    {.name = "max_health",
     .type = "integer",
     .help = "With equipment and affects.",
     .get = get_max<Stat::health>},
    {.name = "max_mana", .type = "integer", .help = "Likewise.", .get = get_max<Stat::mana>},
    {.name = "max_moves", .type = "integer", .help = "Likewise.", .get = get_max<Stat::moves>},
    {.name = "alignment",
     .type = "integer",
     .help = "From -1000 to 1000.",
     .get = [](Arguments& given) -> Value { return number(given.character(1).alignment); },
     .set =
         [](Arguments& given) {
           edit(given.character(1))->alignment = std::clamp(given.amount(3), -1000, 1000);
         }},
    {.name = "gold",
     .type = "integer",
     .help = "What it carries. To set it below 0 is an error.",
     .get = [](Arguments& given) -> Value { return number(given.character(1).gold); },
     .set =
         [](Arguments& given) { edit(given.character(1))->gold = given.integer(3, 0, max_gold); }},
    {.name = "experience",
     .type = "integer",
     .help = "All that it has.",
     .get = [](Arguments& given) -> Value { return number(given.character(1).experience); }},
    {.name = "room",
     .type = "Room",
     .help = "Where it is.",
     .get = [](Arguments& given) -> Value { return Reference(given.character(1).room); }},
    {.name = "opponent",
     .type = "Character?",
     .help = "Whom it is fighting.",
     .get = [](Arguments& given) -> Value { return Reference(given.character(1).opponent.get()); }},
    {.name = "leader",
     .type = "Character?",
     .help = "Whom it follows.",
     .get = [](Arguments& given) -> Value { return Reference(given.character(1).leader.get()); }},
    {.name = "group",
     .type = "Character[]",
     .help = "Itself, and those of its group who are with it.",
     .get = [](Arguments& given) -> Value {
       return references_to(group_here(given.character(1)));
     }},
    {.name = "inventory",
     .type = "Object[]",
     .help = "What it carries.",
     .get = [](Arguments& given) -> Value { return references_to(given.character(1).inventory); }},
    {.name = "equipment",
     .type = "Object[]",
     .help = "What it wears.",
     .get = [](Arguments& given) -> Value { return references_to(given.character(1).equipment); }},
});

Value do_act(Arguments& given) {
  given.allow_keys(2,
                   Names<7>{"to_actor", "to_target", "to_room", "target", "item", "text", "style"});
  const Character& actor = given.character(1);
  Act act(actor);
  const int target = given.field(2, "target");
  if (given.has(target)) act.at(given.character(target));
  if (const int item = given.field(2, "item"); given.has(item)) act.with(given.object(item));
  if (const int words = given.field(2, "text"); given.has(words))
    act.saying(given.text(words)).ignorable();
  given.program.vm->charge(actor.room->people.size());
  act.styled(style_at(given, given.field(2, "style")))
      .to_actor(given.text_or_none(given.field(2, "to_actor")));
  if (given.has(target) && &given.character(target) != &actor)
    act.to_target(given.text_or_none(given.field(2, "to_target")));
  act.to_room(given.text_or_none(given.field(2, "to_room")));
  return {};
}

Value do_hear(Arguments& given) {
  const Character& listener = given.character(1);
  const Character& speaker = given.character(2);
  if (ignores(listener, speaker) || speaker.standing().is_muted) return false;
  const std::string channel = printable(given.text(3));
  const std::string_view name =
      knows_of(listener, speaker) ? std::string_view(speaker.name()) : "someone";
  const Text line = Text().line(
      style::channel, fmt::format("[{}] {}: {}", channel, capitalised(name), given.text(4)));
  listener.send(line);
  report_talk(listener, channel, name, line.str());
  return true;
}

Value do_has(Arguments& given) {
  const Character& who = given.character(1);
  const auto own = given.rules().mob_flags.named(given.text(2));
  if (own && !given.rules().affect_flags.named(given.text(2))) return who.flags.has(*own);
  return who.has(given.term(2, given.rules().affect_flags, "affect or mob flag"));
}

Value do_set_skill(Arguments& given) {
  const Character& who = given.character(1);
  const int percent = given.amount(3, 0, 100);
  if (who.player) edit_player(who)->skills[given.skill(2).id] = percent;
  return {};
}

Value do_find(Arguments& given) {
  const Character& seeker = given.character(1);
  const std::string word = given.text(2);
  Selector wanted(word);
  given.program.vm->charge(seeker.room->people.size());
  if (position_of(word, Names<2>{"me", "self"})) return Reference(&seeker);
  return Reference(seeker.room->people.find([&](const Character& other) {
    return names(given.world(), wanted.name, other) && can_see(seeker, other) && wanted.skip-- == 0;
  }));
}

Value do_find_item(Arguments& given) {
  const Character& seeker = given.character(1);
  const std::string word = given.text(2);
  Selector wanted(word);
  std::vector<const Object*> near = seeker.belongings();
  std::ranges::copy(list_of(seeker.room->objects), std::back_inserter(near));
  given.program.vm->charge(std::ssize(near));
  const std::vector<const Object*> found = select(seeker, wanted, near);
  return found.empty() ? Value() : Reference(found[0]);
}

Value do_damage(Arguments& given) {
  const Cause cause = given.has(4) ? cause::skill(given.skill(4).id) : cause::weapon(Attack::hit);
  return deal_damage(given.world(), given.character(1), given.character(2), given.amount(3, 0),
                     cause) == Fate::died;
}

Value do_strike(Arguments& given) {
  const Character& attacker = given.character(1);
  const Character& victim = given.character(2);
  return attacker.room == victim.room && &attacker != &victim &&
         strike(given.world(), attacker, victim) == Fate::died;
}

Value do_stop_fighting(Arguments& given) {
  const Character& who = given.character(1);
  stop_fighting(who);
  for (const Character& other : who.room->people) {
    if (other.opponent == who.id) stop_fighting(other);
  }
  return {};
}

Value do_affect(Arguments& given) {
  given.allow_keys(2, Names<5>{"skill", "hours", "gives", "stat", "amount"});
  const Character& who = given.character(1);
  Affect affect{.spell = given.skill(given.field(2, "skill")).id,
                .hours = given.amount(given.field(2, "hours"), 1, max_affect_amount) - 1};
  if (const int flag = given.field(2, "gives"); given.has(flag))
    affect.flags.set(given.term(flag, given.rules().affect_flags, "affect flag"));
  if (const int stat = given.field(2, "stat"); given.has(stat)) {
    affect.apply = {given.term(stat, given.rules().stats, "stat"),
                    given.amount(given.field(2, "amount"), -max_affect_amount, max_affect_amount)};
  }
  add_affect(who, std::move(affect), Stacking::replaces);
  return {};
}

Value do_cast(Arguments& given) {
  const Character& caster = given.character(1);
  const Spell* spell = as_spell(given.rules(), &given.skill(2));
  if (!spell) throw Mistake("that is a skill, and not a spell");
  const Entity target = given.has(3) ? given.entity(3) : &caster;
  return take_effect({given.world(),
                      *spell,
                      caster,
                      {target.character(), target.object()},
                      caster.level,
                      Stat::save_spell});
}

Value do_move_to(Arguments& given) {
  const Character& who = given.character(1);
  const Room& to = given.room(2);
  if (who.standing().is_frozen || !given.world().events.may_enter.allows({who, to})) return false;
  if (who.player && who.player->away_from != no_vnum) return move_by_script(who, to);
  transport(given.world(), who, to, given.text_or_none(3), given.text_or_none(4));
  given.world().events.did_teleport.announce({who});
  return true;
}

Value do_formula(Arguments& given) {
  const std::vector<std::string>& known = given.rules().formula_names;
  const std::vector<std::string_view> all(known.begin(), known.end());
  const auto which = static_cast<Figure>(given.choice(2, all, "formula"));
  given.program.vm->charge(30);
  const Character& who = given.character(1);
  return number(figure(who, which, {given.has(3) ? &given.character(3) : nullptr, weapon_of(who)}));
}

Value do_purge(Arguments& given) {
  if (given.character(1).player) throw Mistake("only a mob can be purged");
  purge(given.world(), given.character(1));
  return {};
}

constexpr auto character_methods = std::to_array<Function>({
    {.name = "send",
     .signature = "(text: string, style?: Style)",
     .help = "Shows it a line, just as it is.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       given.character(1).tell(style_at(given, 3), "{}", given.text(2));
       return {};
     }},
    {.name = "act",
     .signature = "(lines: Act)",
     .help = "Tells it, a target and the room what it does, each in their own words.",
     .use = Use::acts,
     .call = do_act},
    {.name = "hear",
     .signature = "(speaker: Character, channel: string, words: string): boolean",
     .help = "Shows it a line of talk, in the chat pane too. Nothing is shown if it ignores the "
             "speaker, or the speaker is muted.",
     .use = Use::acts,
     .call = do_hear},
    {.name = "command",
     .signature = "(line: string)",
     .help = "Has it give a command. Those of staff are refused.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       given.runtime().engine.interpreter.perform(given.character(1), printable(given.text(2)));
       return {};
     }},
    {.name = "find",
     .signature = "(word: string): Character?",
     .help = R"(Someone whom it can see in its room: "crab", "2.crab" or "me".)",
     .use = Use::reads,
     .call = do_find},
    {.name = "find_item",
     .signature = "(word: string): Object?",
     .help = "Something that it wears, carries, or can see on the floor.",
     .use = Use::reads,
     .call = do_find_item},
    {.name = "can_see",
     .signature = "(other: Character): boolean",
     .help = "Whether it can see someone.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return can_see(given.character(1), given.character(2));
     }},
    {.name = "stat",
     .signature = "(id: string): integer",
     .help = "Such as \"strength\", with equipment and affects.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return number(given.character(1).stat(given.term(2, given.rules().stats, "stat")));
     }},
    {.name = "has",
     .signature = "(flag: string): boolean",
     .help = "Whether it has an affect flag, or a mob flag.",
     .use = Use::reads,
     .call = do_has},
    {.name = "formula",
     .signature = "(name: string, other?: Character): integer",
     .help = "Works out one of the ruleset's formulas for it.",
     .use = Use::reads,
     .call = do_formula},
    {.name = "skill",
     .signature = "(id: string): integer",
     .help = "How well it knows a skill or a spell, from 0 to 100.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return number(std::min(skill_percent(given.character(1), given.skill(2).id), 100));
     }},
    {.name = "set_skill",
     .signature = "(id: string, percent: integer)",
     .help = "Sets that, for a player.",
     .use = Use::acts,
     .call = do_set_skill},
    {.name = "may_attack",
     .signature = "(victim: Character): boolean",
     .help = "Whether the rules let it attack someone. It is told why not.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       return may_attack(given.world(), given.character(1), given.character(2));
     }},
    {.name = "damage",
     .signature = "(victim: Character, amount: integer, skill?: string): boolean",
     .help = "Does damage, which starts a fight. Returns whether the victim died.",
     .use = Use::acts,
     .call = do_damage},
    {.name = "strike",
     .signature = "(victim: Character): boolean",
     .help = "Makes one ordinary swing. Returns whether the victim died.",
     .use = Use::acts,
     .call = do_strike},
    {.name = "stop_fighting",
     .signature = "()",
     .help = "Ends its fight, and that of all who are fighting it.",
     .use = Use::acts,
     .call = do_stop_fighting},
    {.name = "lag",
     .signature = "(seconds: number)",
     .help = "Holds back a player's commands, or a mob's attacks.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       lag(given.world(), given.character(1), given.seconds(2, 0, 3600));
       return {};
     }},
    {.name = "affect",
     .signature = "(affect: Affect)",
     .help = "Lays an effect on it, in place of any of the same skill and stat.",
     .use = Use::acts,
     .call = do_affect},
    {.name = "is_under",
     .signature = "(id: string): boolean",
     .help = "Whether it has an effect of that spell or skill.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return given.character(1).is_under(given.skill(2).id);
     }},
    {.name = "dispel",
     .signature = "(id: string): boolean",
     .help = "Ends those effects. Returns whether it had any.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       return dispel(given.character(1), given.skill(2).id);
     }},
    {.name = "cast",
     .signature = "(id: string, target?: Character|Object): boolean",
     .help = "Has a spell take effect, with no words, mana or skill.",
     .use = Use::acts,
     .call = do_cast},
    {.name = "move_to",
     .signature = "(room: Room, leaving?: string, arriving?: string): boolean",
     .help =
         "Moves it without walking. The lines are for the two rooms. It fails for a frozen player, "
         "and at a house that would not admit them.",
     .use = Use::acts,
     .call = do_move_to},
    {.name = "gain_experience",
     .signature = "(amount: integer): integer",
     .help = "Adds or takes experience, within the world's limits. Returns how much.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       return number(gain_experience(given.character(1), given.amount(2)));
     }},
    {.name = "load_object",
     .signature = "(vnum: integer): Object",
     .help = "Makes an object in its hands.",
     .use = Use::acts,
     .call = load_object},
    {.name = "purge",
     .signature = "()",
     .help = "Takes a mob out of the world. What it had falls to the floor.",
     .use = Use::acts,
     .call = do_purge},
});

}  // namespace

Type character_type() { return {character_properties, character_methods}; }

}  // namespace mudlark::realm::lua
