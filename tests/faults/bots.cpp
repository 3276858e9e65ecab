#include "faults/bots.hpp"

#include "arena/rules/recruits.hpp"
#include "base/strings.hpp"
#include "dungeon/modes/active_run.hpp"
#include "faults/dungeon_audit.hpp"
#include "faults/edit_audit.hpp"
#include "formats/boss/data_files.hpp"
#include "realm/actions/naming.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using Lines = std::vector<std::string>;

/// The first two are containers.
constexpr auto beads =
    std::to_array<std::string_view>({"wicker", "oaken", "amber", "coral", "jade", "onyx", "pearl"});
constexpr int first_bead = 100;

/// Each of the first three bots' pets. Ada has none.
constexpr auto pet_kinds = std::to_array<std::string_view>({"", "crab", "toad"});

constexpr std::string_view bead_lua = R"(
mud.command({ name = "stake", help = "Pays into the tontine.", run = function(actor)
  if actor.gold < 5 then return actor:send("You are short.") end
  actor.gold = actor.gold - 5
  actor:set("stakes", (actor:get("stakes") or 0) + 1)
  mud.set("pot", (mud.get("pot") or 0) + 5)
  actor:send("You add to the tontine.")
end })
mud.command({ name = "scoop", help = "Takes the tontine.", run = function(actor)
  actor.gold = actor.gold + (mud.get("pot") or 0)
  mud.set("pot", nil)
  actor:send("You empty the tontine.")
end })
mud.command({ name = "burden", help = "Loads a pet, which takes no gifts.", run = function(actor)
  for _, one in ipairs(actor.room.people) do
    if one.leader == actor and actor.inventory[1] then actor.inventory[1]:move_to(one) end
  end
  actor:send("You lighten your load.")
end })
mud.command({ name = "rehome", help = "Parts with a pet.", run = function(actor)
  for _, one in ipairs(actor.room.people) do
    if one.leader == actor then
      for _, item in ipairs(one.inventory) do item:move_to(actor) end
      one:purge()
    end
  end
  actor:send("You are on your own.")
end })
)";

/// A pet of level 0 costs nothing.
std::string pet_record(int vnum, std::string_view kind, int level) {
  return fmt::format(
      "#{0}\n{1}~\na {1}~\nA {1} is here.\n~\n~\nb 0 0 S\n{2} 20 9 1d1+5 1d2+0\n0 0\n8 8 0\n", vnum,
      kind, level);
}

class BeadWorld : public TestWorld {
 public:
  BeadWorld() {
    std::string objects;
    for (std::size_t at = 0; at < beads.size(); ++at) {
      objects += fmt::format("#{0}\n{1}~\nthe {1} bead~\nThe {1} bead is here.~\n~\n{2}\n1 1 0\n",
                             first_bead + at, beads.at(at),
                             at < 2 ? "15 0 a\n50 0 -1 0" : "9 0 ac\n1 0 0 0");
    }
    with("1.obj", objects + "$\n")
        .with("1.wld", room(100, "D0\n~\n~\n0 -1 101\n") + room(101, "D2\n~\n~\n0 -1 100\n") +
                           room(102) + "$\n")
        .with("1.mob", mob(100) +
                           "#101\nogre~\nan ogre~\nAn ogre is here.\n~\n~\nb 0 0 S\n"
                           "30 0 -9 1d1+9999 1d1+99\n0 30\n8 8 1\n" +
                           pet_record(102, pet_kinds[1], 0) + pet_record(103, pet_kinds[2], 1) +
                           "$\n")
        .with("world.toml",
              "preset = 'none'\nnewcomer = { gold = 500 }\n"
              "behaviour = [{ kind = 'post', mobs = 100 }, { kind = 'bank', rooms = 100 },"
              "{ kind = 'pet-shop', rooms = 100, stock_room = 102 }]\n")
        .resets("M 0 100 1 100\nM 0 101 1 101\nM 0 102 9 102\nM 0 103 9 102\n");
    folder().write("lua/beads.lua", bead_lua);
    add_building_site(*this);
  }
};

