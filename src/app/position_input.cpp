#include "app/position_input.hpp"

#include <algorithm>
#include <filesystem>

#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "os/files.hpp"
#include "records/charset.hpp"
#include "records/limits.hpp"
#include "records/read.hpp"
#include "text/records_text.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

/// The games of one file, or of the moves on the command line.
struct GameSource {
  /// Empty for the command line.
  std::string name;
  records::Collection collection;
};

std::optional<records::Format> read_format_option(const Invocation& call) {
  using records::Format;
  static constexpr std::pair<std::string_view, Format> kFormats[] = {
      {"sgf", Format::kSgf},     {"psq", Format::kPsq},           {"lib", Format::kLib},
      {"moves", Format::kMoves}, {"openings", Format::kOpenings},
  };
  const auto given = call.value(kFromOption);
  if (!given) return std::nullopt;
  for (const auto& [name, format] : kFormats) {
    if (ascii_lower(*given) == name) return format;
  }
  call.reject(kFromOption,
              call.say({"sgf, psq, lib, moves or openings", "sgf、psq、lib、moves 或 openings"}));
}

records::ReadOptions read_record_options(const Invocation& call, const RuleSet& fallback) {
  records::ReadOptions options{.rules = {.fallback = fallback},
                               .format = read_format_option(call),
                               .charset = call.value(kCharsetOption).value_or("")};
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
    return call.say({"{words} (see {option})", "{words}（可用 {option} 指定）"},
                    {{"words", words}, {"option", option}});
  };
  switch (problem.cause) {
    case Cause::kReadAsOpenings: return advise("--from moves");
    case Cause::kReadAsOneGame: return advise("--from openings");
    case Cause::kUnknownCharset: return advise(kCharsetOption.name);
    case Cause::kGuessedSize: return advise(kSizeOption.name);
    case Cause::kBadLineLength: return advise(kLineLengthOption.name);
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
      call.say({"cannot read {name}: {cause}", "无法读取 {name}：{cause}"},
               {{"name", printable(name)}, {"cause", text::describe(call.language(), error)}}));
}

GameSource read_game_file(const Invocation& call, const std::string& operand,
                          const records::ReadOptions& options) {
  const bool is_input = operand == "-";
  const std::string name = is_input ? call.say({"standard input", "标准输入"}) : operand;
  const auto bytes = is_input ? os::read_standard_input(records::kMaxFileBytes)
                              : os::read_file(operand, records::kMaxFileBytes);
  if (!bytes) refuse_file(call, name, bytes.error());
  auto collection = records::read_records(*bytes, options);
  if (!collection) throw UsageError(explain_problem(call, collection.error(), name));
  return {name, std::move(*collection)};
}

/// A slash, or an extension that is no move: `g1.sgf`, but not `1.h8`.
bool looks_like_path(std::string_view operand) {
  if (operand.find_first_of("\n;?") != std::string_view::npos || operand.ends_with("1/2")) {
    return false;
  }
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
  if (trim(typed).empty())
    return {"", {{records::Record(read_rules(call, options.rules.fallback))}}};

  auto collection = records::read_records(typed, options);
  if (collection) return {"", std::move(*collection)};
  const records::Cause cause = collection.error().cause;
  if (typed.find('\n') == std::string::npos) collection.error().line = 0;
  const bool no_moves = cause == records::Cause::kNoGame ||
                        (cause == records::Cause::kNotAMove && collection.error().move == 1);
  if (!no_moves) throw UsageError(explain_problem(call, collection.error(), ""));
  std::error_code error;
  if (std::filesystem::is_directory(call.operands()[0], error)) {
    refuse_file(call, call.operands()[0], std::make_error_code(std::errc::is_a_directory));
  }
  throw UsageError(call.say({"'{text}': no such file, and not a run of moves such as h8i9",
                             "“{text}”：文件不存在，也不是 h8i9 这样的着法"},
                            {{"text", printable(trim(typed))}}));
}

std::vector<GameSource> read_game_sources(const Invocation& call, const RuleSet& fallback) {
  const auto options = read_record_options(call, fallback);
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

int count_games(const std::vector<GameSource>& sources) {
  std::size_t count = 0;
  for (const GameSource& source : sources) count += source.collection.games.size();
  return static_cast<int>(count);
}

records::LoadedGame take_source_game(const Invocation& call, GameSource& source,
                                     std::size_t index) {
  using records::IllegalLastMove;
  const auto last = source.name.empty() ? IllegalLastMove::kRefuse : IllegalLastMove::kDrop;
  auto game = records::take_game(source.collection, index, last);
  if (!game) throw UsageError(explain_problem(call, game.error(), source.name));
  for (const auto& warning : game->warnings) call.warn(explain_problem(call, warning, source.name));
  return std::move(*game);
}

}  // namespace

std::vector<Option> with_position_options(const std::vector<Option>& own) {
  std::vector<Option> options{kGameOption, kSizeOption, kLineLengthOption};
  options.insert(options.end(), own.begin(), own.end());
  options.insert(options.end(), {kPickOption, kFromOption, kCharsetOption});
  return options;
}

void check_record_options(const Invocation& call) {
  read_format_option(call);
  std::ignore = call.count(kPickOption, 1);
  const auto decoded = records::decode_text("", call.value(kCharsetOption).value_or(""));
  if (!decoded) throw UsageError(explain_problem(call, decoded.error(), ""));
}

records::LoadedGame load_game(const Invocation& call, const RuleSet& fallback) {
  auto sources = read_game_sources(call, fallback);
  const int count = count_games(sources);
  const auto picked = call.integer(kPickOption, 1, count);
  if (!picked && count > 1) {
    call.warn(call.say({"using the first of {count} games (see --pick)",
                        "共有 {count} 局，使用第一局（可用 --pick 指定）"},
                       {{"count", count}}));
  }
  std::size_t index = picked.value_or(1) - 1;
  auto source = sources.begin();
  for (; index >= source->collection.games.size(); ++source) {
    index -= source->collection.games.size();
  }
  return take_source_game(call, *source, index);
}

Position load_position(const Invocation& call, const RuleSet& fallback) {
  return load_game(call, fallback).position;
}

void for_each_game(const Invocation& call,
                   const std::function<void(const records::LoadedGame&)>& visit,
                   const RuleSet& fallback) {
  if (call.has(kPickOption)) return visit(load_game(call, fallback));
  for (GameSource& source : read_game_sources(call, fallback)) {
    for (std::size_t index = 0; index < source.collection.games.size(); ++index) {
      visit(take_source_game(call, source, index));
    }
  }
}

}  // namespace inarow::app
