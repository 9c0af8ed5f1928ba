#include <algorithm>
#include <utility>

#include "inference/statement/document/block.h"
#include "inference/statement/document/characters.h"
#include "inference/statement/document/html_tree.h"
#include "support/text.h"

namespace refute::document {
namespace {

bool is_listed(std::string_view name, std::string_view list) {
  return !name.empty() && contains(list, ' ' + std::string(name) + ' ');
}

bool is_text_node(const GumboNode& node) {
  return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE ||
         node.type == GUMBO_NODE_CDATA;
}

std::string_view first_text_of(const GumboNode& node) {
  const auto children = children_of(node);
  return !children.empty() && is_text_node(*children[0]) ? children[0]->v.text.text : "";
}

std::string text_below(const GumboNode& node) {
  std::string text;
  find_node(node, [&](const GumboNode& below) {
    if (is_text_node(below)) text += visible_text(below.v.text.text);
    return false;
  });
  return text;
}

// MathJax 2 keeps the source of each formula in one, after what it rendered.
bool is_tex_script(const GumboNode& node) {
  return tag_of(node) == "script" && attribute_of(node, "type").starts_with("math/tex");
}

bool is_mathjax2_output(const GumboNode& node) {
  return attribute_of(node, "class").starts_with("MathJax") || has_class(node, "MathJax_CHTML") ||
         has_class(node, "MJX_Assistive_MathML");
}

bool is_page_furniture(const GumboNode& node) {
  if (is_listed(tag_of(node),
                " head title script style nav footer button textarea select svg"
                " noscript iframe del s strike ")) {
    return true;
  }
  for (const char* name : {"btn", "btn-copy", "div-btn-copy", "input-output-copier", "sidebar",
                           "MathJax_Preview", "mjx-copytext", "tex-font-style-striked"}) {
    if (has_class(node, name)) return true;
  }
  const std::string_view id = attribute_of(node, "id");
  return id == "sidebar" || id == "footer";
}

class PageReader {
 public:
  explicit PageReader(const GumboNode& root)
      : has_tex_scripts_(find_node(root, is_tex_script) != nullptr) {
    const GumboNode* english =
        find_node(root, [](const GumboNode& node) { return has_class(node, "lang-en"); });
    has_english_ =
        english && find_node(*english, [](const GumboNode& node) { return tag_of(node) == "pre"; });
    read(root);
    end_block();
  }

  Blocks take_blocks() { return std::move(blocks_); }

 private:
  void write(std::string_view text) {
    block_.text += text;
    block_.literal += text;
  }

  void end_block() {
    if (block_.kind == Block::Kind::preformatted || !trim(block_.text).empty()) {
      blocks_.push_back(block_);
    }
    block_ = {block_.kind};
  }

  void read_children(const GumboNode& node) {
    for (const GumboNode* child : children_of(node)) read(*child);
  }

  void read_as(Block::Kind kind, const GumboNode& node) {
    if (block_.kind == Block::Kind::preformatted) return read_children(node);
    end_block();
    const Block::Kind outer = std::exchange(block_.kind, kind);
    read_children(node);
    end_block();
    block_.kind = outer;
  }

  // A formula or code inside another needs no delimiters of its own.
  template <class Read>
  void delimited(std::string_view open, std::string_view close, const Read& read_inside) {
    const bool is_inside = std::exchange(is_delimited_, true);
    if (!is_inside) block_.text += open;
    read_inside();
    if (!is_inside) block_.text += close;
    is_delimited_ = is_inside;
  }

  void write_tex(const GumboNode& source) {
    delimited("\\(", "\\)", [&] { write(with_single_spaces(text_below(source))); });
  }

  // KaTeX and MathJax hold a formula as TeX, as MathML and as glyphs; the first is the best.
  void read_rendered_formula(const GumboNode& node) {
    if (is_in_rendered_formula_) return read_children(node);
    const auto below = [&](std::string_view tag) {
      return find_node(node, [&](const GumboNode& other) { return tag_of(other) == tag; });
    };
    if (const GumboNode* tex = below("annotation")) return write_tex(*tex);
    const GumboNode* mathml = below("math");
    is_in_rendered_formula_ = true;
    delimited("\\(", "\\)", [&] { read_children(mathml ? *mathml : node); });
    is_in_rendered_formula_ = false;
  }

