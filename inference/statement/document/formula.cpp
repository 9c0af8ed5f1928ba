#include "inference/statement/document/formula.h"

#include <algorithm>
#include <array>
#include <utility>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/numbers.h"
#include "inference/statement/document/words.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::document {
namespace {

// Bounds the search for a closing delimiter, and so keeps the time linear.
constexpr std::size_t kLongestFormula = 2000;
// Groups below this depth are flattened.
constexpr int kDeepestGroup = 32;

struct Delimiters {
  std::string_view open, close;
};
constexpr std::array<Delimiters, 6> kDelimiters = {{{"$$$$$$", "$$$$$$"},
                                                    {"$$$", "$$$"},
                                                    {"$$", "$$"},
                                                    {"$", "$"},
                                                    {"\\(", "\\)"},
                                                    {"\\[", "\\]"}}};

// The TeX of the formula that starts the text, and its length with the delimiters.
std::pair<std::string_view, std::size_t> leading_formula(std::string_view text) {
  text = text.substr(0, kLongestFormula);
  for (const auto& [open, close] : kDelimiters) {
    if (!text.starts_with(open)) continue;
    std::size_t end = text.find(close, open.size());
    while (end != std::string_view::npos && close[0] == '$' && text[end - 1] == '\\') {
      end = text.find(close, end + 1);
    }
    if (end == std::string_view::npos) break;
    return {text.substr(open.size(), end - open.size()), end + close.size()};
  }
  return {};
}

bool is_spaced_operator(std::string_view symbol) {
  constexpr std::array<std::string_view, 17> kSpaced = {
      "<=",  ">=", "!=",     "<",   ">",   "=",   "*",  "->",   "=>",
      "<=>", "in", "not in", "mod", "xor", "and", "or", "equiv"};
  return std::ranges::find(kSpaced, symbol) != kSpaced.end();
}

// Whether one of `operators` stands outside all brackets.
bool has_outer(std::string_view formula, std::string_view operators) {
  int depth = 0;
  for (const char c : formula) {
    depth += is_one_of(c, "({") ? 1 : is_one_of(c, ")}") ? -1 : 0;
    if (depth == 0 && is_one_of(c, operators)) return true;
  }
  return false;
}

bool is_one_factor(std::string_view formula) {
  return std::ranges::all_of(formula, is_digit) ||
         (is_letter(formula[0]) && (formula.size() == 1 || formula[1] == '_') &&
          !has_outer(formula, "+-*/ "));
}

// Prose keeps its spaces and braces. A formula keeps only the spaces between operands, and a
// subscript or superscript has none around operators either.
enum class Mode { prose, formula, script };

class PlainWriter {
 public:
  PlainWriter(std::string_view& source, Mode mode, int depth)
      : source_(source), mode_(mode), depth_(depth) {}

  std::string whole() {
    while (!source_.empty()) step();
    return std::move(plain_);
  }

 private:
  // Up to the brace that closes the group.
  std::string group() {
    while (!source_.empty() && !(open_braces_ == 0 && take_prefix(source_, "}"))) step();
    return std::move(plain_);
  }

  std::string argument(Mode mode) {
    if (depth_ >= kDeepestGroup) return "";
    source_.remove_prefix(end_of_run(source_, 0, is_space));
    PlainWriter inner(source_, mode, depth_ + 1);
    if (take_prefix(source_, "{")) return inner.group();
    // A command that only sets the font is no argument yet.
    while (!source_.empty() && source_[0] != '}' && inner.plain_.empty()) inner.step();
    return inner.plain_;
  }

  Mode math_mode() const { return mode_ == Mode::script ? Mode::script : Mode::formula; }

  void write(std::string_view text) {
    if (text.empty()) return;
    const char last = char_at(plain_, plain_.size() - 1);
    bool space = space_ == Space::needed || (space_ == Space::typed && mode_ == Mode::prose);
    if (space_ == Space::typed && mode_ != Mode::prose) {
      space = !is_one_of(last, "+-/({[,|") && !is_one_of(text[0], "+-/)}],|");
    }
    if (after_word_ && is_alphanumeric(text[0])) space = true;
    if (space && last != '\0') plain_ += ' ';
    plain_ += text;
    space_ = Space::none;
    after_word_ = false;
  }

