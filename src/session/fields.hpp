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
value encode_named(const Named<Held>& from) {
  const auto name_of = [&](auto member) {
    return ordinal(member) < from.names.size() ? value(from.names[ordinal(member)])
                                               : value(static_cast<std::int64_t>(member));
  };
  if constexpr (FlagSet<Held>) {
    array set;
    for (const auto member : from.held.members()) set.push_back(name_of(member));
    return set;
  } else {
    return name_of(from.held);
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
std::size_t count_fields(const Record& record) {
  std::size_t listed = 0;
  Form::fields(record, [&](std::string_view, const auto&) { ++listed; });
  if (listed != member_count<Record>())
    throw std::logic_error(std::string("a member is missing from the form of ") +
                           typeid(Record).name());
  return listed;
}
}  // namespace shape

template <class Form, class Record>
void encode_fields(const Record& from, object& into);

/// A record as an object, and anything else as the value that stands for it.
template <class Form, class T>
auto encode(const T& from) {
  if constexpr (std::same_as<T, std::string> || shape::Boolean<T, Form>) {
    return value(from);
  } else if constexpr (shape::Number<T>) {
    return value(static_cast<std::int64_t>(from));
  } else if constexpr (std::same_as<T, Instant>) {
    return value(to_millis(from));
  } else if constexpr (std::same_as<T, Duration>) {
    return encode<Form>(from.count());
  } else if constexpr (shape::Name<T>) {
    return shape::encode_named(from);
  } else if constexpr (shape::Map<T>) {
    object entries;
    for (const auto& [key, entry] : from.map)
      entries.emplace(shape::key_of(key), encode<Form>(entry));
    return entries;
  } else if constexpr (shape::Counts<T>) {
    object entries;
    for (std::size_t i = 0; i < from.names.size(); ++i) {
      if (from.numbers[i] != 0) entries.emplace(from.names[i], from.numbers[i]);
    }
    return entries;
  } else if constexpr (shape::FlagSet<T>) {
    return from == T::from_bits(from.bits()) ? encode<Form>(from.bits())
                                             : shape::encode_named(Named(from, {}));
  } else if constexpr (shape::Optional<T>) {
    return from ? value(encode<Form>(*from)) : value();
  } else if constexpr (shape::Pair<T>) {
    return array{encode<Form>(from.first), encode<Form>(from.second)};
  } else if constexpr (std::ranges::range<T>) {
    array list;
    for (const auto& entry : from) list.emplace_back(encode<Form>(entry));
    return list;
  } else {
    object record;
    encode_fields<Form>(from, record);
    return record;
  }
}

template <class Form, class Record>
void encode_fields(const Record& from, object& into) {
  into.reserve(into.size() + shape::count_fields<Form>(from));
  Form::fields(from, [&]<class Field>(std::string_view key, const Field& field) {
    if constexpr (shape::Part<Field>) {
      encode_fields<Form>(field.part, into);
    } else if constexpr (!std::same_as<Field, Unstored>) {
      if (!shape::is_left_out<Form>(field)) into.emplace(key, encode<Form>(field));
    }
  });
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
