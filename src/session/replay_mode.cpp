#include <algorithm>
#include <set>

#include "play/save_format.hpp"
#include "play/tree_editor.hpp"
#include "records/opening_headers.hpp"
#include "session/mode.hpp"

namespace inarow::session {
namespace {

constexpr std::size_t kMovesBeforeOffers = 4;

/// Where a game came from, with what it takes to open the others there.
struct RecordSource {
  Open request;
  int game_count = 1;
  /// By their numbers, from 1.
  std::set<int> bad_games;
  std::vector<records::Problem> warnings;
};

/// A record or a study.
class ReplayMode final : public QuietMode {
 public:
  ReplayMode(const Profile& profile, const SharedEditor& shared, std::optional<RecordSource> source)
      : editor_(shared), source_(std::move(source)) {
    play::TreeEditor& editor = *shared;
    const auto step = [&](int by) { return editor.cursor().step() + by; };
    on<Undo>([&, step] { return editor.go_to(step(-1)); },
             [&, step] { return editor.check_step(step(-1)); });
    on<Redo>([&, step] { return editor.go_to(step(1)); },
             [&, step] { return editor.check_step(step(1)); });
    on<GoTo>([&](const GoTo& go) { return editor.go_to(go.step); });
    on<Place>([&](const Place& place) { return editor.place(place.point); });
    on<Analyse>([this] { return Command(AnalyseTree{editor_}); });
    on<Review>([this] { return review(); });
    on<PlayOn>([this, &profile] { return Command(Start{profile.game_from(position())}); },
               [this] {
                 return require(!position().outcome().is_over(), play::CommandErrorKind::kGameOver);
               });
    on<SetRule>([this](const SetRule& rule) { return set_rule(rule.game); });
    if (source_) on<Pick>([this](const Pick& pick) { return turn_to(pick.number); });
    take_tree_commands(shared, [] {});
  }

  [[nodiscard]] Position position() const override { return editor_->position(); }
  [[nodiscard]] records::Record record() const override { return editor_->exported(); }

  [[nodiscard]] View view() const override {
    const tree::Cursor& cursor = editor_->cursor();
    const auto has_move = [&](const tree::Place& place) {
      return editor_->record().turn(place.node).has_value();
    };
    const auto ahead = std::span(cursor.line()).subspan(cursor.step() + 1);
    play::GameView game{.game = game_shown(),
                        .scene = play::scene_of(position()),
                        .replaying = true,
                        .moves_ahead = static_cast<int>(std::ranges::count_if(ahead, has_move)),
                        .awaits_stone = !cursor.fault()};
    mark_offers(game.scene, offers_shown());
    return {.board = std::move(game), .record = record_view(), .tree = editor_->view()};
  }

 private:
  static play::Game game_of(const Position& position) {
    return play::game_at({position.rules(), /*two_players=*/true}, position);
  }

  /// Whether the first moves of `position`, up to so many, are those of the record's own game.
  [[nodiscard]] bool follows_game(const Position& position, std::size_t moves) const {
    const auto& played = game_.position().moves();
    return moves <= std::min(played.size(), position.moves().size()) &&
           position.rules() == game_.rules() &&
           std::ranges::equal(std::span(position.moves()).first(moves),
                              std::span(played).first(moves));
  }

  /// Along the record's own game, it has the swaps made so far.
  [[nodiscard]] play::Game game_shown() const {
    const std::size_t moves = position().moves().size();
    if (game_.setup().opening == OpeningRule::kFree || !follows_game(position(), moves)) {
      return game_of(position());
    }
    play::Game game = game_;
    while (game.position().moves().size() > moves) game.take_back();
    return game;
  }

  [[nodiscard]] std::vector<Point> offers_shown() const {
    const Symmetry view = editor_->cursor().place().view;
    if (position().moves().size() != kMovesBeforeOffers ||
        !follows_game(view.inverse().image(position()), kMovesBeforeOffers)) {
      return {};
    }
    auto offers = records::fifth_offers(editor_->record());
    for (Point& offer : offers) offer = view.image(game_.rules(), offer);
    return offers;
  }

