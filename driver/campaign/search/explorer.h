#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "driver/campaign/search/planner.h"
#include "driver/campaign/search/seen_inputs.h"
#include "driver/campaign/search/tally.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// The stream of cases: new legal inputs, with the reference's answers. It runs no solution but for
// coverage, and the seed alone fixes it as long as the reference is quick.
class Explorer {
 public:
  // `layout` may be null where there are generator programs.
  Explorer(Workbench& bench, std::shared_ptr<const Layout> layout,
           std::optional<double> budget_seconds);

  // The next cases, at most `most`, and no more than a moment's work. There may be none.
  std::vector<Case> next(std::size_t most);

  // Time that solutions took on the last cases.
  void charge(double seconds) { planner_.charge(seconds); }

  // Nothing new has come up for so long that nothing will.
  bool is_exhausted() const;

  // Those of the kept inputs that are most worth storing, as text.
  std::vector<std::string> kept_inputs(std::size_t most) const;

  // Puts the coverage and the warnings into the report.
  void conclude();

 private:
  void draft(std::size_t most);
  std::vector<Case> answer();
  void consult_reference(Draft& draft) const;
  void trace(Draft& draft) const;

  Workbench& bench_;
  std::shared_ptr<const Layout> layout_;
  Planner planner_;
  Tally tally_;
  SeenInputs seen_;
  std::unique_ptr<Runnable> tracer_;

  Round round_;
  std::size_t next_recipe_ = 0;
  std::size_t unanswered_in_round_ = 0;
  std::deque<Draft> drafts_;

  std::size_t attempts_ = 0;
  std::size_t rejections_ = 0;
  std::size_t fruitless_ = 0;  // attempts since the last new input
  std::size_t tried_ = 0;
  std::size_t unanswered_ = 0;
};

}  // namespace refute::campaign
