#include "runner/build/source/includes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "support/errors.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

struct IncludeDirective {
  std::size_t offset;  // of the opening quote or bracket
  std::string name;    // empty if a macro gives it
  bool quoted;
};

std::vector<IncludeDirective> include_directives(std::string_view text) {
  const std::vector<CodeToken> tokens = code_tokens(text, Syntax::c_like);
  std::vector<IncludeDirective> directives;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!spelt(tokens, i, {"#", "include", ""})) continue;
    const auto offset = static_cast<std::size_t>(tokens[i + 2].text.data() - text.data());
    if (tokens[i + 2].kind == CodeToken::Kind::word) directives.push_back({offset, "", false});
    const bool quoted = text[offset] == '"';
    const std::size_t end = text.find_first_of(quoted ? "\"\n" : ">\n", offset + 1);
    if ((!quoted && text[offset] != '<') || end == std::string_view::npos) continue;
    directives.push_back({offset, std::string(text.substr(offset + 1, end - offset - 1)), quoted});
  }
  return directives;
}

std::vector<fs::path> include_folders(const std::vector<std::string>& flags) {
  std::vector<fs::path> folders;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i] == "-I" && i + 1 < flags.size()) {
      folders.emplace_back(flags[++i]);
    } else if (flags[i].starts_with("-I")) {
      folders.emplace_back(flags[i].substr(2));
    }
  }
  // The system's libraries are too large to copy, and seldom change.
  std::erase_if(folders,
                [](const fs::path& folder) { return folder.string().starts_with("/usr/"); });
  return folders;
}

bool is_plain_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::optional<fs::path> find_testlib(const BuildJob& job) {
  if (job.testlib) {
    for (const fs::path& file : {*job.testlib, *job.testlib / "testlib.h"}) {
      if (is_plain_file(file)) return file;
    }
    throw UsageError("there is no testlib.h at " + job.testlib->string());
  }
  fs::path folder = fs::absolute(job.files.front().original).lexically_normal();
  while (folder.has_relative_path()) {
    folder = folder.parent_path();
    for (const char* name :
         {"testlib.h", "include/testlib.h", "testlib/testlib.h", "third_party/testlib/testlib.h"}) {
      if (is_plain_file(folder / name)) return folder / name;
    }
  }
  return std::nullopt;
}

class IncludeGatherer {
 public:
  IncludeGatherer(const BuildJob& job, std::vector<fs::path> folders)
      : job_(job), folders_(std::move(folders)) {}

  GatheredSources gather() && {
    for (const SourceFile& file : job_.files) add(file.original, file.text, ".src");
    for (std::size_t i = 0; i < result_.files.size(); ++i) redirect_includes(i);
    return std::move(result_);
  }

 private:
  std::string add(const fs::path& file, std::string text, std::string_view extension) {
    std::string name = fmt::format("refute-{}{}", result_.files.size(), extension);
    names_[fs::weakly_canonical(file)] = name;
    result_.files.push_back({file, name, std::move(text)});
    return name;
  }

  std::string copy_name(const fs::path& file) {
    const auto known = names_.find(fs::weakly_canonical(file));
    return known != names_.end() ? known->second
                                 : add(file, read_source(file, Syntax::c_like), ".h");
  }

  std::optional<fs::path> locate(const IncludeDirective& directive, const fs::path& from) const {
    std::string name = directive.name;
    std::ranges::replace(name, '\\', '/');
    const fs::path beside = from.parent_path() / name;
    if (directive.quoted && is_plain_file(beside)) return beside;
    for (const fs::path& folder : folders_) {
      if (is_plain_file(folder / name)) return folder / name;
    }
    return beside.filename() == "testlib.h" ? find_testlib(job_) : std::nullopt;
  }

  void redirect_includes(std::size_t index) {
    const SourceFile file = result_.files[index];  // a copy: the list grows meanwhile
    std::string text;
    std::size_t done = 0;
    for (const IncludeDirective& directive : include_directives(file.text)) {
      if (directive.name.empty()) {
        result_.macro_include_folders.push_back(fs::absolute(file.original).parent_path());
        continue;
      }
      const std::optional<fs::path> local = locate(directive, file.original);
      if (!local) result_.system_headers.push_back(directive.name);
      if (!local || directive.offset < done) continue;
      text.append(file.text, done, directive.offset - done);
      text += '"' + copy_name(*local) + '"';
      done = std::min(directive.offset + directive.name.size() + 2, file.text.size());
    }
    result_.files[index].text = text.append(file.text, done);
  }

  const BuildJob& job_;
  std::vector<fs::path> folders_;
  std::map<fs::path, std::string> names_;
  GatheredSources result_;
};

}  // namespace

bool GatheredSources::needs_system_header(std::string_view name) const {
  return std::ranges::find(system_headers, name) != system_headers.end();
}

GatheredSources gather_includes(const BuildJob& job, const std::vector<std::string>& flags) {
  return IncludeGatherer(job, include_folders(flags)).gather();
}

}  // namespace refute::runner
