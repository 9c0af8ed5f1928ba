#include "runner/build/source/python_modules.h"

#include <set>

#include "runner/build/selection.h"
#include "runner/os/files.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

bool starts_statement(const std::vector<CodeToken>& tokens, std::size_t at) {
  if (at == 0) return true;
  const CodeToken& previous = tokens[at - 1];
  return previous.is(";") || previous.is(":") ||
         (previous.line != tokens[at].line && !previous.is("\\"));
}

// The `a` of "import a.b as c, ..." and of "from a.b import c".
std::vector<std::string> imported_names(std::string_view text) {
  const std::vector<CodeToken> tokens = code_tokens(text, Syntax::python);
  std::vector<std::string> names;
  bool in_from = false;
  bool in_import = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const CodeToken& token = tokens[i];
    if (starts_statement(tokens, i)) {
      in_from = token.is("from");
      in_import = false;
    }
    in_import |= token.is("import") && !in_from;
    const bool name_follows =
        (in_from && token.is("from")) || (in_import && (token.is("import") || token.is(",")));
    if (name_follows && tokens[i + 1].kind == CodeToken::Kind::word) {
      names.emplace_back(tokens[i + 1].text);
    }
  }
  return names;
}

std::vector<fs::path> files_of_module(const fs::path& folder, const std::string& name) {
  if (is_file(folder / (name + ".py"))) return {folder / (name + ".py")};
  if (!is_folder(folder / name)) return {};
  std::vector<fs::path> files = visible_files_below(folder / name);
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".py"; });
  return files;
}

bool is_standard_module(const std::string& name, const fs::path& standard_library) {
  // These are written in C, so they have no file there.
  static const std::set<std::string> built_in = {"array", "cmath",  "itertools", "math",
                                                 "mmap",  "select", "sys",       "time"};
  std::error_code ignored;
  return built_in.contains(name) || fs::exists(standard_library / name, ignored) ||
         fs::exists(standard_library / (name + ".py"), ignored);
}

// The copy is UTF-8, whatever a comment such as "# coding: cp949" says of the original.
void cancel_coding_comment(std::string& text) {
  const std::size_t second_line_end = text.find('\n', text.find('\n') + 1);
  for (const CodeToken& token :
       tokenize(std::string_view(text).substr(0, second_line_end), Syntax::python)) {
    if (token.kind != CodeToken::Kind::comment || !mentions(token.text, "coding")) continue;
    text.replace(token.text.data() - text.data() + 1, token.text.size() - 1, token.text.size() - 1,
                 ' ');
  }
}

}  // namespace

std::vector<SourceFile> gather_modules(const SourceFile& script, const fs::path& standard_library) {
  const fs::path folder = script.original.parent_path();
  const std::string stem = fs::path(script.name).stem();
  const char* prefix = is_standard_module(stem, standard_library) ? "my_" : "";
  std::vector<SourceFile> files = {{script.original, prefix + stem + ".py", script.text}};
  std::set<std::string> seen = {stem};
  for (std::size_t i = 0; i < files.size(); ++i) {
    cancel_coding_comment(files[i].text);
    for (const std::string& name : imported_names(files[i].text)) {
      if (!seen.insert(name).second || is_standard_module(name, standard_library)) continue;
      for (const fs::path& file : files_of_module(folder, name)) {
        files.push_back({file, file.lexically_relative(folder), read_source(file, Syntax::python)});
      }
    }
  }
  return files;
}

}  // namespace refute::runner
