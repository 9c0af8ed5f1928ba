#include "runner/embedded.h"

#include <map>
#include <string>

#include "runner/files.h"
#include "support/hash.h"

namespace refute::runner {

std::string_view embedded_text(std::string_view name) {
  static const std::map<std::string_view, std::string_view> helpers = {
#include "helpers.inc"
  };
  return helpers.at(name);
}

std::filesystem::path embedded_file(std::string_view name) {
  const std::string_view text = embedded_text(name);
  auto path = cache_folder() / "helpers" / hex_digest(text) / name;
  if (!std::filesystem::exists(path) || read_file(path) != text) write_atomically(path, text);
  return path;
}

}  // namespace refute::runner
