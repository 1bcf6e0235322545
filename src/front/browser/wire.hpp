#pragma once

#include <array>
#include <chrono>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "rules/opening.hpp"

// Plain values as bytes, between the page and its worker. Both ends come from one build, so the
// bytes have no version and are never stored. A struct crosses with all of its fields, which the
// compiler lists: a new field crosses too, or, if its type cannot, does not compile.
namespace inarow::browser::wire {

template <class Value>
struct Codec;

template <class Value>
void put(std::string& bytes, const Value& value) {
  Codec<Value>::put(bytes, value);
}

/// Takes the value off the front of `bytes`. Throws std::out_of_range if they end too soon.
template <class Value>
[[nodiscard]] Value take(std::string_view& bytes) {
  return Codec<Value>::take(bytes);
}

template <class Value>
[[nodiscard]] std::string encode(const Value& value) {
  std::string bytes;
  put(bytes, value);
  return bytes;
}

template <class Value>
[[nodiscard]] Value decode(std::string_view bytes) {
  return take<Value>(bytes);
}

template <class Value>
inline constexpr bool kIsScalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;
template <class Count, class Period>
inline constexpr bool kIsScalar<std::chrono::duration<Count, Period>> = true;
template <>
inline constexpr bool kIsScalar<RuleSet> = true;

template <class Value>
requires kIsScalar<Value>
struct Codec<Value> {
  static_assert(std::is_trivially_copyable_v<Value>);

  static void put(std::string& bytes, const Value& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  static Value take(std::string_view& bytes) {
    const char* const start = bytes.data();
    bytes = bytes.substr(sizeof(Value));
    Value value{};
    std::memcpy(&value, start, sizeof value);
    return value;
  }
};

template <class Sequence>
struct SequenceCodec {
  static void put(std::string& bytes, const Sequence& items) {
    wire::put(bytes, items.size());
    for (const typename Sequence::value_type& item : items) wire::put(bytes, item);
  }
  static Sequence take(std::string_view& bytes) {
    Sequence items;
    for (auto left = wire::take<std::size_t>(bytes); left > 0; --left) {
      items.push_back(wire::take<typename Sequence::value_type>(bytes));
    }
    return items;
  }
};

template <class Item>
struct Codec<std::vector<Item>> : SequenceCodec<std::vector<Item>> {};
template <>
struct Codec<std::string> : SequenceCodec<std::string> {};

template <class Item, std::size_t kSize>
struct Codec<std::array<Item, kSize>> {
  static void put(std::string& bytes, const std::array<Item, kSize>& items) {
    for (const Item& item : items) wire::put(bytes, item);
  }
  static std::array<Item, kSize> take(std::string_view& bytes) {
    std::array<Item, kSize> items{};
    for (Item& item : items) item = wire::take<Item>(bytes);
    return items;
  }
};

template <class Value>
struct Codec<std::optional<Value>> {
  static void put(std::string& bytes, const std::optional<Value>& value) {
    wire::put(bytes, value.has_value());
    if (value) wire::put(bytes, *value);
  }
  static std::optional<Value> take(std::string_view& bytes) {
    if (!wire::take<bool>(bytes)) return std::nullopt;
    return wire::take<Value>(bytes);
  }
};

template <class... Kinds>
struct Codec<std::variant<Kinds...>> {
  using Variant = std::variant<Kinds...>;

  static void put(std::string& bytes, const Variant& value) {
    wire::put(bytes, value.index());
    std::visit([&](const auto& held) { wire::put(bytes, held); }, value);
  }
  static Variant take(std::string_view& bytes) {
    constexpr std::array kTakers{+[](std::string_view& rest) {
      return Variant(std::in_place_type<Kinds>, wire::take<Kinds>(rest));
    }...};
    return kTakers.at(wire::take<std::size_t>(bytes))(bytes);
  }
};

/// As its set-up stones and its moves.
template <>
struct Codec<Position> {
  static void put(std::string& bytes, const Position& position);
  static Position take(std::string_view& bytes);
};

/// As its rule and its actions.
template <>
struct Codec<OpeningState> {
  static void put(std::string& bytes, const OpeningState& opening);
  static OpeningState take(std::string_view& bytes);
};

/// Stands for a field of any type, to find out how many a struct's braces take.
struct AnyField {
  template <class Field>
  operator Field&() const&&;  // NOLINT(google-explicit-constructor)
};

template <class Struct, class... Fields>
consteval std::size_t field_count() {
  if constexpr (requires { Struct{Fields{}..., AnyField{}}; }) {
    return field_count<Struct, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

/// A structured binding compiles only if it names every field, so a wrong count cannot pass.
template <class Struct>
auto fields_of([[maybe_unused]] const Struct& value) {
  constexpr std::size_t kCount = field_count<Struct>();
#define INAROW_FIELDS(count, ...)      \
  if constexpr (kCount == (count)) {   \
    const auto& [__VA_ARGS__] = value; \
    return std::tie(__VA_ARGS__);      \
  } else
  // clang-format off
  INAROW_FIELDS(1, a)
  INAROW_FIELDS(2, a, b)
  INAROW_FIELDS(3, a, b, c)
  INAROW_FIELDS(4, a, b, c, d)
  INAROW_FIELDS(5, a, b, c, d, e)
  INAROW_FIELDS(6, a, b, c, d, e, f)
  INAROW_FIELDS(7, a, b, c, d, e, f, g)
  INAROW_FIELDS(8, a, b, c, d, e, f, g, h)
  INAROW_FIELDS(9, a, b, c, d, e, f, g, h, i)
  INAROW_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
  INAROW_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
  INAROW_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  INAROW_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  INAROW_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  INAROW_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  INAROW_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  INAROW_FIELDS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  INAROW_FIELDS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
#undef INAROW_FIELDS
  {
    static_assert(std::is_empty_v<Struct>, "add a line above for a struct of this many fields");
    return std::tuple<>();
  }
  // clang-format on
}

template <class Struct>
struct Codec {
  static_assert(std::is_aggregate_v<Struct>, "this type needs a Codec to cross to the worker");

  static void put(std::string& bytes, const Struct& value) {
    std::apply([&](const auto&... field) { (wire::put(bytes, field), ...); }, fields_of(value));
  }
  static Struct take(std::string_view& bytes) {
    return take_fields(bytes, static_cast<decltype(fields_of(std::declval<Struct>()))*>(nullptr));
  }

 private:
  template <class... Fields>
  static Struct take_fields([[maybe_unused]] std::string_view& bytes,
                            std::tuple<const Fields&...>* /*types*/) {
    return Struct{wire::take<Fields>(bytes)...};  // braces evaluate from left to right
  }
};

}  // namespace inarow::browser::wire
