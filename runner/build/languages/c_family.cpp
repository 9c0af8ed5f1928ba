// C and C++.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>

#include "runner/build/languages/compiler_options.h"
#include "runner/build/languages/precompiled_header.h"
#include "runner/build/source/includes.h"
#include "runner/build/toolchain.h"
#include "runner/embedded.h"
#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

struct Standard {
  std::string option;
  std::string_view symptom;  // it is tried only if the first standard's errors mention this
};

struct Dialect {
  std::string name;  // for -x
  fs::path compiler;
  std::vector<Standard> standards;  // the judge's first
};

Words flavour_flags(Flavour flavour) {
  switch (flavour) {
    case Flavour::plain: return {};
    case Flavour::unoptimised: return {"-O0"};
    case Flavour::coverage: return {"-fsanitize-coverage=trace-pc,trace-cmp"};
    case Flavour::sanitized:
      return {"-O1",
              "-g",
              "-fno-omit-frame-pointer",
              "-fsanitize=address,undefined",
              "-fno-sanitize-recover=all",
              "-D_GLIBCXX_ASSERTIONS"};
  }
  return {};
}

// The fork server comes first, so that it starts before any constructor of the program.
Words linked_sources(Flavour flavour) {
  if (flavour == Flavour::coverage) return {"fork_server.c", "coverage.c"};
  if (flavour == Flavour::sanitized) return {"fork_server.c", "sanitizer_defaults.c"};
  return {"fork_server.c"};
}

fs::path embedded_object(const fs::path& compiler, const std::string& source_name) {
  const Words options = {"-O2", "-c", "-o", "embedded.o", "-x", "c", embedded_file(source_name)};
  const CacheEntry entry(concatenated({{identity_of(compiler)}, options}));
  const auto compile = [&](const fs::path& folder) {
    return run_compiler(concatenated({{compiler}, options}), folder);
  };
  return entry.ensure_own(compile) / "embedded.o";
}

// Makes the compiler's messages and the sanitizers' reports name the user's file.
std::string line_marker(const fs::path& file) {
  std::string name = file.string();
  boost::replace_all(name, "\\", "\\\\");
  boost::replace_all(name, "\"", "\\\"");
  boost::replace_all(name, "\n", "\\n");
  return fmt::format("#line 1 \"{}\"\n", name);
}

std::size_t count_errors(const CompileError& error) {
  std::vector<std::string> found;
  return boost::find_all(found, error.message, "error").size();
}

bool has_flag(const Words& flags, std::string_view start) {
  return std::ranges::any_of(flags, [&](const auto& flag) { return flag.starts_with(start); });
}

class NativeBuild {
 public:
  NativeBuild(const BuildJob& job, Dialect dialect)
      : source_(job.source),
        flavour_(job.flavour),
        dialect_(std::move(dialect)),
        flags_(concatenated(
            {job.flags_or({"-O2", "-DONLINE_JUDGE", "-DBOJ"}), flavour_flags(job.flavour)})),
        sources_(gather_includes(job, flags_)),
        unit_count_(job.files.size()) {
    if (has_flag(flags_, "-std=")) dialect_.standards.resize(1);
  }

  Words key() const {
    Words key = concatenated({{dialect_.name, identity_of(dialect_.compiler)}, flags_});
    for (const std::string& source_name : linked_sources(flavour_)) {
      key.emplace_back(embedded_text(source_name));
    }
    for (const SourceFile& file : sources_.files) {
      // Only a sanitized program knows its folder, so a moved file is not built again.
      key.push_back(flavour_ == Flavour::sanitized ? file.original : file.original.filename());
      key.push_back(file.text);
    }
    return key;
  }

  std::optional<CompileError> operator()(const fs::path& folder) const {
    const fs::path copies = folder / "sources";
    for (const SourceFile& file : sources_.files) {
      write_atomically(copies / file.name, line_marker(file.original) + file.text);
    }
    auto error = compile_in_any_standard(folder);
    if (!error) {
      std::error_code ignored;
      fs::remove_all(copies, ignored);
      return std::nullopt;
    }
    for (const SourceFile& file : sources_.files) {
      boost::replace_all(error->message, (copies / file.name).string(), file.original.string());
      boost::replace_all(error->message, file.name, file.original.string());
    }
    return error;
  }

