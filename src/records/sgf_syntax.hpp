#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The pieces of SGF's grammar. Each works on bytes in any charset that contains ASCII.
namespace inarow::records {

/// Where the first game begins, or npos.
[[nodiscard]] std::size_t find_sgf_game(std::string_view text);
/// Whether the node at the front of `text`, after its semicolon, has what only a root may have.
[[nodiscard]] bool is_sgf_root(std::string_view text);
/// Where the first game with such a root begins, or npos. Unlike `(;`, that is no variation.
[[nodiscard]] std::size_t find_sgf_root(std::string_view text);
[[nodiscard]] bool looks_like_sgf(std::string_view text);
/// Whether `text` is what may follow a value: brackets and semicolons, then a property or the end.
[[nodiscard]] bool continues_as_sgf(std::string_view text);

void skip_sgf_space(std::string_view& text);
/// Removes a property's name, if one is there, and returns it in capitals.
[[nodiscard]] std::string take_sgf_key(std::string_view& text);
/// Removes the `[value]` at the front and returns it without escapes. Empty if it never closes.
[[nodiscard]] std::optional<std::string> take_sgf_value(std::string_view& text);

}  // namespace inarow::records
