#include "runner/executors/server_executor.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <optional>

#include "runner/executors/server.h"
#include "runner/os/interrupt.h"

namespace refute::runner {

namespace {

constexpr std::string_view kMemoryWord = "{memory}";
// A server that fails this many runs in a row only adds its start-up to the cost of a cold run.
constexpr int kMaxFailuresInARow = 3;

bool names_memory(const std::string& word) { return word.find(kMemoryWord) != std::string::npos; }

ServerSpec spec_for(const Program& program, Containment containment, ServerSetup setup) {
  ServerSpec spec{.launch = {.command = setup.command,
                             .environment = std::move(setup.environment),
                             .file_bytes = kMaxScratchBytes},
                  .coverage = program.flavour == Flavour::coverage,
                  .loose_memory = program.runtime == Runtime::jvm ||
                                  program.flavour == Flavour::sanitized ||
                                  std::ranges::any_of(setup.command, names_memory)};
  setup.readable.insert(setup.readable.end(), program.readable.begin(), program.readable.end());
  setup.readable.emplace_back(setup.command.at(0));
  if (containment == Containment::contained) spec.launch.sandbox = {setup.readable, kMaxThreads};
  return spec;
}

// Starts a server when a request needs one.
class ServerSlot {
 public:
  ServerSlot(ServerSpec spec, bool needs_argument_slots)
      : spec_(std::move(spec)), needs_argument_slots_(needs_argument_slots) {}

  std::variant<RunResult, NoResult> run(const Request& request) {
    throw_if_interrupted();
    const std::size_t slots = needs_argument_slots_ ? request.arguments.size() : 0;
    if (!server_ || !server_->can_run(request.limits) || slots != argument_slots_) {
      argument_slots_ = slots;
      server_.emplace(spec_under(request.limits), request.limits);
    }
    return server_->run(request);
  }

 private:
  ServerSpec spec_under(const Limits& limits) const {
    ServerSpec spec = spec_;
    for (std::string& word : spec.launch.command) {
      boost::replace_all(word, kMemoryWord, std::to_string(limits.memory_mb));
    }
    spec.launch.command.resize(spec.launch.command.size() + argument_slots_);
    return spec;
  }

  ServerSpec spec_;
  bool needs_argument_slots_;
  std::size_t argument_slots_ = 0;
  std::optional<Server> server_;
};

class ColdExecutor : public Executor {
 public:
  ColdExecutor(const Program& program, Containment containment)
      : name_(program.source.empty() ? program.command.at(0) : program.source.string()),
        slot_(cold_spec(program, containment), false) {}

  RunResult run(const Request& request) override { return cold_result(slot_.run(request), name_); }

 private:
  static ServerSpec cold_spec(const Program& program, Containment containment) {
    ServerSpec spec = spec_for(program, containment, {.command = program.command});
    spec.launch.cold = true;
    return spec;
  }

  std::string name_;
  ServerSlot slot_;
};

class WarmExecutor : public Executor {
 public:
  WarmExecutor(const Program& program, Containment containment, const ServerSetup& setup)
      : slot_(spec_for(program, containment, setup), setup.needs_argument_slots),
        cold_(program, containment) {}

  RunResult run(const Request& request) override {
    if (failures_in_a_row_ < kMaxFailuresInARow) {
      auto outcome = slot_.run(request);
      if (auto* result = std::get_if<RunResult>(&outcome)) {
        failures_in_a_row_ = 0;
        return std::move(*result);
      }
      const bool started = std::get<NoResult>(outcome).cause != NoResult::Cause::not_started;
      failures_in_a_row_ = started ? failures_in_a_row_ + 1 : kMaxFailuresInARow;
    }
    return cold_.run(request);
  }

 private:
  ServerSlot slot_;
  ColdExecutor cold_;
  int failures_in_a_row_ = 0;
};

}  // namespace

std::unique_ptr<Executor> start_warm(const Program& program, Containment containment,
                                     const ServerSetup& setup) {
  return std::make_unique<WarmExecutor>(program, containment, setup);
}

std::unique_ptr<Executor> start_cold(const Program& program, Containment containment) {
  return std::make_unique<ColdExecutor>(program, containment);
}

}  // namespace refute::runner
