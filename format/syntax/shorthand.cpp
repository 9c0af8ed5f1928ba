#include "format/syntax/shorthand.h"

#include <algorithm>
#include <set>
#include <utility>

#include "format/limits.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

using TokenList = std::vector<Token>;

bool is_name_token(const Token& token) {
  return token.kind == Token::Kind::name && !token.is("in");
}

bool is_order_sign(const Token& token) {
  return token.is("<") || token.is("<=") || token.is(">") || token.is(">=");
}

bool is_comparison(const Token& token) {
  return is_order_sign(token) || token.is("==") || token.is("!=");
}

bool ends_item(const Token& token) { return token.is(",") || token.is("~"); }

// Takes tokens up to the end of the line, a bracket that closes an earlier one, or a token outside
// all brackets for which `stops` holds.
template <class Stops>
TokenList take_until(Tokens& tokens, Stops stops) {
  TokenList taken;
  for (int depth = 0; !tokens.at(Token::Kind::end);) {
    const Token& token = tokens.peek();
    const bool closes = token.is(")") || token.is("]") || token.is("}");
    if (depth == 0 && (closes || stops(token))) break;
    depth += token.is("(") || token.is("[") || token.is("{") ? 1 : closes ? -1 : 0;
    taken.push_back(tokens.take());
  }
  return taken;
}

TokenList take_operand(Tokens& tokens) {
  return take_until(tokens, [](const Token& token) {
    return ends_item(token) || is_comparison(token) || token.is("in");
  });
}

// Copies a line's tokens, and knows which names stand for something so far.
class Rewriter {
 protected:
  Rewriter(const Declarations& declared, Tokens& tokens) : declared_(declared), tokens_(tokens) {}

  bool is_known(const Token& name) const {
    return earlier_names_.contains(name.text) || declared_.find(name.text);
  }

  void emit(const Token& token) {
    if (is_name_token(token)) earlier_names_.insert(token.text);
    output_.push_back(token);
  }

  void emit(const TokenList& tokens) {
    for (const Token& token : tokens) emit(token);
  }

  void emit_word(std::string text, Location where) {
    output_.push_back({Token::Kind::symbol, std::move(text), where});
  }

  TokenList finish() {
    emit(tokens_.peek());
    return std::move(output_);
  }

  const Declarations& declared_;
  Tokens& tokens_;
  TokenList output_;

 private:
  std::set<std::string> earlier_names_;
};

// `1 <= l < r <= n` becomes `l in 1 <=..<= n, r in l <..<= n`.
class InequalityRewriter : Rewriter {
 public:
  InequalityRewriter(const Declarations& declared, Tokens& tokens) : Rewriter(declared, tokens) {}

  TokenList run() {
    while (!tokens_.at(Token::Kind::end)) {
      Tokens ahead = tokens_;
      take_operand(ahead);
      if (is_comparison(ahead.peek())) {
        chain();
      } else if (!tokens_.peek().is("(") || ++open_brackets_ > kMaxNesting) {
        emit(take_until(tokens_, ends_item));
      }
      if (!tokens_.at(Token::Kind::end)) emit(tokens_.take());
    }
    return finish();
  }

 private:
  // Names between two signs, with their brackets and commas.
  struct Link {
    Token sign;  // before them
    TokenList tokens;
    TokenList names;
  };

  void chain() {
    TokenList first = take_operand(tokens_);
    const Token opening = tokens_.peek();
    std::vector<Link> links;
    while (std::optional<Link> link = take_link(links.empty())) links.push_back(std::move(*link));
    if (links.empty() || first.empty()) refuse_incomplete(first, opening);
    const Token closing = tokens_.take();
    const TokenList last = take_operand(tokens_);
    if (is_comparison(tokens_.peek())) {
      refuse(declared_.format, tokens_.peek().where,
             "a chain has one bound at each end and only new names between, as in "
             "'1 <= l <= r <= n'");
    }
    for (const Link& link : links) {
      if (link.sign.text[0] != closing.text[0]) {
        refuse(declared_.format, link.sign.where,
               "the signs of a chain all point one way, as in '1 <= l < r <= n'");
      }
      if (&link != &links.front()) emit_word(",", link.sign.where);
      emit(link.tokens);
      emit_word("in", link.sign.where);
      emit(first);
      emit_word(link.sign.text + ".." + closing.text, link.sign.where);
      emit(last);
      first = extreme_of(link.names, closing.text[0] == '<' ? "max" : "min");
    }
  }

