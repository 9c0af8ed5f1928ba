#pragma once

#include <gumbo.h>

#include <memory_resource>
#include <span>
#include <string>
#include <string_view>

namespace refute::document {

// A page as Gumbo parses it. Throws UsageError for one that is nested too deep to be walked by
// recursion, or too intricate to be parsed quickly.
class HtmlTree {
 public:
  explicit HtmlTree(std::string_view html);

  const GumboNode& root() const { return *root_; }

 private:
  std::string html_;  // the nodes point into it
  // Gumbo frees a tree by recursion, so its memory is released as a whole instead.
  std::pmr::monotonic_buffer_resource memory_;
  std::size_t allocated_ = 0;
  const GumboNode* root_ = nullptr;
};

// These take any node; one that is no element has no children, attributes or tag.
std::span<const GumboNode* const> children_of(const GumboNode& node);
std::string_view attribute_of(const GumboNode& node, const char* name);
bool has_class(const GumboNode& node, std::string_view name);
std::string_view tag_of(const GumboNode& node);

// The first node, of this one and those below it, that is wanted.
template <class Predicate>
const GumboNode* find_node(const GumboNode& node, const Predicate& is_wanted) {
  if (is_wanted(node)) return &node;
  for (const GumboNode* child : children_of(node)) {
    if (const GumboNode* found = find_node(*child, is_wanted)) return found;
  }
  return nullptr;
}

}  // namespace refute::document
