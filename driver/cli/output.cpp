#include "driver/cli/output.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::cli {
namespace {

bool takes_colour(int descriptor) {
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void print_error(const campaign::Error& error) {
  const std::string text = report::to_terminal(error, {.colour = takes_colour(STDERR_FILENO)});
  std::fwrite(text.data(), 1, text.size(), stderr);
}

// Renaming over a pipe, a device or a link would replace it.
void write_report(const std::filesystem::path& file, const std::string& text) {
  std::error_code ignored;
  const auto status = symlink_status(file, ignored);
  if (!exists(status) || is_regular_file(status)) {
    runner::write_atomically(file, text);
  } else if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) {
    throw HarnessError("cannot write " + file.string() + ": " + std::strerror(errno));
  }
}

}  // namespace

void print(std::string_view text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  // A reader such as `head` may leave early; that is its right.
  if (!written && errno != EPIPE) {
    throw HarnessError(std::string("cannot write to standard output: ") + std::strerror(errno));
  }
}

std::string json_document(const nlohmann::ordered_json& members) {
  nlohmann::ordered_json document = {{"schema", report::kJsonSchema}};
  document.update(members);
  return document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

int print_report(report::Report report, const Arguments& arguments) {
  try {
    if (const auto file = arguments.text("junit")) write_report(*file, report::to_junit(report));
    if (const auto file = arguments.text("html")) write_report(*file, report::to_html(report));
  } catch (const HarnessError& error) {
    if (!report.error) report.error = {error.what(), std::nullopt, campaign::kExitHarnessError};
  }
  if (arguments.has("json")) {
    print(report::to_json(report));
  } else if (report.generated) {
    print(*report.generated);
  } else {
    print(report::to_terminal(report, {takes_colour(STDOUT_FILENO), arguments.has("stats")}));
  }
  if (report.error) print_error(*report.error);
  return report::exit_status(report);
}

int print_report(const campaign::Error& error, bool as_json) {
  print_error(error);
  if (as_json) std::fputs(report::to_json({{.error = error}}).c_str(), stdout);
  return error.status;
}

}  // namespace refute::cli
