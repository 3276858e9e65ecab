#pragma once

#include <concepts>
#include <ranges>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <typeinfo>

#include <boost/json/value.hpp>
#include <boost/pfr/tuple_size.hpp>

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/time.hpp"
#include "session/document.hpp"
#include "session/json_writer.hpp"

// One list of a record's fields serves both to write it and to read it. The lists are gathered in
// a form, which has a function for each type of record:
//
//     struct Form {
//       static void fields(Is<Point> auto& point, auto&& field) {
//         field("x", point.x);
//         field("y", point.y);
//       }
//     };
//
// A form must name each member of each record exactly once, if only as `Unstored`.
namespace mudlark::document {

/// A record, whether it is const, to be written, or is to be read into.
template <class Record, class Plain>
concept Is = std::same_as<std::remove_const_t<Record>, Plain>;

/// An enum that is stored by its name, or flags as a list of theirs. Others are stored by number,
/// and so is an enumerator that is past the last name.
template <class Enum>
struct Named {
  Named(Enum& its_value, std::span<const std::string_view> its_names)
      : held(its_value), names(its_names) {}

  Enum& held;
  std::span<const std::string_view> names;
};

/// A map of texts or numbers that is stored as an object. Others are stored as lists of pairs.
template <class Map>
struct Keyed {
  explicit Keyed(Map& its_map) : map(its_map) {}
  bool empty() const { return map.empty(); }

  Map& map;
};

/// A list of numbers that is stored as an object, by name, without those that are 0.
template <class List>
struct NamedCounts {
  NamedCounts(List& its_numbers, std::span<const std::string_view> its_names)
      : numbers(its_numbers), names(its_names) {}

  List& numbers;
  std::span<const std::string_view> names;
};

/// A record whose fields are stored among those of the record that it is part of.
template <class Record>
struct Inline {
  explicit Inline(Record& its_part) : part(its_part) {}

