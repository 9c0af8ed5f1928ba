#include "inference/statement/constraints/phrases/reading.h"

#include <algorithm>

#include "inference/statement/constraints/phrases/matcher.h"

namespace refute::inference::clauses {
namespace {

// A longer sentence is left over unread, which bounds the time and the depth of recursion.
constexpr std::size_t kMostTokens = 400;

bool is_relation(const Token& token) {
  return token.type == Token::Type::sign &&
         (token.text[0] == '<' || token.text[0] == '>' || token.text == "!=");
}

void take(Reading& reading, const Match& match) {
  reading.facts.insert(reading.facts.end(), match.meaning.begin(), match.meaning.end());
}

bool is_bound(const Term& fact) {
  return fact.is("chain") && fact.parts.back().text != "==" &&
         (!fact.parts.front().has("name") || !fact.parts.back().has("name"));
}

void read_description(Matcher& matcher, const std::vector<Token>& tokens, Reading& reading) {
  bool explains = false;  // the rest says what values mean, as in "n: the number of ..."
  for (std::size_t at = 0; at < tokens.size();) {
    const std::optional<Match> island = matcher.longest("island", at);
    const std::optional<Match> harmless = matcher.longest("harmless", at);
    explains |= reading.introduces && matcher.longest("explanation", at);
    const bool is_island = island && island->end > (harmless ? harmless->end : at);
    const std::optional<Match>& match = is_island ? island : harmless;
    if (!match || match->end == at) {
      const bool promises =
          matcher.longest(explains ? "strong promise" : "promise", at).has_value();
      if (promises || is_relation(tokens[at])) reading.is_whole = false;
      ++at;
      continue;
    }
    // A relation in the midst of words may be a question or a definition.
    const Term* bare = is_island && matcher.longest("chain", at) ? match->meaning.data() : nullptr;
    if (bare && bare->is("chain") && !is_bound(*bare) &&
        (explains || bare->parts.back().text == "==")) {
      reading.is_whole &= explains && bare->parts.back().text == "==";
    } else {
      take(reading, *match);
    }
    at = match->end;
  }
}

void read_story(Matcher& matcher, std::size_t size, Reading& reading) {
  reading.is_binding = false;
  for (std::size_t at = 0; at < size;) {
    const std::optional<Match> fact = matcher.longest("story fact", at);
    if (fact) take(reading, *fact);
    at = std::max(at + 1, fact ? fact->end : 0);
  }
}

}  // namespace

Reading read_sentence(const Sentence& sentence, Section section, const NameTest& is_name) {
  Reading reading{section, sentence.words};
  const std::vector<Token>& tokens = sentence.tokens;
  if (tokens.size() > kMostTokens) {
    reading.is_whole = section == Section::story;
    return reading;
  }
  const bool marks_formulas = std::ranges::any_of(tokens, &Token::formula);
  for (const Token& token : tokens) {
    if (token.type == Token::Type::code) reading.codes.push_back(token.text);
    if (token.type == Token::Type::word &&
        (token.formula != 0 || (!marks_formulas && token.folded != "a"))) {
      reading.names.push_back(token.text);
    }
  }
  Matcher matcher(PhraseTable::embedded(), tokens, is_name);
  const auto occurs = [&](std::string_view rule) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (matcher.longest(rule, at)) return true;
    }
    return false;
  };
  if (section == Section::story && (!occurs("story promise") || occurs("story exception"))) {
    read_story(matcher, tokens.size(), reading);
    return reading;
  }
  reading.introduces = section == Section::input && occurs("introducing");
  const bool describes = section == Section::input && matcher.longest("description", 0);
  const std::optional<Match> whole = describes ? std::nullopt : matcher.longest("sentence", 0);
  if (whole && whole->end == tokens.size()) {
    take(reading, *whole);
    return reading;
  }
  read_description(matcher, tokens, reading);
  if (section == Section::constraints) reading.is_whole = false;
  return reading;
}

}  // namespace refute::inference::clauses
