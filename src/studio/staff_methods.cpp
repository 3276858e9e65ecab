#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "realm/model/colour.hpp"
#include "realm/persistence/character_codec.hpp"
#include "realm/staff/reimbursement.hpp"
#include "studio/page.hpp"
#include "studio/studio.hpp"

// Requests about accounts and characters. Each is a staff action, with its checks and its log.
namespace mudlark::studio {
namespace {

/// Any of the lobby's actions. A password is never set from here, only reset by a code.
void act_as_staff(const Request& request) {
  lobby::StaffRequest wanted{printable(request.text("action")), printable(request.text("target")),
                             printable(request.text("value"))};
  wanted.reason = printable(request.text("reason"));
  if (const std::string length = request.text("duration"); !length.empty()) {
    wanted.duration = parse_duration(length);
    if (!wanted.duration) throw Failure("a duration is written as 30m, 12h or 7d");
  }
  perform(request.studio().lobby, request.staff_actor(), wanted, request.staff_reporter());
}

realm::PlayerSummary character_named(const Request& request) {
  const auto player = request.studio().realm.players().summary(request.text("name"));
  if (!player) throw Failure("the realm has no character of that name");
  return *player;
}

array describe_things(const Lib& lib, const std::vector<realm::StoredObject>& things) {
  array all;
  for (const realm::StoredObject& thing : things) {
    object one = thing.vnum ? link_to(lib, RecordType::object, *thing.vnum) : object();
    if (thing.record) one["name"] = printable(realm::without_colour(thing.record->name));
    if (thing.altered && thing.altered->name)
      one["name"] = printable(realm::without_colour(*thing.altered->name));
    one["slot"] = thing.slot;
    one["contents"] = describe_things(lib, thing.contents);
    all.emplace_back(std::move(one));
  }
  return all;
}

void show_character(const Request& request) {
  const std::string name = character_named(request).name;
  const auto look = [&game = request.studio().realm,
                     name](lobby::StaffJob&) -> lobby::StaffOutcome {
    const realm::Character* present = game.world().player_named(name);
    const std::optional<realm::StoredCharacter> stored =
        present ? to_stored(*present) : game.players().read_now(name);
    if (!stored) return lobby::refused("The realm has no character of that name.");
    return {true,
            {},
            {{"level", stored->sheet.level},
             {"class", stored->player.character_class},
             {"gold", stored->sheet.gold},
             {"bank", stored->player.bank},
             {"things", describe_things(game.world().lib(), stored->objects)}}};
  };
  perform(request.studio().lobby, request.staff_actor(), {"belongings", name},
          {.needs = StaffPermission::inspect, .target = lobby::Target::up_to_equal}, look,
          request.staff_reporter());
}

void show_trail(const Request& request) {
  constexpr std::size_t max_shown = 100;
  const realm::PlayerSummary player = character_named(request);
  const auto look = [&trail = request.studio().realm.trail(), player,
                     words = lowered(request.text("words"))](lobby::StaffJob& job) {
    trail.search(
        player.number, [words](const realm::TrailEntry& entry) { return entry.has_words(words); },
        max_shown,
        [reply = std::exchange(job.reply, nullptr)](const auto& found) {
          if (!found) return reply(lobby::refused("The trail could not be read."));
          array entries;
          for (const realm::TrailEntry& one : *found)
            entries.emplace_back(
                object{{"number", one.number},
                       {"when", to_millis(one.when)},
                       {"is_loss", one.is_loss},
                       {"text", printable(realm::without_colour(one.describe()))}});
          reply({true, {}, {{"entries", entries}}});
        });
    return lobby::StaffOutcome{.is_done = true};
  };
  perform(request.studio().lobby, request.staff_actor(), {"trail", player.name},
          {.needs = StaffPermission::trail, .target = lobby::Target::up_to_equal}, look,
          request.staff_reporter());
}

void reimburse(const Request& request) {
  if (!request.page.session.standing->may(StaffPermission::reimburse))
    throw Failure("that needs the permission 'reimburse', which you do not have");
  Studio& studio = request.studio();
  const realm::ReimbursementClaim claim{character_named(request), request.number("entry"),
                                        document::bool_at(request.params, "anyway")};
  const lobby::StaffRequest wanted{
      "reimburse", claim.player.name,
      fmt::format("{}{}", claim.entry, claim.is_forced ? " anyway" : "")};
  prepare_reimbursement(
      studio.realm.world(), studio.realm.any_player(), studio.realm.trail(), studio.hub.ledger,
      claim,
      [&studio, wanted, actor = request.staff_actor(),
       reply = request.staff_reporter()](const std::function<realm::Reimbursed()>& finish) {
        const auto run = [finish](lobby::StaffJob&) {
          const realm::Reimbursed result = finish();
          return lobby::StaffOutcome{result.is_done,
                                     Text().line(realm::without_colour(result.words))};
        };
        perform(studio.lobby, actor, wanted,
                {.needs = StaffPermission::reimburse, .target = lobby::Target::subordinate}, run,
                reply);
      });
}

constexpr auto staff_table = std::to_array<Method>({
    {"staff", act_as_staff, false},
    {"character", show_character, false},
    {"character.trail", show_trail, false},
    {"character.reimburse", reimburse, false},
});

}  // namespace

std::span<const Method> staff_methods() { return staff_table; }

}  // namespace mudlark::studio
