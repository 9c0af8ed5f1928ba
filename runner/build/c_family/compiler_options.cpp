#include "runner/build/c_family/compiler_options.h"

namespace refute::runner {

Words old_c_options() {
  return {"-fpermissive",  // enough for GCC; the rest are for Clang
          "-Wno-implicit-int",   "-Wno-implicit-function-declaration",
          "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
          "-Wno-return-type"};
}

Words own_runtime_options(const std::filesystem::path& compiler) {
  // The C++ library and the sanitizers lie beside it. If it is absent, the answer is its bare name.
  const std::filesystem::path library =
      ask_tool({compiler, "-print-file-name=libgcc_s.so.1"}).front();
  if (!library.is_absolute()) return {};
  return {"-Xlinker", "-rpath", "-Xlinker", weakly_canonical(library).parent_path()};
}

}  // namespace refute::runner
