#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/circle/writing/world.hpp"
#include "formats/circle/writing/writer.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

std::string social_record(const Social& social, bool long_form) {
  std::string text = long_form ? fmt::format("~{0} {0} {1:d} {2} {3} {4}\n", social.name,
                                             social.hidden, ordinal(social.actor_position),
                                             ordinal(social.target_position), social.level)
                               : fmt::format("{} {:d} {}\n", social.name, social.hidden,
                                             ordinal(social.target_position));
  std::vector<std::string_view> lines{
      social.alone.actor,     social.alone.room, social.at_other.actor, social.at_other.room,
      social.at_other.target, social.not_found,  social.at_self.actor,  social.at_self.room};
  constexpr std::size_t long_form_lines = 13;
  constexpr std::size_t lines_without_target = 3;
  if (long_form) lines.resize(long_form_lines);
  if (!long_form && social.at_other.actor.empty()) lines.resize(lines_without_target);
  for (const std::string_view line : lines) text.append(line.empty() ? "#" : line).append("\n");
  return text + '\n';
}

std::string socials_file(const std::vector<Social>& socials, bool long_form) {
  std::string text;
  for (const Social& social : socials) text += social_record(social, long_form);
  return text + "$\n";
}

std::string help_file(const std::vector<HelpEntry>& entries, bool with_levels) {
  std::string text;
  for (const HelpEntry& entry : entries) {
    text += fmt::format("{}\n{}#{}\n", entry.title, entry.text,
                        with_levels ? std::to_string(entry.level) : "");
  }
  return text + "$\n";
}

/// Our loader manages without an index, and the servers do not.
void index_help(Files& files, const std::vector<std::string>& help_files) {
  if (help_files.empty()) return;
  std::string index;
  for (const std::string& path : help_files) index += fs::path(path).filename().native() + '\n';
  files["text/help/index"] = files["text/help/index.mini"] = index + "$\n";
}

}  // namespace

Files write_prose(const Prose& prose, const std::string& folder, const std::string& encoding,
                  Dialect target, Diagnostics& diagnostics) {
  Files files;
  const auto carry = [&](const std::string& path, const std::string& name) {
    if (!fs::is_regular_file(path)) return;
    if (auto text = formats::read_text(path, encoding, diagnostics)) files[name] = std::move(*text);
  };
  const bool tba = target == Dialect::tba;
  // A file that gave us nothing is in a form that the server could not read either.
  const std::string misc = find_entry(folder, "misc");
  if (!prose.messages.empty()) carry(find_entry(misc, "messages"), "misc/messages");
  for (const std::string name : {"socials", "socials.new"}) {
    if (!prose.socials.empty()) carry(find_entry(misc, name), "misc/" + name);
  }
  const std::string texts = find_entry(folder, "text");
  const std::string help = find_entry(texts, "help");
  std::error_code absent;
  for (const fs::path& path : fs::directory_iterator(texts, absent)) {
    const std::string name = lowered(path.filename().native());
    // In old worlds this is the page for a bare `help`, and both servers have a folder there.
    const std::string help_page = tba ? "help/help" : "help/screen";
    carry(path, "text/" + (name == "help" ? help_page : name));
  }
  for (const fs::path& path : fs::directory_iterator(help, absent)) {
    carry(path, "text/help/" + path.filename().native());
  }
  Diagnostics known;  // The loader has reported what is wrong with the index.
  std::vector<std::string> help_files = indexed_files(help, ".hlp", known);
  for (const fs::path path : help_files) carry(path, "text/help/" + path.filename().native());
  if (!help_table_of(folder).empty()) {
    files.erase("text/help_table");
    files[help_files.emplace_back("text/help/help.hlp")] = help_file(prose.help, tba);
  }
  index_help(files, help_files);

  if (!prose.socials.empty()) {
    files.try_emplace(tba ? "misc/socials.new" : "misc/socials", socials_file(prose.socials, tba));
  }
  if (!tba && files.contains("misc/socials.new")) {
    diagnostics.report(codes::altered, {find_entry(misc, "socials.new")},
                       "CircleMUD 3.1 reads only misc/socials, and only the names built into it");
  }
  if (!tba && std::ranges::any_of(prose.help, [](const HelpEntry& one) { return one.level > 0; })) {
    diagnostics.report(codes::altered, {help}, "CircleMUD 3.1 shows staff's help to everyone");
  }
  return files;
}

}  // namespace mudlark::circle
