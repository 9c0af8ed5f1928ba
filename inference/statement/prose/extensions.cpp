#include "inference/statement/prose/extensions.h"

#include <algorithm>
#include <map>

#include "support/text.h"

namespace refute::inference::prose {
namespace {

using Form = Mention::Form;
using Weight = Mention::Weight;

// Only their order and rough ratios matter: whatever the sentences state beats a guess.
namespace cost {
constexpr Cost kStep = 1;
constexpr Cost kFurtherStepOfDescription = 3;
constexpr Cost kLineNotNamed = 1;
constexpr Cost kCountOfOtherThings = 1;  // "n integers", one to a line
constexpr Cost kMentionedCount = 2;
constexpr Cost kGuessedCount = 3;
constexpr Cost kReusedCount = 1;
constexpr Cost kGuessedArithmetic = 3;
constexpr Cost kNoCount = 5;
constexpr Cost kRaggedRow = 2;
constexpr Cost kBlockWithoutTests = 5;
constexpr Cost kTestsAsRows = 2;
constexpr Cost kTestsNotCounted = 9;
constexpr Cost kQueriesAsRows = 5;
constexpr Cost kReferredName = 1;
constexpr Cost kUncountedScalars = 4;
constexpr Cost kMadeUpName = 2;
constexpr Cost kNameOfOtherForm = 3;
constexpr Cost kUnusedName = 4;
constexpr Cost kUnusedCount = 4;
constexpr Cost kUnusedLine = 1;
}  // namespace cost

// A longer line of values without names is an array.
constexpr std::size_t kMostUnnamedScalars = 6;
constexpr std::size_t kMostUnnamedSteps = 2;  // from one description
constexpr std::size_t kMostScalars = 12;
constexpr std::size_t kMostScalarsBeforeArray = 3;

using Counts = std::map<std::string, Cost>;

bool is_constant(const std::string& count) { return std::ranges::all_of(count, is_digit); }

bool is_number(std::string_view word) {
  return word.find_first_not_of("+-.0123456789") == std::string_view::npos &&
         std::ranges::any_of(word, is_digit);
}

std::string count_of(const Mention& sequence) {
  if (sequence.first == "1") return sequence.last;
  if (sequence.first == "2") return sequence.last + "-1";
  if (sequence.first != "0") return sequence.last + "-" + sequence.first + "+1";
  return sequence.last.ends_with("-1") ? sequence.last.substr(0, sequence.last.size() - 2)
                                       : sequence.last + "+1";
}

// The step that has the name already, if any.
const Step* holder_of(const Mention& name, const PartialOutline& outline) {
  const Step* holder = nullptr;
  for (const Step& step : outline.steps) {
    for (const Mention& held : step.names) {
      const bool is_element = held.form == Form::sequence || name.weight == Weight::referred;
      if (held.stem == name.stem && (held.fixed == name.fixed || is_element)) holder = &step;
    }
    for (const QueryForm& form : step.forms) {
      if (std::ranges::count(form.names, name.stem, &Mention::stem) > 0) holder = &step;
    }
  }
  return holder;
}

class Extender {
 public:
  Extender(const PartialOutline& outline, const Wording& wording)
      : outline_(outline),
        wording_(wording),
        description_(wording.descriptions[outline.description]) {
    const bool has_indexed =
        std::ranges::count(description_.names, Form::indexed, &Mention::form) > 0;
    for (const Mention& name : description_.names) {
      const bool is_index = (name.stem == "i" || name.stem == "j") &&
                            (name.weight == Weight::referred || has_indexed);
      if (is_index || outline.taken_names.contains(name.spelling())) continue;
      // Edges and then queries may both be `a b`, and a single `x` may have an array's name.
      const Step* holder = holder_of(name, outline);
      const bool may_return =
          holder && name.weight == Weight::introduced &&
          ((holder->type == Step::Type::rows && holder->scalars > 1) ||
           (holder->has_array() && name.form == Form::plain && !description_.line_counts.empty()) ||
           (holder->type == Step::Type::line && name.form != Form::plain && !holder->has_array() &&
            holder->description != outline.description &&
            std::ranges::count(holder->names, Form::plain, &Mention::form) ==
                std::ssize(holder->names)));
      if (!holder || may_return) offered_.push_back(name);
    }
  }

  std::vector<PartialOutline> run() {
    add_lines({}, 0);
    for (const auto& [rounds, price] : counts(true)) {
      const bool has_queries = add_queries(rounds, price);
      const bool is_tests = counts_tests(rounds);
      add_lines(
          {.type = Step::Type::rows, .rounds = rounds},
          price + (has_queries ? cost::kQueriesAsRows : 0) + (is_tests ? cost::kTestsAsRows : 0));
      if (outline_.block()) continue;
      if (is_tests) {
        add({.type = Step::Type::tests, .rounds = rounds}, rounds == kUncounted ? price : 0);
      } else {
        add({.type = Step::Type::groups, .rounds = rounds}, price + cost::kBlockWithoutTests);
      }
    }
    return std::move(found_);
  }

