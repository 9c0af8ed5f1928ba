#pragma once

#include "runner/executor.h"

// The warm executors of C and C++ programs. Their server is servers/native/fork_server.c.
namespace refute::runner {

// Each run is a process that shares the server's memory, which is restored afterwards.
extern const ExecutorKind kNativeRestore;

// Each run is a fork of the server.
extern const ExecutorKind kNativeFork;

}  // namespace refute::runner
