#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "driver/campaign/search/seen_inputs.h"
#include "driver/campaign/search/source.h"

namespace refute::campaign {

// The stream of cases: new legal inputs from the sources in turn, with the reference's answers. The
// seed alone fixes it as long as runs are quick.
class CaseProducer {
 public:
  struct Options {
    bool keeps_inputs = true;           // for mutation
    double round_seconds = kUnlimited;  // after which the rest of a round is dropped
    std::function<double()> seconds_for_large = [] { return kUnlimited; };  // inputs, by now
  };

  struct Counts {
    std::size_t attempts = 0;
    std::size_t rejected = 0;  // as illegal, or past --max
    std::size_t declined = 0;  // by the reference
    std::size_t made = 0;
    std::size_t asked = 0;      // of those, the ones that were put to the reference
    std::size_t fruitless = 0;  // attempts since the last new and legal input
  };

  CaseProducer(Sources sources, SearchState& state, Oracle& oracle, Workers& workers,
               Options options)
      : sources_(std::move(sources)),
        scheduler_(sources_.size()),
        state_(state),
        oracle_(oracle),
        workers_(workers),
        options_(std::move(options)) {}

  // The next cases, at most `most`, and no more than a moment's work. There may be none.
  std::vector<Case> next(std::size_t most);

  // Time that the last cases took to make, or that solutions took on them.
  void charge(double seconds) { result_.seconds += seconds; }

  void conclude() const {
    for (const auto& source : sources_) source->conclude();
  }

  const Counts& counts() const { return counts_; }

 private:
  void drop_rest_of_round();
  void start_round();
  void make(std::size_t most);
  std::vector<Case> answer();
  void consult_reference(NewCase& made) const;
  double reference_seconds(const Case& test) const;
  void count_values(const Case& test);
  double share_of_time_allowed(const NewCase& made) const;
  void measure(const NewCase& made);
  void learn(NewCase& made);

  Sources sources_;
  SourceScheduler scheduler_;
  SearchState& state_;
  Oracle& oracle_;
  Workers& workers_;
  const Options options_;
  SeenInputs seen_;
  Counts counts_;

  std::size_t source_ = 0;
  Round round_;
  RoundResult result_;
  std::size_t next_maker_ = 0;
  std::deque<NewCase> unanswered_;
};

}  // namespace refute::campaign
