#include "driver/campaign/execution/build_queue.h"

#include "tests/driver/campaign/execution/fake_compiler.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class BuildQueueTest : public testing::Test {
 protected:
  BuildQueue::Ticket add(BuildQueue& to, const std::string& name, Need need) {
    return to.add(name, need, [this, name](const auto& stop) { compiler.compile(name, stop); });
  }
  BuildQueue::Ticket add(const std::string& name, Need need) { return add(queue, name, need); }

  // Starts the guess as a wait for another build would, and leaves it running.
  BuildQueue::Ticket start_guess() {
    const auto guess = add("guess", Need::perhaps);
    queue.open();
    queue.wait_for(
        queue.add("", Need::at_once, [&](const auto&) { compiler.wait_for_start("guess"); }));
    return guess;
  }

  std::atomic<double> now = 0;
  Budget budget{{}, [this] { return now.load(); }};
  std::string line;
  Log log{[this](const std::string& shown) { line = shown; }};
  FakeCompiler compiler;
  BuildQueue queue{2, budget, log};
};

TEST_F(BuildQueueTest, BuildsInTheOrderOfNeed) {
  BuildQueue narrow(1, budget, log);
  add(narrow, "later", Need::later);
  add(narrow, "soon", Need::soon);
  add(narrow, "first", Need::at_once);
  narrow.raise(add(narrow, "raised", Need::perhaps), Need::soon);
  narrow.raise(add(narrow, "second", Need::at_once), Need::later);
  compiler.let_all_end();
  narrow.open();
  compiler.wait_for_start("later");
  EXPECT_THAT(compiler.started(), ElementsAre("first", "second", "soon", "raised", "later"));
}

TEST_F(BuildQueueTest, FillsItsSlotsAndSaysWithWhat) {
  for (const char* name : {"a.cpp", "b.cpp", "c.cpp"}) add(name, Need::soon);
  add("guess.cpp", Need::perhaps);
  queue.open();
  log.progress("searching");
  EXPECT_EQ(line, "searching; building a.cpp, b.cpp; 1 more to build");
  queue.close();
  EXPECT_THAT(compiler.stopped(), UnorderedElementsAre("a.cpp", "b.cpp"));
  log.progress("searching");
  EXPECT_EQ(line, "searching");
}

TEST_F(BuildQueueTest, WhatIsWaitedForDoesNotQueueBehindTheRest) {
  add("a", Need::at_once);
  add("b", Need::at_once);
  const auto wanted = add("wanted", Need::perhaps);
  queue.open();
  compiler.let_end("wanted");
  queue.wait_for(wanted);
  EXPECT_TRUE(queue.has_ended(wanted));
}

TEST_F(BuildQueueTest, AGuessGetsNoCoreWhileTheWorkGoesOn) {
  add("guess", Need::perhaps);
  add("needed", Need::later);
  queue.open();
  queue.close();
  EXPECT_THAT(compiler.started(), ElementsAre("needed"));
}

TEST_F(BuildQueueTest, AGuessGetsAnIdleCoreAndIsCancelledAtTheEnd) {
  start_guess();
  queue.close();
  EXPECT_THAT(compiler.stopped(), ElementsAre("guess"));
}

TEST_F(BuildQueueTest, OnlyWaitingStopsTheClocks) {
  add("background", Need::later);
  queue.open();
  compiler.wait_for_start("background");
  now += 3;
  // It starts only for the wait.
  queue.wait_for(queue.add("", Need::perhaps, [&](const auto&) { now += 100; }));
  EXPECT_EQ(budget.spent(), 3);
}

TEST_F(BuildQueueTest, EveryWaiterGetsTheBuildsError) {
  const auto ticket = queue.add("", Need::soon, [](const auto&) { throw UsageError("no g++"); });
  Workers(4).for_each(8, [&](std::size_t) {
    EXPECT_THAT([&] { queue.wait_for(ticket); }, ThrowsMessage<UsageError>("no g++"));
  });
}

TEST_F(BuildQueueTest, ATimedRunStopsGuessesAndFinishesTheRest) {
  const auto guess = start_guess();
  const auto needed = add("needed", Need::later);
  compiler.let_end("needed");
  queue.without_builds([&] {
    EXPECT_TRUE(queue.has_ended(needed));
    EXPECT_THAT(compiler.stopped(), ElementsAre("guess"));
    add("meanwhile", Need::at_once);
    log.progress("timing");
    EXPECT_EQ(line, "timing");
  });
  compiler.wait_for_start("meanwhile");
  compiler.let_all_end();
  queue.wait_for(guess);
  EXPECT_EQ(std::ranges::count(compiler.started(), "guess"), 2);
}

TEST_F(BuildQueueTest, ABuildIsNotKeptToTheCoreOfItsWaiter) {
  const std::vector<int> all = runner::usable_cores();
  std::vector<int> seen;
  const auto ticket =
      queue.add("", Need::soon, [&](const auto&) { seen = runner::usable_cores(); });
  std::thread([&] {
    runner::keep_thread_on(runner::this_thread_handle(), {all.front()});
    queue.wait_for(ticket);
  }).join();
  EXPECT_EQ(seen, all);
}

}  // namespace
}  // namespace refute::campaign
