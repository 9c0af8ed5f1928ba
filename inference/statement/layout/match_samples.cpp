#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::templates {
namespace {

using format::Value;

// Each run of one variable is tried with and without spaces, so this many give 64 readings.
constexpr std::size_t kMostDoubtfulRuns = 6;
// A count is at most this, so a small multiple of it cannot overflow.
constexpr Value kLargestCount = 1'000'000'000;

std::optional<Value> as_count(std::string_view token) {
  Value value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  const bool is_whole = error == std::errc{} && end == token.data() + token.size();
  return is_whole && value >= -kLargestCount && value <= kLargestCount ? std::optional(value)
                                                                       : std::nullopt;
}

bool has_words(std::string_view line) {
  return line.find_first_not_of("0123456789-. ") != std::string_view::npos;
}

bool is_sign(const Node& node) {
  return node.is(Node::Type::literal) && !is_digit(node.text.back()) &&
         !is_letter(node.text.back());
}

// How the samples are read, beside which runs are packed.
struct Manner {
  Sentences sentences = Sentences::refused;
  bool keeps_joins = false;  // `a_ib_i` is two characters, rather than a space lost in scraping
};

class SampleMatcher {
 public:
  SampleMatcher(std::string_view sample, Manner manner)
      : rest_(sample), manner_(manner), rounds_left_(2 * sample.size() + 2) {}

  bool match(Pattern& pattern) && { return match_sequence(pattern, true) && trim(rest_).empty(); }

 private:
  struct Read {
    const std::string* name;
    std::optional<Value> value;
    std::size_t length = 0;
  };

  // Two gaps with only an empty run between them tell nothing of either.
  void expect_gap(Spacing& spacing) {
    gap_ = has_gap_ ? nullptr : &spacing;
    has_gap_ = true;
  }

  bool cross_gap() {
    const std::string_view spaces(rest_.begin(), std::ranges::find_if_not(rest_, is_space));
    rest_.remove_prefix(spaces.size());
    const auto line_feeds = std::ranges::count(spaces, '\n');
    const Gap gap = line_feeds > 0 ? Gap::line : spaces.empty() ? Gap::none : Gap::space;
    Spacing* spacing = std::exchange(gap_, nullptr);
    if (spacing != nullptr && line_feeds > 1) spacing->has_blank_line = true;
    has_gap_ = false;
    if (spacing != nullptr && !spacing->seen) spacing->seen = gap;
    return !rest_.empty() && (spacing == nullptr || spacing->seen == gap);
  }

  std::string_view next_line() const {
    const std::string_view text = trim(rest_);
    return text.substr(0, text.find('\n'));
  }

  std::size_t token_length() const { return std::ranges::find_if(rest_, is_space) - rest_.begin(); }

  bool match_sequence(Pattern& pattern, bool ends_line) {
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      Node& node = pattern[i];
      const std::span<const Node> after = std::span(pattern).subspan(i + 1);
      if (i > 0) expect_gap(node.before);
      const bool is_last = after.empty() ? ends_line : after[0].before.written == Gap::line;
      if (!(node.is(Node::Type::run)       ? match_run(node, after)
            : node.is(Node::Type::kinds)   ? match_kinds(node)
            : node.is(Node::Type::literal) ? match_literal(node, after)
                                           : match_variable(node, after, is_last))) {
        return false;
      }
    }
    return true;
  }

  bool match_literal(const Node& literal, std::span<const Node> after) {
    if (!cross_gap() || !rest_.starts_with(literal.text)) return false;
    rest_.remove_prefix(literal.text.size());
    return token_length() == 0 || is_sign(literal) ||
           (!after.empty() && (after[0].before.written == Gap::none || is_sign(after[0])));
  }

  bool match_variable(Node& variable, std::span<const Node> after, bool is_last_of_line) {
    if (!cross_gap()) return false;
    std::size_t length = token_length();
    if (!after.empty() && after[0].is(Node::Type::literal) &&
        (is_sign(after[0]) || after[0].before.written == Gap::none)) {
      length = std::min(length, rest_.substr(0, length).find(after[0].text, 1));
    } else if (!after.empty() && manner_.keeps_joins && after[0].before.written == Gap::none) {
      length = 1;
    } else if (is_last_of_line && manner_.sentences == Sentences::allowed) {
      const std::string_view line = trim(next_line());
      if (has_words(line) || (!variable.seen.empty() && has_words(variable.seen[0])))
        length = line.size();
    }
    take_value(variable, length);
    return true;
  }

  void take_value(Node& variable, std::size_t length) {
    const std::string_view token = rest_.substr(0, length);
    rest_.remove_prefix(token.size());
    if (variable.seen.empty()) {
      // The likeliest first: a plain count, and the latest of those.
      for (const auto& [factor, offset] : {std::pair{1, 0}, {1, -1}, {1, 1}, {2, 0}}) {
        for (auto earlier = read_.rbegin(); earlier != read_.rend(); ++earlier)
          variable.seen_lengths.push_back({*earlier->name, factor, offset});
      }
      variable.seen_lengths.push_back({"", 0, static_cast<Value>(length)});
    }
    std::erase_if(variable.seen_lengths, [&](const SeenLength& seen) {
      const std::optional<Value> base = seen.name.empty() ? 0 : value_of(seen.name);
      return !base || seen.factor * *base + seen.offset != static_cast<Value>(length);
    });
    variable.seen.emplace_back(token);
    read_.push_back({&variable.name, as_count(token), length});
  }

