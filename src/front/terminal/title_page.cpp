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
constexpr int kMenuRows = 18;

/// A game that starts in one choice.
struct Preset {
  /// As the settings remember it.
  std::string_view name;
  text::Message label;
  Rule rule;
  int size;
  bool two_players = false;

  [[nodiscard]] RuleSet rules() const {
    return *RuleSet::make(rule, size, size, std::min(size, 5));
  }
};

constexpr std::array<Preset, 5> kPresets{{
    {"tictactoe", {"Tic-tac-toe", "井字棋"}, Rule::kFreestyle, 3},
    {"gomoku15", {"Gomoku 15x15", "五子棋 15x15"}, Rule::kFreestyle, 15},
    {"gomoku19", {"Gomoku 19x19", "五子棋 19x19"}, Rule::kFreestyle, 19},
    {"renju", {"Renju", "连珠（有禁手）"}, Rule::kRenju, 15},
    {"two-players", {"Two players 19x19", "双人对弈 19x19"}, Rule::kFreestyle, 19, true},
}};
constexpr std::string_view kCustomChoice = "custom";

class TitlePage final : public Page {
 public:
  explicit TitlePage(Session& session) : session_(session) {}

  void enter() override {
    auto listing = session_.store.last_unfinished();
    if (!listing.damaged.empty() && !std::exchange(has_named_damage_, true)) {
      session_.warn(describe(session_.language, listing.damaged.front()));
    }
    unfinished_.reset();
    if (!listing.games.empty()) unfinished_ = std::move(listing.games.front());
    if (const auto book = coach::load_puzzle_book(session_.study.folder)) {
      const coach::PuzzleTally tally = book->tally();
      puzzles_solved_ = std::to_string(tally.solved) + " / " + std::to_string(tally.total);
    }
    const auto all = entries();
    const auto last = std::ranges::find(all, session_.settings.get().last_choice, &Entry::name);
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
    session_.draw_messages(canvas, {page.x + 1, foot, page.width - 2, 2});
    canvas.write_centred(foot + 2,
                         session_.legend(0, canvas.glyph("↑↓", "W S"), {"choose", "选择"}) +
                             session_.legend(0, canvas.glyph("←→", "A D"), {"level", "难度"}) +
                             session_.legend(kEnter, "Enter", {"start", "开始"}) +
                             session_.legend(kEscape, "Esc", {"quit", "退出"}, 1));
  }

  Route press(const Input& input) override {
    const auto all = entries();
    const int count = static_cast<int>(all.size());
    session_.clear_messages();
    if (input.key == kEscape) return go_back();
    if (input.key == kEnter || input.key == ' ') return all[selected_].run();
    for (int i = 0; i < count; ++i) {
      if (all[i].key == input.key) return all[selected_ = i].run();
    }
    const Point step = any_step(input.key);
    selected_ = (selected_ + step.y + count) % count;
    if (step.x != 0 && all[selected_].preset != nullptr)
      change_level(*all[selected_].preset, step.x);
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
    const Preset* preset = nullptr;
    bool ends_group = false;
  };

  [[nodiscard]] std::vector<Entry> entries() {
    std::vector<Entry> all;
    if (unfinished_) {
      const auto detail = game_title(session_.language, unfinished_->game.rules());
      all.push_back(
          {'c', session_.say({"Continue", "继续对局"}), [this] { return resume(); }, detail});
      all.back().ends_group = true;
    }
    Key digit = '1';
    for (const Preset& preset : kPresets) all.push_back(preset_entry(digit++, preset));
    all.push_back({digit, session_.say({"Custom game", "自定义对局"}),
                   [this] { return customise(); }, "", kCustomChoice, nullptr, true});
    all.push_back({'z', session_.say({"Puzzles", "习题"}),
                   [this] { return go_to(puzzle_page(session_)); }, puzzles_solved_});
    all.push_back({'x', session_.say({"Analysis board", "分析棋盘"}),
                   [this] { return go_to(analysis_page(session_, Position(last_rules()))); },
                   game_title(session_.language, last_rules())});
    all.push_back({'p', session_.say({"Past games", "历史对局"}),
                   [this] { return go_to(past_games_page(session_)); }});
    all.back().ends_group = true;
    all.push_back({'l', session_.say({"Language", "语言"}), [this] {
                     session_.switch_language();
                     return Route{};
                   }});
    all.push_back({'q', session_.say({"Quit", "退出"}), go_back});
    return all;
  }

