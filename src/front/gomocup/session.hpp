#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "base/version.hpp"
#include "front/gomocup/blocks.hpp"
#include "front/gomocup/board.hpp"
#include "front/gomocup/move_source.hpp"
#include "front/gomocup/settings.hpp"
#include "protocol/command.hpp"

namespace inarow::gomocup {

/// The answer to ABOUT.
struct Identity {
  std::string name = "inarow";
  std::string version{inarow::version()};
  std::string author = "the inarow project";
};

/// What holds until the manager says otherwise.
struct Defaults {
  /// The rule and the line length; the size comes with START.
  RuleSet rules;
  engine::Limits limits;
  std::optional<std::uint64_t> seed;
  Identity identity;
};

struct Request {
  protocol::Command command;
  /// When the time for the answer began to run.
  Clock::time_point start = Clock::now();
  std::stop_token stop;
};

/// The engine's end of the protocol, one command at a time, with no threads or pipes of its own.
/// A command that is answered with ERROR or UNKNOWN changes nothing.
class Session {
 public:
  /// Takes one line, without its ending.
  using Output = std::function<void(const std::string&)>;

  Session(MoveSource& source, Output output, const Defaults& defaults = {});

  /// Returns when the answer has been written. END and YXSTOP are the caller's to act on.
  void handle(const Request& request);
  [[nodiscard]] const Settings& settings() const { return settings_; }

 private:
  /// An error is the text of the ERROR reply.
  using Handled = Result<void, std::string>;

  [[nodiscard]] Handled dispatch(const Request& request);
  [[nodiscard]] Handled dispatch_on_board(Board board, const Request& request);
  [[nodiscard]] Handled start(Point size);
  [[nodiscard]] Handled answer_move(Board board, const Request& request);
  [[nodiscard]] Handled answer_swap2(const RuleSet& shape, std::vector<Point> stones,
                                     const Request& request);
  [[nodiscard]] Handled answer_soosorv(const RuleSet& shape, const Request& request);
  void apply_setting(const protocol::Command& info);
  void show_forbidden();

  [[nodiscard]] Question pose_question(const Board& board, const Request& request);
  [[nodiscard]] Question pose_opening_question(const Board& board, const Request& request);
  /// Empty if the source fails.
  [[nodiscard]] std::vector<Move> think(Question question, const protocol::Command& command);
  [[nodiscard]] std::vector<Move> search_and_report(Question question, bool defends);
  void write(const std::vector<std::string>& lines);
  void finish_turn(Board board, const Request& request, const std::vector<std::string>& answer);

  MoveSource& source_;
  Output output_;
  Defaults defaults_;
  Settings settings_;
  /// Empty before the first START.
  std::optional<Board> board_;
  Blocks blocks_;
  /// The board of the last search, by which a new game is recognised.
  std::optional<Board> searched_;
  std::uint64_t games_ = 0;
  std::uint64_t game_seed_ = 0;
  /// About a bad INFO value. It waits for a move, as some managers take no other line earlier.
  std::optional<std::string> complaint_;
};

}  // namespace inarow::gomocup
