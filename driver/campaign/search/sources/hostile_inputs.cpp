#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "driver/campaign/attack.h"
#include "driver/campaign/search/sources/format_source.h"
#include "generators/attacks/hack.h"
#include "runner/build.h"
#include "runner/literals.h"
#include "runner/os/files.h"
#include "support/encoding.h"

namespace refute::campaign {
namespace {

// When hacks of one likelihood start, and what they may cost.
struct HackTerms {
  std::size_t attempts;  // shallow faults get a head start of this many,
  double time;           // or of this share of the time
  double most_time_share;
  double reference_seconds;
};
constexpr HackTerms kLikelyTerms{512, 0.12, 0.4, 2};
constexpr HackTerms kUnlikelyTerms{kInputsOfShallowSearch, 0.4, 0.06, 0.3};

// Attacks on the answer are small. A round that takes too long loses its rest, so rounds are short.
constexpr std::size_t kSmallHacksPerRound = 8;
constexpr std::size_t kLongHackBytes = 128;

// A reference that answers this size takes polynomial time, and can be trusted with any other.
constexpr std::size_t kPolynomialSize = 48;

generators::Clues clues_of(const runner::Program& program) {
  std::string text;
  for (const auto& [file, name] : program.files) {
    if (runner::is_source(file)) text += decode_text(runner::read_file(file)) + "\n";
  }
  return {runner::code_words(text), runner::integer_constants(text),
          program.runtime == runner::Runtime::python, runner::multiplies_without_modulus(text)};
}

// Inputs made against the known weaknesses of hash tables, hashes, shortest paths and quicksort.
// Each is tried once, and first those that the solutions' sources suggest.
class HostileInputs : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    if (!listed_) return {is_due(kLikelyTerms) ? kLikelyTerms.most_time_share : 0};
    const auto queue = next_queue();
    if (!queue) return {};
    // Small hacks may be many, so they take turns with other small inputs while there is time.
    const Queue& next = queues_[*queue];
    return {.least = next.terms.most_time_share,
            .urgent = !next.needs_answer || parts_.budget.is_past(next.terms.time)};
  }

  Round plan() override {
    if (!std::exchange(listed_, true)) list_hacks();
    const auto next = next_queue();
    if (!next) return {};
    Queue& queue = queues_[current_ = *next];
    Round round{.asks_reference = queue.needs_answer, .guides_search = false};
    if (queue.needs_answer) round.reference_seconds = queue.terms.reference_seconds;
    const bool any_size = !queue.needs_answer || is_reference_polynomial();
    const auto bounds =
        scale(any_size ? generators::kFullSize : state_.ladder.cheap_size(), queue.needs_answer);
    for (std::size_t load = 0; load < kSmallHacksPerRound && !queue.entries.empty();) {
      const Entry entry = std::move(queue.entries.front());
      queue.entries.pop_front();
      if (!has_searched_target(*entry.attack)) continue;
      const bool small = queue.needs_answer && entry.hack.least_bytes < kLongHackBytes;
      load += small ? 1 : kSmallHacksPerRound;
      round.makers.push_back(makers_.hostile(bounds, entry.hack, entry.attack, next_random()));
    }
    return round;
  }

  void inspect(NewCase& made) const override {
    made.test.full_size = !queues_[current_].needs_answer;
  }

  std::size_t learn(const RoundResult& result) override {
    queues_[current_].seconds += result.seconds;
    ++queues_[current_].rounds;
    return FormatSource::learn(result);
  }

 private:
  struct Entry {
    generators::Hack hack;
    std::shared_ptr<Attack> attack;
  };

  struct Queue {
    HackTerms terms;
    bool needs_answer;
    std::deque<Entry> entries;
    std::size_t rounds = 0;
    double seconds = 0;
  };

  void list_hacks() {
    std::vector<Entry> entries;
    std::map<std::string, std::size_t> by_name;
    for (const Solution* solution : searched_among(parts_.solutions)) {
      for (generators::Hack& hack : makers_.hacks(clues_of(solution->pool->program()))) {
        const auto [known, is_new] = by_name.try_emplace(hack.name, entries.size());
        if (is_new) {
          entries.push_back(
              {hack, std::make_shared<Attack>(Attack{hack.advice, {}, hack.least_bytes})});
        }
        Entry& entry = entries[known->second];
        entry.hack.likely = entry.hack.likely || hack.likely;
        entry.attack->targets.push_back(solution->result.path);
      }
    }
    const std::set<std::string> unsafe = hacks_of_reference();
    for (Entry& entry : entries) {
      if (unsafe.contains(entry.hack.name)) continue;
      const std::size_t queue = (entry.hack.likely ? 0 : 2) + (entry.hack.needs_answer() ? 0 : 1);
      queues_[queue].entries.push_back(std::move(entry));
    }
  }

  // A reference that hashes too would give a wrong answer, and a correct solution would be accused.
  std::set<std::string> hacks_of_reference() const {
    std::set<std::string> names;
    if (parts_.reference == nullptr) return names;
    for (const generators::Hack& hack : makers_.hacks(clues_of(parts_.reference->program()))) {
      if (hack.likely && hack.needs_answer()) names.insert(hack.name);
    }
    return names;
  }

  bool has_searched_target(const Attack& attack) const {
    return std::ranges::any_of(parts_.solutions, [&](const Solution* solution) {
      return solution->is_searched() && std::ranges::count(attack.targets, solution->result.path);
    });
  }

  bool is_due(const HackTerms& terms) const {
    return !is_opening() &&
           (state_.attempts >= terms.attempts || parts_.budget.is_past(terms.time));
  }

  bool is_reference_polynomial() const {
    const SizeLadder& ladder = state_.ladder;
    return ladder.reached_full_size() || ladder.cheap_size() >= kPolynomialSize ||
           (ladder.is_climbing() && ladder.next_size() > kPolynomialSize);
  }

  // An attack on the answer waits to learn the reference's reach. One on the time waits for an
  // ordinary large input, which a solution that is simply slow should fail first.
  bool is_ready(const Queue& queue) const {
    const bool has_waited = queue.needs_answer
                                ? is_reference_polynomial() || !state_.ladder.is_climbing()
                                : state_.full_size_values > 0;
    return !queue.entries.empty() && has_waited && is_due(queue.terms) &&
           queue.seconds < queue.terms.most_time_share * parts_.budget.shared_by_sources();
  }

  // Of the likeliest that are ready, the one that has had fewer rounds.
  std::optional<std::size_t> next_queue() const {
    for (std::size_t answers = 0; answers < queues_.size(); answers += 2) {
      const std::size_t times = answers + 1;
      if (is_ready(queues_[answers]) &&
          (!is_ready(queues_[times]) || queues_[answers].rounds <= queues_[times].rounds)) {
        return answers;
      }
      if (is_ready(queues_[times])) return times;
    }
    return std::nullopt;
  }

  std::vector<Queue> queues_ = {
      {kLikelyTerms, true}, {kLikelyTerms, false}, {kUnlikelyTerms, true}, {kUnlikelyTerms, false}};
  bool listed_ = false;
  std::size_t current_ = 0;
};

}  // namespace

std::unique_ptr<Source> hostile_inputs(const SourceSetup& setup) {
  return setup.parts.makers ? std::make_unique<HostileInputs>(setup) : nullptr;
}

}  // namespace refute::campaign
