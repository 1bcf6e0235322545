#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/console/console.hpp"
#include "front/console/table.hpp"
#include "front/console/typed.hpp"
#include "rules/notation.hpp"
#include "text/opening_rule_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/saves_text.hpp"
#include "text/setup_text.hpp"

namespace inarow::console {
namespace {

constexpr text::Message kMenuScreen =
    tr("{game}, {opponent}; first move: {first}{extras}\n"
       "To change: game renju, level 5, first computer, players 2. More: continue, help\n"
       "*************************\n"
       "**** 1.play   0.exit ****\n"
       "*************************");

constexpr text::Message kMenuHelp =
    tr("  1, 0             play, or exit\n"
       "  game NAME        tictactoe, gomoku, standard, renju or caro\n"
       "  size N|WxH, k N  the board, and how many in a row it takes\n"
       "  level N          1 to 5 in tic-tac-toe, 1 to 10 elsewhere\n"
       "  first WHO        you or computer\n"
       "  players N        1 against the computer, or 2\n"
       "  opening NAME     free, swap2, swap, swap1, pro, rif, yamaguchi, soosorv8 or taraguchi10\n"
       "  clock M+S        minutes each and seconds a move, or off\n"
       "  language CODE    {languages}\n"
       "  continue         go on with the last unfinished game\n"
       "  games, replay N  list the latest games; step through one, or play on from it");

constexpr std::size_t kGamesListed = 20;

/// The name that --game takes, for a title in any language. Anything else stays as it is.
std::string game_called(std::string_view name) {
  for (const text::Language language : text::all_languages()) {
    const RuleSet tictactoe = RuleSet::tictactoe();
    if (name == lower_case(game_title(language, tictactoe)))
      return std::string(game_name(tictactoe));
    for (const Rule rule : kRules) {
      if (name == lower_case(rule_name(language, rule)))
        return std::string(game_name(RuleSet::usual(rule)));
    }
  }
  return std::string(name);
}

class Menu {
 public:
  Menu(const Console& console, const play::Setup& setup) : console_(console), setup_(setup) {}

  void run() {
    if (!console_.session.modes().empty()) sit_down();
    while (!done_) {
      console_.print_notices();
      show();
      const auto line = console_.ask("> ");
      if (!line || line == "0" || line == "exit" || is_word(*line, kQuitWord)) return;
      handle(*line);
    }
  }

 private:
  using Handler = void (Menu::*)(std::string_view value);

  void show() const {
    const auto language = console_.language();
    std::string extras;
    if (setup_.opening != OpeningRule::kFree)
      extras += "; " + opening_title(language, setup_.opening);
    if (setup_.clock) extras += "; " + time_control_name(*setup_.clock);
    console_.print(kMenuScreen, {{"game", game_title(language, setup_.rules)},
                                 {"opponent", opponent_title(language, setup_)},
                                 {"first", seat_name(language, setup_, setup_.opener)},
                                 {"extras", extras}});
  }

  void handle(std::string_view line) {
    static constexpr std::pair<text::Message, Handler> kWords[] = {
        {tr("game"), &Menu::set_game},         {tr("size"), &Menu::set_size},
        {tr("k"), &Menu::set_line_length},     {tr("level"), &Menu::set_level},
        {tr("first"), &Menu::set_first},       {tr("players"), &Menu::set_players},
        {tr("opening"), &Menu::set_opening},   {tr("clock"), &Menu::set_clock},
        {tr("language"), &Menu::set_language}, {tr("replay"), &Menu::replay},
    };
    if (line == "1") return open(session::Start{play::Game(setup_)});
    if (is_word(line, kHelpWord) || line == "?") {
      return console_.print(kMenuHelp, {{"languages", language_choices(console_.language())}});
    }
    if (is_word(line, tr("continue"))) return continue_game();
    if (is_word(line, tr("games"))) return list_games();
    for (const auto& [word, handler] : kWords) {
      if (const auto value = after_word(line, word)) return (this->*handler)(*value);
    }
    console_.print(tr("Invalid choice: type 1 to play, 0 to exit, or help"));
  }

  void sit_down() { done_ = sit_at_table(console_) == Leave::kProgram; }

  void open(const session::Command& command) {
    if (console_.apply(command)) sit_down();
  }

  void expect(const std::string& values) const {
    console_.print(tr("Invalid value: this takes {values}"), {{"values", values}});
  }

  /// `words` lists the values, where the menu takes others than the command line does.
  void change(const play::SetupForm& form, const std::optional<text::Message>& words = {}) {
    const text::Language language = console_.language();
    const auto changed = setup_.with(form);
    if (changed) {
      setup_ = *changed;
    } else if (const auto values = expected_values(language, changed.error()); values.empty()) {
      console_.print(describe(language, changed.error()));
    } else {
      expect(words ? say(language, *words) : values);
    }
  }

  void set_game(std::string_view name) {
    change({.game = game_called(name)}, tr("menu", "tictactoe, gomoku, standard, renju or caro"));
  }
  void set_size(std::string_view value) { change({.size = std::string(value)}); }
  void set_line_length(std::string_view value) { change({.k = std::string(value)}); }
  void set_level(std::string_view value) { change({.level = std::string(value)}); }
  void set_opening(std::string_view name) { change({.opening = std::string(name)}); }
  void set_clock(std::string_view value) {
    change({.clock = std::string(is_word(value, tr("off")) ? "off" : value)},
           tr("MINUTES+SECONDS such as 5+3, or off"));
  }

  void set_first(std::string_view who) {
    if (is_word(who, tr("you")) || is_word(who, tr("me"))) who = "you";
    if (is_word(who, tr("computer"))) who = "computer";
    change({.opener = std::string(who)}, tr("menu", "you or computer"));
  }

  [[nodiscard]] std::optional<int> number_up_to(std::string_view value, int most) const {
    const auto number = parse_number<int>(value);
    if (number && *number >= 1 && *number <= most) return number;
    expect(whole_number_text(console_.language(), 1, most));
    return std::nullopt;
  }

  void set_players(std::string_view value) {
    if (const auto players = number_up_to(value, 2)) change({.two_players = players == 2});
  }

  void set_language(std::string_view name) {
    const auto language = text::language_named(name);
    if (!language) return expect(language_choices(console_.language()));
    console_.session.profile().choose_language(*language);
  }

  [[nodiscard]] const play::GameStore& store() const { return console_.session.profile().games(); }

  /// Names the damaged files, and says `if_none` if there is no game.
  [[nodiscard]] bool has_games(const play::Listing& listing, const text::Message& if_none) const {
    for (const auto& file : listing.damaged) console_.print(describe(console_.language(), file));
    if (listing.games.empty()) console_.print(if_none);
    return !listing.games.empty();
  }

  void continue_game() {
    const auto listing = store().last_unfinished();
    if (!has_games(listing, tr("There is no unfinished game"))) return;
    open(session::Resume{listing.games.front().file.id()});
  }

  void list_games() const {
    const auto listing = store().list(kGamesListed);
    if (!has_games(listing, text::kNoSavedGames)) return;
    for (const auto& line : games_table(console_.language(), listing.games)) console_.print(line);
  }

  void replay(std::string_view value) {
    const auto listing = store().list();
    if (!has_games(listing, text::kNoSavedGames)) return;
    const auto number = number_up_to(value, static_cast<int>(listing.games.size()));
    if (number) open(session::Replay{listing.games[*number - 1].file.id()});
  }

  const Console& console_;
  play::Setup setup_;
  bool done_ = false;
};

}  // namespace

void run_classic(const Console& console, const play::Setup& setup) { Menu(console, setup).run(); }

}  // namespace inarow::console
