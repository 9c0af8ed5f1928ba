#include "driver/campaign/search/scout.h"

#include "runner/literals.h"
#include "runner/os/files.h"
#include "runner/os/temporary.h"
#include "support/encoding.h"

namespace refute::campaign {
namespace {

// Enough to see answers on both sides of a limit, at little more cost than stopping there.
constexpr format::Value kRaisedByOneIn = 5;

std::optional<std::string> output_of(ExecutorPool& pool, std::string_view input, double seconds) {
  runner::Request request{input, kHelperLimits};
  request.limits.cpu_seconds = seconds;
  runner::RunResult run = pool.executor(Mode::warm).run(request);
  if (checker::verdict_of(run) != checker::Verdict::ok) return std::nullopt;
  return std::move(run.output);
}

}  // namespace

std::optional<std::string> Scout::answer(std::string_view input, double seconds) const {
  if (raised_) return output_of(*raised_, input, seconds);
  Answer said = oracle_.ask(input, seconds);
  return said.is_given() ? std::optional(std::move(said.text)) : std::nullopt;
}

Scout::Raising Scout::raise_limit(format::Range limit, std::span<const std::string> below,
                                  double seconds) {
  raised_.reset();
  const runner::Program& reference = oracle_.reference()->program();
  if (reference.files.empty() || !runner::is_file(reference.source)) return Raising::impossible;
  const std::string text = decode_text(runner::read_file(reference.source));
  const std::string changed =
      runner::with_literals_raised(text, limit.low, 2 * limit.high, limit.high / kRaisedByOneIn);
  if (changed == text) return Raising::impossible;
  const std::filesystem::path copy =
      runner::make_unique_folder(runner::temporary_root(), "scout") / reference.source.filename();
  runner::write_atomically(copy, changed);
  SharedPool pool = build_(copy);
  if (!pool) return Raising::impossible;
  for (const std::string& input : below) {
    const auto said = output_of(*pool, input, seconds);
    if (!said) return Raising::impossible;
    if (said != answer(input, seconds)) return Raising::no_limit;
  }
  raised_ = std::move(pool);
  return Raising::done;
}

}  // namespace refute::campaign
