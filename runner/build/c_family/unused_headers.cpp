#include "runner/build/c_family/unused_headers.h"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "runner/build/source/lexer.h"

namespace refute::runner {
namespace {

// Headers that are read or skipped together.
struct HeaderGroup {
  std::vector<std::string_view> guards;  // each follows _GLIBCXX_
  // How their names start. Among them are the functions that could be chosen over a program's own
  // of the same name, such as `lock`.
  std::vector<std::string_view> prefixes;
};

const std::vector<HeaderGroup>& header_groups() {
  static const std::vector<HeaderGroup> groups = {
      {{"REGEX"}, {"regex"}},
      {{"FUTURE", "THREAD", "MUTEX", "SHARED_MUTEX", "CONDITION_VARIABLE", "MEMORY_RESOURCE"},
       {"future", "promise", "async", "thread", "this_thread", "mutex", "shared_mutex", "lock",
        "try_lock", "call_once", "condition_variable", "memory_resource", "pmr"}},
      {{"FILESYSTEM", "CODECVT"}, {"filesystem", "codecvt"}},
      {{"RANDOM"}, {"random", "default_random", "mt19937", "minstd", "ranlux", "uniform_"}},
      {{"VALARRAY"}, {"valarray"}},
  };
  return groups;
}

}  // namespace

Words options_to_skip_unused_headers(const std::vector<SourceFile>& files) {
  std::set<std::string_view> words;
  for (const SourceFile& file : files) {
    for (const CodeToken& token : code_tokens(file.text, Syntax::c_like)) {
      if (token.kind == CodeToken::Kind::word) words.insert(token.text);
    }
  }
  const auto is_spelt = [&](std::string_view prefix) {
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return word.starts_with(prefix); });
  };
  Words options;
  for (const HeaderGroup& group : header_groups()) {
    if (std::ranges::any_of(group.prefixes, is_spelt)) continue;
    for (const std::string_view guard : group.guards)
      options.push_back("-D_GLIBCXX_" + std::string(guard));
  }
  return options;
}

}  // namespace refute::runner
