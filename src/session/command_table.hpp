#pragma once

#include <functional>
#include <map>
#include <optional>
#include <type_traits>
#include <utility>

#include "session/view.hpp"

namespace inarow::session {

/// The commands that something takes. Each has one check, which both offers it and admits it.
class CommandTable {
 public:
  using Check = std::function<play::Reply()>;
  /// A command may hand over to another, which the session applies once the first has returned.
  using Outcome = Result<std::optional<Command>, Error>;

  /// `run` takes the command or nothing. It returns nothing, a reply, a Command or an Outcome.
  template <class Kind, class Run>
  void on(Run run, Check check = {}) {
    const auto handle = [run](const Command& command) {
      if constexpr (std::is_invocable_v<Run>) {
        return outcome_of(run);
      } else {
        return outcome_of([&] { return run(std::get<Kind>(command)); });
      }
    };
    rows_[kIndexOf<Kind>] = {handle, std::move(check)};
  }

  [[nodiscard]] bool takes(const Command& command) const { return rows_.contains(command.index()); }
  [[nodiscard]] Outcome apply(const Command& command) const;
  [[nodiscard]] Offers offers() const;

 private:
  struct Row {
    std::function<Outcome(const Command&)> handle;
    Check check;
  };

  static Outcome outcome_from(Outcome outcome) { return outcome; }
  static Outcome outcome_from(Command next) { return std::optional(std::move(next)); }
  static Outcome outcome_from(const play::Reply& reply);

  template <class Call>
  static Outcome outcome_of(const Call& call) {
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
      return std::nullopt;
    } else {
      return outcome_from(call());
    }
  }

  std::map<std::size_t, Row> rows_;
};

}  // namespace inarow::session
