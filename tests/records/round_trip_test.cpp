#include "base/random.hpp"
#include "records/reading.hpp"
#include "support/positions.hpp"
#include "support/record_checks.hpp"

namespace inarow::records {
namespace {

RuleSet random_record_rules(Random& random) {
  const int width = random.between(kMinBoardSize, kMaxBoardSize);
  const int height = random.chance(0.5) ? width : random.between(kMinBoardSize, kMaxBoardSize);
  return test::rules_of(random.pick(kRules), width, height,
                        random.between(kMinLineLength, std::min(width, 6)));
}

Point random_record_point(const RuleSet& rules, Random& random) {
  return {random.below(rules.width()), random.below(rules.height())};
}

/// Random moves, which may end the game in any way.
Position played_on(Position position, Random& random) {
  for (int tries = random.below(80); tries > 0; --tries) {
    const Move move = random.chance(0.02) ? kPass : random_record_point(position.rules(), random);
    if (!position.play_allowing_foul(move) && position.outcome().is_over()) break;
  }
  return position;
}

std::string awkward_text(Random& random) {
  static constexpr const char* kPieces[] = {"]",    "[", "\\", ";B[aa]", "(;",  ")", "\n",
                                            "连珠", "é", " ",  "<b>",    "1,2", ":", "word"};
  std::string text;
  for (int left = random.between(1, 6); left > 0; --left) text += random.pick(kPieces);
  return text;
}

void expect_same_tree(const Record& left, NodeId a, const Record& right, NodeId b) {
  EXPECT_EQ(left.turn(a), right.turn(b));
  EXPECT_EQ(left.comment(a), right.comment(b));
  EXPECT_EQ(left.property(a, "XY"), right.property(b, "XY"));
  a = left.first_child(a);
  b = right.first_child(b);
  for (; a != kNoNode && b != kNoNode; a = left.next_sibling(a), b = right.next_sibling(b)) {
    expect_same_tree(left, a, right, b);
  }
  EXPECT_EQ(a, b) << "one node has more children";
}

TEST(RoundTrip, AnyTreeSurvivesSgf) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Record record(random_record_rules(random));
    record.set_header("XY", awkward_text(random));
    for (int nodes = 1, wanted = random.between(1, 60); nodes < wanted; ++nodes) {
      const Move move = random.chance(0.1) ? kPass : random_record_point(record.rules(), random);
      const NodeId node = record.add_node(random.between(std::max(0, nodes - 4), nodes - 1));
      if (random.chance(0.9)) record.set_turn(node, Turn{random.pick(kSides), move});
      if (random.chance(0.3)) record.add_comment(random.below(nodes), awkward_text(random));
      if (random.chance(0.1)) record.set_property(node, "XY", awkward_text(random));
    }
    const auto again = read_records(write_sgf(record));
    ASSERT_TRUE(again) << write_sgf(record);
    ASSERT_EQ(again->games.size(), 1);
    EXPECT_EQ(again->games[0].rules(), record.rules());
    expect_same_tree(record, kRoot, again->games[0], kRoot);
  }
}

TEST(RoundTrip, AnyPositionSurvivesEveryFormat) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const RuleSet rules = random_record_rules(random);
    const auto stones = test::random_position(rules, random.below(2) * 5, 3, random).stones();
    const Side first = stones.empty() ? Side::kBlack : random.pick(kSides);
    const Position position = played_on(Position::set_up(rules, stones, first).value(), random);
    Record record = Record::of(position);
    record.set_header(key::kWhiteName, awkward_text(random));
    EXPECT_EQ(test::check_written_forms({record, position}), "");

    if (!stones.empty() || position.moves().empty()) continue;
    const auto pasted = move_names(rules, position.moves(), random.chance(0.5) ? "" : ", ");
    EXPECT_EQ(game_in(pasted, {.rules = {.game = rules}}).position, position);
  }
}

TEST(RoundTrip, DamagedFilesGiveAGameOrAMessage) {
  using namespace std::string_literals;
  const std::string samples[] = {
      "(;CA[gb2312]SZ[9]RU[4]AB[aa:bb]PL[W]C[\xD5\xC5];W[ee](;B[fd]LB[aa:x])(;B[]))",
      "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,15\nA\nB\n-1\n2,Renju\n",
      "\xFFRenLib\xFF\x03\x00............\x78\x08hi\0\0\x69\xC1\x00\x01x\0\x5A\x40"s,
      "[GameType \"61,15\"]\n1. f9 g7 2. k5 white 3. -- h8，i9\n",
      "0,0, 1,-1\n2,2, -3,0\n",
      "<games><rule id='1' name='RIF'/><game rule='1' alt='g7'><move>h8 i9</move></game></games>",
      "{[C5][a][b][c];B(H,8)MARK[1];W(I,9)}",
      "3 . X .\n2 O . .\n1 . . .\n  a b c\n",
      "https://a.org/#moves=a1%2Cb2&game=renju&size=9x7&k=4",
      "[Size \"19\"]\nB: h8, W: k9\n{a1b2}{c3}\n",
      "15\n15\n2\n7 7\n6 6\n",
      "\x07\x70\xF0\x61\x01\x80\x92\xE0",
  };
  Random random(1);
  for (int round = 0; round < 3600; ++round) {
    std::string bytes = random.pick(samples);
    for (int edits = random.between(1, 3); edits > 0; --edits) {
      const int size = static_cast<int>(bytes.size());
      const char byte = random.chance(0.7) ? random.pick(bytes) : static_cast<char>(random.next());
      bytes.replace(random.below(size), random.below(3), random.below(2), byte);
    }
    ASSERT_EQ(test::check_reading(bytes), "") << bytes;
  }
}

}  // namespace
}  // namespace inarow::records
