#include "inference/statement/constraints/phrases/formula.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace refute::inference::clauses {
namespace {

bool is_among(std::string_view text, std::initializer_list<std::string_view> texts) {
  return std::ranges::find(texts, text) != texts.end();
}

bool is_named(const Term& term) {
  return term.is("name") || term.is("dots") || (term.is("call", "abs") && term.parts[0].is("name"));
}

// Each step that fails leaves the position where it was.
class FormulaReader {
 public:
  FormulaReader(const std::vector<Token>& tokens, std::size_t begin, const NameTest& is_name)
      : tokens_(tokens), is_name_(is_name), at_(begin) {}

  std::optional<Formula> finish(std::optional<Term> term) const {
    if (!term) return std::nullopt;
    return Formula{std::move(*term), at_};
  }

  std::optional<Term> amount() {
    std::optional<Term> left = product();
    while (left && (sees("+") || sees("-")) && continues_formula()) {
      const std::string& sign = tokens_[at_++].text;
      std::optional<Term> right = continues_formula() ? product() : std::nullopt;
      if (!right) {
        --at_;
        break;
      }
      left = operation(std::move(*left), sign, std::move(*right));
    }
    return left;
  }

  std::optional<Term> chain() {
    Term chain{"chain", "", {{"side", "", list()}}};
    if (chain.parts[0].parts.empty()) return std::nullopt;
    while (sees_relation()) {
      const std::size_t start = at_;
      const std::string& sign = tokens_[at_++].text;
      Term side{"side", sign == "=" ? "==" : sign};
      std::optional<Term> first = amount();
      if (!first) {
        at_ = start;
        break;
      }
      const std::size_t after_first = at_;
      at_ = start + 1;
      side.parts = list();
      if (!shares_relation(chain, side, tokens_[start].formula)) {
        side.parts = {std::move(*first)};
        at_ = after_first;
      }
      chain.parts.push_back(std::move(side));
    }
    if (chain.parts.size() < 2) return std::nullopt;
    return chain;
  }

 private:
  bool sees(std::string_view text) const {
    return at_ < tokens_.size() && tokens_[at_].folded == text;
  }
  bool accept(std::string_view text) { return sees(text) && (++at_, true); }
  bool continues_formula() const {
    return at_ < tokens_.size() && tokens_[at_].formula == tokens_[at_ - 1].formula;
  }
  bool sees_relation() const {
    if (sees("in")) {
      return tokens_[at_].formula != 0 ||
             (at_ + 1 < tokens_.size() && tokens_[at_ + 1].text == "{");
    }
    return at_ < tokens_.size() && is_among(tokens_[at_].folded, {"<", "<=", ">", ">=", "=", "!="});
  }
  std::nullopt_t back_to(std::size_t start) {
    at_ = start;
    return std::nullopt;
  }

  // Tells the comma of `1 <= a, b <= n` from that of `1 <= a <= n, b <= 5`.
  bool shares_relation(const Term& chain, const Term& side, int formula) const {
    const Terms& items = side.parts;
    if (items.size() == 1) return true;
    const bool goes_on = sees_relation();
    const bool is_one_formula = tokens_[at_ - 1].formula == formula;
    if (side.text == "==") return !goes_on && is_one_formula && !items[0].has("name");
    if (!std::ranges::all_of(items, [](const Term& t) { return t.has("name") || t.is("dots"); })) {
      return false;
    }
    const bool are_names = std::ranges::all_of(items, is_named);
    if (!goes_on) {
      return are_names && is_one_formula && (formula != 0 || at_ == tokens_.size() || sees(")"));
    }
    if (tokens_[at_].text[0] != side.text[0] || side.text == "!=") return false;
    const Term& start = chain.parts[0].parts[0];
    if (std::ranges::count(items, items.back()) > 1) return false;
    if (chain.parts.size() == 1) return !start.is("name") || start.parts.empty();
    return are_names && is_one_formula && std::ranges::none_of(chain.parts, [&](const Term& other) {
             return std::ranges::count(other.parts, items.back()) > 0;
           });
  }

  Terms list() {
    Terms items;
    for (std::size_t start = at_;; start = at_) {
      if (!items.empty() && !accept(",") && !sees("...") && !items.back().is("dots")) break;
      std::optional<Term> item = amount();
      if (!item) {
        at_ = start;
        break;
      }
      items.push_back(std::move(*item));
    }
    return items;
  }

  // `2N`, `N(N-1)`, and inside $ signs also `H W`.
  bool sees_factor() const {
    if (!continues_formula() || sees_relation()) return false;
    const Token& next = tokens_[at_];
    if (next.follows_space && next.formula == 0) return false;
    return next.type == Token::Type::word || sees("(") || (sees("|") && !is_between_bars_);
  }

  std::optional<Term> product() {
    std::optional<Term> left = power();
    while (left && !left->is("dots") && !left->is("code")) {
      const std::size_t start = at_;
      std::string sign = "*";
      if (sees("*") || sees("/") || sees("%") || sees("mod")) {
        sign = sees("mod") ? "%" : tokens_[at_].text;
        ++at_;
      } else if (!sees_factor()) {
        break;
      }
      std::optional<Term> right = power();
      if (!right || right->is("tuple")) {
        at_ = start;
        break;
      }
      // To the format `1.5e6` is an integer, and `1.5 * 10^6` a real.
      if (sign == "*" && left->is("number") && left->text.find('.') != std::string::npos &&
          right->is("operator", "^") && right->parts[0] == number(10) &&
          right->parts[1].is("number")) {
        left->text += "e" + right->parts[1].text;
        continue;
      }
      left = operation(std::move(*left), sign, std::move(*right));
    }
    return left;
  }

