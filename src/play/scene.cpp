#include "play/scene.hpp"

#include <algorithm>
#include <span>

#include "rules/alike.hpp"

namespace inarow::play {
namespace {

void mark_hint(Scene& scene, const Hint& hint) {
  const coach::Hint& found = hint.found;
  if (hint.step == coach::HintStep::kIdea || found.move() == kPass) return;
  if (hint.step == coach::HintStep::kMove) {
    scene.marks.push_back({found.move(), MarkKind::kGood});
    mark_figures(scene, found.tactic.blocks);
    mark_figures(scene, found.tactic.makes);
    return;
  }
  for (int y = found.area_first.y; y <= found.area_last.y; ++y) {
    for (int x = found.area_first.x; x <= found.area_last.x; ++x) {
      scene.marks.push_back({{x, y}, MarkKind::kArea});
    }
  }
}

MarkKind mark_for(const coach::Finding& finding) {
  if (finding.is_mistake() || finding.refusal) return MarkKind::kMistake;
  return finding.grade == coach::Grade::kAlreadyLost ? MarkKind::kAsked : MarkKind::kGood;
}

}  // namespace

void Hint::advance() {
  using enum coach::HintStep;
  step = step == kIdea ? kArea : kMove;
}

Position Walk::position() const {
  Position shown = start;
  for (const Move move : std::span(line).first(step)) {
    if (!shown.play_allowing_foul(move)) break;
  }
  return shown;
}

Walk walk_of(const coach::Finding& finding, int step) {
  Walk walk{finding.position};
  if (finding.grade == coach::Grade::kRefused) return walk;
  walk.line = finding.line;
  walk.line.insert(walk.line.begin(), finding.move);
  walk.step = std::min(step, walk.length());
  return walk;
}

Scene scene_of(const Position& position, const std::optional<Hint>& hint) {
  Scene scene{position};
  if (!position.outcome().is_over() && position.rules().has_fouls(Side::kBlack)) {
    scene.forbidden = position.forbidden_points();
  }
  if (hint) mark_hint(scene, *hint);
  return scene;
}

Scene scene_of(const Walk& walk) {
  Scene scene = scene_of(walk.position());
  for (int i = 0; i < walk.step; ++i) {
    if (walk.line[i] != kPass) scene.marks.push_back({walk.line[i], MarkKind::kLineMove, i + 1});
  }
  return scene;
}

void mark_figures(Scene& scene, std::span<const coach::Figure> figures) {
  for (const coach::Figure& figure : figures) {
    for (const Point stone : figure.stones) {
      if (scene.position.at(stone) == stone_of(figure.side)) scene.marks.push_back({stone});
    }
  }
}

void mark_offers(Scene& scene, std::span<const Point> offers) {
  for (int number = 0; const Point offer : offers) {
    if (scene.position.at(offer) == Cell::kEmpty)
      scene.marks.push_back({offer, MarkKind::kOffer, ++number});
  }
}

void mark_opening(Scene& scene, const OpeningState& opening, bool is_asked) {
  if (opening.is_done()) return;
  mark_offers(scene, opening.offers());
  if (!is_asked) return;
  const Prompt prompt = opening.prompt();
  const RuleSet& rules = scene.position.rules();
  if (prompt.ask == Ask::kKeep) {
    scene.zone = opening.offers();
  } else if (prompt.zone != Zone{}) {
    scene.zone = rules.points();
    std::erase_if(scene.zone, [&](Point point) { return !prompt.zone.allows(rules, point); });
  } else {
    for (int number = 0; const Point offer : opening.offers()) {
      ++number;
      for (const Point alike : points_alike(scene.position, offer)) {
        scene.marks.push_back({alike, MarkKind::kAlike, number});
      }
    }
  }
}

void mark_warning(Scene& scene, Point move, Point answer) {
  Position next = scene.position;
  next.play_legal(move);
  mark_figures(scene, coach::tactic_of(next, answer).makes);
  scene.marks.push_back({move, MarkKind::kMistake});
}

void mark_finding(Scene& scene, const coach::Finding& finding) {
  mark_figures(scene, coach::figures_of(finding));
  if (scene.position != finding.position) return;
  const auto mark_if_free = [&](Move move, MarkKind kind) {
    if (scene.position.at(move) == Cell::kEmpty) scene.marks.push_back({move, kind});
  };
  mark_if_free(finding.move, mark_for(finding));
  for (const Move better : finding.better) mark_if_free(better, MarkKind::kGood);
}

}  // namespace inarow::play
