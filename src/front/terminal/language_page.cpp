#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "text/play_text.hpp"

namespace inarow::terminal {
namespace {

constexpr int kListColumns = 30;

class LanguagePage final : public Page {
 public:
  explicit LanguagePage(Ui& ui)
      : ui_(ui), selected_(static_cast<int>(std::ranges::find(all_, ui.language()) - all_.begin())) {}

  void enter() override { ui_.session.pause(); }

  void draw(Canvas& canvas) override {
    const Area list = canvas.area().middle(kListColumns, count() + 4);
    canvas.write({list.x + 1, list.y}, ui_.say(tr("Language")), kAccent);
    for (int i = 0; i < count(); ++i) {
      const Area row{list.x, list.y + 2 + i, list.width, 1};
      const auto style = [&](const Style& usual) { return i == selected_ ? kSelected : usual; };
      const std::string code(language_code(all_[i]));
      const std::string name(canvas.is_ascii() ? "" : own_name(all_[i]));
      canvas.fill(row, style(kPlain));
      canvas.add_button(row, {'1' + i});
      canvas.write({row.x, row.y}, {{i == selected_ ? canvas.glyph("▸", ">") : " ", style(kPlain)},
                                    {std::to_string(i + 1) + "  ", style(kAccent)},
                                    {pad_right(code, 8), style(kMuted)},
                                    {name, style(kPlain)}});
    }
    canvas.write_centred(list.y + list.height - 1, ui_.legend(kEnter, "Enter", tr("choose")) +
                                                       ui_.legend(kEscape, "Esc", tr("back"), 1));
  }

  Route press(const Input& input) override {
    if (input.key == kEscape) return go_back();
    if (input.key == kEnter || input.key == ' ') return choose(selected_);
    if (input.key >= '1' && input.key < '1' + count()) return choose(input.key - '1');
    const int step = input.key == 'l' ? 1 : any_step(input.key).y;
    selected_ = (selected_ + step + count()) % count();
    return {};
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(all_.size()); }

  [[nodiscard]] Route choose(int index) const {
    ui_.profile().choose_language(all_[index]);
    return go_back();
  }

  Ui& ui_;
  std::span<const text::Language> all_ = text::all_languages();
  int selected_;
};

}  // namespace

Route list_languages(Ui& ui) {
  if (ui.shows_any_language) return go_to(std::make_unique<LanguagePage>(ui));
  ui.refuse(ui.say(text::kLanguageNeedsUtf8));
  return {};
}

}  // namespace inarow::terminal
