#include <fmt/format.h>

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

#include "driver/report/bugs.h"
#include "driver/report/json/keys.h"
#include "driver/report/notes.h"
#include "driver/report/report.h"
#include "driver/report/text/printable.h"
#include "support/encoding.h"
#include "support/errors.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::report {
namespace {

using Json = nlohmann::ordered_json;

// A report has six levels; copying or printing a value takes stack for each.
constexpr int kMaxJsonDepth = 32;

template <class T>
concept Record = requires {
  KeysOf<T>::kAll;
};

template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
Json encode(const T& value) {
  if constexpr (Record<T>) {
    Json object = Json::object();
    std::apply([&](auto... key) { ((object[key.first] = encode(value.*key.second)), ...); },
               KeysOf<T>::kAll);
    return object;
  } else if constexpr (List<T>) {
    Json array = Json::array();
    for (const auto& item : value) array.push_back(encode(item));
    return array;
  } else if constexpr (std::same_as<T, std::optional<Command>>) {
    return std::string(name_of(value));
  } else if constexpr (Optional<T>) {
    return value ? encode(*value) : Json();
  } else if constexpr (std::same_as<T, checker::Verdict>) {
    return std::string(checker::code(value));
  } else {
    return value;
  }
}

// A key that is absent leaves its member as it was.
template <class T>
void decode(const Json& json, T& value) {
  if constexpr (Record<T>) {
    if (!json.is_object()) throw UsageError("an object was expected");
    const auto read = [&](auto key) {
      if (json.contains(key.first)) decode(json[key.first], value.*key.second);
    };
    std::apply([&](auto... key) { (read(key), ...); }, KeysOf<T>::kAll);
  } else if constexpr (List<T>) {
    if (!json.is_array()) throw UsageError("a list was expected");
    for (const Json& item : json) decode(item, value.emplace_back());
  } else if constexpr (std::same_as<T, std::optional<Command>>) {
    value = command_named(json.get<std::string>());
  } else if constexpr (Optional<T>) {
    if (!json.is_null()) decode(json, value.emplace());
  } else if constexpr (std::same_as<T, checker::Verdict>) {
    const auto verdict = checker::verdict_from_code(json.get<std::string>());
    if (!verdict) throw UsageError("unknown verdict " + json.dump());
    value = *verdict;
  } else {
    json.get_to(value);
  }
}

// JSON holds only Unicode. A string that is not is made printable, and its bytes go into `bytes`
// in hexadecimal, under its JSON pointer.
void set_aside_bytes(Json& json, const std::string& pointer, Json& bytes) {
  if (json.is_structured()) {
    for (const auto& item : json.items()) {
      set_aside_bytes(item.value(), pointer + "/" + item.key(), bytes);
    }
  } else if (auto* text = json.get_ptr<std::string*>(); text != nullptr && !is_utf8(*text)) {
    bytes[pointer] = boost::algorithm::hex_lower(*text);
    *text = printable(*text);
  }
}

void restore_bytes(Json& json) {
  const Json bytes = json.value("bytes", Json::object());
  for (const auto& item : bytes.items()) {
    json.at(Json::json_pointer(item.key())) =
        boost::algorithm::unhex(item.value().get<std::string>());
  }
}

Json encode_bugs(const Report& report) {
  Json bugs = Json::array();
  for (const Bug& bug : group_by_bug(report)) {
    Json& entry = bugs.emplace_back();
    for (const std::size_t member : bug.members) {
      entry["solutions"].push_back(report.solutions[member].path);
    }
    entry["example"] = report.solutions[bug.example].path;
  }
  return bugs;
}

// A pass of its own, which keeps nothing: with a callback, the parser takes time quadratic in the
// length of a list that it keeps.
void check_depth(const std::string& text) {
  using Event = Json::parse_event_t;
  std::ignore = Json::parse(text, [](int depth, Event event, Json&) {
    if (depth > kMaxJsonDepth) throw UsageError("it is nested too deeply");
    return event != Event::object_end && event != Event::array_end && event != Event::value;
  });
}

Report decode_report(const std::string& text) {
  check_depth(text);
  Json json = Json::parse(text);
  if (!json.contains("schema")) throw UsageError("it has no \"schema\"");
  if (json["schema"] != kJsonSchema) {
    throw UsageError(fmt::format("its schema is {}, not {}", json["schema"].dump(), kJsonSchema));
  }
  restore_bytes(json);
  Report report;
  decode(json, report);
  remove_implied_notes(report);
  return report;
}

}  // namespace

std::string to_json(Report report) {
  add_implied_notes(report);
  Json json = {{"schema", kJsonSchema}};
  Json members = encode(report);
  for (const auto& item : members.items()) {
    if (!item.value().is_null()) json[item.key()] = std::move(item.value());
  }
  for (std::size_t i = 0; i < report.solutions.size(); ++i) {
    Json& solution = json["solutions"][i];
    if (report.solutions[i].verdict == checker::Verdict::ok) solution["failure"] = nullptr;
    solution["unexpected"] = report.solutions[i].is_unexpected();
  }
  json["groups"] = encode_bugs(report);
  json["exit_status"] = exit_status(report);
  Json bytes = Json::object();
  set_aside_bytes(json, "", bytes);
  if (!bytes.empty()) json["bytes"] = std::move(bytes);
  // As ASCII, so that it is safe on a terminal and in any locale.
  return json.dump(2, ' ', true) + "\n";
}

Report from_json(std::string_view text, const std::string& file) {
  // All that a shell's redirection leaves of a run that was killed.
  if (trim(text).empty()) return {{.notes = {file + " is empty"}, .interrupted = true}};
  const auto refusal = [&](std::string_view why) {
    return UsageError(fmt::format("{} is not a JSON report of refute: {}", file, why));
  };
  try {
    return decode_report(decode_text(text));
  } catch (const Json::parse_error& error) {
    throw refusal(fmt::format("it breaks off or is malformed at byte {}", error.byte));
  } catch (const std::exception& error) {
    throw refusal(error.what());
  }
}

}  // namespace refute::report
