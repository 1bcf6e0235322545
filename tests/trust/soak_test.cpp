#include <gtest/gtest.h>

#include <iostream>
#include <semaphore>

#include "play/controller.hpp"
#include "play/runners.hpp"
#include "support/naive_referee.hpp"
#include "support/positions.hpp"
#include "support/scripted_table.hpp"
#include "support/shell.hpp"
#include "trust/rounds.hpp"

namespace inarow::play {
namespace {

/// Follows a game by its moves alone, and holds the game's own result against its own.
class Umpire {
 public:
  explicit Umpire(const RuleSet& rules) : rules_(rules), referee_(Position(rules)) {}

  void check(const Position& position) {
    const auto& moves = position.moves();
    if (std::ranges::mismatch(seen_, moves).in1 != seen_.end()) *this = Umpire(rules_);
    while (seen_.size() < moves.size() && !testing::Test::HasFailure()) take(moves[seen_.size()]);
    EXPECT_EQ(position.outcome().is_over(), is_over());
    EXPECT_EQ(position.outcome().winner, winner_);
  }

 private:
  [[nodiscard]] bool is_over() const { return winner_ || referee_.is_full() || passes_ == 2; }
  [[nodiscard]] bool may_take(Point point, Side side) {
    const bool has_fouls = rules_.rule() == Rule::kRenju && side == Side::kBlack;
    return referee_.is_free(point) && (!has_fouls || referee_.foul(point) == Foul::kNone);
  }

  void take(Move move) {
    ASSERT_FALSE(is_over());
    const Side side = seen_.size() % 2 == 0 ? Side::kBlack : Side::kWhite;
    seen_.push_back(move);
    passes_ = move == kPass ? passes_ + 1 : 0;
    if (move == kPass) {
      for (const Point point : rules_.points()) ASSERT_FALSE(may_take(point, side));
      return;
    }
    ASSERT_TRUE(may_take(move, side));
    if (referee_.wins(move, side)) winner_ = side;
    referee_.put(move, side);
  }

  RuleSet rules_;
  test::NaiveReferee referee_;
  std::vector<Move> seen_;
  std::optional<Side> winner_;
  int passes_ = 0;
};

Setup any_setup(Random& random) {
  const int width = random.between(3, random.chance(0.5) ? 12 : kMaxBoardSize);
  const int height = random.chance(0.7) ? width : random.between(3, kMaxBoardSize);
  const int k = random.chance(0.6) ? 5 : random.between(3, 7);
  Setup setup{
      test::rules_of(random.pick(kRules), width, height, std::min(k, std::max(width, height)))};
  setup.level = random.between(1, opponents::top_level(setup.rules));
  setup.opener = random.pick(kSeats);
  const OpeningRule rule = random.pick(kOpeningRules);
  if (random.chance(0.5) && opening_fits(rule, setup.rules)) setup.opening = rule;
  return setup;
}

/// A restless person, who also acts while the computer thinks.
class Soak {
 public:
  void play_game() {
    Game game(any_setup(random_));
    Umpire umpire(game.rules());
    controller_.start(std::move(game));
    while (!controller_.game().is_over() && !testing::Test::HasFailure()) {
      random_.chance(0.12) ? meddle() : go_on();
      umpire.check(controller_.game().position());
      EXPECT_FALSE(controller_.autosave().fault());
      std::ignore = controller_.take_acts();
    }
    reload();
    std::filesystem::remove_all(store_.folder());
  }

 private:
  void meddle() {
    switch (random_.below(6)) {
      case 0:
      case 1: std::ignore = controller_.undo(); break;
      case 2: std::ignore = controller_.redo(); break;
      case 3: std::ignore = controller_.move_now(); break;
      case 4: std::ignore = controller_.ask_for_hint(); break;
      default: reload();
    }
  }

  void reload() {
    controller_.pause();
    const Position position = controller_.game().position();
    const Listing listing = store_.list();
    EXPECT_TRUE(listing.damaged.empty());
    const auto saved = std::ranges::find_if(
        listing.games, [&](const SavedGame& one) { return one.game.position() == position; });
    if (saved != listing.games.end() && !saved->game.is_over()) return controller_.resume(*saved);
    EXPECT_TRUE(saved != listing.games.end() || position.moves().empty());
    controller_.unpause();
  }

  void go_on() {
    const Game& game = controller_.game();
    if (game.setup().is_computer(game.to_act())) {
      ASSERT_TRUE(woken_.try_acquire_for(std::chrono::minutes(2))) << "the computer hangs";
      controller_.update();
    } else if (!game.opening().is_done()) {
      EXPECT_TRUE(test::answer_prompt(controller_, random_.pick(game.opening().legal_actions())));
    } else {
      EXPECT_TRUE(controller_.place(near_the_last_move(game.position())));
    }
  }

  /// Crowding the stones makes blocks, overlines and fouls common.
  Point near_the_last_move(const Position& position) {
    const Point last = position.moves().empty() ? kPass : position.moves().back();
    for (int tries = 0; tries < 10 && last != kPass; ++tries) {
      const Point point = last + random_.pick(kDirections) * random_.between(-2, 2);
      if (point != kPass && position.is_legal(point)) return point;
    }
    return random_.pick(position.legal_points());
  }

  Random random_{9};
  test::ScratchFolder folder_;
  GameStore store_{folder_.path() / "games"};
  std::counting_semaphore<> woken_{0};
  BackgroundRunner runner_{[this] { woken_.release(); }};
  Controller controller_{runner_, store_, {.seed = 1, .limits = {.nodes = 300}}};
};

std::string resident_memory() {
  const std::string status = test::read_text("/proc/self/status");
  const std::size_t start = std::min(status.find("VmRSS"), status.size());
  return status.substr(start, status.find('\n', start) - start);
}

TEST(Soak, EveryGameIsLegalEndsRightlyAndReloads) {
  const int games = test::rounds("INAROW_SOAK_GAMES", 40);
  Soak soak;
  for (int game = 1; game <= games && !HasFailure(); ++game) {
    SCOPED_TRACE(game);
    soak.play_game();
    if (game % 1000 == 0) std::cout << game << " games, " << resident_memory() << std::endl;
  }
}

}  // namespace
}  // namespace inarow::play
