#include "text/play_text.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/level_text.hpp"
#include "text/opening_rule_text.hpp"
#include "text/phrasebook.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"
#include "text/system_text.hpp"

namespace inarow::text {
namespace {

bool is_you(const play::Setup& setup, play::Seat seat) {
  return !setup.two_players && seat == play::Seat::kOne;
}

/// English verbs agree with "you" differently.
std::string about_seat(Language language, const play::Setup& setup, play::Seat seat,
                       const Message& about_you, const Message& about_another) {
  return say(language, is_you(setup, seat) ? about_you : about_another,
             {{"who", seat_name(language, setup, seat)}});
}

std::string board_result_reason(Language language, const Position& position) {
  const Outcome& outcome = position.outcome();
  switch (outcome.ending) {
    case Ending::kLine:
      return say(language, tr("{count} in a row, {from} to {to}"),
                 {{"count", outcome.line.size()},
                  {"from", move_name(position.rules(), outcome.line.front())},
                  {"to", move_name(position.rules(), outcome.line.back())}});
    case Ending::kFoul:
      return say(language, tr("Black played a forbidden move: {foul}"),
                 {{"foul", foul_name(language, outcome.foul)}});
    case Ending::kFullBoard: return say(language, tr("The board is full"));
    case Ending::kTwoPasses: return say(language, tr("Both sides passed"));
    case Ending::kOngoing: break;
  }
  return {};
}

std::string move_remark(Language language, const play::Setup& setup, const play::Acted& acted) {
  const auto tell = [&](const Message& message) {
    return say(language, message,
               {{"point", move_name(setup.rules, acted.action.move)}, {"k", setup.rules.k()}});
  };
  if (acted.forced) return tell(tr("Every free point is forbidden, so Black passes"));
  if (acted.action.move == kPass) {
    return about_seat(language, setup, acted.action.by, tr("You pass"), tr("{who} passes"));
  }
  if (acted.run == RunVerdict::kOverline) {
    return tell(tr("{point} makes more than {k} in a row, which does not count under this rule"));
  }
  if (acted.run == RunVerdict::kBlocked) {
    return tell(tr("{point} makes {k} in a row, but blocked at both ends it does not count"));
  }
  return idea_sentence(language, acted.idea);
}

std::string warning_text(Language language, const Position& position,
                         const play::Warning& warning) {
  const Phrasebook words(language, position.rules());
  return words.say(warning.blow.wins_at_once
                       ? tr("Careful! After {move}, {other} wins at {point}.")
                       : tr("Careful! After {move}, {other} plays {point} and cannot be stopped."),
                   {{"move", words.point(warning.move)},
                    {"other", words.player(opponent(position.to_move()))},
                    {"point", words.point(warning.blow.point)}});
}

/// No first move loses tic-tac-toe, so this holds however the game began.
bool is_unbeatable(const play::Game& game) {
  return game.rules().is_tictactoe() && !game.setup().two_players &&
         game.setup().level == opponents::top_level(game.rules()) &&
         game.position().stone_count() <= 1 && game.start().stone_count() == 0;
}

}  // namespace

std::string seat_name(Language language, const play::Setup& setup, play::Seat seat) {
  if (setup.two_players) {
    return say(language, tr("Player {number}"), {{"number", index_of(seat) + 1}});
  }
  return say(language, setup.is_computer(seat) ? tr("Computer") : tr("You"));
}

std::string seat_name(Language language, const play::GameView& view, play::Seat seat) {
  const std::string& name = view.names[index_of(seat)];
  return name.empty() ? seat_name(language, view.game.setup(), seat) : printable(name);
}

std::string level_title(Language language, const RuleSet& rules, int level) {
  return say(language, tr("level {level} ({name})"),
             {{"level", level}, {"name", level_name(language, rules, level)}});
}

std::string opponent_title(Language language, const play::Setup& setup) {
  return setup.two_players ? say(language, tr("two players"))
                           : level_title(language, setup.rules, setup.level);
}

std::string rule_summary(Language language, const RuleSet& rules) {
  const auto tell = [&](const Message& message) {
    return say(language, message, {{"k", rules.k()}});
  };
  if (rules.is_tictactoe()) return tell(tr("{k} in a row wins"));
  switch (rules.rule()) {
    case Rule::kFreestyle: return tell(tr("{k} or more in a row wins"));
    case Rule::kStandard: return tell(tr("Exactly {k} in a row wins"));
    case Rule::kRenju: return tell(tr("{k} in a row wins; Black has forbidden points"));
    case Rule::kCaro: return tell(tr("{k} in a row wins unless shut in at both ends"));
    case Rule::kCaroExact: return tell(tr("Exactly {k} wins unless shut in at both ends"));
  }
  return {};
}

std::string clock_text(const play::Setup& setup, Milliseconds time) {
  using std::chrono::seconds;
  const auto whole =
      (setup.clock ? std::chrono::ceil<seconds>(time) : std::chrono::floor<seconds>(time)).count();
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string turn_text(Language language, const play::GameView& view) {
  const play::Game& game = view.game;
  if (game.setup().is_computer(game.to_act())) {
    return say(language, tr("Computer is thinking"));
  }
  const Ask ask = game.opening().prompt().ask;
  if (view.draw_offered || ask == Ask::kChoose || ask == Ask::kNumber || ask == Ask::kKeep) {
    return about_seat(language, game.setup(), view.to_answer(), tr("Your choice"),
                      tr("{who} to choose"));
  }
  return about_seat(language, game.setup(), game.to_act(), tr("Your move"), tr("{who} to move"));
}

std::string prompt_text(Language language, const play::GameView& view) {
  if (view.draw_offered) {
    return say(language, tr("{who} offers a draw"),
               {{"who", seat_name(language, view, view.game.to_act())}});
  }
  if (view.warning) return warning_text(language, view.game.position(), *view.warning);
  if (view.awaits_stone && is_unbeatable(view.game)) {
    return say(language, tr("This level cannot be beaten. Can you hold it off?"));
  }
  const bool is_asked = view.awaits_stone || !view.choices.empty() || view.most_number > 0;
  return is_asked ? prompt_text(language, view.game.opening()) : "";
}

std::string choice_name(Language language, const play::Game& game, play::ActionKind choice) {
  using enum play::ActionKind;
  switch (choice) {
    case kAddTwo: return say(language, tr("add two stones"));
    case kMakeOffers:
      return say(language, tr("offer {count} moves"), {{"count", game.opening().prompt().most}});
    case kAgreeDraw: return say(language, tr("accept the draw"));
    case kDeclineDraw: return say(language, tr("decline"));
    case kTakeBack: return say(language, tr("take it back"));
    case kPlayAnyway: return say(language, tr("play it anyway"));
    default: break;
  }
  const bool black = choice == kTakeBlack;
  if (!game.opening().has_colours())
    return say(language, black ? tr("take Black") : tr("take White"));
  if (black == (game.side_of(game.to_act()) == Side::kBlack)) {
    return say(language, black ? tr("stay Black") : tr("stay White"));
  }
  return say(language, black ? tr("swap to Black") : tr("swap to White"));
}

std::string result_headline(Language language, const play::Game& game) {
  const auto winner = game.finish()->winner;
  if (!winner) return say(language, tr("Draw"));
  return about_seat(language, game.setup(), *winner, tr("You win"), tr("{who} wins"));
}

std::string result_reason(Language language, const play::Game& game) {
  const play::Finish finish = *game.finish();
  if (finish.cause == play::Cause::kBoard) return board_result_reason(language, game.position());
  if (finish.cause == play::Cause::kAgreement) return say(language, tr("Both players agreed"));
  constexpr Message kResigned = tr("{who} resigned");
  constexpr Message kOutOfTime = tr("{who} ran out of time");
  return say(language, finish.cause == play::Cause::kTime ? kOutOfTime : kResigned,
             {{"who", seat_name(language, game.setup(), other(*finish.winner))}});
}

std::string recorded_result(Language language, const RuleSet& rules, std::string_view value) {
  const std::string code = ascii_lower(trim(value));
  if (code == "0" || code == "draw") return say(language, tr("Draw"));
  if (code == "?" || code == "void") return say(language, tr("No result"));
  if (!code.starts_with("b+") && !code.starts_with("w+")) return printable(value);
  const auto tell = [&](const Message& message) {
    return say(
        language, message,
        {{"who", player_name(language, rules, code[0] == 'b' ? Side::kBlack : Side::kWhite)}});
  };
  switch (code.size() > 2 ? code[2] : ' ') {
    case 'r': return tell(tr("{who} wins by resignation"));
    case 't': return tell(tr("{who} wins on time"));
    case 'f': return tell(tr("{who} wins by forfeit"));
    default: return tell(tr("{who} wins"));
  }
}

std::string suggestion_text(Language language, const play::Setup& setup, int level) {
  constexpr Message kHarder = tr("You are on a good run: ready for {level}?");
  constexpr Message kEasier = tr("A tough run: how about {level}?");
  return say(language, level > setup.level ? kHarder : kEasier,
             {{"level", level_title(language, setup.rules, level)}});
}

std::string describe(Language language, const play::Setup& setup, const play::Acted& acted) {
  const auto tell = [&](const Message& about_you, const Message& about_another) {
    const play::Action& action = acted.action;
    return say(language, is_you(setup, action.by) ? about_you : about_another,
               {{"who", seat_name(language, setup, action.by)},
                {"point", move_name(setup.rules, action.move)},
                {"number", action.number}});
  };
  switch (acted.action.kind) {
    case play::ActionKind::kMove:
      if (acted.asked != Ask::kKeep) return move_remark(language, setup, acted);
      return tell(tr("You keep {point}"), tr("{who} keeps {point}"));
    case play::ActionKind::kMakeOffers:
      return tell(tr("You stay Black and offer fifth moves"),
                  tr("{who} stays Black and offers fifth moves"));
    case play::ActionKind::kNumber:
      return tell(tr("You name the number {number}"), tr("{who} names the number {number}"));
    case play::ActionKind::kDeclineDraw:
      return tell(tr("You decline the draw"), tr("{who} declines the draw"));
    case play::ActionKind::kTakeBlack: return tell(tr("You take Black"), tr("{who} takes Black"));
    case play::ActionKind::kTakeWhite: return tell(tr("You take White"), tr("{who} takes White"));
    case play::ActionKind::kAddTwo:
      return tell(tr("You add two stones"), tr("{who} adds two stones"));
    case play::ActionKind::kOffer:
    case play::ActionKind::kTakeBack:
    case play::ActionKind::kPlayAnyway:
    case play::ActionKind::kAgreeDraw:
    case play::ActionKind::kResign:
    case play::ActionKind::kRunOutOfTime: break;
  }
  return {};
}

std::string describe(Language language, const play::NotSaved& warning) {
  return say(
      language, tr("Warning: cannot save ({cause}), but the game goes on: {path}"),
      {{"cause", describe(language, warning.error)}, {"path", printable(warning.path.string())}});
}

std::string cannot_save(Language language, const play::NotSaved& fault) {
  return say(
      language, tr("Cannot save ({cause}): {path}"),
      {{"cause", describe(language, fault.error)}, {"path", printable(fault.path.string())}});
}

std::string lost_game(Language language, const play::Game& game, const play::NotSaved& fault) {
  return say(language, tr("a game of {game} could not be saved ({cause}); its moves are {moves}"),
             {{"game", game_title(language, game.rules())},
              {"cause", describe(language, fault.error)},
              {"moves", move_names(game.rules(), game.position().moves(), "")}});
}

std::string describe(Language language, const RuleSet& rules, const play::CommandError& error,
                     std::string_view point) {
  using enum play::CommandErrorKind;
  switch (error.kind) {
    case kIllegalMove: return describe(language, rules, error.move, point);
    case kGameOver: return say(language, tr("The game is over"));
    case kComputersTurn: return say(language, tr("It is the computer's turn"));
    case kChoiceDue: return say(language, tr("A colour must be picked first"));
    case kNumberDue: return say(language, tr("The number of fifth moves must be named first"));
    case kBreaksOpening: return opening_refusal(language, rules, error, point);
    case kInOpening: return say(language, tr("That must wait until the opening is over"));
    case kNeedsTwoPeople: return say(language, tr("Only two people can agree on a draw"));
    case kNoChoiceDue: return say(language, tr("There is nothing to choose now"));
    case kNothingToUndo: return say(language, tr("There is nothing to undo"));
    case kNothingToRedo: return say(language, tr("There is nothing to redo"));
    case kNotThinking: return say(language, tr("The computer is not thinking"));
    case kNoHintInOpening: return say(language, tr("Hints begin once the opening is over"));
    case kReplaying: return say(language, tr("This is a replay"));
    case kBusy: return say(language, tr("The coach is still thinking"));
    case kNoSuchLesson: return say(language, tr("Choose one of the review's mistakes first"));
    case kNoLine: return say(language, tr("There is no such line to show"));
    case kNoSuchStep: return say(language, tr("There are no more moves that way"));
    case kPuzzleOver: return say(language, tr("This puzzle is over"));
    case kPuzzleOpen: return say(language, tr("Try the puzzle first"));
    case kNotOwnPuzzle: return say(language, tr("Only a puzzle from your games can be removed"));
    case kBoardUnsolved: return say(language, tr("Solve this board first"));
    case kLessonsOver: return say(language, tr("That was the last lesson"));
    case kNotNow:
    case kAlreadySo: break;
  }
  return say(language, tr("That cannot be done now"));
}

}  // namespace inarow::text
