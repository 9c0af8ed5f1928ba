/* Linked into sanitized programs. ASAN_OPTIONS and UBSAN_OPTIONS override these. */

// NOLINTBEGIN(readability-identifier-naming): the sanitizers choose these names.

/* A leak is no fault in a contest, and looking for one makes each run five times slower.
 * handle_abort gives a failed library assertion a stack trace that reaches the user's line. */
const char* __asan_default_options(void) {
  return "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:print_legend=0";
}

const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }

// NOLINTEND(readability-identifier-naming)
