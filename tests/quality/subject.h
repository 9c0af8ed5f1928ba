#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/input.h"
#include "shrinker/shrinker.h"

namespace refute::quality {

using format::Value;
using Values = std::vector<Value>;

// An input, by the names in its format. A character is its index in the alphabet.
class Fields {
 public:
  Fields(const format::Format& format, const format::Input& input)
      : format_(format), input_(input) {}

  const Values& operator[](std::string_view name) const;
  Value one(std::string_view name) const { return (*this)[name].at(0); }

  // The column `name`, cut into lists whose lengths are the column `lengths`.
  std::vector<Values> lists(std::string_view name, std::string_view lengths) const;

 private:
  const format::Format& format_;
  const format::Input& input_;
};

// A problem with a fault in it.
struct Subject {
  std::string_view name;
  std::string_view format;
  std::size_t least_values;  // of the smallest failing input known
  bool (*fails)(const Fields&);
  format::Input (*repair)(format::Input) = nullptr;
};

struct Challenge {
  Subject subject;
  std::vector<std::string_view> minima;  // as printed
  double published_runs;                 // the better mean of Hypothesis and jqwik
};

struct LargeInput {
  Subject subject;
  std::string (*text)(std::uint64_t seed);
  std::size_t most_runs = SIZE_MAX;  // that shrinking text(1) may take
};

// The shrinker was tuned on the first set. The second was written afterwards.
std::vector<Subject> tuning_faults();
std::vector<Subject> later_faults();
std::vector<Challenge> challenges();
std::vector<LargeInput> large_inputs();

struct Outcome {
  std::string text;
  std::size_t values = 0;
  shrinker::Shrunk shrunk;
};

enum class Start {
  campaign,  // ever larger inputs from the generator
  brought,   // as from a judge or a user's generator: long, with uniform values
};

// Shrinks the first input that fails.
std::optional<Outcome> find_and_shrink(const Subject& subject, std::uint64_t seed,
                                       Start start = Start::campaign);

// Throws if the text is illegal or does not fail.
Outcome shrink_text(const Subject& subject, std::string_view text, std::uint64_t seed);

}  // namespace refute::quality