boss::DataFiles with_deadly_townsfolk() {
  Diagnostics diagnostics;
  const std::string ours = project("content/dungeon");
  boss::DataFiles folder = boss::read_folder(ours, ours, diagnostics);
  for (boss::Monster& one : std::span(folder.monsters).first(boss::townsfolk)) {
    one.habits = folder.monsters.back().habits;
    one.sleep = 0;
    one.notice_range = 200;
    one.speed = 4;
    one.attacks = {{.dice = {100, 100}}};
  }
  return folder;
}

std::string stable_lines(const arena::World& world, const arena::Character& noble, Dice& dice) {
  if (noble.stable.fighters.empty() || dice.one_in(6))
    return "allowance\nrecruit " + dice.pick(arena::recruits_for(noble.number, world.today())).name;
  const std::string& name = dice.pick(noble.stable.fighters).name;
  if (dice.one_in(8)) return "release " + name;
  return dice.pick(Lines{"buy net for " + name, "drill " + name + " sta", "order " + name + " easy",
                         "order " + name + " hard nerve 0", "stable", "season"});
}

std::string noble_lines(Dice& dice, bool may_spend) {
  const std::string fighter = dice.one_in(2) ? "Fay" : "Gus";
  Lines choices{fmt::format("bet {} on {}", dice.between(1, 30), fighter),
                fmt::format("give {} to {}", dice.between(1, 20), fighter), "sponsor " + fighter,
                "bouts"};
  if (may_spend) choices.insert(choices.end(), {"buy spear for " + fighter, "bet 9 on goose"});
  return dice.pick(choices);
}

std::string bead_of(const realm::Character& player, Dice& dice) {
  const std::vector<const realm::Object*> own = player.belongings();
  return std::string(own.empty() ? dice.pick(beads) : dice.pick(own)->record->keywords.view());
}

/// In their own hands, or on a pet.
bool has_a_corpse(const realm::Character& one) {
  return std::ranges::any_of(one.belongings(), &realm::Object::is_corpse) ||
         one.followers.find([](const realm::Character& pet) { return has_a_corpse(pet); }) !=
             nullptr;
}

std::string pet_lines(const realm::Character& self, std::string_view kind, Dice& dice) {
  if (self.followers.empty()) return fmt::format("buy {}", kind);
  if (dice.one_in(6)) return "rehome";
  if (dice.one_in(2)) return "burden";
  return fmt::format("burden\norder {} {}", kind, dice.pick(Lines{"give all Ada", "drop all"}));
}

}  // namespace

std::span<const BotSpec> bot_specs() {
  static const std::vector<BotSpec> bots{{"Ada", "realm", "f\nw"},
                                         {"Bea", "realm", "f\nt"},
                                         {"Cal", "realm", "m\nw"},
                                         {"Dot", "arena", "noble Dot"},
                                         {"Eve", "arena", "noble Eve"},
                                         {"Fay", "arena", "create Fay\ntrain even"},
                                         {"Gus", "arena", "create Gus\ntrain even"},
                                         {"Hal", "dungeon"},
                                         {"Ivy", "menu"},
                                         {std::string(builder_bot), "realm", "f\nw"},
                                         {std::string(shopper), "dungeon"}};
  return bots;
}

std::vector<std::string> bead_names() {
  std::vector<std::string> names;
  names.reserve(beads.size());
  for (const std::string_view bead : beads) names.push_back(fmt::format("the {} bead", bead));
  return names;
}

void copy_bead_world(const std::string& to) {
  std::filesystem::copy(BeadWorld().folder().path(), to, std::filesystem::copy_options::recursive);
}

void hand_out_beads(realm::Realm& realm) {
  for (std::size_t at = 0; const circle::ObjectRecord& bead : realm.world().lib().objects) {
    realm.world().move(realm.world().create_object(bead),
                       *realm.world().player_named(bot_specs()[at++ % 3].name));
  }
}

void make_gladiators_veterans(arena::Arena& arena) {
  for (const arena::Character* character : arena.world.characters.all()) {
    if (character->is_noble) continue;
    edit(*character)->losses = 5;
    edit(*character)->nerve = 0;
  }
  arena.world.characters.save_changes();
}

const dungeon::Data& deadly_town() {
  static const dungeon::Data data(with_deadly_townsfolk());
  return data;
}

