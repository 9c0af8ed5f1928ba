#pragma once

#include <thread>
#include <vector>

namespace refute::runner {

// The cores that the calling thread may run on: at least one.
std::vector<int> usable_cores();

// Programs that the thread starts afterwards keep to the same cores. Failure is ignored.
void keep_thread_on(std::thread::native_handle_type thread, const std::vector<int>& cores);

std::thread::native_handle_type this_thread_handle();

}  // namespace refute::runner
