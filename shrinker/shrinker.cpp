#include "shrinker/shrinker.h"

#include <utility>

#include "shrinker/descent.h"
#include "shrinker/escape.h"
#include "shrinker/passes/passes.h"
#include "shrinker/trials.h"

namespace refute::shrinker {
namespace {

// True if it ended because no pass can improve the input.
bool descend(Trials& trials, std::vector<PassStatistics>& statistics) {
  Descent descent(trials.best());
  while (descent.advance()) {
    if (trials.out_of_budget()) return false;
    std::optional<format::Input> candidate = descent.candidate();
    if (candidate && trials.improve(std::move(*candidate), statistics[descent.pass()])) {
      descent.accept(trials.best());
    }
  }
  return descent.exhausted();
}

}  // namespace

Shrunk shrink(const format::Format& format, format::Input failing, const Callbacks& callbacks) {
  const Plan plan(format);
  Trials trials(plan, std::move(failing), callbacks);
  Shrunk result;
  for (const Pass& pass : all_passes()) result.passes.push_back({std::string(pass.name)});
  result.passes.push_back({"search_again"});

  Escape escape(trials, callbacks, result.passes.back());
  do {
    result.finished = descend(trials, result.passes);
  } while (!trials.out_of_budget() && escape.improve());

  result.input = trials.best()->input();
  result.runs = trials.runs();
  return result;
}

}  // namespace refute::shrinker
