#include "shrinker/loop/shrinkable.h"

#include <rapidcheck/shrinkable/Create.h>

#include <exception>
#include <set>
#include <utility>

#include "shrinker/loop/descent.h"

namespace refute::shrinker {
namespace {

using InputShrinkable = rc::Shrinkable<format::Input>;

// Keeps alive what indexed inputs only refer to.
struct OwnedFacts {
  explicit OwnedFacts(std::shared_ptr<const format::Format> parsed)
      : format(std::move(parsed)), facts(*format) {}

  std::shared_ptr<const format::Format> format;
  FormatFacts facts;
};

// The shrinks of the descent's best input, each with a copy of the descent that has accepted it.
struct Shrinks {
  rc::Seq<InputShrinkable> sequence() const { return rc::makeSeq<Shrinks>(*this); }

  rc::Maybe<InputShrinkable> operator()() try {
    while (descent.advance()) {
      std::optional<format::Input> candidate = descent.candidate();
      if (!candidate || !smaller(*owner->format, *candidate, descent.best()->input()) ||
          !offered.insert(fingerprint(*candidate)).second) {
        continue;
      }
      Shrinks child{owner, descent};
      const auto shrunk = std::make_shared<const IndexedInput>(owner->facts, std::move(*candidate));
      child.descent.accept(shrunk);
      return rc::shrinkable::lambda([shrunk] { return shrunk->input(); },
                                    [child = std::move(child)] { return child.sequence(); });
    }
    return rc::Nothing;
  } catch (...) {
    // rc::Seq would take an exception for the end, and the input for minimal. A value may throw.
    return rc::shrinkable::lambda(
        [error = std::current_exception()]() -> format::Input { std::rethrow_exception(error); });
  }

  std::shared_ptr<const OwnedFacts> owner;
  Descent descent;
  std::set<std::uint64_t> offered;
};

}  // namespace

InputShrinkable shrinkable(std::shared_ptr<const format::Format> format, format::Input input) {
  // Most generated values pass and are never shrunk, so nothing is indexed until it is asked for.
  auto shared = std::make_shared<const format::Input>(std::move(input));
  return rc::shrinkable::lambda(
      [shared] { return *shared; },
      [format = std::move(format), shared] {
        const auto owner = std::make_shared<const OwnedFacts>(format);
        Descent descent(std::make_shared<const IndexedInput>(owner->facts, *shared));
        return Shrinks{owner, std::move(descent)}.sequence();
      });
}

}  // namespace refute::shrinker
