#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/lib.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/circle/reading/scanner.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

/// A file in which each message is one line.
struct Lines {
  std::string_view file;
  std::string_view rest;
  int number = 0;
  Outliner* outliner = nullptr;

  void note(std::string_view name, std::string_view where,
            Place::Shape shape = Place::Shape::words) const {
    if (outliner) outliner->note(name, where, shape);
  }

  SourceLocation location() const { return {file, number}; }

  std::string_view raw() {
    ++number;
    return take_line(rest);
  }

  /// The first line of the next record; empty after the last.
  std::string_view header() {
    while (!rest.empty()) {
      const std::string_view line = trim(raw());
      if (line.starts_with('$')) break;
      if (!line.empty() && line[0] != '*') return line;
    }
    return {};
  }

  std::string message(std::string_view name) {
    if (rest.empty())
      throw ParseError(codes::cut_off, location(), "the file ends in the middle of a record");
    const std::string_view line = trim(raw());
    note(name, line, Place::Shape::string);
    return std::string(line.starts_with('#') ? "" : line);
  }

  void skip_to_blank() {
    while (!rest.empty() && !trim(raw()).empty()) continue;
  }
};

Position position_at(const Fields& fields, std::size_t index) {
  return static_cast<Position>(std::clamp(fields.number(index), 0, 8));
}

void read_social(Lines& in, std::string_view header, Prose& prose) {
  const bool long_form = header.starts_with('~');
  const Fields fields(header.substr(long_form ? 1 : 0), in.location(), "name hide position");
  Social social{.name = lowered(fields.word(0))};
  social.hidden = fields.number(long_form ? 2 : 1) != 0;
  social.target_position = position_at(fields, long_form ? 4 : 2);
  if (long_form) {
    social.actor_position = position_at(fields, 3);
    social.level = fields.number(5);
  }
  const std::string_view numbers = long_form ? "name sort_as hidden position target_position level"
                                             : "name hidden target_position";
  for (std::size_t i = 0; in.outliner && i < split_words(numbers).size(); ++i)
    in.note(split_words(numbers)[i], fields.word(i));
  const std::array lines{&social.alone.actor,   &social.alone.room,      &social.at_other.actor,
                         &social.at_other.room, &social.at_other.target, &social.not_found,
                         &social.at_self.actor, &social.at_self.room,    &social.at_part.actor,
                         &social.at_part.room,  &social.at_part.target,  &social.at_object.actor,
                         &social.at_object.room};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!long_form && (lines.at(i) == &social.at_part.actor ||
                       (lines.at(i) == &social.at_other.room && social.at_other.actor.empty())))
      break;
    *lines.at(i) = in.message(social_line_names.at(i));
  }
  prose.socials.push_back(std::move(social));
}

void read_combat_message(Lines& in, std::string_view header, Prose& prose) {
  if (!iequals(header, "M")) Fields(header, in.location(), "M").reject(0);
  const std::string_view number = in.raw();
  CombatMessage message{.attack = Fields(number, in.location(), "attack number").number(0)};
  in.note("attack", trim(number).substr(0, trim(number).find_first_of(" \t")));
  std::size_t next = 0;
  for (ActMessages* act_messages :
       {&message.kill, &message.miss, &message.hit, &message.immortal}) {
    for (SharedText* line : {&act_messages->actor, &act_messages->target, &act_messages->room}) {
      *line = in.message(combat_line_names.at(next++));
    }
  }
  prose.messages.push_back(std::move(message));
}

std::vector<std::string> help_keywords(std::string_view line) {
  std::vector<std::string> keywords;
  while (!(line = trim(line)).empty()) {
    if (line[0] != '"') {
      keywords.push_back(lowered(take_word(line)));
      continue;
    }
    const std::size_t close = std::min(line.find('"', 1), line.size());
    keywords.push_back(lowered(line.substr(1, close - 1)));
    line.remove_prefix(std::min(close + 1, line.size()));
  }
  return keywords;
}

void read_help_entry(Lines& in, std::string_view header, Prose& prose) {
  HelpEntry entry{.keywords = help_keywords(header), .title = std::string(header)};
  const std::string_view body = in.rest;
  std::size_t size = 0;
  while (!in.rest.empty()) {
    const std::string_view line = in.raw();
    if (line.starts_with('#')) {
      in.note("level", trim_end(line).substr(1));
      entry.level = parse_int(trim(line.substr(1))).value_or(0);
      break;
    }
    size += line.size() + 1;
  }
  in.note("keywords", header, Place::Shape::string);
  in.note("text", body.substr(0, size), Place::Shape::string);
  entry.text = std::string(body.substr(0, size));
  entry.text.resize(size, '\n');  // The file's last line may have no end.
  prose.help.push_back(std::move(entry));
}

