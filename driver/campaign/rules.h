#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/external.h"
#include "driver/campaign/runnable.h"
#include "format/input.h"

namespace refute::campaign {

// A checker or validator, built.
struct ExternalProgram {
  checker::External external;
  std::unique_ptr<Runnable> runnable;
};

// What decides whether an input is legal. Any part may be missing. Threads may share it.
struct Rules {
  std::optional<format::Format> format;
  std::unique_ptr<Runnable> repair;
  std::vector<ExternalProgram> validators;

  // Why the text is illegal; empty if it is legal. Nothing is repaired.
  std::optional<format::Violation> check(std::string_view text) const;

  // The legal input that `input` of `layout` repairs to; nothing if a validator rejects it.
  std::optional<format::Input> legalise(const format::Format& layout, format::Input input) const;

 private:
  std::string repaired(const std::string& text) const;
  std::optional<std::string> objection(std::string_view text) const;
};

}  // namespace refute::campaign
