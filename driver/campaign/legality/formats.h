#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/execution/log.h"
#include "driver/campaign/legality/user_generators.h"
#include "driver/problem/problem.h"

namespace refute::campaign {

using SharedFormat = std::shared_ptr<const WorkingFormat>;

// An input parsed for shrinking, or the reason why it cannot be.
struct Parsed {
  SharedFormat working;
  format::Input input;
  std::string why_not;
};

// Provides the problem's own format, or infers one from its inputs. Threads may share it.
class Formats {
 public:
  struct Evidence {
    const std::vector<UserGenerator>& generators;
    std::vector<problem::CaseFile> samples;
    std::uint32_t first_seed;
  };

  Formats(const Legality& legality, Evidence evidence, const Budget& budget, Workers& workers,
          Log& log)
      : legality_(legality),
        evidence_(std::move(evidence)),
        budget_(budget),
        workers_(workers),
        log_(log) {}

  // What the search generates from: the problem's format under --max or, where there is no way to
  // make inputs but a validator can judge them, one inferred from the samples. May be null.
  SharedFormat for_search();

  // For a search with nothing else: a format that keeps within what the samples show. Failures are
  // then shrunk by it. May be null.
  SharedFormat guess_from_samples();

  Parsed parse(const std::string& text);

  // Inputs from further seeds of the user's generators, shortest first.
  const std::vector<Case>& further_inputs();

  // The declared format, or else the first that a failure was shrunk by. For pictures.
  std::string source() const;

 private:
  SharedFormat declared();
  std::vector<std::string> examples();
  SharedFormat infer(const std::vector<std::string>& texts, std::string& why_not,
                     bool for_searching = false) const;

  const Legality& legality_;
  const Evidence evidence_;
  const Budget& budget_;
  Workers& workers_;
  Log& log_;
  std::recursive_mutex mutex_;
  SharedFormat declared_;
  SharedFormat guessed_;
  SharedFormat first_inferred_;
  std::optional<std::vector<Case>> further_inputs_;
};

}  // namespace refute::campaign
