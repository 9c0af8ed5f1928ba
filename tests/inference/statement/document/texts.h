#pragma once

#include <string>
#include <vector>

#include "inference/statement/statement.h"

namespace refute::document {

using Texts = std::vector<std::string>;

inline Texts texts_of(const std::vector<Statement::Paragraph>& paragraphs) {
  Texts texts;
  for (const auto& [text, is_template] : paragraphs) {
    texts.push_back(is_template ? "template: " + text : text);
  }
  return texts;
}

// Each input, then its answer.
inline Texts samples_of(const Statement& statement) {
  Texts texts;
  for (const auto& [input, answer] : statement.samples) texts.insert(texts.end(), {input, answer});
  return texts;
}

}  // namespace refute::document
