#include "inference/statement/document/broken_lines.h"

#include <algorithm>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "inference/statement/document/lines.h"
#include "support/text.h"

namespace refute::document {
namespace {

constexpr std::size_t kLongestScript = 60;
constexpr std::size_t kMostSymbols = 300;  // of one formula
// Lines are wrapped at no fewer bytes than this.
constexpr std::size_t kShortestWrappedLine = 60;

// `A 1 <zero-width space>`: the same subscripts after their line breaks became spaces.
std::string with_inline_subscripts(std::string_view line) {
  std::string text;
  for (std::size_t end = 0; (end = line.find(kZeroWidthSpace)) != std::string_view::npos;) {
    const std::string_view part = line.substr(0, end);
    line.remove_prefix(end + kZeroWidthSpace.size());
    const std::size_t last = part.find_last_not_of(' '), space = part.rfind(' ', last);
    const std::size_t base = part.find_last_not_of(' ', space);
    if (part.ends_with(' ') && space != part.npos && base != part.npos && is_letter(part[base])) {
      text.append(part.substr(0, base + 1)).append("_{").append(trim(part.substr(space))) += '}';
    } else {
      text += part;
    }
  }
  return text.append(line);
}

class ScriptJoiner {
 public:
  explicit ScriptJoiner(const PastedLines& lines)
      : keeps_last_spaces_(std::ranges::any_of(
            lines, [](const PastedLine& line) { return line.text.ends_with(' '); })) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string& text = lines[i].text;
      const bool resumes = i + 1 < lines.size() && starts_rest(lines[i + 1].text);
      if (trim(text) == kZeroWidthSpace && close_lowered()) {
        if (resumes) resume(lines[++i].text);
      } else if (starts_rest(text) && close_raised()) {
        resume(text);
      } else if (text.starts_with('=') && close_negation()) {
        joined_.back().text += "≠" + text.substr(1);
      } else {
        joined_.push_back({with_inline_subscripts(text), lines[i].origin});
      }
    }
  }

  PastedLines take() { return std::move(joined_); }

 private:
  // What follows a script starts with one space too many.
  bool starts_rest(std::string_view line) const {
    return line.starts_with(' ') || (line.empty() && !keeps_last_spaces_);
  }

  void resume(std::string_view rest) {
    joined_.back().text += with_inline_subscripts(rest.substr(rest.empty() ? 0 : 1));
  }

  const std::string& from_end(std::size_t index) const {
    return joined_[joined_.size() - 1 - index].text;
  }

  // Whether the last lines are that many scripts, after the line of their base.
  bool has_scripts(std::size_t count) const {
    if (joined_.size() <= count) return false;
    for (std::size_t i = 0; i < count; ++i) {
      if (from_end(i).empty() || from_end(i).size() > kLongestScript) return false;
    }
    return !keeps_last_spaces_ || from_end(count).ends_with(' ');
  }

  std::string pop_script() {
    std::string script = '{' + std::string(trim(joined_.back().text)) + '}';
    joined_.pop_back();
    return script;
  }

  std::string& base() {
    std::string& text = joined_.back().text;
    // After a word, a second space is a real one, before a root or a fraction.
    const std::size_t last = text.find_last_not_of(' ');
    const bool is_name = is_letter(char_at(text, last)) && !is_letter(char_at(text, last - 1));
    if (text.ends_with(' '))
      text.resize(is_name || is_digit(char_at(text, last)) ? last + 1 : text.size() - 1);
    return text;
  }

  bool close_lowered() {
    if (has_scripts(1)) {
      const std::string lower = pop_script();
      std::string& text = base();
      // A root follows a word only in a sentence, and is never of these.
      const bool is_sentence = text.size() > kLongestScript || is_prose(text);
      if (!is_sentence || contains("{i} {j} {1}", lower))
        text.resize(text.find_last_not_of(' ') + 1);
      const bool has_base = ends_with_operand(text);
      joined_.back().text += (has_base ? "_" : "\\sqrt") + lower;
    } else if (has_scripts(2)) {
      const std::string upper = pop_script(), lower = pop_script();
      const bool has_base = ends_with_operand(base());
      joined_.back().text += has_base ? '_' + lower + '^' + upper : "\\frac" + upper + lower;
    } else {
      return false;
    }
    return true;
  }

  bool close_raised() {
    if (!has_scripts(1)) return false;
    const bool follows_ten = trim(from_end(1)).ends_with("10");
    if (contains(follows_ten ? trim(from_end(0)) : from_end(0), " ")) return false;
    if (!keeps_last_spaces_ && !(follows_ten && is_digit(from_end(0).back()))) {
      return false;
    }
    // MathJax also starts a line with a space, but after a whole formula.
    const std::string_view before = trim(from_end(1));
    const std::size_t word = before.size() - 1 - before.find_last_of(' ');
    const bool follows_word = word > 1 && is_lower(char_at(before, before.size() - 1)) &&
                              is_lower(char_at(before, before.size() - 2));
    if (before.empty() || follows_word) return false;
    const std::string upper = pop_script();
    base() += '^' + upper;
    return true;
  }

  // The stroke of ≠ is a character of KaTeX's own, on a line of its own.
  bool close_negation() {
    if (joined_.size() < 2 || (from_end(0) != "\uE020" && from_end(0) != "\u0338")) return false;
    joined_.pop_back();
    return true;
  }

  static bool ends_with_operand(std::string_view text) {
    const char last = char_at(text, text.size() - 1);
    return is_alphanumeric(last) || is_one_of(last, ")]}") || text.ends_with("∑") ||
           text.ends_with("∏") || text.ends_with("ℓ");
  }