  void write_symbol(std::string_view symbol) {
    const bool is_word = is_letter(symbol[0]) && symbol.size() > 1;
    const bool is_spaced = is_spaced_operator(symbol) && (mode_ != Mode::script || is_word);
    if (is_spaced || (is_word && is_alphanumeric(char_at(plain_, plain_.size() - 1)))) {
      space_ = Space::needed;
    } else if (mode_ == Mode::script && !is_word) {
      space_ = Space::none;
    }
    write(symbol);
    after_word_ = is_word && is_letter(symbol.back());
    if (is_spaced) space_ = Space::needed;
    if (mode_ == Mode::script && !is_word) source_.remove_prefix(end_of_run(source_, 0, is_space));
  }

  void write_script(char sign) {
    const bool of_sum = after_word_ || in_limits_;
    std::string script;
    if (char_at(source_, 0) == '-' && is_digit(char_at(source_, 1))) {  // typed as 10^-6
      script = source_.substr(0, end_of_run(source_, 1, is_digit));
      source_.remove_prefix(script.size());
    } else {
      script = argument(Mode::script);
    }
    if (script.empty()) return;
    const bool is_bare =
        (script.size() == 1 && !of_sum) ||
        (!of_sum && std::ranges::all_of(script, is_digit) && !is_digit(char_at(source_, 0)));
    plain_ += script == "'" ? script : sign + (is_bare ? script : '{' + script + '}');
    space_ = of_sum ? Space::needed : Space::none;
    after_word_ = false;
    in_limits_ = of_sum && sign == '_' && trim(source_.substr(0, 2)).starts_with('^');
  }

  // \frac12 has two arguments, though 10^12 is meant to have one.
  std::string operand() {
    source_.remove_prefix(end_of_run(source_, 0, is_space));
    if (!is_digit(char_at(source_, 0))) return argument(math_mode());
    return std::string(take_character(source_).bytes);
  }

  void write_fraction() {
    std::string above = operand();
    std::string below = operand();
    if (has_outer(above, "+-")) above = '(' + above + ')';
    if (!is_one_factor(below)) below = '(' + below + ')';
    // 2\frac{1}{3} is not 21/3, and \frac{1}{2}N is not 1/2N.
    const bool touches = is_alphanumeric(char_at(plain_, plain_.size() - 1)) && !after_word_ &&
                         space_ != Space::needed;
    write(touches ? '(' + above + '/' + below + ')' : above + '/' + below);
    const char next = char_at(source_, end_of_run(source_, 0, is_space));
    if (mode_ != Mode::prose && (is_alphanumeric(next) || next == '(')) write_symbol("*");
  }

  void write_command(std::string_view command, std::string_view meaning) {
    if (meaning == "SPACE") {
      space_ = Space::needed;
    } else if (meaning == "HIDES") {
      take_prefix(source_, "*");
      argument(Mode::prose);
      if (command == "\\hspace") space_ = Space::needed;
    } else if (meaning == "TEXT") {
      if (source_.starts_with("{ ")) space_ = Space::needed;
      const char* const start = source_.data();
      write(argument(Mode::prose));
      if (std::string_view(start, source_.data()).ends_with(" }")) space_ = Space::needed;
    } else if (meaning == "CODE") {
      const std::string code = argument(Mode::script);
      // \mathtt{query}_i is a name.
      write(mode_ == Mode::script || source_.starts_with('_') ? code : '`' + code + '`');
    } else if (meaning == "FRACTION") {
      write_fraction();
    } else if (meaning == "BINOMIAL") {
      const std::string above = operand();
      write_symbol("binom(" + above + ", " + operand() + ')');
    } else if (meaning == "FUNCTION") {
      write_symbol(std::string(command.substr(1)) + '(' + argument(math_mode()) + ')');
    } else if (meaning != "NOTHING") {
      write_symbol(meaning);
    }
  }

  static const WordTable& symbols() {
    static const WordTable table("symbols.txt");
    return table;
  }

  void command() {
    std::string_view rest = source_.substr(1);
    std::size_t length = end_of_run(source_, 1, is_letter);
    if (length == 1 && !rest.empty()) length += take_character(rest).bytes.size();
    const std::string_view name = source_.substr(0, length);
    source_.remove_prefix(length);
    if (const auto meaning = symbols().meaning_of(name)) {
      if ((name == "\\left" || name == "\\right")) take_prefix(source_, ".");
      write_command(name, *meaning);
    } else if (name == "\\not") {
      const std::string negated = argument(Mode::script);
      write_symbol(negated == "=" ? "!=" : "not " + negated);
    } else if (name == "\\pmod") {
      space_ = Space::needed;
      write("(mod " + argument(math_mode()) + ')');
    } else if (length == 1 || is_space(name[1])) {
      space_ = Space::needed;
    } else if (is_letter(name[1])) {
      write_symbol(name.substr(1));
    } else {
      write(name.substr(1));
    }
  }

