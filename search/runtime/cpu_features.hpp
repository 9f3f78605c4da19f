// Instructions that baseline x86-64 lacks, chosen at run time. Every 64-bit Arm can count bits.
#pragma once

#if defined(__x86_64__)
#define ASSAY_WIDE [[gnu::target("popcnt,bmi,bmi2,avx2")]]
#else
#define ASSAY_WIDE
#endif

namespace assay {

// Whether this processor can run functions marked ASSAY_WIDE.
inline bool has_wide_instructions() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return true;
#endif
}

// Runs `work`, with all that it calls compiled for the wide instructions.
template <class Work>
ASSAY_WIDE [[gnu::flatten]] auto run_wide(const Work& work) {
  return work();
}

}  // namespace assay
