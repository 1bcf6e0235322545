#include "engine/eval/paired_rays.hpp"

namespace inarow::engine::eval {

PairedRays::PairedRays(const Neighbours& neighbours) {
  for (int mover = 0; mover < 2; ++mover) {
    // The straight rays, then the diagonal ones.
    for (int ray = 0; ray < 2 * kRayCount; ++ray) {
      const int seen = ray - ray % kRayCount + kRaysSeenBy[mover][ray % kRayCount];
      Pairs& pairs = pairs_[2 * kRayCount * mover + ray];
      for (int cell = 0; cell < kRayLength; ++cell) {
        const Factors& factors = neighbours.rays[seen * kRayLength + cell];
        for (int byte = 0; byte < kWidth; ++byte) {
          const int half = byte / 8 % 2;
          const int place = byte / 16 * 16 + byte % 8 * 2 + cell % 2;
          const int role = (byte % 2) ^ mover;
          pairs[cell / 2][half][place] = static_cast<std::int8_t>(factors[role][byte / 2]);
        }
      }
    }
  }
}

}  // namespace inarow::engine::eval