std::string realm_lines(realm::Realm& realm, const BotSpec& bot, Dice& dice, bool may_spend) {
  const realm::Character& self = *realm.world().player_named(bot.name);
  const std::vector<const realm::Object*> own = self.belongings();
  const std::string bead = bead_of(self, dice);
  const std::string_view bag = beads.at(dice.between(0, 1));
  const std::string& other = bot_specs()[dice.between(0, 2)].name;
  const int coins = dice.between(1, 40);
  if (self.room->vnum() == 101)
    return dice.pick(
        Lines{"kill ogre", "get all corpse\nget all 2.corpse\nget all\nsouth", "south"});
  if (dice.one_in(20)) return "north";
  const std::string_view pet = pet_kinds.at(static_cast<std::size_t>(&bot - bot_specs().data()));
  if (!pet.empty() && (may_spend || pet == pet_kinds[1]) && dice.one_in(3))
    return pet_lines(self, pet, dice);
  if (dice.one_in(8)) return dice.one_in(3) ? "scoop" : "stake";
  if (may_spend && dice.one_in(40)) return fmt::format("mail {}\nHello.\n/s", other);
  // Whoever quits sets down any corpse, and so would not leave with what they were counted with.
  if (dice.one_in(60) && !has_a_corpse(self)) return "quit";
  return dice.pick(Lines{fmt::format("give {} {}", bead, other), fmt::format("give all {}", other),
                         fmt::format("give {} coins {}", coins, other),
                         fmt::format("drop {} coins", coins), fmt::format("deposit {}", coins),
                         fmt::format("withdraw {}", coins), fmt::format("put {} {}", bead, bag),
                         fmt::format("get all {}", bag), fmt::format("look in {}", bag),

                         "drop " + bead, "wear " + bead, "remove " + bead, "look " + other,
                         "get all", "get all", "look", "inventory", "receive", "remove all"});
}

std::string builder_lines(realm::Realm& realm, Dice& dice, bool may_spend) {
  if (dice.one_in(4)) return edit_after(realm.editing().history.next_number() - 1);
  // Her own, since the audit takes whoever is away to have what they left with.
  if (may_spend && dice.one_in(3))
    return fmt::format("set {} gold {}", builder_bot, dice.between(300, 900));
  const std::string& one = bot_specs()[dice.between(0, 2)].name;
  return fmt::format("force {} {}", one, dice.pick(Lines{"give all Bea", "drop 3 coins"}));
}

std::vector<std::pair<const BotSpec*, std::string>> trade_lines(realm::Realm& realm, Dice& dice) {
  const int first = dice.between(0, 2);
  const BotSpec* seller = &bot_specs()[first];
  const BotSpec* buyer = &bot_specs()[(first + dice.between(1, 2)) % 3];
  const realm::Character* owner = realm.world().player_named(seller->name);
  if (!owner || !realm.world().player_named(buyer->name)) return {};
  return {{seller, "trade with " + buyer->name},
          {buyer, "trade with " + seller->name},
          {seller, "trade add " + bead_of(*owner, dice)},
          {buyer, fmt::format("trade add {} coins", dice.between(1, 20))},
          {seller, "trade accept"},
          {buyer, "trade accept"}};
}

std::string arena_lines(const arena::Arena& arena, const BotSpec& bot, Dice& dice, bool may_spend) {
  const arena::Character* self = arena.world.characters.find(bot.name);
  if (!self || self->is_citizen()) return fmt::format("create {}\ntrain even\nnerve 0", bot.name);
  if (self->is_noble && may_spend && dice.one_in(3)) return stable_lines(arena.world, *self, dice);
  if (self->is_noble) return noble_lines(dice, may_spend);
  // What the dead leave is lost, unless they had a sponsor.
  if (self->sponsor == 0) return "sign dot\nsign eve";
  if (self->bout && !self->bout.get()->melee) return "bouts";
  if (self->bout) return dice.one_in(4) ? "yield" : "savage";
  if (may_spend && dice.one_in(3)) return dice.one_in(2) ? "heal" : "fight goose";
  if (self->challenger) return "accept";
  if (dice.one_in(6)) return "wager 3";
  if (dice.one_in(6)) return bot.name == "Fay" ? "challenge gus 3" : "challenge fay 3";
  return bot.name == "Fay" ? "challenge gus" : "challenge fay";
}

