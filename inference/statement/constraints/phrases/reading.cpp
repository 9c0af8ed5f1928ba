#include "inference/statement/constraints/phrases/reading.h"

#include <algorithm>

#include "inference/statement/constraints/phrases/matcher.h"

namespace refute::inference::clauses {
namespace {

// A longer sentence is left over unread, which bounds the time and the depth of recursion.
constexpr std::size_t kMostTokens = 400;

// So many words in a language of the table have a common one among them.
constexpr std::ptrdiff_t kWordsThatShowLanguage = 8;

bool is_plain_word(const Token& token) {
  return token.formula == 0 && (token.type == Token::Type::word || token.text.size() > 2);
}

void take(Reading& reading, const Match& match) {
  reading.facts.insert(reading.facts.end(), match.meaning.begin(), match.meaning.end());
}

bool is_bound(const Term& fact) {
  return fact.is("chain") && fact.parts.back().text != "==" &&
         (!fact.parts.front().has("name") || !fact.parts.back().has("name"));
}

// "The length of a string", or "the range is [l, r]".
bool only_describes(const Term& fact) {
  return fact.is("about") && fact.has("noun") &&
         std::ranges::all_of(fact.parts, [](const Term& part) {
           return part.is("subject") || part.is("string") || part.is("of_length") ||
                  part.is("one_of") || part.is("compare", "==");
         });
}

void read_description(Matcher& matcher, const std::vector<Token>& tokens, Reading& reading) {
  // The rest says what values mean, as in "n: the number of ...".
  bool explains = matcher.longest("explaining", 0).has_value();
  for (std::size_t at = 0; at < tokens.size();) {
    const std::optional<Match> island = matcher.longest("island", at);
    const std::optional<Match> harmless = matcher.longest("harmless", at);
    explains |= reading.introduces && matcher.longest("explanation", at);
    const bool is_island = island && island->end > (harmless ? harmless->end : at);
    const std::optional<Match>& match = is_island ? island : harmless;
    if (!match || match->end == at) {
      const bool promises =
          matcher.longest(explains ? "strong promise" : "promise", at).has_value();
      if (promises || tokens[at].is_relation()) reading.is_whole = false;
      ++at;
      continue;
    }
    // A relation in the midst of words may be a question or a definition.
    const Term* bare = is_island && matcher.longest("chain", at) ? match->meaning.data() : nullptr;
    if (bare && bare->is("chain") && !is_bound(*bare) &&
        (explains || bare->parts.back().text == "==")) {
      reading.is_whole &= explains && bare->parts.back().text == "==";
    } else if (explains && std::ranges::all_of(match->meaning, only_describes)) {
      reading.facts.push_back({"default", "", match->meaning});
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

void read_tokens(Matcher& matcher, const std::vector<Token>& tokens, Reading& reading) {
  const Section section = reading.section;
  const auto occurs = [&](std::string_view rule) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (matcher.longest(rule, at)) return true;
    }
    return false;
  };
  if (section == Section::story && (!occurs("story promise") || occurs("story exception"))) {
    read_story(matcher, tokens.size(), reading);
    return;
  }
  reading.introduces = section == Section::input && occurs("introducing");
  for (std::size_t at = 0; section == Section::input && at < tokens.size(); ++at) {
    const Match values = matcher.longest("explained value", at).value_or(Match{});
    for (const Term& value : values.meaning) {
      if (is_small_integer(value)) reading.numbers.push_back(value.text);
    }
  }
  const bool describes = section == Section::input && matcher.longest("description", 0);
  const std::optional<Match> whole = describes ? std::nullopt : matcher.longest("sentence", 0);
  if (whole && whole->end == tokens.size()) {
    take(reading, *whole);
    return;
  }
  read_description(matcher, tokens, reading);
  const bool is_foreign = std::ranges::count_if(tokens, is_plain_word) >= kWordsThatShowLanguage &&
                          !occurs("common word");
  if (section == Section::constraints || is_foreign) reading.is_whole = false;
}

}  // namespace

Reading read_sentence(const Sentence& sentence, Section section, const NameTest& is_name) {
  Reading reading{section, sentence.words};
  const std::vector<Token>& tokens = sentence.tokens;
  reading.begin = tokens.front().begin;
  reading.end = tokens.back().end;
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
  read_tokens(matcher, tokens, reading);
  if (matcher.has_given_up()) {
    reading.facts.clear();
    reading.is_whole = false;
  }
  return reading;
}

}  // namespace refute::inference::clauses
