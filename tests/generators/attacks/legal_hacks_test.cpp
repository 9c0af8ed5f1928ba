#include <set>

#include "tests/generators/attacks/hacked.h"

namespace refute::generators {
namespace {

// A small scale keeps the inputs small, and so also tries each attack on runs too short for it.
TEST(Hacks, AreLegalOrAbsentForEveryConstruct) {
  const Clues clues{
      {"dict", "hash", "heap", "pivot", "set", "unordered_map"}, {131, 1'000'000'007}, true};
  std::vector<std::string> formats = formats_in("constructs.formats");
  formats.insert(
      formats.end(),
      {"n in 0..1e5\na[n] in -9e18..9e18\nsorted a\n", "n in 1..1e5\na[n] in -1e9..-1\n",
       "n in 1..1e5\na[n] in 9e18..9e18 + 1e6\n", "n in 1..1e5\nrepeat n:\n  a, b in 1..n\n",
       "n in 1..1e9, m in 0..1e5\nrepeat m:\n  u, v in 1..n, w in 0..9e18\ngraph u, v: simple\n",
       "n in 2..9, m in 0..1e5\nrepeat m:\n  u, v in 1..n, w in 1..1e9\ngraph u, v: acyclic\n"});
  std::size_t made = 0;
  for (const std::string& source : formats) {
    const Subject subject(source);
    std::set<std::string> names;
    for (const Hack& hack : subject.generator.hacks(clues)) {
      EXPECT_TRUE(names.insert(hack.name).second) << hack.name;
      if (names.size() > 16) continue;
      const std::size_t size = names.size() % 3 == 0 ? 2 : 60;
      const auto input = subject.generator.hostile(hack, rc::Random(made), {size});
      if (!input) continue;
      ++made;
      EXPECT_FALSE(format::validate(subject.format, *input)) << source << hack.name;
    }
  }
  EXPECT_GT(made, 100U);
}

}  // namespace
}  // namespace refute::generators
