#include "dungeon/input/store_lines.hpp"

#include "base/strings.hpp"
#include "dungeon/input/choice_names.hpp"
#include "dungeon/town/store.hpp"

namespace mudlark::dungeon {
namespace {

/// Takes "3" or "all" from the front, if a name follows it.
std::string_view take_quantity(std::string_view& words) {
  std::string_view rest = words;
  const std::string_view first = take_word(rest);
  if (trim(rest).empty() || (!parse_long(first) && !iequals(first, "all"))) return {};
  words = trim(rest);
  return first;
}

/// On the open list of goods.
Refusal trade_goods(DryRun& dry_run, std::string_view words) {
  const std::string_view quantity = take_quantity(words);
  Dialogue goods = open_dialogue(dry_run.run()).value();
  std::erase_if(goods.choices, [](const Choice& choice) { return !is_letter(choice.key); });
  const std::vector<const Choice*> found = choices_named(goods, words);
  if (found.size() != 1) return refusal_of(goods, words, found);
  const bool is_counted = !quantity.empty() && !found.front()->is_gone;
  if (is_counted) dry_run.end_with({store_key::several});
  dry_run.end_with({found.front()->key});
  if (is_counted) dry_run.end_with(answer_key + std::string(quantity));
  return {};
}

}  // namespace

bool is_store_verb(std::string_view word) {
  return iequals(word, "buy") || iequals(word, "sell") || iequals(word, "undo");
}

bool is_in_a_store(const Run& run) {
  return !run.dialogues.empty() && run.dialogues.front()(run).is_store;
}

Refusal plan_trade(DryRun& dry_run, std::string_view line) {
  const Run& run = dry_run.run();
  const std::string_view verb = take_word(line);
  const std::string_view words = trim(line);
  if (!is_in_a_store(run)) return "You are not in a store. In town, 'go' walks you to one.";
  const bool was_selling = run.dialogues.size() > 1 && run.dialogues[1](run).is_store;
  const bool is_buying = iequals(verb, "buy");
  dry_run.back_out_to(was_selling && !is_buying ? 2 : 1);

  if (iequals(verb, "undo")) {
    if (!words.empty() && !has_phrase("a trade", words))
      return "Type 'undo' alone. It takes back the last trade, and then the one before.";
    dry_run.end_with({store_key::take_back});
    return {};
  }
  const bool turns_to_pack = !is_buying && !was_selling;
  if (turns_to_pack) dry_run.try_key({store_key::sell});
  if (words.empty()) return {};
  if (iequals(words, "several")) {
    dry_run.end_with({store_key::several});
    return {};
  }
  Refusal refusal = trade_goods(dry_run, words);
  if (turns_to_pack) dry_run.end_with("escape");
  return refusal;
}

}  // namespace mudlark::dungeon
