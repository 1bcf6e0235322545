#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "front/terminal/rose.hpp"
#include "text/level_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::terminal {
namespace {

constexpr int kMenuColumns = 42;
constexpr int kMenuRows = 21;

std::string fraction(std::ptrdiff_t part, std::ptrdiff_t whole) {
  return std::to_string(part) + " / " + std::to_string(whole);
}

class TitlePage final : public Page {
 public:
  explicit TitlePage(Ui& ui) : ui_(ui) {}

  void enter() override {
    auto listing = ui_.profile().games().last_unfinished();
    if (!listing.damaged.empty() && !std::exchange(has_named_damage_, true)) {
      ui_.warn(describe(ui_.language(), listing.damaged.front()));
    }
    unfinished_.reset();
    if (!listing.games.empty()) unfinished_ = std::move(listing.games.front());
    if (const auto tally = ui_.profile().puzzle_tally()) {
      puzzles_solved_ = fraction(tally->solved, tally->total);
    }
    const auto finished = ui_.profile().finished_lessons();
    lessons_done_ = fraction(std::ranges::count(finished, true), std::ssize(finished));
    const auto all = entries();
    const auto last = std::ranges::find(all, ui_.settings().last_choice, &Entry::name);
    selected_ = unfinished_ || last == all.end() ? 0 : static_cast<int>(last - all.begin());
  }

  void draw(Canvas& canvas) override {
    const Area page = canvas.area().middle(96, 26);
    const int foot = page.y + page.height - 3;
    const Area body{page.x, page.y, page.width, page.height - 3};
    Area menu = body.middle(kMenuColumns, kMenuRows);
    if (const int room = page.width - kMenuColumns - 4; room >= 16) {
      draw_rose(canvas, {page.x + 1, body.y, room, body.height}, seconds_since(opened_));
      menu.x = page.x + room + 3;
    }
    draw_menu(canvas, menu);
    ui_.draw_messages(canvas, {page.x + 1, foot, page.width - 2, 2});
    canvas.write_centred(foot + 2, ui_.legend(0, canvas.glyph("↑↓", "W S"), tr("choose")) +
                                       ui_.legend(0, canvas.glyph("←→", "A D"), tr("level")) +
                                       ui_.legend(kEnter, "Enter", tr("start")) +
                                       ui_.legend('?', "?", tr("rules")) +
                                       ui_.legend(kEscape, "Esc", tr("quit"), 1));
  }

  Route press(const Input& input) override {
    const auto all = entries();
    const int count = static_cast<int>(all.size());
    ui_.clear_messages();
    if (input.key == kEscape) return go_back();
    if (input.key == '?') return go_to(help_page(ui_, HelpTopic::kRules));
    if (input.key == kGlossaryKey) return go_to(glossary_page(ui_));
    if (input.key == kEnter || input.key == ' ') return all[selected_].run();
    for (int i = 0; i < count; ++i) {
      if (all[i].key == input.key) return all[selected_ = i].run();
    }
    const Point step = any_step(input.key);
    selected_ = (selected_ + step.y + count) % count;
    if (step.x != 0 && all[selected_].setup) change_level(*all[selected_].setup, step.x);
    return {};
  }

  [[nodiscard]] std::optional<Milliseconds> until_change() const override {
    return Milliseconds(100);
  }

 private:
  struct Entry {
    Key key;
    std::string label;
    std::function<Route()> run;
    std::string detail;
    std::string_view name = "-";
    /// Set if the entry has a level to change.
    std::optional<play::Setup> setup;
    bool ends_group = false;
  };

  [[nodiscard]] std::vector<Entry> entries() {
    std::vector<Entry> all;
    if (unfinished_) {
      const auto detail = game_title(ui_.language(), unfinished_->game.rules());
      all.push_back({'c', ui_.say(tr("Continue")),
                     applying(session::Resume{unfinished_->file.id()}), detail});
    }
    Key digit = '1';
    for (const auto& preset : ui_.profile().presets()) all.push_back(preset_entry(digit++, preset));
    all.push_back({digit,
                   ui_.say(tr("Custom game")),
                   [this] { return go_to(custom_game_page(ui_)); },
                   "",
                   session::kCustomChoice,
                   {},
                   true});
    all.push_back({'e', ui_.say(tr("Learn to play")), applying(session::Learn{}), lessons_done_});
    all.push_back({'z', ui_.say(tr("Puzzles")), applying(session::Puzzles{}), puzzles_solved_});
    const RuleSet last_rules = ui_.profile().last_rules();
    all.push_back({'x', ui_.say(tr("Analysis board")),
                   applying(session::AnalysePosition{Position(last_rules)}),
                   game_title(ui_.language(), last_rules)});
    all.push_back({'t', ui_.say(tr("Studies")), [this] { return go_to(studies_page(ui_)); }});
    all.push_back(
        {'o', ui_.say(tr("The 26 openings")), [this] { return go_to(openings_page(ui_)); }});
    all.push_back({'p', ui_.say(tr("Past games")), [this] { return go_to(past_games_page(ui_)); }});
    all.back().ends_group = true;
    all.push_back({'l', ui_.say(tr("Language")), [this] { return list_languages(ui_); }});
    all.push_back({'q', ui_.say(tr("Quit")), go_back});
    return all;
  }

