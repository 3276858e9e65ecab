#include "studio/request.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "realm/building/lookup.hpp"
#include "studio/page.hpp"
#include "studio/studio.hpp"

namespace mudlark::studio {

int Request::number(std::string_view name) const {
  const value* given = params.if_contains(name);
  if (!given || !given->is_int64() || !std::in_range<int>(given->get_int64()))
    throw Failure(fmt::format("`{}` must be a whole number", name));
  return static_cast<int>(given->get_int64());
}

RecordId Request::record() const {
  constexpr std::size_t max_key_bytes = 200;
  const auto type = position_of(text("type"), record_type_names);
  const std::string key = text("key");
  if (!type || key != printable(key) || key.size() > max_key_bytes)
    throw Failure("that is not the type and the key of a record");
  RecordId found{static_cast<RecordType>(*type), key,
                 params.contains("variant") ? std::max(number("variant"), 0) : 0};
  if ((!has_vnum(found.type) && found.type != RecordType::message) || key == "new") return found;
  if (parse_int(key) < 0) throw Failure("a vnum is a number, of 0 or more");
  found.key = std::to_string(*parse_int(key));
  return found;
}

void Request::reply(const value& result) const {
  page.session.send_event("Studio.Reply", {{"id", id}, {"result", result}});
}

void Request::refuse(std::string_view why) const {
  const std::string words =
      why.ends_with('.') ? std::string(why) : realm::building::as_sentence(why);
  page.session.send_event("Studio.Reply", {{"id", id}, {"error", words}});
}

std::function<void(const object&)> Request::later() const {
  return [self = Request{page, id}, resume = page.session.suspend()](const object& result) {
    resume([&] {
      if (!self.page.keeps_its_right()) return;
      result.contains("error") ? self.refuse(result.at("error").as_string()) : self.reply(result);
    });
  };
}

void Request::read(Work work) const {
  const auto result = std::make_shared<object>();
  studio().realm.editing().read(
      [result, work = std::move(work)](const Lib& lib, WorldFiles& files) {
        *result = work(lib, files);
      },
      [result, answer = later()](const std::optional<std::string>& failure) {
        if (failure) (*result)["error"] = *failure;
        answer(*result);
      });
}

std::function<void(const realm::building::EditResult&)> Request::edit_reporter(
    std::shared_ptr<object> more) const {
  return [more = std::move(more), answer = later()](const realm::building::EditResult& result) {
    if (result.refusal) return answer({{"error", *result.refusal}});
    object all = more ? *more : object();
    all["edit"] = result.number;
    all["summary"] = result.summary;
    all["findings"] = list_of(result.findings);
    answer(all);
  };
}

void Request::edit(Work work) const {
  const auto more = std::make_shared<object>();
  const auto make = [more, work = std::move(work)](const Lib& lib, WorldFiles& files) {
    *more = work(lib, files);
  };
  studio().realm.editing().submit({page.builder(), make}, edit_reporter(more));
}

lobby::StaffActor Request::staff_actor() const {
  return {page.account(), page.session.client().address()};
}

lobby::StaffReply Request::staff_reporter() const {
  return [&hub = studio().hub, answer = later()](const lobby::StaffOutcome& outcome) {
    object result = outcome.data;
    result[outcome.is_done ? "message" : "error"] = trim_end(outcome.text.str());
    hub.when_stored([answer, result] { answer(result); });
  };
}

Studio& Request::studio() const { return page.studio; }

object link_to(const Lib& lib, RecordType type, Vnum vnum) {
  object link{{"type", name_of(type)}, {"key", std::to_string(vnum)}, {"name", nullptr}};
  if (location_of(lib, type, vnum)) link["name"] = realm::building::plain_name(lib, type, vnum);
  return link;
}

}  // namespace mudlark::studio
