#include <algorithm>

#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

/// Adds a review to a record, and nothing twice: a record may be reviewed again.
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
    for (const coach::Finding& missed : review_.missed_wins) add_turning_point({missed});
    for (int ply = std::max(review_.skipped_moves, 1); ply <= std::ssize(nodes_); ++ply) {
      comment(nodes_[ply - 1], standing(review_.graph[ply]));
    }
  }

 private:
  static constexpr std::string_view kBadMoveKey = "BM";
  static constexpr std::string_view kTriangleKey = "TR";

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
    if (record_.comment(node).find(text) == std::string::npos) record_.add_comment(node, text);
  }

  void add_turning_point(const coach::TurningPoint& point) {
    const coach::Finding& finding = point.finding;
    const records::NodeId node = nodes_[finding.ply() - 1];
    const std::string text = describe(language_, finding);
    if (record_.comment(node).find(text) != std::string::npos) return;
    record_.add_comment(node, heading(language_, point));
    record_.add_comment(node, text);
    record_.set_property(node, kBadMoveKey, point.decisive ? "2" : "1");
    for (const coach::Figure& figure : coach::figures_of(finding)) {
      for (const Point stone : figure.stones) {
        if (finding.position.at(stone) != Cell::kEmpty) mark(node, stone);
      }
    }
    add_variation(finding.ply() - 1, finding.better_line,
                  finding.best.verdict != engine::Verdict::kUnknown && finding.proven
                      ? tr("Better.")
                      : tr("Seems better."));
    add_variation(finding.ply(), finding.line,
                  finding.refutation ? tr("The refutation.") : tr("The likely answer."));
  }

  void mark(records::NodeId node, Point stone) {
    const std::string value = records::point_value(stone);
    if (std::ranges::count(record_.properties(node), records::Property{kTriangleKey, value}) == 0) {
      record_.add_property(node, kTriangleKey, value);
    }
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
    record_.add_comment(first, words_.say(label));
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
  ReviewAnnotator(language, review, record).annotate();
  return record;
}

}  // namespace inarow::text