void enrol_absentee(lobby::Lobby& lobby, realm::Realm& realm) {
  lobby.accounts.save({"Zed"});
  realm::PlayerStore& players = dynamic_cast<realm::PlayerData&>(*realm.account_data()).players;
  players.put({.sheet = {.own_name = "Zed", .level = 7},
               .player = {.number = players.next_player_number()}});
}

std::string staff_lines(const lobby::Lobby& lobby, Dice& dice) {
  const bool is_renamed = lobby.accounts.name_of("Zoe").has_value();
  const std::string name = is_renamed ? "Zoe" : "Zed";
  return dice.pick(Lines{"mute " + name, "mute Ada", "freeze " + name, "thaw " + name,
                         "ban " + name, "unban " + name, "grant " + name + " builder",
                         "revoke " + name, "rename " + name + (is_renamed ? " Zed" : " Zoe"),
                         "delete " + name, "undelete Zed", "undelete Zoe", "password " + name,
                         "tell " + name + " hello"});
}

std::vector<std::string> keys_for(const dungeon::Dungeon& dungeon, const BotSpec& bot, Dice& dice) {
  const dungeon::Run& run = dungeon.shared.active_runs.at(bot.name)->run();
  if (bot.name == shopper) return shoppers_keys(run, dice);
  if (run.stage == dungeon::Run::Stage::creation) return {"a", "f", "a", "*", "enter"};
  return {run.is_over() || !run.dialogues.empty() ? "enter" : std::to_string(dice.between(1, 9))};
}

void tally_line(std::string_view line, EventCounts& tally) {
  static const std::vector<std::pair<std::string_view, const char*>> kinds{
      {"trade accept", "trades closed"},
      {"buy crab", "pets bought"},
      {"buy toad", "pets bought"},
      {"order crab", "orders that a pet obeyed"},
      {"order toad", "orders that a pet obeyed"},
      {"stake", "changes made by Lua"},
      {"scoop", "changes made by Lua"},
      {"burden", "changes made by Lua"},
      {"rehome", "changes made by Lua"},
      {"force", "changes made by the realm's staff"},
      {"set ", "changes made by the realm's staff"}};
  for (const auto& [start, kind] : kinds) {
    if (line.starts_with(start)) ++tally[kind];
  }
}

void tally_events(const StateAudit::Facts& before, const StateAudit::Facts& after,
                  EventCounts& tally) {
  const auto fact = [](const StateAudit::Facts& facts, const std::string& subject) {
    return facts.contains(subject) ? facts.at(subject) : "";
  };
  const auto has_changed = [&](const std::string& subject) {
    return !fact(before, subject).empty() && fact(before, subject) != fact(after, subject);
  };
  const auto has_ended = [&](const std::string& account) {
    const std::string was = fact(before, StateAudit::wealth_of(account));
    return !was.empty() && !fact(after, StateAudit::wealth_of(account))
                                .starts_with(was.substr(0, was.find(',') + 1));
  };
  const std::string corpse = "the corpse of Ada";
  tally["lives in which a bead moved"] += std::ranges::any_of(bead_names(), has_changed);
  tally["lives in which a noble's coins moved"] +=
      has_changed(StateAudit::wealth_of("Dot")) || has_changed(StateAudit::wealth_of("Eve"));
  tally["deaths of Ada in the realm"] += fact(after, corpse).size() > fact(before, corpse).size();
  tally["lives that ended with a bead on a pet"] +=
      std::ranges::any_of(bead_names(), [&](const std::string& bead) {
        return fact(after, bead).find("'s pet") != std::string::npos;
      });
  tally["lives in which staff acted"] += has_changed("the staff's record");
  tally["lives in which a stable changed"] +=
      fact(before, "Dot's stable") != fact(after, "Dot's stable");
  tally["lives in which a card was fought"] += has_changed("The day's card");
  tally["deaths in the arena"] += has_ended("Fay") + has_ended("Gus");
  tally["deaths in the dungeon"] += has_changed(StateAudit::wealth_of("Hal"));
}

}  // namespace mudlark::test
