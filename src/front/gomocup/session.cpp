#include "front/gomocup/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "base/random.hpp"
#include "front/gomocup/report.hpp"
#include "protocol/fields.hpp"
#include "protocol/reply.hpp"

namespace inarow::gomocup {
namespace {

using protocol::Owner;
using protocol::Verb;

constexpr int kMostBestLines = 64;

Milliseconds time_taken(const Request& request) {
  const auto taken = std::chrono::duration_cast<Milliseconds>(Clock::now() - request.start);
  return std::max(taken, Milliseconds(0));
}

std::string about(const Identity& identity) {
  // The protocol has no way to escape these.
  const auto field = [](std::string text) {
    std::erase_if(text, [](char c) { return c == '"' || c == '\n' || c == '\r'; });
    return text;
  };
  return fmt::format(R"(name="{}", version="{}", author="{}")", field(identity.name),
                     field(identity.version), field(identity.author));
}

Point nearest_to_centre(const RuleSet& rules, const std::vector<Point>& points) {
  return std::ranges::min(points, {}, [&](Point point) {
    const Point step = point - rules.centre();
    return step.x * step.x + step.y * step.y;
  });
}

Result<Board, std::string> board_of(const RuleSet& shape,
                                    const std::vector<protocol::Entry>& entries) {
  Board board(shape);
  for (const protocol::Entry& entry : entries) {
    if (const auto placed = board.place(entry); !placed) return failure(placed.error());
  }
  board.give_engine_the_move();
  return board;
}

/// Swap2's stones run Black, White, Black and so on; the engine holds `side`.
std::vector<protocol::Entry> with_owners(std::vector<protocol::Entry> stones, Side side) {
  for (std::size_t i = 0; i < stones.size(); ++i) {
    stones[i].owner = kSides[i % 2] == side ? Owner::kEngine : Owner::kOpponent;
  }
  return stones;
}

}  // namespace

Session::Session(MoveSource& source, Output output, const Defaults& defaults)
    : source_(source),
      output_(std::move(output)),
      defaults_(defaults),
      settings_(defaults.rules.rule(), defaults.limits) {}

void Session::handle(const Request& request) {
  if (protocol::keyword(request.command.verb).starts_with("YX")) settings_.note_yixin_command();
  if (const Handled handled = dispatch(request); !handled) output_("ERROR " + handled.error());
}

Session::Handled Session::dispatch(const Request& request) {
  const protocol::Command& command = request.command;
  switch (command.verb) {
    case Verb::kMalformed: return failure(command.text);
    case Verb::kUnknown: output_("UNKNOWN " + command.text); break;
    case Verb::kStart: return start(command.point);
    case Verb::kInfo: apply_setting(command); break;
    case Verb::kAbout: output_(about(defaults_.identity)); break;
    case Verb::kYxShowInfo:
      output_(fmt::format("MESSAGE INFO MAX_THREAD_NUM {}", engine::kMaxThreads));
      output_(fmt::format("MESSAGE INFO MAX_HASH_SIZE {}", Settings::kMostHashSizeBits));
      break;
    case Verb::kYxShowForbid: show_forbidden(); break;
    case Verb::kYxHashClear: source_.clear(); break;
    case Verb::kYxStop:
    case Verb::kEnd: break;
    default:
      if (!board_) return failure(fmt::format("{} came before START", keyword(command.verb)));
      return dispatch_on_board(*board_, request);
  }
  return {};
}

/// `board` is a copy, which replaces the session's only when all has gone well.
Session::Handled Session::dispatch_on_board(Board board, const Request& request) {
  const protocol::Command& command = request.command;
  switch (command.verb) {
    case Verb::kRestart: return start({board.shape().width(), board.shape().height()});
    case Verb::kBegin:
      if (!board.is_empty()) return failure("BEGIN needs an empty board");
      return answer_move(board, request);
    case Verb::kTurn:
      return board.place({command.point, Owner::kOpponent}).and_then([&] {
        return answer_move(board, request);
      });
    case Verb::kBoard:
      return board_of(board.shape(), command.entries).and_then([&](const Board& given) {
        return answer_move(given, request);
      });
    case Verb::kYxBoard:
      return board_of(board.shape(), command.entries).map([&](const Board& given) {
        board_ = given;
      });
    case Verb::kYxNBest: board.give_engine_the_side_to_move(); return answer_move(board, request);
    case Verb::kSwap2Board: return answer_swap2(request);
    case Verb::kTakeback: return board_->take_back(command.point).map([&] { output_("OK"); });
    case Verb::kPlay:
      board.give_engine_the_move();
      return board.place({command.point, Owner::kEngine}).map([&] {
        board_ = board;
        output_(protocol::write_point(command.point));
      });
    default: return {};
  }
}

Session::Handled Session::start(Point size) {
  const int k = defaults_.rules.k();
  const auto shape = RuleSet::make(Rule::kFreestyle, size.x, size.y, k);
  if (!shape) {
    return failure(
        fmt::format("unsupported size: sides run from {} to {}, and {} in a row must fit",
                    kMinBoardSize, kMaxBoardSize, k));
  }
  board_.emplace(*shape);
  settings_.start_game();
  output_("OK");
  return {};
}

void Session::apply_setting(const protocol::Command& info) {
  if (settings_.set(info.key, info.text)) return;
  complaint_ = fmt::format("MESSAGE ignored INFO {} '{}'", info.key, protocol::excerpt(info.text));
}

void Session::show_forbidden() {
  std::vector<Point> points;
  if (board_) {
    const Position position = board_->position(settings_.rule());
    if (position.to_move() == Side::kBlack) points = position.forbidden_points();
  }
  output_(protocol::write_forbidden(points));
}

Session::Handled Session::answer_move(Board board, const Request& request) {
  board.give_engine_the_move();
  Question question = pose_question(board, request);
  const auto choices = board.choices(question.position);
  if (choices.empty()) return failure("the board is full");

  std::optional<Move> move;
  // No point is legal if the game is over or every point is forbidden, but one must be named.
  if (question.position.is_legal(choices.front())) {
    if (board.has_dead_stones()) question.limits.only_moves = choices;
    move = search_and_report(question);
  }
  if (!move || std::ranges::find(choices, *move) == choices.end()) {
    move = nearest_to_centre(board.shape(), choices);
  }
  return board.place({*move, Owner::kEngine}).map([&] {
    finish_turn(board, request, protocol::write_point(*move));
  });
}

Session::Handled Session::answer_swap2(const Request& request) {
  auto stones = request.command.entries;
  const std::size_t given = stones.size();
  if (given != 0 && given != 3 && given != 5) return failure("SWAP2BOARD takes 0, 3 or 5 stones");
  const RuleSet shape = board_->shape();
  const auto board = board_of(shape, with_owners(stones, kSides[given % 2]));
  if (!board) return failure(board.error());
  const Question question = pose_question(*board, request);
  if (question.position.outcome().is_over()) return failure("the game is over");

  const auto added = source_.swap2_turn(question);
  for (const Move move : added) stones.push_back({move});
  // After three or two stones the colours are still open, and the manager follows with BOARD.
  const Side side = added.size() == 1 ? Side::kWhite : Side::kBlack;
  auto after = board_of(shape, with_owners(stones, side));
  if (!after) return failure(after.error());
  finish_turn(*std::move(after), request, added.empty() ? "SWAP" : protocol::write_points(added));
  return {};
}

Question Session::pose_question(const Board& board, const Request& request) {
  if (!searched_ || !board.continues(*searched_)) {
    const bool repeats = settings_.is_repeatable();
    if (repeats && searched_) source_.clear();
    const auto fresh = static_cast<std::uint64_t>(request.start.time_since_epoch().count());
    game_seed_ = repeats ? defaults_.seed.value_or(0) : defaults_.seed.value_or(fresh) + games_++;
  }
  searched_ = board;

  Question question{.position = board.position(settings_.rule()),
                    .table_bytes = settings_.table_bytes(),
                    .seed = game_seed_,
                    .stop = request.stop};
  question.limits = settings_.limits(question.position.empty_count(), time_taken(request));
  question.limits.lines = std::clamp(request.command.count, 1, kMostBestLines);
  if (request.command.verb == Verb::kYxNBest) question.limits.hurry_when_forced = false;
  if (settings_.shows_detail()) {
    question.progress = [this](const engine::Analysis& analysis) {
      if (analysis.lines.empty() || analysis.best() == kPass) return;
      output_("MESSAGE REALTIME BEST " + protocol::write_point(analysis.best()));
    };
  }
  return question;
}

std::optional<Move> Session::search_and_report(const Question& question) {
  try {
    const engine::Analysis analysis = source_.search(question);
    for (const auto& message :
         report_search(question.position.rules(), analysis, settings_.is_yixin())) {
      output_(message);
    }
    if (!analysis.lines.empty()) return analysis.best();
  } catch (const std::exception& error) {
    // Out of memory or threads. Any move is better than the loss that no move would be.
    output_("MESSAGE the search failed: " + protocol::excerpt(error.what()));
  }
  return std::nullopt;
}

void Session::finish_turn(Board board, const Request& request, const std::string& answer) {
  if (complaint_) output_(*std::exchange(complaint_, std::nullopt));
  output_(answer);
  board_ = std::move(board);
  settings_.spend(time_taken(request) + Milliseconds(1));
}

}  // namespace inarow::gomocup