  bool keeps_last_spaces_;
  PastedLines joined_;
};

// What MathML and the glyphs of a formula have in common.
std::string symbols_of(std::string_view text) {
  std::string symbols = with_plain_letters(text.substr(0, 4 * kMostSymbols));
  for (const std::string_view markup : {"\\frac", "\\sqrt", "∣", "′", "’"}) {
    replace_each(symbols, markup, "");
  }
  std::erase_if(symbols, [](char c) { return is_one_of(c, " _^{}|'"); });
  return symbols;
}

bool continues_sentence(std::string_view line) {
  return (is_one_of(line[0], ").,;:") && !line.starts_with("..") && trim(line) != ":") ||
         line.starts_with("-th") || line.starts_with("'s");
}

bool is_continued(std::string_view line, std::string_view next, bool breaks_before_formulas) {
  if (trim(line).empty() || trim(next).empty()) return false;
  if (is_one_of(line.back(), "([{") && line.size() > 1) return true;
  const bool starts_sentence =
      is_upper(next[0]) && is_lower(char_at(next, 1)) && is_lower(char_at(next, 2));
  if (line.ends_with(' ') && !starts_sentence && (breaks_before_formulas || formula_length(next))) {
    return true;
  }
  if (breaks_before_formulas) return false;
  if (continues_sentence(next)) return true;
  if (next[0] == ' ') return next[1] != ' ' && line[0] != ' ';
  const std::string_view end =
      trim(line.substr(line.size() - std::min<std::size_t>(line.size(), 200)));
  if (end.size() < kShortestWrappedLine || is_one_of(end.back(), ".:!?;") || end.ends_with("。")) {
    return false;
  }
  const bool ends_with_word = is_lower(end.back()) || end.back() == ',';
  return is_prose(end) && bullet_length(next) == 0 && !starts_sentence &&
         (is_lower(next[0]) || ends_with_word);
}

}  // namespace

PastedLines with_scripts_joined(const PastedLines& lines) { return ScriptJoiner(lines).take(); }

std::size_t remove_symbol_lines(PastedLines& lines) {
  std::vector<std::string> symbols;
  for (const PastedLine& line : lines) symbols.push_back(symbols_of(line.text));
  PastedLines kept;
  std::size_t formulas = 0;
  // From the end, since a sample's last line may equal the first symbol of its explanation.
  for (std::size_t at = lines.size(); at-- > 0;) {
    const bool is_tex = formula_length(lines[at].text) > 0;
    std::string before;
    std::size_t first = at;
    for (std::size_t i = at; i-- > 0 && at - i <= kMostSymbols;) {
      const std::string& text = lines[i].text;
      if (text.ends_with(' ') && !trim(text).empty() && is_tex) break;
      before.insert(0, symbols[i]);
      if (before.size() > (is_tex ? kMostSymbols : symbols[at].size())) break;
      if (is_tex && (text.empty() || contains(text, " ") || contains(text, "$"))) break;
      const bool is_copy = is_tex ? with_plain_letters(text) != text || first < at || i + 1 < at
                                  : !before.empty() && symbols[at].starts_with(before);
      if (is_copy && !trim(text).empty()) first = i;
    }
    if (at - first > 2) ++formulas;
    kept.push_back({std::move(lines[at].text), lines[first].origin});
    at = first;
  }
  lines.assign(kept.rbegin(), kept.rend());
  return formulas;
}

PastedLines with_symbols_joined(const PastedLines& lines) {
  constexpr std::size_t kLongestWord = 4;  // as max, or a character of UTF-8
  const auto is_number = [](std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
  };
  PastedLines joined;
  bool is_in_formula = false, is_in_exponent = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& text = lines[i].text;
    const std::string_view before = i > 0 ? std::string_view(lines[i - 1].text) : "";
    const bool is_symbol = is_number(text) || (!text.empty() && text.size() <= kLongestWord &&
                                               !contains(text, " ") && !text.ends_with('.'));
    const bool is_raised = is_in_formula && is_number(before) && is_number(text);
    const bool resumes = is_in_formula && !text.empty() && !is_upper(text[0]);
    const bool is_joined =
        is_symbol ? is_in_formula || before.ends_with(' ') || before.ends_with('(') : resumes;
    // A number that starts its line, as a sample's does, has no exponent.
    if (!is_joined || (is_raised && (is_in_exponent || joined.back().text == before))) {
      joined.push_back(lines[i]);
    } else if (is_raised) {
      joined.back().text += "^{" + text + '}';
    } else if (is_number(text) && joined.back().text.ends_with("10−") &&
               lines[i - 2].text == "10") {
      std::string& line = joined.back().text;
      line.replace(line.size() - before.size(), before.size(), "^{-" + text + '}');
    } else {
      joined.back().text += text;
    }
    is_in_exponent = is_raised && !is_in_exponent;
    is_in_formula = is_symbol;
  }
  return joined;
}

PastedLines with_pieces_joined(const PastedLines& lines, bool breaks_before_formulas) {
  PastedLines joined;
  for (const PastedLine& line : lines) {
    if (joined.empty() || !is_continued(joined.back().text, line.text, breaks_before_formulas)) {
      joined.push_back(line);
      continue;
    }
    std::string& text = joined.back().text;
    if (!text.ends_with('(') && !continues_sentence(line.text)) text += ' ';
    text += line.text;
  }
  return joined;
}

}  // namespace refute::document
