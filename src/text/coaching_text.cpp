#include "text/coaching_text.hpp"

#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

constexpr Message kJudging{"The coach is looking at it.", "教练正在看这一手。"};

std::string two_sentences(Language language, const std::string& first, const std::string& second) {
  if (first.empty() || second.empty()) return first + second;
  return first + (language == Language::kChinese ? "" : " ") + second;
}

Tone tone_of(const coach::Finding& finding) {
  if (finding.is_mistake() || finding.refusal) return Tone::kBad;
  return finding.grade == coach::Grade::kAlreadyLost ? Tone::kNeutral : Tone::kGood;
}

/// A finding's title, with whether what it says is proven.
std::string grounded(Language language, const Message& title, const coach::Finding& finding) {
  auto words = say(language, title, {{"point", move_name(finding.position.rules(), finding.move)}});
  if (finding.refusal) return words;
  return say(language,
             finding.proven ? Message{"{title} (proven)", "{title}（已证明）"}
                            : Message{"{title} (estimate)", "{title}（估计）"},
             {{"title", words}});
}

Caption why_not_caption(Language language, const std::optional<coach::Finding>& finding) {
  if (!finding) return {say(language, {"Why not here?", "下这里呢？"}), say(language, kJudging)};
  return {grounded(language, {"Why not {point}?", "下 {point} 呢？"}, *finding),
          describe(language, *finding), tone_of(*finding)};
}

std::string standing_sentence(Language language, const RuleSet& rules,
                              const coach::Evaluation& for_black) {
  const auto tell = [&](const Message& message, Side side) {
    return say(
        language, message,
        {{"side", player_name(language, rules, side)}, {"rate", percent(for_black.win_rate)}});
  };
  constexpr Message kWins{"{side} has a proven win.", "{side}必胜（已证明）。"};
  switch (for_black.verdict) {
    case engine::Verdict::kWin: return tell(kWins, Side::kBlack);
    case engine::Verdict::kLoss: return tell(kWins, Side::kWhite);
    case engine::Verdict::kDraw:
      return say(language, {"A proven draw with best play.", "正确应对则为和棋（已证明）。"});
    case engine::Verdict::kUnknown: break;
  }
  return tell({"{side}'s win rate is about {rate}, by estimate.", "{side}的胜率估计约为 {rate}。"},
              Side::kBlack);
}

Caption game_caption(Language language, const play::ReviewView& view) {
  const Position& shown = view.scene.position;
  const auto moves = std::ssize(view.game.position().moves());
  Caption told{say(language, {"Before the first move", "第一手之前"})};
  if (view.ply > 0) {
    told.title = say(language,
                     {"Move {ply} of {moves}: {side} {move}", "第 {ply}/{moves} 手：{side} {move}"},
                     {{"ply", view.ply},
                      {"moves", moves},
                      {"side", player_name(language, shown.rules(), opponent(shown.to_move()))},
                      {"move", move_name(shown.rules(), shown.moves().back())}});
  }
  if (!view.review) {
    told.body = say(language, {"The coach is going through the game.", "教练正在复盘。"});
  } else if (view.ply == moves) {
    told.body = summary(language, *view.review);
  } else if (view.ply < view.review->skipped_moves) {
    told.body = say(language, {"The time ran out before the coach reached this move.",
                               "时间不够，教练没有看到这一手。"});
  } else {
    told.body = standing_sentence(language, shown.rules(), view.review->graph[view.ply]);
  }
  return told;
}

Caption retry_caption(Language language, const play::ReviewView& view) {
  if (!view.retry) {
    return {say(language, {"Try again", "再试一次"}),
            view.thinking ? say(language, kJudging)
                          : retry_prompt(language, view.lessons[*view.lesson].finding)};
  }
  const bool accepted = view.retry->accepted;
  return {grounded(language,
                   accepted ? Message{"{point} works", "{point} 可行"}
                            : Message{"Not {point}", "{point} 不行"},
                   view.retry->finding),
          describe(language, *view.retry), accepted ? Tone::kGood : Tone::kBad};
}

std::string name_of_line_after(Language language, const coach::Finding& finding) {
  if (finding.refutation) return say(language, {"Refutation", "对方的胜法"});
  return say(language, finding.grade == coach::Grade::kWins ? Message{"The win", "取胜变化"}
                                                            : Message{"What follows", "后续变化"});
}

}  // namespace

Caption caption(Language language, const play::AnalysisView& view) {
  if (view.asked || view.finding) return why_not_caption(language, view.finding);
  const Position& position = view.scene.position;
  if (position.outcome().is_over()) {
    return {say(language, {"Game over", "对局结束"}),
            describe(language, position, view.analysis.verdict)};
  }
  Caption told{say(language, {"{side} to move", "{side}先行"},
                   {{"side", player_name(language, position.rules(), position.to_move())}})};
  told.body = view.analysis.verdict == engine::Verdict::kUnknown
                  ? say(language, {"Percentages are estimates.", "百分比为估计的胜率。"})
                  : describe(language, position, view.analysis.verdict);
  return told;
}

