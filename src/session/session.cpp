#include "session/session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "play/tree_editor.hpp"
#include "session/mode.hpp"
#include "text/play_text.hpp"
#include "text/records_text.hpp"
#include "text/saves_text.hpp"
#include "text/setup_text.hpp"

namespace inarow::session {

/// The stack of modes, and the commands that change it.
class Session::Board {
 public:
  Board(play::JobRunner& runner, Profile& profile, const play::PlayOptions& options)
      : controller(runner, profile.games(), options), profile_(profile) {
    commands_.on<Start>([&](const Start& start) {
      leave();
      controller.start(start.game);
      push(game_mode(controller, profile, start.source));
    });
    commands_.on<StartChoice>([&](const StartChoice& start) {
      profile.remember(start);
      return Command(Start{play::Game(start.setup)});
    });
    commands_.on<Resume>([this](const Resume& resume) { return open_save(resume.id, false); });
    commands_.on<Replay>([this](const Replay& replay) { return open_save(replay.id, true); });
    commands_.on<Open>([&](const Open& open) -> CommandTable::Outcome {
      auto mode = record_mode(profile, open);
      if (!mode) return failure(mode.error());
      if (open.replaces == Open::Replaces::kAll) leave();
      if (open.replaces == Open::Replaces::kTop && !stack.empty()) stack.pop_back();
      if (top() != nullptr) top()->pause();
      push(std::move(*mode));
      return std::nullopt;
    });
    commands_.on<OpenStudy>([this](const OpenStudy& open) { return open_study(open); });
    commands_.on<DeleteStudy>([this](const DeleteStudy& study) { return delete_study(study.id); });
    commands_.on<Puzzles>([&](const Puzzles& puzzles) {
      leave();
      push(puzzle_mode(runner, profile, puzzles));
    });
    commands_.on<Learn>([&](const Learn& learn) {
      leave();
      push(lesson_mode(runner, profile, learn));
    });
    commands_.on<AnalysePosition>([&](const AnalysePosition& analyse) {
      auto editor = std::make_shared<play::TreeEditor>(
          analyse.record ? *analyse.record : records::Record::of(analyse.position),
          profile.studies().folder());
      editor->begin_at(analyse.position);
      return Command(AnalyseTree{std::move(editor)});
    });
    commands_.on<AnalyseTree>([&](const AnalyseTree& analyse) {
      if (top() != nullptr) top()->pause();
      push(analysis_mode(runner, profile, analyse));
    });
    commands_.on<DrillTree>([&](const DrillTree& drill) {
      if (top() != nullptr) top()->pause();
      push(drill_mode(profile, drill));
    });
    commands_.on<ReviewGame>([&](const ReviewGame& review) {
      if (top() != nullptr) top()->pause();
      push(review_mode(runner, profile, review));
    });
    commands_.on<Leave>([this] { leave(); });
    commands_.on<Back>([this] {
      if (stack.size() <= 1) return leave();
      stack.pop_back();
      top()->unpause();
    });
  }

  [[nodiscard]] Mode* top() const { return stack.empty() ? nullptr : stack.back().second.get(); }

  [[nodiscard]] CommandTable::Outcome apply(const Command& command) const {
    if (commands_.takes(command)) return commands_.apply(command);
    return top() != nullptr ? top()->commands().apply(command) : failure(Error(NoBoard{}));
  }

  void leave() {
    controller.pause();
    controller.autosave().retry();
    stack.clear();
  }

  play::Controller controller;
  /// With their numbers. The last is on the board and the others are paused.
  std::vector<std::pair<std::uint64_t, std::unique_ptr<Mode>>> stack;

 private:
  void push(std::unique_ptr<Mode> mode) { stack.emplace_back(++modes_opened_, std::move(mode)); }

  CommandTable::Outcome open_save(std::string_view resume_id, bool replays) {
    const auto [id, actions] = play::split_resume_id(resume_id);
    const auto found = profile_.games().find(id);
    if (!found) return failure(Error(NoSuchSave{}));
    leave();
    // Leaving saves, and this may be the game that was left.
    const play::SavedGame saved = profile_.games().find(id).value_or(*found);
    replays ? controller.replay(saved) : controller.resume(saved, actions);
    push(game_mode(controller, profile_));
    return std::nullopt;
  }

  /// Leaving a study writes it, so that comes before anything else is done to its files.
  Result<play::ListedStudy, Error> find_and_leave_study(std::string_view id) {
    const play::StudyListing listing = profile_.studies().list();
    const play::ListedStudy* listed = listing.find(id);
    if (listed == nullptr) return failure(Error(NoSuchStudy{}));
    const auto shows_it = [&](const auto& entry) {
      const auto tree = entry.second->view().tree;
      return tree && tree->study && tree->study->id == id;
    };
    if (std::ranges::any_of(stack, shows_it)) leave();
    return *listed;
  }

  CommandTable::Outcome open_study(const OpenStudy& open) {
    const auto listed = find_and_leave_study(open.id);
    if (!listed) return failure(listed.error());
    auto study = play::StudyFile::open(listed->path);
    if (!study) return failure(Error(study.error()));
    leave();
    auto editor =
        std::make_shared<play::TreeEditor>(std::move(*study), profile_.studies().folder());
    if (open.analyses) return AnalyseTree{std::move(editor)};
    push(replay_mode(profile_, editor));
    return std::nullopt;
  }

