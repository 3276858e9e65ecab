#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/editing/referrers.hpp"
#include "formats/editing/renumber.hpp"
#include "realm/building/deleting.hpp"
#include "studio/draft.hpp"
#include "studio/findings.hpp"
#include "studio/forms.hpp"
#include "studio/page.hpp"
#include "studio/studio.hpp"

// Requests about one record.
namespace mudlark::studio {
namespace {

using namespace realm::building;

/// Any builder may read any zone, as in the game. But the rules are not theirs to see.
RecordId readable_record(const Request& request) {
  RecordId id = request.record();
  if (id.type >= RecordType::settings)
    require_right(request.studio().realm.world().lib(), request.page.builder(), id);
  return id;
}

/// The record, with a draft's changes.
void show_record(const Request& request) {
  request.read([id = readable_record(request), params = request.params,
                builder = request.page.builder()](const Lib& lib, WorldFiles& files) {
    const Draft draft(lib, files, id, params);
    const WorkingCopy& copy = draft.copy;
    const auto reset =
        params.contains("reset")
            ? std::optional(static_cast<std::size_t>(document::int_at(params, "reset")))
            : std::nullopt;
    object form = form_of(lib, copy.record, reset);
    form["key"] = copy.id.key;
    form["original"] = copy.original ? value(bytes_as_latin1(*copy.original)) : nullptr;
    if (const auto why = why_not_edit(lib, builder, copy.id)) form["why_not"] = as_sentence(*why);
    if (const ZoneRecord* zone =
            has_vnum(id.type) ? zone_of(lib, id.type, copy.id.vnum()) : nullptr)
      form["zone"] = zone->vnum;
    object& refusals = form["refusals"].emplace_object();
    for (const auto& [position, why] : draft.refusals) refusals[std::to_string(position)] = why;
    return form;
  });
}

void check_record(const Request& request) {
  request.read(
      [id = readable_record(request), params = request.params, builder = request.page.builder(),
       &trials = request.studio().realm.editing().trials()](const Lib& lib, WorldFiles& files) {
        const Draft draft(lib, files, id, params);
        if (!document::list_at(params, "changes").empty()) {
          require_right(lib, builder, draft.copy.id);
          files.save(draft.copy);
        }
        return object{
            {"findings", files.file_changes().empty()
                             ? findings_by_field(files, draft.copy, trials.findings(files))
                             : findings_by_field(files, draft.copy, trials.findings_after(files))}};
      });
}

void save_record(const Request& request) {
  request.edit(
      [id = readable_record(request), params = request.params](const Lib& lib, WorldFiles& files) {
        const Draft draft(lib, files, id, params);
        if (!draft.refusals.empty()) throw Failure(draft.refusals.begin()->second);
        const RecordText& record = draft.copy.record;
        const auto adds_extra = [](const value& change) {
          return document::text_at(change.as_object(), "list") == "extras";
        };
        const bool has_new_extras =
            std::ranges::any_of(document::list_at(params, "changes"), adds_extra);
        for (std::size_t i = 0; has_new_extras && i < record.count("extras"); ++i) {
          if (trim(*record.at("keywords", {"extras", i})).empty())
            throw Failure("an extra description needs keywords");
        }
        files.save(draft.copy);
        return object{{"key", is_whole_file(id.type) ? id.key : record.outline().key}};
      });
}

void list_uses(const Request& request) {
  request.read(
      [id = request.record(), builder = request.page.builder()](const Lib& lib, WorldFiles&) {
        array uses;
        for (const Referrer& one :
             has_vnum(id.type) ? referrers_of(lib, id.type, id.vnum()) : std::vector<Referrer>()) {
          uses.emplace_back(
              object{{"record", link_to(lib, one.id.type, one.id.vnum())},
                     {"how", one.how},
                     {"is_mended", !one.is_script && !why_not_edit(lib, builder, one.id)}});
        }
        return object{{"uses", std::move(uses)}};
      });
}

void delete_record(const Request& request) {
  request.edit([id = readable_record(request), builder = request.page.builder()](
                   const Lib& lib, WorldFiles& files) {
    erase_with_references(lib, builder, files, files.open(address_of(lib, id)));
    return object();
  });
}

void renumber_record(const Request& request) {
  request.edit(
      [id = request.record(), to = request.number("to")](const Lib& lib, WorldFiles& files) {
        return object{{"doubts", list_of(move_record(lib, files, id, to))}};
      });
}

/// Says which record the page has open, for others to see. With no `type`, it has none.
void watch_record(const Request& request) {
  request.page.watched =
      request.params.contains("type") ? std::optional(request.record()) : std::nullopt;
  request.studio().follow_pages();
  request.reply(object{{"presence", request.studio().presence()}});
}

void trace_trigger(const Request& request) {
  request.page.traced.reset();
  if (request.params.contains("trigger")) {
    const Vnum vnum = request.number("trigger");
    require_right(request.studio().realm.world().lib(), request.page.builder(),
                  RecordId::of(RecordType::trigger, vnum));
    request.page.traced = vnum;
  }
  request.studio().follow_pages();
  request.reply(object());
}

constexpr auto record_table = std::to_array<Method>({
    {"record", show_record},
    {"record.check", check_record},
    {"record.save", save_record},
    {"record.uses", list_uses},
    {"record.delete", delete_record},
    {"record.renumber", renumber_record},
    {"record.watch", watch_record},
    {"trace", trace_trigger},
});

}  // namespace

std::span<const Method> record_methods() { return record_table; }

}  // namespace mudlark::studio