 private:
  // If none fits, the errors are those of the standard that found the fewest.
  std::optional<CompileError> compile_in_any_standard(const fs::path& folder) const {
    std::optional<CompileError> fewest = compile(dialect_.standards.front(), folder);
    if (!fewest) return std::nullopt;
    const std::string first = fewest->message;
    refuse_missing_parts(first);
    if (!mentions(first, "error")) return fewest;  // it broke a limit, and would again
    for (std::size_t i = 1; i < dialect_.standards.size(); ++i) {
      if (!mentions(first, dialect_.standards[i].symptom)) continue;
      auto error = compile(dialect_.standards[i], folder);
      if (!error) return std::nullopt;
      if (count_errors(*error) < count_errors(*fewest)) fewest = std::move(error);
    }
    return fewest;
  }

  void refuse_missing_parts(std::string_view errors) const {
    if (mentions(errors, "testlib.h: No such file") || mentions(errors, "testlib.h' file not")) {
      throw UsageError(fmt::format(
          "{} needs testlib.h. Get it from https://github.com/MikeMirzayanov/testlib and put it "
          "beside or above that file, or name it with --testlib",
          source_.string()));
    }
    if (flavour_ == Flavour::sanitized && mentions(errors, "cannot find") &&
        (mentions(errors, "asan") || mentions(errors, "ubsan"))) {
      throw UsageError(dialect_.compiler.string() +
                       " is installed without its sanitizer libraries");
    }
  }

  std::optional<CompileError> compile(const Standard& standard, const fs::path& folder) const {
    const Words command = compile_command(standard, folder);
    // It runs in the user's folder: flags may hold relative paths, and messages quote the source.
    std::error_code ignored;
    const fs::path here = fs::current_path(ignored);
    const Words environment = {"TMPDIR=" + folder.string()};
    if (!has_flag(flags_, "-fsanitize=")) {
      auto error = run_compiler(concatenated({command, {"-static", "-s"}}), here, environment);
      if (!error || !mentions(error->message, "cannot find -l")) return error;
    }
    // A fixed address keeps coverage the same in every run, and older ASan clear of the heap.
    return run_compiler(
        concatenated({command, {"-no-pie"}, own_runtime_options(dialect_.compiler)}), here,
        environment);
  }

  Words compile_command(const Standard& standard, const fs::path& folder) const {
    const Words flags = concatenated({{standard.option}, flags_});
    Words command = {dialect_.compiler, "-w", "-pipe", "-o", folder / kBinaryName};
    if (dialect_.name == "c") command = concatenated({command, old_c_options()});
    if (dialect_.name == "c++" && sources_.needs_system_header("bits/stdc++.h")) {
      command = concatenated({command, precompiled_header_options(dialect_.compiler, flags)});
    }
    if (const fs::path home = sources_.files.front().original.parent_path(); !home.empty()) {
      command.push_back("-fmacro-prefix-map=" + (home / "").string() + "=");
    }
    for (const std::string& source_name : linked_sources(flavour_)) {
      command.push_back(embedded_object(dialect_.compiler, source_name));
    }
    command.insert(command.end(), {"-x", dialect_.name});
    for (std::size_t i = 0; i < unit_count_; ++i) {
      command.push_back(folder / "sources" / sources_.files[i].name);
    }
    return concatenated({command, {"-x", "none"}, flags, {"-lm"}});
  }

  fs::path source_;
  Flavour flavour_;
  Dialect dialect_;
  Words flags_;
  GatheredSources sources_;
  std::size_t unit_count_;
};

BuildSteps native_steps(const BuildJob& job, Dialect dialect) {
  const NativeBuild build(job, std::move(dialect));
  return {.key = build.key(),
          .compile = build,
          .program = {.runtime = Runtime::native, .flavour = job.flavour, .command = {"{binary}"}}};
}

}  // namespace

BuildSteps c_steps(const BuildJob& job) {
  return native_steps(
      job,
      {"c", require_tool({"gcc", "clang", "cc"}, job.source), {{"-std=gnu11"}, {"-std=gnu2x"}}});
}

BuildSteps cpp_steps(const BuildJob& job) {
  // C++17 took the names size, data and byte from older programs, and C++14 took gets.
  return native_steps(job, {"c++",
                            require_tool({"g++", "clang++", "c++"}, job.source),
                            {{"-std=gnu++17"},
                             {"-std=gnu++2b"},
                             {"-std=gnu++14", "is ambiguous"},
                             {"-std=gnu++11", "gets"}}});
}

}  // namespace refute::runner
