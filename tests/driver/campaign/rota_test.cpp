#include "driver/campaign/search/rota.h"

#include <gtest/gtest.h>

namespace refute::campaign {
namespace {

int turns_of_first(Rota& rota, const Rota::Shares& shares, int turns) {
  int taken = 0;
  for (int i = 0; i < turns; ++i) {
    const Source source = rota.next(shares);
    rota.record(source, 10, 0);
    taken += static_cast<int>(source == Source::small);
  }
  return taken;
}

}  // namespace

TEST(Rota, SharesWorkInProportion) {
  Rota rota;
  EXPECT_NEAR(turns_of_first(rota, {0.75, 0.25}, 400), 300, 1);
}

TEST(Rota, AHurriedSourceComesNext) {
  Rota rota;
  turns_of_first(rota, {1, 0.001}, 10);
  rota.hurry(Source::mutants);
  EXPECT_EQ(rota.next({1, 0.001}), Source::mutants);
}

TEST(Rota, ALatecomerDoesNotCatchUp) {
  Rota rota;
  turns_of_first(rota, {1, 0}, 1000);
  EXPECT_NEAR(turns_of_first(rota, {1, 1}, 100), 50, 1);
}

}  // namespace refute::campaign
