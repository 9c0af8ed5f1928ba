#pragma once

#include <string>
#include <vector>

#include "inference/statement/origin.h"
#include "inference/statement/statement.h"

namespace refute::inference {

// The layout of an input as AtCoder writes it, in the plain formulas of a Statement:
//
//     n m                      t                 n q
//     a_1 a_2 ... a_n          case_1            s
//     u_1 v_1                  :                 query_1
//     :                        case_t            :
//     u_m v_m                                    query_q
//
// Ends may be expressions: `a_0 ... a_{n-1}`, `p_2 ... p_{2n}`. A matrix is `a_{1,1} ... a_{1,m}`,
// `:`, `a_{n,1} ... a_{n,m}`, and a ragged row `k_1 a_{1,1} ... a_{1,k_1}`. A string is one name,
// and the rows of a grid are `s_1`, `:`, `s_n`. An end written `?` is a count that the input does
// not print: `a_1 ... a_?` is the rest of the line, and `case_1`, `:`, `case_?` goes on up to the
// next line, which must then be literal (`0 0`), or to the end. Numbers, signs and words between
// backticks are literal. Names are ASCII: make one up where the statement has none.
struct InputTemplate {
  // What the lines `NAME_i` of a repeat stand for, where NAME is "case" or "query". Several parts
  // of one name are kinds of line, such as "1 x" and "`ask` l r". A part may have several lines,
  // and may itself repeat another part.
  struct Part {
    std::string name;
    std::string text;

    bool operator==(const Part&) const = default;
  };

  std::string text;
  std::vector<Part> parts;
  std::vector<Origin> origins;  // in reading order, if it comes from sentences

  bool operator==(const InputTemplate& other) const {
    return text == other.text && parts == other.parts;
  }
};

// The templates that an Input section in sentences may mean, likeliest first. The first that reads
// every sample is taken, so an ambiguous sentence can give one for each reading. The samples also
// decide where lines end, so a line break too many or too few does no harm.
std::vector<InputTemplate> templates_from_prose(const Statement& statement);

}  // namespace refute::inference
