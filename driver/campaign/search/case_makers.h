#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "driver/campaign/legality/legality.h"
#include "driver/campaign/oracle/oracle.h"
#include "driver/campaign/search/corpus.h"
#include "generators/upscaling/recipe.h"

namespace refute::campaign {

// One input on its way from a source, past the reference, to the solutions.
struct NewCase {
  Case test;
  bool parent_at_edge = false;
  double reference_seconds = 0;
  bool declined = false;  // by the reference
  bool may_hang = false;  // it is guessed, and the reference did not end on it
  std::vector<Trait> traits;
  std::vector<std::uint32_t> coverage;
};

// One numbered stream of a seed's randomness. Streams do not disturb each other.
struct RandomStream {
  RandomStream(std::uint64_t seed, std::uint64_t number)
      : cases(rc::Random::Key{seed, number}), choices(cases.split().next()) {}

  rc::Random cases;  // split once for each input
  Dice choices;
};

// Makes the same input, or the same nothing, on whichever thread calls it.
using CaseMaker = std::function<std::optional<NewCase>()>;

// Makers of legal inputs of a format. They refer to this object.
class CaseMakers {
 public:
  using Scale = std::shared_ptr<const generators::Scale>;
  using Inputs = rc::Gen<std::optional<format::Input>>;

  CaseMakers(const Legality& legality, const WorkingFormat& working)
      : legality_(legality), working_(working) {}

  const format::Format& format() const { return working_.format; }

  Inputs fresh_inputs(const generators::Scale& scale) const {
    return working_.generator->fresh(scale);
  }
  CaseMaker drawn_from(Inputs inputs, const rc::Random& random) const;
  CaseMaker worst_case(Scale scale, std::size_t variant, Worth worth,
                       const rc::Random& random) const;

  std::vector<generators::Hack> hacks(const generators::Clues& clues) const;
  CaseMaker hostile(Scale scale, generators::Hack hack, std::shared_ptr<const Attack> attack,
                    const rc::Random& random) const;

  CaseMaker grown(SharedInput pattern, generators::Recipe recipe, std::size_t size,
                  const rc::Random& random) const;

  // `parent`, mutated `steps` times over.
  CaseMaker mutant(Scale scale, Parent parent, SharedInput donor, std::size_t steps, Worth worth,
                   const rc::Random& random) const;

 private:
  std::optional<NewCase> finish(std::optional<format::Input> input, Worth worth) const;

  const Legality& legality_;
  const WorkingFormat& working_;
};

}  // namespace refute::campaign
