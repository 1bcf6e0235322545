#include "records/read.hpp"

#include "base/strings.hpp"
#include "records/charset.hpp"
#include "records/limits.hpp"
#include "records/pasted.hpp"
#include "records/psq.hpp"
#include "records/renlib.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"

namespace inarow::records {
namespace {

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

std::optional<Format> format_named(std::string_view name) {
  static constexpr std::pair<std::string_view, Format> kFormats[] = {
      {"sgf", Format::kSgf},     {"psq", Format::kPsq},           {"lib", Format::kLib},
      {"pos", Format::kPos},     {"sav", Format::kSav},           {"rif", Format::kRif},
      {"moves", Format::kMoves}, {"openings", Format::kOpenings}, {"xy", Format::kXy},
  };
  for (const auto& [known, format] : kFormats) {
    if (ascii_lower(name) == known) return format;
  }
  return std::nullopt;
}

Result<Collection, Problem> read_records(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > kMaxFileBytes) return failure(Problem{Cause::kFileTooLarge});
  const auto is = [&](Format format, bool (*detect)(std::string_view), std::string_view content) {
    return options.format ? options.format == format : detect(content);
  };
  if (is(Format::kLib, looks_like_renlib, bytes)) return read_renlib(bytes, options);

  const auto text = decode_file(bytes, options.charset);
  if (!text) return failure(text.error());
  // Either format may quote the other in a name or a comment, so the one that begins first decides.
  const auto before_sgf = std::string_view(*text).substr(0, find_sgf_game(*text));
  if (is(Format::kPsq, looks_like_psq, before_sgf)) return read_psq(*text, options.rules);
  if (is(Format::kSgf, looks_like_sgf, *text)) return read_sgf(*text, options.rules);
  if (text->find('\0') != std::string::npos) return failure(Problem{Cause::kNoGame});
  return read_pasted(*text, options);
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