  // The longest symbol of the table that starts here.
  bool take_symbol() {
    constexpr std::size_t kLongestSymbol = 9;
    if (is_ascii(source_[0]) && !is_one_of(source_[0], "<>=!-.")) return false;
    for (std::size_t size = std::min(kLongestSymbol, source_.size()); size > 1; --size) {
      if (const auto meaning = symbols().meaning_of(source_.substr(0, size))) {
        source_.remove_prefix(size);
        write_command("", *meaning);
        return true;
      }
    }
    return false;
  }

  bool take_formula() {
    if (mode_ != Mode::prose || depth_ >= kDeepestGroup) return false;
    auto [tex, length] = leading_formula(source_);
    if (length == 0) return false;
    source_.remove_prefix(length);
    if (is_space(char_at(tex, 0)) && space_ == Space::none) space_ = Space::typed;
    const bool ends_with_space = is_space(char_at(tex, tex.size() - 1));
    if (trim(tex).starts_with('^') && contains(tex, "dagger")) return true;  // a footnote's mark
    const std::string formula = PlainWriter(tex, Mode::formula, depth_ + 1).whole();
    const bool is_code = formula.starts_with('`') && formula.find('`', 1) == formula.size() - 1;
    write(formula.empty() || is_code ? formula : '$' + formula + '$');
    if (ends_with_space || formula.empty()) space_ = Space::typed;
    return true;
  }

  bool take_code() {
    if (source_[0] != '`') return false;
    const std::size_t end = source_.substr(0, kLongestFormula).find('`', 1);
    if (end == std::string_view::npos) return false;
    std::string code(source_.substr(0, end + 1));
    std::ranges::replace_if(code, is_space, ' ');
    write(code);
    source_.remove_prefix(end + 1);
    return true;
  }

  bool starts_script() const {
    if (source_[0] != '_' && source_[0] != '^') return false;
    const char next = char_at(source_, 1);
    return mode_ != Mode::prose || next == '{' ||
           (space_ == Space::none && !plain_.empty() && is_alphanumeric(next));
  }

  void step() {
    if (take_formula() || take_code() || take_symbol()) return;
    const char c = source_[0];
    if (c == '\\') return command();
    if (is_digit(c)) return write(take_number(source_, plain_, mode_ == Mode::script));
    const bool is_script = starts_script();
    const std::string_view character = take_character(source_).bytes;
    if (is_script) {
      write_script(c);
    } else if (is_space(c)) {
      space_ = std::max(space_, Space::typed);
    } else if (mode_ != Mode::prose && (c == '~' || c == '&')) {
      space_ = Space::needed;
    } else if (c == '{' || c == '}') {
      open_braces_ = std::max(0, open_braces_ + (c == '{' ? 1 : -1));
      if (mode_ == Mode::prose) write(character);
    } else if (c == ',') {
      space_ = Space::none;
      write(character);
      if (mode_ != Mode::script && !is_one_of(char_at(source_, 0), "\"'")) space_ = Space::needed;
    } else if (is_one_of(c, "<>=") || (c == '*' && mode_ != Mode::prose)) {
      write_symbol(character);
    } else {
      write(character);
    }
  }

  enum class Space { none, typed, needed };

  std::string_view& source_;
  Mode mode_;
  int depth_;
  std::string plain_;
  Space space_ = Space::none;  // what stands before the next text
  bool after_word_ = false;    // such as sum or min, which must not run into a name
  bool in_limits_ = false;     // between the two limits of a sum
  int open_braces_ = 0;
};

}  // namespace

std::size_t formula_length(std::string_view text) { return leading_formula(text).second; }

std::string plain_sentence(std::string_view text) {
  const std::string letters = with_plain_letters(text);
  std::string_view source = letters;
  return PlainWriter(source, Mode::prose, 0).whole();
}

std::string plain_template(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split_lines(text)) {
    std::string plain = plain_sentence(line);
    std::erase_if(plain, [](char c) { return c == '$' || c == '`'; });
    plain = with_single_spaces(plain);
    if (!plain.empty()) lines += (lines.empty() ? "" : "\n") + plain;
  }
  return lines;
}

}  // namespace refute::document
