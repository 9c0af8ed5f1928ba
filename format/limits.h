#pragma once

#include <cstddef>

// What refute refuses to read. Each is far above any real problem, and keeps a mistaken file from
// exhausting memory, time or the stack.
namespace refute::format {

constexpr std::size_t kMaxFormatBytes = std::size_t{1} << 20;
constexpr std::size_t kMaxFields = 2000;
constexpr std::size_t kMaxConstraints = 2000;
constexpr std::size_t kMaxBlocks = 2000;
// Of blocks, and of brackets in an expression: both are walked by recursion.
constexpr std::size_t kMaxNesting = 32;
constexpr std::size_t kMaxExpressionTerms = 500;
// 10^18 is the last power of ten that a Value holds.
constexpr int kMaxDecimals = 18;
constexpr std::size_t kMaxDigits = 10'000'001;  // of a long integer
constexpr std::size_t kMaxListed = 500;         // words or numbers, which are searched one by one
constexpr std::size_t kMaxWidth = 100;
// Of rounds within a line. Each level triples the work of finding where items end.
constexpr std::size_t kMaxNestingInLine = 4;

constexpr std::size_t kMaxInputBytes = std::size_t{256} << 20;
// A value takes eight bytes once parsed.
constexpr std::size_t kMaxInputValues = 50'000'000;
// Lines may hold no value at all, so they are limited apart.
constexpr std::size_t kMaxInputLines = 20'000'000;
// Put into one bag in a whole input. Each takes about 80 bytes.
constexpr std::size_t kMaxBagEntries = 10'000'000;

// Finding three on a line takes quadratic time: about a second for this many.
constexpr std::size_t kMaxNoncollinearPoints = 10'000;

}  // namespace refute::format
