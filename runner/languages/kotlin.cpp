#include "runner/languages/jdk.h"
#include "runner/languages/language.h"

namespace refute::runner {

Recipe kotlin_recipe(const BuildJob& job) {
  const std::filesystem::path kotlinc = require_tool({"kotlinc"}, job.source);
  const Jdk jdk = find_jdk(job.source);
  Words command = concatenated(
      {{kotlinc, "-nowarn", "-include-runtime", "-d", "program.jar"}, job.flags_or({})});
  std::vector<SourceFile> sources = job.files;
  for (SourceFile& file : sources) {
    // A top-level main lands in a class that is named after its file.
    file.name = sources.size() == 1 ? "Main.kt" : file.name;
    command.push_back("./" + file.name);
  }
  Program program = jdk.program("{dir}/program.jar", "");
  program.command.pop_back();
  program.command.end()[-2] = "-jar";
  program.runtime = Runtime::other;

  const Words environment = {"JAVA_HOME=" + jdk.home.string(),
                             "JAVA_OPTS=-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1"};
  return {.sources = std::move(sources),
          .key = concatenated({{identity_of(kotlinc), jdk.identity()}, command}),
          .compile = [=](const auto& folder) { return run_compiler(command, folder, environment); },
          .program = std::move(program)};
}

}  // namespace refute::runner
