#include <algorithm>

#include <fmt/format.h>

#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

using Values = std::array<int, 4>;

/// Stands in for "endless".
constexpr int plenty = 30'000;

void renumber_spells(Writer& out, std::span<int> spells) {
  constexpr int tba_identify = 52;
  for (int& spell : spells) {
    if (out.is_tba()) {
      if (spell == identify_spell) spell = tba_identify;
    } else if (spell >= tba_identify && spell < identify_spell) {
      out.report_unsupported(fmt::format("spell {}", spell));
      spell = -1;
    }
  }
}

void fit_container(Writer& out, const ObjectRecord& object, Values& values) {
  values[2] = out.reference(values[2]);
  if (object.endless && !out.is_tba()) {
    values[0] = plenty;
    out.report(codes::altered, fmt::format("it was bottomless, and now holds {}", plenty));
  } else if (!object.endless && out.is_tba() && values[0] <= 0) {
    values[0] = 1;
    out.report(codes::altered, "it now holds 1, since with no capacity it would be bottomless");
  }
}

void fit_vessel(Writer& out, const ObjectRecord& object, Values& values) {
  if (object.endless && !out.is_tba()) {
    // Liquid has weight, so one that is carried cannot be given plenty.
    values[0] = values[1] =
        object.wear.has(WearFlag::take) ? std::max({values[0], values[1], 10}) : plenty;
    out.report(codes::altered, fmt::format("it never ran dry, and now holds {}", values[0]));
  } else if (!object.endless && out.is_tba() && std::min(values[0], values[1]) < 0) {
    for (int& amount : std::span(values).first(2)) amount = std::max(amount, 0);
    out.report(codes::altered, "a negative amount is now 0, since it would mean endless");
  } else if (!out.is_tba() && object.weight < values[1]) {
    out.report(codes::altered, "CircleMUD will raise its weight to that of its contents");
  }
}

Values values_for(Writer& out, const ObjectRecord& object) {
  using enum ItemType;
  Values values = object.values;
  const ItemType type = object.type;
  if (type == scroll || type == potion) renumber_spells(out, std::span(values).last(3));
  if (type == wand || type == staff) renumber_spells(out, std::span(values).last(1));
  if (type == container) fit_container(out, object, values);
  if (type == drink || type == fountain) fit_vessel(out, object, values);
  return values;
}

void write_numbers(Writer& out, const ObjectRecord& object) {
  Flags<WearFlag> wear = object.wear;
  for (const WearFlag place : {WearFlag::trinket, WearFlag::jewelry}) {
    if (wear.has(place))
      out.report_unsupported(fmt::format("wear flag `{}`", wear_flag_names.at(ordinal(place))));
    wear.clear(place);
  }
  const auto flags = out.supported_flags(object.flags, {ItemFlag::quest}, item_flag_names);
  std::string kind = fmt::format("{} {} {}", ordinal(object.type), out.flag_words(flags.bits()),
                                 out.flag_words(wear.bits()));
  std::string worth = fmt::format("{} {} {}", object.weight, object.cost, object.rent);
  if (out.is_tba()) {
    kind += ' ' + out.affect_words(object.affects);
    worth += fmt::format(" {} {}", object.level, object.timer);
  } else {
    if (!object.affects.empty()) out.report_unsupported("affects on objects");
    if (object.level != 0) out.report_unsupported("minimum levels on objects");
    if (object.timer != 0) out.report_unsupported("timers on objects");
  }
  const Values values = values_for(out, object);
  out.line("{}\n{}\n{}", kind, fmt::join(values, " "), worth);
}

void write_applies(Writer& out, std::span<const Apply> applies) {
  constexpr std::size_t max = 6;
  if (applies.size() > max) out.report(codes::left_out, "only its first six applies are kept");
  for (const Apply& apply : applies.first(std::min(applies.size(), max))) {
    const int amount = std::clamp(apply.amount, INT8_MIN, INT8_MAX);
    if (amount != apply.amount) {
      out.report(codes::altered,
                 fmt::format("its {} of {} becomes {}, the most that fits",
                             stat_names.at(ordinal(apply.stat)), apply.amount, amount));
    }
    out.line("A\n{} {}", ordinal(apply.stat), amount);
  }
}

}  // namespace

void write_object(Writer& out, const ObjectRecord& object) {
  if (object.keywords.empty()) out.report(codes::altered, "it needs a keyword, and gets `thing`");
  out.line("#{}", object.vnum);
  out.string(object.keywords.empty() ? "thing" : object.keywords.view());
  out.string(object.name);
  out.string(object.room_line);
  out.string(object.action);
  write_numbers(out, object);
  out.triggers(object.triggers);
  out.extras(object.extras);
  write_applies(out, object.applies);
}

}  // namespace mudlark::circle
