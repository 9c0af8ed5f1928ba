#include "runner/embedded.h"

#include <map>
#include <string>

#include "runner/os/files.h"
#include "runner/os/temporary.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace refute::runner {

namespace {

using HelperTable = std::map<std::string_view, std::string_view>;

std::string with_includes(std::string_view source, const HelperTable& helpers) {
  constexpr std::string_view kInclude = "#include \"";
  std::string text;
  for (std::string_view line : split_lines(source)) {
    if (line.starts_with(kInclude)) {
      line.remove_prefix(kInclude.size());
      text += with_includes(helpers.at(line.substr(0, line.find('"'))), helpers);
    } else {
      text.append(line).push_back('\n');
    }
  }
  return text;
}

bool file_holds(const std::filesystem::path& path, std::string_view text) {
  try {
    return read_file(path) == text;
  } catch (const UsageError&) {
    return false;
  }
}

}  // namespace

std::string_view embedded_text(std::string_view name) {
  static const HelperTable helpers = {
#include "helpers.inc"
  };
  static const auto whole_sources = [] {
    std::map<std::string_view, std::string> sources;
    for (const auto& [file, text] : helpers) {
      if (file.ends_with(".c")) sources[file] = with_includes(text, helpers);
    }
    return sources;
  }();
  return name.ends_with(".c") ? whole_sources.at(name) : helpers.at(name);
}

std::filesystem::path embedded_file(std::string_view name) {
  const std::string_view text = embedded_text(name);
  const auto place_under = [&](const std::filesystem::path& root) {
    auto path = root / "helpers" / hex_digest(text) / name;
    if (!file_holds(path, text)) write_atomically(path, text);
    return path;
  };
  try {
    return place_under(cache_folder());
  } catch (const HarnessError&) {  // the cache is damaged or full
    return place_under(temporary_root());
  }
}

}  // namespace refute::runner
