#include "tools/import/import.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/accounts.hpp"
#include "lobby/bans.hpp"
#include "realm/features/houses.hpp"
#include "realm/loading/world_identity.hpp"
#include "realm/persistence/floor_store.hpp"
#include "realm/persistence/message_store.hpp"
#include "realm/persistence/player_store.hpp"
#include "session/document.hpp"
#include "session/in_memory.hpp"
#include "session/player_name.hpp"
#include "session/stored_map.hpp"
#include "tools/import/conversion.hpp"
#include "tools/import/password_queue.hpp"

namespace mudlark::tools {
namespace {

using players::PlayerData;

// What has been brought in, so that it is not brought again even if it has since been deleted.
constexpr document::RecordKind imported_characters{"import.character", 1};
constexpr document::RecordKind imported_boards{"import.board", 1};
constexpr document::RecordKind imported_houses{"import.house", 1};
constexpr document::RecordKind imported_bans{"import.ban", 1};

struct ImportedCharacter {
  Instant born;
  std::int64_t number = 0;
};

struct ImportedBoard {
  std::vector<std::string> headings;
};

struct ImportForm {
  static void fields(document::Is<ImportedCharacter> auto& character, auto&& field) {
    field("born", character.born);
    field("number", character.number);
  }

  static void fields(document::Is<ImportedBoard> auto& board, auto&& field) {
    field("headings", board.headings);
  }
};

template <class Record>
using ImportLog = StoredMap<std::string, Record, ImportForm>;

bool is_fork(const PlayerData& old, const circle::Ruleset& rules) {
  const auto has_new_class = [&](const players::Character& one) {
    return !with_old_number(rules.classes, one.character_class);
  };
  return old.has_foreign_tags || std::ranges::any_of(old.characters, has_new_class);
}

/// Why the levels of staff may be mortals' in this game, if they may. No player file says where
/// staff begin, but the first character of a game is given its top level. A ruleset does say.
std::optional<std::string> doubt_about_levels(const PlayerData& old, const circle::Ruleset& rules) {
  const int top = rules.levels.top();
  if (old.highest_level > top) return fmt::format("this game's levels reach {}", old.highest_level);
  const auto is_founder = [&](const players::Character& one) {
    return one.id == 1 && one.level == top;
  };
  if (is_fork(old, rules) && rules.file.empty() && std::ranges::none_of(old.characters, is_founder))
    return fmt::format("this game is a fork whose first character is not at level {}", top);
  return std::nullopt;
}

std::optional<std::string> problem_with(const players::Character& who, const circle::Ruleset& rules,
                                        const std::optional<std::string>& level_doubt) {
  if (player_name_problem(who.name))
    return "names here are of 2 to 20 letters, and not words that commands use";
  const auto fields = std::to_array<std::tuple<const char*, int, bool>>(
      {{"level", who.level, who.level >= 0 && who.level <= rules.levels.top()},
       {"class", who.character_class,
        with_old_number(rules.classes, who.character_class) != nullptr},
       {"sex", who.sex, who.sex >= 0 && who.sex < std::ssize(circle::sex_names)}});
  for (const auto& [what, number, is_known] : fields) {
    if (!is_known)
      return fmt::format("{} {} is not {}", what, number,
                         rules.file.empty() ? "a stock one" : "in the ruleset");
  }
  if (level_doubt && who.level > rules.levels.last_mortal())
    return fmt::format("level {} is staff here, but may have been mortal: {}", who.level,
                       *level_doubt);
  return std::nullopt;
}

class Import {
 public:
  Import(const PlayerData& old, const circle::Lib& lib, Storage& storage)
      : old_(old),
        hub_({}, {}, storage, worker_, log_),
        world_(lib, lib.prose, dice_, hub_.timers, hub_.undo),
        players_(hub_),
        floors_(hub_.ledger),
        messages_(hub_.ledger),
        accounts_(hub_.ledger),
        passwords_(old),
        level_doubt_(doubt_about_levels(old, *lib.ruleset)),
        misencoded_(old.misencoded),
        faults_(old.faults) {
    hub_.ledger.on_failure = [](const std::string& reason) { throw Failure(reason); };
  }

