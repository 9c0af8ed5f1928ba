#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {

// A source's position picks its stream of random choices, so a new one goes last.
#define REFUTE_SOURCES(SOURCE)  \
  SOURCE(small_inputs)          \
  SOURCE(mutants)               \
  SOURCE(traced_mutants)        \
  SOURCE(ladder_inputs)         \
  SOURCE(full_size_inputs)      \
  SOURCE(user_generator_inputs) \
  SOURCE(hostile_inputs)        \
  SOURCE(work_climb)            \
  SOURCE(aimed_mutants)         \
  SOURCE(grown_inputs)

// Each returns null if it does not suit the problem.
#define REFUTE_DECLARE(name) std::unique_ptr<Source> name(const SourceSetup& setup);
REFUTE_SOURCES(REFUTE_DECLARE)

Sources make_sources(const SourceParts& parts, SearchState& state) {
  Sources sources;
#define REFUTE_MAKE(name) sources.push_back(name({parts, state, sources.size()}));
  REFUTE_SOURCES(REFUTE_MAKE)
  std::erase(sources, nullptr);
  return sources;
}

std::size_t Source::learn(const RoundResult& result) {
  // Handling this many values costs about as much as starting the programs once.
  constexpr std::size_t kValuesPerCase = 1024;
  return result.attempts + result.values / kValuesPerCase;
}

}  // namespace refute::campaign
