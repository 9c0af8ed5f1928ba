#include "driver/problem/readers/readers.h"

namespace refute::problem {

// online-judge-tools keeps cases in test/ and nothing deeper. Its programs have the usual names.
void read_oj_folder(Problem& problem) {
  add_cases(problem, cases_among(entries_in(resolve(problem.folder, "test"))));
}

}  // namespace refute::problem
