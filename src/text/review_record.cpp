#include <algorithm>

#include "records/notes.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

class ReviewAnnotator {
 public:
  ReviewAnnotator(Language language, const coach::Review& review, records::Record& record)
      : language_(language),
        review_(review),
        record_(record),
        words_(language, review.game.rules()),
        nodes_(record.main_line()) {
    nodes_.erase(nodes_.begin(), nodes_.end() - std::ssize(review.game.moves()));
  }

  void annotate() {
    comment(records::kRoot, summary(language_, review_));
    for (const coach::TurningPoint& point : review_.turning_points) add_turning_point(point);
    for (const coach::Finding& missed : review_.missed_wins) {
      const auto is_it = [&](const auto& point) { return point.finding.ply() == missed.ply(); };
      if (std::ranges::none_of(review_.turning_points, is_it)) add_turning_point({missed});
    }
    for (int ply = std::max(review_.skipped_moves, 1); ply <= std::ssize(nodes_); ++ply) {
      comment(nodes_[ply - 1], standing(review_.graph[ply]));
    }
  }

 private:
  [[nodiscard]] std::string standing(const coach::Evaluation& black) const {
    const auto tell = [&](const Message& message, Side side) {
      return words_.say(message,
                        {{"side", words_.player(side)}, {"rate", percent(black.win_rate)}});
    };
    if (black.verdict == engine::Verdict::kUnknown) {
      return tell(tr("{side}'s chances: about {rate}."), Side::kBlack);
    }
    if (black.verdict == engine::Verdict::kDraw) {
      return words_.say(tr("A draw with best play."));
    }
    return tell(tr("{side} wins by force."),
                black.verdict == engine::Verdict::kWin ? Side::kBlack : Side::kWhite);
  }

  void comment(records::NodeId node, const std::string& text) {
    records::add_note(record_, node, text);
  }

  void add_turning_point(const coach::TurningPoint& point) {
    const coach::Finding& finding = point.finding;
    const records::NodeId node = nodes_[finding.ply() - 1];
    comment(node, heading(language_, point));
    comment(node, describe(language_, finding));
    // The mark would be on Black's stone, where the fault is White's choice of it.
    if (finding.side() == finding.position.to_move()) {
      records::note_bad_move(record_, node, point.decisive);
    }
    for (const coach::Figure& figure : coach::figures_of(finding)) {
      for (const Point stone : figure.stones) {
        if (finding.position.at(stone) != Cell::kEmpty) records::note_stone(record_, node, stone);
      }
    }
    add_variation(finding.ply() - 1, finding.better_line,
                  finding.best.verdict != engine::Verdict::kUnknown && finding.proven
                      ? tr("Better.")
                      : tr("Seems better."));
    add_variation(finding.ply(), finding.line,
                  finding.refutation ? tr("The refutation.") : tr("The likely answer."));
  }

  /// Branches where `line`, which follows the first `played` moves, leaves the game.
  void add_variation(std::size_t played, std::vector<Move> line, const Message& label) {
    const std::vector<Move>& game = review_.game.moves();
    const auto [in_game, in_line] =
        std::mismatch(game.begin() + played, game.end(), line.begin(), line.end());
    if (in_line == line.end()) return;
    std::size_t fork = in_game - game.begin();
    line.erase(line.begin(), in_line);
    // Moves added after the last one would become part of the game, so that one is repeated.
    if (fork == game.size()) line.insert(line.begin(), game[--fork]);
    const Side side = record_.turn(nodes_[fork])->side;
    const records::NodeId first =
        record_.add_node(record_.parent(nodes_[fork]), records::Turn{side, line[0]});
    comment(first, words_.say(label));
    record_.add_line(first, opponent(side), std::span(line).subspan(1));
  }

  Language language_;
  const coach::Review& review_;
  records::Record& record_;
  Phrasebook words_;
  /// Of the reviewed moves.
  std::vector<records::NodeId> nodes_;
};

}  // namespace

records::Record annotated(Language language, const coach::Review& review, records::Record record) {
  record = records::without_notes(record);
  ReviewAnnotator(language, review, record).annotate();
  return record;
}

}  // namespace inarow::text
