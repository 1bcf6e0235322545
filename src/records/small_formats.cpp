#include "records/small_formats.hpp"

#include <algorithm>
#include <set>

#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"

namespace inarow::records {
namespace {

constexpr int kPosSize = 15;

Move binary_pos_move(char byte) {
  const int code = static_cast<unsigned char>(byte);
  // RenLib writes a pass as the point 0,0 of its one-based board, which wraps round to this.
  constexpr int kPosPass = 0xF0;
  return code == kPosPass ? kPass : Move{code % kPosSize, code / kPosSize};
}

Result<Collection, Problem> single_line_game(std::span<const Move> moves, BoardSize size,
                                             const RuleChoice& choice) {
  Record record;
  record.add_line(kRoot, Side::kBlack, moves);
  Collector collector(choice);
  return collector.add(std::move(record), {.size = size}).and_then([&] {
    return collector.finish();
  });
}

/// Height, width and count, from three lines of one number each. A title may come first.
std::optional<std::array<int, 3>> take_yixin_header(Lines& lines) {
  std::array<int, 3> header{};
  std::size_t found = 0;
  for (int seen = 0; seen <= kMostTitleLines && lines.advance(); ++seen) {
    const auto numbers = parse_number_list(lines.folded());
    if (!numbers && found == 0) continue;
    if (!numbers || numbers->size() != 1) return std::nullopt;
    header[found++] = numbers->front();
    if (found == header.size()) return header;
  }
  return std::nullopt;
}

}  // namespace

bool could_be_binary_pos(std::string_view bytes) {
  if (bytes.size() < 2 || static_cast<unsigned char>(bytes[0]) != bytes.size() - 1) return false;
  // Text of just this length would repeat a letter.
  std::set<Move> seen;
  return std::ranges::all_of(bytes.substr(1), [&](char byte) {
    const Move move = binary_pos_move(byte);
    return move == kPass || (move.y < kPosSize && seen.insert(move).second);
  });
}

Result<Collection, Problem> read_binary_pos(std::string_view bytes, const RuleChoice& choice) {
  if (bytes.empty()) return failure(Problem{Cause::kNoGame});
  const std::size_t count = static_cast<unsigned char>(bytes[0]);
  if (bytes.size() <= count) {
    return failure(Problem{.cause = Cause::kCutShort, .move = bytes.size()});
  }
  std::vector<Move> moves;
  for (const char byte : bytes.substr(1, count)) moves.push_back(binary_pos_move(byte));
  return single_line_game(moves, {kPosSize, kPosSize}, choice);
}

bool looks_like_yixin_save(std::string_view text) {
  Lines lines(text);
  const auto header = take_yixin_header(lines);
  // Move numbers on lines of their own start at 1, which is no board.
  if (!header || std::min((*header)[0], (*header)[1]) < kMinBoardSize) return false;
  return !lines.advance() || parse_number_list(lines.folded());
}

Result<Collection, Problem> read_yixin_save(std::string_view text, const RuleChoice& choice) {
  Lines lines(text);
  const auto header = take_yixin_header(lines);
  if (!header) return failure(Problem{Cause::kNoGame});
  const auto [height, width, count] = *header;
  if (count > static_cast<int>(kMaxItems)) return failure(Problem{Cause::kTooManyItems});
  std::vector<Move> moves;
  while (lines.advance()) {
    if (std::ssize(moves) >= count) {
      return failure(lines.problem(Cause::kUnexpectedText, lines.text()));
    }
    const auto numbers = parse_number_list(lines.folded());
    if (!numbers || numbers->size() != 2) {
      return failure(lines.problem(Cause::kNotAMove, lines.text(), moves.size() + 1));
    }
    const Move move{std::clamp((*numbers)[1], -99, 99), std::clamp((*numbers)[0], -99, 99)};
    moves.push_back(move == Move{-1, -1} ? kPass : move);
  }
  if (const auto status = lines.status(); !status) return failure(status.error());
  if (std::ssize(moves) < count) {
    return failure(lines.problem(Cause::kCutShort, {}, moves.size() + 1));
  }
  return single_line_game(moves, {width, height}, choice);
}

}  // namespace inarow::records
