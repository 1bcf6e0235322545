#pragma once

#include <set>
#include <string>

#include "rules/position.hpp"

namespace inarow::test {

/// The rules written a second time, slowly and by searching text, so that it shares no mistakes
/// with the library. X is Black, O is White, and # is off the board.
class NaiveReferee {
 public:
  explicit NaiveReferee(const Position& position) : rules_(position.rules()) {
    for (const Point point : rules_.points()) {
      cells_ += ".XO"[static_cast<int>(position.at(point))];
    }
  }

  [[nodiscard]] bool is_free(Point point) const {
    return rules_.contains(point) && cells_[rules_.index_of(point)] == '.';
  }
  [[nodiscard]] bool is_full() const { return cells_.find('.') == std::string::npos; }
  void put(Point point, Side side) {
    cells_[rules_.index_of(point)] = side == Side::kBlack ? 'X' : 'O';
  }

  bool wins(Point point, Side side) {
    const char own = side == Side::kBlack ? 'X' : 'O';
    return with_stone(point, own, [&] { return has_line(point, own); });
  }

  Foul foul(Point point) {
    return with_stone(point, 'X', [&] {
      if (has_line(point, 'X')) return Foul::kNone;
      int fours = 0;
      for (const Point step : kDirections) {
        if (covers_centre(line(point, step), std::string(k() + 1, 'X'))) return Foul::kOverline;
        fours += count_fours(line(point, step));
      }
      if (fours >= 2) return Foul::kDoubleFour;
      int threes = 0;
      for (const Point step : kDirections) threes += k() > 3 && is_three(point, step);
      return threes >= 2 ? Foul::kDoubleThree : Foul::kNone;
    });
  }

 private:
  [[nodiscard]] int k() const { return rules_.k(); }
  [[nodiscard]] int middle() const { return k() + 1; }

  template <class Ask>
  auto with_stone(Point point, char stone, Ask ask) -> decltype(ask()) {
    cells_[rules_.index_of(point)] = stone;
    const auto answer = ask();
    cells_[rules_.index_of(point)] = '.';
    return answer;
  }

  [[nodiscard]] std::string line(Point point, Point step) const {
    std::string text;
    for (int i = -middle(); i <= middle(); ++i) {
      const Point at = point + step * i;
      text += rules_.contains(at) ? cells_[rules_.index_of(at)] : '#';
    }
    return text;
  }

  [[nodiscard]] bool covers_centre(const std::string& text, const std::string& shape) const {
    return text.find(shape, middle() + 1 - shape.size()) <= static_cast<std::size_t>(middle());
  }

  [[nodiscard]] bool has_line(Point point, char own) const {
    const Rule rule = rules_.rule();
    const char enemy = own == 'X' ? 'O' : 'X';
    const std::string five(k(), own);
    for (const Point step : kDirections) {
      const std::string text = line(point, step);
      if (covers_centre(text, five + own)) {
        if (rule == Rule::kFreestyle || rule == Rule::kCaro) return true;
        if (rule == Rule::kRenju && own == 'O') return true;
      } else if (covers_centre(text, five)) {
        const bool caro = rule == Rule::kCaro || rule == Rule::kCaroExact;
        if (!caro || !covers_centre(text, enemy + five + enemy)) return true;
      }
    }
    return false;
  }

  /// A four is its set of stones, so both ways to finish a straight four count once.
  [[nodiscard]] int count_fours(const std::string& text) const {
    std::set<int> stone_sets;
    for (int start = middle() - k() + 1; start <= middle(); ++start) {
      int stones = 0;
      int gaps = 0;
      for (int i = start; i < start + k(); ++i) {
        stones |= (text[i] == 'X') << i;
        gaps += text[i] == '.' ? 1 : text[i] == 'X' ? 0 : 2;
      }
      if (gaps == 1 && text[start - 1] != 'X' && text[start + k()] != 'X')
        stone_sets.insert(stones);
    }
    return static_cast<int>(stone_sets.size());
  }

  bool is_three(Point point, Point step) {
    const std::string straight = "." + std::string(k() - 1, 'X') + ".";
    const std::string before = line(point, step);
    for (int i = 2 - k(); i <= k() - 2; ++i) {
      std::string text = before;
      if (text[middle() + i] != '.') continue;
      text[middle() + i] = 'X';
      const int start = static_cast<int>(text.find(straight, middle() + 1 - k()));
      if (start < 0 || start >= std::min(middle(), middle() + i) || start + k() <= middle() + i ||
          text[start - 1] == 'X' || text[start + k() + 1] == 'X') {
        continue;
      }
      const Point next = point + step * i;
      if (!wins(next, Side::kBlack) && foul(next) == Foul::kNone) return true;
    }
    return false;
  }

  RuleSet rules_;
  std::string cells_;
};

}  // namespace inarow::test
