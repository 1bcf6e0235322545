#include "front/gomocup/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <set>

#include "base/random.hpp"
#include "front/gomocup/report.hpp"
#include "front/gomocup/yixin_openings.hpp"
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

}  // namespace

Session::Session(MoveSource& source, Output output, const Defaults& defaults)
    : source_(source),
      output_(std::move(output)),
      defaults_(defaults),
      settings_(defaults.rules.rule(), defaults.limits) {}

void Session::handle(const Request& request) {
  if (request.command.from_yixin || protocol::keyword(request.command.verb).starts_with("YX")) {
    settings_.note_yixin_command();
  }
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
    case Verb::kYxDatabase:
    case Verb::kYxStop:
    case Verb::kEnd: break;
    default:
      if (Blocks::takes(command.verb)) return blocks_.apply(command);
      // Yixin-Board sends no board before these.
      const RuleSet shape = board_ ? board_->shape() : defaults_.rules;
      if (command.verb == Verb::kYxSwap2Open) return answer_swap2(shape, {}, request);
      if (is_soosorv_step(command.verb)) return answer_soosorv(shape, request);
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
      return Board::of(board.shape(), command.entries).and_then([&](const Board& given) {
        return answer_move(given, request);
      });
    case Verb::kYxBoard:
      return Board::of(board.shape(), command.entries).map([&](const Board& given) {
        board_ = given;
      });
    case Verb::kYxNBest:
    case Verb::kYxSearchDefend:
    case Verb::kYxBalanceOne:
    case Verb::kYxBalanceTwo:
      board.give_engine_the_side_to_move();
      return answer_move(board, request);
    case Verb::kSwap2Board: return answer_swap2(board.shape(), points_of(command.entries), request);
    case Verb::kYxSwap2AfterThree:
    case Verb::kYxSwap2AfterFive:
      return answer_swap2(board.shape(), points_of(board.entries()), request);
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
  const auto free = board.choices(question.position);
  if (free.empty()) return failure("the board is full");
  const auto choices = blocks_.open_among(free, question.position.moves());

  std::vector<Move> moves;
  // No point is legal if the game is over or every point is forbidden, but one must be named.
  if (question.position.is_legal(choices.front())) {
    if (board.has_dead_stones() || choices != free) question.limits.only_moves = choices;
    moves = think(question, request.command);
  }
  if (moves.empty() || std::ranges::count(choices, moves.front()) == 0) {
    moves = {nearest_to_centre(board.shape(), choices)};
  }
  return board.place({moves.front(), Owner::kEngine}).map([&] {
    if (moves.size() > 1 && !board.place({moves[1], Owner::kOpponent})) moves.resize(1);
    finish_turn(board, request, {protocol::write_points(moves)});
  });
}

Session::Handled Session::answer_swap2(const RuleSet& shape, std::vector<Point> stones,
                                       const Request& request) {
  const Verb verb = request.command.verb;
  const std::size_t given = stones.size();
  if (verb == Verb::kSwap2Board) {
    if (given != 0 && given != 3 && given != 5) return failure("SWAP2BOARD takes 0, 3 or 5 stones");
  } else if (given != stones_before(verb)) {
    return failure(fmt::format("{} needs {} stones", keyword(verb), stones_before(verb)));
  }
  const auto board = Board::of(shape, stones, kSides[given % 2]);
  if (!board) return failure(board.error());
  const Question question = pose_opening_question(*board, request);
  if (question.position.outcome().is_over()) return failure("the game is over");

  const auto added = source_.swap2_turn(question);
  const bool takes_white = added.size() == 1;
  // Yixin-Board asks for White's move afresh.
  if (!takes_white || verb == Verb::kSwap2Board)
    stones.insert(stones.end(), added.begin(), added.end());
  // After three or two stones the colours are still open, and the manager follows with BOARD.
  auto after = Board::of(shape, stones, takes_white ? Side::kWhite : Side::kBlack);
  if (!after) return failure(after.error());
  const std::string answer = added.empty() ? "SWAP" : protocol::write_points(added);
  finish_turn(*std::move(after), request,
              verb == Verb::kSwap2Board ? std::vector{answer} : swap2_messages(given, added));
  return {};
}

