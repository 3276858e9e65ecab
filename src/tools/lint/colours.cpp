#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "realm/model/colour.hpp"
#include "tools/lint/lint_context.hpp"

// Colour codes that players would see as they are written.
namespace mudlark::tools::lint {
namespace {

/// One way of writing colours. Its lead is found in plain prose too, so a text is taken to have
/// codes only if it has one that turns colour off, or starts with one.
struct ColourScheme {
  std::string_view lead;
  std::string_view resets;
  bool may_start_prose = false;
};

constexpr auto colour_schemes = std::to_array<ColourScheme>({
    {.lead = "@", .resets = "n"},
    {.lead = "&", .resets = "nN0"},
    {.lead = "/c", .resets = "0"},
    {.lead = "\\c", .resets = "0"},
    {.lead = "{", .resets = "x", .may_start_prose = true},
    {.lead = "^", .resets = "n", .may_start_prose = true},
    {.lead = "`", .resets = "n", .may_start_prose = true},
    {.lead = "\t", .resets = "n", .may_start_prose = true},
});

/// Most texts have none, and one pass finds that out sooner than a search for each.
bool has_any_lead(std::string_view text) {
  static constexpr auto is_lead = [] {
    std::array<bool, 256> table{};
    for (const ColourScheme& scheme : colour_schemes)
      table.at(static_cast<unsigned char>(scheme.lead[0])) = true;
    return table;
  }();
  return std::any_of(text.begin(), text.end(),
                     [](char byte) { return is_lead[static_cast<unsigned char>(byte)]; });
}

bool has_codes(std::string_view text, const ColourScheme& scheme) {
  constexpr auto npos = std::string_view::npos;
  for (auto at = text.find(scheme.lead); at != npos; at = text.find(scheme.lead, at + 1)) {
    const std::string_view code = text.substr(at + scheme.lead.size(), 2);
    if (code.empty()) break;
    if (code.starts_with(scheme.lead)) {
      ++at;  // A doubled lead is meant to be shown.
      continue;
    }
    const bool in_word = code.size() == 2 && (is_lower(code[1]) || is_digit(code[1]));
    const bool in_address = text.substr(at + scheme.lead.size(), 3).find('=') != npos;
    if (!in_word && !in_address && scheme.resets.find(code[0]) != npos) return true;
    if (at == 0 && is_letter(code[0]) && !scheme.may_start_prose) return true;
  }
  return false;
}

/// A page that explains the codes writes `@@n`, and means `@n` to be shown.
std::string without_escapes(std::string_view text, std::string_view leads) {
  std::string rest;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escape = leads.find(text[at]) != std::string_view::npos && at + 1 < text.size() &&
                           (text[at + 1] == text[at] || text[at + 1] == '*');
    rest += is_escape ? ' ' : text[at];
    if (is_escape) ++at;
  }
  return rest;
}

/// Counts the texts in which each scheme's codes are left once the world's own have become colours.
class RawColours {
 public:
  explicit RawColours(const LintContext& context)
      : context_(context), codes_(context.lib.colour_codes()), leads_(codes_.leads) {}

  void look(SourceLocation location, std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
      if (!has_any_lead(text)) continue;
      for (std::size_t i = 0; i < colour_schemes.size(); ++i) {
        const ColourScheme& scheme = colour_schemes.at(i);
        if (!has_codes(text, scheme) ||
            !has_codes(realm::with_colour_markup(without_escapes(text, leads_), codes_), scheme))
          continue;
        if (found_.at(i).texts++ == 0) found_.at(i).first = location;
      }
    }
  }

  void report() const {
    for (std::size_t i = 0; i < colour_schemes.size(); ++i) {
      const auto& [first, texts] = found_.at(i);
      if (texts == 0) continue;
      const std::string_view lead = colour_schemes.at(i).lead;
      context_.report(
          codes::raw_colour, first,
          fmt::format("colour codes that start with {} will print as written, in {}: {}",
                      lead == "\t" ? "a tab" : lead, counted(texts, "text"), reason(lead)));
    }
  }

 private:
  struct Found {
    SourceLocation first;
    int texts = 0;
  };

  std::string reason(std::string_view lead) const {
    if (lead != "@" && lead != "&") return "Mudlark does not know them";
    if (leads_.find(lead) != std::string_view::npos) return "they are not among Mudlark's";
    return fmt::format("set `colour_codes = \"{}\"`", leads_.empty() ? lead : "both");
  }

  const LintContext& context_;
  ColourCodes codes_;
  std::string_view leads_;
  std::array<Found, colour_schemes.size()> found_{};
};

}  // namespace

void check_colours(const LintContext& context, std::string_view text_folder) {
  RawColours raw(context);
  for (const RoomRecord& room : context.lib.rooms) {
    raw.look(room.location, {room.name, room.description});
    for (const ExitRecord& exit : room.exits) raw.look(room.location, {exit.description});
    for (const ExtraDescription& extra : room.extras) raw.look(room.location, {extra.text});
  }
  for (const MobRecord& mob : context.lib.mobs) {
    raw.look(mob.location, {mob.name, mob.room_line, mob.description});
  }
  for (const ObjectRecord& object : context.lib.objects) {
    raw.look(object.location, {object.name, object.room_line, object.action});
    for (const ExtraDescription& extra : object.extras) raw.look(object.location, {extra.text});
  }
  for (const TriggerRecord& trigger : context.lib.triggers)
    raw.look(trigger.location, {trigger.body});
  // Help and texts keep no place of their own.
  for (const HelpEntry& entry : context.lib.prose.help) raw.look({text_folder}, {entry.text});
  for (const auto& [name, text] : context.lib.prose.texts) raw.look({text_folder}, {text});
  raw.report();
}

}  // namespace mudlark::tools::lint
