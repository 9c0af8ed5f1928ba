#include "runner/build/c_family/header_search.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <vector>

#include "runner/os/files.h"
#include "support/text.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMissingFolder = "ignoring nonexistent directory \"";

struct SearchReport {
  std::vector<fs::path> folders;  // in the order of the search
  std::vector<fs::path> missing;
  std::string other_lines;
};

// The compiler reports once for each source file.
SearchReport read_search_report(std::string_view errors) {
  SearchReport report;
  bool in_list = false;
  for (const std::string_view line : split_lines(errors)) {
    if (line == "#include \"...\" search starts here:") {
      in_list = true;
      report.folders.clear();
    } else if (in_list) {
      if (line.starts_with(' ')) report.folders.emplace_back(line.substr(1));
      in_list = line != "End of search list.";
    } else if (line.starts_with(kMissingFolder)) {
      const std::string_view quoted = line.substr(kMissingFolder.size());
      report.missing.emplace_back(quoted.substr(0, quoted.rfind('"')));
    } else if (!line.starts_with("ignoring duplicate") && !line.starts_with("  as it is a non-") &&
               !line.starts_with("clang -cc1 version")) {
      report.other_lines.append(line) += '\n';
    }
  }
  return report;
}

// In rules for make, a backslash keeps a space or a `#` in a name, and a dollar is doubled.
Dependencies prerequisites_in(std::string rules) {
  boost::replace_all(rules, "\\\n", " ");
  boost::replace_all(rules, "\\#", "#");
  boost::replace_all(rules, "$$", "$");
  boost::replace_all(rules, "\\ ", std::string(1, '\0'));
  Dependencies files;
  for (const std::string_view word : split_tokens(rules)) {
    std::string file(word);
    std::ranges::replace(file, '\0', ' ');
    if (!file.ends_with(':')) files.insert(std::move(file));
  }
  return files;
}

class HeaderPlaces {
 public:
  HeaderPlaces(SearchReport search, const fs::path& cache)
      : search_(std::move(search)), cache_(cache / "") {
    for (const fs::path& folder : search_.missing) add(folder);
  }

  void add_header(const std::string& header) {
    add(header);
    add_earlier_places(header);
    if (is_file(header)) add_places_that_it_tries(header);
  }

  Dependencies take() && { return std::move(places_); }

 private:
  // A missing folder stands for all that could be in it.
  void add(fs::path place) {
    if (place.string().starts_with(cache_)) return;
    while (place.has_parent_path() && place.has_relative_path() && !exists(place.parent_path())) {
      place = place.parent_path();
    }
    places_.insert(place);
  }

  static bool exists(const fs::path& path) { return is_folder(path) || is_file(path); }

  void add_earlier_places(const fs::path& header) {
    for (std::size_t found = 0; found < search_.folders.size(); ++found) {
      // The compiler writes ./a.h as a.h.
      const std::string folder = (search_.folders[found] / "").lexically_normal();
      const std::string start = folder == "." || folder == "./" ? "" : folder;
      const std::string path = header.lexically_normal();
      if (!path.starts_with(start)) continue;
      for (std::size_t i = 0; i < found; ++i) add(search_.folders[i] / path.substr(start.size()));
    }
  }

  // The compiler reports neither a miss of `__has_include` nor one beside the including file.
  void add_places_that_it_tries(const fs::path& header) {
    static constexpr std::string_view kWord = "include";
    const std::string bytes = read_file(header);
    const std::string_view text = bytes;
    for (auto at = text.find(kWord); at != std::string::npos; at = text.find(kWord, at + 1)) {
      const auto open = text.find_first_not_of(" \t(", at + kWord.size());
      if (open == std::string::npos || (text[open] != '"' && text[open] != '<')) continue;
      const auto close = text.find_first_of("\">\n", open + 1);
      const std::string_view name = text.substr(open + 1, close - open - 1);
      if (text[open] == '"') add(header.parent_path() / name);
      if (!text.substr(0, at).ends_with("__has_")) continue;
      for (const fs::path& folder : search_.folders) add(folder / name);
    }
  }

  SearchReport search_;
  std::string cache_;
  Dependencies places_;
};

}  // namespace

Words header_search_options(const fs::path& compiler) {
  Words options = {"-MD", "-MF", "-", "-MT", "program", "-Wp,-v"};
  // GCC would name a linked header by the link's target, and a change of the link go unseen.
  if (compiler.filename() == "g++" || compiler.filename() == "gcc") {
    options.emplace_back("-fno-canonical-system-headers");
  }
  return options;
}

Dependencies header_dependencies(std::string_view output, std::string_view errors,
                                 const fs::path& cache) {
  HeaderPlaces places(read_search_report(errors), cache);
  for (const std::string& header : prerequisites_in(std::string(output))) places.add_header(header);
  return std::move(places).take();
}

std::string without_search_path(std::string_view errors) {
  return read_search_report(errors).other_lines;
}

}  // namespace refute::runner