  Record& part;
};

/// The part of a record that it inherits. It must name that type as its `Base`.
template <class Record>
auto& base_of(Record& record) {
  using Base = Record::Base;
  return static_cast<std::conditional_t<std::is_const_v<Record>, const Base, Base>&>(record);
}

/// A member that is not stored, on purpose.
struct Unstored {
  template <class T>
  explicit Unstored(const T&) {}
};

namespace shape {
template <class T>
concept Counts = requires(T tally) { tally.numbers, tally.names; };
template <class T>
concept Part = requires(T field) { field.part; };
template <class T>
concept Map = requires(T keyed) { keyed.map; };
template <class T>
concept Name = requires(T named) { named.held, named.names; };
template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept FlagSet = requires(T flags) { flags.bits(); };
template <class T>
concept Optional = requires(T maybe) { maybe.has_value(); };
template <class T>
concept Pair = requires(T pair) { pair.second; };
/// A form that declares `truth_as_number` stores a bool as 0 or 1.
template <class T, class Form>
concept Boolean = std::same_as<T, bool> && !requires { Form::truth_as_number; };

/// A form that declares `leaves_out_empty` stores no empty text, list or optional.
template <class Form, class T>
bool is_left_out(const T& field) {
  constexpr bool may_be = requires { Form::leaves_out_empty; };
  if constexpr (may_be && Optional<T>) return !field;
  if constexpr (may_be && requires { field.empty(); }) return field.empty();
  return false;
}

template <class Held>
void write_named(const Named<Held>& from, JsonWriter& out) {
  const auto write_name = [&](auto member) {
    ordinal(member) < from.names.size() ? out.text(from.names[ordinal(member)])
                                        : out.number(static_cast<std::int64_t>(member));
  };
  if constexpr (FlagSet<Held>) {
    out.open('[');
    for (const auto member : from.held.members()) write_name(member);
    out.close(']');
  } else {
    write_name(from.held);
  }
}

template <class Held>
void decode_named(const value& from, const Named<Held>& into) {
  const auto number = [&](const value& name) {
    return name.is_string() ? position_of(name.get_string(), into.names).value()
                            : name.to_number<std::size_t>();
  };
  if constexpr (FlagSet<Held>) {
    using Member = Held::Member;
    into.held = {};
    for (const value& name : from.as_array()) {
      if (number(name) >= flag_capacity<Member>) throw std::out_of_range("a flag is too high");
      into.held.set(static_cast<Member>(number(name)));
    }
  } else {
    into.held = static_cast<Held>(number(from));
  }
}

inline std::string_view key_of(const std::string& text) { return text; }
inline std::string key_of(std::int64_t number) { return std::to_string(number); }
inline void read_key(std::string_view key, std::string& text) { text = key; }
inline void read_key(std::string_view key, int& number) { number = parse_int(key).value(); }
inline void read_key(std::string_view key, std::int64_t& number) {
  number = parse_long(key).value();
}

struct AnyMember {
  template <class T>
  operator T() const;
};

/// A `Base` counts as one. Boost.PFR refuses a record that has one, so its initialisers are
/// counted.
template <class Record, class... Counted>
constexpr std::size_t member_count() {
  if constexpr (!requires { typename Record::Base; }) {
    return boost::pfr::tuple_size_v<Record>;
  } else if constexpr (requires { Record{Counted{}..., AnyMember{}}; }) {
    return member_count<Record, Counted..., AnyMember>();
  } else {
    return sizeof...(Counted);
  }
}

/// Throws if a form's list has fallen behind its record, so that any test that stores one fails.
template <class Form, class Record>
void check_fields(const Record& record) {
  std::size_t listed = 0;
  Form::fields(record, [&](std::string_view, const auto&) { ++listed; });
  if (listed != member_count<Record>())
    throw std::logic_error(std::string("a member is missing from the form of ") +
                           typeid(Record).name());
}
}  // namespace shape

template <class Form, class Record>
void write_fields(const Record& from, JsonWriter& out);

/// A record as an object, and anything else as the value that stands for it.
template <class Form, class T>
void write_value(const T& from, JsonWriter& out) {
  if constexpr (std::same_as<T, std::string>) {
    out.text(from);
  } else if constexpr (shape::Boolean<T, Form>) {
    out.word(from ? "true" : "false");
  } else if constexpr (shape::Number<T>) {
    out.number(static_cast<std::int64_t>(from));
  } else if constexpr (std::same_as<T, Instant>) {
    out.number(to_millis(from));
  } else if constexpr (std::same_as<T, Duration>) {
    out.number(from.count());
  } else if constexpr (shape::Name<T>) {
    shape::write_named(from, out);
  } else if constexpr (shape::Map<T>) {
    out.open('{');
    for (const auto& [key, entry] : from.map) {
      out.key(shape::key_of(key));
      write_value<Form>(entry, out);
    }
    out.close('}');
  } else if constexpr (shape::Counts<T>) {
    out.open('{');
    for (std::size_t i = 0; i < from.names.size(); ++i) {
      if (from.numbers[i] == 0) continue;
      out.plain_key(from.names[i]);
      out.number(from.numbers[i]);
    }
    out.close('}');
  } else if constexpr (shape::FlagSet<T>) {
    from == T::from_bits(from.bits()) ? write_value<Form>(from.bits(), out)
                                      : shape::write_named(Named(from, {}), out);
  } else if constexpr (shape::Optional<T>) {
    from ? write_value<Form>(*from, out) : out.word("null");
  } else if constexpr (shape::Pair<T>) {
    out.open('[');
    write_value<Form>(from.first, out);
    write_value<Form>(from.second, out);
    out.close(']');
  } else if constexpr (std::ranges::range<T>) {
    out.open('[');
    for (const auto& entry : from) write_value<Form>(entry, out);
    out.close(']');
  } else {
    out.open('{');
    write_fields<Form>(from, out);
    out.close('}');
  }
}

template <class Form, class Record>
void write_fields(const Record& from, JsonWriter& out) {
  shape::check_fields<Form>(from);
  Form::fields(from, [&]<class Field>(std::string_view key, const Field& field) {
    if constexpr (shape::Part<Field>) {
      write_fields<Form>(field.part, out);
    } else if constexpr (!std::same_as<Field, Unstored>) {
      if (shape::is_left_out<Form>(field)) return;
      out.plain_key(key);
      write_value<Form>(field, out);
    }
  });
}

/// The stored text of a record that has the fields of all the parts.
template <class Form, class... Parts>
std::string stored_text(int version, const Parts&... parts) {
  JsonWriter out;
  out.open('{');
  (write_fields<Form>(parts, out), ...);
  out.plain_key("v");
  out.number(version);
  out.close('}');
  return out.finish();
}

/// A record as an object, or a list as an array, to be shown or put inside something else.
template <class Form, class T>
auto encode(const T& from) {
  JsonWriter out;
  write_value<Form>(from, out);
  if constexpr (std::ranges::range<T>) {
    return parse(out.finish()).as_array();
  } else {
    return parse(out.finish()).as_object();
  }
}

/// Throws if something is not of the type that its field has.
template <class Form, class T>
void decode(const value& from, T& into);

/// A field that is absent is left as it is.
template <class Form, class Record>
void decode(const object& from, Record& into) {
  Form::fields(into, [&]<class Field>(std::string_view key, Field&& field) {
    if constexpr (shape::Part<Field>) {
      decode<Form>(from, field.part);
    } else if constexpr (!std::same_as<Field, Unstored>) {
      if (const value* stored = from.if_contains(key)) decode<Form>(*stored, field);
    }
  });
}

template <class Form, class List>
void decode(const array& from, List& into) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    if constexpr (requires { typename List::mapped_type; }) {
      typename List::key_type key;
      decode<Form>(from[i].at(0), key);
      decode<Form>(from[i].at(1), into[key]);
    } else if constexpr (requires { into.clear(); }) {
      typename List::value_type entry{};
      decode<Form>(from[i], entry);
      into.insert(into.end(), std::move(entry));
    } else {
      decode<Form>(from[i], into.at(i));
    }
  }
}

