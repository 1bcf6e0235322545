#include "records/read.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "records/charset.hpp"
#include "records/contest.hpp"
#include "records/diagram.hpp"
#include "records/gzip.hpp"
#include "records/limits.hpp"
#include "records/pasted.hpp"
#include "records/psq.hpp"
#include "records/renlib.hpp"
#include "records/rif.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"
#include "records/small_formats.hpp"

namespace inarow::records {
namespace {

/// Programs print a board together with the moves that led to it, and the moves say more.
Result<Collection, Problem> read_diagram_or_its_moves(std::string_view text,
                                                      const ReadOptions& options) {
  auto drawn = read_diagrams(text, options);
  if (options.format) return drawn;
  ReadOptions on_that_board = options;
  if (drawn) {
    const RuleSet& rules = drawn->games.front().rules();
    on_that_board.rules.size = {rules.width(), rules.height()};
  }
  auto listed = read_pasted(text, on_that_board);
  if (!listed) return drawn;
  if (!drawn) return drawn.error().cause == Cause::kBadBoardSize ? listed : drawn;
  const auto board = replay(drawn->games.front());
  const auto played = replay(listed->games.front());
  return board && played && board->stones() == played->stones() ? listed : drawn;
}

Result<Collection, Problem> read_decoded(std::string_view text, const ReadOptions& options) {
  const auto format = format_of_text(text, options);
  if (format == Format::kPsq) return read_psq(text, options.rules);
  if (format == Format::kRif) return read_rif(text, options.rules);
  if (format == Format::kSgf) return read_sgf(text, options.rules);
  if (text.find('\0') != text.npos) return failure(Problem{Cause::kNoGame});
  if (format == Format::kContest) return read_contest(text, options.rules);
  if (format == Format::kSav) return read_yixin_save(text, options.rules);
  if (format == Format::kDiagram) return read_diagram_or_its_moves(text, options);
  return read_pasted(text, options);
}

Result<Collection, Problem> read_unpacked(std::string_view bytes, const ReadOptions& options) {
  if (options.format ? options.format == Format::kLib : looks_like_renlib(bytes)) {
    return read_renlib(bytes, options);
  }
  if (options.format == Format::kPos) return read_binary_pos(bytes, options.rules);
  const auto decoded = decode_file(bytes, options.charset);
  auto collection =
      decoded.and_then([&](const Decoded& as) { return read_decoded(as.text, options); });
  if (collection && decoded->doubt) {
    collection->warnings.insert(collection->warnings.begin(), *decoded->doubt);
  }
  if (!collection && !options.format && could_be_binary_pos(bytes)) {
    return read_binary_pos(bytes, options.rules);
  }
  return collection;
}

Result<LoadedGame, Problem> load_numbered(const Collection& collection, std::size_t index,
                                          Record record, IllegalLastMove last) {
  const auto unreadable = collection.unreadable.find(index);
  auto game = unreadable == collection.unreadable.end()
                  ? load(std::move(record), last)
                  : Result<LoadedGame, Problem>(failure(unreadable->second));
  const std::size_t number = collection.games.size() > 1 ? index + 1 : 0;
  if (!game) {
    game.error().game = number;
    return game;
  }
  for (Problem& warning : game->warnings) warning.game = number;
  return game;
}

}  // namespace

std::optional<Format> format_of_text(std::string_view text, const ReadOptions& options) {
  if (options.format) return options.format;
  // A format may quote SGF in a name or a comment, and SGF any other, so the first decides.
  const auto before_sgf = text.substr(0, find_sgf_game(text));
  if (looks_like_psq(before_sgf)) return Format::kPsq;
  if (looks_like_rif(before_sgf)) return Format::kRif;
  if (looks_like_contest(before_sgf)) return Format::kContest;
  if (looks_like_sgf(text)) return Format::kSgf;
  if (looks_like_yixin_save(text)) return Format::kSav;
  if (looks_like_diagram(text)) return Format::kDiagram;
  return std::nullopt;
}

std::optional<Format> format_named(std::string_view name) {
  static constexpr std::pair<std::string_view, Format> kFormats[] = {
      {"sgf", Format::kSgf},     {"psq", Format::kPsq},           {"lib", Format::kLib},
      {"pos", Format::kPos},     {"sav", Format::kSav},           {"rif", Format::kRif},
      {"moves", Format::kMoves}, {"openings", Format::kOpenings}, {"xy", Format::kXy},
      {"c5", Format::kContest},  {"diagram", Format::kDiagram},
  };
  for (const auto& [known, format] : kFormats) {
    if (ascii_lower(name) == known) return format;
  }
  return std::nullopt;
}

Result<Collection, Problem> read_records(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > kMaxFileBytes) return failure(Problem{Cause::kFileTooLarge});
  if (!looks_like_gzip(bytes)) return read_unpacked(bytes, options);
  return gunzip(bytes, kMaxFileBytes).and_then([&](const std::string& unpacked) {
    return read_unpacked(unpacked, options);
  });
}

std::optional<std::string> replace_games(std::string_view bytes, const ReadOptions& options,
                                         const std::map<std::size_t, Record>& replacements) {
  const bool as_utf8 = options.charset.empty() || ascii_lower(options.charset) == "utf-8";
  if (!as_utf8 || !is_valid_utf8(bytes) || bytes.find('\0') != bytes.npos ||
      format_of_text(bytes, options) != Format::kSgf) {
    return std::nullopt;
  }
  return replace_sgf_games(bytes, options.rules, replacements);
}

Result<LoadedGame, Problem> take_game(Collection& collection, std::size_t index,
                                      IllegalLastMove last) {
  return load_numbered(collection, index, std::move(collection.games[index]), last);
}

std::optional<Problem> fault_in_game(const Collection& collection, std::size_t index,
                                     IllegalLastMove last) {
  const auto game = load_numbered(collection, index, collection.games[index], last);
  return game ? std::nullopt : std::optional(game.error());
}

Result<LoadedGame, Problem> read_game(std::string_view bytes, const ReadOptions& options) {
  auto collection = read_records(bytes, options);
  if (!collection) return failure(collection.error());
  auto game = take_game(*collection, 0);
  if (game) {
    const auto& earlier = collection->warnings;
    game->warnings.insert(game->warnings.begin(), earlier.begin(), earlier.end());
  }
  return game;
}

}  // namespace inarow::records
