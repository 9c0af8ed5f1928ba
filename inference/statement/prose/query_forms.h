#pragma once

#include <string>
#include <vector>

#include "inference/statement/prose/descriptions.h"

namespace refute::inference::prose {

// One kind of query: "1 l r", "pop".
struct QueryForm {
  std::string lead;
  std::vector<Mention> names;
};

// Whatever looks like one, in quotes or at the start of a list item. The samples tell which are.
std::vector<QueryForm> query_forms(const Tokens& tokens);

// Those that are told as "if t = 1, two integers l and r follow".
std::vector<QueryForm> conditional_forms(const Tokens& tokens);

}  // namespace refute::inference::prose