  std::optional<Value> value_of(const std::string& name) const {
    for (auto read = read_.rbegin(); read != read_.rend(); ++read) {
      if (*read->name == name) return read->value;
      if (name.starts_with("len(") && name == "len(" + *read->name + ')') return read->length;
    }
    return std::nullopt;
  }

  std::optional<Value> evaluate(const std::string& formula) const {
    return constant_of(formula, [this](const std::string& name) {
      const std::optional<Value> value = value_of(name);
      return value ? std::optional(std::to_string(*value)) : std::nullopt;
    });
  }

  // Whether a run without a count has come to its end.
  bool is_over(const Node& run, std::span<const Node> after, bool has_begun) const {
    if (trim(rest_).empty()) return true;
    if (run.is_packed) return has_begun && token_length() == 0;
    if (run.between.written != Gap::line && has_begun && rest_.starts_with('\n')) return true;
    std::vector<std::string_view> closing;
    for (; !after.empty() && after[0].is(Node::Type::literal); after = after.subspan(1))
      closing.emplace_back(after[0].text);
    return !closing.empty() && split_tokens(next_line()) == closing;
  }

  bool match_run(Node& run, std::span<const Node> after) {
    const bool is_counted = run.last != kUnprinted;
    const std::optional<Value> first = evaluate(run.first);
    const std::optional<Value> last = is_counted ? evaluate(run.last) : first;
    if (!first || !last || *last < *first - 1 || std::abs(*first) > kLargestCount) return false;
    const std::size_t outside = read_.size();
    for (Value index = *first; is_counted ? index <= *last : !is_over(run, after, index > *first);
         ++index) {
      if (rounds_left_-- == 0) return false;
      if (index > *first) expect_gap(run.between);
      read_.push_back({&run.index, index});
      if (run.is_packed) {
        if (!cross_gap() || run.between.seen.value_or(Gap::none) != Gap::none) return false;
        take_value(run.body[0], 1);
      } else if (!match_sequence(run.body, run.between.written == Gap::line)) {
        return false;
      }
      read_.resize(outside);
    }
    const bool is_empty = is_counted && *last < *first;
    return !run.is_packed || is_empty || token_length() == 0 ||
           (!after.empty() && is_sign(after[0]));
  }

  // By its literals and, where those do not tell, by the width of its first line.
  bool match_kinds(Node& kinds) {
    const std::vector<std::string_view> tokens = split_tokens(next_line());
    Node* best = nullptr;
    for (Node& kind : kinds.body) {
      bool fits = true;
      for (std::size_t i = 0; i < kind.body.size() && kind.body[i].is(Node::Type::literal); ++i) {
        const bool is_joined =
            i + 1 < kind.body.size() && kind.body[i + 1].before.written == Gap::none;
        fits &= i < tokens.size() && (is_joined ? tokens[i].starts_with(kind.body[i].text)
                                                : tokens[i] == kind.body[i].text);
        if (is_joined) break;
      }
      if (fits && (best == nullptr ||
                   (kind.body.size() == tokens.size() && best->body.size() != tokens.size()))) {
        best = &kind;
      }
    }
    const std::size_t outside = read_.size();
    const bool matches = best != nullptr && match_sequence(best->body, true);
    read_.resize(outside);
    return matches;
  }

  std::string_view rest_;
  Manner manner_;
  std::size_t rounds_left_;  // so that a huge count of empty rounds ends
  std::vector<Read> read_;   // in the runs that are still open
  Spacing* gap_ = nullptr;   // the one before the next value
  bool has_gap_ = false;
};

void collect_simple_runs(Pattern& pattern, std::vector<Node*>& runs) {
  for (Node& node : pattern) {
    if (node.is_run_of_one_variable()) runs.push_back(&node);
    collect_simple_runs(node.body, runs);
  }
}

// Packs the runs that the template writes without spaces, but for those in the set `exceptions`.
Pattern with_packing(Pattern pattern, unsigned exceptions) {
  std::vector<Node*> runs;
  collect_simple_runs(pattern, runs);
  for (Node* run : runs) {
    run->is_packed = (run->between.written == Gap::none) != ((exceptions & 1U) != 0);
    if (!run->is_packed) run->between.written = std::max(run->between.written, Gap::space);
    exceptions >>= 1U;
  }
  return pattern;
}

}  // namespace

std::optional<Pattern> match_samples(const Pattern& pattern, std::span<const std::string> samples,
                                     Sentences sentences) {
  Pattern copy = pattern;
  std::vector<Node*> runs;
  collect_simple_runs(copy, runs);
  const std::size_t doubtful = std::min(runs.size(), kMostDoubtfulRuns);
  for (std::size_t changes = 0; changes <= doubtful; ++changes) {
    for (unsigned exceptions = 0; exceptions < 1U << doubtful; ++exceptions) {
      if (static_cast<std::size_t>(std::popcount(exceptions)) != changes) continue;
      for (const bool keeps_joins : {false, true}) {
        Pattern reading = with_packing(pattern, exceptions);
        if (std::ranges::all_of(samples, [&](const std::string& sample) {
              return SampleMatcher(sample, {sentences, keeps_joins}).match(reading);
            })) {
          return reading;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace refute::inference::templates
