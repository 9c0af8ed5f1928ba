#include "inference/statement/constraints/phrases/matcher.h"

#include <algorithm>
#include <utility>

namespace refute::inference::clauses {
namespace {

// Some sentences have very many readings. This keeps the time linear, and no real one comes near.
constexpr std::size_t kWorkPerToken = 10'000;
constexpr std::size_t kWorkPerSentence = 400'000;
constexpr std::size_t kWorkPerCopiedTerm = 4;

// What a paste leaves of `#`, `a` or `YES`.
bool may_be_symbol(const Token& token) {
  if (token.type == Token::Type::sign) {
    return token.text.size() == 1 && token.text.find_first_of(",;:") != 0;
  }
  return token.type != Token::Type::word || token.text.size() == 1 ||
         std::ranges::all_of(token.text, [](char c) { return c >= 'A' && c <= 'Z'; });
}

}  // namespace

std::optional<Match> Matcher::longest(std::string_view rule, std::size_t begin) {
  const Matches& matches = match_rule(table_.find(rule), begin);
  if (matches.empty()) return std::nullopt;
  return *std::ranges::max_element(matches, {}, &Match::end);
}

bool Matcher::has_given_up() const {
  return work_ > kWorkPerSentence + kWorkPerToken * tokens_.size();
}

void Matcher::add_match(Matches& found, std::size_t end, const Terms& before, const Terms& after) {
  work_ += found.size();
  if (has_given_up() || std::ranges::count(found, end, &Match::end) > 0) return;
  work_ += kWorkPerCopiedTerm * (before.size() + after.size());
  found.push_back({end, before});
  found.back().meaning.insert(found.back().meaning.end(), after.begin(), after.end());
}

const Matcher::Matches& Matcher::match_rule(std::size_t rule, std::size_t begin) {
  // The empty entry also ends a rule that starts with itself.
  const auto [entry, is_new] = known_.try_emplace(rule * (tokens_.size() + 1) + begin);
  Matches& matches = entry->second;
  if (!is_new) return matches;
  Matches found;
  if (table_[rule].parts.empty()) found = match_built_in(table_[rule].text, begin);
  extend(table_[rule], {begin, {}}, found);
  return matches = std::move(found);
}

Matcher::Matches Matcher::match_built_in(std::string_view name, std::size_t begin) const {
  if (name == "start" || name == "end") {
    return begin == (name == "end" ? tokens_.size() : 0) ? Matches{{begin, {}}} : Matches{};
  }
  if (begin == tokens_.size()) return {};
  if (name == "amount" || name == "chain") {
    const auto formula = (name == "chain" ? read_chain : read_amount)(tokens_, begin, is_name_);
    if (!formula || formula->term.is("code")) return {};
    return {{formula->end, {formula->term}}};
  }
  const Token& token = tokens_[begin];
  if (name == "any") return {{begin + 1, {}}};
  if (name == "word" && token.type == Token::Type::word && token.formula == 0) {
    return {{begin + 1, {{"word", token.folded}}}};
  }
  if ((name == "code" && token.type == Token::Type::code) ||
      (name == "symbol" && may_be_symbol(token))) {
    return {{begin + 1, {{"code", token.text}}}};
  }
  return {};
}

Term Matcher::label_of(std::size_t begin, std::size_t end) const {
  Term label{.head = "label"};
  for (std::size_t at = begin; at < end; ++at)
    label.text += (at > begin && tokens_[at].follows_space ? " " : "") + tokens_[at].text;
  if (!tokens_.empty())
    label.position = tokens_[begin < end || begin == 0 ? begin : begin - 1].begin;
  return label;
}

void Matcher::extend(const Pattern& pattern, const Match& so_far, Matches& found) {
  ++work_;
  if (has_given_up()) return;
  switch (pattern.type) {
    case Pattern::Type::word:
      if (so_far.end < tokens_.size() && tokens_[so_far.end].folded == pattern.text) {
        add_match(found, so_far.end + 1, so_far.meaning);
      }
      return;
    case Pattern::Type::rule:
      for (const Match& match : match_rule(pattern.rule, so_far.end)) {
        add_match(found, match.end, so_far.meaning, match.meaning);
      }
      return;
    case Pattern::Type::sequence: return extend_sequence(pattern, so_far, found);
    case Pattern::Type::choice:
      for (const Pattern& part : pattern.parts) extend(part, so_far, found);
      return;
    case Pattern::Type::optional:
      extend(pattern.parts[0], so_far, found);
      return add_match(found, so_far.end, so_far.meaning);
    case Pattern::Type::repetition: {
      Matches rounds{so_far};
      for (std::size_t i = 0; i < rounds.size(); ++i) {
        extend(pattern.parts[0], Match(rounds[i]), rounds);
      }
      std::ranges::sort(rounds, std::greater{}, &Match::end);
      for (const Match& match : rounds) add_match(found, match.end, match.meaning);
      return;
    }
    case Pattern::Type::unless: {
      Matches forbidden;
      extend(pattern.parts[0], {so_far.end, {}}, forbidden);
      if (forbidden.empty()) add_match(found, so_far.end, so_far.meaning);
      return;
    }
  }
}

void Matcher::extend_sequence(const Pattern& sequence, const Match& so_far, Matches& found) {
  // Most readings fail at their first word.
  if (!sequence.parts.empty() && sequence.parts[0].type == Pattern::Type::word &&
      (so_far.end == tokens_.size() || tokens_[so_far.end].folded != sequence.parts[0].text)) {
    return;
  }
  if (sequence.parts.size() == 1 && sequence.head.empty())
    return extend(sequence.parts[0], so_far, found);
  Matches current{{so_far.end, {}}};
  for (const Pattern& part : sequence.parts) {
    Matches next;
    for (const Match& match : current) extend(part, match, next);
    if (next.empty()) return;
    current = std::move(next);
  }
  for (Match& match : current) {
    if (sequence.head == "nothing") {
      match.meaning.clear();
    } else if (sequence.head == "noun") {
      match.meaning = {Term{sequence.head, sequence.argument, {label_of(so_far.end, match.end)}}};
    } else if (!sequence.head.empty()) {
      match.meaning = {Term{sequence.head, sequence.argument, std::move(match.meaning)}};
    }
    add_match(found, match.end, so_far.meaning, match.meaning);
  }
}

}  // namespace refute::inference::clauses
