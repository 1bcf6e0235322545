#include "front/json/commands.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "coach/lessons.hpp"
#include "front/json/opening_json.hpp"
#include "front/json/transfer.hpp"
#include "front/json/tree_json.hpp"
#include "text/puzzle_text.hpp"

namespace inarow::json {
namespace {

using namespace session;  // NOLINT(google-build-using-namespace): it names every command

constexpr std::array kChoices{play::ActionKind::kTakeBlack, play::ActionKind::kTakeWhite,
                              play::ActionKind::kAddTwo,    play::ActionKind::kMakeOffers,
                              play::ActionKind::kAgreeDraw, play::ActionKind::kDeclineDraw,
                              play::ActionKind::kTakeBack,  play::ActionKind::kPlayAnyway};

[[noreturn]] void reject_command(const std::string& name) {
  throw RequestError{Status::kBadRequest, "unknown_command",
                     words_of(tr("There is no command '{name}' here"), printable(name))};
}

/// A command's fields, and the session that gives them their meaning.
struct Arguments : Fields {
  const Session& session;

  [[nodiscard]] Point place() const { return point("point", position_on_board(session).rules()); }
};

StartChoice read_start(const Arguments& given) {
  if (given.has("custom") && given.flag("custom")) {
    return {given.setup(), std::string(kCustomChoice)};
  }
  if (!given.has("preset")) return {given.setup()};
  const auto presets = given.session.profile().presets();
  const auto preset = std::ranges::find(presets, given.text("preset"), &Preset::id);
  if (preset == presets.end()) {
    reject_field("preset", words_of(tr("the id of a preset")));
  }
  return {given.setup(preset->setup), std::string(preset->id)};
}

Choose read_choice(const Arguments& given) {
  const auto choice = std::ranges::find(kChoices, given.text("choice"), play::action_name);
  if (choice == kChoices.end()) {
    reject_field("choice", words_of(tr("one of the choices on offer")));
  }
  return {*choice};
}

FilterPuzzles read_filter(const Arguments& given) {
  coach::PuzzleFilter filter;
  if (given.has("game")) filter.rule = given.rules().rule();
  if (given.has("moves")) filter.moves = given.index("moves");
  if (given.has("grade")) filter.grade = given.number("grade", 1, coach::kHardestGrade);
  filter.own = given.has("own") && given.flag("own");
  filter.failed = given.has("failed") && given.flag("failed");
  if (!given.has("kind")) return {filter};
  filter.kind = coach::puzzle_kind_named(given.text("kind"));
  if (!filter.kind) reject_field("kind", words_of(text::kPuzzleKindChoices));
  return {filter};
}

Learn read_learn(const Arguments& given) {
  if (!given.has("lesson")) return {};
  const auto lesson = coach::lesson_named(given.typed("lesson").value_or(""));
  if (!lesson) reject_field("lesson", words_of(tr("the id or the number of a lesson")));
  return {lesson};
}

SetPoint read_set_point(const Arguments& given) {
  return {given.place(), given.has("side") ? std::optional(given.side("side")) : std::nullopt};
}

Rematch read_rematch(const Arguments& given) {
  return {given.has("level") ? std::optional(given.index("level")) : std::nullopt};
}

records::NodeId read_node(const Arguments& given) {
  return given.number("node", 0, std::numeric_limits<int>::max());
}

ToggleSign read_sign(const Arguments& given) {
  const auto index = std::ranges::find(kSignCodes, given.text("kind")) - kSignCodes.begin();
  if (index == std::ssize(kSignCodes)) {
    reject_field("kind", words_of(tr("label, triangle, square, circle or cross")));
  }
  return {{given.place(), static_cast<records::SignKind>(index), given.typed("text").value_or("")}};
}

struct Spelling {
  std::string_view name;
  std::size_t index;
  std::function<Command(const Arguments&)> read;
};

template <class Read>
Spelling spelt(std::string_view name, Read read) {
  return {name, kIndexOf<std::invoke_result_t<Read, const Arguments&>>, read};
}

template <class Kind>
Spelling spelt(std::string_view name) {
  return spelt(name, [](const Arguments&) { return Kind{}; });
}

const std::vector<Spelling>& spellings() {
  using Given = const Arguments&;
  static const std::vector<Spelling> kAll{
      spelt("start", read_start),
      spelt("resume", [](Given given) { return Resume{given.text("id")}; }),
      spelt("replay", [](Given given) { return Replay{given.text("id")}; }),
      spelt<Puzzles>("puzzles"),
      spelt<Leave>("leave"),
      spelt<Back>("back"),
      spelt("place", [](Given given) { return Place{given.place()}; }),
      spelt<Undo>("undo"),
      spelt<Redo>("redo"),
      spelt("go_to", [](Given given) { return GoTo{given.index("step")}; }),
      spelt<Hint>("hint"),
      spelt<Analyse>("analyse"),
      spelt<Review>("review"),
      spelt<PlayOn>("play_on"),
      spelt("choose", read_choice),
      spelt("name_number", [](Given given) { return NameNumber{given.index("number")}; }),
      spelt<Pass>("pass"),
      spelt<OfferDraw>("offer_draw"),
      spelt<MoveNow>("move_now"),
      spelt<SwapSides>("swap_sides"),
      spelt<Resign>("resign"),
      spelt("rematch", read_rematch),
      spelt("pick", [](Given given) { return Pick{given.has("pick") ? given.index("pick") : 1}; }),
      spelt("set_rule", [](Given given) { return SetRule{given.rules()}; }),
      spelt("why_not", [](Given given) { return WhyNot{given.place()}; }),
      spelt("play_line", [](Given given) { return PlayLine{given.index("line")}; }),
      spelt("set_point", read_set_point),
      spelt("set_to_move", [](Given given) { return SetToMove{given.side("side")}; }),
      spelt<Clear>("clear"),
      spelt("set_lines",
            [](Given given) {
              return SetLines{given.number("count", 1, play::AnalysisView::kMostLines)};
            }),
      spelt<ShowDefences>("show_defences"),
      spelt<ShowThreat>("show_threat"),
      spelt<ShowProof>("show_proof"),
      spelt("show_move", [](Given given) { return ShowMove{given.index("ply")}; }),
      spelt("show_lesson", [](Given given) { return ShowLesson{given.index("lesson")}; }),
      spelt<ShowPlayed>("show_played"),
      spelt<ShowBetter>("show_better"),
      spelt<TryAgain>("try_again"),
      spelt<ShowAnswer>("show_answer"),
      spelt<CloseQuestion>("close_question"),
      spelt<ShowSolution>("show_solution"),
      spelt("open_study", [](Given given) { return OpenStudy{given.text("id")}; }),
      spelt("delete_study", [](Given given) { return DeleteStudy{given.text("id")}; }),
      spelt("keep_study", [](Given given) { return KeepStudy{given.typed("name").value_or("")}; }),
      spelt("go_to_node", [](Given given) { return GoToNode{read_node(given)}; }),
      spelt<PreviousBranch>("previous_branch"),
      spelt<NextBranch>("next_branch"),
      spelt<Rotate>("rotate"),
      spelt<Mirror>("mirror"),
      spelt<Promote>("promote"),
      spelt<DeleteBranch>("delete_branch"),
      spelt("comment",
            [](Given given) {
              return SetComment{read_node(given), given.text("text")};
            }),
      spelt("sign", read_sign),
      spelt<UndoEdit>("undo_edit"),
      spelt<RedoEdit>("redo_edit"),
      spelt("keep_line",
            [](Given given) { return KeepLine{given.has("line") ? given.index("line") : 0}; }),
      spelt("drill", [](Given given) { return StartDrill{given.side("side")}; }),
      spelt<NextLine>("next_line"),
      spelt<NextPuzzle>("next_puzzle"),
      spelt<RemovePuzzle>("remove_puzzle"),
      spelt<KeepPuzzles>("keep_puzzles"),
      spelt("learn", read_learn),
      spelt<NextBoard>("next_board"),
      spelt("filter", read_filter)};
  return kAll;
}

std::optional<int> read_level(const Fields& fields, const char* name, const RuleSet& rules) {
  if (!fields.has(name)) return std::nullopt;
  const auto setup = play::Setup{rules}.with({.level = fields.typed(name)});
  if (!setup) reject_setup(setup.error(), name);
  return setup->level;
}

/// The first that we have of a browser's languages, which come as `zh-CN,en`.
std::optional<text::Language> first_known_language(std::string_view tags) {
  for (const std::string_view tag : split(tags, ", ")) {
    if (const auto language = text::language_named(tag)) return language;
  }
  return std::nullopt;
}

void change_settings(Profile& profile, const Fields& fields) {
  // Everything is read first, so that a bad field changes nothing.
  const auto flag = [&](const char* name) {
    return fields.has(name) ? std::optional(fields.flag(name)) : std::nullopt;
  };
  const auto sound = flag("sound");
  const auto move_numbers = flag("move_numbers");
  const auto teaching = flag("teaching");
  const auto small_level = read_level(fields, "small_level", play::small_gomoku());
  const auto level = read_level(fields, "level", RuleSet{});
  const auto tictactoe_level = read_level(fields, "tictactoe_level", RuleSet::tictactoe());
  const auto guess = first_known_language(fields.typed("browser_language").value_or(""));
  if (fields.has("language")) {
    const auto language = text::language_named(fields.text("language"));
    if (!language) reject_field("language", text::language_choices);
    profile.choose_language(*language);
  }
  if (guess && !profile.is_language_chosen()) profile.use_language(*guess);
  if (level) profile.set_level(RuleSet{}, *level);
  if (tictactoe_level) profile.set_level(RuleSet::tictactoe(), *tictactoe_level);
  if (small_level) profile.set_level(play::small_gomoku(), *small_level);
  if (!sound && !move_numbers && !teaching) return;
  profile.change_settings([&](play::Settings& settings) {
    settings.teaching = teaching.value_or(settings.teaching);
    settings.sound = sound.value_or(settings.sound);
    settings.move_numbers = move_numbers.value_or(settings.move_numbers);
  });
}

/// With rules or without a board, `analyse` opens an empty one.
std::vector<Command> read_commands(const std::string& name, const Arguments& given) {
  const Session& session = given.session;
  if (name == "start" && given.has("from")) return {Start{game_from_opening(given)}};
  if (name == "analyse" && given.has("from")) {
    return {Leave{}, AnalysePosition{game_from_opening(given).position()}};
  }
  if (name == "analyse" && (given.has("game") || session.modes().empty())) {
    return {Leave{}, AnalysePosition{Position(given.rules())}};
  }
  if (name == "analyse" && std::holds_alternative<play::AnalysisView>(session.view().board)) {
    return {};
  }
  const auto spelling = std::ranges::find(spellings(), name, &Spelling::name);
  if (spelling != spellings().end()) return {spelling->read(given)};
  if (session.modes().empty()) reject(session, NoBoard{});
  reject_command(name);
}

}  // namespace

void reject(const Session& session, const Error& error, std::string_view point) {
  if (const auto* bad = std::get_if<play::SetupError>(&error)) reject_setup(*bad);
  if (const auto* bad = std::get_if<NoSuchPick>(&error)) reject_number("pick", 1, bad->game_count);
  const auto because = [&](Status status, const char* code) {
    return RequestError{status, code,
                        [cause = session.describe(error, point)](text::Language) { return cause; }};
  };
  if (std::holds_alternative<NoBoard>(error)) throw because(Status::kConflict, "no_game");
  if (std::holds_alternative<NoSuchSave>(error)) throw because(Status::kNotFound, "no_such_game");
  if (std::holds_alternative<NoSuchStudy>(error)) throw because(Status::kNotFound, "no_such_study");
  if (std::holds_alternative<records::Problem>(error)) {
    throw because(Status::kUnprocessable, "bad_record");
  }
  throw because(Status::kConflict, "refused");
}

void run_command(Session& session, const Fields& fields) {
  const std::string name = fields.text("command");
  if (name == "settings") return change_settings(session.profile(), fields);
  for (const Command& command : read_commands(name, {fields, session})) {
    const Reply reply = session.apply(command);
    if (reply) continue;
    if (std::holds_alternative<WrongMode>(reply.error())) reject_command(name);
    reject(session, reply.error(), ascii_lower(fields.typed("point").value_or("")));
  }
}

Json offers_json(const Offers& offers) {
  Json commands = Json::object();
  for (const Spelling& spelling : spellings()) {
    const auto offer = offers.find(spelling.index);
    if (offer != offers.end()) commands[std::string(spelling.name)] = offer->second;
  }
  return commands;
}

}  // namespace inarow::json
