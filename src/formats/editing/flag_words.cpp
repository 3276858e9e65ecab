#include "formats/editing/flag_words.hpp"

#include <bit>

#include "base/strings.hpp"
#include "formats/circle/reading/scanner.hpp"
#include "formats/editing/growth.hpp"

namespace mudlark::editing {
namespace {

const FlagBits* flag_bits_of(const RecordText& record, const Field& field) {
  const Place* place = record.place(field.place_name(), field.part);
  for (const FlagBits& flags : record.outline().flags) {
    if (place && flags.span.begin == place->span.begin) return &flags;
  }
  return nullptr;
}

/// Each word's bits.
std::vector<std::uint64_t> words_of(const RecordText& record, const Field& field) {
  const Fields words(record.at(field.place_name(), field.part).value_or(""), {}, {});
  const FlagBits* known = flag_bits_of(record, field);
  std::vector<std::uint64_t> all(words.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all.size() > 1 || !words.word(i).starts_with('-'))
      all[i] = known && known->is_wide && all.size() == 1 ? words.wide_bits(i) : words.bits(i);
  }
  return all;
}

std::string flag_word(std::uint64_t bits, bool in_letters) {
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (!in_letters || bits == 0 || bits >> alphabet.size() != 0) return std::to_string(bits);
  std::string word;
  for (; bits != 0; bits &= bits - 1)
    word += alphabet[static_cast<std::size_t>(std::countr_zero(bits))];
  return word;
}

}  // namespace

std::vector<Choice> flag_choices(const RecordText& record, const Field& field) {
  if (!field.choices.empty()) return field.choices;
  if (const FlagBits* known = flag_bits_of(record, field)) return known->choices;
  if (record.place(field.place_name(), field.part)) return {};
  RecordText grown = record;
  grow(grown, field);
  return flag_choices(grown, field);
}

std::set<int> bits_of(const RecordText& record, const Field& field) {
  std::set<int> bits;
  for (int first = 0; std::uint64_t word : words_of(record, field)) {
    for (; word != 0; word &= word - 1) bits.insert(first + std::countr_zero(word));
    first += 32;
  }
  return bits;
}

void set_bits(RecordText& record, const Field& field, const std::set<int>& bits) {
  if (bits == bits_of(record, field)) return;
  grow(record, field);
  const std::vector<std::uint64_t> before = words_of(record, field);
  std::vector<std::uint64_t> after(before.size());
  const int width = after.size() == 1 ? 64 : 32;
  for (const int bit : bits)
    after.at(static_cast<std::size_t>(bit / width)) |= std::uint64_t{1} << bit % width;

  // The old servers take only numbers for a shop's flags and a lid's.
  const bool takes_letters = record.type() != RecordType::shop && field.place.empty();
  const std::string_view raw = *record.at(field.place_name(), field.part);
  const std::vector<std::string_view> words = split_words(raw);
  std::string changed(raw);
  for (std::size_t i = words.size(); i-- > 0;) {
    if (after[i] == before[i]) continue;
    const bool in_letters =
        takes_letters && (before[i] == 0 ? record.form().has_letter_flags : is_letter(words[i][0]));
    changed.replace(static_cast<std::size_t>(words[i].begin() - raw.begin()), words[i].size(),
                    flag_word(after[i], in_letters));
  }
  record.put(field.place_name(), field.part, changed);
}

}  // namespace mudlark::editing
