#include "engine/five/threat.hpp"

#include <algorithm>

namespace inarow::engine::five {

CodeBook::CodeBook() {
  Code code = 0;
  for (int a = 0; a < kPatternCount; ++a) {
    for (int b = 0; b <= a; ++b) {
      for (int c = 0; c <= b; ++c) {
        for (int d = 0; d <= c; ++d, ++code) {
          std::array order{a, b, c, d};
          std::ranges::transform(order, patterns_of[code].begin(),
                                 [](int pattern) { return static_cast<Pattern>(pattern); });
          do {
            code_of[order[0] | order[1] << 4 | order[2] << 8 | order[3] << 12] = code;
          } while (std::prev_permutation(order.begin(), order.end()));
        }
      }
    }
  }
}

const CodeBook& CodeBook::shared() {
  static const CodeBook book;
  return book;
}

Threat threat_of(Code code, bool has_fouls) {
  const Pattern best = CodeBook::shared().patterns_of[code][0];
  const Pattern second = CodeBook::shared().patterns_of[code][1];
  const bool plus = second >= Pattern::kOpenTwo;
  if (best == Pattern::kFive) return Threat::kFive;
  if (best == Pattern::kFoul || (has_fouls && second >= Pattern::kFour)) return Threat::kFoul;
  if (best == Pattern::kOpenFour || second >= Pattern::kFour) return Threat::kOpenFour;
  if (best == Pattern::kFour) {
    return is_open_three(second) ? Threat::kFourThree : plus ? Threat::kFourPlus : Threat::kFour;
  }
  if (is_open_three(second)) return Threat::kDoubleThree;
  if (is_open_three(best)) return plus ? Threat::kOpenThreePlus : Threat::kOpenThree;
  if (best >= Pattern::kThree) return plus ? Threat::kThreePlus : Threat::kThree;
  if (best >= Pattern::kOpenTwo) return plus ? Threat::kDoubleTwo : Threat::kOpenTwo;
  return Threat::kNone;
}

}  // namespace inarow::engine::five
