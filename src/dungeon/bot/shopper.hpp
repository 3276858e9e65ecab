#pragma once

#include <set>

#include "dungeon/bot/rating.hpp"
#include "dungeon/bot/supplies.hpp"

// One visit of the veteran's to a town.
namespace mudlark::dungeon {

/// It goes round the stores, selling and noting prices. Then it buys whatever does most for each
/// dollar, until nothing is worth the money. It takes no job and no loan.
class Shopper {
 public:
  Shopper();

  /// The next walk, or nothing when the visit is over.
  std::optional<Plan> next_errand(const Observer& seen, const Sheet& sheet);
  /// What to choose from a building's menu. Null to leave it.
  const SeenChoice* choose(const Observer& seen, const Sheet& sheet, const SeenMenu& menu);

 private:
  struct Offer {
    std::string store;
    std::string label;
    Money price = 0;
    std::optional<SeenItem> goods;  ///< None for a lesson.
  };

  /// The label of what is wanted from the hotel or the hospital, if anything.
  std::string_view service_wanted(const Sheet& sheet) const;
  const Offer* best_offer(const Observer& seen, const Sheet& sheet) const;
  const SeenChoice* in_store(const Observer& seen, const Sheet& sheet, const SeenMenu& menu);
  const SeenChoice* in_training(const Observer& seen, const Sheet& sheet, const SeenMenu& menu);
  const SeenChoice* in_offices(const Sheet& sheet, const SeenMenu& menu);
  const SeenChoice* buy(const Offer& offer, const Sheet& sheet, const SeenMenu& menu);

  std::vector<std::string> unvisited_;
  std::string destination_;
  std::vector<Offer> offers_;
  std::set<std::string> done_;  ///< Counters and purchases not to be tried again on this visit.
  std::string last_purchase_;
  Money cash_before_purchase_ = 0;
  bool has_goods_to_use_ = false;
  bool has_shopped_ = false;
};

}  // namespace mudlark::dungeon
