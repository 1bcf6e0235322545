#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "app/command.hpp"
#include "base/clock.hpp"

namespace inarow::app {

/// Bad usage or input, already in the user's language. `main` prints it and exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr text::Message kOutputFailed = tr("the output could not be written");

/// A command's arguments. Whatever reads a bad value throws a UsageError that names the option.
/// It is not left to a library because `--` is a pass here, and errors must be translated.
class Invocation {
 public:
  Invocation(const Command& command, std::span<const std::string> arguments,
             text::Language language);

  [[nodiscard]] text::Language language() const { return language_; }
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// The same without its first operand, which named an action.
  [[nodiscard]] Invocation past_action() const {
    Invocation rest = *this;
    rest.operands_.erase(rest.operands_.begin());
    return rest;
  }

  [[nodiscard]] bool has(const Option& option) const { return !values(option).empty(); }
  [[nodiscard]] std::vector<std::string> values(const Option& option) const;
  /// The last one given.
  [[nodiscard]] std::optional<std::string> value(const Option& option) const;
  [[nodiscard]] std::optional<int> integer(const Option& option, int low, int high) const;
  [[nodiscard]] std::optional<std::uint64_t> count(const Option& option, std::uint64_t low) const;
  /// A positive number of seconds, fractions allowed.
  [[nodiscard]] std::optional<Milliseconds> duration(const Option& option) const;

  [[nodiscard]] std::string say(const text::Message& message,
                                std::initializer_list<text::Placeholder> values = {}) const {
    return text::say(language_, message, values);
  }
  /// Refuses the option's value, saying what was `expected` instead.
  [[noreturn]] void reject(const Option& option, std::string_view expected) const;
  /// Prints a warning on stderr.
  void warn(std::string_view warning) const;

 private:
  text::Language language_;
  std::vector<std::pair<std::string_view, std::string>> options_;
  std::vector<std::string> operands_;
};

}  // namespace inarow::app
