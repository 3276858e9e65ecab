#include "asylum/content.hpp"

#include <fmt/core.h>

#include "asylum/rules.hpp"
#include "base/cp437.hpp"
#include "base/failure.hpp"
#include "base/flags.hpp"
#include "formats/settings/toml_table.hpp"

namespace mudlark::asylum {
namespace {

using settings::TomlTable;

constexpr std::array<std::string_view, 6> prize_names{"money",  "experience", "fights",
                                                      "health", "advantage",  "supplies"};
constexpr std::array<std::string_view, 3> cost_names{"money", "health", "fights"};
constexpr std::array<std::string_view, 6> perk_names{"money",  "experience", "first-aid",
                                                     "events", "shifts",     "mischief"};
/// Each has a digit for its key.
constexpr std::size_t max_choices = 9;
constexpr std::array<std::string_view, 11> place_keys{"gate",      "corridor", "room",   "closet",
                                                      "cafeteria", "dayroom",  "ward",   "office",
                                                      "exit",      "elevator", "outside"};

/// One TOML file of content/asylum.
class ContentFile {
 public:
  explicit ContentFile(const Path& file) : file_(file) {}

  template <class Read>
  void read(Read read_top) {
    if (const auto root = settings::read_toml(file_, diagnostics_)) {
      TomlTable top(*root, file_, diagnostics_);
      read_top(top);
    }
    for (const Diagnostic& one : diagnostics_.sorted()) {
      if (one.code.severity == Severity::error) throw Failure(format_diagnostic(one));
    }
  }

  template <class Read>
  auto list(TomlTable& parent, std::string_view key, int min, Read read_one) {
    std::vector<std::invoke_result_t<Read, TomlTable&>> all;
    for (const settings::TomlValue* node : parent.tables(key)) {
      TomlTable table(*node, file_, diagnostics_);
      all.push_back(read_one(table));
    }
    const settings::TomlValue* given = parent.require(key) ? parent.find(key) : nullptr;
    if (given && std::ssize(all) < min)
      parent.reject(*given, fmt::format("a list of {} or more", min));
    return all;
  }

