#include "records/read.hpp"

#include "records/charset.hpp"
#include "records/limits.hpp"
#include "records/pasted.hpp"
#include "records/psq.hpp"
#include "records/renlib.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"

namespace inarow::records {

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
  const std::size_t number = collection.games.size() > 1 ? index + 1 : 0;
  auto game = load(std::move(collection.games[index]), last);
  if (!game) {
    game.error().game = number;
    return game;
  }
  for (Problem& warning : game->warnings) warning.game = number;
  return game;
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
