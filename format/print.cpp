#include "format/input.h"
#include "format/spelling.h"
#include "format/walk.h"

namespace refute::format {
namespace {

class Printer : public Visitor {
 public:
  Printer(const Format& format, std::string& text) : format_(format), text_(text) {}

  bool row(FieldId id, std::size_t length, const Cursor& cursor) {
    row_start_ = cursor.taken[id];
    if (!format_.fields[id].is_string() || length == 0) return true;
    start_token();
    string_left_ = length;
    return true;
  }

  bool value(FieldId id, std::size_t index, const Cursor& cursor) {
    const Field& field = format_.fields[id];
    const Value value = cursor.current[id];
    if (string_left_ > 0) {
      --string_left_;
      text_ +=
          static_cast<std::size_t>(value) < field.alphabet.size() ? field.alphabet[value] : '?';
      return true;
    }
    if (field.role != Role::printed) return true;
    if (index != row_start_) {
      for (const Literal& part : field.separator) literal(part);
    }
    start_token();
    append_value(text_, field, value);
    return true;
  }

  bool literal(const Literal& literal) {
    if (!literal.is_join()) start_token();
    text_ += literal.text;
    needs_space_ = !literal.is_join();
    return true;
  }

  bool end_line() {
    text_ += '\n';
    needs_space_ = false;
    return true;
  }

 private:
  void start_token() {
    if (needs_space_) text_ += ' ';
    needs_space_ = true;
  }

  const Format& format_;
  std::string& text_;
  bool needs_space_ = false;
  std::size_t row_start_ = 0;  // in its column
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
