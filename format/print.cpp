#include "format/input.h"
#include "format/spelling.h"
#include "format/walk.h"

namespace refute::format {
namespace {

class Printer : public Visitor {
 public:
  Printer(const Format& format, std::string& text) : format_(format), text_(text) {}

  bool row(FieldId id, std::size_t length, const Cursor&) {
    const Field& field = format_.fields[id];
    if (field.alphabet.empty() || field.spaced || length == 0) return true;
    start_token();
    string_left_ = length;
    return true;
  }

  bool value(FieldId id, std::size_t, const Cursor& cursor) {
    const Field& field = format_.fields[id];
    if (field.role != Role::printed) return true;
    if (string_left_ > 0) {
      --string_left_;
    } else {
      start_token();
    }
    const Value value = cursor.current[id];
    if (field.alphabet.empty()) {
      append_number(text_, value, field.decimals);
    } else {
      text_ +=
          static_cast<std::size_t>(value) < field.alphabet.size() ? field.alphabet[value] : '?';
    }
    return true;
  }

  bool literal(const Literal& literal) {
    start_token();
    text_ += literal.text;
    return true;
  }

  bool end_line() {
    text_ += '\n';
    line_started_ = false;
    return true;
  }

 private:
  void start_token() {
    if (line_started_) text_ += ' ';
    line_started_ = true;
  }

  const Format& format_;
  std::string& text_;
  bool line_started_ = false;
  std::size_t string_left_ = 0;
};

}  // namespace

std::string print(const Format& format, const Input& input) {
  constexpr std::size_t kUsualBytesPerValue = 4;
  std::string text;
  text.reserve(count_values(format, input) * kUsualBytesPerValue);
  Printer printer(format, text);
  walk(format, input, printer);
  return text;
}

std::size_t count_values(const Format& format, const Input& input) {
  std::size_t count = 0;
  for (FieldId id = 0; id < format.fields.size() && id < input.columns.size(); ++id) {
    if (format.fields[id].role == Role::printed) count += input.columns[id].size();
  }
  return count;
}

}  // namespace refute::format
