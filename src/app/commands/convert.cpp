#include <algorithm>
#include <iostream>

#include "app/position_input.hpp"
#include "base/strings.hpp"
#include "records/psq.hpp"
#include "records/sgf.hpp"
#include "records/svg.hpp"
#include "text/tree_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kConvertToOption{"--to", "pos|sgf|psq|lib|svg",
                                  tr("The format to write; sgf if left out")};
constexpr Option kToCharsetOption{"--to-charset", "NAME",
                                  tr("Of a library's text, such as GBK; UTF-8 if left out")};

/// For the formats that have no set-up stones and always begin with Black.
std::vector<Move> plain_moves(const Invocation& call, const Position& position) {
  auto moves = records::moves_from_empty_board(position);
  if (!moves) {
    throw UsageError(call.say(tr("the set-up stones cannot be written as moves; use --to sgf")));
  }
  if (moves->size() != position.moves().size()) {
    call.warn(call.say(tr("the starting position was written as moves, in an invented order")));
  }
  return std::move(*moves);
}

std::string convert_to_psq(const Invocation& call, const records::LoadedGame& game) {
  const auto moves = plain_moves(call, game.position);
  if (const auto pass = std::ranges::find(moves, kPass); pass != moves.end()) {
    throw UsageError(call.say(tr("move {number} is a pass, which psq cannot hold; use --to sgf"),
                              {{"number", pass - moves.begin() + 1}}));
  }
  const RuleSet& rules = game.position.rules();
  if (rules.k() != 5 && !rules.is_tictactoe()) {
    call.warn(call.say(tr("psq cannot hold the line length; open the file with --k {k}"),
                       {{"k", rules.k()}}));
  }
  return records::write_psq(game.record, moves);
}

std::string convert_to_lib(const Invocation& call, const records::Record& record) {
  const std::string charset(call.value(kToCharsetOption).value_or(""));
  auto library = records::write_renlib(record, charset);
  if (!library) throw UsageError(text::describe(call.language(), library.error()));
  for (const auto loss : library->losses) call.warn(text::describe(call.language(), loss));
  if (library->needs_charset && charset.empty()) {
    call.warn(
        call.say(tr("the text is in UTF-8; RenLib itself expects the charset of its Windows, "
                    "such as --to-charset GBK")));
  }
  return std::move(library->bytes);
}

int run_convert(const Invocation& call) {
  const std::string format = ascii_lower(call.value(kConvertToOption).value_or("sgf"));
  if (call.has(kToCharsetOption) && format != "lib") {
    throw UsageError(call.say(tr("--to-charset is only for --to lib")));
  }
  std::string output;
  int status = 0;
  if (format == "pos") {
    status = GameInput(call, RuleNotice::kNever).take_each([&](const auto& game, const GamePlace&) {
      output += move_names(game.position.rules(), plain_moves(call, game.position), "") + '\n';
    });
  } else if (format == "sgf") {
    status = GameInput(call).take_each(
        [&](const auto& game, const GamePlace&) { output += records::write_sgf(game.record); });
  } else if (format == "psq") {
    output = convert_to_psq(call, load_game(call));
  } else if (format == "lib") {
    output = convert_to_lib(call, load_game(call).record);
  } else if (format == "svg") {
    const auto game = load_game(call);
    output = records::write_svg(game.record, game.position);
  } else {
    call.reject(kConvertToOption, call.say(tr("pos, sgf, psq, lib or svg")));
  }
  std::cout << output;
  return status;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "POSITION",
          tr("Write a game as moves, SGF, psq, RenLib or an SVG diagram"),
          with_position_options({kConvertToOption, kToCharsetOption}),
          {"convert game.psq --to sgf > game.sgf", "convert h8 i9 j10 --to svg > diagram.svg",
           "convert match.sgf --pick 3 --to pos",
           "convert book.sgf --to lib --to-charset GBK > book.lib"},
          run_convert};
}

}  // namespace inarow::app
