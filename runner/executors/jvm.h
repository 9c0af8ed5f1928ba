#pragma once

#include "runner/executor.h"

// The warm executors of Java and Kotlin programs. Their server is servers/jvm/JvmServer.java.
namespace refute::runner {

// The classes are loaded once and keep their compiled code; their static state is reset for each
// run. A program that could notice is run as below instead.
extern const ExecutorKind kJvmKeptClasses;

// Each run loads the classes anew.
extern const ExecutorKind kJvmFreshLoader;

}  // namespace refute::runner
