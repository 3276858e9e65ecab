#include <algorithm>
#include <stdexcept>

#include "base/unicode.hpp"
#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

using namespace reset;

/// Writes one command of Circle's or tbaMUD's language.
struct CommandLine {
  Writer& out;
  const Lib& lib;
  bool dependent;

  void operator()(const LoadMob& load) const {
    put('M', load.mob, load.max, load.room, name_in(lib.mobs, load.mob));
  }
  void operator()(const LoadObject& load) const { item('O', load.object, load.max, load.room); }
  void operator()(const Give& give) const { item('G', give.object, give.max, std::nullopt); }
  void operator()(const Equip& equip) const {
    item('E', equip.object, equip.max, static_cast<int>(equip.slot));
  }
  void operator()(const Put& load) const { item('P', load.object, load.max, load.container); }
  void operator()(const SetDoor& door) const {
    constexpr int no_change = 3;
    put('D', door.room, static_cast<int>(door.direction),
        door.state ? static_cast<int>(*door.state) : no_change, name_in(lib.rooms, door.room));
  }
  void operator()(const Remove& remove) const {
    put('R', remove.room, remove.object, std::nullopt, name_in(lib.objects, remove.object));
  }
  void operator()(const AttachTrigger& attach) const {
    put('T', static_cast<int>(attach.owner), attach.trigger, attach.room,
        name_in(lib.triggers, attach.trigger));
  }
  void operator()(const SetVariable& set) const {
    out.line("V {:d} {} {} {} {}", dependent, ordinal(set.owner), set.context, set.room,
             out.clipped(fmt::format("{} {}", set.name, set.value)));
  }
  void operator()(const auto& /*any_other*/) const {
    throw std::logic_error("a zone command was not translated");
  }

 private:
  template <class Record>
  static std::string name_in(const VnumTable<Record>& all, Vnum vnum) {
    const Record* record = all.find(vnum);
    return record ? printable(cut_to(record->name, 60)) : "missing";
  }

  void item(char letter, Vnum object, int max, std::optional<int> where) const {
    put(letter, object, max, where, name_in(lib.objects, object));
  }

  void put(char letter, int first, int second, std::optional<int> third,
           std::string_view remark) const {
    if (out.is_tba()) third = third.value_or(-1);
    out.line("{} {:d} {} {}{} \t({})", letter, dependent, first, second,
             third ? fmt::format(" {}", *third) : "", remark);
  }
};

/// A zone's titles are lines, not strings: any tilde ends one, and a leading * hides it.
std::string title(Writer& out, std::string_view text) {
  std::string line = out.clipped(text);
  if (line.starts_with('*') || line.find('~') != std::string::npos) {
    out.report(codes::altered, "a ~ or a leading * in its title becomes a -");
    if (line.starts_with('*')) line[0] = '-';
    std::ranges::replace(line, '~', '-');
  }
  return line;
}

void write_header(Writer& out, const ZoneRecord& zone) {
  const auto minutes = std::chrono::round<std::chrono::minutes>(zone.lifespan);
  if (minutes != zone.lifespan) {
    out.report(codes::altered, fmt::format("its lifespan is rounded to {}", describe(minutes)));
  }
  const std::string numbers =
      fmt::format("{} {} {} {}", zone.bottom, zone.top, minutes.count(), ordinal(zone.mode));
  out.line("#{}", zone.vnum);
  if (out.is_tba()) {
    for (const std::string* text : {&zone.builders, &zone.name}) out.line("{}~", title(out, *text));
    return out.line("{} {} {} {}", numbers, out.flag_words(zone.flags.bits()), zone.min_level,
                    zone.max_level);
  }
  out.line("{}~\n{}", title(out, zone.name), numbers);
  if (!zone.flags.empty()) out.report_unsupported("zone flags");
  if (zone.min_level != -1 || zone.max_level != -1)
    out.report_unsupported("level ranges for zones");
  if (!zone.builders.empty()) {
    out.report_unsupported("field for a zone's builders, so they are named in a comment");
    out.line("* Built by {}", out.clipped(zone.builders));
  }
}

}  // namespace

void write_zone(Writer& out, const ZoneRecord& zone, const Lib& lib) {
  write_header(out, zone);
  for (const ResetCommand& command : translate_commands(out, zone, lib)) {
    std::visit(CommandLine{out, lib, command.dependent}, command.action);
  }
  out.line("S");
}

}  // namespace mudlark::circle
