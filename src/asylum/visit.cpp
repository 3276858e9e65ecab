#include "asylum/visit.hpp"

#include "asylum/calendar.hpp"
#include "asylum/files/callers.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {

Visit::Visit(const DoorContext& context, int record, std::string name)
    : DoorContext(context), number(record), listed_name(std::move(name)) {
  PlayerRecords records(game);
  // Until it was claimed, a night on another node could have given the record to someone else.
  if (records.number_of(listed_name) != number)
    throw Failure(fmt::format("record {} of PLAYERS.DAT changed hands during the call", number));
  saved_ = me = records.player(number).value();
  saved_draft_ = draft = read_draft(records.read(records.draft_file(number)));
  notes = read_case_notes(records.read(records.case_file(number)));
  saved_notes_ = write_case_notes(notes);
  log_unread(io, records.case_file(number), notes.unread);
  screen.around_questions = [this] { save(); };
}

Visit::~Visit() {
  screen.around_questions = [] {};
  game.locks.release(number);
}

void Visit::save_with(const std::function<void(PlayerRecords&)>& change) {
  PlayerRecords records(game);
  const std::optional<Player> stored = records.player(number);
  if (!stored || stored->alias != saved_.alias) {
    throw Failure(
        fmt::format("record {} of PLAYERS.DAT was damaged or replaced while in play", number));
  }
  const auto merge = [&] {
    records.put_bytes(number, write_changes(records.bytes(number), saved_, me));
    saved_ = me = lunatix::read_player(records.bytes(number));
  };
  merge();
  change(records);
  merge();
  if (std::exchange(saved_draft_, draft) != draft) {
    const Path file = records.draft_file(number);
    draft.is_blank() ? records.remove(file) : records.replace(file, write_draft(draft));
  }
  if (const std::string text = write_case_notes(notes); std::exchange(saved_notes_, text) != text) {
    const Path file = records.case_file(number);
    text.empty() ? records.remove(file) : records.replace(file, text);
  }
  for (const std::string& item : std::exchange(news_, {})) records.report(item);
  records.commit();
  for (const auto& [account, news] : std::exchange(notices_, {})) io.notify(account, news);
}

void Visit::notify(PlayerRecords& records, std::string_view alias, std::string_view news) {
  const CallerRegistry callers(records, game);
  for (const lunatix::NameEntry& name : records.names()) {
    if (!lunatix::same_name(name.alias, alias)) continue;
    for (const CallerAccount& account : callers.accounts()) {
      if (account.host == caller.host && iequals(account.listed, name.real))
        notices_.emplace_back(account.name, lunatix::uncoloured(news));
    }
  }
}

bool Visit::may_write() {
  if (is_muted) screen.tell("The staff have muted you, and taken away your pencil.");
  return !is_muted;
}

void Visit::report(std::string_view deed) {
  news_.push_back(fmt::format("{} {}", named(me), deed));
}

bool Visit::spend(int amount) {
  if (amount > me.money) {
    screen.tell("That comes to {}, and you have {}. Credit was withdrawn after the last time.",
                bucks(amount), bucks(me.money));
    return false;
  }
  me.money -= amount;
  return true;
}

void Visit::award(Content::Prize prize, int size) {
  using Prize = Content::Prize;
  const Level& at = level(me);
  if (prize == Prize::advantage && !me.advantage) {
    me.advantage = true;
    screen.tell("You gain `#an unfair advantage`7.");
  } else if (prize == Prize::health && me.hit_points < at.hit_points) {
    me.hit_points = at.hit_points;
    screen.tell("You are back to `0full health`7.");
  } else if (prize == Prize::fights) {
    add(me.closet_fights, size);
    screen.tell("You gain `0{}`7.", counted(size, "closet fight"));
  } else if (prize == Prize::experience) {
    const int learnt = at.fight_exp * size;
    screen.tell("You gain `!{} experience`7.", with_commas(learnt));
    learn(learnt);
  } else {
    const int found = at.fight_money * size * dice.between(80, 120) / 100;
    add(me.money, found);
    if (prize == Prize::health)
      return screen.tell("You are well already, and get {} in lieu.", bucks(found));
    screen.tell("You come away with {}.", bucks(found));
  }
}

void Visit::learn(int experience) {
  const int needed = experience_to_pass(level_of(me));
  const bool was_short = me.experience < needed;
  add(me.experience, experience);
  if (was_short && me.experience >= needed && level_of(me) < top_level)
    screen.tell("`#A slip flutters down: the office will see you now.");
}

Losses Visit::die(std::string_view how) {
  const Losses losses = kill(me);
  report(how);
  is_leaving = true;
  screen.tell("`@{}", dice.pick(content.deaths));
  screen.tell("You lose {} and `!{} experience`7. The record will be corrected tomorrow.",
              bucks(losses.money), with_commas(losses.experience));
  return losses;
}

std::optional<std::string> Visit::write_line(std::string_view prompt, std::size_t max_bytes) {
  screen.edit(prompt, draft.unfinished, max_bytes);
  std::string typed(trim(std::exchange(draft.unfinished, {})));
  if (!iequals(typed, "/A")) return typed;
  draft = {};
  screen.tell("You tear it up. The pieces are filed.");
  return std::nullopt;
}

bool Visit::is_day_of(Content::Perk perk) const {
  return occasion_on(content, io.today()).perk == perk;
}

const Content::LevelText& Visit::level_text() const {
  return content.levels.at(static_cast<std::size_t>(level_of(me) - 1));
}

const Content::Item& Visit::item(GearKind kind, int grade) const {
  return (kind == GearKind::weapon ? content.weapons : content.defences)
      .at(static_cast<std::size_t>(grade));
}

void log_unread(DoorIo& io, const Path& file, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) {
    io.log(fmt::format("{}: this line makes no sense, and is kept but not used: {}", file.string(),
                       cp437::to_utf8(lunatix::uncoloured(line))));
  }
}

std::string bucks(int amount) { return fmt::format("`${}`7", counted(amount, "buck")); }

std::string named(const Player& player) { return fmt::format("`%{}`7", player.alias); }

std::string formally(const Player& player) {
  return fmt::format("{} {}", iequals(player.sex, "F") ? "Ms" : "Mr", player.alias);
}

}  // namespace mudlark::asylum
