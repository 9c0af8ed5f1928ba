#include "driver/campaign/store/kept_inputs.h"

#include <gtest/gtest.h>

#include "runner/os/files.h"

namespace refute::campaign {

class KeptInputs : public testing::Test {
 protected:
  using Texts = std::vector<std::string>;
  runner::TempFolder folder;
  std::filesystem::path file = folder.path() / "kept-inputs";
};

TEST_F(KeptInputs, ReadsVersionOneUpToAnyDamage) {
  runner::write_atomically(file, "refute kept inputs 1\n4\n1 2\n5\n3\n\n4\n99\ncut");
  EXPECT_EQ(read_kept_inputs(file), (Texts{"1 2\n", "3\n\n4\n"}));
}

TEST_F(KeptInputs, LaterSearchesAddToEarlierOnes) {
  EXPECT_EQ(read_kept_inputs(file), Texts{});
  add_kept_inputs(file, {"a\n", "b\n"});
  add_kept_inputs(file, {"c\n", "a\n"});
  EXPECT_EQ(read_kept_inputs(file), (Texts{"a\n", "c\n", "b\n"}));
}

TEST_F(KeptInputs, AreBoundedInNumberAndSize) {
  Texts many;
  for (int i = 0; i < 2000; ++i) many.push_back(std::to_string(i));
  add_kept_inputs(file, many);
  EXPECT_EQ(read_kept_inputs(file).size(), kMostKeptInputs);
  for (std::string& text : many) text.resize(10'000, ' ');
  add_kept_inputs(file, many);
  EXPECT_LE(file_size(file), kMostKeptBytes + 16);
}

}  // namespace refute::campaign
