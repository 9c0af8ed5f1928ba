#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace refute::document {

// A file of words/. Each line is `MEANING: WORDS | WORDS | ...`, or a comment after a `#`.
class WordTable {
 public:
  struct Entry {
    std::string_view words, meaning;
  };

  explicit WordTable(std::string_view file_name);

  std::optional<std::string_view> meaning_of(std::string_view words) const;
  std::vector<std::string_view> words_for(std::string_view meaning) const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;  // sorted by their words
};

}  // namespace refute::document
