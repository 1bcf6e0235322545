#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "front/json/curator.hpp"
#include "front/json/fields.hpp"
#include "session/session.hpp"

namespace inarow::json {

/// The routes under /api, for one thread and any transport. No request waits for the engine: each
/// change is published as a numbered state, for which the transport lets pages wait.
class Router {
 public:
  explicit Router(session::Session& session);

  [[nodiscard]] Response handle(const Request& request);
  /// Its routes may take seconds and leave the session alone, so a transport with threads calls it
  /// itself, out of turn.
  [[nodiscard]] Curator& curator() { return curator_; }
  /// Brings the session up to date, and numbers its state if that has changed. Call it when the
  /// job runner wakes you, and at the latest after Session::until_update().
  void update();
  /// Of the newest state.
  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  [[nodiscard]] Response state() const;
  /// In the player's language.
  [[nodiscard]] Response refusal(const RequestError& error) const;

 private:
  [[nodiscard]] Response route(const Request& request);
  [[nodiscard]] Response restore(const Request& request);
  void command(const Request& request);
  void take_notices();
  [[nodiscard]] Json state_json() const;

  session::Session& session_;
  Curator curator_;
  /// Tells this run's states from those of an earlier one at the same address.
  std::string run_;
  /// Since the last command.
  std::vector<play::Acted> acts_;
  /// Shown until they are dismissed, or until saving works again.
  std::optional<play::DamagedFile> damaged_settings_;
  std::optional<play::NotSaved> not_saved_;

  std::uint64_t serial_ = 0;
  /// The state without its serial number, to tell whether anything has changed, and with it.
  std::string content_;
  std::string state_;
  /// A command that names another was meant for a board that is gone.
  std::string revision_;
};

}  // namespace inarow::json