  // The first link may hide a name of an outer block; later, such a name is the bound.
  std::optional<Link> take_link(bool is_first) {
    Tokens ahead = tokens_;
    Link link{ahead.take()};
    if (!is_order_sign(link.sign) || (!is_first && is_known(ahead.peek()))) return std::nullopt;
    do {
      if (!is_name_token(ahead.peek())) return std::nullopt;
      link.names.push_back(ahead.take());
      while (ahead.accept("[")) {
        take_until(ahead, [](const Token&) { return false; });
        ahead.take();
      }
    } while (ahead.accept(","));
    if (!is_order_sign(ahead.peek())) return std::nullopt;
    tokens_.take();
    while (&tokens_.peek() != &ahead.peek()) link.tokens.push_back(tokens_.take());
    return link;
  }

  static TokenList extreme_of(const TokenList& names, const char* function) {
    if (names.size() == 1) return names;
    TokenList call{{Token::Kind::name, function, names.front().where}};
    for (const Token& name : names) {
      call.push_back({Token::Kind::symbol, call.size() == 1 ? "(" : ",", name.where});
      call.push_back(name);
    }
    call.push_back({Token::Kind::symbol, ")", names.back().where});
    return call;
  }

  [[noreturn]] void refuse_incomplete(const TokenList& first, const Token& sign) const {
    const bool has_bars = tokens_.peek(1).is("|") || tokens_.peek(1).is("len") ||
                          (!first.empty() && first.front().is("|"));
    if (has_bars) {
      refuse(declared_.format, sign.where,
             R"(declare a string as in 's[1..100] in "a".."z"', or a number as in '-9 <= x <= 9')");
    }
    refuse(declared_.format, sign.where,
           "declare a value between two bounds, as in '1 <= n <= 5', or start a condition with "
           "'require'");
  }

  std::size_t open_brackets_ = 0;  // each is looked through again, so there must be few
};

// Supplies what has only one meaning where a name is unknown: quotes, and the position i.
class OmissionRewriter : Rewriter {
 public:
  OmissionRewriter(const Declarations& declared, Tokens& tokens) : Rewriter(declared, tokens) {}

  TokenList run() {
    while (!tokens_.at(Token::Kind::end)) {
      const bool follows_name = !output_.empty() && is_name_token(output_.back());
      const Token& token = tokens_.take();
      emit(token);
      if (token.is("in") && starts_bare_letters()) quote_characters();
      if (token.is("[") && follows_name && omits_position()) {
        output_.push_back({Token::Kind::name, "i", token.where});
        emit_word("in", token.where);
      }
    }
    return finish();
  }

 private:
  bool is_bare_character(std::size_t ahead) const {
    const Token& token = tokens_.peek(ahead);
    return token.text.size() == 1 &&
           (token.kind == Token::Kind::number || (is_name_token(token) && !is_known(token)));
  }

  bool is_bare_range(std::size_t ahead) const {
    return is_bare_character(ahead) && tokens_.peek(ahead + 1).is("..") &&
           is_bare_character(ahead + 2);
  }

  // `a..b` is more likely two names that were forgotten.
  bool starts_bare_letters() const {
    return is_bare_range(0) && lowercase(tokens_.peek().text) == "a" &&
           lowercase(tokens_.peek(2).text) > "b";
  }

  void quote_characters() {
    while (is_bare_range(0) ||
           (tokens_.peek().is(",") && is_bare_range(1) && tokens_.accept(","))) {
      for (const Token::Kind kind :
           {Token::Kind::string, Token::Kind::symbol, Token::Kind::string}) {
        output_.push_back(tokens_.take());
        output_.back().kind = kind;
      }
    }
  }

  bool omits_position() const {
    Tokens ahead = tokens_;
    take_until(ahead, [](const Token& token) { return token.is("..") || token.is("in"); });
    if (!ahead.accept("..")) return false;
    take_until(ahead, ends_item);
    if (!ahead.accept("]") || !ahead.accept("in")) return false;
    const auto is_unknown_i = [this](const Token& token) {
      return token.is("i") && !is_known(token);
    };
    return std::ranges::any_of(take_until(ahead, ends_item), is_unknown_i);
  }
};

}  // namespace

std::vector<Token> expand_shorthand(const Declarations& declared, Tokens& tokens) {
  const TokenList with_ranges = InequalityRewriter(declared, tokens).run();
  Tokens again(declared.format, with_ranges);
  return OmissionRewriter(declared, again).run();
}

RangeDots expect_range_dots(Tokens& tokens) {
  const std::string& text = tokens.peek().text;
  if (!tokens.at(Token::Kind::symbol) || text.find("..") == std::string::npos) {
    tokens.expected("'..' between the two ends of a range");
  }
  tokens.take();
  if (text == "..") return {};
  RangeDots dots{text[1] != '=', text.back() != '=', text[0] == '>'};
  if (dots.descending) std::swap(dots.excludes_low, dots.excludes_high);
  return dots;
}

}  // namespace refute::format::syntax
