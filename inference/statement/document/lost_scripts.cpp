#include "inference/statement/document/lost_scripts.h"

#include <algorithm>
#include <array>
#include <set>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/sentence.h"
#include "inference/statement/document/words.h"
#include "support/text.h"

namespace refute::document {
namespace {

template <class AnyStatement, class Visit>
void visit_texts(AnyStatement& statement, const Visit& visit) {
  for (auto* part :
       {&statement.story, &statement.input, &statement.constraints, &statement.output}) {
    for (auto& paragraph : *part) visit(paragraph.text);
  }
}

struct Replacement {
  std::size_t length = 0;  // of what is replaced; 0 if nothing is
  std::string text;
};

// Offers each word or number outside code and quotes, with the text before it and from it on.
template <class Replace>
std::string with_words_replaced(std::string_view text, const Replace& replace) {
  std::string result;
  bool is_code = false;
  for (std::size_t at = 0; at < text.size();) {
    is_code ^= text[at] == '`';
    const std::size_t end = std::max(at + 1, end_of_run(text, at, is_alphanumeric));
    const bool is_accented = is_one_of(char_at(text, end), "\xC3\xC4\xC5");  // the word goes on
    const bool is_offered =
        is_alphanumeric(text[at]) && !is_accented && !is_code && !result.ends_with('"');
    const Replacement found = is_offered ? replace(result, text.substr(at)) : Replacement{};
    result += found.length > 0 ? found.text : text.substr(at, end - at);
    at = found.length > 0 ? at + found.length : end;
  }
  return result;
}

std::string_view without_last(std::string_view text, std::string_view characters) {
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view without_first(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

bool touches_relation(std::string_view before, std::string_view after) {
  before = without_last(before, " $-|");
  return is_one_of(char_at(before, before.size() - 1), "<>=") ||
         is_one_of(char_at(without_first(after, " $|"), 0), "<>=!");
}

bool is_bound(std::string_view before, std::string_view after) {
  static const WordTable table("bounds.txt");
  static const auto leading = table.words_for("before"), trailing = table.words_for("after");
  const std::string_view left = without_last(before, " $-"), right = without_first(after, " $");
  return touches_relation(before, after) ||
         std::ranges::any_of(leading, [&](auto words) { return left.ends_with(words); }) ||
         std::ranges::any_of(trailing, [&](auto words) { return right.starts_with(words); });
}

// 2 to 18, or a length such as 100 or 200000.
bool is_usual_exponent(std::string_view digits) {
  if (digits.empty() || digits[0] == '0') return false;
  if (digits.size() <= 2) return digits != "1" && (digits.size() == 1 || digits <= "18");
  return is_one_of(digits[0], "125") && digits.find_first_not_of('0', 1) == std::string_view::npos;
}

// The digits after `sign` at the start of the text, which may have spaces around it.
std::string_view digits_after(std::string_view text, char sign) {
  text = without_first(text, " ");
  if (!text.starts_with(sign)) return {};
  text = without_first(text.substr(1), " ");
  return text.substr(0, end_of_run(text, 0, is_digit));
}

struct LostExponent : Replacement {
  bool is_certain = false;  // nobody writes 2 * 105 or 109+7
};

LostExponent lost_exponent(std::string_view before, std::string_view text, bool tells_of_error) {
  const std::string number(text.substr(0, end_of_run(text, 0, is_digit)));
  const std::string_view after = text.substr(number.size());
  const bool is_decimal = (before.ends_with('.') && is_digit(char_at(before, before.size() - 2))) ||
                          (after.starts_with('.') && is_digit(char_at(after, 1)));
  if (number.empty() || is_decimal || is_letter(char_at(after, 0))) return {};
  const auto through = [&](std::string_view digits) {
    return static_cast<std::size_t>(digits.data() + digits.size() - text.data());
  };
  const bool is_factor = without_last(before, " ").ends_with('*');
  const std::string_view subtracted = digits_after(after, '-'), added = digits_after(after, '+');
  if (number == "10") {
    if (tells_of_error && !subtracted.empty() && subtracted.size() <= 2) {
      return {{through(subtracted), "10^{-" + std::string(subtracted) + '}'}, true};
    }
    // KaTeX's line break before the exponent became a space.
    const std::string_view rest = without_first(after, " ");
    const std::string_view digits = rest.substr(0, end_of_run(rest, 0, is_digit));
    const bool is_next_bound =
        touches_relation("", rest.substr(digits.size())) && !before.ends_with('-');
    if (!is_usual_exponent(digits) || (is_next_bound && digits.size() == 1 && digits < "4"))
      return {};
    if (!is_factor && !touches_relation(before, "") && added.empty()) return {};
    return {{through(digits), "10^" + std::string(digits)}, true};
  }
  if (number.starts_with("10") && is_usual_exponent(number.substr(2))) {
    const bool is_certain = is_factor || added == "7" || added == "9";
    if (is_certain || is_bound(before, after))
      return {{number.size(), "10^" + number.substr(2)}, is_certain};
  }
  if (number.size() == 3 && number[0] == '2' && number >= "210" && number <= "264") {
    const bool is_word_size = contains("230 231 232 260 263 264", number);
    const bool is_excluded = before.ends_with("< ") && !contains("250 255 256", number);
    if (subtracted == "1" || is_excluded || (is_word_size && is_bound(before, after))) {
      return {{number.size(), "2^" + number.substr(1)}, false};
    }
  }
  return {};
}

// What names lists and tables.
struct IndexedNames {
  std::set<char> lists, tables;
  std::set<std::string, std::less<>> words;  // as in query1

  void learn(std::string_view before, std::string_view text) {
    const std::size_t size = end_of_run(text, 0, is_alphanumeric);
    const std::string_view index = text.substr(1, size - 1), after = text.substr(size);
    if (!is_letter(text[0])) return;
    if (size > 3 && end_of_run(text, 1, is_lower) == size - 1 && index.ends_with('1')) {
      words.emplace(text.substr(0, size - 1));
    }
    if (index == "ij" || text.substr(1).starts_with("i, j") || text.substr(1).starts_with("1, 1")) {
      const bool is_bound_next = index == "1" && touches_relation("", after.substr(3));
      if (!is_bound_next) tables.insert(text[0]);
    }
    const bool is_word = is_one_of(text[0], "hHpPL") && !touches_relation(before, after);
    if (index == "1" || index == "ij" || (index == "i" && !is_word) ||
        index.starts_with(std::string{'1', text[0]})) {
      lists.insert(text[0]);
    }
  }
};

Replacement lost_subscript(const IndexedNames& names, std::string_view before,
                           std::string_view text) {
  const std::size_t last = end_of_run(text, 0, is_alphanumeric) - 1;
  if (names.words.contains(text.substr(0, last)) && (!is_lower(text[last]) || text[last] == 'i')) {
    return {last + 1, std::string(text.substr(0, last)) + '_' + text[last]};
  }
  const char base = text[0];
  if (!names.lists.contains(base) && !names.tables.contains(base)) return {};
  const auto index_end = [&](std::size_t at) {
    // In s1s2, the next element follows at once.
    const bool is_last = !is_alphanumeric(char_at(text, at + 1)) ||
                         (char_at(text, at + 1) == base && is_digit(char_at(text, at)));
    return is_alphanumeric(char_at(text, at)) && is_last ? at + 1 : 0;
  };
  const bool ends_list = without_last(before, " ,$<=>").ends_with("...") || before.ends_with("...");
  if (text.substr(1).starts_with("ij") && index_end(2)) return {3, base + std::string("_{i,j}")};
  const bool is_multiple = ends_list && is_digit(char_at(text, 1)) && is_letter(char_at(text, 2));
  std::size_t end = is_multiple ? index_end(2) : index_end(1);  // a2n
  if (end == 0) return {};
  std::string index(text.substr(1, end - 1));
  const std::string_view after = text.substr(end);
  const bool is_word = is_lower(index[0]) && !is_one_of(index[0], "ijk");  // an, as, by, In
  if (is_word && !ends_list && !touches_relation(before, after)) return {};
  if (is_word && !ends_list && !is_one_of(index[0], "mnq")) return {};
  const std::string_view one = digits_after(after, '-') == "1"   ? "-1"
                               : digits_after(after, '+') == "1" ? "+1"
                                                                 : "";
  if (names.tables.contains(base) && after.starts_with(", ") && index_end(end + 2)) {
    index += {',', text[end + 2]};
    end += 3;
  } else if (is_letter(index.back()) && !one.empty()) {
    const std::string_view rest = after.substr(after.find('1') + 1);
    // a_i <= a_i+1 would say nothing, and no list ends with a_n-1.
    const bool is_compared =
        without_last(before, " <=>!").ends_with(base + ('_' + index)) ||
        (touches_relation("", rest) && without_first(rest, " <=>!").starts_with(base + index));
    if (is_compared || (one[0] == '-' && !is_one_of(index[0], "ij")) || ends_list) {
      index += one;
      end = text.size() - rest.size();
    }
  }
  return {end, base + (index.size() == 1 ? '_' + index : "_{" + index + '}')};
}

bool has_subscripts(const Statement& statement) {
  bool found = false;
  visit_texts(statement, [&](std::string_view text) {
    for (std::size_t at = 0; (at = text.find('_', at + 1)) != std::string_view::npos;) {
      found |= is_letter(text[at - 1]) && !is_alphanumeric(char_at(text, at - 2));
    }
  });
  return found;
}

}  // namespace

void restore_exponents(Statement& statement) {
  bool has_exponents = false;
  visit_texts(statement, [&](std::string_view text) {
    for (std::size_t at = 0; (at = text.find('^', at + 1)) != std::string_view::npos;) {
      has_exponents |= is_alphanumeric(text[at - 1]) && !is_space(char_at(text, at + 1));
    }
  });
  // What kept its subscripts kept its exponents too, unless some number shows otherwise.
  bool is_lost = !has_subscripts(statement);
  std::set<std::string> readings;
  const auto restored = [&](const std::string& paragraph) {
    const bool tells_of_error = contains(paragraph, "10") && Sentence(paragraph).says("error");
    return with_words_replaced(paragraph, [&](std::string_view before, std::string_view text) {
      const LostExponent found = lost_exponent(before, text, tells_of_error);
      is_lost |= found.is_certain;
      if (found.length > 0)
        readings.insert(std::string(text.substr(0, found.length)) + " as " + found.text);
      return Replacement{found.length, found.text};
    });
  };
  visit_texts(statement, restored);
  if (has_exponents || !is_lost) return;
  visit_texts(statement, [&](std::string& text) { text = restored(text); });
  for (const std::string& reading : readings) {
    statement.notes.push_back("read " + reading + ", as pasting loses exponents");
  }
}

void restore_subscripts(Statement& statement) {
  if (has_subscripts(statement)) return;
  IndexedNames names;
  visit_texts(statement, [&](std::string_view paragraph) {
    with_words_replaced(paragraph, [&](std::string_view before, std::string_view text) {
      names.learn(before, text);
      return Replacement{};
    });
  });
  visit_texts(statement, [&](std::string& paragraph) {
    paragraph = with_words_replaced(paragraph, [&](std::string_view before, std::string_view text) {
      return lost_subscript(names, before, text);
    });
  });
}

}  // namespace refute::document
