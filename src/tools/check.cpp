#include "tools/check.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/realm.hpp"

namespace mudlark::tools {
namespace {

using Counts = std::vector<std::pair<std::string_view, std::int64_t>>;

Counts counts_of(const circle::Lib& lib) {
  return {{"zone", lib.zones.size()},  {"room", lib.rooms.size()},
          {"mob", lib.mobs.size()},    {"object", lib.objects.size()},
          {"shop", lib.shops.size()},  {"trigger", lib.triggers.size()},
          {"quest", lib.quests.size()}};
}

std::string as_json(const Counts& counts, const Diagnostics& diagnostics) {
  boost::json::object totals;
  for (const auto& [kind, count] : counts) totals[std::string(kind) + "s"] = count;
  boost::json::array found;
  for (const Diagnostic& one : diagnostics.sorted()) {
    found.emplace_back(boost::json::object{{"file", printable(one.file)},
                                           {"line", one.line},
                                           {"severity", name_of(one.code.severity)},
                                           {"code", one.code.name},
                                           {"message", one.message},
                                           {"remedy", one.code.remedy}});
  }
  return serialize(boost::json::object{{"counts", totals}, {"diagnostics", found}}) + "\n";
}

std::string as_text(const Counts& counts, const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& one : diagnostics.sorted())
    text += fmt::format("{}\n  {}\n", headline(one), one.code.remedy);
  std::vector<std::string> totals;
  for (const auto& [kind, count] : counts)
    totals.push_back(fmt::format("{} {}{}", count, kind, count == 1 ? "" : "s"));
  return text + fmt::format("{}\n{}, {}, {}\n", join(totals, ", "),
                            counted(diagnostics.count(Severity::error), "error"),
                            counted(diagnostics.count(Severity::warning), "warning"),
                            counted(diagnostics.count(Severity::note), "note"));
}

}  // namespace

Report check(const WorldChoice& world, const CheckOptions& options) {
  Diagnostics diagnostics;
  const auto setting = realm::Setting::load(world.path, world.reading, world.content, diagnostics);
  const Counts counts = counts_of(*setting->lib);
  const bool failed = diagnostics.count(Severity::error) > 0 ||
                      (options.strict && diagnostics.count(Severity::warning) > 0);
  return {
      options.format == Format::json ? as_json(counts, diagnostics) : as_text(counts, diagnostics),
      failed ? Status::faulty : Status::fine};
}

}  // namespace mudlark::tools
