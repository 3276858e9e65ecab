#pragma once

#include <concepts>
#include <ranges>
#include <span>
#include <type_traits>

#include <boost/json/value.hpp>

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
namespace mudlark::document {

/// A record, whether it is const, to be written, or is to be read into.
template <class Record, class Plain>
concept Is = std::same_as<std::remove_const_t<Record>, Plain>;

/// A field that is stored by its enumerator's name. Other enums are stored by number.
template <class Enum>
struct Named {
  Named(Enum& its_value, std::span<const std::string_view> its_names)
      : held(its_value), names(its_names) {}

  Enum& held;
  std::span<const std::string_view> names;
};

namespace shape {
template <class T>
concept Name = requires(T named) { named.held, named.names; };
template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept FlagSet = requires(T flags) { flags.bits(); };
template <class T>
concept Maybe = requires(T maybe) { maybe.has_value(); };
template <class T>
concept Pair = requires(T pair) { pair.second; };
/// A form that declares `truth_as_number` stores a bool as 0 or 1.
template <class T, class Form>
concept Truth = std::same_as<T, bool> && !requires { Form::truth_as_number; };
}  // namespace shape

/// A record as an object, and anything else as the value that stands for it.
template <class Form, class T>
auto encode(const T& from) {
  if constexpr (std::same_as<T, std::string> || shape::Truth<T, Form>) {
    return value(from);
  } else if constexpr (shape::Number<T>) {
    return value(static_cast<std::int64_t>(from));
  } else if constexpr (std::same_as<T, Instant>) {
    return value(to_millis(from));
  } else if constexpr (shape::Name<T>) {
    return value(from.names[ordinal(from.held)]);
  } else if constexpr (shape::FlagSet<T>) {
    return encode<Form>(from.bits());
  } else if constexpr (shape::Maybe<T>) {
    return from ? value(encode<Form>(*from)) : value();
  } else if constexpr (shape::Pair<T>) {
    return array{encode<Form>(from.first), encode<Form>(from.second)};
  } else if constexpr (std::ranges::range<T>) {
    array list;
    for (const auto& entry : from) list.emplace_back(encode<Form>(entry));
    return list;
  } else {
    object record;
    Form::fields(from, [&](std::string_view key, const auto& field) {
      record.emplace(key, encode<Form>(field));
    });
    return record;
  }
}

/// Throws if something is not of the type that its field has.
template <class Form, class T>
void decode(const value& from, T& into);

/// A field that is absent is left as it is.
template <class Form, class Record>
void decode(const object& from, Record& into) {
  Form::fields(into, [&](std::string_view key, auto&& field) {
    if (const value* stored = from.if_contains(key)) decode<Form>(*stored, field);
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
  } else if constexpr (shape::Truth<T, Form>) {
    into = from.as_bool();
  } else if constexpr (shape::Number<T>) {
    into = static_cast<T>(from.as_int64());
  } else if constexpr (std::same_as<T, Instant>) {
    into = from_millis(from.as_int64());
  } else if constexpr (shape::Name<T>) {
    using Enum = std::remove_reference_t<decltype(into.held)>;
    into.held = static_cast<Enum>(position_of(from.as_string(), into.names).value());
  } else if constexpr (shape::FlagSet<T>) {
    into = T::from_bits(from.as_int64());
  } else if constexpr (shape::Maybe<T>) {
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