  std::optional<Term> power() {
    const std::size_t start = at_;
    if (accept("-")) {
      std::optional<Term> value = continues_formula() ? power() : std::nullopt;
      if (!value) return back_to(start);
      if (value->is("number")) return Term{"number", "-" + value->text};
      return operation(number(0), "-", std::move(*value));
    }
    std::optional<Term> base = primary();
    if (!base || !accept("^")) return base;
    std::optional<Term> exponent = power();
    if (!exponent) return back_to(start);
    if (exponent->is("set") && exponent->parts.size() == 1) exponent = Term(exponent->parts[0]);
    return operation(std::move(*base), "^", std::move(*exponent));
  }

  std::optional<Terms> enclosed(std::string_view open, std::string_view close) {
    const std::size_t start = at_;
    if (!accept(open)) return std::nullopt;
    const bool was_between_bars = std::exchange(is_between_bars_, open == "|");
    Terms items = list();
    is_between_bars_ = was_between_bars;
    if (items.empty() || !accept(close)) return back_to(start);
    return items;
  }

  std::optional<Term> primary() {
    if (at_ == tokens_.size()) return std::nullopt;
    const Token& token = tokens_[at_];
    if (token.type == Token::Type::number || token.type == Token::Type::code) {
      ++at_;
      return Term{token.type == Token::Type::code ? "code" : "number", token.text};
    }
    if (accept("...")) return Term{"dots"};
    if (auto items = enclosed("(", ")")) {
      return items->size() == 1 ? items->front() : Term{"tuple", "", *items};
    }
    if (auto items = enclosed("{", "}")) return Term{"set", "", *items};
    if (auto items = enclosed("[", "]")) return Term{"range", "", *items};
    if (auto items = enclosed("|", "|")) return Term{"call", "abs", *items};
    if (token.type != Token::Type::word) return std::nullopt;
    if (sees("sum")) return sum();
    if (!is_among(token.folded, {"min", "max", "gcd", "floor", "ceil", "abs", "len"}))
      return name();
    ++at_;
    std::optional<Terms> items = enclosed("(", ")");
    if (!items) items = enclosed("{", "}");
    if (items) return Term{"call", token.folded, *items};
    --at_;
    return name();
  }

  std::optional<Term> name() {
    const Token& token = tokens_[at_++];
    const bool is_word = is_among(token.folded, {"in", "and", "or", "if", "for", "mod"});
    if (is_word || (token.formula == 0 && !sees("_") && !is_name_(token.text))) {
      return back_to(at_ - 1);
    }
    Term name{"name", token.text};
    if (at_ < tokens_.size() && !tokens_[at_].follows_space && continues_formula() &&
        tokens_[at_].type == Token::Type::number) {
      name.parts.push_back({"number", tokens_[at_++].text});
    }
    while (at_ < tokens_.size()) {
      std::optional<Terms> items = tokens_[at_].follows_space ? std::nullopt : enclosed("[", "]");
      if (!items) items = subscripts();
      if (!items) break;
      name.parts.insert(name.parts.end(), items->begin(), items->end());
    }
    return name;
  }

  std::optional<Terms> subscripts() {
    const std::size_t start = at_;
    if (!accept("_") || at_ == tokens_.size()) return back_to(start);
    if (auto items = enclosed("{", "}")) return items;
    const Token& token = tokens_[at_++];
    if (token.type == Token::Type::sign) return back_to(start);
    return Terms{{token.type == Token::Type::number ? "number" : "name", token.text}};
  }

  // Its `text` is the letter that runs, if the sum names one.
  std::optional<Term> sum() {
    const std::size_t start = at_++;
    if (tokens_[start].formula == 0 && !sees("_")) return back_to(start);
    std::string letter;
    while (accept("_") || accept("^")) {
      for (int depth = 0; at_ < tokens_.size();) {
        depth += (sees("{") || sees("(")) - (sees("}") || sees(")"));
        if (letter.empty() && tokens_[at_].type == Token::Type::word) letter = tokens_[at_].text;
        ++at_;
        if (depth <= 0) break;
      }
    }
    std::optional<Term> body = product();
    if (!body) return back_to(start);
    return Term{"sum", letter, {std::move(*body)}};
  }

  const std::vector<Token>& tokens_;
  const NameTest& is_name_;
  std::size_t at_;
  bool is_between_bars_ = false;
};

}  // namespace

std::optional<Formula> read_amount(const std::vector<Token>& tokens, std::size_t begin,
                                   const NameTest& is_name) {
  FormulaReader reader(tokens, begin, is_name);
  return reader.finish(reader.amount());
}

std::optional<Formula> read_chain(const std::vector<Token>& tokens, std::size_t begin,
                                  const NameTest& is_name) {
  FormulaReader reader(tokens, begin, is_name);
  return reader.finish(reader.chain());
}

}  // namespace refute::inference::clauses
