#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inference/statement/prose/prose.h"

namespace refute::inference::templates {

// The ways in which the templates that a statement shows may fit together, likeliest first. The
// kinds of query may also stand in its sentences, as `1 x`.
std::vector<InputTemplate> templates_shown(const Statement& statement,
                                           std::span<const std::string> samples);

// The layouts that the samples alone suggest, likeliest first, with the statement's names where
// its Input section has one for each column.
std::vector<InputTemplate> templates_from_samples(const Statement& statement,
                                                  std::span<const std::string> samples);

}  // namespace refute::inference::templates
