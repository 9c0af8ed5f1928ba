#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace refute::inference::clauses {

struct Pattern {
  enum class Type { word, rule, sequence, choice, optional, repetition, unless };

  Type type = Type::sequence;
  std::string text = {};  // the word, or the rule's name
  std::vector<Pattern> parts = {};
  std::string head = {}, argument = {};  // of a sequence: what follows its `=>`
  std::size_t rule = 0;
};

// Rules by name. english.phrases explains how they are written.
class PhraseTable {
 public:
  // Those of every language. They extend each other's rules.
  static const PhraseTable& embedded();

  // Throws std::logic_error for a line that does not parse, or a rule that nothing defines.
  explicit PhraseTable(const std::vector<std::string_view>& sources);

  std::size_t find(std::string_view name) const;
  // A choice, whose text is the rule's name. It has no parts if the matcher has it built in.
  const Pattern& operator[](std::size_t rule) const { return rules_[rule]; }

 private:
  std::size_t declare(const std::string& name);
  Pattern parse_choice(std::string_view& line);
  Pattern parse_item(std::string_view& line);

  std::vector<Pattern> rules_;
  std::map<std::string, std::size_t, std::less<>> numbers_;
};

}  // namespace refute::inference::clauses