 private:
  // Tests are counted by a first line of one value, or not at all.
  bool counts_tests(const std::string& rounds) const {
    if (!wording_.has_tests || outline_.block()) return false;
    if (outline_.steps.empty()) return rounds == kUncounted;
    return outline_.steps.size() == 1 && outline_.steps[0].names.size() == 1 &&
           outline_.steps[0].names[0].spelling() == rounds;
  }

  // A sample with one test, or with as many as a test has values, also fits without the count.
  bool ignores_test_count(const Step& step) const {
    if (!wording_.counts_tests || outline_.steps.size() > 1) return false;
    if (outline_.steps.empty()) return step.type != Step::Type::line;
    const std::vector<Mention>& first = outline_.steps[0].names;
    return first.size() == 1 && !counts_tests(step.rounds);
  }

  // What may count the lines of a step, or else the values on its line.
  Counts counts(bool of_lines) const {
    Counts counts;
    const auto offer = [&](const std::string& count, Cost price) {
      const auto [place, is_new] = counts.emplace(count, price);
      place->second = std::min(place->second, price);
    };
    for (const std::string& count : description_.line_counts) {
      offer(count, of_lines ? 0 : cost::kMentionedCount);
    }
    for (const std::string& count : description_.value_counts) {
      offer(count, of_lines ? cost::kCountOfOtherThings : 0);
    }
    for (const Mention& name : offered_) {
      if (name.form == Form::sequence) {
        offer(count_of(name), of_lines ? cost::kCountOfOtherThings : 0);
      }
    }
    for (const auto& entry : outline_.cursors[0].values) {
      // Words that tell no line from another leave the whole layout to a guess.
      if (!wording_.names_lines) break;
      const std::string& name = entry.first;
      const bool is_used = std::ranges::any_of(outline_.steps, [&](const Step& step) {
        return step.rounds == name || step.length == name;
      });
      const Cost price =
          (description_.mentioned.contains(name) ? cost::kMentionedCount : cost::kGuessedCount) +
          (is_used ? cost::kReusedCount : 0);
      offer(name, price);
      offer(name + "-1", price + cost::kGuessedArithmetic);
      offer("2*" + name, price + 2 * cost::kGuessedArithmetic);
    }
    if (of_lines && !outline_.block() && (wording_.may_run_to_end || outline_.has_closing_line)) {
      offer(std::string(kUncounted),
            outline_.has_closing_line ? cost::kGuessedCount : cost::kNoCount);
    }
    return counts;
  }

  // The lines that the step reads in all samples; none if it does not fit.
  std::vector<const Words*> lines_of(const Step& step) const {
    std::vector<const Words*> lines;
    for (Cursor cursor : outline_.cursors) {
      std::size_t line = cursor.line;
      if (!cursor.read(step)) return {};
      for (; line < cursor.line; ++line) lines.push_back(&(*cursor.lines)[line]);
    }
    return lines;
  }

  bool add_queries(const std::string& rounds, Cost price) {
    const Step* block = outline_.block();
    if (block && block->type == Step::Type::groups) return false;
    for (const std::vector<QueryForm>& forms : wording_.query_forms) {
      Step step{.type = Step::Type::queries, .rounds = rounds, .forms = forms};
      const std::vector<const Words*> lines = lines_of(step);
      if (lines.empty()) continue;
      // A kind that no sample shows still belongs, if it looks like those that they do.
      std::vector<QueryForm> kinds;
      for (const QueryForm& form : forms) {
        const auto is_led = [&](const Words* words) { return (*words)[0] == form.lead; };
        const auto seen = std::ranges::find_if(lines, is_led);
        const bool belongs = seen == lines.end() ? is_number(form.lead) == is_number((*lines[0])[0])
                                                 : (*seen)->size() == form.names.size() + 1;
        if (belongs && std::ranges::find(kinds, form.lead, &QueryForm::lead) == kinds.end()) {
          kinds.push_back(form);
        }
      }
      if (kinds.size() < 2) continue;
      step.forms = std::move(kinds);
      add(step, price);
      return true;
    }
    return false;
  }