  void take_everything(const players::Progress& progress) {
    // In this order, characters in a new data folder keep their numbers.
    std::vector<const players::Character*> by_id;
    by_id.reserve(old_.characters.size());
    for (const players::Character& one : old_.characters) by_id.push_back(&one);
    std::ranges::stable_sort(by_id, {}, &players::Character::id);
    for (std::size_t done = 0; const players::Character* one : by_id) {
      take_character(*one);
      progress(++done, by_id.size());
    }
    for (const players::Letter& letter : old_.mail) take_letter(letter);
    for (const auto& [vnum, posts] : old_.boards) take_board(vnum, posts);
    realm::Houses houses(hub_);
    for (const players::House& house : old_.houses) take_house(house, houses);
    for (const players::Ban& ban : old_.bans) take_ban(ban);
  }

  bool has_faults() const { return !faults_.empty(); }

  const std::set<std::string>& misencoded() const { return misencoded_; }

  void commit(const std::string& world_path, const players::Progress& hashing) {
    if (!world_path.empty()) realm::record_world(hub_.ledger, world_.lib(), world_path);
    passwords_.hash_into(accounts_, hashing);
    hub_.ledger.end_turn();
    worker_.finish();
  }

  /// `verb` says what became of it all.
  std::string report(std::string_view verb) const {
    std::string text = fmt::format("{} {} with {}, {} and {}, from {}.\n", verb,
                                   counted(characters_, "player"), counted(items_, "item"),
                                   counted(letters_, "letter"), counted(posts_, "post"), old_.kind);
    const auto list = [&](std::string_view heading, const std::vector<std::string>& lines) {
      if (!lines.empty()) text += fmt::format("\n{}\n", heading);
      for (const std::string& line : lines) text += fmt::format("  {}\n", printable(line));
    };
    if (houses_ + bans_ > 0) {
      text += fmt::format("Also {} with {}, and {}.\n", counted(houses_, "house"),
                          counted(furnishings_, "item"), counted(bans_, "ban"));
    }
    if (earlier_ > 0)
      text += fmt::format("Left as they are: {} imported before.\n", counted(earlier_, "player"));
    list("Staff, who keep their levels:", staff_);
    std::vector<std::string> losses = old_.notes;
    if (!old_.deleted.empty()) losses.push_back("deleted characters: " + join(old_.deleted, ", "));
    for (const auto& [what, whose] : lost_) losses.push_back(what + ": " + join(whose, ", "));
    if (!variables_.empty())
      list("Tags that are kept only as variables, for your scripts and formulas:",
           {join(variables_, ", ")});
    list("Not carried over:", losses);
    list("Faults:", faults_);
    if (needs_ruleset())
      text +=
          "\nThis game is not stock, and its world has no ruleset. To draft one from its C:\n"
          "  mudlark ruleset draft SRC --output LIB\n";
    return text;
  }

 private:
  struct Known {
    std::string name;
    std::int64_t number = 0;  ///< Ours. 0 for someone who has no character here.
    bool is_new = false;
  };

  bool needs_ruleset() const {
    const circle::Ruleset& rules = world_.ruleset();
    return rules.file.empty() && (old_.highest_level > rules.levels.top() || is_fork(old_, rules));
  }

