#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "front/json/http.hpp"
#include "play/setup.hpp"

namespace inarow::json {

using Json = nlohmann::json;

/// The named values of a request. Reading a bad one throws a RequestError that names it.
class Fields {
 public:
  /// `object` must outlive this.
  explicit Fields(const Json& object) : object_(object) {}

  /// A null counts as absent.
  [[nodiscard]] bool has(const char* name) const;
  [[nodiscard]] std::string text(const char* name) const;
  [[nodiscard]] bool flag(const char* name) const;
  /// Digits in a string will do, since a query has nothing else.
  [[nodiscard]] int number(const char* name, int low, int high) const;
  /// A step, a line or the like, of which the controller knows how many there are.
  [[nodiscard]] int index(const char* name) const { return number(name, 0, 1'000'000); }
  [[nodiscard]] Side side(const char* name) const;
  /// It may lie off the board, which is for the controller to say.
  [[nodiscard]] Point point(const char* name, const RuleSet& rules) const;
  /// As text, whether it was sent as that or as a number.
  [[nodiscard]] std::optional<std::string> typed(const char* name) const;
  /// From `game`, `size`, `width`, `height` and `k`, all optional.
  [[nodiscard]] RuleSet rules() const;
  /// `base` as changed by the rules, `two_players`, `level`, `opener`, `opening` and `clock`.
  [[nodiscard]] play::Setup setup(const play::Setup& base = {}) const;

 private:
  [[nodiscard]] play::SetupForm rules_form() const;

  const Json& object_;
};

[[noreturn]] void reject_field(const char* name, const Words& expected);
[[noreturn]] void reject_number(const char* name, int low, int high);
/// `name` is the field, if it is not the one that Fields::setup reads.
[[noreturn]] void reject_setup(const play::SetupError& error, const char* name = nullptr);
/// A command's body, which must be a small JSON object.
[[nodiscard]] Json parse_object(const std::string& body);
/// What Fields::setup reads.
[[nodiscard]] Json setup_json(const play::Setup& setup);

}  // namespace inarow::json
