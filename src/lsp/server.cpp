#include "lsp/server.hpp"

#include <boost/json/parse.hpp>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/version.hpp"
#include "lsp/features.hpp"
#include "lsp/rpc.hpp"

namespace mudlark::lsp {
namespace {

/// How long typing must pause before the world is checked.
constexpr int quiet_milliseconds = 150;

// JSON-RPC's codes.
constexpr int parse_error = -32700;
constexpr int no_such_method = -32601;
constexpr int request_failed = -32803;

constexpr auto features = std::to_array<std::pair<std::string_view, value (*)(Query&)>>({
    {"textDocument/hover", hover},
    {"textDocument/definition", definition},
    {"textDocument/references", references},
    {"textDocument/completion", completion},
    {"textDocument/documentSymbol", document_symbols},
    {"textDocument/inlayHint", inlay_hints},
    {"textDocument/rename", rename},
    {"textDocument/codeAction", code_actions},
});

object initialize_result() {
  constexpr int whole_texts = 1;
  object capabilities{
      {"textDocumentSync", object{{"openClose", true}, {"change", whole_texts}, {"save", true}}},
      {"completionProvider", object{{"triggerCharacters", array{".", "%"}}}}};
  for (const char* provider :
       {"hoverProvider", "definitionProvider", "referencesProvider", "documentSymbolProvider",
        "workspaceSymbolProvider", "inlayHintProvider", "renameProvider", "codeActionProvider"})
    capabilities[provider] = true;
  return {{"capabilities", capabilities},
          {"serverInfo", object{{"name", "mudlark"}, {"version", version()}}}};
}

void send_error(const value& id, int code, std::string_view message) {
  Channel::write(
      {{"id", id}, {"error", object{{"code", code}, {"message", capitalised(message)}}}});
}

class LanguageServer {
 public:
  LanguageServer(const circle::ReadOptions& options, const std::string& content)
      : options_(options), content_(content) {}

  void handle(const object& message) {
    const std::string method = document::text_at(message, "method");
    const value* given = message.if_contains("params");
    const object params = given && given->is_object() ? given->get_object() : object();
    const value* id = message.if_contains("id");
    if (!id) return handle_notification(method, params);
    try {
      if (const auto result = answer(method, params))
        return Channel::write({{"id", *id}, {"result", *result}});
      if (!method.empty()) send_error(*id, no_such_method, "there is no such method");
    } catch (const std::exception& error) {
      send_error(*id, request_failed, error.what());
    }
  }

  void publish() {
    for (auto& [home, project] : projects_) {
      if (!std::exchange(project.is_unpublished, false)) continue;
      project.refresh();
      std::map<std::string, std::vector<const Diagnostic*>> by_file;
      for (const std::string& path : std::exchange(project.paths_with_findings, {})) by_file[path];
      for (const Diagnostic& one : project.findings()) {
        if (one.file.starts_with('/'))
          by_file[*project.paths_with_findings.insert(one.file).first].push_back(&one);
      }
      for (const auto& [path, findings] : by_file) publish_file(project, path, findings);
    }
    std::erase_if(projects_, [](const auto& one) { return one.second.is_abandoned(); });
  }

  bool is_shut_down = false;
  bool should_exit = false;

 private:
  void publish_file(const Project& project, const std::string& path,
                    const std::vector<const Diagnostic*>& findings) {
    OutlinedFile file = project.file(path);
    array all;
    for (const Diagnostic* one : findings) all.emplace_back(diagnostic_of(file, *one));
    // A large world has findings in hundreds of files that nobody is changing.
    if (std::exchange(published_[path], all) != all)
      Channel::write({{"method", "textDocument/publishDiagnostics"},
                      {"params", object{{"uri", uri_of(path)}, {"diagnostics", all}}}});
  }

  static std::string path_in(const object& params) {
    return path_of(document::text_at(document::object_at(params, "textDocument"), "uri"));
  }

  Project& project_of(const std::string& path) {
    const std::filesystem::path home = home_of(path);
    return projects_.try_emplace(home, home, options_, content_).first->second;
  }

  void handle_notification(const std::string& method, const object& params) {
    should_exit |= method == "exit";
    const std::string path = path_in(params);
    if (path.empty()) return;
    if (method == "textDocument/didOpen")
      project_of(path).set_text(
          path, document::text_at(document::object_at(params, "textDocument"), "text"));
    if (method == "textDocument/didClose") project_of(path).set_text(path, std::nullopt);
    // Another program may have changed other files too.
    if (method == "textDocument/didSave") project_of(path).mark_stale();
    for (const value& change : document::list_at(params, "contentChanges"))
      project_of(path).set_text(path, document::text_at(change.as_object(), "text"));
  }

  std::optional<value> answer(const std::string& method, const object& params) {
    if (method == "initialize") return initialize_result();
    if (method == "shutdown") {
      is_shut_down = true;
      return value();
    }
    if (method == "workspace/symbol") {
      array all;
      for (auto& [home, project] : projects_) {
        project.refresh();
        for (value& one : workspace_symbols(project, document::text_at(params, "query")))
          all.push_back(std::move(one));
      }
      return all;
    }
    const auto* feature =
        std::ranges::find(features, method, [](const auto& row) { return row.first; });
    if (feature == features.end()) return std::nullopt;
    const std::string path = path_in(params);
    if (path.empty()) return value();
    Project& project = project_of(path);
    // Completion comes at each letter, and the last world will do for it.
    if (method != "textDocument/completion") project.refresh();
    Query query{project, path, project.file(path), params};
    query.offset = offset_of(query.file, document::object_at(params, "position"));
    return feature->second(query);
  }

  const circle::ReadOptions& options_;
  const std::string& content_;
  std::map<std::filesystem::path, Project> projects_;
  std::map<std::string, array> published_;
};

}  // namespace

tools::ExitStatus serve(const circle::ReadOptions& options, const std::string& content) {
  Channel channel(STDIN_FILENO);
  LanguageServer server(options, content);
  while (const auto text = server.should_exit ? std::nullopt : channel.read()) {
    try {
      server.handle(boost::json::parse(*text).as_object());
      if (!server.should_exit && !channel.has_input(quiet_milliseconds)) server.publish();
    } catch (const std::exception& error) {
      send_error(nullptr, parse_error, error.what());
    }
  }
  return server.is_shut_down ? tools::ExitStatus::ok : tools::ExitStatus::failed;
}

}  // namespace mudlark::lsp
