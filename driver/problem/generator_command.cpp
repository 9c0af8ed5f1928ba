#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "driver/problem/folders.h"
#include "driver/problem/problem.h"
#include "driver/problem/words.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::problem {
namespace {

bool is_interpreter(const std::string& word) {
  return word.starts_with("python") || word.starts_with("pypy") || word == "node" || word == "java";
}

// Inside a word, as in n<10 or a|b, the same characters are an argument's own, unless they follow
// the seed or lead to a program.
std::optional<std::string> shell_syntax_in(std::string_view word, const Path& folder) {
  constexpr std::string_view kOperators = "|&;<>";
  for (const std::string_view substitution : {"$(", "`"}) {
    if (word.starts_with(substitution)) return std::string(substitution);
  }
  const std::size_t from = word.find_first_of(kOperators);
  if (from == std::string_view::npos) return std::nullopt;
  const std::size_t to = std::min(word.find_first_not_of(kOperators, from), word.size());
  const std::string_view before = word.substr(0, from);
  const std::string sign(word.substr(from, to - from));
  const std::string after(word.substr(to));
  const bool redirects = (before == "1" || before == "2") && sign.starts_with('>');
  const bool ends_command = after.empty() && !sign.starts_with('<') && !sign.starts_with('>');
  if (before.empty() || before.ends_with("{seed}") || redirects || ends_command ||
      is_interpreter(after) || is_file(folder / after)) {
    return sign;
  }
  return std::nullopt;
}

// `words` is the part of the command that is yet to be split.
std::vector<std::string> split_without_shell(std::string_view words, const std::string& command,
                                             const Path& folder) {
  const std::string unquoted = mask_quoted(words, '_');
  for (const std::string_view word : split_tokens(unquoted)) {
    if (const auto syntax = shell_syntax_in(word, folder)) {
      throw UsageError(fmt::format(
          "the generator \"{}\" has the shell's {}, but no shell runs it: put the command in a "
          "script that takes the seed, or quote the {} if it is an argument",
          command, *syntax, *syntax));
    }
  }
  return split_words(words);
}

}  // namespace

GeneratorProgram generator_from_words(std::vector<std::string> words, const Path& folder) {
  if (words.empty()) throw UsageError("a generator needs the name of a program");
  if (words.size() > 1 && is_interpreter(words[0]) && !is_file(folder / words[0])) {
    words.erase(words.begin());
  }
  GeneratorProgram generator = {resolve(folder, words.front()), {words.begin() + 1, words.end()}};
  const bool places_seed = std::ranges::any_of(generator.arguments, [](const std::string& word) {
    return word.find("{seed}") != std::string::npos;
  });
  generator.seed_before_arguments = !places_seed && !generator.arguments.empty();
  if (!places_seed) generator.arguments.insert(generator.arguments.begin(), "{seed}");
  return generator;
}

GeneratorProgram parse_generator(const std::string& text, const Path& folder) {
  // The longest beginning that is a file is the program, whatever spaces and quotes it holds.
  for (std::size_t end = text.size(); end != 0 && end != std::string::npos;
       end = text.rfind(' ', end - 1)) {
    if (!is_file(folder / text.substr(0, end))) continue;
    std::vector<std::string> words =
        split_without_shell(std::string_view(text).substr(end), text, folder);
    words.insert(words.begin(), text.substr(0, end));
    return generator_from_words(std::move(words), folder);
  }
  return generator_from_words(split_without_shell(text, text, folder), folder);
}

void note_unplaced_seeds(Problem& problem) {
  for (const GeneratorProgram& generator : problem.generators) {
    if (!generator.seed_before_arguments) continue;
    problem.notes.push_back(fmt::format(
        "the generator is run as '{} {}', with the seed before its arguments; write {{seed}} "
        "where it should go",
        generator.source.string(), fmt::join(generator.arguments, " ")));
  }
}

}  // namespace refute::problem