 private:
  std::string file_;
  Diagnostics diagnostics_;
};

std::string optional_text(TomlTable& table, std::string_view key) {
  return cp437::from_utf8(table.text(key).value_or(""));
}

std::string text(TomlTable& table, std::string_view key) {
  table.require(key);
  return optional_text(table, key);
}

std::vector<std::string> texts(TomlTable& table, std::string_view key) {
  std::vector<std::string> all;
  for (const std::string& one : table.texts(key)) all.push_back(cp437::from_utf8(one));
  if (table.require(key) && all.empty()) table.reject(*table.find(key), "a list of some text");
  return all;
}

Content::Foe read_foe(TomlTable& table) {
  return {text(table, "name"), text(table, "entrance"), text(table, "attack"),
          text(table, "defeat")};
}

Content::Item read_item(TomlTable& table) { return {text(table, "name"), text(table, "blurb")}; }

Content::Activity read_activity(TomlTable& table) {
  return {optional_text(table, "title"), text(table, "success"), optional_text(table, "failure"),
          optional_text(table, "news"),
          static_cast<Content::Prize>(table.choice("prize", prize_names).value_or(1))};
}

std::optional<Content::Cost> read_cost(TomlTable& table, std::string_view key) {
  const std::optional<std::size_t> position = table.choice(key, cost_names);
  return position ? std::optional(static_cast<Content::Cost>(*position)) : std::nullopt;
}

Content::Choice read_choice(TomlTable& table) {
  table.require("title");
  return {read_activity(table), read_cost(table, "cost"), read_cost(table, "mishap")};
}

Content::Chapter read_chapter_text(TomlTable& table) {
  TomlTable proper = table.table("proper");
  TomlTable sly = table.table("sly");
  return {text(table, "title"), texts(table, "text"), text(table, "summary"), read_activity(proper),
          read_activity(sly)};
}

Content::Occasion read_occasion(TomlTable& table) {
  table.require("perk");
  return {static_cast<Content::Perk>(table.choice("perk", perk_names).value_or(0)),
          text(table, "eve"), text(table, "notice")};
}

void read_events(Content& content, ContentFile file) {
  file.read([&](TomlTable& top) {
    content.events = file.list(top, "event", 1, [&](TomlTable& table) {
      Content::Event event{text(table, "scene"), file.list(table, "choices", 1, read_choice)};
      if (event.choices.size() > max_choices)
        table.reject(*table.find("choices"), fmt::format("a list of {} or fewer", max_choices));
      return event;
    });
  });
}

void read_story(Content& content, ContentFile file) {
  file.read([&](TomlTable& top) {
    content.chapters = file.list(top, "chapter", top_level, read_chapter_text);
    content.endings =
        file.list(top, "ending", 1, [](TomlTable& table) { return texts(table, "text"); });
  });
}

void read_calendar(Content& content, ContentFile file) {
  file.read([&](TomlTable& top) {
    content.occasions = file.list(top, "occasion", 1, read_occasion);
    content.schemes = file.list(top, "scheme", 1, [&](TomlTable& table) {
      return Content::SchemeText{text(table, "name"), text(table, "plan"),
                                 file.list(table, "jobs", scheme_jobs, read_item),
                                 text(table, "success"), text(table, "failure")};
    });
  });
}

void read_levels(Content& content, ContentFile file) {
  file.read([&](TomlTable& top) {
    content.levels = file.list(top, "level", top_level, [&](TomlTable& level) {
      TomlTable examiner = level.table("examiner");
      return Content::LevelText{text(level, "status"), file.list(level, "shadow", 1, read_foe),
                                read_foe(examiner)};
    });
  });
}

void read_activities(Content& content, ContentFile file) {
  file.read([&](TomlTable& top) {
    content.finds = file.list(top, "find", 1, read_activity);
    content.stunts = file.list(top, "stunt", 1, read_activity);
    content.nuisances = file.list(top, "nuisance", 1, read_activity);
    content.pranks = file.list(top, "prank", 1, read_activity);
    content.flirts = file.list(top, "flirt", flirt_stages, read_activity);
    content.cupboards = file.list(top, "cupboard", 1, read_activity);
  });
}

void read_house(Content& content, ContentFile file) {
  file.read([&](TomlTable& top) {
    content.weapons = file.list(top, "weapons", top_level + 1, read_item);
    content.defences = file.list(top, "defences", top_level + 1, read_item);
    content.guards = file.list(top, "guards", 1, read_item);
    content.bulletins = texts(top, "bulletins");
    content.deaths = texts(top, "deaths");
    content.farewells = texts(top, "farewells");
    content.retreats = texts(top, "retreats");
    content.remedies = texts(top, "remedies");
    content.advantages = texts(top, "advantages");
    content.descents = texts(top, "descents");
    content.admission = texts(top, "admission");
    content.rules = texts(top, "rules");
    content.escape = texts(top, "escape");
    for (const std::string_view key : place_keys) {
      TomlTable place = top.table(key);
      content.places[std::string(key)] = {optional_text(place, "art"),
                                          texts(place, "descriptions")};
    }
  });
}

}  // namespace

Content Content::load(const Path& folder) {
  Content content;
  read_levels(content, ContentFile(folder / "foes.toml"));
  read_activities(content, ContentFile(folder / "capers.toml"));
  read_house(content, ContentFile(folder / "house.toml"));
  read_events(content, ContentFile(folder / "events.toml"));
  read_story(content, ContentFile(folder / "story.toml"));
  read_calendar(content, ContentFile(folder / "calendar.toml"));
  return content;
}

std::string_view name_of(Content::Prize prize) {
  constexpr std::array<std::string_view, prize_names.size()> names{
      "bucks", "experience", "more fights", "full health", "an advantage", "the week's scheme"};
  return names.at(ordinal(prize));
}

}  // namespace mudlark::asylum
