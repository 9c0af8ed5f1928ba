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

using FileTable = std::map<std::string_view, std::string_view>;

std::string with_includes(std::string_view source, const FileTable& files) {
  std::string text;
  for (std::string_view line : split_lines(source)) {
    if (line.starts_with("#include \"")) {
      line.remove_prefix(line.rfind('/') + 1);
      text += with_includes(files.at(line.substr(0, line.find('"'))), files);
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
  static const FileTable files = {
#include "embedded_files.inc"
  };
  static const auto whole_sources = [] {
    std::map<std::string_view, std::string> sources;
    for (const auto& [file, text] : files) {
      if (file.ends_with(".c")) sources[file] = with_includes(text, files);
    }
    return sources;
  }();
  return name.ends_with(".c") ? whole_sources.at(name) : files.at(name);
}

std::filesystem::path embedded_file(std::string_view name) {
  const std::string_view text = embedded_text(name);
  const auto place_under = [&](const std::filesystem::path& root) {
    auto path = root / "embedded" / hex_digest(text) / name;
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
