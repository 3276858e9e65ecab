#include "realm/building/rights.hpp"

#include "base/failure.hpp"
#include "formats/editing/values.hpp"
#include "realm/features/closed_zones.hpp"
#include "realm/ruleset/staff_levels.hpp"
#include "realm/staff/targets.hpp"

namespace mudlark::realm::building {
namespace {

// What `set olc` stores for these, as tbaMUD does.
constexpr Vnum help_grant = 888;
constexpr Vnum socials_grant = 999;

bool has_everything(const Builder& builder) {
  return builder.rank >= Rank::greater_god || builder.granted.contains(every_zone);
}

std::optional<std::string> why_not_prose(const Builder& builder, const RecordId& id) {
  if (id.type >= RecordType::settings)
    return builder.may_change_rules ? std::nullopt
                                    : std::optional("that needs the `rules` permission");
  bool may = builder.rank >= Rank::god;
  if (const bool is_help = id.type == RecordType::help; is_help || id.type == RecordType::social) {
    const bool is_granted = builder.granted.contains(is_help ? help_grant : socials_grant);
    if ((may && has_everything(builder)) || (builder.rank > Rank::mortal && is_granted))
      return std::nullopt;
    return fmt::format("{} is not yours to edit. An admin can allow it, with 'set {} olc {}'",
                       id.str(), builder.name, is_help ? "hedit" : "aedit");
  }
  if (id.type == RecordType::text)
    may =
        builder.rank >= (position_of(id.key, Names<3>{"news", "motd", "info"}) ? Rank::greater_god
                                                                               : Rank::implementor);
  return may ? std::nullopt : std::optional(fmt::format("{} is not yours to edit", id.str()));
}

/// Whether or not it is locked.
std::optional<std::string> why_not_zone(const ZoneRecord* zone, const Builder& builder,
                                        const RecordId& id) {
  if (!zone)
    return builder.rank >= opens_zones
               ? std::nullopt
               : std::optional(fmt::format("{} is in no zone of yours", id.str()));
  const auto is_listed = [&](const std::string& name) { return lists_builder(*zone, name); };
  if (has_everything(builder) || builder.granted.contains(zone->vnum) || is_listed(builder.name) ||
      std::ranges::any_of(builder.other_names, is_listed))
    return std::nullopt;
  return fmt::format("zone {} is not yours to work in", zone->vnum);
}

void require_rank(const Builder& builder, Rank rank, const Lib& lib, std::string_view what) {
  if (builder.rank < rank)
    throw Failure(
        fmt::format("only staff of level {} and up may {}", lib.ruleset->levels.of(rank), what));
}

/// They could not undo it.
void require_no_lockout(const Builder& builder, const RecordId& id, const RecordText& after) {
  ZoneRecord zone;
  zone.vnum = id.vnum();
  zone.builders = after.at("builders").value_or("");
  if (why_not_zone(&zone, builder, id))
    throw Failure(fmt::format("that would take you off the builders of {}", id.str()));
}

void require_zone_rights(const Lib& lib, const Builder& builder, const RecordId& id,
                         const std::optional<RecordText>& before,
                         const std::optional<RecordText>& after) {
  if (!before || !after) return require_rank(builder, opens_zones, lib, "add or remove a zone");
  const bool stays_locked = has_flag(*before, "no-building") && has_flag(*after, "no-building");
  if (const auto why = stays_locked ? why_not_edit(lib, builder, id)
                                    : why_not_zone(zone_of(lib, id.type, id.vnum()), builder, id))
    throw Failure(*why);
  require_no_lockout(builder, id, *after);
  if (has_flag(*before, "no-building") != has_flag(*after, "no-building"))
    require_rank(builder, Rank::god, lib, "lock or unlock a zone");
  if (is_closed(*before) && !is_closed(*after))
    require_rank(builder, opens_zones, lib, "open a zone");
  if (before->at("bottom") != after->at("bottom") || before->at("top") != after->at("top"))
    require_rank(builder, opens_zones, lib, "change a zone's vnums");
}

std::set<RecordId> claims_of(const std::optional<RecordText>& record) {
  std::set<RecordId> claims;
  for (const Field& field : record ? all_fields_of(*record) : std::vector<Field>()) {
    if (field.is_claim) claims.insert({field.refers_to, value_of(*record, field)});
  }
  return claims;
}

/// A reset in another's room, or a shop for another's mob, would reach out of the builder's zone.
void require_claims(const Lib& lib, const Builder& builder, const std::optional<RecordText>& before,
                    const std::optional<RecordText>& after) {
  if (has_everything(builder)) return;
  const std::set<RecordId> old = claims_of(before);
  for (const RecordId& claim : claims_of(after)) {
    if (claim.vnum() < 0 || old.contains(claim)) continue;
    if (const auto why = why_not_edit(lib, builder, claim))
      throw Failure(fmt::format("it would use {}, and {}", claim.str(), *why));
  }
}

}  // namespace

Builder Builder::of(const Character& player) {
  return {player.name(),
          player.standing().account,
          player.command_rank(),
          {player.player->olc_zone},
          player.standing().may(StaffPermission::rules)};
}

Builder Builder::of(const Standing& standing, const PlayerStore& players) {
  Builder builder{standing.account,
                  standing.account,
                  rank_by_role(standing.authority),
                  {},
                  standing.may(StaffPermission::rules)};
  for (const PlayerSummary& own : players.of_account(standing.account)) {
    builder.rank = std::max(builder.rank, own.rank);
    builder.granted.insert(own.olc_zone);
    builder.other_names.push_back(own.name);
  }
  return builder;
}

std::optional<std::string> why_not_edit(const Lib& lib, const Builder& builder,
                                        const RecordId& id) {
  if (!has_vnum(id.type)) return why_not_prose(builder, id);
  if (builder.rank == Rank::mortal) return "you are not a builder";
  const ZoneRecord* zone = zone_of(lib, id.type, id.vnum());
  if (zone && zone->flags.has(ZoneFlag::no_building))
    return fmt::format("zone {} is locked against building", zone->vnum);
  return why_not_zone(zone, builder, id);
}

void require_right(const Lib& lib, const Builder& builder, const RecordId& id) {
  if (const auto why = why_not_edit(lib, builder, id)) throw Failure(*why);
}

void require_rights(const Lib& lib, const Builder& builder, WorldFiles& files) {
  for (const RecordChange& change : files.record_changes()) {
    const RecordId id{change.type, change.key};
    const auto side = [&](const std::optional<std::string>& bytes) {
      return bytes ? std::optional(files.record_of(change, *bytes)) : std::nullopt;
    };
    if (id.type != RecordType::zone) require_right(lib, builder, id);
    if (!has_vnum(id.type)) continue;
    const std::optional<RecordText> before = side(change.before);
    const std::optional<RecordText> after = side(change.after);
    if (id.type == RecordType::zone) require_zone_rights(lib, builder, id, before, after);
    require_claims(lib, builder, before, after);
  }
}

}  // namespace mudlark::realm::building
