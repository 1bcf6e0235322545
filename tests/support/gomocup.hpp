#pragma once

#include <string>
#include <vector>

#include "base/strings.hpp"
#include "front/gomocup/session.hpp"

namespace inarow::test {

/// Answers at once with the first legal point, and remembers what it was asked.
struct ScriptedMoveSource : gomocup::MoveSource {
  engine::Analysis search(const gomocup::Question& question) override {
    questions.push_back(question);
    if (analysis) {
      if (question.progress) question.progress(*analysis);
      return *analysis;
    }
    return {.lines = {{{move.value_or(question.position.legal_points().front())}}}};
  }
  std::vector<Move> swap2_turn(const gomocup::Question& question) override {
    questions.push_back(question);
    return swap2_stones;
  }
  /// The first actions that are allowed, unless a choice is scripted.
  std::vector<OpeningAction> opening_turn(const gomocup::Question& question,
                                          const OpeningState& opening) override {
    questions.push_back(question);
    if (!opening_actions.empty()) return opening_actions;
    std::vector<OpeningAction> turn;
    for (OpeningState now = opening; !now.is_done() && now.prompt().by == opening.prompt().by;) {
      turn.push_back(now.legal_actions().front());
      if (!now.apply(turn.back())) break;
    }
    return turn;
  }
  std::vector<Move> balance(const gomocup::Question& question, int stones,
                            double win_rate) override {
    questions.push_back(question);
    balanced_toward = win_rate;
    std::vector<Move> moves = question.limits.only_moves;
    if (moves.empty()) moves = question.position.legal_points();
    moves.resize(std::min<std::size_t>(moves.size(), stones));
    return moves;
  }
  void clear() override { ++clears; }

  std::optional<Move> move;
  /// If set, it is both the one depth that is reported and the answer.
  std::optional<engine::Analysis> analysis;
  std::vector<Move> swap2_stones;
  std::vector<OpeningAction> opening_actions;
  double balanced_toward = 0;
  std::vector<gomocup::Question> questions;
  int clears = 0;
};

/// A protocol session with no searches, threads or pipes.
class Conversation {
 public:
  /// The replies to some lines, without the reports on searches.
  std::vector<std::string> say(std::string_view lines) {
    for (const auto line : split(lines, "\r\n")) {
      // A start in the future keeps the time limits independent of the machine's speed.
      for (const auto& command : reader_.read(line)) session_.handle({command, start()});
    }
    return std::exchange(replies_, {});
  }
  [[nodiscard]] const gomocup::Question& question() const { return source.questions.back(); }

  ScriptedMoveSource source;

 private:
  static Clock::time_point start() { return Clock::now() + std::chrono::hours(1); }

  std::vector<std::string> replies_;
  protocol::CommandReader reader_;
  gomocup::Session session_{source, [this](const std::string& line) {
                              if (!line.starts_with("MESSAGE depth")) replies_.push_back(line);
                            }};
};

}  // namespace inarow::test
