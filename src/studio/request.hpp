#pragma once

#include <functional>
#include <span>
#include <string>

#include "lobby/staff_job.hpp"
#include "realm/realm.hpp"

// One request from a page, and the ways of answering it.
namespace mudlark::studio {

using namespace editing;
using document::array;
using document::object;
using document::value;

class Page;
class Studio;

/// It is answered once. The page's next request waits until then.
struct Request {
  using Work = std::function<object(const Lib& lib, WorldFiles& files)>;

  // Each of these throws Failure if the field is missing or will not do.

  std::string text(std::string_view name) const { return document::text_at(params, name); }
  int number(std::string_view name) const;
  /// From `type`, `key` and `variant`.
  RecordId record() const;

  void reply(const value& result) const;
  /// `why` may be a clause.
  void refuse(std::string_view why) const;

  /// Replies with what `work` returns. It runs on a worker, so it must not use the page or the
  /// game.
  void read(Work work) const;
  /// The same, as one edit by the page's builder. The reply also says what came of it.
  void edit(Work work) const;
  /// For an edit that is made another way.
  std::function<void(const realm::building::EditResult&)> edit_reporter(
      std::shared_ptr<object> more = {}) const;
  /// What it returns must be called outside any turn. An object with an `error` is a refusal.
  std::function<void(const object&)> later() const;

  lobby::StaffActor staff_actor() const;
  lobby::StaffReply staff_reporter() const;

  Studio& studio() const;

  Page& page;
  std::int64_t id = 0;
  object params;
};

struct Method {
  std::string_view name;
  void (*run)(const Request&);
  bool is_for_builders = true;  ///< Otherwise it checks what it needs itself.
};

// Each has its own file.
std::span<const Method> world_methods();
std::span<const Method> record_methods();
std::span<const Method> map_methods();
std::span<const Method> history_methods();
std::span<const Method> running_methods();
std::span<const Method> staff_methods();

/// How the page is told of a record: its type, its key and its name, which is null if it is
/// missing.
object link_to(const Lib& lib, RecordType type, Vnum vnum);
template <class Texts>
array list_of(const Texts& texts) {
  array list;
  for (const auto& one : texts) list.emplace_back(std::string_view(one));
  return list;
}

}  // namespace mudlark::studio
