#pragma once

#include <cstddef>
#include <vector>

// The arithmetic of training, on runs of real numbers.
namespace inarow::train {

/// What a fixed-point number stands for.
[[nodiscard]] constexpr float real(int number, int shift) {
  return static_cast<float>(number) / static_cast<float>(1 << shift);
}

/// Unlike std::clamp, it compiles to vector instructions.
[[nodiscard]] inline float between(float value, float least, float most) {
  const float raised = value > least ? value : least;
  return raised < most ? raised : most;
}

/// `to` += `factor` times `from`.
inline void add_scaled(float* __restrict to, const float* __restrict from, float factor,
                       int count) {
#pragma omp simd
  for (int i = 0; i < count; ++i) to[i] += factor * from[i];
}

/// `to` += `first` times `second`, one by one.
inline void add_products(float* __restrict to, const float* __restrict first,
                         const float* __restrict second, int count) {
#pragma omp simd
  for (int i = 0; i < count; ++i) to[i] += first[i] * second[i];
}

/// Adds `from` to `to`, and clears it.
inline void pour(std::vector<float>& from, std::vector<float>& to) {
#pragma omp simd
  for (std::size_t i = 0; i < from.size(); ++i) {
    to[i] += from[i];
    from[i] = 0;
  }
}

template <class Numbers>
void clip(Numbers& numbers, float bound, float least = 0) {
#pragma omp simd
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = between(numbers[i], least, bound);
}

/// A clipped number passes no gradient back.
template <class Numbers>
void drop_where_clipped(Numbers& gradient, const Numbers& clipped, float bound, float least = 0) {
#pragma omp simd
  for (std::size_t i = 0; i < gradient.size(); ++i) {
    const float above = clipped[i] > least ? gradient[i] : 0;
    gradient[i] = clipped[i] < bound ? above : 0;
  }
}

[[nodiscard]] inline float dot(const float* first, const float* second, int count) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < count; ++i) sum += first[i] * second[i];
  return sum;
}

}  // namespace inarow::train
