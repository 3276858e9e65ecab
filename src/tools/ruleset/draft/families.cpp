#include "tools/ruleset/draft/families.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "base/strings.hpp"

namespace mudlark::tools::draft {
namespace {

/// How many other defines may stand within a run.
constexpr int max_gap = 12;

bool is_mask(const Member& member) {
  return std::has_single_bit(static_cast<std::uint64_t>(member.number));
}

void tidy(Family& family) {
  const bool are_most_masks = std::ranges::count_if(family, is_mask) * 5 > std::ssize(family) * 4;
  if (are_most_masks && (family.size() > 3 || family[0].is_shifted)) {
    std::erase_if(family, std::not_fn(is_mask));
    for (Member& member : family)
      member.number = std::countr_zero(static_cast<std::uint64_t>(member.number));
  }
  std::set<std::int64_t> seen;
  std::erase_if(family, [&](const Member& member) { return !seen.insert(member.number).second; });
}

}  // namespace

std::vector<Family> families(c::Source& source, std::string_view prefix) {
  std::vector<Family> all;
  int gap = 0;
  for (const c::Define& define : source.defines()) {
    const std::string_view name = define.name.text;
    ++gap;
    if (!name.starts_with(prefix)) continue;
    const bool is_near = std::exchange(gap, 0) <= max_gap;
    const bool is_alias = define.body.size() == 1 && define.body[0].text.starts_with(prefix);
    const std::int64_t number = is_alias ? -1 : source.value(define.body).value_or(-1);
    if (!is_near || all.empty()) all.emplace_back();
    if (number < 0) continue;
    const Member* last = all.back().empty() ? nullptr : &all.back().back();
    const bool is_shifted = std::ranges::count(define.body, "<<", &c::Token::text) > 0;
    const bool starts_again =
        last && number <= 1 && (number < last->number || (is_shifted && !last->is_shifted));
    if (starts_again || (last && last->token.file != define.name.file)) all.emplace_back();

    all.back().push_back({define.name, name.substr(prefix.size()), number, is_shifted});
  }
  std::ranges::for_each(all, tidy);
  std::erase_if(all, [](const Family& family) { return family.empty(); });
  return all;
}

std::vector<std::string> names_in(c::Tokens array) {
  std::vector<std::string> names;
  for (const c::Tokens item : c::items(array)) {
    if (c::first_word(item) == R"("\n")") break;
    names.push_back(plain_name(item));
  }
  return names;
}

std::string plain_name(c::Tokens literal) {
  constexpr std::size_t max_name_bytes = 40;
  if (literal.size() != 1 || !literal[0].is_string()) return "";
  const std::string_view text = literal[0].text.substr(1, literal[0].text.size() - 2);
  std::string name;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (text.substr(i).starts_with("\\t")) {
      i += 2;
    } else if (letter == '&' || letter == '@') {
      ++i;
    } else if (is_letter(letter) || is_digit(letter) || letter == ' ' || letter == '-' ||
               letter == '\'') {
      name += to_lower(letter);
    } else if (letter == '_') {
      name += ' ';
    } else if (letter != '<' && letter != '>') {
      return "";
    }
  }
  name = join(split_words(name), " ");
  return name.size() <= max_name_bytes ? name : "";
}

std::string id_from(std::string_view name) {
  constexpr std::size_t max_bytes = 30;
  std::string id = lowered(name.substr(0, max_bytes));
  std::ranges::replace_if(id, [](char c) { return !is_letter(c) && !is_digit(c); }, '-');
  return !id.empty() && is_letter(id[0]) ? id : "n" + id;
}

}  // namespace mudlark::tools::draft
