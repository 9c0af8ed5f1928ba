#include "inference/statement/document/words.h"

#include <algorithm>
#include <map>

#include "support/text.h"

namespace refute::document {

WordTable::WordTable(std::string_view file_name) {
  static const std::map<std::string_view, std::string_view> files = {
#include "document_words.inc"
  };
  for (std::string_view line : split_lines(files.at(file_name))) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with('#') || colon == std::string_view::npos) continue;
    const std::string_view meaning = line.substr(0, colon);
    line.remove_prefix(colon + 1);
    while (!line.empty()) {
      const std::size_t bar = std::min(line.find(" | "), line.size());
      entries_.push_back({trim(line.substr(0, bar)), meaning});
      line.remove_prefix(std::min(bar + 2, line.size()));
    }
  }
  std::ranges::stable_sort(entries_, {}, &Entry::words);
}

std::optional<std::string_view> WordTable::meaning_of(std::string_view words) const {
  const auto found = std::ranges::lower_bound(entries_, words, {}, &Entry::words);
  if (found == entries_.end() || found->words != words) return std::nullopt;
  return found->meaning;
}

std::vector<std::string_view> WordTable::words_for(std::string_view meaning) const {
  std::vector<std::string_view> words;
  for (const Entry& entry : entries_) {
    if (entry.meaning == meaning) words.push_back(entry.words);
  }
  return words;
}

}  // namespace refute::document
