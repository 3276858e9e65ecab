#include "realm/model/colour.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/lib.hpp"
#include "formats/mobprog/program.hpp"

namespace mudlark::realm {
namespace {

using namespace circle;

// A piece of markup is this, and then its number in three octal digits.
constexpr char mark_lead = '\x01';
constexpr char digit_zero = '\x10';
constexpr std::size_t mark_bytes = 4;

constexpr std::size_t no_colour = 0;
constexpr std::size_t bold_code = 1;
constexpr std::size_t first_named_code = 2;  ///< Two for each hue: plain, then bright.
constexpr std::size_t first_mixed_code = 64;

struct Hue {
  char code;
  Colour colour;
  std::uint32_t shade = 0;
};

// Black is a grey, since most screens are black themselves. 1 to 3 are the theme's colours.
// clang-format off
constexpr auto hues = std::to_array<Hue>({
  {'r', Colour::red}, {'g', Colour::green}, {'y', Colour::yellow}, {'b', Colour::blue},
  {'m', Colour::magenta}, {'c', Colour::cyan}, {'w', Colour::white},
  {'d', Colour::normal, 0x767676}, {'o', Colour::yellow, 0xFF8700},
  {'p', Colour::magenta, 0xFF5FAF}, {'a', Colour::blue, 0x0087FF},
  {'1', Colour::cyan}, {'2', Colour::white}, {'3', Colour::yellow},
});
// clang-format on

std::string mark(std::size_t number) {
  const auto digit = [&](int shift) {
    return static_cast<char>(digit_zero + (number >> shift & 7));
  };
  return {mark_lead, digit(6), digit(3), digit(0)};
}

/// The number for "F520": a foreground, whose red, green and blue run from 0 to 5.
std::optional<std::size_t> mixed_code(std::string_view code) {
  if (code.size() != 4 || to_lower(code[0]) != 'f') return std::nullopt;
  std::size_t mix = 0;
  for (const char level : code.substr(1)) {
    if (level < '0' || level > '5') return std::nullopt;
    mix = 6 * mix + static_cast<std::size_t>(level - '0');
  }
  return first_mixed_code + mix;
}

std::optional<std::size_t> named_code(char code) {
  if (to_lower(code) == 'n') return no_colour;
  if (code == '+') return bold_code;
  const auto* const hue = std::ranges::find(hues, to_lower(code), &Hue::code);
  if (hue == hues.end()) return std::nullopt;
  return first_named_code + 2 * static_cast<std::size_t>(hue - hues.begin()) +
         (is_upper(code) ? 1 : 0);
}

Style mixed_style(std::size_t mix) {
  constexpr std::array<std::uint32_t, 6> levels{0x01, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
  const std::array parts{mix / 36 % 6, mix / 6 % 6, mix % 6};
  const std::size_t strongest = std::ranges::max(parts);
  Style style;
  int nearest = 0;  // Of the plain colours, red is bit 0, green bit 1 and blue bit 2.
  for (std::size_t i = 0; i < parts.size(); ++i) {
    style.shade = style.shade << 8 | levels.at(parts.at(i));
    if (2 * parts.at(i) > strongest) nearest |= 1 << i;
  }
  style.colour = static_cast<Colour>(nearest);
  return style;
}

std::optional<Style> after_mark(std::string_view digits, std::optional<Style> pen) {
  std::size_t number = 0;
  for (const char digit : digits) number = 8 * number + (static_cast<std::size_t>(digit) & 7);
  if (number >= first_mixed_code) return mixed_style(number - first_mixed_code);
  if (number == bold_code)
    return Style{pen ? pen->colour : Colour::normal, true, pen ? pen->shade : 0};
  if (number == no_colour || (number - first_named_code) / 2 >= hues.size()) return std::nullopt;
  const Hue& hue = hues.at((number - first_named_code) / 2);
  return Style{hue.colour, (number - first_named_code) % 2 == 1, hue.shade};
}

/// Takes the code that `text` starts with, and returns what stands for it.
std::string take_code(std::string_view& text) {
  const auto take = [&](std::size_t bytes) {
    const std::string_view taken = text.substr(0, bytes);
    text.remove_prefix(taken.size());
    return std::string(taken);
  };
  const char code = text.size() > 1 ? text[1] : '\n';
  if (code == text[0]) return take(2);
  if (const auto number = named_code(code)) {
    take(2);
    return mark(*number);
  }
  // An ampersand is common in prose, and a script's substitution must stay whole.
  if (text[0] == '&' || code == '\n' || code == '%') return take(1);
  if (code == '[' || code == '<') {
    const std::size_t close = text.find_first_of(code == '[' ? "]\n" : ">\n");
    if (close != std::string_view::npos && text[close] != '\n') {
      const auto number = mixed_code(take(close + 1).substr(2, close - 2));
      return number ? mark(*number) : "";
    }
  }
  take(1 + first_glyph(text.substr(1)).bytes);
  return code == '*' ? "@" : "";
}

struct PlayerCode {
  std::size_t bytes;
  std::string meaning;
};

std::optional<PlayerCode> player_code_at(std::string_view text) {
  constexpr std::size_t mixed_bytes = std::string_view("@[F520]").size();
  if (text.size() < 2 || text[0] != '@') return std::nullopt;
  if (text[1] == '@') return PlayerCode{2, "@"};
  if (const auto named = named_code(text[1])) return PlayerCode{2, mark(*named)};
  if (text.size() < mixed_bytes || text[1] != '[' || text[mixed_bytes - 1] != ']')
    return std::nullopt;
  const auto mixed = mixed_code(text.substr(2, 4));
  return mixed ? std::optional(PlayerCode{mixed_bytes, mark(*mixed)}) : std::nullopt;
}

/// A colour that is left on ends with its text. Nothing may follow the last line break.
void end_colour(std::string& text) {
  const std::size_t last = text.rfind(mark_lead);
  if (last != std::string::npos && text.substr(last, mark_bytes) != mark(no_colour))
    text.insert(trim_end(text).size(), mark(no_colour));
}

/// Marks up each text that it is shown.
class ColourMarker {
 public:
  explicit ColourMarker(const ColourCodes& codes) : codes_(codes), leads_(codes.starts()) {}

  template <class... Parts>
  void operator()(Parts&... parts) const {
    (mark_up(parts), ...);
  }

 private:
  bool has_codes(std::string_view text) const {
    return std::ranges::any_of(leads_,
                               [&](char lead) { return text.find(lead) != std::string::npos; });
  }

  void mark_up(SharedText& text) const {
    if (has_codes(text)) text = with_colour_markup(text, codes_);
  }
  void mark_up(std::string& text) const {
    if (!has_codes(text)) return;
    text = with_colour_markup(text, codes_);
    text.shrink_to_fit();
  }
  void mark_up(ExtraDescription& extra) const { mark_up(extra.text); }
  void mark_up(std::shared_ptr<const mobprog::Program>& program) const {
    if (!has_codes(program->body)) return;
    auto coloured = std::make_shared<mobprog::Program>(*program);
    for (mobprog::Statement& statement : coloured->statements) mark_up(statement.text);
    program = std::move(coloured);
  }
  void mark_up(ExitRecord& exit) const { mark_up(exit.description); }
  void mark_up(ActMessages& telling) const { (*this)(telling.actor, telling.target, telling.room); }
  template <std::ranges::range List>
  void mark_up(List& list) const {
    for (auto& one : list) mark_up(one);
  }

  const ColourCodes& codes_;
  std::string leads_;
};

}  // namespace

std::string with_colour_markup(std::string_view text, const ColourCodes& codes) {
  const std::string starts = codes.starts();
  std::string result;
  while (!text.empty()) {
    const std::string_view plain = text.substr(0, text.find_first_of(starts));
    result += plain;
    text.remove_prefix(plain.size());
    if (text.empty()) break;
    const auto own = std::ranges::find_if(
        codes.own, [&](const auto& code) { return text.starts_with(code.first); });
    if (own != codes.own.end()) {
      text.remove_prefix(own->first.size());
      if (const auto number = named_code(own->second)) result += mark(*number);
    } else if (codes.leads.find(text[0]) != std::string::npos) {
      result += take_code(text);
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
  }
  end_colour(result);
  return result;
}

std::string with_player_colour(std::string_view typed) {
  std::string result;
  while (!typed.empty()) {
    const PlayerCode next = player_code_at(typed).value_or(PlayerCode{1, {typed[0]}});
    result += next.meaning;
    typed.remove_prefix(next.bytes);
  }
  end_colour(result);
  return result;
}

bool starts_with_player_code(std::string_view text) { return player_code_at(text).has_value(); }

std::string without_colour(std::string_view marked_up) {
  std::string plain(marked_up);
  std::erase_if(plain, [](char byte) { return byte == mark_lead || (byte & ~7) == digit_zero; });
  return plain;
}

void mark_up_colour(Lib& lib) {
  const ColourCodes codes = lib.colour_codes();
  if (codes.starts().empty()) return;
  const ColourMarker mark_up(codes);
  for (ZoneRecord& zone : lib.zones) mark_up(zone.name);
  for (RoomRecord& room : lib.rooms) mark_up(room.name, room.description, room.exits, room.extras);
  for (MobRecord& mob : lib.mobs) mark_up(mob.name, mob.room_line, mob.description, mob.programs);
  for (ObjectRecord& item : lib.objects)
    mark_up(item.name, item.room_line, item.action, item.extras);
  for (ShopRecord& shop : lib.shops) mark_up(shop.messages);
  for (QuestRecord& quest : lib.quests) {
    mark_up(quest.name, quest.summary, quest.briefing, quest.on_completion, quest.on_abandoning);
  }
  for (TriggerRecord& trigger : lib.triggers) {
    // Each line is a text of its own.
    const std::string body = std::exchange(trigger.body, {});
    for (std::string_view rest = body; !rest.empty();) {
      trigger.body.append(with_colour_markup(take_line(rest), codes)).append("\n");
    }
    trigger.body.shrink_to_fit();
  }
  for (Social& social : lib.prose.socials) {
    mark_up(social.alone, social.at_other, social.not_found, social.at_self, social.at_part,
            social.at_object);
  }
  for (CombatMessage& blow : lib.prose.messages)
    mark_up(blow.kill, blow.miss, blow.hit, blow.immortal);
  for (HelpEntry& entry : lib.prose.help) mark_up(entry.text);
  for (auto& [name, text] : lib.prose.texts) mark_up(text);
}

bool has_colour_markup(const Text& text) { return text.str().find(mark_lead) != std::string::npos; }

Text apply_colour(const Text& text) {
  Text result;
  std::optional<Style> pen;
  text.each_run([&](Style own, std::string_view run) {
    while (!run.empty()) {
      const std::string_view plain = run.substr(0, run.find(mark_lead));
      result.add(pen.value_or(own), plain);
      run.remove_prefix(plain.size());
      if (run.empty()) break;
      // A script may have cut a mark short.
      std::size_t end = 1;
      while (end < std::min(mark_bytes, run.size()) && (run[end] & ~7) == digit_zero) ++end;
      pen = after_mark(run.substr(1, end - 1), pen);
      run.remove_prefix(end);
    }
  });
  std::size_t read = 0;
  std::size_t written = 0;
  const auto moved = [&](std::size_t at) {
    const std::size_t from = std::exchange(read, at);
    return written += without_colour(std::string_view(text.str()).substr(from, at - from)).size();
  };
  for (const Text::Link& link : text.links()) {
    const std::size_t begin = moved(link.begin);
    result.link(begin, moved(link.end), link.offers);
  }
  return result;
}

}  // namespace mudlark::realm
