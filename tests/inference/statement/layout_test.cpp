#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inference/statement/derive.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference {
namespace {

using Texts = std::vector<std::string>;

// A paragraph that starts with '>' is a template.
Statement with_input(const Texts& input, const Texts& samples) {
  Statement statement;
  for (const std::string& text : input) {
    const bool is_template = text.starts_with('>');
    statement.input.push_back({text.substr(is_template ? 1 : 0), is_template});
  }
  for (const std::string& sample : samples) statement.samples.push_back({sample, ""});
  return statement;
}

// The format without its comments and ranges, and with "text" for each alphabet.
std::string outline_of(const Statement& statement) {
  const DerivedFormat derived = derive_format(statement);
  if (!derived.source) return derived.why_not;
  std::string outline;
  for (const std::string_view whole : split_lines(*derived.source)) {
    if (whole.starts_with("# not understood: the layout")) outline += "(guessed)";
    if (whole.starts_with('#')) continue;
    std::string_view line = whole.substr(0, whole.find("  # "));
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    for (std::size_t at = 0;
         !line.starts_with("repeat") && (at = line.find(" in ")) < line.size();) {
      outline += line.substr(0, at);
      line.remove_prefix(at + 4);
      if (line.starts_with('"')) outline += " text";
      std::size_t end = line.size();
      for (const char* next : {", ", " ~", ")[", " spaced", " words", " separator"})
        end = std::min(end, line.find(next));
      line.remove_prefix(end);
    }
    outline.append(line).append("\n");
  }
  return outline;
}

std::string outline_of(const Texts& input, const Texts& samples) {
  return outline_of(with_input(input, samples));
}

}  // namespace

