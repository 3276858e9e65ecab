#include "realm/life/playing.hpp"

#include "base/strings.hpp"
#include "realm/actions/looking.hpp"
#include "realm/commands/interpreter.hpp"
#include "realm/life/departure.hpp"
#include "realm/life/reports.hpp"
#include "realm/world/ink.hpp"
#include "realm/world/scene.hpp"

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

Character& body_of(Character& player) {
  Character* puppet = player.player->puppet.get();
  return puppet ? *puppet : player;
}

}  // namespace

bool Playing::expand_alias(const Player& player, std::string_view line) {
  if (player.aliases.empty()) return false;
  const auto alias = player.aliases.find(lowered(take_word(line)));
  if (alias == player.aliases.end()) return false;
  const auto lines = expansion_of(alias->second, trim(line),
                                  static_cast<std::size_t>(realm_.hub.limits.line_bytes));
  if (lines.empty() || !session_.insert({lines.begin() + 1, lines.end()})) {
    session_.send_line("That alias comes to more than can be done at once.");
  } else {
    perform(realm_, body_of(*player_.get()), lines.front());
  }
  return true;
}

void Playing::on_line(std::string_view line) {
  Character& player = *player_.get();
  bring_back(realm_, player);
  realm_.hub.ledger.await(player.player->stored_in);

  // What an alias or a speedwalk inserted is taken as it is, so that neither can loop.
  if (!session_.line_was_inserted()) {
    if (trim(line) != "!") last_line_ = line;
    line = last_line_;
    if (expand_alias(*player.player, line)) return;
  }
  perform(realm_, body_of(player), line);
}

void Playing::on_hang_up() {
  Character* player = player_.get();
  if (!player) return;
  if (Character* puppet = std::exchange(player->player->puppet, {}).get()) puppet->link = {};
  player->link = {};
  player->changed();
  if (!realm_.hub.is_stopping())
    Scene(*player).only_if_seen().to_room("$n stares into the distance, link lost.");
}

void Playing::report(Client& client) const {
  session_.await(player_.get()->player->stored_in);
  report_state(realm_, body_of(*player_.get()), client);
}

Prompt Playing::prompt() const {
  Character& player = *player_.get();
  const Character& body = body_of(player);
  Text text;
  if (player.player->invisibility > 0) text.add(fmt::format("i{} ", player.player->invisibility));
  if (const Character* opponent = body.opponent.get()) {
    text.add(fmt::format("[{} {}] ", name_seen(body, *opponent), condition_of(*opponent)));
  }
  // Clients match on this shape: "20H 100M 85V > ".
  if (player.prefers(Preference::show_health)) {
    text.add(body.health * 3 < body.stat(Stat::health) ? style::harm : style::plain,
             std::to_string(body.health) + "H")
        .add(" ");
  }
  if (player.prefers(Preference::show_mana)) text.add(std::to_string(body.mana)).add("M ");
  if (player.prefers(Preference::show_moves)) text.add(std::to_string(body.moves)).add("V ");
  text.add("> ");
  if (has_ink(text)) text = painted(text);
  return {.text = std::move(text), .spaced = !player.prefers(Preference::compact)};
}

}  // namespace mudlark::realm