Session::Handled Session::answer_soosorv(const RuleSet& shape, const Request& request) {
  const auto opening =
      soosorv_opening(Board(shape).position(settings_.rule()).rules(), request.command);
  if (!opening) return failure(opening.error());
  const Position& position = opening->position();
  const Board board = Board::of(shape, position.moves(), position.to_move()).value();
  const auto turn = source_.opening_turn(pose_opening_question(board, request), *opening);
  const SoosorvAnswer answer = soosorv_answer(*opening, turn);
  auto after = Board::of(shape, answer.stones, answer.side);
  if (!after) return failure(after.error());
  finish_turn(*std::move(after), request, answer.messages);
  return {};
}

Question Session::pose_opening_question(const Board& board, const Request& request) {
  Question question = pose_question(board, request);
  // Yixin-Board's levels are node limits, under which a person would meet one opening for ever.
  if (request.command.verb != Verb::kSwap2Board && !defaults_.seed) {
    question.seed = static_cast<std::uint64_t>(request.start.time_since_epoch().count());
  }
  return question;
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
  return question;
}

std::vector<Move> Session::think(Question question, const protocol::Command& command) {
  try {
    switch (command.verb) {
      case Verb::kYxBalanceOne:
        return source_.balance(question, 1, win_rate_of_eval(command.count));
      case Verb::kYxBalanceTwo:
        return source_.balance(question, 2, win_rate_of_eval(command.count));
      case Verb::kYxSearchDefend: question.limits.lines = question.position.empty_count(); break;
      case Verb::kYxNBest: question.limits.lines = std::min(command.count, kMostBestLines); break;
      default: return search_and_report(std::move(question), false);
    }
    question.limits.hurry_when_forced = false;
    return search_and_report(std::move(question), command.verb == Verb::kYxSearchDefend);
  } catch (const std::exception& error) {
    // Out of memory or threads. Any move is better than the loss that no move would be.
    output_("MESSAGE the search failed: " + protocol::excerpt(error.what()));
    return {};
  }
}

/// A search that `defends` marks each point that loses once, and reports the others.
std::vector<Move> Session::search_and_report(Question question, bool defends) {
  std::set<Point> marked;
  const auto show = [&](engine::Analysis analysis) {
    const auto loses = [](const engine::Line& line) {
      return line.verdict == engine::Verdict::kLoss;
    };
    if (defends && !analysis.lines.empty()) {
      for (const engine::Line& line : analysis.lines) {
        if (!loses(line) || !marked.insert(line.moves.front()).second) continue;
        output_("MESSAGE REALTIME LOSE " + protocol::write_point(line.moves.front()));
      }
      analysis.lines.erase(std::remove_if(analysis.lines.begin() + 1, analysis.lines.end(), loses),
                           analysis.lines.end());
    }
    if (settings_.shows_win_rates()) write(report_win_rates(analysis));
    return analysis;
  };
  if (settings_.shows_detail()) {
    question.progress = [&](const engine::Analysis& so_far) {
      if (so_far.lines.empty() || so_far.best() == kPass) return;
      output_("MESSAGE REALTIME BEST " + protocol::write_point(show(so_far).best()));
    };
  }
  engine::Analysis analysis = show(source_.search(question));
  analysis.lines.resize(std::min<std::size_t>(analysis.lines.size(), kMostBestLines));
  write(report_search(question.position.rules(), analysis, settings_.is_yixin()));
  return analysis.lines.empty() ? std::vector<Move>{} : std::vector{analysis.best()};
}

void Session::write(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) output_(line);
}

void Session::finish_turn(Board board, const Request& request,
                          const std::vector<std::string>& answer) {
  if (complaint_) output_(*std::exchange(complaint_, std::nullopt));
  write(answer);
  board_ = std::move(board);
  settings_.spend(time_taken(request) + Milliseconds(1));
}

}  // namespace inarow::gomocup