  [[nodiscard]] std::function<Route()> applying(session::Command command) {
    return [this, command = std::move(command)] {
      ui_.apply(command);
      return Route{};
    };
  }

  [[nodiscard]] Entry preset_entry(Key key, const session::Preset& preset) {
    const play::Setup& setup = preset.setup;
    Entry entry{key, ui_.say(preset.title),
                applying(session::StartChoice{setup, std::string(preset.id)}), "", preset.id};
    if (!setup.two_players) {
      entry.setup = setup;
      entry.detail =
          std::to_string(setup.level) + " " + level_name(ui_.language(), setup.rules, setup.level);
    }
    return entry;
  }

  void change_level(const play::Setup& setup, int step) const {
    const auto changed = setup.with({.level = std::to_string(setup.level + step)});
    if (changed) ui_.profile().set_level(changed->rules, changed->level);
  }

  void draw_menu(Canvas& canvas, const Area& area) {
    const bool roomy = area.height >= kMenuRows;
    int row = area.y;
    canvas.write({area.x + 1, row++},
                 {{"inarow", kAccent}, {canvas.glyph("   ● ○ ● ○ ●", "   X O X O X"), kMuted}});
    if (roomy) {
      canvas.write({area.x + 1, row++}, ui_.say(tr("From tic-tac-toe to renju")), kMuted);
      ++row;
    }
    const auto all = entries();
    // On the least screen the menu scrolls, so as to stay clear of the messages.
    const int end = area.y + area.height;
    for (int i = std::max(0, selected_ - (end - row - 1)); i < std::ssize(all) && row < end; ++i) {
      draw_entry(canvas, {area.x, row++, area.width, 1}, all[i], i == selected_);
      if (roomy && all[i].ends_group) ++row;
    }
  }

  /// The others, in their own words if they can be shown, for who cannot read this one.
  [[nodiscard]] std::string language_hint(const Canvas& canvas) const {
    const auto name = canvas.is_ascii() ? text::language_code : text::own_name;
    std::string names;
    for (const text::Language language : text::all_languages()) {
      if (language != ui_.language()) names.append(names.empty() ? "" : " ").append(name(language));
    }
    return names;
  }

  void draw_entry(Canvas& canvas, const Area& row, const Entry& entry, bool selected) const {
    const auto style = [&](const Style& usual) { return selected ? kSelected : usual; };
    const std::string key(1, static_cast<char>(entry.key));
    canvas.fill(row, style(kPlain));
    canvas.add_button(row, {entry.key});
    const int end =
        canvas.write({row.x, row.y}, {{selected ? canvas.glyph("▸", ">") : " ", style(kPlain)},
                                      {key + "  ", style(kAccent)},
                                      {entry.label, style(kPlain)}});
    std::string detail = entry.detail;
    if (entry.key == 'l') detail = language_hint(canvas);
    if (detail.empty()) return;
    const bool adjustable = selected && entry.setup;
    const Line line{
        {adjustable ? canvas.glyph("‹ ", "< ") : "", style(kMuted), kLeft},
        {wrap(detail, row.x + row.width - end - 4).front(), style(kMuted)},
        {adjustable ? canvas.glyph(" ›", " >") : "  ", style(kMuted), adjustable ? kRight : 0}};
    canvas.write({row.x + row.width - width_of(line), row.y}, line);
  }

  Ui& ui_;
  Clock::time_point opened_ = Clock::now();
  std::optional<play::SavedGame> unfinished_;
  std::string puzzles_solved_;
  std::string lessons_done_;
  int selected_ = 0;
  bool has_named_damage_ = false;
};

}  // namespace

std::unique_ptr<Page> title_page(Ui& ui) { return std::make_unique<TitlePage>(ui); }

}  // namespace inarow::terminal
