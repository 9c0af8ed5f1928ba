#include "driver/campaign/search/case_makers.h"

#include <utility>

#include "generators/attacks/hack.h"

namespace refute::campaign {

CaseMaker CaseMakers::drawn_from(Inputs inputs, const rc::Random& random) const {
  return [this, inputs = std::move(inputs), random] {
    return finish(inputs(random).value(), Worth::ordinary);
  };
}

CaseMaker CaseMakers::worst_case(Scale scale, std::size_t variant, Worth worth,
                                 const rc::Random& random) const {
  return [this, scale = std::move(scale), variant, worth, random] {
    return finish(working_.generator->worst_case(variant, random, *scale), worth);
  };
}

std::vector<generators::Hack> CaseMakers::hacks(const generators::Clues& clues) const {
  return working_.generator->hacks(clues);
}

CaseMaker CaseMakers::hostile(Scale scale, generators::Hack hack,
                              std::shared_ptr<const Attack> attack,
                              const rc::Random& random) const {
  return
      [this, scale = std::move(scale), hack = std::move(hack), attack = std::move(attack), random] {
        auto made = finish(working_.generator->hostile(hack, random, *scale), Worth::essential);
        if (made) made->test.attack = attack;
        return made;
      };
}

CaseMaker CaseMakers::grown(SharedInput pattern, generators::Recipe recipe, std::size_t size,
                            const rc::Random& random) const {
  return [this, pattern = std::move(pattern), recipe = std::move(recipe), size, random] {
    return finish(working_.generator->upscale(*pattern, recipe, random, size), Worth::ordinary);
  };
}

CaseMaker CaseMakers::mutant(Scale scale, Parent parent, SharedInput donor, std::size_t steps,
                             Worth worth, const rc::Random& random) const {
  return [this, scale = std::move(scale), parent = std::move(parent), donor = std::move(donor),
          steps, worth, random] {
    rc::Random rest = random;
    std::optional<format::Input> input;
    for (std::size_t step = 0; step < steps; ++step) {
      const format::Input& from = input ? *input : *parent.input;
      auto next = working_.generator->mutate(from, *donor, rest.split(), *scale);
      if (next) input = std::move(next);
    }
    auto made = finish(std::move(input), worth);
    if (made) made->parent_at_edge = parent.at_edge;
    return made;
  };
}

std::optional<NewCase> CaseMakers::finish(std::optional<format::Input> input, Worth worth) const {
  if (input) input = legality_.legalise(working_, std::move(*input));
  if (!input) return std::nullopt;
  Case test{.input = format::print(format(), *input),
            .validated = legality_.can_validate(),
            .worth = worth,
            .values = format::count_values(format(), *input)};
  test.parsed = std::make_shared<const format::Input>(std::move(*input));
  return NewCase{std::move(test)};
}

}  // namespace refute::campaign
