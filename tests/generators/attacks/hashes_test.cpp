#include <sstream>

#include "generators/attacks/parts/collisions.h"
#include "tests/generators/attacks/hacked.h"

namespace refute::generators {
namespace {

constexpr Wide kMersenne = (Wide{1} << 61) - 1;

Wide hash_of_text(std::string_view text, PolynomialHash hash) {
  Wide value = 0;
  for (const char letter : text) value = (value * hash.base + letter) % hash.modulus;
  return value;
}

bool collide(const std::string& a, const std::string& b, PolynomialHash hash) {
  return a != b && hash_of_text(a, hash) == hash_of_text(b, hash);
}

std::string backwards(std::string text) {
  std::ranges::reverse(text);
  return text;
}

std::vector<std::string> tokens_of(const Sample& sample) {
  std::istringstream text(sample.text());
  return {std::istream_iterator<std::string>(text), {}};
}

TEST(Collisions, AreRealAndShort) {
  struct Row {
    PolynomialHash hash;
    Value spread;
    std::size_t longest;
  };
  for (const auto& [hash, spread, longest] : {Row{{1'000'000'007, 131}, 25, 8},
                                              {{998'244'353, 911'382'323}, 9, 10},
                                              {{1'000'000'007, 13'331}, 1, 128},
                                              {{kMersenne, 1'000'003}, 25, 16},
                                              {{kMersenne, 1'000'003}, 1, 4096},
                                              {{kWordModulus, 19'260'817}, 25, 16}}) {
    for (const bool mirrored : {false, true}) {
      const Differences found = find_collision(hash, {spread, mirrored});
      std::string a;
      std::string b;
      for (const Value difference : found) {
        EXPECT_LE(std::abs(difference), spread);
        a += static_cast<char>('a' + std::max<Value>(0, difference));
        b += static_cast<char>('a' + std::max<Value>(0, -difference));
      }
      EXPECT_TRUE(collide(backwards(a), backwards(b), hash)) << longest;
      EXPECT_LE(found.size(), mirrored ? 2 * longest : longest);
      EXPECT_TRUE(!mirrored || a == backwards(b));
    }
  }
}

TEST(HashAttacks, PatternAndTextCollideEitherWayRound) {
  const Hacked hacked("s[1..1e5] in a..z\np[1..1e5] in a..z\n", {{}, {53, 1'000'000'009}});
  const PolynomialHash hash{1'000'000'009, 53};
  EXPECT_TRUE(hacked.most([&](const Sample& s) {
    return collide(tokens_of(s)[0], tokens_of(s)[1], hash) && s.values() <= 16;
  }));
  EXPECT_TRUE(hacked.most([&](const Sample& s) {
    return collide(backwards(tokens_of(s)[0]), backwards(tokens_of(s)[1]), hash);
  }));
}

TEST(HashAttacks, ShortWordsOfAListCollideUnderTwoModuli) {
  const Hacked hacked("n in 1..1e4\nrepeat n:\n  w[1..20] in A..Z\n",
                      {{}, {131, 137, 998'244'353, 1'000'000'007}});
  EXPECT_TRUE(hacked.most([](const Sample& s) {
    const auto words = tokens_of(s);
    return collide(words[1], words[2], {1'000'000'007, 131}) &&
           collide(words[1], words[2], {998'244'353, 137});
  }));
}

TEST(HashAttacks, OverflowFailsWhateverTheBase) {
  const Hacked hacked("n in 1..1e5\ns[n] in \"ACGT\"\n", {.multiplies_without_modulus = true});
  for (const Wide base : {911'382'323, 3, 1'000'000}) {
    const PolynomialHash hash{kWordModulus, base};
    EXPECT_TRUE(hacked.most([&](const Sample& s) {
      const std::string text = tokens_of(s)[1];
      return collide(text.substr(0, text.size() / 2), text.substr(text.size() / 2), hash);
    }));
    EXPECT_TRUE(hacked.most([&](const Sample& s) {
      return collide(tokens_of(s)[1], backwards(tokens_of(s)[1]), hash) && s.one("n") <= 2048;
    }));
  }
}

TEST(HashAttacks, QueriesAimAtTheCollidingSubstrings) {
  const Hacked hacked(
      "n in 1..1e5, q in 1..1e5\ns[n] in a..z\nrepeat q:\n"
      "  a in 0..n - 1, b in a..n - 1, c in 0..n - 1, d in c..n - 1\n",
      {{}, {31, 1'000'000'007}});
  EXPECT_TRUE(hacked.most([](const Sample& s) {
    const std::string text = tokens_of(s)[2];
    for (std::size_t i = 0; i < s["a"].size(); ++i) {
      const auto part = [&](const char* from, const char* to) {
        return text.substr(s[from][i], s[to][i] - s[from][i] + 1);
      };
      if (collide(part("a", "b"), part("c", "d"), {1'000'000'007, 31})) return true;
    }
    return false;
  }));
}

TEST(HashAttacks, ArraysAreTakenOnlyIfAHashIsNamed) {
  const char* source = "n in 1..1e5\na[n] in 1..1e9\nb[n] in 1..1e9\n";
  EXPECT_TRUE(Hacked(source, {{}, {131, 1'000'000'007}}).samples.empty());
  EXPECT_TRUE(Hacked(source, {{"hash"}, {131, 1'000'000'007}}, 8).most([](const Sample& s) {
    return collide({s["a"].begin(), s["a"].end()}, {s["b"].begin(), s["b"].end()},
                   {1'000'000'007, 131});
  }));
}

}  // namespace
}  // namespace refute::generators
