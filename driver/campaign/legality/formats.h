#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/execution/log.h"
#include "driver/campaign/legality/validator_probe.h"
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
    std::function<SharedPool(const ExecutorPool&)> optimise;  // for probing
  };

  Formats(const Legality& legality, Evidence evidence, Budget& budget, Workers& workers, Log& log)
      : legality_(legality),
        doubting_(legality.doubting_validators()),
        evidence_(std::move(evidence)),
        budget_(budget),
        workers_(workers),
        log_(log) {}

  // What the search generates from, under --max: the problem's format, or else one that is probed
  // from its validator. Failing both and any generator, one inferred from the samples. May be null.
  SharedFormat for_search();

  // Whether `for_search` needs the validator to be probed, which may take seconds.
  bool needs_probing() const { return !legality_.declared_format() && legality_.has_validator(); }

  ValidatorProbe probe() const {
    return {legality_, evidence_.generators, evidence_.optimise, budget_, workers_, log_};
  }

  // Null if probing gives none.
  SharedFormat probed();

  // Why probing, if it was done, may have fallen short of the validator's largest inputs.
  const std::optional<std::string>& shortfall() const { return shortfall_; }

  // What judges the inputs that are made by that format.
  const Legality& legality_of(const WorkingFormat& working) const {
    return working.is_probed ? doubting_ : legality_;
  }

  // For a search with nothing else: a format that keeps within what the samples show. Failures are
  // then shrunk by it. May be null.
  SharedFormat guess_from_samples();

  Parsed parse(const std::string& text);

  // Inputs from further seeds of the user's generators, shortest first.
  const std::vector<Case>& further_inputs();

  // The declared format, or else the probed one, or the first that a failure was shrunk by. For
  // pictures.
  std::string source() const;

 private:
  SharedFormat declared();
  std::vector<std::string> examples();
  SharedFormat infer(const std::vector<std::string>& texts, std::string& why_not,
                     bool for_searching = false) const;

  const Legality& legality_;
  const Legality doubting_;
  const Evidence evidence_;
  Budget& budget_;
  Workers& workers_;
  Log& log_;
  std::recursive_mutex mutex_;
  SharedFormat declared_;
  bool has_probed_ = false;
  SharedFormat probed_;
  std::optional<std::string> shortfall_;
  SharedFormat guessed_;
  SharedFormat first_inferred_;
  std::optional<std::vector<Case>> further_inputs_;
};

}  // namespace refute::campaign
