#pragma once

#include "lsp/project.hpp"

// The answers to an editor's requests. Each may throw Failure.
namespace mudlark::lsp {

/// A request about one file.
struct Query {
  /// The record that the position is on, or on a vnum of.
  std::optional<Mention> subject();
  /// The vnum at the position.
  std::optional<Mention> mention();

  Project& project;
  std::string path;
  OutlinedFile file;
  const object& params;
  std::size_t offset = 0;
};

inline TriggerOwner owner_of_trigger(const RecordText& trigger) {
  return static_cast<TriggerOwner>(std::clamp(trigger.number("kind").value_or(0), 0, 2));
}

// In navigation.cpp.
value definition(Query& query);
value references(Query& query);
value document_symbols(Query& query);
array workspace_symbols(const Project& project, std::string_view words);

// In hover.cpp.
value hover(Query& query);
value inlay_hints(Query& query);

// In completion.cpp.
value completion(Query& query);

// In fixes.cpp.
object diagnostic_of(OutlinedFile& file, const Diagnostic& finding);
value code_actions(Query& query);
value rename(Query& query);

}  // namespace mudlark::lsp
