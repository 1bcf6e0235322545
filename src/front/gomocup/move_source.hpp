#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/engine.hpp"
#include "opponents/opponent.hpp"
#include "rules/opening.hpp"

namespace inarow::gomocup {

struct Question {
  /// Not over.
  Position position;
  engine::Limits limits;
  std::size_t table_bytes = 0;
  /// The same for a whole game.
  std::uint64_t seed = 0;
  std::stop_token stop;
  engine::Progress progress;
};

/// Where a session's moves come from. The session checks every answer, so a test can give any.
class MoveSource {
 public:
  virtual ~MoveSource() = default;

  [[nodiscard]] virtual engine::Analysis search(const Question& question) = 0;
  /// As opponents::swap2_turn.
  [[nodiscard]] virtual std::vector<Move> swap2_turn(const Question& question) = 0;
  /// As opponents::opening_turn. The question's position is the opening's.
  [[nodiscard]] virtual std::vector<OpeningAction> opening_turn(const Question& question,
                                                                const OpeningState& opening) = 0;
  /// As opponents::moves_toward.
  [[nodiscard]] virtual std::vector<Move> balance(const Question& question, int stones,
                                                  double win_rate) = 0;
  /// Forgets earlier searches.
  virtual void clear() = 0;
};

/// The engine at full strength.
class EngineMoveSource : public MoveSource {
 public:
  /// With a `level`, openings are played at that level.
  explicit EngineMoveSource(std::optional<int> level = {}) : level_(level) {}

  [[nodiscard]] engine::Analysis search(const Question& question) override;
  [[nodiscard]] std::vector<Move> swap2_turn(const Question& question) override;
  [[nodiscard]] std::vector<OpeningAction> opening_turn(const Question& question,
                                                        const OpeningState& opening) override;
  [[nodiscard]] std::vector<Move> balance(const Question& question, int stones,
                                          double win_rate) override;
  void clear() override { engine_.clear(); }
  void configure(const engine::Config& config) { engine_.configure(config); }

 protected:
  [[nodiscard]] engine::Engine& engine_for(const Question& question);
  [[nodiscard]] opponents::Opponent opponent_for(const Question& question) const;
  [[nodiscard]] bool has_level() const { return level_.has_value(); }

 private:
  std::optional<int> level_;
  engine::Engine engine_;
  std::size_t table_bytes_ = engine::Engine::kDefaultTableBytes;
};

}  // namespace inarow::gomocup
