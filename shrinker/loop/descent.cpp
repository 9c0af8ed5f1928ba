#include "shrinker/loop/descent.h"

#include <utility>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// A pass is left after refusals in a row that together built this many values: about a second.
// Inputs of up to a few thousand values never come near it.
constexpr std::size_t kMostWastedWork = 20'000'000;

// Values that can only fall in turns, a little at a time, would otherwise take a billion rounds.
// After a round that removes nothing, the joint passes take part in each.
constexpr int kSlowRoundsAlone = 1;
constexpr int kMostSlowRounds = 40;

}  // namespace

Descent::Descent(IndexedInputPtr start)
    : best_(std::move(start)), size_at_pass_(best_->size()), size_at_round_(best_->size()) {
  open_pass({});
}

bool Descent::advance() {
  wasted_work_ += best_->size();
  while (!search_ || !search_->next()) {
    if (!next_step() && !next_pass()) return false;
  }
  return true;
}

std::optional<format::Input> Descent::candidate() const {
  if (!step_ || !search_) return std::nullopt;
  Editor editor(*base_);
  step_->move.edit(editor, search_->tried());
  return editor.settle();
}

void Descent::accept(IndexedInputPtr better) {
  best_ = std::move(better);
  if (search_) search_->accept();
  improved_ = true;
  wasted_work_ = 0;
}

void Descent::open_pass(Place from) {
  step_.reset();
  search_.reset();
  base_ = best_;
  steps_ = steps(all_passes()[pass_].moves(*base_), std::move(from));
}

bool Descent::next_step() {
  if (step_ && base_ != best_) {
    Place from = std::move(step_->place);
    if (!step_->move.repeats) ++from.back();
    open_pass(std::move(from));
  }
  rc::Maybe<Step> step = steps_.next();
  if (!step) return false;
  if (wasted_work_ > kMostWastedWork) {
    exhausted_ = false;
    return false;
  }
  search_.emplace(step->move.guesses, step->move.reach, step->move.hints);
  step_ = std::move(*step);
  return true;
}

bool Descent::next_pass() {
  const std::span<const Pass> passes = all_passes();
  // Once a late pass has removed something, the cheap ones may remove more.
  const bool start_over = passes[pass_].stage != Stage::cut && best_->size() < size_at_pass_;
  const bool at_end = pass_ + 1 == passes.size();
  const bool before_joint = !at_end && passes[pass_].stage != passes[pass_ + 1].stage &&
                            passes[pass_ + 1].stage == Stage::joint;
  if (start_over || at_end || (before_joint && improved_ && slow_rounds_ < kSlowRoundsAlone)) {
    if (!next_round()) return false;
  } else {
    ++pass_;
  }
  wasted_work_ = 0;
  size_at_pass_ = best_->size();
  open_pass({});
  return true;
}

bool Descent::next_round() {
  if (!improved_) return false;
  slow_rounds_ = best_->size() < size_at_round_ ? 0 : slow_rounds_ + 1;
  exhausted_ = slow_rounds_ < kMostSlowRounds;
  if (!exhausted_) return false;
  size_at_round_ = best_->size();
  improved_ = false;
  pass_ = 0;
  return true;
}

}  // namespace refute::shrinker
