#pragma once

#include "runner/executor.h"

// The warm executors. Each runtime has a file here and a server in runner/servers/.
namespace refute::runner {

// C and C++. Each run is a process that shares the server's memory, which is restored afterwards.
extern const ExecutorKind kNativeRestore;
// Each run is a fork of the server.
extern const ExecutorKind kNativeFork;

// CPython and PyPy. Runs share one process until the script leaves a trace in it, and are forked
// after that.
extern const ExecutorKind kPythonReuse;
// Each run is a fork of the server.
extern const ExecutorKind kPythonFork;

// Java and Kotlin. The classes are loaded once and keep their compiled code; their static state is
// reset for each run. A program that could notice is run as below instead.
extern const ExecutorKind kJvmKeptClasses;
// Each run loads the classes anew.
extern const ExecutorKind kJvmFreshLoader;

}  // namespace refute::runner
