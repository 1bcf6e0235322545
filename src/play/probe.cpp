#include "play/probe.hpp"

#include "coach/positions.hpp"

namespace inarow::play {
namespace {

constexpr std::chrono::seconds kThreatTime{3};
constexpr std::chrono::seconds kProofTime{15};
constexpr std::chrono::seconds kDefencesTime{20};

Job first_job(Tool tool, const Position& position, const coach::Effort& effort, Point point) {
  const auto or_else = [&](Milliseconds time) {
    return effort.nodes ? std::nullopt : std::optional(time);
  };
  if (tool == Tool::kQuestion) return WhyNotJob{position, point, effort};
  if (tool == Tool::kDefences) {
    const auto points = static_cast<std::uint64_t>(position.empty_count());
    return DefendJob{
        position,
        {.time = or_else(kDefencesTime),
         .nodes = effort.nodes ? std::optional(*effort.nodes * points) : std::nullopt}};
  }
  engine::prove::Request request{
      .time = or_else(kProofTime), .nodes = effort.nodes, .threads = effort.threads};
  if (tool == Tool::kProof) return ProofJob{position, request};
  request.time = or_else(kThreatTime);
  request.goal = engine::prove::Goal::kWin;
  return ProofJob{coach::after_pass(position), request};
}

Mark mark_of(const coach::PointVerdict& point) {
  if (point.verdict == engine::Verdict::kLoss) return {point.move, MarkKind::kLoses, point.moves};
  return {point.move,
          point.verdict == engine::Verdict::kUnknown ? MarkKind::kUnrefuted : MarkKind::kGood};
}

}  // namespace

Probe::Probe(JobRunner& runner, Tool tool, const Position& position, const coach::Effort& effort,
             Point point)
    : job_(runner), tool_(tool), effort_(effort), point_(point), walk_{position} {
  job_.start(first_job(tool, position, effort, point));
}

Reply Probe::defend(Point point) {
  const Reply played = proof_walk_->defend(point);
  if (played) seek_answer();
  return played;
}

void Probe::seek_answer() {
  job_.cancel();
  if (!proof_walk_->awaits_answer()) return;
  // The win is known to be there, so it is worth a long search.
  job_.start(ProofJob{
      walk().position(),
      {.time = 4 * kProofTime, .goal = engine::prove::Goal::kWin, .threads = effort_.threads}});
}

Reply Probe::check_step(int step) const {
  const int first = proof_walk_ ? proof_walk_->first_step() : 0;
  return require(step >= first && step <= walk().length(), CommandErrorKind::kNoSuchStep);
}

Reply Probe::go_to(int step) {
  if (proof_walk_) {
    const Reply moved = proof_walk_->go_to(step);
    if (moved) seek_answer();
    return moved;
  }
  if (auto allowed = check_step(step); !allowed) return allowed;
  walk_.step = step;
  return {};
}

void Probe::update() {
  auto report = job_.take_report();
  if (!report) return;
  if (report->defences) defences_ = std::move(*report->defences);
  if (!report->answer) return;
  Answer& found = *report->answer;
  if (auto* finding = std::get_if<coach::Finding>(&found)) {
    walk_ = walk_of(*finding);
    finding_ = std::move(*finding);
  } else if (auto* defences = std::get_if<coach::Defences>(&found)) {
    defences_ = std::move(*defences);
  } else if (const auto* proof = std::get_if<engine::prove::Proof>(&found)) {
    accept(*proof);
  }
}

void Probe::accept(const engine::prove::Proof& proof) {
  if (proof_walk_) return proof_walk_->answer(proof);
  proof_ = proof;
  const bool wins = proof.verdict == engine::Verdict::kWin;
  if (tool_ == Tool::kThreat && wins) {
    walk_ = {coach::after_pass(walk_.start), proof.line, static_cast<int>(proof.line.size())};
  } else if (tool_ == Tool::kProof && (wins || proof.verdict == engine::Verdict::kLoss)) {
    proof_walk_.emplace(walk_.start, proof);
  }
}

AnalysisView Probe::view() const {
  AnalysisView view{.scene = scene_of(walk()),
                    .thinking = job_.progress(),
                    .finding = finding_,
                    .step = walk().step,
                    .steps = walk().length(),
                    .tool = tool_,
                    .walk = walk(),
                    .defences = defences_,
                    .proof = proof_};
  if (finding_) {
    mark_finding(view.scene, *finding_);
  } else if (tool_ == Tool::kQuestion) {
    view.asked = point_;
    view.scene.marks.push_back({point_, MarkKind::kAsked});
  }
  for (const auto& point : defences_.points) view.scene.marks.push_back(mark_of(point));
  return view;
}

}  // namespace inarow::play
