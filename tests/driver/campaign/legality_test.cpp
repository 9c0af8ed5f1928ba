#include "driver/campaign/legality/user_generators.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {
namespace {

using Status = CheckedInput::Status;

format::Format one_number() { return format::parse("n in 1..100\n"); }

ExternalProgram validator_of_even_numbers() {
  return {{.source = "validator.py"}, fake_program([](const runner::Request& request) {
            return std::stoi(std::string(request.input)) % 2 == 0 ? prints("") : crashes("odd");
          })};
}

}  // namespace

TEST(Legality, GivesTheCleanFormOrThePlaceOfTheFault) {
  const Legality legality({one_number()});
  EXPECT_EQ(legality.check(" 7 \r\n").clean, "7\n");
  EXPECT_EQ(legality.check("101\n").status, Status::illegal);
  EXPECT_THAT(legality.check("101\n").why(), HasSubstr("line 1: "));
}

TEST(Legality, TellsPastMaxFromIllegal) {
  const Legality legality(
      {.format = one_number(), .maxima = {{"n", 10}}, .validators = {validator_of_even_numbers()}});
  EXPECT_EQ(legality.check("10\n").status, Status::legal);
  EXPECT_EQ(legality.check("12\n").status, Status::over_max);
  EXPECT_EQ(legality.check("13\n").status, Status::illegal);
  EXPECT_EQ(legality.check("13\n").why(), "odd");
}

TEST(Legality, MaxNeedsAFormat) { EXPECT_THROW(Legality({.maxima = {{"n", 10}}}), UsageError); }

TEST(Legality, WithNoFormatOrValidatorItCannotValidate) {
  EXPECT_FALSE(Legality({}).can_validate());
  EXPECT_EQ(Legality({}).check("any\ttext").clean, "any text\n");
  EXPECT_TRUE(Legality({.validators = {validator_of_even_numbers()}}).can_validate());
}

TEST(Legality, AnEmptyLastLineStaysUnlessAFormatOrAValidatorDecides) {
  const Legality no_rules({});
  EXPECT_EQ(no_rules.check("0\r\n\r\n").clean, "0\n\n");
  EXPECT_EQ(no_rules.other_reading("0\n\n"), "0\n");
  EXPECT_EQ(Legality({one_number()}).check("7\n\n").clean, "7\n");
  EXPECT_EQ(Legality({format::parse("n in 0..5\na[n] in 1..9\n")}).check("0\n").clean, "0\n\n");
  const SharedPool strict = fake_program([](const runner::Request& request) {
    return request.input == "7\n" ? prints("") : crashes();
  });
  EXPECT_EQ(Legality({.validators = {{{}, strict}}}).check("7\n\n").clean, "7\n");
}

TEST(Legality, RepairsOnlyWhatRefuteMadeAndNeverPastMax) {
  const Legality legality(
      {.format = format::parse("n in 1..100\nrepair \"even.py\"\n"),
       .maxima = {{"n", 9}},
       .repair = fake_program(computes([](long long n) { return n + n % 2; }))});
  const WorkingFormat working{*legality.capped_format()};
  EXPECT_EQ(legality.legalise(working, {{{3}}}), format::Input{{{4}}});
  EXPECT_EQ(legality.legalise(working, {{{9}}}), std::nullopt);
  EXPECT_EQ(legality.check("3\n").status, Status::illegal);
}

TEST(UserGenerator, IsBlamedForAnIllegalInputButNotForOnePastMax) {
  const Legality legality({.format = one_number(), .maxima = {{"n", 10}}});
  const UserGenerator echo{
      fake_program([](const runner::Request& request) { return prints(request.arguments[0]); }),
      {"{seed}"}};
  EXPECT_EQ(echo.generate(7, legality)->input, "7\n");
  EXPECT_FALSE(echo.generate(11, legality));
  EXPECT_THAT([&] { echo.generate(101, legality); },
              ThrowsMessage<HarnessError>(HasSubstr("with seed 101, ")));
}

}  // namespace refute::campaign
