#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "driver/campaign/oracle/oracle.h"
#include "format/bounds.h"

namespace refute::campaign {

// Says what the answer to an input would be, only so as to choose inputs: no verdict rests on it.
// It asks the reference or, to see past a limit at which that gives up, a copy with the limit
// raised. Threads may share it, except during `raise_limit`.
class Scout {
 public:
  // Gives null for a source that does not build.
  using Build = std::function<SharedPool(const std::filesystem::path&)>;

  Scout(Oracle& oracle, Build build) : oracle_(oracle), build_(std::move(build)) {}

  std::optional<std::string> answer(std::string_view input, double seconds) const;

  enum class Raising {
    done,
    impossible,  // the reference does not mention it, or the copy does not run
    no_limit,    // it changes the answers below it, as a modulus does
  };
  // Raises the numbers from `limit` to twice that. `below` are inputs with lower answers.
  Raising raise_limit(format::Range limit, std::span<const std::string> below, double seconds);

 private:
  Oracle& oracle_;
  Build build_;
  SharedPool raised_;
};

}  // namespace refute::campaign
