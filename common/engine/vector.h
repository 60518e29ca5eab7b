// How a hot loop chooses between AVX2 and portable code. The build names no processor, so the
// choice is made at run time, once for each search. Both paths give the same results.
#pragma once

#include "common/engine/engine.h"

// Code for AVX2 stands inside `#if HAS_AVX2_PATH`, in functions marked AVX2_FUNCTION.
#if defined(__x86_64__)
#define HAS_AVX2_PATH 1
#define AVX2_FUNCTION __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAS_AVX2_PATH 0
#endif

// For a body that both paths share: it is compiled anew within each function that calls it.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Before a loop whose turns are independent. Once it has inlined one, gcc forgets its `restrict`.
#if defined(__clang__)
#define NO_ALIASING
#else
#define NO_ALIASING _Pragma("GCC ivdep")
#endif

static inline bool vector_has_avx2(void) {
#if HAS_AVX2_PATH
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

// Whether a search under these limits may call an AVX2_FUNCTION.
static inline bool vector_uses_avx2(const SearchLimits *limits) {
    return !limits->is_portable && vector_has_avx2();
}
