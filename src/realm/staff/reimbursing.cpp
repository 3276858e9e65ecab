#include <memory>
#include <set>

#include "realm/persistence/object_codec.hpp"
#include "realm/staff/any_player.hpp"
#include "realm/staff/staff.hpp"
#include "session/record_kind.hpp"

// Finding out what became of a player's things, and making a loss good.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_trail_shown = 40;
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

void do_trail(Call& call, AnyPlayer& players, Trail& trail) {
  const auto player = players.find(call, call.raw_word(), AnyPlayer::Purpose::look);
  Session* session = call.actor.session();
  if (!player || !session) return;
  const auto has_words = [wanted = lowered(call.rest())](const TrailEntry& entry) {
    const std::string line = lowered(describe(entry.when) + " " + entry.describe());
    return std::ranges::all_of(split_words(wanted), [&](std::string_view word) {
      return line.find(word) != std::string::npos;
    });
  };
  trail.search(
      player->number, has_words, max_trail_shown,
      [session, resume = session->suspend()](const auto& found) {
        resume([&] {
          Text text;
          for (const TrailEntry& entry : found.value())
            text.add(style::exits, fmt::format("{:>4}. {}  ", entry.number, describe(entry.when)))
                .line(entry.describe());
          session->page(text.empty() ? text.line("Nothing like that is in their trail.") : text);
        });
      });
}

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

/// One use of `reimburse`. It goes on over several turns, since it reads the disk.
class Reimbursement : public std::enable_shared_from_this<Reimbursement> {
 public:
  Reimbursement(const Call& call, AnyPlayer& players, Ledger& ledger, std::string name)
      : players_(players),
        ledger_(ledger),
        name_(std::move(name)),
        is_forced_(!call.rest().empty()),
        later_(call.for_later()),
        resume_(call.actor.session()->suspend()) {}

  void take_entry(const std::optional<std::vector<TrailEntry>>& found) {
    if (!found || found->empty() || !found->front().is_loss)
      return in_a_turn([](Call& call) { call.reply("Their trail has no loss with that number."); });
    loss_ = found->front();
    if (loss_.item) collect_trail_ids(*loss_.item, ids_);
    search_disk(ids_.empty() ? keepings.size() : 0);
  }

 private:
  void in_a_turn(const std::function<void(Call&)>& work) const {
    resume_([&] { later_(work); });
  }

  void search_disk(std::size_t step) {
    const auto self = shared_from_this();
    if (step == keepings.size()) {
      return in_a_turn([&](Call& call) {
        players_.with(call, name_, AnyPlayer::Purpose::change,
                      [self](Call& now, const Character& player) { self->finish(now, player); });
      });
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

  void finish(Call& call, const Character& player) {
    if (was_remade(loss_.id)) return call.reply("{} has been reimbursed already.", loss_.what);
    if (const std::string remains = what_remains(call.world); !remains.empty()) {
      call.reply("{}.", remains);
      if (!is_forced_)
        return call.reply("To make a copy all the same, type 'reimburse {} {} anyway'.", name_,
                          loss_.number);
    }
    if (std::optional<StoredObject> item = loss_.item) {
      prepare_copy(*item);
      for (const Object* made :
           restore_object(call.world, *item, edit_player(player)->orphans).all())
        call.world.move(*made, player);
    } else {
      reimbursements.put(ledger_, std::to_string(loss_.id), {});
      edit(player)->gold += loss_.coins;
    }
    players_.notify(player, fmt::format("The staff have given {} back {}.", name_, loss_.what));
    call.reply("{} has {} again.", name_, loss_.what);
  }

  AnyPlayer& players_;
  Ledger& ledger_;
  std::string name_;
  bool is_forced_;
  Call::Later later_;
  Session::Resume resume_;
  TrailEntry loss_;
  std::set<std::int64_t> ids_;
  std::string stored_place_;  ///< Only the worker uses it, until a search has ended.
};

void do_reimburse(Call& call, AnyPlayer& players, Trail& trail, Ledger& ledger) {
  const auto player = players.find(call, call.raw_word(), AnyPlayer::Purpose::change);
  if (!player || !call.actor.session()) return;
  const auto number = parse_long(call.raw_word());
  if (!number || (!call.rest().empty() && !iequals(call.rest(), "anyway"))) return call.usage();
  trail.search(
      player->number, [number](const TrailEntry& entry) { return entry.number == number; }, 1,
      [job = std::make_shared<Reimbursement>(call, players, ledger, player->name)](
          const auto& found) { job->take_entry(found); });
}

}  // namespace

void add_staff_trail_commands(Commands& commands, AnyPlayer& players, Trail& trail,
                              Ledger& ledger) {
  commands.add({
      {.names = "trail",
       .who = Who::immortals,
       .run = with(do_trail, players, trail),
       .usage = "PLAYER [WORDS]",
       .help = "Shows the latest items and coins that came to or left a player, or the latest "
               "entries that have all of those words.",
       .needs = StaffPermission::trail},
      {.names = "reimburse",
       .who = Who::immortals,
       .run = with(do_reimburse, players, trail, ledger),
       .usage = "PLAYER NUMBER [anyway]",
       .help = "Remakes what a player lost, as it was, by its number in their 'trail'. It does so "
               "only once, and needs 'anyway' if the original still exists.",
       .needs = StaffPermission::reimburse},
  });
}

}  // namespace mudlark::realm