using ReadRecord = void (*)(Lines&, std::string_view header, Prose&);

void read_each(Lines in, ReadRecord read, Prose& prose, Diagnostics& diagnostics) {
  const std::string_view text = in.rest;
  for (auto header = in.header(); !header.empty(); header = in.header()) {
    try {
      if (in.outliner)
        in.outliner->begin_record(
            {}, text.data() + (std::string_view(text.begin(), header.begin()).rfind('\n') + 1));
      read(in, header, prose);
      // The blank line that parts it from the next goes with it.
      if (in.rest.starts_with('\n') && read != read_help_entry) in.raw();
      if (in.outliner) in.outliner->end_record(std::to_address(in.rest.begin()));
    } catch (const ParseError& error) {
      diagnostics.report(error.code, error.location,
                         fmt::format("a record is dropped: {}", error.what()));
      in.skip_to_blank();
    }
  }
}

bool is_220_socials(std::string_view text) {
  std::string_view header = Lines{{}, text}.header();
  return parse_int(take_word(header)).has_value();
}

bool is_220_messages(std::string_view text) {
  Lines in{{}, text};
  return in.header() == "M" && !in.header().empty() && in.header().ends_with('~');
}

}  // namespace

void outline_prose(ProseKind kind, std::string_view text, Outliner& outliner,
                   Diagnostics& diagnostics) {
  constexpr std::array<ReadRecord, 3> readers{read_help_entry, read_social, read_combat_message};
  Prose unused;
  read_each({.rest = text, .outliner = &outliner}, readers.at(ordinal(kind)), unused, diagnostics);
}

std::string help_table_of(const std::string& folder) {
  const std::string texts = find_entry(folder, "text");
  std::error_code absent;
  if (std::filesystem::is_directory(find_entry(texts, "help"), absent)) return {};
  return find_entry(texts, "help_table");
}

Prose load_prose(const std::string& folder, const std::string& encoding, Diagnostics& diagnostics) {
  Prose prose;
  const auto text_of = [&](const std::string& path) {
    return path.empty() ? std::nullopt : formats::read_spaced_text(path, encoding, diagnostics);
  };
  const auto read_records = [&](const std::string& path, ReadRecord read,
                                bool (*is_220)(std::string_view) = nullptr) {
    const std::string text = text_of(path).value_or("");
    if (is_220 && is_220(text)) {
      return diagnostics.report(
          codes::unused_file, {path},
          "this is in CircleMUD 2.20's form, which is not read, so Mudlark's own file is used");
    }
    read_each({path, text}, read, prose, diagnostics);
  };

  const std::string misc = find_entry(folder, "misc");
  const std::string long_socials = find_entry(misc, "socials.new");
  read_records(long_socials.empty() ? find_entry(misc, "socials") : long_socials, read_social,
               is_220_socials);
  read_records(find_entry(misc, "messages"), read_combat_message, is_220_messages);

  const std::string texts = find_entry(folder, "text");
  for (const std::string& path : indexed_files(find_entry(texts, "help"), ".hlp", diagnostics)) {
    read_records(path, read_help_entry);
  }
  read_records(help_table_of(folder), read_help_entry);
  for (const std::string_view name : text_names) {
    if (auto text = text_of(find_entry(texts, name))) prose.texts.emplace(name, std::move(*text));
  }
  prose.socials.shrink_to_fit();
  prose.help.shrink_to_fit();
  return prose;
}

Prose load_stock_prose(const std::string& folder, Diagnostics& diagnostics) {
  Prose prose = load_prose(folder, "UTF-8", diagnostics);
  const auto require = [&](bool present, std::string_view name) {
    if (present) return;
    diagnostics.report(codes::missing_file, {fmt::format("{}/{}", folder, name)},
                       "this part of Mudlark is missing or empty; install it again");
  };
  require(!prose.socials.empty(), "misc/socials");
  require(!prose.messages.empty(), "misc/messages");
  require(!prose.help.empty(), "text/help");
  for (const std::string_view name : text_names) {
    require(prose.texts.contains(name), fmt::format("text/{}", name));
  }
  return prose;
}

}  // namespace mudlark::circle