  void take_character(const players::Character& who) {
    const std::string name = proper_name(who.name);
    Known& known = by_old_id_[who.id] = {name};
    if (const auto number = earlier_number(who)) {
      known.number = *number;
      ++earlier_;
      return;
    }
    const auto problem = accounts_.name_of(name) || players_.summary(name)
                             ? "there is already an account of that name"
                             : problem_with(who, world_.ruleset(), level_doubt_);
    if (problem) return faults_.push_back(fmt::format("{}: {}", name, *problem));

    Conversion convert(world_, old_.server);
    accounts_.save(
        {.name = name,
         .role = who.level == world_.levels().top() ? StaffRole::owner : StaffRole::none});
    if (!passwords_.add(name, who.password))
      convert.lost.insert("a password that is not usable; set one with `mudlark admin password`");
    // Level 0 chose a name and never entered the game, and is asked the rest again.
    if (who.level > 0) {
      realm::StoredCharacter character = convert_character(convert, who);
      known.number = character.player.number = players_.next_player_number(keepable(who.id));
      players_.put(character);
    }
    known.is_new = true;
    characters_done_.put(lowered(name), {who.born, known.number});
    if (who.level > world_.levels().last_mortal())
      staff_.push_back(fmt::format("{}, level {}", name, who.level));
    ++characters_;
    items_ += count_of(who.belongings);
    note_losses(convert, name);
  }

  static std::int64_t keepable(std::int64_t id) { return std::in_range<int>(id) ? id : 0; }

  static int count_of(const std::vector<players::Item>& items) {
    int count = 0;
    for (const players::Item& item : items) count += 1 + count_of(item.contents);
    return count;
  }

  /// A namesake from another game was born at another moment.
  std::optional<std::int64_t> earlier_number(const players::Character& who) const {
    const ImportedCharacter* earlier = characters_done_.find(lowered(who.name));
    return earlier && earlier->born == who.born ? std::optional(earlier->number) : std::nullopt;
  }

  void take_letter(const players::Letter& letter) {
    const auto to = by_old_id_.find(letter.to);
    if (to == by_old_id_.end() || to->second.number == 0) {
      lost_["mail to someone who is not coming"].insert(fmt::format("id {}", letter.to));
      return;
    }
    if (!to->second.is_new) return;
    const auto from = by_old_id_.find(letter.from);
    const Known author = from == by_old_id_.end() ? Known{"someone"} : from->second;
    Conversion convert(world_, old_.server);
    messages_.mailbox(to->second.number)
        .add({author.number, author.name, letter.sent, "", convert.prose(letter.text)});
    ++letters_;
    note_losses(convert, "mail to " + to->second.name);
  }

  void take_board(circle::Vnum vnum, const std::vector<players::Post>& posts) {
    const std::string key = std::to_string(vnum);
    ImportedBoard done = boards_done_.find(key) ? *boards_done_.find(key) : ImportedBoard();
    std::multiset<std::string> earlier(done.headings.begin(), done.headings.end());

    Conversion convert(world_, old_.server);
    auto board = messages_.board(vnum);
    for (const players::Post& post : posts) {
      if (earlier.extract(post.heading)) continue;
      const auto author = players_.summary(post.author);
      board.add({author ? author->number : 0,
                 post.author.empty() ? "someone" : convert.plain(post.author), post.day,
                 convert.line(post.subject), convert.prose(post.text)});
      done.headings.push_back(post.heading);
      ++posts_;
    }
    boards_done_.put(key, done);
    note_losses(convert, "board " + key);
  }

  /// Null for someone who did not come, or who has since left.
  const Known* resident(std::int64_t old_id) const {
    const auto found = by_old_id_.find(old_id);
    if (found == by_old_id_.end()) return nullptr;
    const auto summary = players_.summary(found->second.name);
    return summary && summary->number == found->second.number ? &found->second : nullptr;
  }

  void take_house(const players::House& old, realm::Houses& houses) {
    const std::string key = std::to_string(old.room);
    if (hub_.ledger.find(imported_houses.name, key)) return;
    const Known* owner = resident(old.owner);
    if (!owner || houses.all().contains(old.room)) {
      lost_[owner ? "a house whose room is a house here already"
                  : "a house whose owner is not coming"]
          .insert("room " + key);
      return;
    }
    realm::House house{owner->number, owner->name, {}, old.built, old.paid};
    for (const std::int64_t id : old.guests) {
      if (const Known* guest = resident(id)) house.guests.emplace(guest->number, guest->name);
    }
    houses.put(old.room, house);

    Conversion convert(world_, old_.server);
    convert.lost = old.unread;
    for (realm::StoredObject& item : convert_items(convert, old.contents))
      floors_.add({.room = old.room, .object = std::move(item)});
    imported_houses.put(hub_.ledger, key, {});
    ++houses_;
    furnishings_ += count_of(old.contents);
    note_losses(convert, "house " + key);
  }

