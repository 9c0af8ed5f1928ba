#include "driver/campaign/store/kept_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr std::string_view kKeptHeader = "refute kept inputs 1\n";

}  // namespace

std::vector<std::string> read_kept_inputs(const std::filesystem::path& file) {
  std::string content;
  try {
    content = runner::read_file(file, 2 * kMostKeptBytes);
  } catch (const UsageError&) {
    return {};
  }
  std::string_view rest = content;
  if (!rest.starts_with(kKeptHeader)) return {};
  rest.remove_prefix(kKeptHeader.size());
  std::vector<std::string> inputs;
  for (auto end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
    std::size_t length = 0;
    const auto parsed = std::from_chars(rest.data(), rest.data() + end, length);
    if (parsed.ec != std::errc() || length > rest.size() - end - 1) break;
    inputs.emplace_back(rest.substr(end + 1, length));
    rest.remove_prefix(end + 1 + length);
  }
  return inputs;
}

void add_kept_inputs(const std::filesystem::path& file, const std::vector<std::string>& inputs) {
  const std::vector<std::string> on_file = read_kept_inputs(file);
  std::string content(kKeptHeader);
  std::set<std::string_view> written;
  for (std::size_t rank = 0; rank < std::max(inputs.size(), on_file.size()); ++rank) {
    for (const auto* list : {&on_file, &inputs}) {
      if (rank >= list->size() || written.size() == kMostKeptInputs) continue;
      const std::string& input = (*list)[rank];
      if (content.size() + input.size() > kMostKeptBytes || !written.insert(input).second) continue;
      content += fmt::format("{}\n{}", input.size(), input);
    }
  }
  runner::write_atomically(file, content);
}

}  // namespace refute::campaign
