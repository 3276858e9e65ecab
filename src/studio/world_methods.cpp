#include <set>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "formats/dg/constants.hpp"
#include "realm/building/lookup.hpp"
#include "realm/features/closed_zones.hpp"
#include "studio/findings.hpp"
#include "studio/page.hpp"
#include "studio/search.hpp"
#include "studio/studio.hpp"
#include "tools/editor_words.hpp"

// Requests about the world as a whole.
namespace mudlark::studio {
namespace {

array zones_for(const Lib& lib, const realm::building::Builder& builder) {
  array zones;
  for (const ZoneRecord& zone : lib.zones) {
    object& one = zones.emplace_back(link_to(lib, RecordType::zone, zone.vnum)).get_object();
    one.insert(
        {{"bottom", zone.bottom},
         {"top", zone.top},
         {"builders", printable(zone.builders)},
         {"is_closed", zone.flags.has(ZoneFlag::closed)},
         {"may_edit", !why_not_edit(lib, builder, RecordId::of(RecordType::zone, zone.vnum))}});
  }
  return zones;
}

/// Who the page is, what it may do, and the world in outline.
void show_world(const Request& request) {
  array permissions;
  for (const StaffPermission one : enumerators<StaffPermission, permission_names.size()>()) {
    if (request.page.session.standing->may(one))
      permissions.emplace_back(permission_names.at(ordinal(one)));
  }
  const realm::building::Builder builder = request.page.builder();
  object view{{"name", printable(request.studio().realm.name())},
              {"permissions", permissions},
              {"builds", request.page.builds()},
              {"makes_zones", builder.rank >= realm::opens_zones},
              {"is_alone", request.studio().lobby.options.is_private}};
  request.read([view, builder](const Lib& lib, WorldFiles&) mutable {
    view["zones"] = builder.rank > Rank::mortal ? zones_for(lib, builder) : array();
    view["top_level"] = lib.ruleset->levels.last_mortal();
    array& directions = view["directions"].emplace_array();
    for (const auto& way : lib.ruleset->directions.all()) {
      const Direction direction = lib.ruleset->directions.named(way.id).value();
      if (lib.settings.rules.diagonal_exits || !is_diagonal(direction))
        directions.emplace_back(lib.ruleset->name_of(direction));
    }
    return view;
  });
}

void search_world(const Request& request) {
  constexpr std::size_t max_bytes = 200;
  Search wanted{std::string(cut_to(request.text("words"), max_bytes)),
                {},
                document::int_at(request.params, "zone", no_vnum)};
  if (const auto type = position_of(request.text("type"), record_type_names))
    wanted.type = static_cast<RecordType>(*type);
  request.read(
      [wanted](const Lib& lib, WorldFiles&) { return object{{"found", search(lib, wanted)}}; });
}

/// Of one zone, or with no `zone`, of all.
void list_findings(const Request& request) {
  request.read(
      [zone = document::int_at(request.params, "zone", no_vnum),
       &trials = request.studio().realm.editing().trials()](const Lib& lib, WorldFiles& files) {
        return object{{"findings", findings_by_record(lib, files, trials.findings(files),
                                                      zone_of(lib, RecordType::zone, zone))}};
      });
}

/// The keys of the records that belong to no zone.
void list_library(const Request& request) {
  const bool sees_rules = request.page.builder().may_change_rules;
  request.read([sees_rules, &stock = request.studio().realm](const Lib& lib, WorldFiles& files) {
    std::set<std::string> help;
    std::set<std::string> socials;
    const Prose& ours = stock.loaded().stock_prose;
    for (const Prose* prose : {&lib.prose, &ours}) {
      for (const HelpEntry& entry : prose->help) help.emplace(entry.title);
    }
    for (const Social& social : (lib.prose.socials.empty() ? ours : lib.prose).socials)
      socials.emplace(social.name);
    return object{{"help", list_of(help)},
                  {"social", list_of(socials)},
                  {"text", list_of(text_names)},
                  {"file", sees_rules ? list_of(files.rule_files()) : array()},
                  {"lua_folder", files.lua_folder()}};
  });
}

array words_of(const std::vector<tools::Word>& words) {
  array all;
  for (const tools::Word& word : words)
    all.emplace_back(object{{"label", word.text}, {"detail", word.detail}});
  return all;
}

/// What the code editor offers.
void list_words(const Request& request) {
  request.read([](const Lib&, WorldFiles& files) {
    object commands;
    for (const TriggerOwner owner : enumerators<TriggerOwner, dg::owner_names.size()>())
      commands[dg::owner_names.at(ordinal(owner))] = words_of(tools::script_command_words(owner));
    object keys;
    for (const auto& [shape, words] : tools::ruleset_words(files.form()->content))
      keys[shape] = words_of(words);
    return object{{"commands", commands},
                  {"fields", words_of(tools::script_field_words())},
                  {"lua", words_of(tools::lua_words())},
                  {"keys", keys}};
  });
}

constexpr auto world_table = std::to_array<Method>({
    {"world", show_world, false},
    {"search", search_world},
    {"findings", list_findings},
    {"library", list_library},
    {"words", list_words},
});

}  // namespace

std::span<const Method> world_methods() { return world_table; }

}  // namespace mudlark::studio
