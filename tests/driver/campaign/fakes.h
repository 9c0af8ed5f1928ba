#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <string>

#include "driver/campaign/judging/case_runner.h"
#include "driver/campaign/legality/legality.h"
#include "driver/campaign/oracle/checker_probe.h"
#include "format/parser.h"
#include "support/errors.h"

// Programs that are functions, and a clock that is moved by hand: no process is started.
namespace refute::campaign {

using testing::HasSubstr;
using testing::ThrowsMessage;

using Behaviour = std::function<runner::RunResult(const runner::Request&)>;

inline runner::RunResult prints(const std::string& output) { return {.output = output}; }
inline runner::RunResult crashes(const std::string& errors = "") {
  return {.code = 1, .errors = errors};
}
inline runner::RunResult times_out() { return {.ending = runner::Ending::timed_out}; }

// A program that reads one number and prints one.
inline Behaviour computes(const std::function<long long(long long)>& function) {
  return [function](const runner::Request& request) {
    return prints(std::to_string(function(std::stoll(std::string(request.input)))) + "\n");
  };
}

inline Behaviour always(const runner::RunResult& result) {
  return [result](const runner::Request&) { return result; };
}

inline const Behaviour kDoubles = computes([](long long n) { return 2 * n; });

class FakeExecutor : public runner::Executor {
 public:
  explicit FakeExecutor(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}
  runner::RunResult run(const runner::Request& request) override { return behaviour_(request); }

 private:
  Behaviour behaviour_;
};

// It behaves the same cold, unless told otherwise.
inline SharedPool fake_program(const Behaviour& warm, const Behaviour& cold = {},
                               const Budget* budget = nullptr) {
  const auto kind_of = [](std::string_view name, const Behaviour& behaviour) {
    return runner::ExecutorKind{.name = name,
                                .start = [behaviour](const runner::Program&, runner::Containment) {
                                  return std::make_unique<FakeExecutor>(behaviour);
                                }};
  };
  const runner::ExecutorKind warm_kind = kind_of("warm", warm);
  const runner::ExecutorKind cold_kind = kind_of("cold", cold ? cold : warm);
  return std::make_shared<ExecutorPool>(
      ExecutorPool::Contents{{.source = "fake.cpp", .runtime = runner::Runtime::native},
                             {warm_kind, cold_kind}},
      budget);
}

inline Case case_of(long long number) {
  return {.input = std::to_string(number) + "\n", .expected = std::to_string(2 * number) + "\n"};
}

// The owners around a reference that doubles a number, until a test replaces it.
class Owners : public testing::Test {
 protected:
  void use_reference(const SharedPool& plain, const SharedPool& sanitized = nullptr) {
    oracle.replace({plain, [=](const ExecutorPool&) { return sanitized ? sanitized : plain; }});
  }

  static Solution solution_that(const Behaviour& warm, const Behaviour& cold = {}) {
    return {.pool = fake_program(warm, cold)};
  }

  void SetUp() override { use_reference(fake_program(kDoubles)); }

  std::atomic<double> now = 0;
  Budget budget{{.search = 10, .shrinking = 20}, [this] { return now.load(); }};
  Log log;
  Workers workers{3};
  OutputChecker output_checker;
  Legality no_rules{Legality::Parts{}};
  Oracle oracle{{}, no_rules, output_checker, {}, budget, log};
  Judge judge{no_rules, output_checker, oracle};
  CheckerProbe checker_probe{output_checker, oracle};
  Confirmer confirmer{judge, oracle, budget};
  CaseRunner case_runner{judge, confirmer, oracle, budget, workers};
};

}  // namespace refute::campaign
