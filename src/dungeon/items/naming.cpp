#include "dungeon/items/naming.hpp"

#include <numeric>

#include "base/article.hpp"
#include "base/strings.hpp"

namespace mudlark::dungeon {
namespace {

constexpr auto nowhere = std::string::npos;

template <class Make>
void fill(std::string& name, std::string_view token, Make make) {
  if (const std::size_t at = name.find(token); at != nowhere)
    name.replace(at, token.size(), make());
}

void reveal(std::string& name, char marker, bool known) {
  if (const std::size_t at = name.find(marker); at != nowhere) name.erase(at, known ? 1 : nowhere);
}

/// Each run deals a pool out in its own order: from some word, in strides that visit them all.
const std::string& flavour(const Run& run, const Item& item, std::string_view pool) {
  const int size = static_cast<int>(run.data->words(pool).size());
  Dice dice(run.seed + pool.size());
  int stride = dice.between(1, size);
  while (std::gcd(stride, size) != 1) ++stride;
  return run.data->word(pool, dice.between(0, size) + stride * (item.subval & 255));
}

std::string label(const Run& run, const Item& item) {
  Dice dice(run.seed ^ item.kind());
  std::array<std::string_view, 4> words;
  for (std::string_view& word : words) word = dice.pick(run.data->words("labels"));
  return fmt::format("\"{}\"", join(words, " "));
}

void inflect(std::string& name, bool plural) {
  const std::size_t at = name.find('~');
  if (at == nowhere) return;
  const std::string_view stem = std::string_view(name).substr(0, at);
  if (!plural) {
    name.erase(at, 1);
  } else if (stem.ends_with("fe")) {
    name.replace(at - 2, 3, "ves");
  } else if (stem.size() > 1 && stem.ends_with('y') && stem.find_last_of("aeiou") != at - 2) {
    name.replace(at - 1, 2, "ies");
  } else {
    const bool hisses = stem.ends_with("ch") || stem.ends_with("sh") || stem.ends_with('x');
    name.replace(at, 1, hisses ? "es" : "s");
  }
}

std::string without_article(const Run& run, const Item& item, bool plural) {
  std::string name(trim(std::string_view(item.name).substr(item.name.starts_with('&') ? 1 : 0)));
  const bool known = knows_kind(run, item);
  if (item.identified && !item.property.empty())
    name.insert(std::min({name.find('^'), name.find(" (%"), name.find(" [%"), name.size()}),
                " " + item.property);
  if (known) fill(name, " %T", [] { return ""; });
  reveal(name, '|', known);
  reveal(name, '^', item.identified);
  inflect(name, plural);
  if (name.find('%') == nowhere) return name;

  const auto signs = std::to_array<std::pair<std::string_view, int>>(
      {{"%P1", item.p1}, {"%P2", item.to_hit}, {"%P3", item.to_damage}, {"%P4", item.to_ac}});
  for (const auto& sign : signs)
    fill(name, sign.first, [&] { return fmt::format("{:+}", sign.second); });
  fill(name, "%P5", [&] { return std::to_string(item.p1); });
  fill(name, "%P6", [&] { return std::to_string(item.ac); });
  const auto pools = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"%C", "colours"},
       {"%R", "stones"},
       {"%A", "amulets"},
       {"%W", "devices"},
       {"%M", item.tval == Tval::food ? "foods" : "ray guns"}});
  for (const auto& pool : pools)
    fill(name, pool.first, [&] { return flavour(run, item, pool.second); });
  fill(name, "%T", [&] { return label(run, item); });
  return name;
}

}  // namespace

std::string name_of(const Run& run, const Item& item) { return name_of(run, item, item.number); }

std::string name_of(const Run& run, const Item& item, int number) {
  std::string name = without_article(run, item, number != 1);
  if (number == 0) return "no more " + name;
  if (number > 1) return fmt::format("{} {}", number, name);
  return item.name.starts_with('&') ? with_article(name) : name;
}

std::string short_name(const Run& run, const Item& item) {
  const std::string name = without_article(run, item, false);
  return name.substr(0, std::min(name.find(" ("), name.find(" [")));
}

bool knows_kind(const Run& run, const Item& item) {
  return item.identified || item.name.find('|') == nowhere || run.known_kinds.contains(item.kind());
}

bool knows_fully(const Run& run, const Item& item) {
  return item.identified || (knows_kind(run, item) && item.name.find('^') == nowhere);
}

void learn_kind(Run& run, const Item& item) {
  if (item.name.find('|') != nowhere) run.known_kinds.insert(item.kind());
}

void identify(Run& run, Item& item) {
  learn_kind(run, item);
  item.identified = true;
}

}  // namespace mudlark::dungeon