  /// Of the game that was last started from the menu.
  [[nodiscard]] RuleSet last_rules() const {
    const play::Settings& settings = session_.settings.get();
    if (settings.last_choice == kCustomChoice) return settings.custom.rules;
    const auto* preset = std::ranges::find(kPresets, settings.last_choice, &Preset::name);
    return preset == kPresets.end() ? RuleSet{} : preset->rules();
  }

  [[nodiscard]] Entry preset_entry(Key key, const Preset& preset) {
    Entry entry{key, session_.say(preset.label), [this, &preset] { return start(preset); }, "",
                preset.name};
    if (const play::Setup setup = setup_for(preset); !setup.two_players) {
      entry.preset = &preset;
      entry.detail = std::to_string(setup.level) + " " +
                     level_name(session_.language, setup.rules, setup.level);
    }
    return entry;
  }

  [[nodiscard]] play::Setup setup_for(const Preset& preset) const {
    play::Setup setup = session_.wishes.setup;
    setup.change_rules(preset.rules());
    setup.two_players |= preset.two_players;
    if (setup.two_players) setup.opener = play::Seat::kOne;
    play::Settings remembered = session_.settings.get();
    setup.level = std::min(session_.wishes.level.value_or(remembered.level_for(setup.rules)),
                           opponents::top_level(setup.rules));
    return setup;
  }

  void change_level(const Preset& preset, int step) {
    const play::Setup setup = setup_for(preset);
    const int level = std::clamp(setup.level + step, 1, opponents::top_level(setup.rules));
    session_.wishes.level.reset();
    session_.change_settings(
        [&](play::Settings& settings) { settings.level_for(setup.rules) = level; });
  }

  void remember(std::string_view choice) {
    session_.change_settings([&](play::Settings& settings) { settings.last_choice = choice; });
  }

  Route start(const Preset& preset) {
    remember(preset.name);
    session_.controller.start(play::Game(setup_for(preset)));
    return go_to(board_page(session_));
  }

  Route customise() {
    remember(kCustomChoice);
    return go_to(custom_game_page(session_));
  }

  Route resume() {
    session_.controller.resume(*unfinished_);
    return go_to(board_page(session_));
  }

  void draw_menu(Canvas& canvas, const Area& area) {
    const bool roomy = area.height >= kMenuRows;
    int row = area.y;
    canvas.write({area.x + 1, row++},
                 {{"inarow", kAccent}, {canvas.glyph("   ● ○ ● ○ ●", "   O X O X O"), kMuted}});
    if (roomy) {
      canvas.write({area.x + 1, row++},
                   session_.say({"From tic-tac-toe to renju", "从井字棋到连珠"}), kMuted);
      ++row;
    }
    const auto all = entries();
    for (int i = 0; i < std::ssize(all); ++i) {
      draw_entry(canvas, {area.x, row++, area.width, 1}, all[i], i == selected_);
      if (roomy && all[i].ends_group) ++row;
    }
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
    if (entry.key == 'l') detail = canvas.is_ascii() ? "en / zh" : "English / 中文";
    if (detail.empty()) return;
    const bool adjustable = selected && entry.preset != nullptr;
    const Line line{
        {adjustable ? canvas.glyph("‹ ", "< ") : "", style(kMuted), kLeft},
        {wrap(detail, row.x + row.width - end - 4).front(), style(kMuted)},
        {adjustable ? canvas.glyph(" ›", " >") : "  ", style(kMuted), adjustable ? kRight : 0}};
    canvas.write({row.x + row.width - width_of(line), row.y}, line);
  }

  Session& session_;
  Clock::time_point opened_ = Clock::now();
  std::optional<play::SavedGame> unfinished_;
  std::string puzzles_solved_;
  int selected_ = 0;
  bool has_named_damage_ = false;
};

}  // namespace

std::unique_ptr<Page> title_page(Session& session) { return std::make_unique<TitlePage>(session); }

}  // namespace inarow::terminal
