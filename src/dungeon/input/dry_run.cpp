#include "dungeon/input/dry_run.hpp"

#include "base/strings.hpp"
#include "dungeon/input/aiming.hpp"
#include "dungeon/input/choice_names.hpp"
#include "dungeon/input/keys.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t max_suggested = 4;
/// These bound the work that one line can cause.
constexpr std::size_t max_keys_in_a_line = 12;
constexpr std::size_t max_words_in_a_name = 16;

std::string suggestions(const std::vector<const Choice*>& choices) {
  std::vector<std::string> labels;
  for (const Choice* choice : std::span(choices).first(std::min(choices.size(), max_suggested)))
    labels.push_back(choice->label);
  if (choices.size() > max_suggested)
    labels.push_back(fmt::format("and {} more", choices.size() - max_suggested));
  return join(labels, "; ");
}

}  // namespace

Refusal refusal_of(const Dialogue& menu, std::string_view words,
                   const std::vector<const Choice*>& found) {
  if (found.size() > 1) return fmt::format("Say which: {}.", suggestions(found));
  std::vector<const Choice*> all;
  for (const Choice& choice : menu.choices) {
    if (choice.is_on_offer()) all.push_back(&choice);
  }
  const std::string miss = fmt::format("Nothing answers to '{}'.", words);
  return all.empty() || all.size() > max_suggested
             ? miss
             : fmt::format("{} The choice is: {}.", miss, suggestions(all));
}

void DryRun::try_key(std::string key) {
  press(run_, key);
  keys_.push_back(std::move(key));
}

bool DryRun::try_asking(char key) {
  const std::optional<Dialogue> before = open_dialogue(run_);
  const std::size_t staying = run_.dialogues.size() - (before && !before->stays ? 1 : 0);
  const int turn = run_.turn;
  try_key({naming_key, key});
  // What comes after a turn is not for the player to know without spending it.
  return run_.turn == turn && run_.dialogues.size() > staying;
}

void DryRun::back_out_to(std::size_t open) {
  for (std::size_t left = run_.dialogues.size(); left > open; --left) try_key("escape");
}

Refusal DryRun::answer(std::string_view words, Answering how) {
  const Dialogue question = open_dialogue(run_).value();
  if (question.kind == Dialogue::Kind::menu) return choose(question, words, how);
  if (question.kind == Dialogue::Kind::words) end_with(answer_key + std::string(words));
  if (question.kind != Dialogue::Kind::direction) return {};
  const Direction* way = direction_named(words);
  if (!way && question.targets) return aim(question, words);
  if (!way) return fmt::format("'{}' is not a direction, such as n or sw.", words);
  end_with(std::string(way->arrow));
  return {};
}

Refusal DryRun::aim(const Dialogue& question, std::string_view words) {
  const std::optional<std::string> key = key_for_target(run_, question, words);
  if (!key) return fmt::format("'{}' is not a direction, or anything in range.", words);
  end_with(*key);
  return {};
}

std::optional<Refusal> DryRun::choose_and_go_on(const Choice& choice, std::string_view words) {
  if (keys_.size() >= max_keys_in_a_line) return std::nullopt;
  DryRun further = *this;
  if (!further.try_asking(choice.key)) return std::nullopt;
  // A page asks nothing, so words that were meant as an answer have found none.
  const Dialogue::Kind next = open_dialogue(further.run_)->kind;
  if (next == Dialogue::Kind::page || next == Dialogue::Kind::film) return std::nullopt;
  Refusal refusal = further.answer(words, Answering::ahead);
  if (refusal.empty()) *this = std::move(further);
  return refusal;
}

Refusal DryRun::choose(const Dialogue& menu, std::string_view words, Answering how) {
  // As in `fire n`, with one kind of round, whatever its letter.
  const bool may_assume = how == Answering::ahead && menu.choices.size() == 1;
  if (may_assume && direction_named(words) && choose_and_go_on(menu.choices[0], words) == "")
    return {};

  const std::vector<std::string_view> all = split_words(words);
  for (std::size_t count = std::min(all.size(), max_words_in_a_name); count > 0; --count) {
    const std::string_view name(words.begin(), all[count - 1].end());
    const std::string_view rest = trim(words.substr(name.size()));
    const std::vector<const Choice*> found = choices_named(menu, name, how == Answering::warily);
    if (rest.empty() && found.size() > 1) return refusal_of(menu, words, found);
    if (found.size() != 1) continue;
    if (!rest.empty())
      return choose_and_go_on(*found.front(), rest).value_or(refusal_of(menu, words, {}));
    end_with({found.front()->key});
    return {};
  }
  if (const auto outcome = may_assume ? choose_and_go_on(menu.choices[0], words) : std::nullopt)
    return *outcome;
  return refusal_of(menu, words, {});
}

}  // namespace mudlark::dungeon
