#include "realm/login/playing.hpp"

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/looking.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/login/client_reports.hpp"
#include "realm/model/colour.hpp"
#include "session/hub.hpp"

namespace mudlark::realm {
namespace {

/// An alias's commands: `;` parts them, `$1` to `$9` are the words typed, and `$*` is all of them.
/// Empty if they would be longer than `max_bytes`.
std::vector<std::string> expansion_of(std::string_view alias, std::string_view typed,
                                      std::size_t max_bytes) {
  if (alias.find_first_of(";$") == std::string_view::npos)
    return {fmt::format("{} {}", alias, typed)};
  const std::vector<std::string_view> words = split_words(typed);
  std::vector<std::string> lines(1);
  for (std::size_t at = 0; at < alias.size(); ++at) {
    const char next = at + 1 < alias.size() ? alias[at + 1] : '\0';
    if (alias[at] == ';') {
      lines.emplace_back();
    } else if (alias[at] == '$' && next >= '1' && next <= '9') {
      if (const auto word = static_cast<std::size_t>(alias[++at] - '1'); word < words.size())
        lines.back() += words[word];
    } else if (alias[at] == '$' && (next == '*' || next == '$')) {
      lines.back() += alias[++at] == '*' ? typed : "$";
    } else {
      lines.back() += alias[at];
    }
    if (lines.back().size() > max_bytes) return {};
  }
  return lines;
}

/// The mob that staff have switched into, or else the player.
const Character& body_of(Id<const Character> player) {
  const Id<const Character> mob = player.get()->player->switched_into;
  return *(mob ? mob : player).get();
}

}  // namespace

bool Playing::expand_alias(const Player& player, std::string_view line) {
  if (player.aliases.empty()) return false;
  const auto alias = player.aliases.find(lowered(take_word(line)));
  if (alias == player.aliases.end()) return false;
  const auto lines = expansion_of(alias->second, trim(line),
                                  static_cast<std::size_t>(session_.hub().limits.line_bytes));
  if (lines.empty() || !session_.insert({lines.begin() + 1, lines.end()})) {
    session_.send_line("That alias comes to more than can be done at once.");
  } else {
    interpreter_.perform(body_of(player_), lines.front());
  }
  return true;
}

void Playing::on_line(std::string_view line) {
  if (!player_) return session_.close();  // They left, but a fault kept the session from following.
  const Character& player = *player_.get();
  return_from_void(interpreter_.world, player);
  session_.hub().ledger.await(player.player->save_status.batch);

  // What an alias or a speedwalk inserted is taken as it is, so that neither can loop.
  if (!session_.line_was_inserted()) {
    if (trim(line) != "!") last_line_ = line;
    line = last_line_;
    if (expand_alias(*player.player, line)) return;
  }
  interpreter_.perform(body_of(player_), line);
}

void Playing::on_hang_up() {
  const Character* player = player_.get();
  if (!player) return;
  if (const Character* switched_into = std::exchange(edit_player(*player)->switched_into, {}).get())
    edit(*switched_into)->link = {};
  edit(*player)->link = {};
  if (!session_.hub().is_stopping())
    Act(*player).only_if_seen().to_room("$n stares into the distance, link lost.");
}

void Playing::report(Client& client) const {
  if (!player_) return;
  session_.await(player_.get()->player->save_status.batch);
  report_state(interpreter_.world, body_of(player_), client);
}

Prompt Playing::prompt() const {
  if (!player_) return {};
  const Character& player = *player_.get();
  const Character& body = body_of(player_);
  Text text;
  if (player.player->invisibility > 0) text.add(fmt::format("i{} ", player.player->invisibility));
  if (const Character* opponent = body.opponent.get()) {
    text.add(fmt::format("[{} {}] ", name_seen(body, *opponent), condition_of(*opponent)));
  }
  const auto shows = [&](Preference part, int points, Stat most) {
    return player.prefers(Preference::auto_prompt) ? std::int64_t{4} * points < body.stat(most)
                                                   : player.prefers(part);
  };
  if (player.prefers(Preference::afk)) text.add("AFK ");
  // Clients match on this shape: "20H 100M 85V > ".
  if (shows(Preference::show_health, body.health, Stat::health)) {
    text.add(body.health * 3 < body.stat(Stat::health) ? style::harm : style::plain,
             std::to_string(body.health) + "H")
        .add(" ");
  }
  if (shows(Preference::show_mana, body.mana, Stat::mana))
    text.add(std::to_string(body.mana)).add("M ");
  if (shows(Preference::show_moves, body.moves, Stat::moves))
    text.add(std::to_string(body.moves)).add("V ");
  text.add("> ");
  if (has_colour_markup(text)) text = apply_colour(text);
  return {.text = std::move(text), .spaced = !player.prefers(Preference::compact)};
}

}  // namespace mudlark::realm
