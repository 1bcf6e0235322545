#include "front/terminal/study_page.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"

namespace inarow::terminal {
namespace {

constexpr int kWidestStudyPanel = 44;

/// The walk's moves on one row, from as far on as keeps the one shown in sight.
Line walk_line(const std::string& name, const play::Walk& walk, int columns) {
  Line line{{name + " ", kAccent}};
  const int head = width_of(line);
  constexpr int kRoomAhead = 8;
  for (int i = 0; i < walk.length(); ++i) {
    const Style style = i + 1 == walk.step ? kSelected : i < walk.step ? kPlain : kMuted;
    line.push_back({" " + move_name(walk.start.rules(), walk.line[i]), style, kFirstStep + i + 1});
    while (i < walk.step && width_of(line) > std::max(columns - kRoomAhead, head)) {
      line.erase(line.begin() + 1);
    }
  }
  while (width_of(line) > std::max(columns, head)) line.pop_back();
  return line;
}

}  // namespace

int StudyPanel::rows_for(const text::Caption& caption) const {
  return static_cast<int>(wrap(caption.title, columns_).size() +
                          wrap(caption.body, columns_).size());
}

void StudyPanel::add_words(const std::string& words, const Style& style) {
  for (const std::string& part : wrap(words, columns_)) add({{part, style}});
}

void StudyPanel::add_caption(const text::Caption& caption) {
  const Style style = caption.tone == text::Tone::kGood  ? kPraise
                      : caption.tone == text::Tone::kBad ? kAlert
                                                         : kAccent;
  add_words(caption.title, style);
  add_words(caption.body);
  said_ += caption.body;
}

void StudyPanel::add_progress(double share) {
  const int room = columns_ - 5;
  Line bar{{"", kAccent}, {"", kMuted}};
  for (int i = 0; i < room; ++i) {
    const bool done = i < share * room;
    bar[done ? 0 : 1].text += done ? canvas_.glyph("━", "#") : canvas_.glyph("─", "-");
  }
  add(spread(bar, {{text::percent(share), kMuted}}, columns_));
}

StudyPanel::Offer StudyPanel::arrows(std::string_view unicode, std::string_view ascii, Key key,
                                     const text::Message& meaning) const {
  return {key, meaning, canvas_.glyph(unicode, ascii)};
}

void StudyPanel::set_keys(std::vector<Offer> offers) {
  offers.push_back({'?', tr("help")});
  offers.push_back({kEscape, tr("back"), "Esc"});
  for (std::size_t i = 0; i < offers.size(); ++i) {
    const Offer& offer = offers[i];
    const auto name =
        offer.name.empty() ? std::string(1, static_cast<char>(offer.key)) : offer.name;
    if (i % 2 == 0) keys_.emplace_back();
    keys_.back() = keys_.back() + ui_.legend(offer.key, name, offer.meaning, columns_ / 2);
  }
}

std::vector<Line> StudyPanel::lines() const {
  std::vector<Line> all = lines_;
  all.resize(std::max(std::ssize(all), rows_ - std::ssize(keys_)));
  all.insert(all.end(), keys_.begin(), keys_.end());
  squeeze(all, rows_);
  return all;
}

void StudyPage::draw(Canvas& canvas) {
  const Sheet shown = sheet();
  BoardPicture picture(shown.scene);
  if (shown.shows_cursor) picture.cursor = cursor_;
  picture.notes = shown.notes;
  picture.shows_numbers = ui_.settings().move_numbers;
  const BoardLayout layout = lay_out(canvas.area(), picture, kWidestStudyPanel);
  draw_heading(canvas, layout, shown.title, shown.detail);
  draw_board(canvas, layout.board, picture, scroll_);

  constexpr int kUsefulRows = 19;
  const int rows = std::min(layout.panel.height, std::max(kUsefulRows, layout.board.height));
  StudyPanel panel(ui_, canvas, layout.panel.width, rows);
  write_panel(panel);
  draw_panel(canvas, layout, panel.lines());

  Area foot = layout.foot;
  const int news = display_width(ui_.message.text) + display_width(ui_.warning);
  if (shown.walk.length() > 0 && news <= foot.width) {
    canvas.write({foot.x, foot.y++}, walk_line(shown.walk_name, shown.walk, foot.width));
    --foot.height;
  }
  ui_.draw_messages(canvas, foot, glossary_offer(ui_, panel.said()));
}

std::string StudyPage::said() const {
  const Canvas unseen(kLeastColumns, kLeastRows, false);
  StudyPanel panel(ui_, unseen, kWidestStudyPanel, kLeastRows);
  write_panel(panel);
  return panel.said();
}

Route StudyPage::press(const Input& input) {
  ui_.clear_messages();
  switch (input.key) {
    case '?': return go_to(help_page(ui_, topic_));
    case '#': ui_.toggle(&play::Settings::move_numbers); return {};
    case 'l': return list_languages(ui_);
    case kGlossaryKey: return go_to(glossary_page(ui_, said()));
    default: break;
  }
  Route route = route_for(input.key);
  if (!route.opens) handle(input);
  return route;
}

void StudyPage::bring_cursor_to(const Position& position) {
  if (!position.moves().empty() && position.moves().back() != kPass) {
    cursor_ = position.moves().back();
    return;
  }
  Point sum;
  for (const Stone& stone : position.stones()) sum = sum + stone.point;
  const int count = position.stone_count();
  cursor_ = count == 0 ? position.rules().centre() : Point{sum.x / count, sum.y / count};
}

bool StudyPage::steer(const Input& input, const RuleSet& rules) {
  const Point wanted = input.key == kPick ? input.at : cursor_ + any_step(input.key);
  if (rules.contains(wanted)) cursor_ = wanted;
  return input.key == kPick || input.key == kEnter || input.key == ' ';
}

bool StudyPage::apply(const session::Command& command) {
  return ui_.apply(command, move_name(ui_.session.position().value().rules(), cursor_));
}

std::optional<session::Command> step_for(Key key, const play::Walk& walk) {
  if (key >= kFirstStep) return session::GoTo{key - kFirstStep};
  if (key == kHome || key == kEnd) return session::GoTo{key == kHome ? 0 : walk.length()};
  if (key == 'u' || any_step(key).x < 0) return session::Undo{};
  if (key == 'r' || any_step(key).x > 0) return session::Redo{};
  return std::nullopt;
}

}  // namespace inarow::terminal