  // The first test of a sample may have no edges, so only the names tell what the step reads.
  void add_empty_step(Step step, Cost price) {
    const auto is_zero = [&](const std::string& count) {
      return std::ranges::all_of(outline_.cursors,
                                 [&](const Cursor& cursor) { return cursor.count(count) == 0U; });
    };
    std::ranges::copy_if(offered_, std::back_inserter(step.names),
                         [](const Mention& name) { return name.weight == Weight::introduced; });
    if (step.names.empty()) return;
    if (step.type == Step::Type::rows) {
      step.scalars = step.names.size();
      for (Mention& name : step.names) name.first.clear();
    } else if (step.names.size() == 1 && step.names[0].form == Form::sequence) {
      step.length = count_of(step.names[0]);
    }
    if (is_zero(step.type == Step::Type::rows ? step.rounds : step.length)) add(step, price);
  }

  void add_lines(Step step, Cost price) {
    if (outline_.block()) add_empty_step(step, price);
    const auto has_line = [&](const Cursor& cursor) {
      return cursor.lines_left() > 0 && cursor.count(step.rounds) != 0U;
    };
    const auto cursor = std::ranges::find_if(outline_.cursors, has_line);
    if (cursor == outline_.cursors.end()) return;
    const std::size_t width = (*cursor->lines)[cursor->line].size();
    step.scalars = width;
    if (width <= kMostScalars) name_and_add(step, price);
    for (const auto& [length, length_price] : counts(false)) {
      const std::size_t size = cursor->count(length).value_or(width + 1);
      if (size > width || width - size > kMostScalarsBeforeArray) continue;
      step.scalars = width - size;
      step.length = length;
      name_and_add(step, price + length_price);
    }
    step.length.clear();
    step.is_ragged = true;
    for (step.scalars = 1; step.scalars <= std::min(width, kMostScalarsBeforeArray);
         ++step.scalars) {
      name_and_add(step, price + cost::kRaggedRow);
    }
    if (width == 1 || !description_.is_about_text) return;
    step.is_ragged = false;
    step.is_text = true;
    step.scalars = 1;
    name_and_add(step, price + cost::kGuessedCount);
  }

  // Exactly `wanted` names, the most plainly introduced first; or none.
  std::vector<Mention> choose_names(std::size_t wanted, bool are_numbers, Cost& price) const {
    std::vector<Mention> names = offered_;
    std::ranges::stable_sort(names, {}, &Mention::weight);
    const auto introduced = static_cast<std::size_t>(std::ranges::count_if(
        names, [](const Mention& name) { return name.weight != Weight::referred; }));
    if (introduced < wanted) {
      // What is only referred to is in no certain order, unless nothing else is left to choose.
      names = offered_;
      if (names.empty() && are_numbers && !description_.is_about_text) {
        for (const Mention& name : wording_.bounded_only) {
          if (!holder_of(name, outline_)) names.push_back(name);
        }
      }
      if (names.size() != wanted) return {};
      price += cost::kReferredName;
    }
    names.resize(wanted);
    return names;
  }

  Mention made_up_name(const Step& step, std::string_view letters) const {
    for (std::size_t suffix = 0;; ++suffix) {
      for (const char letter : letters) {
        Mention name{.stem = std::string(suffix + 1, letter), .is_made_up = true};
        if (!wording_.stems.contains(name.stem) && !holder_of(name, outline_) &&
            std::ranges::find(step.names, name.stem, &Mention::stem) == step.names.end()) {
          return name;
        }
      }
    }
  }

  void name_and_add(Step step, Cost price) {
    const std::vector<const Words*> lines = lines_of(step);
    if (lines.empty()) return;
    const std::size_t wanted = step.scalars + (step.has_array() ? 1 : 0);
    std::vector<bool> is_numeric(wanted, true);
    for (const Words* words : lines) {
      for (std::size_t i = 0; i < words->size(); ++i) {
        if (!is_number((*words)[i])) is_numeric[std::min(i, wanted - 1)] = false;
      }
    }
    if (step.is_text && is_numeric[0]) return;
    const auto numbers =
        static_cast<std::size_t>(std::count(is_numeric.begin(), is_numeric.end(), true));
    step.names = choose_names(wanted, numbers == wanted, price);
    if (step.names.empty() && step.has_array() && step.scalars > 0) {
      // "the number n of scores, and then the scores"
      step.names = choose_names(step.scalars, false, price);
      if (!step.names.empty()) {
        step.names.push_back(made_up_name(step, is_numeric.back() ? "xyzuvw" : "swp"));
        price += cost::kMadeUpName;
      }
    }
    if (step.names.empty()) {
      // Lines without names would fit any sample, one by one.
      if (step.scalars > kMostUnnamedScalars || outline_.taken_steps >= kMostUnnamedSteps) return;
      // Unless the words count them, they are rather an array that is this short in the samples.
      if (step.type == Step::Type::line && step.scalars > 1 &&
          std::ranges::count(description_.value_counts, std::to_string(step.scalars)) == 0) {
        price += cost::kUncountedScalars;
      }
      if (step.scalars > numbers + 1) price += cost::kMadeUpName;
      // "a word and an integer x"
      std::vector<Mention> of_numbers;
      if (numbers > 0 && numbers < wanted) of_numbers = choose_names(numbers, true, price);
      price += cost::kMadeUpName + static_cast<Cost>(wanted - 1) / 2;
      for (std::size_t i = 0, next = 0; i < wanted; ++i) {
        step.names.push_back(is_numeric[i] && next < of_numbers.size()
                                 ? of_numbers[next++]
                                 : made_up_name(step, is_numeric[i] ? "xyzuvw" : "swp"));
      }
    }
    for (std::size_t i = 0; i < wanted; ++i) price += fit_name(step, i, lines);
    add(step, price);
  }