  CommandTable::Outcome delete_study(std::string_view id) {
    const auto listed = find_and_leave_study(id);
    if (!listed) return failure(listed.error());
    const auto removed = play::StudyStore::remove(*listed);
    if (!removed) return failure(Error(removed.error()));
    return std::nullopt;
  }

  Profile& profile_;
  CommandTable commands_;
  std::uint64_t modes_opened_ = 0;
};

Session::Session(play::JobRunner& runner, const LaunchOptions& launch)
    : profile_(launch),
      warn_(launch.warn),
      board_(std::make_unique<Board>(runner, profile_, launch.play)) {
  if (!launch.first) return;
  [[maybe_unused]] const Reply opened = apply(*launch.first);
  assert(opened);
}

Session::~Session() { close(); }

Reply Session::apply(const Command& command) {
  const auto outcome = board_->apply(command);
  if (!outcome) return failure(outcome.error());
  return *outcome ? apply(**outcome) : Reply{};
}

std::string Session::describe(const Error& error, std::string_view point) const {
  const text::Language in = language();
  if (const auto* refused = std::get_if<play::CommandError>(&error)) {
    return text::describe(in, position().value_or(Position()).rules(), *refused, point);
  }
  if (const auto* bad = std::get_if<play::SetupError>(&error)) return text::describe(in, *bad);
  if (const auto* bad = std::get_if<records::Problem>(&error)) return text::describe(in, *bad);
  if (const auto* fault = std::get_if<play::NotSaved>(&error)) return text::cannot_save(in, *fault);
  if (const auto* pick = std::get_if<NoSuchPick>(&error)) {
    return say(in, tr("The games of this record run from 1 to {count}"),
               {{"count", pick->game_count}});
  }
  if (const auto* file = std::get_if<play::DamagedFile>(&error))
    return text::cannot_open(in, *file);
  if (std::holds_alternative<NoSuchStudy>(error)) {
    return say(in, tr("That study is no longer saved"));
  }
  if (std::holds_alternative<NoSuchSave>(error)) {
    return say(in, tr("That game is no longer saved"));
  }
  if (std::holds_alternative<NoBoard>(error)) return say(in, tr("No game is open"));
  return describe(play::CommandError{play::CommandErrorKind::kNotNow});
}

void Session::update() {
  if (Mode* mode = board_->top()) mode->update();
  board_->controller.autosave().retry();
}

std::optional<Milliseconds> Session::until_update() const {
  constexpr Milliseconds kBetweenRetries{2000};
  const auto tick = board_->controller.until_tick();
  return tick || !board_->controller.autosave().fault() ? tick : kBetweenRetries;
}

std::vector<Notice> Session::take_notices() {
  const auto acts = board_->controller.take_acts();
  std::vector<Notice> notices(acts.begin(), acts.end());
  if (const auto fault = profile_.take_fault()) notices.emplace_back(*fault);
  const auto& fault = board_->controller.autosave().fault();
  if (std::exchange(has_told_of_outage_, fault.has_value()) != fault.has_value()) {
    notices.push_back(fault ? Notice(*fault) : SavedAgain{});
  }
  return notices;
}

std::string Session::tell_of(const Notice& notice) const {
  if (const auto* acted = std::get_if<play::Acted>(&notice)) {
    return text::describe(language(), board_->controller.game().setup(), *acted);
  }
  const auto* fault = std::get_if<play::NotSaved>(&notice);
  return fault != nullptr ? text::describe(language(), *fault) : say(language(), text::kSavedAgain);
}

void Session::pause() {
  if (Mode* mode = board_->top()) mode->pause();
}

void Session::unpause() {
  if (Mode* mode = board_->top()) mode->unpause();
}

void Session::set_watched(bool is_watched) {
  const play::Controller& controller = board_->controller;
  if (is_watched) {
    if (std::exchange(is_paused_unwatched_, false)) unpause();
  } else if (controller.until_tick() && controller.game().setup().clock) {
    pause();
    is_paused_unwatched_ = true;
  }
}

void Session::close() {
  board_->leave();
  const play::Autosave& autosave = board_->controller.autosave();
  const auto warn = std::exchange(warn_, nullptr);
  if (!warn || !autosave.fault()) return;
  for (const play::Game& game : autosave.unsaved_games()) {
    warn(text::lost_game(language(), game, *autosave.fault()));
  }
}

View Session::view() const {
  const Mode* mode = board_->top();
  if (mode == nullptr) return {};
  View view = mode->view();
  view.offers = mode->commands().offers();
  view.resume = board_->stack.front().second->resume_id();
  return view;
}

std::vector<std::uint64_t> Session::modes() const {
  std::vector<std::uint64_t> numbers;
  numbers.reserve(board_->stack.size());
  for (const auto& [number, mode] : board_->stack) numbers.push_back(number);
  return numbers;
}

std::uint64_t Session::revision() const { return board_->controller.revision(); }

Result<Position, Error> Session::position() const {
  if (const Mode* mode = board_->top()) return mode->position();
  return failure(Error(NoBoard{}));
}

Result<Position, Error> Session::picture() const {
  if (const Mode* mode = board_->top()) return mode->picture();
  return failure(Error(NoBoard{}));
}

Result<records::Record, Error> Session::record() const {
  if (const Mode* mode = board_->top()) return mode->record();
  return failure(Error(NoBoard{}));
}

}  // namespace inarow::session
