#include <gmock/gmock.h>

#include "support/errors.h"
#include "tests/inference/statement/document/texts.h"

namespace refute::document {
namespace {

TEST(SavedPage, TakesEnglishWithoutNavigationOrExplanations) {
  const Statement statement = read_statement(R"(<!DOCTYPE html><html><script>a<b</script>
<nav>Input</nav><p>Top</p><span class="h2">B - Jars <a class="btn">Editorial</a></span>
<p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p>
<span class="lang-ja"><h3>入力</h3><pre>N</pre><h3>入力例 1</h3><pre>9</pre></span>
<span class="lang-en"><h3>Problem Statement</h3><p>Fill <var>N</var> jars.</p>
<h3>Constraints</h3><ul><li><var>1 \le N \lt 10^{5}</var></li></ul>
<h3>Input</h3><pre><var>N</var>
<var>A_1</var> <var>\ldots</var> <var>A_N</var></pre><h3>Output</h3><p>Print <code>Yes</code>.</p>
<h3>Sample Input 1 <span class="btn">Copy</span></h3><pre>2
3 4 </pre><h3>Sample Output 1</h3><pre>Yes</pre><p>Both fit.</p></span>)");
  EXPECT_EQ(statement.title, "B - Jars");
  EXPECT_EQ(statement.seconds, 2.5);
  EXPECT_EQ(statement.megabytes, 1024);
  EXPECT_EQ(texts_of(statement.story), Texts{"Fill $N$ jars."});
  EXPECT_EQ(texts_of(statement.constraints), Texts{"$1 <= N < 10^5$"});
  EXPECT_EQ(texts_of(statement.input), Texts{"template: N\nA_1 ... A_N"});
  EXPECT_EQ(texts_of(statement.output), Texts{"Print `Yes`."});
  EXPECT_EQ(samples_of(statement), (Texts{"2\n3 4\n", "Yes\n"}));
}

TEST(SavedPage, ReadsEachRenderedFormulaOnce) {
  const std::string mathml = "<math><mi>n</mi><mo>≤</mo><msup><mn>10</mn><mn>5</mn></msup></math>";
  for (
      const std::string& formula : Texts{
          R"(<span class="katex"><math><mi>n</mi><annotation>n\le10^5</annotation></math>n≤105</span>)",
          R"(<span class="MathJax">n≤105</span><script type="math/tex">n \le 10^5</script>)",
          R"(<span class="MathJax"><nobr>n≤105</nobr>)" + mathml + "</span>",
          "<mjx-container><mjx-math>n</mjx-math>" + mathml + "</mjx-container>",
          R"(<span class="tex-span"><i>n</i> ≤ 10<sup>5</sup></span>)"}) {
    EXPECT_EQ(texts_of(read_statement("<h2>Input</h2><p>(" + formula + ")</p>").input),
              Texts{"($n <= 10^5$)"})
        << formula;
  }
}

TEST(SavedPage, ReadsSamplesFromLinesAndTables) {
  const std::string start = "<div>Input</div><p>Read.</p><div>Output</div><p>Write.</p>";
  EXPECT_EQ(samples_of(read_statement(start + R"(<div>Example</div><div>Input</div><pre>
<div class="test-example-line">1</div><div class="test-example-line">2 3</div></pre>
<div>Output</div><pre>5<br>6</pre>)")),
            (Texts{"1\n2 3\n", "5\n6\n"}));
  EXPECT_EQ(samples_of(read_statement(start + "<table><tr><th>Sample Input 1<th>Sample Output 1"
                                              "<tr><td><pre>1</pre><td><pre>2</pre></table>")),
            (Texts{"1\n", "2\n"}));
}

TEST(SavedPage, SurvivesCharacterDataInATable) {
  EXPECT_EQ(texts_of(read_statement(
                         "<h2>Input</h2><p>Read.</p><h2>Note</h2><table><math><mi><![CDATA[a]]>x")
                         .input),
            Texts{"Read."});
}

TEST(Markdown, KeepsFormulasAndFences) {
  const Statement statement = read_statement(
      "# Jars\n\n* **Time limit:** 500 ms\n\n## Input\n\n> $N$\n>\n> $a\\_1$\n\n## Constraints\n\n"
      "- $0<a<b>c$\n- *All* differ.\n\n## Example\n\nInput:\n```\n# "
      "a\n```\nOutput:\n```\n<b>\n```\n");
  EXPECT_EQ(statement.title, "Jars");
  EXPECT_EQ(statement.seconds, 0.5);
  EXPECT_EQ(texts_of(statement.input), Texts{"template: N\na_1"});
  EXPECT_EQ(texts_of(statement.constraints), (Texts{"$0 < a < b > c$", "All differ."}));
  EXPECT_EQ(samples_of(statement), (Texts{"# a\n", "<b>\n"}));
}

TEST(Markdown, TakesTwoFencesUnderExampleForASample) {
  EXPECT_EQ(samples_of(read_statement("## Example\n```\n1\n```\n```\n2\n```\n")),
            (Texts{"1\n", "2\n"}));
}

TEST(Latex, ReadsPolygonAndLeavesOutSubtasks) {
  const Statement statement = read_statement(R"(
\begin{problem}{Jars}{standard input}{standard output}{2 seconds}{256 megabytes}
Fill them. % slowly
\InputFile
One \textbf{integer}~$n$
($n \le 10\,000$).
\OutputFile
Print ``\t{YES}''.
\Scoring
$n \le 5$
\Examples
\begin{example}\exmp{3
}{YES
}%
\end{example}\end{problem})");
  EXPECT_EQ(statement.title, "Jars");
  EXPECT_EQ(statement.megabytes, 256);
  EXPECT_EQ(texts_of(statement.input), Texts{"One integer $n$ ($n <= 10000$)."});
  EXPECT_EQ(texts_of(statement.output), Texts{"Print \"`YES`\"."});
  EXPECT_EQ(samples_of(statement), (Texts{"3\n", "YES\n"}));
}

std::string repeated_text(std::string_view part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

TEST(BadStatement, GetsOneSentence) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {" \n", "is empty"},
      {"<html><table><svg><td><title><select></table>", "too intricate"},
      {"%PDF-1.7", "is a PDF"},
      {"\x89PNG\r\n", "is an image"},
      {std::string("PK\3\4\0\0\0", 7), "not a text file"},
      {"<html><p>Please sign in.</p></html>", "holds no problem"},
      {std::string(kMaxStatementBytes + 1, 'x'), "more than 16 MB"},
      {"Input\n" + repeated_text("many words ", 30000), "more than 256 KB of text"},
      {"<html>" + repeated_text("<div>", 100000), "too intricate"}};
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { read_statement(entry.first); },
                testing::ThrowsMessage<UsageError>(testing::HasSubstr(entry.second)));
  }
}

TEST(BadStatement, LosesControlCharactersAndSurvivesDeepFormulas) {
  EXPECT_EQ(texts_of(read_statement("<h2>Input</h2><p>a&#27;[1m\x07\u202Eb</p>").input),
            Texts{"ab"});
  EXPECT_EQ(read_statement("Input\nx" + repeated_text("^{x", 20000)).input.size(), 1U);
}

}  // namespace
}  // namespace refute::document
