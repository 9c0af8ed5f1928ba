#pragma once

#include <algorithm>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/parser.h"
#include "generators/generator.h"

namespace refute::generators {

using Values = std::vector<format::Value>;

inline std::string source_file(const std::string& path) {
  std::ifstream file(REFUTE_SOURCE_DIR "/" + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

// A .formats file holds formats between lines of "---".
inline std::vector<std::string> formats_in(const std::string& name) {
  const std::string text = source_file("tests/generators/" + name);
  const std::string_view rule = "---\n";
  std::vector<std::string> formats;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(rule, start), text.size());
    formats.push_back(text.substr(start, end - start));
    start = end + rule.size();
  }
  return formats;
}

inline format::Input present(std::optional<format::Input> input) {
  if (!input) throw std::runtime_error("the generator gave no input");
  return std::move(*input);
}

// An input whose columns go by name.
struct Sample {
  const format::Format* format;
  format::Input input;

  const Values& operator[](std::string_view name) const {
    const auto field = std::ranges::find(format->fields, name, &format::Field::name);
    return input.columns.at(field - format->fields.begin());
  }

  format::Value one(std::string_view name) const { return (*this)[name].at(0); }
  std::size_t values() const { return format::count_values(*format, input); }
  std::string text() const { return format::print(*format, input); }
};

// A format with its generator. Everything that it draws is seeded.
struct Subject {
  explicit Subject(std::string_view source) : format(format::parse(source)), generator(format) {}

  Sample read(std::string_view text) const {
    return {&format, std::get<format::Input>(format::read(format, text))};
  }

  std::vector<Sample> fresh(std::size_t count, const Scale& scale = {}) const {
    std::vector<Sample> samples;
    for (std::size_t seed = 0; seed < count; ++seed) {
      samples.push_back({&format, present(generator.fresh(scale)(rc::Random(seed)).value())});
    }
    return samples;
  }

  std::vector<Sample> worst(std::size_t variants, std::size_t size) const {
    std::vector<Sample> samples;
    for (std::size_t variant = 0; variant < variants; ++variant) {
      samples.push_back({&format, present(generator.worst_case(variant, rc::Random(1), {size}))});
    }
    return samples;
  }

  std::vector<Sample> neighbours(const Sample& of, const Sample& donor, std::size_t tries,
                                 const Scale& scale) const {
    std::vector<Sample> samples;
    for (std::size_t seed = 0; seed < tries; ++seed) {
      if (auto input = generator.mutate(of.input, donor.input, rc::Random(seed), scale)) {
        samples.push_back({&format, std::move(*input)});
      }
    }
    return samples;
  }

  format::Format format;
  Generator generator;
};

template <class Test>
std::size_t count_of(const std::vector<Sample>& samples, const Test& test) {
  return std::ranges::count_if(samples, test);
}

inline bool all_are(const Values& values, format::Value value) {
  return std::ranges::count(values, value) == std::ssize(values);
}

inline std::size_t different(Values values) {
  std::ranges::sort(values);
  return std::unique(values.begin(), values.end()) - values.begin();
}

// Of a graph whose ends are named u and v.
inline format::Value greatest_degree(const Sample& graph) {
  Values degrees(graph.one("n") + 1);
  for (const char* end : {"u", "v"}) {
    for (const format::Value vertex : graph[end]) ++degrees[vertex];
  }
  return std::ranges::max(degrees);
}

}  // namespace refute::generators
