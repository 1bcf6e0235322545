#include "app/invocation.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <limits>

#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::app {
namespace {

constexpr text::Message kWholeNumberBetween = tr("a whole number from {low} to {high}");

/// `-` is standard input, `--` and `--h8` begin with a pass, and `-1,0` is an offset opening.
bool looks_like_option(std::string_view argument) {
  const auto dashes = argument.find_first_not_of('-');
  if (dashes == 0 || dashes == std::string_view::npos) return false;
  const auto is_letter = [&](std::size_t at) {
    return at >= argument.size() || argument[at] == '=' || (argument[at] | 0x20) >= 'a';
  };
  return is_letter(dashes) && is_letter(dashes + 1);
}

const Option* find_option(const Command& command, std::string_view name) {
  if (name == kLangOption.name) return &kLangOption;
  const auto found = std::ranges::find(command.options, name, &Option::name);
  return found != command.options.end() ? &*found : nullptr;
}

}  // namespace

Invocation::Invocation(const Command& command, std::span<const std::string> arguments,
                       text::Language language)
    : language_(language) {
  const auto refuse = [&](const text::Message& message, std::string_view argument) {
    return UsageError(say(message, {{"argument", printable(argument)}, {"command", command.name}}));
  };
  for (std::size_t next = 0; next < arguments.size();) {
    const std::string& argument = arguments[next++];
    if (!looks_like_option(argument)) {
      if (command.operands.empty()) {
        throw refuse(tr("unexpected '{argument}'; see 'inarow {command} --help'"), argument);
      }
      operands_.push_back(argument);
      continue;
    }
    const auto equals = argument.find('=');
    const std::string name = argument.substr(0, equals);
    const Option* option = find_option(command, name);
    if (option == nullptr) {
      throw refuse(tr("unknown option {argument}; see 'inarow {command} --help'"), name);
    }
    if (option->value.empty()) {
      if (equals != std::string::npos) {
        throw refuse(tr("{argument} takes no value"), name);
      }
      options_.emplace_back(option->name, "");
    } else if (equals != std::string::npos) {
      options_.emplace_back(option->name, argument.substr(equals + 1));
    } else if (next < arguments.size()) {
      options_.emplace_back(option->name, arguments[next++]);
    } else {
      throw refuse(tr("{argument} needs a value"), name);
    }
  }
  if (const auto name = value(kLangOption); name && !text::language_named(*name)) {
    reject(kLangOption, text::language_choices(language_));
  }
}

std::vector<std::string> Invocation::values(const Option& option) const {
  std::vector<std::string> found;
  for (const auto& [name, given] : options_) {
    if (name == option.name) found.push_back(given);
  }
  return found;
}

std::optional<std::string> Invocation::value(const Option& option) const {
  const auto all = values(option);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

std::optional<int> Invocation::integer(const Option& option, int low, int high) const {
  const auto given = value(option);
  if (!given) return std::nullopt;
  const auto number = parse_number<int>(fold_full_width(*given));
  if (!number || *number < low || *number > high) {
    reject(option, say(kWholeNumberBetween, {{"low", low}, {"high", high}}));
  }
  return number;
}

std::optional<std::uint64_t> Invocation::count(const Option& option, std::uint64_t low) const {
  const auto given = value(option);
  if (!given) return std::nullopt;
  const auto number = parse_number<std::uint64_t>(fold_full_width(*given));
  if (!number || *number < low) {
    reject(option, say(kWholeNumberBetween,
                       {{"low", low}, {"high", std::numeric_limits<std::uint64_t>::max()}}));
  }
  return number;
}

std::optional<Milliseconds> Invocation::duration(const Option& option) const {
  constexpr int kMostSeconds = 1'000'000;
  const auto given = value(option);
  if (!given) return std::nullopt;
  const auto seconds = parse_number<double>(fold_full_width(*given));
  if (!seconds || !(*seconds > 0) || *seconds > kMostSeconds) {
    reject(option, say(tr("a number of seconds above 0 and up to {most}, such as 0.5"),
                       {{"most", kMostSeconds}}));
  }
  return Milliseconds(std::max(1LL, std::llround(*seconds * 1000)));
}

void Invocation::reject(const Option& option, std::string_view expected) const {
  throw UsageError(say(tr("{option} takes {expected}, not '{value}'"),
                       {{"option", option.name},
                        {"expected", expected},
                        {"value", printable(value(option).value_or(""))}}));
}

void Invocation::warn(std::string_view warning) const {
  std::cerr << say(tr("inarow: warning: {warning}"), {{"warning", warning}}) << '\n';
}

}  // namespace inarow::app
