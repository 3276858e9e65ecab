#include "studio/search.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::studio {
namespace {

struct Match {
  int rank;  ///< The lower the better.
  bool is_elsewhere;
  RecordType type;
  Vnum vnum;
  std::string_view line;  ///< Of its text, if that is where the words are.
};

class Searcher {
 public:
  Searcher(const Lib& lib, const Search& wanted)
      : lib_(lib),
        wanted_(wanted),
        words_(lowered(trim(wanted.words))),
        home_(zone_of(lib, RecordType::zone, wanted.zone)) {}

  template <class Record>
  void consider(RecordType type, const Record& record) {
    const bool is_elsewhere = !home_ || (type == RecordType::zone ? record.vnum != home_->vnum
                                                                  : record.vnum < home_->bottom ||
                                                                        record.vnum > home_->top);
    const auto add = [&](int rank, std::string_view line = {}) {
      found.push_back({rank, is_elsewhere, type, record.vnum, line});
    };
    if (words_.empty()) return is_elsewhere ? void() : add(1);
    if (number_ == record.vnum) return add(0);
    std::string name = lowered(realm::without_colour(name_of_record(record)));
    if constexpr (requires { record.keywords; }) name.append(" ").append(lowered(record.keywords));
    if (std::ranges::all_of(each_word_, [&](std::string_view word) {
          return name.find(word) != std::string::npos;
        }))
      return add(1);
    if (wanted_.type) return;
    for (const std::string_view text : texts_of(record)) {
      const std::size_t at = lowered(text).find(words_);
      if (at == std::string::npos) continue;
      std::string_view rest = text.substr(text.rfind('\n', at) + 1);
      return add(2, take_line(rest));
    }
  }

  std::vector<Match> found;

 private:
  std::string name_of_record(const ShopRecord& shop) const {
    return record_name(lib_, RecordType::mob, shop.keeper);
  }
  static std::string_view name_of_record(const auto& record) { return record.name; }

  template <class Record>
  static std::vector<std::string_view> texts_of(const Record& record) {
    std::vector<std::string_view> texts;
    if constexpr (requires { record.room_line; }) texts.push_back(record.room_line);
    if constexpr (requires { record.description; }) texts.push_back(record.description);
    if constexpr (requires { record.body; }) texts.push_back(record.body);
    if constexpr (requires { record.briefing; }) texts.push_back(record.briefing);
    if constexpr (requires { record.extras; }) {
      for (const ExtraDescription& extra : record.extras) texts.push_back(extra.text);
    }
    return texts;
  }

  const Lib& lib_;
  const Search& wanted_;
  std::string words_;
  std::vector<std::string_view> each_word_ = split_words(words_);
  std::optional<int> number_ = parse_int(words_);
  const ZoneRecord* home_;
};

}  // namespace

array search(const Lib& lib, const Search& wanted) {
  Searcher searcher(lib, wanted);
  for (const RecordType type :
       {RecordType::zone, RecordType::room, RecordType::mob, RecordType::object, RecordType::shop,
        RecordType::quest, RecordType::trigger}) {
    if (wanted.type.value_or(type) != type) continue;
    with_records(lib, type, [&](const auto& records) {
      for (const auto& record : records) searcher.consider(type, record);
    });
  }
  std::ranges::stable_sort(searcher.found, {},
                           [](const Match& one) { return std::pair(one.rank, one.is_elsewhere); });
  array results;
  for (const Match& one :
       std::span(searcher.found).first(std::min(searcher.found.size(), Search::max_found))) {
    object& link = results.emplace_back(link_to(lib, one.type, one.vnum)).get_object();
    const ZoneRecord* zone = zone_of(lib, one.type, one.vnum);
    if (zone) link["zone"] = zone->vnum;
    link["detail"] =
        printable(realm::without_colour(one.line.empty() && zone ? zone->name : trim(one.line)));
  }
  return results;
}

}  // namespace mudlark::studio