  // Keeps the ends of a sequence only where they count what the step reads.
  Cost fit_name(Step& step, std::size_t column, const std::vector<const Words*>& lines) const {
    Mention& name = step.names[column];
    const bool is_array = column == step.scalars;
    const bool is_in_rows = step.type == Step::Type::rows;
    if (name.form == Form::plain) return is_array ? cost::kReferredName : 0;
    if (name.form == Form::indexed) {
      const bool is_repeated = is_array || is_in_rows || outline_.block();
      return is_repeated || description_.is_about_text ? 0 : cost::kNameOfOtherForm;
    }
    const std::string count = count_of(name);
    const std::string& own_count = is_array ? step.length : step.rounds;
    const bool agrees = std::ranges::all_of(outline_.cursors, [&](const Cursor& cursor) {
      return cursor.count(count) && cursor.count(count) == cursor.count(own_count);
    });
    if (agrees) return 0;
    step.is_joined = step.names.size() == 1 && !is_array &&
                     outline_.cursors[0].count(count) == (*lines[0])[0].size();
    if (step.is_joined) return 0;
    name.first.clear();
    return step.is_ragged || description_.is_about_text ? 0 : cost::kNameOfOtherForm;
  }

  void add(const Step& step, Cost price) {
    PartialOutline next = outline_;
    for (Cursor& cursor : next.cursors) {
      if (!cursor.read(step)) return;
    }
    next.steps.push_back(step);
    next.steps.back().description = outline_.description;
    next.cost += cost::kStep + price;
    if (ignores_test_count(step)) next.cost += cost::kTestsNotCounted;
    next.taken_counts.insert({step.rounds, step.length});
    if (step.is_ragged) next.taken_counts.insert(step.names[step.scalars - 1].spelling());
    if (!step.opens_block()) {
      if (outline_.taken_steps > 0) {
        next.cost += cost::kFurtherStepOfDescription;
      } else if (!description_.names_a_line && description_.line_counts.empty()) {
        next.cost += cost::kLineNotNamed;
      }
      ++next.taken_steps;
      next.taken_counts.insert(std::to_string(step.scalars));
    }
    for (const Mention& name : step.forms.empty() ? step.names : description_.names) {
      next.taken_names.insert(name.spelling());
    }
    found_.push_back(std::move(next));
  }

  const PartialOutline& outline_;
  const Wording& wording_;
  const Description& description_;
  std::vector<Mention> offered_;
  std::vector<PartialOutline> found_;
};

}  // namespace

const Step* PartialOutline::block() const {
  const auto found = std::ranges::find_if(steps, &Step::opens_block);
  return found == steps.end() ? nullptr : &*found;
}

std::vector<PartialOutline> extensions(const PartialOutline& outline, const Wording& wording) {
  return Extender(outline, wording).run();
}

void leave_description(PartialOutline& outline, const Wording& wording) {
  const Description& description = wording.descriptions[outline.description];
  for (const Mention& name : description.names) {
    if (name.weight == Weight::introduced && !outline.taken_names.contains(name.spelling()) &&
        !holder_of(name, outline)) {
      outline.cost += cost::kUnusedName;
    }
  }
  const Step* block = outline.block();
  for (const auto* counts : {&description.line_counts, &description.value_counts}) {
    if (counts->empty()) continue;
    const std::string& count = counts->front();
    // "Two strings s and t" may stand on a line each.
    if (count == std::to_string(outline.taken_steps)) continue;
    if (outline.taken_counts.contains(count) || (block && block->rounds == count)) continue;
    outline.cost += is_constant(count) ? cost::kUnusedLine : cost::kUnusedCount;
  }
  if (description.names_a_line && outline.taken_steps == 0) outline.cost += cost::kUnusedLine;
  ++outline.description;
  outline.taken_names.clear();
  outline.taken_counts.clear();
  outline.taken_steps = 0;
}

}  // namespace refute::inference::prose
