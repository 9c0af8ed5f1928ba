#include "inference/statement/document/html_tree.h"

#include <algorithm>
#include <map>
#include <string>

#include "inference/statement/document/characters.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::document {
namespace {

// Browsers stop nesting at the same depth.
constexpr int kDeepestElement = 512;
// A real page of several megabytes needs a tenth of this.
constexpr std::size_t kMostTreeBytes = std::size_t{512} << 20;
// A page full of rendered formulas has a tenth of these.
constexpr int kMostTags = 400'000;
// Gumbo compares each attribute of a tag with all before it.
constexpr std::size_t kMostAttributes = 2000;

[[noreturn]] void refuse_page() {
  throw UsageError(
      "the statement's HTML is too intricate to read; paste the problem's text instead");
}

bool needs_no_end_tag(std::string_view name) {
  return contains(
      " area base br col dd dt embed hr img input li link meta option p param source td"
      " th tr track wbr ",
      ' ' + std::string(name) + ' ');
}

// Inside SVG or MathML, Gumbo 0.10 takes these for HTML's own and fails an assertion.
bool confuses_gumbo(std::string_view name) {
  return contains(" caption colgroup frameset html select tbody td template tfoot th thead tr ",
                  ' ' + std::string(name) + ' ');
}

// The place after the tag whose name ends at `at`.
std::size_t end_of_tag(std::string_view html, std::size_t at) {
  for (std::size_t words = 0; at < html.size() && html[at] != '>'; ++at) {
    if (is_one_of(html[at], "\"'") && html[at - 1] == '=') {
      at = std::min(html.find(html[at], at + 1), html.size() - 1);
    }
    const bool ends_word = is_one_of(html[at], " \t\n/\"'") && !is_space(html[at - 1]);
    if (ends_word && ++words > kMostAttributes) refuse_page();
  }
  return at;
}

// Gumbo takes time in the square of the depth, so that is estimated first.
void check_open_tags(std::string_view page) {
  const std::string html = lowercase(page);
  std::map<std::string, int> open;
  int depth = 0, tags = 0;
  for (std::size_t at = html.find('<'); at != std::string::npos; at = html.find('<', at)) {
    const bool closes = char_at(html, ++at) == '/';
    const std::size_t start = at + (closes ? 1 : 0);
    if (!is_letter(char_at(html, start))) continue;
    if (++tags > kMostTags) refuse_page();
    at = end_of_run(html, start, [](char c) { return !is_one_of(c, " \t\n/>"); });
    const std::string name = html.substr(start, at - start);
    at = end_of_tag(html, at);
    const bool is_foreign = open["svg"] > 0 || open["math"] > 0;
    if (!closes && is_foreign && confuses_gumbo(name)) refuse_page();
    if (!closes && (name == "script" || name == "style")) {
      at = html.find("</" + name, at);
    } else if (closes && open[name] > 0) {
      --open[name];
      --depth;
    } else if (!closes && !needs_no_end_tag(name)) {
      const bool closes_itself = html[at - 1] == '/' && (is_foreign || name == "svg");
      if (closes_itself) continue;
      ++open[name];
      if (++depth > kDeepestElement) refuse_page();
    }
  }
}

void check_depth(const GumboNode& node, int depth) {
  if (depth > kDeepestElement) refuse_page();
  for (const GumboNode* child : children_of(node)) check_depth(*child, depth + 1);
}

}  // namespace

HtmlTree::HtmlTree(std::string_view html) : html_(html) {
  // Gumbo 0.10 fails an assertion on such a section in MathML in a table.
  replace_each(html_, "<![CDATA[", " ");
  check_open_tags(html_);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  options.userdata = this;
  options.allocator = [](void* self, std::size_t size) {
    HtmlTree& tree = *static_cast<HtmlTree*>(self);
    tree.allocated_ += size;
    if (tree.allocated_ > kMostTreeBytes) refuse_page();  // Gumbo holds nothing but this memory
    return tree.memory_.allocate(std::max<std::size_t>(size, 1), alignof(void*));
  };
  options.deallocator = [](void*, void*) {};
  root_ = gumbo_parse_with_options(&options, html_.data(), html_.size())->root;
  check_depth(*root_, 0);
}

std::span<const GumboNode* const> children_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  const GumboVector& children = node.v.element.children;
  return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

std::string_view attribute_of(const GumboNode& node, const char* name) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  const GumboAttribute* attribute = gumbo_get_attribute(&node.v.element.attributes, name);
  return attribute ? attribute->value : "";
}

bool has_class(const GumboNode& node, std::string_view name) {
  const std::string_view classes = attribute_of(node, "class");
  if (!contains(classes, name)) return false;
  const auto names = split_tokens(classes);
  return std::ranges::find(names, name) != names.end();
}

std::string_view tag_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  if (node.v.element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(node.v.element.tag);
  const GumboStringPiece& source = node.v.element.original_tag;
  const std::string_view tag(source.data, source.length);
  const std::size_t start = std::min(tag.find_first_not_of("</>"), tag.size());
  return tag.substr(start, tag.find_first_of(" \t\n/>", start) - start);
}

}  // namespace refute::document
