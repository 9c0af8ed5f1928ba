#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Small facts that each system gives in its own way.
namespace refute::runner {

// What a native executable starts with.
constexpr std::string_view kExecutableMagic = "\177ELF";

// A path, perhaps through links, of the program that is running.
std::filesystem::path own_executable();

// "SIGSEGV", or "signal 40" for one that has no name.
std::string signal_name(int signal);

}  // namespace refute::runner
