#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// Where each field of a record stands in its text. The readers note that as they go, if they are
// asked to, so an editor needs no parser of its own.
namespace mudlark::circle {

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// A number that a file may have, and what it means.
struct Choice {
  int number = 0;
  std::string name;
};

struct Place {
  enum class Shape : std::uint8_t {
    words,
    string,  ///< Without its tilde.
    rest,    ///< The rest of a line, with any space before it.
  };

  std::string name;
  Span span;
  Shape shape = Shape::words;
};

/// Whole lines that can come and go together, such as an exit.
struct Part {
  /// The list of parts that hold fields of the record itself, as a mob's `Str: 18` does.
  static constexpr std::string_view optional_fields = "optional fields";

  std::string_view list;
  Span lines;
  std::vector<Place> places;
};

/// What the bits of some flag words mean.
struct FlagBits {
  Span span;
  std::vector<Choice> choices;
  bool is_wide = false;  ///< A word that stands alone has 64 bits.
};

struct Outline {
  std::string key;  ///< Its vnum, or what stands for one.
  Span lines;
  bool is_whole = false;  ///< Otherwise it could not be read.
  std::vector<Place> places;
  std::vector<Part> parts;
  std::map<std::string_view, std::size_t> list_starts;  ///< Where each list's first part would go.
  std::vector<FlagBits> flags;
};

/// Gathers the outlines of one text's records. Each view and pointer must be into that text.
class Outliner {
 public:
  explicit Outliner(std::string_view text) : text_(text) {}

  void begin_record(std::string key, const char* at);
  void end_record(const char* at);
  void begin_part(std::string_view list, const char* at);
  void end_part(const char* at);
  void note(std::string_view name, std::string_view where, Place::Shape shape);
  void note_list(std::string_view list, const char* at);
  /// Words that are not in the text, such as a layout's defaults, are passed over.
  void note_flags(std::string_view words, std::vector<Choice> choices, bool is_wide);

  bool wants_choices = false;  ///< They take time, and only an editor needs them.
  std::vector<Outline> records;

 private:
  std::size_t offset_of(const char* at) const {
    return static_cast<std::size_t>(at - text_.data());
  }
  Span span_of(std::string_view view) const {
    return {offset_of(view.begin()), offset_of(view.end())};
  }

  std::string_view text_;
  bool is_in_part_ = false;
};

}  // namespace mudlark::circle