Caption caption(Language language, const play::ReviewView& view) {
  switch (view.focus) {
    case play::Focus::kLesson:
      return {heading(language, view.lessons[*view.lesson]), describe(language, *view.finding),
              Tone::kBad};
    case play::Focus::kWhyNot: return why_not_caption(language, view.finding);
    case play::Focus::kRetry: return retry_caption(language, view);
    case play::Focus::kGame: break;
  }
  return game_caption(language, view);
}

Caption caption(Language language, const play::PuzzleView& view) {
  if (!view.puzzle) return {say(language, {"No puzzle matches", "没有符合条件的习题"})};
  const std::string comes_back =
      view.failed ? say(language, {"This puzzle will come back.", "这道题以后还会再出。"}) : "";
  switch (view.stage) {
    case play::PuzzleStage::kSolved:
      return {say(language, {"Solved", "解出来了"}), comes_back, Tone::kGood};
    case play::PuzzleStage::kWrong:
      return {say(language, {"Not that one", "这手不对"}), describe(language, *view.reply),
              Tone::kBad};
    case play::PuzzleStage::kShown: return {say(language, {"The solution", "答案"}), comes_back};
    case play::PuzzleStage::kSolving: break;
  }
  const Position& start = view.puzzle->position;
  Caption told{say(language, {"{side} to move and win in {moves}", "{side}先行，{moves} 步取胜"},
                   {{"side", player_name(language, start.rules(), start.to_move())},
                    {"moves", view.puzzle->moves()}})};
  if (view.hint) {
    told.body = describe(language, *view.hint);
  } else if (view.reply) {
    const int played = static_cast<int>(view.scene.position.moves().size()) / 2;
    const bool slower = played + view.reply->moves_left > view.puzzle->moves();
    told.body = two_sentences(
        language, describe(language, *view.reply),
        slower ? say(language, {"There was a quicker way.", "不过本来有更快的胜法。"}) : "");
  } else if (view.own) {
    told.body = say(language,
                    {"A win that was missed in one of your games.", "这是你的对局中错过的胜机。"});
  }
  return told;
}

std::string describe(Language language, const play::Hint& hint) {
  std::string step = describe(language, hint.found, hint.step);
  if (hint.step != coach::HintStep::kArea) return step;
  return two_sentences(language, describe(language, hint.found, coach::HintStep::kIdea), step);
}

std::string lesson_label(Language language, const coach::TurningPoint& lesson) {
  const coach::Finding& finding = lesson.finding;
  const RuleSet& rules = finding.position.rules();
  const auto kind = [&]() -> Message {
    if (lesson.decisive) {
      return finding.proven ? Message{"lost the game", "败着"}
                            : Message{"seems to lose", "疑似败着"};
    }
    if (finding.grade == coach::Grade::kLoses) {
      return finding.proven ? Message{"allowed a win", "给了对方胜机"}
                            : Message{"may allow a win", "可能给了对方胜机"};
    }
    if (finding.grade == coach::Grade::kMissesWin) {
      return finding.proven ? Message{"missed a win", "错失胜机"}
                            : Message{"may miss a win", "可能错失胜机"};
    }
    return {"gave ground", "缓手"};
  };
  return say(language, {"Move {ply}, {move}: {kind}", "第 {ply} 手 {move}：{kind}"},
             {{"ply", finding.ply()},
              {"move", move_name(rules, finding.move)},
              {"kind", say(language, kind())}});
}

std::string line_name(Language language, const play::ReviewView& view) {
  if (view.branch == play::Branch::kBetter) return say(language, {"Better line", "更好的变化"});
  if (view.retry) return name_of_line_after(language, view.retry->finding);
  return view.finding ? name_of_line_after(language, *view.finding) : "";
}

std::string line_name(Language language, const play::PuzzleView& view) {
  if (view.stage == play::PuzzleStage::kSolving) return {};
  if (view.stage == play::PuzzleStage::kWrong) return say(language, {"Refutation", "对方的应对"});
  return say(language, {"Solution", "解法"});
}

std::string puzzle_news(Language language, const play::ReviewView& view) {
  if (view.book_error) return describe(language, *view.book_error);
  if (view.new_puzzles == 0) return {};
  constexpr Message kOne{"A missed win has joined your puzzles", "错过的胜机已加入你的习题"};
  constexpr Message kSeveral{"{count} missed wins have joined your puzzles",
                             "{count} 处错过的胜机已加入你的习题"};
  return say(language, view.new_puzzles == 1 ? kOne : kSeveral, {{"count", view.new_puzzles}});
}

}  // namespace inarow::text
