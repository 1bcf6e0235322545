#include "os/files.hpp"
#include "play/analyst.hpp"
#include "play/reviewer.hpp"
#include "records/sgf.hpp"
#include "session/study_mode.hpp"
#include "text/study_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::session {
namespace {

class AnalysisMode final : public StudyMode<play::Analyst> {
 public:
  AnalysisMode(play::JobRunner& runner, const Profile& profile, const SharedEditor& editor)
      : StudyMode(runner, editor, profile.study_effort()), profile_(profile), editor_(editor) {
    using enum play::CommandErrorKind;
    play::Analyst& analyst = study();
    on<Place>([&](const Place& place) { return analyst.place(place.point); });
    on<WhyNot>([&](const WhyNot& why) { return analyst.why_not(why.point); });
    on<PlayLine>([&](const PlayLine& play) { return analyst.play_line(play.line); });
    on<GoTo>([&](const GoTo& go) { return analyst.go_to(go.step); });
    on<Undo>([&] { return analyst.step_by(-1); }, [&] { return analyst.check_step(-1); });
    on<Redo>([&] { return analyst.step_by(1); }, [&] { return analyst.check_step(1); });
    on<SetLines>([&](const SetLines& set) { return analyst.set_lines(set.count); });
    const auto is_open = [&] {
      return require(!analyst.position().outcome().is_over(), kGameOver);
    };
    on<ShowDefences>([&] { analyst.open(play::Tool::kDefences); }, is_open);
    on<ShowThreat>([&] { analyst.open(play::Tool::kThreat); }, is_open);
    on<ShowProof>([&] { analyst.open(play::Tool::kProof); }, is_open);
    on<CloseQuestion>([&] { analyst.open(play::Tool::kLines); },
                      [&] { return require(analyst.tool() != play::Tool::kLines, kNotNow); });
    on<SetPoint>([&](const SetPoint& set) { return analyst.set_point(set.point, set.stone); });
    on<SetToMove>([&](const SetToMove& set) { return analyst.set_to_move(set.side); });
    on<Clear>([&] { return analyst.clear_board(); },
              [&] { return require(analyst.position().stone_count() > 0, kAlreadySo); });
    on<PlayOn>([&] { return Command(Start{profile.game_from(analyst.position())}); }, is_open);
    take_tree_commands(editor, [&] { analyst.follow_editor(); });
    on<KeepLine>([this](const KeepLine& keep) { return keep_line(keep.line); },
                 [&] { return require(!analyst.line_to_keep(0).empty(), kBusy); });
  }

  [[nodiscard]] View view() const override {
    return {.board = study().view(), .tree = editor_->view()};
  }
  [[nodiscard]] records::Record record() const override { return editor_->exported(); }

 private:
  play::Reply keep_line(int index) {
    const auto line = study().line_to_keep(index);
    if (line.empty()) return refuse(play::CommandErrorKind::kNoLine);
    return editor_->keep_line(line,
                              text::kept_line_comment(profile_.language(), study().view(), index));
  }

  const Profile& profile_;
  SharedEditor editor_;
};

class ReviewMode final : public StudyMode<play::Reviewer> {
 public:
  ReviewMode(play::JobRunner& runner, const Profile& profile, const ReviewGame& command)
      : StudyMode(runner, command.game, profile.study_effort(), profile.data_folder(),
                  coach::RuledOpening::of(command.record)),
        profile_(profile),
        record_(command.record) {
    using enum play::Branch;
    using play::Focus;
    play::Reviewer& reviewer = study();
    const auto is_done = [&] { return reviewer.check_done(); };
    const auto has_focus = [&](Focus focus) {
      return [&, focus] {
        return require(reviewer.focus() == focus, play::CommandErrorKind::kNotNow);
      };
    };
    on<Place>([&](const Place& place) { return reviewer.pick(place.point); }, is_done);
    on<WhyNot>([&](const WhyNot& why) { return reviewer.pick(why.point); }, is_done);
    on<Undo>([&] { return reviewer.step_by(-1); }, [&] { return reviewer.check_step(-1); });
    on<Redo>([&] { return reviewer.step_by(1); }, [&] { return reviewer.check_step(1); });
    on<GoTo>([&](const GoTo& go) {
      return reviewer.focus() == Focus::kGame ? reviewer.go_to(go.step)
                                              : reviewer.go_to_step(go.step);
    });
    on<ShowMove>([&](const ShowMove& show) { return reviewer.go_to(show.ply); });
    on<ShowLesson>([&](const ShowLesson& show) { return reviewer.show_lesson(show.lesson); },
                   is_done);
    on<ShowPlayed>([&] { return reviewer.follow(kPlayed); },
                   [&] { return reviewer.check_follow(kPlayed); });
    on<ShowBetter>([&] { return reviewer.follow(kBetter); },
                   [&] { return reviewer.check_follow(kBetter); });
    on<TryAgain>([&] { return reviewer.try_again(); }, [&] { return reviewer.check_try_again(); });
    on<ShowAnswer>([&] { return reviewer.back(); }, has_focus(Focus::kRetry));
    on<CloseQuestion>([&] { return reviewer.back(); }, has_focus(Focus::kWhyNot));
    on<KeepPuzzles>([&] { reviewer.keep_puzzles(); },
                    [&] { return reviewer.check_keep_puzzles(); });
    on<SaveReview>([this] { return save(); }, is_done);
    on<Analyse>([this] { return Command(AnalysePosition{position(), record()}); });
  }

  [[nodiscard]] View view() const override {
    return {.board = study().view(), .review_file = file_};
  }

  [[nodiscard]] records::Record record() const override {
    const auto review = study().view().review;
    return review ? annotated(profile_.language(), *review, record_) : record_;
  }

  [[nodiscard]] Position picture() const override { return study().view().game.position(); }

 private:
  CommandTable::Outcome save() {
    const auto file =
        file_.empty() ? play::fresh_sgf_path(profile_.data_folder() / "reviews") : file_;
    if (const auto saved = os::replace_file(file, write_sgf(record())); !saved) {
      return failure(Error(play::NotSaved{file, saved.error()}));
    }
    file_ = file;
    return std::nullopt;
  }

  const Profile& profile_;
  records::Record record_;
  std::filesystem::path file_;
};

}  // namespace

std::unique_ptr<Mode> analysis_mode(play::JobRunner& runner, const Profile& profile,
                                    const AnalyseTree& command) {
  return std::make_unique<AnalysisMode>(runner, profile, command.editor);
}

std::unique_ptr<Mode> review_mode(play::JobRunner& runner, const Profile& profile,
                                  const ReviewGame& command) {
  return std::make_unique<ReviewMode>(runner, profile, command);
}

}  // namespace inarow::session
