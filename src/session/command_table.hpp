#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"

// The words that start a game's commands, and how a typed word finds its command.
namespace mudlark {

/// Each way of typing a command, such as "give THING PERSON". Those of `usage` are parted by " | ".
std::vector<std::string> usage_forms(std::string_view name, std::string_view usage);

/// `Command` is a game's own row. Its `names` are words: its name, and then any others. One that
/// ends in ! must be typed in full.
template <class Command>
class CommandTable {
 public:
  /// One of a command's names.
  struct Entry {
    std::string_view name;
    bool in_full = false;
    Command* command = nullptr;
  };

  CommandTable() = default;
  CommandTable(const CommandTable&) = delete;
  CommandTable& operator=(const CommandTable&) = delete;

  void add(Command command) {
    Command& added = commands_.emplace_back(std::move(command));
    for (std::string_view name : split_words(added.names)) {
      const bool in_full = name.size() > 1 && name.ends_with('!');
      name.remove_suffix(in_full ? 1 : 0);
      add_entry({name, in_full, &added});
    }
  }
  /// Under a name that comes from data, and so is taken just as it is.
  void add_as(std::string_view name, Command command) {
    add_entry({name, false, &commands_.emplace_back(std::move(command))});
  }
  void add(std::initializer_list<Command> commands) {
    for (const Command& command : commands) add(command);
  }

  /// The command of that name, which must exist, to be changed.
  Command& named(std::string_view name) { return *find(name)->command; }

  /// Has these names win their abbreviations, in this order. The rest keep their order, after them.
  void prefer(std::string_view names) {
    const std::vector<std::string_view> order = split_words(names);
    std::ranges::stable_sort(
        entries_, {}, [&](const Entry& entry) { return std::ranges::find(order, entry.name); });
    reindex();
  }

  /// Removes the commands that were added last, for as long as they pass `test`.
  template <class Test>
  void remove_newest(Test test) {
    for (; !commands_.empty() && test(commands_.back()); commands_.pop_back())
      std::erase_if(entries_,
                    [&](const Entry& entry) { return entry.command == &commands_.back(); });
    reindex();
  }

  /// Among the commands that pass `is_open`: the one of exactly that name, or else the first whose
  /// name begins so.
  template <class Test>
  const Entry* find(std::string_view typed, Test is_open) const {
    if (typed.empty()) return nullptr;
    const Entry* first = nullptr;
    for (const std::size_t position : by_initial_.at(initial_of(typed))) {
      const Entry& entry = entries_[position];
      if (!abbreviates(typed, entry.name) || !is_open(*entry.command)) continue;
      if (typed.size() == entry.name.size()) return &entry;
      if (!first) first = &entry;
    }
    return first;
  }
  const Entry* find(std::string_view typed) const {
    return find(typed, [](const Command&) { return true; });
  }

  /// The names of the commands that pass `test`, in the order in which they claim abbreviations.
  template <class Test>
  std::vector<std::string_view> names(Test test) const {
    std::vector<std::string_view> all;
    for (const Entry& entry : entries_) {
      if (test(*entry.command)) all.push_back(entry.name);
    }
    return all;
  }

  /// The name that a word is most likely a slip for.
  template <class Test>
  std::optional<std::string_view> suggest(std::string_view typed, Test is_open) const {
    return closest_match(typed, names(is_open));
  }

  const std::vector<Entry>& entries() const { return entries_; }

 private:
  static std::size_t initial_of(std::string_view word) {
    return static_cast<unsigned char>(to_lower(word[0]));
  }

  void add_entry(Entry entry) {
    by_initial_.at(initial_of(entry.name)).push_back(entries_.size());
    entries_.push_back(entry);
  }

  void reindex() {
    by_initial_ = {};
    for (std::size_t i = 0; i < entries_.size(); ++i)
      by_initial_.at(initial_of(entries_[i].name)).push_back(i);
  }

  std::deque<Command> commands_;
  std::vector<Entry> entries_;
  std::array<std::vector<std::size_t>, 256> by_initial_;
};

}  // namespace mudlark