TEST(TemplateSizes, AreWrittenInTheFormatLanguage) {
  using templates::simplified;
  EXPECT_EQ(simplified("(2N-1) - (0) + 1"), "2 * N");
  EXPECT_EQ(simplified("N(N-1)/2"), "N * (N - 1) / 2");
  EXPECT_EQ(simplified("2^N-1"), "2^N - 1");
  EXPECT_EQ(simplified("|S| + 1"), "len(S) + 1");
  EXPECT_EQ(simplified("1 - N + M"), "M - N + 1");
  EXPECT_EQ(simplified("10^30"), std::nullopt);
  EXPECT_EQ(simplified("(N"), std::nullopt);
  EXPECT_EQ(templates::constant_of("2 * 10^5"), 200'000);
}

TEST(StatedLayout, ReadsEachSpellingOfDots) {
  for (const std::string dots : {"...", "..", "......", ":", "…", "⋮", ".\n.\n.", ": :"}) {
    EXPECT_EQ(outline_of({">N\nx_1 y_1\n" + dots + "\nx_N y_N"}, {"2\n1 5\n3 4\n"}),
              "N\nrepeat N:\n  x, y\n")
        << dots;
  }
}

TEST(StatedLayout, CountsFromTheEndsOfARun) {
  EXPECT_EQ(outline_of({">N\nA_0 A_1 ... A_{N-1}"}, {"2\n7 8\n"}), "N\nA[N]\n");
  EXPECT_EQ(outline_of({">N\np_2 ... p_N"}, {"3\n1 1\n", "1\n"}), "N\np[N - 1]\n");
  EXPECT_EQ(outline_of({">N\nA_1 ... A_{2N-1} A_{2N}"}, {"1\n7 8\n"}), "N\nA[2 * N]\n");
  EXPECT_EQ(outline_of({">N M\nA_1 ... A_{NM}"}, {"1 2\n7 8\n"}), "N, M\nA[N * M]\n");
  EXPECT_EQ(outline_of({">S\nA_1 ... A_{|S|}"}, {"ab\n7 8\n", "c\n9\n"}),
            "S[1..2] text\nA[len(S)]\n");
  EXPECT_EQ(outline_of({">A_1 A_2 A_3 A_4"}, {"1 2 3 4\n"}), "A[4]\n");
  EXPECT_EQ(outline_of({">x_1 y_1 x_2 y_2"}, {"1 2 3 4\n"}), "x_1, y_1, x_2, y_2\n");
}

TEST(StatedLayout, LetsTheSamplesEndTheLines) {
  const Texts samples = {"3 2\n4 5 6\n1 2\n2 3\n"};
  const std::string expected = "N, M\nA[N]\nrepeat M:\n  u, v\n";
  EXPECT_EQ(outline_of({">N M A_1 ... A_N u_1 v_1 : u_M v_M"}, samples), expected);
  EXPECT_EQ(outline_of({">N\nM\nA_1\n...\nA_N\nu_1\nv_1\n...\nu_M\nv_M"}, samples), expected);
  EXPECT_EQ(outline_of({"$N$$M$$A_1$$...$$A_N$$u_1$$v_1$: $u_M$$v_M$"}, samples), expected);
  EXPECT_EQ(outline_of({">N M\nA1 A2 ... AN\nu1 v1\n:\nuM vM"}, samples), expected);
  EXPECT_EQ(outline_of({">N\nM\nA\n1\n...\nA\nN\nu\n1\nv\n1\n...\nu\nM\nv\nM"}, samples), expected);
}

TEST(StatedLayout, TellsGridsWithAndWithoutSpacesApart) {
  for (const std::string grid : {">H W\nc_{1,1} ... c_{1,W}\n:\nc_{H,1} ... c_{H,W}",
                                 ">H W\nc_{11}c_{12}...c_{1W}\n:\nc_{H1}c_{H2}...c_{HW}"}) {
    EXPECT_EQ(outline_of({grid}, {"2 3\n..#\n#..\n"}), "H, W\nc[H][W] text\n");
    EXPECT_EQ(outline_of({grid}, {"2 3\n. . #\n# . .\n"}), "H, W\nc[H][W] text spaced\n");
    EXPECT_EQ(outline_of({grid}, {"2 3\n1 2 3\n4 5 60\n"}), "H, W\nc[H][W]\n");
  }
}

TEST(StatedLayout, TellsRowsOfAGridFromSeparateStrings) {
  EXPECT_EQ(outline_of({">H W\nS_1\n:\nS_H"}, {"2 3\nabc\ncba\n"}), "H, W\nS[H][W] text\n");
  EXPECT_EQ(outline_of({">N\nS_1\n:\nS_N"}, {"2\nabc\nc\n"}), "N\nrepeat N:\n  S[1..3] text\n");
  EXPECT_EQ(outline_of({">N\nS_1 ... S_N"}, {"2\nabc c\n"}), "N\nS[N][1..3] text words\n");
}

TEST(StatedLayout, ReadsTrianglesAndRaggedRows) {
  EXPECT_EQ(
      outline_of({">N\nA_{1,1}\nA_{2,1} A_{2,2}\n:\nA_{N,1} ... A_{N,N}"}, {"3\n1\n2 3\n4 5 6\n"}),
      "N\nrepeat i in 1..N:\n  A[i]\n");
  EXPECT_EQ(
      outline_of({">N\nD_{1,2} ... D_{1,N}\nD_{2,3} ... D_{2,N}\n:\nD_{N-1,N}"}, {"3\n1 2\n3\n"}),
      "N\nrepeat i in 1..N - 1:\n  D[N - i]\n");
  const std::string ragged = ">N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}";
  EXPECT_EQ(outline_of({ragged}, {"3\n2 5 6\n0\n1 7\n"}), "N\nrepeat N:\n  K, a[K]\n");
  EXPECT_EQ(outline_of({ragged}, {"3\n2\n5 6\n0\n\n1\n7\n"}), "N\nrepeat N:\n  K\n  a[K]\n");
}

TEST(StatedLayout, PutsLaterTemplatesInTheirPlaces) {
  const Texts tests = {"2\n1\n5\n2\n6 7\n"};
  const std::string expected = "T\nrepeat T:\n  N\n  A[N]\n";
  EXPECT_EQ(outline_of({">T\ncase_1\n:\ncase_T", ">N\nA_1 ... A_N"}, tests), expected);
  EXPECT_EQ(outline_of({">T", "Then come the tests:", ">N\nA_1 ... A_N"}, tests), expected);
  EXPECT_EQ(outline_of({">T\ncase_1\n:\ncase_T", ">Q\nquery_1\n:\nquery_Q", ">1 x", ">2"},
                       {"1\n2\n1 5\n2\n"}),
            "T\nrepeat T:\n  Q\n  repeat Q:\n    | \"1\", x\n    | \"2\"\n");
}

TEST(StatedLayout, FindsKindsOfQueryWhereverTheyStand) {
  const std::string outer = ">Q\nquery_1\n:\nquery_Q";
  const Texts samples = {"2\n1 5\n2 3 4\n"};
  const std::string expected = "Q\nrepeat Q:\n  | \"1\", x\n  | \"2\", l, r\n  | \"3\"\n";
  EXPECT_EQ(outline_of({outer, ">1 x", ">2 l r", ">3"}, samples), expected);
  EXPECT_EQ(outline_of({outer, ">1 x\n2 l r\n3"}, samples), expected);
  Statement listed = with_input({outer}, samples);
  listed.story = {
      {"Print `Yes` or `-1`."}, {"`1 x`: Plant a tree."}, {"`2` $l$ $r$: Count."}, {"`3`: Rest."}};
  EXPECT_EQ(outline_of(listed), expected);
  EXPECT_EQ(outline_of({outer, ">push x", ">pop"}, {"2\npush 5\npop\n"}),
            "Q\nrepeat Q:\n  | \"push\", x\n  | \"pop\"\n");
}

TEST(StatedLayout, ReadsJoinedItemsAndRoundsWithinALine) {
  EXPECT_EQ(outline_of({">H:M"}, {"12:30\n"}), "H ~ \":\" ~ M\n");
  EXPECT_EQ(outline_of({">N\nx_1 y_1 ... x_N y_N"}, {"2\n1 2 3 4\n"}), "N\n(x, y)[N]\n");
  EXPECT_EQ(outline_of({">Round k Two"}, {"Round 7 Two\n"}), "\"Round\", k, \"Two\"\n");
}

TEST(StatedLayout, KeepsBlankLinesBetweenTests) {
  const Texts input = {">T\ncase_1\n:\ncase_T", ">N\nK"};
  EXPECT_EQ(outline_of(input, {"2\n\n1\n2\n\n3\n4\n"}), "T\nrepeat T:\n  \"\"\n  N\n  K\n");
  EXPECT_EQ(outline_of(input, {"2\n1\n2\n\n3\n4\n"}), "T\nrepeat T:\n  N\n  K\n  \"\"\n");
  EXPECT_EQ(outline_of({">N\nK"}, {"1\n\n2\n"}), "N\n\"\"\nK\n");
}

TEST(StatedLayout, TakesALineOfWordsAsOneString) {
  EXPECT_EQ(outline_of({">N\nS_1\n:\nS_N"}, {"2\nto be\n1 2\n"}), "N\nrepeat N:\n  S[1..5] text\n");
}

TEST(StatedLayout, ReadsUpToAClosingLine) {
  EXPECT_EQ(outline_of({">a_1 b_1\n:\na_? b_?\n0 0"}, {"1 2\n3 4\n0 0\n"}),
            "repeat 1..2:\n  a, b\n\"0\", \"0\"\n");
}

TEST(StatedLayout, IsGuessedFromTheSamplesWhereNoTemplateFits) {
  const Texts samples = {"3\n10 20 30\n", "5\n11 25 32 47 50\n"};
  EXPECT_EQ(outline_of({">N M K"}, samples).substr(0, 2), "n\n");
  EXPECT_EQ(outline_of({">k w"}, samples), "k\nw[k]\n(guessed)");
}

}  // namespace refute::inference
