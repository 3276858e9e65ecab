#include <algorithm>

#include "formats/dg/constants.hpp"
#include "realm/actions/looking.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/staff/staff.hpp"

// Changing one copy of an object.
namespace mudlark::realm {
namespace {

constexpr std::size_t longest_object_text = 200;
constexpr int max_set_apply = 1000;

void add_apply(Call& call, const Object& item) {
  const std::string_view name = call.raw_word();
  const auto& stats = call.world.ruleset().stats;
  const std::vector<std::string_view> names = stats.names();
  auto which = position_of(name, dg::stat_names);
  if (!which) which = find_abbreviation(name, names);
  if (!which || *which == 0)
    return call.reply("An apply is one of: {}.", join(std::span(names).subspan(1), ", "));
  const Stat stat = stats.all()[*which].value;
  std::int64_t total = parse_int(call.rest()).value_or(0);
  if (total == 0) return call.usage();
  for (const Apply& apply : item.enchantments) total += apply.stat == stat ? apply.amount : 0;
  if (std::abs(total) > max_set_apply)
    return call.reply("That would come to more than {}.", max_set_apply);
  const auto state = edit(item);
  std::erase_if(state->enchantments, [&](const Apply& apply) { return apply.stat == stat; });
  if (total != 0) state->enchantments.push_back({stat, static_cast<int>(total)});
  call.reply("{} now has {:+} {}, over what its kind has.", item.name(), total, names[*which]);
}

void do_oset(Call& call) {
  const Object* item = call.thing({Reach::carried, Reach::floor});
  if (!item) return;
  const auto part =
      find_abbreviation(call.raw_word(), Names<4>{"alias", "longdesc", "shortdesc", "apply"});
  constexpr std::array texts{&Alteration::keywords, &Alteration::room_line, &Alteration::name};
  if (!part || call.rest().empty()) return call.usage();
  if (*part == texts.size()) return add_apply(call, *item);
  if (call.rest().size() > longest_object_text)
    return call.reply("That can be at most {} bytes long.", longest_object_text);
  Alteration change;
  change.*texts.at(*part) =
      *part == 0 ? std::string(call.rest()) : as_shown(call.world, call.rest());
  edit(*item)->alter(change);
  call.reply("This copy of {} is changed.", item->name());
}

}  // namespace

void add_oset_command(Commands& commands) {
  commands.add({.names = "oset",
                .who = Who::gods,
                .run = do_oset,
                .usage = "THING alias WORDS | THING shortdesc NAME | THING longdesc LINE | THING "
                         "apply STAT AMOUNT",
                .help = "Changes the keywords, the name or the room's line of one copy of an "
                        "object, or adds to what it applies.",
                .speaks = true});
}

}  // namespace mudlark::realm
