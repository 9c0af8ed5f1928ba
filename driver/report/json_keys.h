#pragma once

#include <tuple>

#include "driver/report/report.h"

// The JSON key of each member of a report. Writing and reading both follow these tables.
namespace refute::report {

template <class Owner, class Value>
struct Key {
  const char* name;
  Value Owner::*member;
};

template <class Owner, class Value>
Key(const char*, Value Owner::*) -> Key<Owner, Value>;

template <class T>
struct KeysOf;

template <>
struct KeysOf<campaign::PassSummary> {
  using T = campaign::PassSummary;
  static constexpr std::tuple kAll = {Key{"name", &T::name}, Key{"runs", &T::runs},
                                      Key{"improvements", &T::improvements}};
};

template <>
struct KeysOf<campaign::ShrinkSummary> {
  using T = campaign::ShrinkSummary;
  static constexpr std::tuple kAll = {
      Key{"runs", &T::runs}, Key{"finished", &T::finished}, Key{"values_before", &T::values_before},
      Key{"values_after", &T::values_after}, Key{"passes", &T::passes}};
};

template <>
struct KeysOf<campaign::Failure> {
  using T = campaign::Failure;
  static constexpr std::tuple kAll = {Key{"input", &T::input},
                                      Key{"expected", &T::expected},
                                      Key{"actual", &T::actual},
                                      Key{"expected_offset", &T::expected_offset},
                                      Key{"actual_offset", &T::actual_offset},
                                      Key{"message", &T::message},
                                      Key{"errors", &T::errors},
                                      Key{"sanitizer", &T::sanitizer},
                                      Key{"origin", &T::origin},
                                      Key{"file", &T::file},
                                      Key{"replay", &T::replay},
                                      Key{"validated", &T::validated},
                                      Key{"shrink", &T::shrink}};
};

template <>
struct KeysOf<campaign::CaseVerdict> {
  using T = campaign::CaseVerdict;
  static constexpr std::tuple kAll = {Key{"id", &T::id}, Key{"verdict", &T::verdict}};
};

template <>
struct KeysOf<campaign::SlowestInput> {
  using T = campaign::SlowestInput;
  static constexpr std::tuple kAll = {Key{"input", &T::input}, Key{"file", &T::file},
                                      Key{"seconds", &T::seconds}};
};

template <>
struct KeysOf<campaign::SolutionResult> {
  using T = campaign::SolutionResult;
  static constexpr std::tuple kAll = {Key{"path", &T::path},
                                      Key{"language", &T::language},
                                      Key{"executor", &T::executor},
                                      Key{"verdict", &T::verdict},
                                      Key{"expected", &T::expected},
                                      Key{"cases", &T::cases},
                                      Key{"resumed", &T::resumed},
                                      Key{"max_seconds", &T::max_seconds},
                                      Key{"limit_seconds", &T::limit_seconds},
                                      Key{"max_memory_kb", &T::max_memory_kb},
                                      Key{"failure", &T::failure},
                                      Key{"case_verdicts", &T::case_verdicts},
                                      Key{"slowest", &T::slowest},
                                      Key{"notes", &T::notes}};
};

template <>
struct KeysOf<campaign::CaseInfo> {
  using T = campaign::CaseInfo;
  static constexpr std::tuple kAll = {Key{"id", &T::id}, Key{"name", &T::name},
                                      Key{"shrunk", &T::shrunk}};
};

template <>
struct KeysOf<campaign::Reach> {
  using T = campaign::Reach;
  static constexpr std::tuple kAll = {Key{"name", &T::name},   Key{"is_count", &T::is_count},
                                      Key{"least", &T::least}, Key{"greatest", &T::greatest},
                                      Key{"low", &T::low},     Key{"high", &T::high}};
};

template <>
struct KeysOf<campaign::AnswerCount> {
  using T = campaign::AnswerCount;
  static constexpr std::tuple kAll = {Key{"answer", &T::answer}, Key{"count", &T::count}};
};

template <>
struct KeysOf<campaign::Coverage> {
  using T = campaign::Coverage;
  static constexpr std::tuple kAll = {Key{"inputs", &T::inputs},
                                      Key{"guided", &T::guided},
                                      Key{"large_inputs", &T::large_inputs},
                                      Key{"reach", &T::reach},
                                      Key{"distinct_answers", &T::distinct_answers},
                                      Key{"distinct_answers_capped", &T::distinct_answers_capped},
                                      Key{"commonest", &T::commonest}};
};

template <>
struct KeysOf<campaign::Opinion> {
  using T = campaign::Opinion;
  static constexpr std::tuple kAll = {Key{"output", &T::output}, Key{"verdict", &T::verdict},
                                      Key{"solutions", &T::solutions}};
};

template <>
struct KeysOf<campaign::Disagreement> {
  using T = campaign::Disagreement;
  static constexpr std::tuple kAll = {Key{"input", &T::input}, Key{"file", &T::file},
                                      Key{"opinions", &T::opinions}, Key{"shrink", &T::shrink}};
};

template <>
struct KeysOf<campaign::DistilledCase> {
  using T = campaign::DistilledCase;
  static constexpr std::tuple kAll = {Key{"file", &T::file}, Key{"values", &T::values},
                                      Key{"catches", &T::catches}};
};

template <>
struct KeysOf<campaign::Distilled> {
  using T = campaign::Distilled;
  static constexpr std::tuple kAll = {Key{"cases", &T::cases}, Key{"uncaught", &T::uncaught}};
};

template <>
struct KeysOf<campaign::InputCheck> {
  using T = campaign::InputCheck;
  static constexpr std::tuple kAll = {Key{"path", &T::path}, Key{"legal", &T::legal},
                                      Key{"line", &T::line}, Key{"column", &T::column},
                                      Key{"message", &T::message}};
};

template <>
struct KeysOf<campaign::Shard> {
  using T = campaign::Shard;
  static constexpr std::tuple kAll = {Key{"index", &T::index}, Key{"count", &T::count}};
};

template <>
struct KeysOf<campaign::Error> {
  using T = campaign::Error;
  static constexpr std::tuple kAll = {Key{"message", &T::message}, Key{"input", &T::input},
                                      Key{"status", &T::status}};
};

template <>
struct KeysOf<Report> {
  using T = Report;
  static constexpr std::tuple kAll = {Key{"command", &T::command},
                                      Key{"problem", &T::problem},
                                      Key{"title", &T::title},
                                      Key{"format", &T::format},
                                      Key{"seed", &T::seed},
                                      Key{"seconds", &T::seconds},
                                      Key{"shard", &T::shard},
                                      Key{"missing_shards", &T::missing_shards},
                                      Key{"solutions", &T::solutions},
                                      Key{"cases", &T::cases},
                                      Key{"skipped_files", &T::skipped_files},
                                      Key{"coverage", &T::coverage},
                                      Key{"disagreement", &T::disagreement},
                                      Key{"distilled", &T::distilled},
                                      Key{"inputs", &T::inputs},
                                      Key{"files", &T::files},
                                      Key{"generated", &T::generated},
                                      Key{"notes", &T::notes},
                                      Key{"interrupted", &T::interrupted},
                                      Key{"error", &T::error}};
};

}  // namespace refute::report
