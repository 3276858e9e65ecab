#include "realm/staff/reimbursement.hpp"

#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "realm/persistence/object_codec.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

/// By the id of an item, or of a loss of coins.
constexpr document::RecordKind reimbursements{"realm.reimbursed", 1};

/// Where items may be stored without being in the world.
struct Keeping {
  std::string_view kind;
  std::string_view place;  ///< Empty if the record's key is a player's name.
};
constexpr auto keepings =
    std::to_array<Keeping>({{"realm.character", ""},
                            {"realm.deleted", "with a deleted character"},
                            {"realm.floor_item", "on a floor that is not in the world now"}});

void collect_trail_ids(const StoredObject& item, std::set<std::int64_t>& ids) {
  if (item.trail_id) ids.insert(*item.trail_id);
  for (const StoredObject& inner : item.contents) collect_trail_ids(inner, ids);
}

/// It reads the text, since decoding everyone's record would take far longer.
bool holds_any(std::string_view record, const std::set<std::int64_t>& ids) {
  constexpr std::string_view label = "\"trail_id\":";
  for (std::size_t at = record.find(label); at != std::string_view::npos; at = record.find(label)) {
    record.remove_prefix(at + label.size());
    if (ids.contains(parse_long(record.substr(0, record.find_first_of(",}"))).value_or(0)))
      return true;
  }
  return false;
}

/// It goes on over several turns, since it reads the disk.
class Reimbursement : public std::enable_shared_from_this<Reimbursement> {
 public:
  using Then = std::function<void(const std::function<Reimbursed()>&)>;

  Reimbursement(World& world, AnyPlayer& players, Ledger& ledger, const ReimbursementClaim& claim,
                Then then)
      : world_(world),
        players_(players),
        ledger_(ledger),
        name_(claim.player.name),
        is_forced_(claim.is_forced),
        then_(std::move(then)) {}

  void take_entry(const std::optional<std::vector<TrailEntry>>& found) {
    if (!found || found->empty() || !found->front().is_loss)
      return then_([] { return Reimbursed{false, "Their trail has no loss with that number."}; });
    loss_ = found->front();
    if (loss_.item) collect_trail_ids(*loss_.item, ids_);
    search_disk(ids_.empty() ? keepings.size() : 0);
  }

 private:
  void search_disk(std::size_t step) {
    const auto self = shared_from_this();
    if (step == keepings.size()) {
      return ledger_.prefetch({PlayerStore::record_of(name_)},
                              [self] { self->then_([self] { return self->finish(); }); });
    }
    const auto visit = [self, place = keepings.at(step).place](const std::string& key,
                                                               const std::string& text) {
      if (self->stored_place_.empty() && holds_any(text, self->ids_))
        self->stored_place_ = place.empty() ? "with " + proper_name(key) : std::string(place);
    };
    ledger_.search(keepings.at(step).kind, "", visit,
                   [self, step](const std::optional<std::string>& failure) {
                     if (failure)
                       self->stored_place_ = "perhaps, in records that could not be read";
                     self->search_disk(step + 1);
                   });
  }

  /// Such as "A sword still exists, with Bea". Empty if nothing of the loss does.
  std::string what_remains(const World& world) const {
    std::string found;
    world.objects().each([&](const Object& item) {
      if (!found.empty() || !ids_.contains(item.trail_id)) return;
      const Whereabouts where = Whereabouts::of(item);
      found = fmt::format(
          "{} still exists, {}", item.name(),
          where.carrier ? "with " + where.carrier->name()
                        : fmt::format("in room {}", where.room ? where.room->vnum() : no_vnum));
    });
    if (!found.empty() || stored_place_.empty()) return found;
    return fmt::format("{}{} still exists, {}", loss_.what,
                       ids_.size() > 1 ? ", or something that was in it," : "", stored_place_);
  }

  bool was_remade(std::int64_t id) const {
    return ledger_.find(reimbursements.name, std::to_string(id)) != nullptr;
  }

  /// Notes that it has been remade, and leaves out of it whatever had been already.
  void prepare_copy(StoredObject& item) {
    reimbursements.put(ledger_,
                       std::to_string(std::exchange(item.trail_id, std::nullopt).value_or(0)), {});
    std::erase_if(item.contents, [this](const StoredObject& inner) {
      return was_remade(inner.trail_id.value_or(0));
    });
    for (StoredObject& inner : item.contents) prepare_copy(inner);
  }

  Reimbursed finish() {
    if (was_remade(loss_.id))
      return {false, fmt::format("{} has been reimbursed already.", loss_.what)};
    std::string remains = what_remains(world_);
    if (!remains.empty()) remains = capitalised(remains) + ".\n";
    if (!remains.empty() && !is_forced_) return {false, remains, true};
    if (!players_.change(world_, name_, "reimburse",
                         [this](const Character& player) { give_to(player); }))
      return {false, "There is no player of that name."};
    return {true, remains + fmt::format("{} has {} again.", name_, loss_.what)};
  }

  void give_to(const Character& player) {
    if (std::optional<StoredObject> item = loss_.item) {
      prepare_copy(*item);
      for (const Object* made : restore_object(world_, *item, edit_player(player)->orphans).all())
        world_.move(*made, player);
    } else {
      reimbursements.put(ledger_, std::to_string(loss_.id), {});
      edit(player)->gold += loss_.coins;
    }
    players_.notify(player, fmt::format("The staff have given {} back {}.", name_, loss_.what));
  }

  World& world_;
  AnyPlayer& players_;
  Ledger& ledger_;
  std::string name_;
  bool is_forced_;
  Then then_;
  TrailEntry loss_;
  std::set<std::int64_t> ids_;
  std::string stored_place_;  ///< Only the worker uses it, until a search has ended.
};

}  // namespace

void prepare_reimbursement(World& world, AnyPlayer& players, Trail& trail, Ledger& ledger,
                           const ReimbursementClaim& claim,
                           std::function<void(const std::function<Reimbursed()>&)> then) {
  trail.search(
      claim.player.number,
      [number = claim.entry](const TrailEntry& entry) { return entry.number == number; }, 1,
      [job = std::make_shared<Reimbursement>(world, players, ledger, claim, std::move(then))](
          const auto& found) { job->take_entry(found); });
}

}  // namespace mudlark::realm
