#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/case.h"
#include "format/input.h"
#include "generators/generator.h"

namespace refute::campaign {

class Workbench;

// A format to generate and shrink by.
struct Layout {
  format::Format format;
  std::optional<generators::Generator> generator;  // an inferred format may defeat it
  std::function<bool(std::string_view)> admits;    // inferred rules that no format can state
  bool validated = true;                           // false if only inference vouches for its inputs
};

// An input parsed for shrinking, or the reason why it cannot be.
struct Parsed {
  std::shared_ptr<const Layout> layout;
  format::Input input;
  std::string why_not;
};

// The problem's own format, or one inferred from its inputs. Threads may share it.
class Layouts {
 public:
  explicit Layouts(Workbench& bench) : bench_(bench) {}

  // What the search generates from: the problem's format under --max or, where there is no way to
  // make inputs but a validator can judge them, one inferred from the stored cases. May be null.
  std::shared_ptr<const Layout> for_search();

  Parsed parse(const std::string& text);

  // Inputs from further seeds of the user's generators, shortest first.
  const std::vector<Case>& further_inputs();

 private:
  std::vector<std::string> examples();
  std::shared_ptr<const Layout> infer(const std::vector<std::string>& texts, std::string& why_not);

  Workbench& bench_;
  std::recursive_mutex mutex_;
  std::shared_ptr<const Layout> declared_;
  std::optional<std::vector<Case>> further_inputs_;
};

}  // namespace refute::campaign
