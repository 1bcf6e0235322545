#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/prefetch.hpp"

namespace inarow::engine::eval {

/// Remembers the latest answers to a costly question, one for each slot.
template <class Answer, int kSlots>
class Memo {
 public:
  /// `key` must tell the questions apart, and look random. `work_out` fills in an Answer.
  template <class WorkOut>
  [[nodiscard]] const Answer& recall(std::uint64_t key, WorkOut work_out) {
    Slot& slot = slots_[key % kSlots];
    // The low bit is in the slot's number already, and no unused slot has it set.
    if (slot.key != (key | 1)) {
      work_out(slot.answer);
      slot.key = key | 1;
    }
    return slot.answer;
  }

  void prefetch(std::uint64_t key) const { prefetch_memory(&slots_[key % kSlots]); }

 private:
  static_assert(std::has_single_bit(unsigned{kSlots}));
  struct alignas(std::bit_ceil(sizeof(std::uint64_t) + sizeof(Answer))) Slot {
    std::uint64_t key;
    Answer answer;
  };

  std::array<Slot, kSlots> slots_{};
};

}  // namespace inarow::engine::eval