template <class Form, class T>
void decode(const value& from, T& into) {
  if constexpr (std::same_as<T, std::string>) {
    into = std::string(from.as_string());
  } else if constexpr (shape::Boolean<T, Form>) {
    into = from.as_bool();
  } else if constexpr (shape::Number<T>) {
    into = static_cast<T>(from.as_int64());
  } else if constexpr (std::same_as<T, Instant>) {
    into = from_millis(from.as_int64());
  } else if constexpr (std::same_as<T, Duration>) {
    into = Duration(from.as_int64());
  } else if constexpr (shape::Name<T>) {
    shape::decode_named(from, into);
  } else if constexpr (shape::Map<T>) {
    for (const auto& entry : from.as_object()) {
      typename std::remove_cvref_t<decltype(into.map)>::key_type key;
      shape::read_key(entry.key(), key);
      decode<Form>(entry.value(), into.map[key]);
    }
  } else if constexpr (shape::Counts<T>) {
    for (const auto& entry : from.as_object())
      decode<Form>(entry.value(), into.numbers[position_of(entry.key(), into.names).value()]);
  } else if constexpr (shape::FlagSet<T>) {
    if (from.is_array()) return shape::decode_named(from, Named(into, {}));
    into = T::from_bits(from.is_uint64() ? from.get_uint64()
                                         : static_cast<std::uint64_t>(from.as_int64()));
  } else if constexpr (shape::Optional<T>) {
    if (!from.is_null()) decode<Form>(from, into.emplace());
  } else if constexpr (std::ranges::range<T>) {
    decode<Form>(from.as_array(), into);
  } else {
    decode<Form>(from.as_object(), into);
  }
}

/// The list under `key`, which is empty if there is none.
template <class Form, class Entry>
std::vector<Entry> entries_at(const object& from, std::string_view key) {
  std::vector<Entry> entries;
  decode<Form>(list_at(from, key), entries);
  return entries;
}

}  // namespace mudlark::document
