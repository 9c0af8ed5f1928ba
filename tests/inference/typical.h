#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace refute::inference::typical {

// The means of a contestant's generator script.
class Script {
 public:
  explicit Script(unsigned seed) : random_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

  std::vector<int> numbers(int count, int low, int high) {
    std::vector<int> values(count);
    for (int& value : values) value = between(low, high);
    return values;
  }

  std::vector<int> permutation(int count, int first = 1) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), first);
    for (int i = 1; i < count; ++i) std::swap(values[i], values[between(0, i)]);
    return values;
  }

  std::string word(int length, const std::string& alphabet) {
    std::string result;
    for (const int i : numbers(length, 0, static_cast<int>(alphabet.size()) - 1))
      result += alphabet[i];
    return result;
  }

  void print(const std::vector<int>& values) { say(fmt::to_string(fmt::join(values, " "))); }
  void say(const std::string& line) { output += line + '\n'; }

  // Prints a count on a line of its own.
  int count(int low, int high) {
    const int value = between(low, high);
    print({value});
    return value;
  }

  void tree(int vertices) {
    const std::vector<int> label = permutation(vertices);
    for (int i = 1; i < vertices; ++i) {
      const int parent = between(0, i - 1);
      print(between(0, 1) == 0 ? std::vector{label[parent], label[i]}
                               : std::vector{label[i], label[parent]});
    }
  }

  std::string output;

 private:
  std::mt19937 random_;
};

using Program = std::function<void(Script&)>;

inline std::vector<std::string> outputs_of(const Program& program, unsigned seeds = 100) {
  std::vector<std::string> outputs;
  for (unsigned seed = 1; seed <= seeds; ++seed) {
    Script script(seed);
    program(script);
    outputs.push_back(script.output);
  }
  return outputs;
}

}  // namespace refute::inference::typical
