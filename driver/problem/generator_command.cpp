#include <algorithm>

#include "driver/problem/folders.h"
#include "driver/problem/problem.h"
#include "driver/problem/words.h"
#include "support/errors.h"

namespace refute::problem {
namespace {

bool is_interpreter(const std::string& word) {
  return word.starts_with("python") || word.starts_with("pypy") || word == "node" || word == "java";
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
  if (!places_seed) generator.arguments.insert(generator.arguments.begin(), "{seed}");
  return generator;
}

GeneratorProgram parse_generator(const std::string& text, const Path& folder) {
  // The longest beginning that is a file is the program, whatever spaces and quotes it holds.
  for (std::size_t end = text.size(); end != 0 && end != std::string::npos;
       end = text.rfind(' ', end - 1)) {
    if (!is_file(folder / text.substr(0, end))) continue;
    std::vector<std::string> words = split_words(std::string_view(text).substr(end));
    words.insert(words.begin(), text.substr(0, end));
    return generator_from_words(std::move(words), folder);
  }
  return generator_from_words(split_words(text), folder);
}

}  // namespace refute::problem
