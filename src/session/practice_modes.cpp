#include "play/puzzler.hpp"
#include "play/tutor.hpp"
#include "session/study_mode.hpp"

namespace inarow::session {
namespace {

/// The commands that a puzzle and a lesson take alike.
template <class Study>
class AttemptMode : public StudyMode<Study> {
 protected:
  template <class... Arguments>
  explicit AttemptMode(play::JobRunner& runner, const Arguments&... arguments)
      : StudyMode<Study>(runner, arguments...) {
    play::Attempt& attempt = this->study().attempt();
    const auto is_answered = [&] { return attempt.check_answered(); };
    this->template on<Place>([&](const Place& place) { return attempt.place(place.point); },
                             [&] { return attempt.check_open(); });
    this->template on<TryAgain>([&] { return attempt.try_again(); },
                                [&] { return attempt.check_set(); });
    this->template on<Undo>([&] { return attempt.step_by(-1); },
                            [&] { return attempt.check_step(-1); });
    this->template on<Redo>([&] { return attempt.step_by(1); },
                            [&] { return attempt.check_step(1); });
    this->template on<GoTo>([&](const GoTo& go) { return attempt.go_to_step(go.step); },
                            is_answered);
    this->template on<Analyse>([this] { return Command(AnalysePosition{this->position()}); },
                               is_answered);
  }
};

class PuzzleMode final : public AttemptMode<play::Puzzler> {
 public:
  PuzzleMode(play::JobRunner& runner, const Profile& profile, const coach::PuzzleFilter& filter)
      : AttemptMode(runner, profile.data_folder(), filter) {
    play::Puzzler& puzzler = study();
    const auto is_set = [&] { return puzzler.attempt().check_set(); };
    on<Hint>([&] { return puzzler.ask_for_hint(); },
             [&] { return puzzler.attempt().check_open(); });
    on<ShowSolution>([&] { return puzzler.show_solution(); }, is_set);
    on<NextPuzzle>([&] { puzzler.next(); }, is_set);
    on<FilterPuzzles>([&](const FilterPuzzles& choose) { puzzler.choose(choose.filter); });
    on<RemovePuzzle>([&] { return puzzler.remove(); }, [&] { return puzzler.check_remove(); });
  }
};

class LessonMode final : public AttemptMode<play::Tutor> {
 public:
  LessonMode(play::JobRunner& runner, const Profile& profile, std::optional<int> lesson)
      : AttemptMode(runner, profile.data_folder(), lesson) {
    play::Tutor& tutor = study();
    on<Hint>([&] { return tutor.attempt().ask_for_hint(); },
             [&] { return tutor.attempt().check_open(); });
    on<NextBoard>([&] { return tutor.next(); }, [&] { return tutor.check_next(); });
  }
};

}  // namespace

std::unique_ptr<Mode> puzzle_mode(play::JobRunner& runner, const Profile& profile,
                                  const Puzzles& command) {
  return std::make_unique<PuzzleMode>(runner, profile, command.filter);
}

std::unique_ptr<Mode> lesson_mode(play::JobRunner& runner, const Profile& profile,
                                  const Learn& command) {
  return std::make_unique<LessonMode>(runner, profile, command.lesson);
}

}  // namespace inarow::session
