#include "app/position_input.hpp"

#include <algorithm>
#include <filesystem>

#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "os/files.hpp"
#include "records/charset.hpp"
#include "records/limits.hpp"
#include "records/links.hpp"
#include "text/records_text.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

std::optional<records::Format> read_format_option(const Invocation& call) {
  const auto given = call.value(kFromOption);
  if (!given) return std::nullopt;
  if (const auto format = records::format_named(*given)) return format;
  call.reject(kFromOption,
              call.say(tr("xy, moves, openings, diagram, sgf, psq, lib, pos, sav, rif or c5")));
}

records::ReadOptions read_record_options(const Invocation& call, const RuleSet& fallback) {
  records::ReadOptions options{.rules = {.fallback = fallback},
                               .format = read_format_option(call),
                               .charset = call.value(kCharsetOption).value_or(""),
                               .no_i = call.has(kNoIOption)};
  // The options must fit the record, which is not read yet. read_rules runs only to word the
  // refusal of a value that makes no sense by itself.
  if (const auto name = call.value(kGameOption)) {
    options.rules.game = game_named(ascii_lower(*name));
    if (!options.rules.game) options.rules.game = read_rules(call, fallback);
  }
  if (const auto size = call.value(kSizeOption)) {
    const auto parsed = parse_board_size(fold_full_width(*size));
    if (!parsed || !RuleSet::make({}, parsed->width, parsed->height, kMinLineLength)) {
      options.rules.game = read_rules(call, fallback);
    }
    options.rules.size = parsed;
  }
  options.rules.k = call.integer(kLineLengthOption, kMinLineLength, kMaxBoardSize);
  return options;
}

/// The problem, and the option that would settle it where there is one.
std::string explain_problem(const Invocation& call, const records::Problem& problem,
                            std::string_view source) {
  using records::Cause;
  std::string words = text::describe(call.language(), problem, source);
  const auto advise = [&](std::string_view option) {
    return call.say(tr("{words} (see {option})"), {{"words", words}, {"option", option}});
  };
  switch (problem.cause) {
    case Cause::kReadAsOpenings: return advise("--from moves");
    case Cause::kReadAsOneGame: return advise("--from openings");
    case Cause::kBareNumbers: return advise("--from xy, --from openings");
    case Cause::kReadAsOffsets: return advise("--from xy");
    case Cause::kMaybeWithoutI:
    case Cause::kLetterI: return advise(kNoIOption.name);
    case Cause::kUnsureCharset:
    case Cause::kUnknownCharset: return advise(kCharsetOption.name);
    case Cause::kGuessedSize: return advise(kSizeOption.name);
    case Cause::kBadLineLength: return advise(kLineLengthOption.name);
    case Cause::kAssumedRule:
    case Cause::kUnknownRule: return advise(kGameOption.name);
    case Cause::kIllegalMove:
      if (problem.refusal.refusal == Refusal::kOffBoard && !call.has(kSizeOption)) {
        return advise(kSizeOption.name);
      }
      if (problem.refusal.refusal == Refusal::kGameOver && !call.has(kGameOption)) {
        return advise(kGameOption.name);
      }
      return words;
    default: return words;
  }
}

[[noreturn]] void refuse_file(const Invocation& call, std::string_view name,
                              const std::error_code& error) {
  if (error == std::errc::file_too_large) {
    throw UsageError(explain_problem(call, {records::Cause::kFileTooLarge}, name));
  }
  throw UsageError(
      call.say(tr("cannot read {name}: {cause}"),
               {{"name", printable(name)}, {"cause", text::describe(call.language(), error)}}));
}

GameSource read_game_file(const Invocation& call, const std::string& operand,
                          const records::ReadOptions& options) {
  const bool is_input = operand == "-";
  const std::string name = is_input ? call.say(tr("standard input")) : operand;
  auto bytes = is_input ? os::read_standard_input(records::kMaxFileBytes)
                        : os::read_file(operand, records::kMaxFileBytes);
  if (!bytes) refuse_file(call, name, bytes.error());
  auto collection = records::read_records(*bytes, options);
  if (!collection) throw UsageError(explain_problem(call, collection.error(), name));
  InputFile file{operand};
  std::error_code ignored;
  if (is_input || !std::filesystem::is_regular_file(operand, ignored))
    file.streamed = std::move(*bytes);
  return {name, std::move(file), std::move(*collection)};
}

