#include <gtest/gtest.h>

#include <cstring>

#include "engine/config.hpp"
#include "engine/eval/evaluator.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::engine::eval {
namespace {

constexpr int kPlies = 40;

/// Weights all over their range, so that every clip is reached.
std::shared_ptr<Network> wild_network(Random& random) {
  auto network = std::make_shared<Network>();
  for (auto* rows : {&network->rows, &network->gates}) {
    for (Row& row : *rows) {
      for (auto& pair : row) {
        for (std::int8_t& number : pair) number = random.between(-kRowLimit, kRowLimit);
      }
    }
  }
  for_each_factor(network->neighbours, [&](std::int16_t& number) {
    number = random.between(-kFactorLimit, kFactorLimit) / (1 << random.below(4));
  });
  std::vector<std::int16_t> numbers(sizeof network->heads / 2);
  for (std::int16_t& number : numbers) {
    number = random.between(-kHeadLimit, kHeadLimit) / (1 << random.below(8));
  }
  std::memcpy(network->heads.data(), numbers.data(), sizeof network->heads);
  return network;
}

/// The value and its swings, then the score of each move.
std::vector<int> judgement(Evaluator& evaluator, const five::Board& board, int ply) {
  five::SquareList moves;
  const five::Pressure pressure = five::find_moves(board, moves);
  std::vector<int> numbers{evaluator.value(ply), evaluator.swing(ply, kSwingUp),
                           evaluator.swing(ply, kSwingDown)};
  numbers.resize(kOutputCount + moves.size());
  evaluator.score_moves(ply, pressure, moves, numbers.data() + kOutputCount);
  return numbers;
}

std::vector<int> fresh_judgement(const Network& network, const Position& position) {
  const five::Board board(position, network.tables.code_values(position.rules().rule()).get());
  Evaluator evaluator(board, network.tables, &network, 0, plain_kernel());
  evaluator.start();
  return judgement(evaluator, board, 0);
}

void walk(const Network& network, const Kernel& kernel, const RuleSet& rules, Random& random) {
  Position position = test::random_position(rules, 12, 3, random);
  five::Board board(position, network.tables.code_values(rules.rule()).get());
  Evaluator evaluator(board, network.tables, &network, kPlies, kernel);
  evaluator.start();
  for (int step = 0, ply = 0; step < kPlies; ++step) {
    if (ply > 0 && (random.chance(0.25) || five::find_quick_win(board))) {
      position.undo();
      board.undo();
      --ply;
    } else {
      const Point move = random.pick(position.legal_points());
      position.play_legal(move);
      evaluator.leave(ply++, five::square_of(move));
      board.play(five::square_of(move));
    }
    // Positions go unjudged in a search too, and the evaluator must catch up.
    if (five::find_quick_win(board) || random.chance(0.2)) continue;
    ASSERT_EQ(judgement(evaluator, board, ply), fresh_judgement(network, position)) << kernel.name;
  }
}

TEST(Network, EveryKernelStepByStepEqualsThePlainOneAfresh) {
  Random random(1);
  const std::shared_ptr<const Network> networks[] = {wild_network(random), built_in_network()};
  for (const auto& network : networks) {
    for (const Kernel& kernel : usable_kernels()) {
      walk(*network, kernel, test::rules_of(Rule::kFreestyle, 9, 9), random);
      walk(*network, kernel, test::rules_of(Rule::kRenju, 11, 7), random);
      walk(*network, kernel, test::rules_of(Rule::kStandard, 26, 6), random);
    }
  }
}

TEST(Network, EveryKernelCopesWithTwoRowsFullOfSharpPoints) {
  const RuleSet rules = test::rules_of(Rule::kFreestyle, 26, 6);
  std::vector<Stone> stones;
  for (const Point point : rules.points()) {
    if (point.y / 2 != 1 && point.x % 5 != 4) stones.push_back({point, Side::kBlack});
  }
  const Position position = Position::set_up(rules, stones, Side::kWhite).value();
  const Network& network = *built_in_network();
  const five::Board board(position, network.tables.code_values(rules.rule()).get());
  five::SquareList sharp;
  board.find_sharp(sharp);
  ASSERT_GT(sharp.size(), 32);
  for (const Kernel& kernel : usable_kernels()) {
    Evaluator evaluator(board, network.tables, &network, 0, kernel);
    evaluator.start();
    EXPECT_EQ(judgement(evaluator, board, 0), fresh_judgement(network, position)) << kernel.name;
  }
}

TEST(Network, TheValueIgnoresReflectionAndColourInFreestyle) {
  Random random(2);
  const RuleSet rules;
  for (int round = 0; round < 10; ++round) {
    const Position position = test::random_position(rules, 12, 7, random);
    std::vector<Stone> turned;
    for (const auto& [point, side] : position.stones()) {
      turned.push_back({{rules.height() - 1 - point.y, point.x}, opponent(side)});
    }
    EXPECT_EQ(fresh_judgement(*built_in_network(), position)[0],
              fresh_judgement(*built_in_network(),
                              Position::set_up(rules, turned, Side::kWhite).value())[0]);
  }
}

TEST(Network, ReadsBackAndRefusesBadFilesWithTheCause) {
  const Network& network = *built_in_network();
  const std::string bytes = write_network(network);
  EXPECT_EQ(read_network(bytes).value()->rows, network.rows);
  EXPECT_EQ(read_network(bytes).value()->gates, network.gates);
  EXPECT_EQ(read_network(bytes).value()->neighbours.rays, network.neighbours.rays);
  EXPECT_EQ(read_network(bytes).value()->neighbours.knights, network.neighbours.knights);
  EXPECT_EQ(read_network(bytes.substr(0, 5000)).error(), BinaryFileError::kDamaged);
  EXPECT_EQ(read_network(write_tables(network.tables)).error(), BinaryFileError::kOtherKind);
  const std::array<std::int16_t, 3> wider{2 * kChannels, kHidden, 1};
  EXPECT_EQ(read_network(write_checksummed({"inarowNN", 2}, wider)).error(),
            BinaryFileError::kOtherShape);
  EXPECT_EQ(read_network(write_checksummed({"inarowNN", 5}, wider)).error(),
            BinaryFileError::kOtherVersion);
  const auto overflowing = std::make_unique<Network>(network);
  overflowing->heads[0].outputs[kValue][0] = kHeadLimit + 1;
  EXPECT_EQ(read_network(write_network(*overflowing)).error(), BinaryFileError::kDamaged);
  *overflowing = network;
  overflowing->neighbours.knights[1][0] = kFactorLimit + 1;
  EXPECT_EQ(read_network(write_network(*overflowing)).error(), BinaryFileError::kDamaged);
}

/// The value, the upward swing and the top move score, for one position.
std::array<int, 3> judged_by_fixture(const std::string& name, Rule rule) {
  const auto network = read_network(test::read_text(INAROW_FIXTURES "/" + name)).value();
  Position position(RuleSet::usual(rule));
  for (const Point point : {Point{7, 7}, {8, 6}, {8, 8}, {6, 6}, {7, 6}, {7, 8}, {9, 7}}) {
    position.play_legal(point);
  }
  const auto numbers = fresh_judgement(*network, position);
  return {numbers[kValue], numbers[kSwingUp],
          *std::max_element(numbers.begin() + kOutputCount, numbers.end())};
}

TEST(Network, VersionOneJudgesAsItDidWhenItWasWritten) {
  EXPECT_EQ(judged_by_fixture("version-1.network", Rule::kFreestyle), (std::array{-228, 0, 445}));
  EXPECT_EQ(judged_by_fixture("version-1.network", Rule::kStandard), (std::array{-220, 0, 442}));
  EXPECT_EQ(judged_by_fixture("version-1.network", Rule::kRenju), (std::array{-136, 0, 433}));
}

TEST(Network, VersionTwoJudgesAsItDidWhenItWasWritten) {
  EXPECT_EQ(judged_by_fixture("version-2.network", Rule::kFreestyle), (std::array{-212, -76, 438}));
  EXPECT_EQ(judged_by_fixture("version-2.network", Rule::kStandard), (std::array{-173, -80, 441}));
  EXPECT_EQ(judged_by_fixture("version-2.network", Rule::kRenju), (std::array{-110, -88, 417}));
}

TEST(Network, VersionThreeJudgesAsItDidWhenItWasWritten) {
  EXPECT_EQ(judged_by_fixture("version-3.network", Rule::kFreestyle), (std::array{-199, -69, 440}));
  EXPECT_EQ(judged_by_fixture("version-3.network", Rule::kCaro), (std::array{-176, -107, 486}));
}

TEST(Network, VersionFourJudgesAsItDidWhenItWasWritten) {
  EXPECT_EQ(judged_by_fixture("version-4.network", Rule::kFreestyle), (std::array{-257, -69, 450}));
  EXPECT_EQ(judged_by_fixture("version-4.network", Rule::kRenju), (std::array{-79, -77, 424}));
}

TEST(Network, AnOlderVersionIsWrittenAnewWithoutLoss) {
  const auto older = read_network(test::read_text(INAROW_FIXTURES "/version-3.network")).value();
  const auto rewritten = read_network(write_network(*older)).value();
  EXPECT_EQ(rewritten->rows, older->rows);
  EXPECT_EQ(rewritten->gates, older->gates);
  EXPECT_EQ(rewritten->neighbours.rays, older->neighbours.rays);
}

TEST(Rays, AreToldApartByTheirStonesAsTheMoverSeesThem) {
  const auto rays_beside = [](Side owner, Side mover) {
    const five::Board board(Position::set_up({}, {{{8, 7}, owner}}, mover).value());
    const auto [before, after] = rays_from(board, five::square_of({7, 7}), 0);
    EXPECT_EQ(after.step, five::square_of({8, 7}) - five::square_of({7, 7}));
    return std::pair(before.first_cell, after.first_cell);
  };
  const auto own = rays_beside(Side::kBlack, Side::kBlack);
  const auto other = rays_beside(Side::kBlack, Side::kWhite);
  EXPECT_EQ(own, rays_beside(Side::kWhite, Side::kWhite));
  EXPECT_EQ(own.first, other.first);
  EXPECT_NE(own.second, other.second);
}

TEST(Memo, WorksOutEachAnswerOnceUntilAnotherTakesItsSlot) {
  Memo<int, 4> memo;
  int calls = 0;
  const auto recall = [&](std::uint64_t key) {
    return memo.recall(key, [&](int& answer) { answer = ++calls; });
  };
  EXPECT_EQ(recall(0), 1);
  EXPECT_EQ(recall(1), 2);
  EXPECT_EQ(recall(0), 1);
  EXPECT_EQ(recall(4), 3);
  EXPECT_EQ(recall(0), 4);
}

TEST(Network, ARuleThatItDoesNotPlayKeepsTheTables) {
  EXPECT_EQ(Config::strongest().under(Rule::kFreestyle).network, built_in_network());
  EXPECT_EQ(Config::strongest().under(Rule::kCaro).network, built_in_network());
  const Config older =
      Config::of(read_network(test::read_text(INAROW_FIXTURES "/version-2.network")).value());
  EXPECT_EQ(older.under(Rule::kCaro).network, nullptr);
  EXPECT_EQ(older.under(Rule::kCaro).tables, built_in_tables());
}

}  // namespace
}  // namespace inarow::engine::eval
