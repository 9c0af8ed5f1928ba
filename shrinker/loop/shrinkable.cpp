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
class Shrinks {
 public:
  Shrinks(std::shared_ptr<const OwnedFacts> owner, Descent descent)
      : owner_(std::move(owner)), descent_(std::move(descent)) {}

  rc::Maybe<InputShrinkable> operator()();

 private:
  rc::Maybe<InputShrinkable> next();

  std::shared_ptr<const OwnedFacts> owner_;
  Descent descent_;
  std::set<std::uint64_t> offered_;
};

struct ShrinkNode {
  format::Input value() const { return descent.best()->input(); }
  rc::Seq<InputShrinkable> shrinks() const { return rc::makeSeq<Shrinks>(owner, descent); }

  std::shared_ptr<const OwnedFacts> owner;
  Descent descent;
};

rc::Maybe<InputShrinkable> Shrinks::operator()() {
  try {
    return next();
  } catch (...) {
    // rc::Seq would take an exception for the end, and the input for minimal. A value may throw.
    return rc::shrinkable::lambda(
        [error = std::current_exception()]() -> format::Input { std::rethrow_exception(error); });
  }
}

rc::Maybe<InputShrinkable> Shrinks::next() {
  while (descent_.advance()) {
    std::optional<format::Input> candidate = descent_.candidate();
    if (!candidate || !smaller(*owner_->format, *candidate, descent_.best()->input()) ||
        !offered_.insert(fingerprint(*candidate)).second) {
      continue;
    }
    ShrinkNode child{owner_, descent_};
    child.descent.accept(
        std::make_shared<const IndexedInput>(owner_->facts, std::move(*candidate)));
    return rc::makeShrinkable<ShrinkNode>(std::move(child));
  }
  return rc::Nothing;
}

}  // namespace

InputShrinkable shrinkable(std::shared_ptr<const format::Format> format, format::Input input) {
  // Most generated values pass and are never shrunk, so nothing is indexed until it is asked for.
  auto shared = std::make_shared<const format::Input>(std::move(input));
  return rc::shrinkable::lambda(
      [shared] { return *shared; },
      [format = std::move(format), shared] {
        const auto owner = std::make_shared<const OwnedFacts>(format);
        Descent descent(std::make_shared<const IndexedInput>(owner->facts, *shared));
        return rc::makeSeq<Shrinks>(owner, std::move(descent));
      });
}

}  // namespace refute::shrinker