  [[nodiscard]] RecordView record_view() const {
    namespace key = records::key;
    const records::Record& record = editor_->record();
    const auto header = [&](std::string_view name) { return std::string(record.header(name)); };
    return {.pick = source_ ? source_->request.pick.value_or(1) : 1,
            .game_count = source_ ? source_->game_count : 1,
            .names = {header(key::kBlackName), header(key::kWhiteName)},
            .event = header(key::kEvent),
            .title = header(key::kTitle),
            .date = header(key::kDate),
            .result = game_.is_over() ? "" : header(key::kResult),
            .comment = editor_->view()->comment,
            .warnings = source_ ? source_->warnings : std::vector<records::Problem>{},
            .rule_assumed = !record.rule_is_known() && record.rules().k() == 5};
  }

  /// Of the line that the board is on.
  [[nodiscard]] CommandTable::Outcome review() const {
    tree::Tree tree(editor_->exported());
    tree.promote(editor_->cursor().line().back().node);
    const auto end = replay(tree.record());
    if (!end) return failure(Error(end.error()));
    records::Record record = tree.record();
    // The swaps and offers were those of the game, and not of a line that leaves its opening.
    if (!follows_game(*end, kMovesBeforeOffers)) records::erase_opening_headers(record);
    return ReviewGame{play::recorded_game(record, *end), std::move(record)};
  }

  [[nodiscard]] Command turn_to(int wanted) const {
    // Turning the pages must not stop at a bad game, which the warnings name.
    const int step = wanted - source_->request.pick.value_or(1);
    int number = wanted;
    while (std::abs(step) == 1 && source_->bad_games.contains(number)) number += step;
    if (number < 1 || number > source_->game_count) number = wanted;
    Open again = source_->request;
    again.pick = number;
    return again;
  }

  CommandTable::Outcome set_rule(const RuleSet& game) {
    if (source_ && editor_->is_untouched()) {
      Open again = source_->request;
      again.options.rules.game = game;
      return again;
    }
    if (game.is_tictactoe())
      return failure(Error(play::CommandError{play::CommandErrorKind::kNotNow}));
    editor_->set_rule(game.rule());
    return std::nullopt;
  }

  SharedEditor editor_;
  std::optional<RecordSource> source_;
  /// The main line, as it was opened.
  play::Game game_ = play::recorded_game(
      editor_->record(), replay(editor_->record()).value_or(Position(editor_->record().rules())));
};

}  // namespace

Result<std::unique_ptr<Mode>, Error> record_mode(const Profile& profile, Open request) {
  constexpr std::size_t kMostWarnings = 5;
  /// A database is not replayed whole only to name its bad games.
  constexpr int kGamesChecked = 1000;
  auto collection = records::read_records(request.bytes, request.options);
  if (!collection) return failure(Error(collection.error()));
  const int count = static_cast<int>(collection->games.size());
  if (request.pick && (*request.pick < 1 || *request.pick > count)) {
    return failure(Error(NoSuchPick{count}));
  }
  std::vector<records::Problem> warnings = collection->warnings;
  std::set<int> bad_games;
  for (int index = 0; count > 1 && index < std::min(count, kGamesChecked); ++index) {
    if (const auto fault = records::fault_in_game(*collection, index)) {
      warnings.push_back(*fault);
      bad_games.insert(index + 1);
    } else if (!request.pick) {
      request.pick = index + 1;
    }
  }
  auto game = records::take_game(*collection, request.pick.value_or(1) - 1);
  if (!game) return failure(Error(game.error()));
  warnings.insert(warnings.begin(), game->warnings.begin(), game->warnings.end());
  if (warnings.size() > kMostWarnings) warnings.resize(kMostWarnings);
  auto editor = std::make_shared<play::TreeEditor>(std::move(game->record),
                                                   profile.studies().folder(), request.name);
  editor->begin_at(game->position);
  request.replaces = Open::Replaces::kTop;
  return std::make_unique<ReplayMode>(
      profile, editor,
      RecordSource{std::move(request), count, std::move(bad_games), std::move(warnings)});
}

std::unique_ptr<Mode> replay_mode(const Profile& profile, const SharedEditor& editor) {
  return std::make_unique<ReplayMode>(profile, editor, std::nullopt);
}

}  // namespace inarow::session