  // Writes what stands before each child of a MathML element.
  void read_operands(const GumboNode& node, std::initializer_list<std::string_view> prefixes) {
    const auto* prefix = prefixes.begin();
    for (const GumboNode* child : children_of(node)) {
      if (tag_of(*child).empty() || prefix == prefixes.end()) continue;
      block_.text.append(*prefix++) += '{';
      read(*child);
      block_.text += '}';
    }
  }

  void read_between(std::string_view open, const GumboNode& node) {
    block_.text += open;
    read_children(node);
    block_.text += '}';
  }

  bool read_mathematics(const GumboNode& node, std::string_view tag) {
    if (tag == "math" || tag == "mjx-container" || has_class(node, "katex")) {
      read_rendered_formula(node);
    } else if (is_mathjax2_output(node)) {
      if (!has_tex_scripts_) read_rendered_formula(node);
    } else if (tag == "var" || has_class(node, "tex-span") || has_class(node, "math")) {
      const std::string_view text = first_text_of(node);
      const bool has_delimiters =
          text.starts_with('$') || text.starts_with("\\(") || text.starts_with("\\[");
      delimited(has_delimiters ? "" : "\\(", has_delimiters ? "" : "\\)",
                [&] { read_children(node); });
    } else if (tag == "sub" || tag == "sup") {
      read_between(tag == "sub" ? "_{" : "^{", node);
    } else if (tag == "msqrt") {
      read_between("\\sqrt{", node);
    } else if (is_listed(tag, " msub munder msubsup munderover ")) {
      read_operands(node, {"", "_", "^"});
    } else if (tag == "msup" || tag == "mover") {
      read_operands(node, {"", "^"});
    } else if (tag == "mfrac") {
      read_operands(node, {"\\frac", ""});
    } else if (tag == "mspace") {
      block_.text += "\\ ";
    } else if (tag == "mo" && is_listed(first_text_of(node), " { } ")) {
      block_.text.append("\\").append(first_text_of(node));
    } else {
      return false;
    }
    return true;
  }

  void read_break(const GumboNode& node, std::string_view tag) {
    const bool keeps_lines = block_.kind != Block::Kind::paragraph || is_delimited_;
    if (tag == "br") return write("\n");
    const auto end_line = [&] {
      if (!keeps_lines) return end_block();
      if (!block_.literal.empty() && !block_.literal.ends_with('\n')) write("\n");
    };
    end_line();
    const std::size_t size = block_.literal.size();
    read_children(node);
    if (has_class(node, "test-example-line") && block_.literal.size() == size) write("\n");
    end_line();
  }

  void read(const GumboNode& node) {
    if (is_text_node(node)) return write(visible_text(node.v.text.text));
    if (is_tex_script(node)) return write_tex(node);
    if (is_page_furniture(node) || (has_english_ && has_class(node, "lang-ja"))) return;
    const std::string_view tag = tag_of(node);
    if (read_mathematics(node, tag)) return;
    if (tag == "pre") {
      read_as(Block::Kind::preformatted, node);
    } else if (has_class(node, "problem-label")) {
      read_as(Block::Kind::label, node);
    } else if (attribute_of(node, "id") == "problem_title" || has_class(node, "h2") ||
               (has_class(node, "title") && has_class(*node.parent, "header"))) {
      read_as(Block::Kind::title, node);
    } else if (is_listed(tag, " h1 h2 h3 h4 h5 h6 ")) {
      read_as(Block::Kind::heading, node);
    } else if (block_.kind != Block::Kind::preformatted &&
               (is_listed(tag, " code tt kbd samp ") || has_class(node, "tex-font-style-tt"))) {
      delimited("`", "`", [&] { read_children(node); });
    } else if (tag == "img" && has_class(node, "tex-formula")) {
      block_.text += "[a formula in a picture]";
    } else if (tag == "td" || tag == "th") {
      read_children(node);
      write("\t");
    } else if (is_listed(tag,
                         " br p div li ul ol dl dt dd tr table section article blockquote hr"
                         " center header main figure details summary ")) {
      read_break(node, tag);
    } else {
      read_children(node);
    }
  }

  bool has_tex_scripts_;
  bool has_english_ = false;
  bool is_delimited_ = false;
  bool is_in_rendered_formula_ = false;
  Block block_;
  Blocks blocks_;
};

}  // namespace

Blocks read_html(std::string_view html) {
  const HtmlTree tree(html);
  return PageReader(tree.root()).take_blocks();
}

}  // namespace refute::document