/// A slash, or an extension that is no move: `g1.sgf`, but not `1.h8`.
bool looks_like_path(std::string_view operand) {
  if (operand.find_first_of("\n;?") != std::string_view::npos || operand.ends_with("1/2")) {
    return false;
  }
  if (records::find_link(operand) || operand.starts_with('#')) return false;
  if (operand.find_first_of("/\\") != std::string_view::npos) return true;
  const auto dot = operand.rfind('.');
  if (dot == std::string_view::npos || dot + 1 == operand.size()) return false;
  return std::ranges::all_of(ascii_lower(operand.substr(dot + 1)),
                             [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool names_game_file(const std::string& operand) {
  std::error_code ignored;
  return operand == "-" || looks_like_path(operand) ||
         (std::filesystem::exists(operand, ignored) &&
          !std::filesystem::is_directory(operand, ignored));
}

GameSource read_typed_moves(const Invocation& call, const records::ReadOptions& options) {
  std::string typed;
  for (const std::string& operand : call.operands()) typed += operand + " ";
  if (trim(typed).empty()) {
    return {.collection = {{records::Record(read_rules(call, options.rules.fallback))}}};
  }

  auto collection = records::read_records(typed, options);
  const bool is_link = records::find_link(typed) || records::read_bare_fragment(typed);
  if (collection) return {.collection = std::move(*collection), .typed = !is_link};
  const records::Cause cause = collection.error().cause;
  if (typed.find('\n') == std::string::npos) collection.error().line = 0;
  const bool no_moves = cause == records::Cause::kNoGame ||
                        (cause == records::Cause::kNotAMove && collection.error().move == 1);
  if (!no_moves || is_link) throw UsageError(explain_problem(call, collection.error(), ""));
  std::error_code error;
  if (std::filesystem::is_directory(call.operands()[0], error)) {
    refuse_file(call, call.operands()[0], std::make_error_code(std::errc::is_a_directory));
  }
  throw UsageError(call.say(tr("'{text}': no such file, and not a run of moves such as h8i9"),
                            {{"text", printable(trim(typed))}}));
}

std::vector<GameSource> read_game_sources(const Invocation& call,
                                          const records::ReadOptions& options) {
  const auto& operands = call.operands();
  std::vector<GameSource> sources;
  // A dash between moves separates them.
  const auto is_file = [&](const std::string& operand) {
    return operand == "-" ? operands.size() == 1 : names_game_file(operand);
  };
  if (std::ranges::any_of(operands, is_file)) {
    for (const auto& operand : operands) sources.push_back(read_game_file(call, operand, options));
  } else {
    sources.push_back(read_typed_moves(call, options));
  }
  for (const GameSource& source : sources) {
    for (const auto& warning : source.collection.warnings) {
      call.warn(explain_problem(call, warning, source.name));
    }
  }
  return sources;
}

}  // namespace

std::vector<Option> with_position_options(const std::vector<Option>& own) {
  std::vector<Option> options{kGameOption, kSizeOption, kLineLengthOption};
  options.insert(options.end(), own.begin(), own.end());
  options.insert(options.end(), {kPickOption, kFromOption, kNoIOption, kCharsetOption});
  return options;
}

void check_record_options(const Invocation& call) {
  read_format_option(call);
  std::ignore = call.count(kPickOption, 1);
  const auto decoded = records::decode_text("", call.value(kCharsetOption).value_or(""));
  if (!decoded) throw UsageError(explain_problem(call, decoded.error(), ""));
}

records::ReadOptions record_options(const Invocation& call) {
  check_record_options(call);
  return read_record_options(call, {});
}

GameInput::GameInput(const Invocation& call, RuleNotice notice, const RuleSet& fallback)
    : call_(call),
      notice_(notice),
      options_(read_record_options(call, fallback)),
      sources_(read_game_sources(call, options_)) {}

int GameInput::game_count() const {
  std::size_t count = 0;
  for (const GameSource& source : sources_) count += source.collection.games.size();
  return static_cast<int>(count);
}

GamePlace GameInput::picked_place() const {
  const int number = call_.integer(kPickOption, 1, game_count()).value_or(1);
  GamePlace place{0, static_cast<std::size_t>(number - 1), number};
  for (; place.index >= sources_[place.source].collection.games.size(); ++place.source) {
    place.index -= sources_[place.source].collection.games.size();
  }
  return place;
}

Result<records::LoadedGame, std::string> GameInput::take(const GamePlace& place) {
  using records::IllegalLastMove;
  GameSource& source = sources_[place.source];
  const auto explain = [&](const records::Problem& problem) {
    return explain_problem(call_, problem, source.name);
  };
  const auto last = source.name.empty() ? IllegalLastMove::kRefuse : IllegalLastMove::kDrop;
  auto game = records::take_game(source.collection, place.index, last);
  if (!game) return failure(explain(game.error()));
  for (const auto& warning : game->warnings) call_.warn(explain(warning));
  const bool wanted =
      notice_ == RuleNotice::kAlways || (notice_ == RuleNotice::kUnlessTyped && !source.typed);
  const auto assumed = game->assumed_rule();
  if (wanted && assumed && !std::exchange(source.rule_noticed, true)) call_.warn(explain(*assumed));
  return std::move(*game);
}

records::LoadedGame GameInput::take_one() {
  if (!call_.has(kPickOption) && game_count() > 1) {
    call_.warn(
        call_.say(tr("using the first of {count} games (see --pick)"), {{"count", game_count()}}));
  }
  auto game = take(picked_place());
  if (!game) throw UsageError(game.error());
  return std::move(*game);
}

int GameInput::take_each(const Visitor& visit) {
  if (call_.has(kPickOption) || game_count() == 1) {
    visit(take_one(), picked_place());
    return 0;
  }
  int status = 0;
  for (GamePlace place{0, 0, 1}; place.source < sources_.size(); ++place.source) {
    const std::size_t count = sources_[place.source].collection.games.size();
    for (place.index = 0; place.index < count; ++place.index, ++place.number) {
      if (auto game = take(place)) {
        visit(std::move(*game), place);
      } else {
        call_.warn(call_.say(tr("{fault}; this game was skipped"), {{"fault", game.error()}}));
        status = 2;
      }
    }
  }
  return status;
}

records::LoadedGame load_game(const Invocation& call, const RuleSet& fallback) {
  return GameInput(call, RuleNotice::kUnlessTyped, fallback).take_one();
}

Position load_position(const Invocation& call, const RuleSet& fallback) {
  return load_game(call, fallback).position;
}

}  // namespace inarow::app
