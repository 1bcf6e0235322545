#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/clock.hpp"

namespace inarow::os {

struct TerminalSize {
  int columns = 0;
  int rows = 0;

  bool operator==(const TerminalSize&) const = default;
};

struct TerminalEvents {
  std::string typed;
  /// The window changed size, or the process came back from being stopped.
  bool needs_repaint = false;
  bool asked_to_suspend = false;
  /// Ctrl-C, a hang-up or a request to terminate.
  bool asked_to_quit = false;
};

/// The keyboard, the signals and a wake-up pipe, waited for together. One exists at a time, made
/// before the terminal's modes are changed, so that it can put them back after a crash.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// What to send to the terminal if the program crashes.
  void set_rescue(std::string_view sequence);
  /// Until something happens, wake() is called or the time is up.
  [[nodiscard]] TerminalEvents wait(std::optional<Milliseconds> timeout);
  /// Any thread may call it.
  void wake() const;
  /// Stops the process as Ctrl-Z does, and returns when it is continued.
  void suspend();
  /// Empty if the terminal does not say.
  [[nodiscard]] std::optional<TerminalSize> size() const;
};

/// What the user's locale says that the terminal can show.
enum class Repertoire {
  kUnicode,
  /// ASCII drawing, but Chinese text if asked for: a Chinese charset, or no locale at all.
  kAsciiAndChinese,
  kAscii,
};

/// Sets the process's character type from the environment. If that names UTF-8 or nothing, UTF-8
/// is used even where the locale is not generated.
[[nodiscard]] Repertoire adopt_character_locale();

}  // namespace inarow::os
