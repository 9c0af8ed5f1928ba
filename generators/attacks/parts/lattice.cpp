#include "generators/attacks/parts/lattice.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace refute::generators {
namespace {

using RealRow = std::vector<double>;

double dot_product(const RealRow& a, const RealRow& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

template <class Row, class Factor>
void subtract_multiple(Row& row, Factor factor, const Row& other) {
  for (std::size_t i = 0; i < row.size(); ++i) row[i] -= factor * other[i];
}

class BasisReducer {
 public:
  explicit BasisReducer(Lattice& rows)
      : rows_(rows), rounded_(rows.size()), orthogonal_(rows.size()), squares_(rows.size()) {}

  void run() {
    constexpr double kLovasz = 0.99;
    // Several times what is needed; only rounding could make it go on.
    std::size_t steps_left = 2000 * rows_.size();
    for (std::size_t k = 0; k < rows_.size() && steps_left > 0; --steps_left) {
      if (shorten(k)) continue;
      const double lean = orthogonalise(k);
      if (k > 0 && squares_[k] < (kLovasz - lean * lean) * squares_[k - 1]) {
        std::swap(rows_[k], rows_[k - 1]);
        --k;
      } else {
        ++k;
      }
    }
  }

 private:
  double share_along(const RealRow& row, std::size_t j) const {
    return dot_product(row, orthogonal_[j]) / squares_[j];
  }

  // Takes whole multiples of the earlier rows away. True if one was too large to be exact.
  bool shorten(std::size_t k) {
    constexpr double kExactMultiple = 1 << 20;
    RealRow& row = rounded_[k];
    row.assign(rows_[k].begin(), rows_[k].end());
    double greatest = 0;
    for (std::size_t j = k; j-- > 0;) {
      const double multiple = std::round(share_along(row, j));
      if (multiple == 0) continue;
      greatest = std::max(greatest, std::abs(multiple));
      subtract_multiple(row, multiple, rounded_[j]);
      subtract_multiple(rows_[k], static_cast<format::Wide>(multiple), rows_[j]);
    }
    if (greatest > 0) row.assign(rows_[k].begin(), rows_[k].end());
    return greatest > kExactMultiple;
  }

  // Returns the row's share along the one before it.
  double orthogonalise(std::size_t k) {
    RealRow& row = orthogonal_[k] = rounded_[k];
    double share = 0;
    for (std::size_t j = 0; j < k; ++j) {
      share = share_along(row, j);
      subtract_multiple(row, share, orthogonal_[j]);
    }
    squares_[k] = dot_product(row, row);
    return share;
  }

  Lattice& rows_;
  std::vector<RealRow> rounded_;
  std::vector<RealRow> orthogonal_;
  std::vector<double> squares_;
};

}  // namespace

void reduce_basis(Lattice& rows) { BasisReducer(rows).run(); }

}  // namespace refute::generators
