#pragma once

#include <cstddef>
#include <optional>

#include "shrinker/edit/moves.h"

namespace refute::shrinker {

// Takes an input through the passes until none improves it. It only proposes: the caller judges
// each candidate. A copy goes on independently, which is what a tree of shrinks needs.
class Descent {
 public:
  explicit Descent(IndexedInputPtr start);

  const IndexedInputPtr& best() const { return best_; }

  // Goes to the next edit, taking the last as refused unless it was accepted. False at the end.
  bool advance();

  // The result of the current edit, if it is valid. It need not be smaller.
  std::optional<format::Input> candidate() const;
  std::size_t pass() const { return pass_; }

  // `better` came of the current edit.
  void accept(IndexedInputPtr better);

  // At the end: whether every move of every pass was refused on `best`.
  bool exhausted() const { return exhausted_; }

 private:
  void open_pass(Place from);
  bool next_step();
  bool next_pass();
  bool next_round();

  IndexedInputPtr best_;
  IndexedInputPtr base_;  // what the current moves refer to; kept through its successes
  std::size_t pass_ = 0;
  rc::Seq<Step> steps_;
  std::optional<Step> step_;
  std::optional<AmountSearch> search_;
  std::size_t wasted_work_ = 0;
  std::size_t size_at_pass_ = 0;
  std::size_t size_at_round_ = 0;
  int slow_rounds_ = 0;
  bool improved_ = false;  // in this round
  bool exhausted_ = true;
};

}  // namespace refute::shrinker
