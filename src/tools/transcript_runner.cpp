#include "tools/transcript_runner.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::tools {
namespace {

constexpr Duration longest_wait = 24h * 30;

void apply_option(Sandbox::CharacterOptions& options, std::string_view option) {
  const std::string_view key = option.substr(0, option.find('='));
  const std::string_view value = option.substr(std::min(key.size() + 1, option.size()));
  const auto number = parse_int(value);

  const auto sex = position_of(value, circle::sex_names);
  if (iequals(key, "class") && !value.empty()) {
    options.character_class = value;
  } else if (iequals(key, "race") && !value.empty()) {
    options.race = value;
  } else if (iequals(key, "sex") && sex) {
    options.sex = static_cast<circle::Sex>(*sex);
  } else if (iequals(key, "level") && number >= 1) {
    options.level = number;
  } else if (iequals(key, "room") && number) {
    options.room = number;
  } else {
    throw Failure(
        fmt::format("`{}` is not one of class=NAME, race=NAME, level=NUMBER, room=VNUM "
                    "and sex=male|female|neutral",
                    option));
  }
}

/// These are typed like any other line.
bool is_editor_command(std::string_view word) {
  return word.size() <= 2 || word == "/fi" || word == "/ra";
}

}  // namespace

TranscriptRunner::TranscriptRunner(std::unique_ptr<realm::LoadedWorld> loaded, std::uint64_t seed,
                                   Write transcript)
    : transcript_(std::move(transcript)),
      sandbox_(std::move(loaded), storage_, seed,
               [this](const std::string& name, const std::string& text) { show(name, text); }) {}

void TranscriptRunner::show(const std::string& name, const std::string& text) {
  seen_[name] += text;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string line = printable(take_line(rest));
    if (name == current_) {
      transcript_(line + "\n");
    } else if (!line.empty()) {
      transcript_(fmt::format("[{}] {}\n", name, line));
    }
  }
}

void TranscriptRunner::join(std::string_view words) {
  const std::string name = proper_name(take_word(words));
  Sandbox::CharacterOptions options;
  for (const std::string_view option : split_words(words)) apply_option(options, option);
  current_ = name;
  transcript_(fmt::format("--- {} joins\n", printable(name)));
  sandbox_.join(name, options);
}

void TranscriptRunner::type(std::string_view line) {
  if (current_.empty()) join("Player");
  seen_.clear();
  transcript_(fmt::format("{}> {}\n", current_, printable(line)));
  sandbox_.type(current_, line);
}

std::optional<std::string> TranscriptRunner::test(std::string_view text, bool wanted) {
  if (text.empty() || current_.empty())
    throw Failure("an expectation needs some text, and someone to have joined");
  const std::string& seen = seen_[current_];
  if ((seen.find(text) != std::string::npos) == wanted) return std::nullopt;
  return fmt::format("{} {} `{}`, and saw: {}", current_,
                     wanted ? "should have seen" : "should not have seen", text,
                     seen.empty() ? "nothing" : trim(seen));
}

std::optional<std::string> TranscriptRunner::run_line(std::string_view line) {
  line = trim(line);
  std::string_view rest = line;
  const std::string direction = lowered(take_word(rest));
  rest = trim(rest);
  if (line.empty() || line.starts_with('#')) return std::nullopt;
  if (direction == "/expect" || direction == "/reject") return test(rest, direction == "/expect");

  if (direction == "/join") {
    join(rest);
  } else if (direction == "/as") {
    if (!sandbox_.is_playing(proper_name(rest)))
      throw Failure(fmt::format("{} is not playing", rest));
    current_ = proper_name(rest);
  } else if (direction == "/wait") {
    const auto length = parse_duration(parse_int(rest) ? fmt::format("{}s", rest) : rest);
    if (!length || *length > longest_wait)
      throw Failure("/wait takes a length of time, such as 90s or 5m, up to 30d");
    const std::string time = describe(*length);
    transcript_(fmt::format("--- {} {}\n", time, time.ends_with('s') ? "pass" : "passes"));
    sandbox_.wait(*length);
  } else if (direction.starts_with('/') && !is_editor_command(direction)) {
    throw Failure(
        fmt::format("{} is not one of /join, /as, /wait, /expect and /reject", direction));
  } else {
    type(line);
  }
  return std::nullopt;
}

}  // namespace mudlark::tools