  void take_ban(const players::Ban& old) {
    using enum players::Ban::Kind;
    const std::optional<std::string> pattern = address_pattern(old.site);
    if (old.kind == none || (pattern && hub_.ledger.find(imported_bans.name, *pattern))) return;
    if (!pattern) {
      lost_["a ban that is not of an address, or of the start of one"].insert(old.site);
      return;
    }
    ban_list_.impose(*pattern, {.newcomers_only = old.kind != everyone && old.kind != selected,
                                .spares_site_ok = old.kind == selected,
                                .terms = {printable(old.by)}});
    imported_bans.put(hub_.ledger, *pattern, {});
    ++bans_;
  }

  void note_losses(const Conversion& convert, const std::string& whose) {
    for (const std::string& what : convert.lost) lost_[what].insert(whose);
    variables_.insert(convert.variables.begin(), convert.variables.end());
    misencoded_.insert(convert.misencoded.begin(), convert.misencoded.end());
  }

  const PlayerData& old_;
  Log log_{[](Log::Level, std::string_view) {}};
  ManualWorker worker_;
  Hub hub_;
  Dice dice_{1};
  realm::World world_;
  realm::PlayerStore players_;
  realm::FloorStore floors_;
  realm::MessageStore messages_;
  ImportLog<ImportedCharacter> characters_done_{imported_characters, hub_.ledger, hub_.undo};
  ImportLog<ImportedBoard> boards_done_{imported_boards, hub_.ledger, hub_.undo};
  lobby::Accounts accounts_;
  lobby::Bans ban_list_{hub_};
  PasswordQueue passwords_;
  std::optional<std::string> level_doubt_;
  std::set<std::string> misencoded_;
  std::map<std::int64_t, Known> by_old_id_;

  std::vector<std::string> faults_;
  std::vector<std::string> staff_;
  std::set<std::string> variables_;
  std::map<std::string, std::set<std::string>> lost_;  ///< Whose, by what.
  int characters_ = 0, earlier_ = 0, items_ = 0, letters_ = 0, posts_ = 0;
  int houses_ = 0, furnishings_ = 0, bans_ = 0;
};

std::string misencoding_report(const std::set<std::string>& places, const std::string& encoding) {
  constexpr std::size_t max_listed = 20;
  std::string text = fmt::format("Some text is not {}:\n", printable(encoding));
  for (const std::string& place : places | std::views::take(max_listed))
    text += fmt::format("  {}\n", printable(place));
  if (places.size() > max_listed)
    text += fmt::format("  and {} more\n", places.size() - max_listed);
  return text +
         "\nNothing was imported. Name the game's encoding with --encoding (often latin1), or mend "
         "that text.\n";
}

}  // namespace

Report import_players(const PlayerData& old, const circle::Lib& world, Storage& storage,
                      const ImportOptions& options, const players::Progress& progress,
                      const players::Progress& hashing) {
  Import work(old, world, storage);
  work.take_everything(progress);
  // Even with `skip_faults`: a wrong encoding would damage text that seemed to decode, too.
  if (!work.misencoded().empty())
    return {misencoding_report(work.misencoded(), old.encoding), ExitStatus::failed};
  if (work.has_faults() && !options.skip_faults) {
    return {work.report("Found") +
                "\nNothing was imported. Mend the faults, or pass --skip-faults to go without what "
                "they affect.\n",
            ExitStatus::failed};
  }
  if (!options.dry_run) work.commit(options.world_path, hashing);
  return {work.report(options.dry_run ? "Would import" : "Imported"),
          work.has_faults() ? ExitStatus::failed : ExitStatus::ok};
}

}  // namespace mudlark::tools
