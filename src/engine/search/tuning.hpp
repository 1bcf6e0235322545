#pragma once

#include <array>
#include <string_view>

namespace inarow::engine::search {

// Each parameter once: name, value with tables, value with a network, and a step large enough to
// change play.
// Depths are in 1/kPly, margins in score units, and gaps in move-score units.
// clang-format off
#define INAROW_TUNING(PARAMETER) \
  PARAMETER(blend, 9, 12, 8)                /* 64ths of the last ply's value mixed into this one's */ \
  PARAMETER(correction, 0, 60, 24)          /* the most that one slot of the correction history adds */ \
  PARAMETER(squeeze_from, 400, 342, 100)    /* values beyond this... */ \
  PARAMETER(squeeze_span, 350, 356, 100)    /* ...gain at most this much more */ \
  PARAMETER(futility_base, 9, -72, 40)      /* cut off this far above beta... */ \
  PARAMETER(futility_slope, 50, 68, 25)     /* ...plus this for each ply */ \
  PARAMETER(futility_pressed, 200, 120, 50) /* ...plus this when facing an open three */ \
  PARAMETER(futility_swing, 0, 42, 16)      /* ...plus 64ths of the network's swing down */ \
  PARAMETER(razor_base, 6, 80, 60)          /* try only fours this far below alpha... */ \
  PARAMETER(razor_slope, 160, 205, 35)      /* ...plus this for each ply */ \
  PARAMETER(razor_swing, 0, 60, 20)         /* ...plus 64ths of the network's swing up */ \
  PARAMETER(razor_blend, 0, 20, 12)         /* ...and then return 64ths of the way up to alpha */ \
  PARAMETER(four_nodes, 27, 24, 10)         /* budget of one search by fours */ \
  PARAMETER(leaves_use_table, 0, 1, 0)      /* whether the horizon reads and writes the hash table */ \
  PARAMETER(defence_cost, 21, 29, 10)       /* depth that a reply to an open three uses */ \
  PARAMETER(parry_cost, 45, 55, 10)         /* ...and a reply to a four-three point */ \
  PARAMETER(four_gain, 0, 42, 16)           /* depth given back for a four that builds more */ \
  PARAMETER(no_hash_move_cut, 50, 27, 16)   /* depth dropped without a hash move */ \
  PARAMETER(count_base, 75, 8, 20)          /* 16ths of moves tried... */ \
  PARAMETER(count_slope, 35, 22, 10) \
  PARAMETER(gap_base, 162, 138, 30)         /* skip moves that score this far below the first... */ \
  PARAMETER(gap_slope, 39, 41, 8) \
  PARAMETER(gap_principal, 0, 40, 40)       /* ...plus this on the principal line */ \
  PARAMETER(gap_value, 0, 58, 24)           /* ...less this for each half unit of log-odds below alpha */ \
  PARAMETER(root_gap, 9999, 220, 50)        /* as gap_base, at the root */ \
  PARAMETER(late_base, -7, -17, 14)         /* reduce a later move by this... */ \
  PARAMETER(late_count, 25, 35, 7)          /* ...plus this by log(depth) log(number) */ \
  PARAMETER(late_gap, 25, 40, 8)            /* ...plus this for each unit of log-odds it trails */ \
  PARAMETER(late_value, 17, 15, 8)          /* ...and each that it leaves the value below alpha */ \
  PARAMETER(late_doubt, 0, 18, 10)          /* ...less 64ths of the correction history's shift */ \
  PARAMETER(late_trend, 0, 15, 8)           /* ...plus this if the value fell over two plies, else less it */ \
  PARAMETER(late_cut_node, 44, 49, 18) \
  PARAMETER(late_principal, 62, 108, 18)    /* ...less this on the principal line */ \
  PARAMETER(late_three, 44, 35, 16)         /* ...and for making an open three */ \
  PARAMETER(late_four, 4, 6, 18)            /* ...plus this for making a four */ \
  PARAMETER(late_defence, -8, 24, 18)       /* ...less this under pressure */ \
  PARAMETER(killer_bonus, 50, 58, 28) \
  PARAMETER(counter_bonus, 85, 98, 28) \
  PARAMETER(history_weight, 76, 70, 28) \
  PARAMETER(follow_up_weight, 0, 120, 50) \
  PARAMETER(shape_weight, 0, 130, 50) \
  PARAMETER(loss_penalty, 0, 80, 40)        /* history lost by a move that loses near the horizon */ \
  PARAMETER(singular_margin, 15, 22, 5)     /* extend a hash move this much better for each ply... */ \
  PARAMETER(singular_gain, 51, 38, 16) \
  PARAMETER(window, 43, 53, 15)             /* half of the first aspiration window */
// clang-format on

/// The search's margins, as `inarow train tune` finds them.
struct Tuning {
#define INAROW_FIELD(name, with_tables, with_network, step) int name = with_tables;
  INAROW_TUNING(INAROW_FIELD)
#undef INAROW_FIELD
};

#define INAROW_VALUE(name, with_tables, with_network, step) with_network,
inline constexpr Tuning kNetworkTuning{INAROW_TUNING(INAROW_VALUE)};
#undef INAROW_VALUE

struct Parameter {
  std::string_view name;
  int Tuning::*field;
  int step;
};

#define INAROW_ROW(name, with_tables, with_network, step) Parameter{#name, &Tuning::name, step},
inline constexpr std::array kParameters{INAROW_TUNING(INAROW_ROW)};
#undef INAROW_ROW
#undef INAROW_TUNING

}  // namespace inarow::engine::search
