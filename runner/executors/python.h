#pragma once

#include "runner/executor.h"

// The warm executors of CPython and PyPy. Their server is servers/python/python_server.py.
namespace refute::runner {

// Runs share one process for as long as the script leaves no trace in it, and are forked after
// that.
extern const ExecutorKind kPythonReuse;

// Each run is a fork of the server.
extern const ExecutorKind kPythonFork;

}  // namespace refute::runner
