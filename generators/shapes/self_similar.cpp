#include "generators/shapes/self_similar.h"

#include <vector>

namespace refute::generators {
namespace {

using Word = std::vector<Value>;

void append_prefix(Word& word, std::size_t length) {
  for (std::size_t i = 0; i < length; ++i) word.push_back(Value{word[i]});
}

// The image of letter 0 starts with it and is longer, so the word is read as it is written.
Word fixed_point(const std::vector<Word>& images, std::size_t length) {
  Word word = images[0];
  for (std::size_t read = 1; word.size() < length; ++read) {
    const Word& image = images[static_cast<std::size_t>(word[read])];
    word.insert(word.end(), image.begin(), image.end());
  }
  return word;
}

std::vector<Word> pick_images(Range letters, Dice& dice) {
  std::vector<Word> images(span_of(letters) + 1);
  images[0] = {0};
  for (Word& image : images) {
    for (std::size_t more = 1 + dice.below(3); more > 0; --more)
      image.push_back(uniform(dice, letters));
  }
  images[0][1 + dice.below(images[0].size() - 1)] = 1;
  return images;
}

Word bordered_word(Range letters, std::size_t length, Dice& dice) {
  Word word(1 + dice.below(2), 0);
  word.push_back(1);
  while (word.size() < length) {
    append_prefix(word, dice.one_in(3) ? word.size() : 1 + dice.below(word.size()));
    if (dice.one_in(3)) word.push_back(uniform(dice, letters));
  }
  return word;
}

Word nested_palindrome_word(Range letters, std::size_t length, Dice& dice) {
  if (length == 0) return {};
  Word word = nested_palindrome_word(letters, length / 2, dice);
  const Word mirrored(word.rbegin(), word.rend());
  if (length % 2 == 1) word.push_back(uniform(dice, letters));
  word.insert(word.end(), mirrored.begin(), mirrored.end());
  return word;
}

Word flawed_period_word(Range letters, std::size_t length, Dice& dice) {
  Word word(1 + dice.logarithmic(length / 3));
  for (Value& letter : word) letter = uniform(dice, letters);
  append_prefix(word, length - word.size());
  Value& flaw = word[dice.one_in(2) ? length - 1 : dice.below(length)];
  flaw = (flaw + uniform(dice, {1, letters.high})) % (letters.high + 1);
  return word;
}

// Of letters that count from 0, and at least that long.
Word self_similar_word(Similarity similarity, Range letters, std::size_t length, Dice& dice) {
  switch (similarity) {
    case Similarity::fibonacci: return fixed_point({{0, 1}, {0}}, length);
    case Similarity::morphic: return fixed_point(pick_images(letters, dice), length);
    case Similarity::bordered: return bordered_word(letters, length, dice);
    case Similarity::nested_palindrome: return nested_palindrome_word(letters, length, dice);
    case Similarity::flawed_period: break;
  }
  return flawed_period_word(letters, length, dice);
}

// Whole copies and false starts, so that occurrences overlap.
Word word_around(std::span<const Value> source, std::size_t length, Dice& dice) {
  Word word;
  while (word.size() + source.size() < length) {
    const auto piece = dice.one_in(2) ? source : source.first(1 + dice.below(source.size()));
    word.insert(word.end(), piece.begin(), piece.end());
  }
  if (dice.one_in(2)) word.resize(length - source.size());
  word.insert(word.end(), source.begin(), source.end());
  return word;
}

// Leaves `length` letters, in their order.
void thin_out(Word& word, std::size_t length, Dice& dice) {
  std::size_t kept = 0;
  for (std::size_t i = 0; kept < length; ++i) {
    if (dice.below(word.size() - i) < length - kept) word[kept++] = word[i];
  }
}

// A letter is replaced, changes places with the next, or moves.
void edit_once(std::span<Value> values, Value letter, Dice& dice) {
  const std::span<Value> rest = values.subspan(dice.below(values.size()));
  if (rest.size() == 1 || dice.one_in(2)) {
    (dice.one_in(3) ? rest.back() : rest.front()) = letter;
    return;
  }
  const std::span<Value> passed = rest.first(dice.one_in(2) ? 2 : 2 + dice.below(rest.size() - 1));
  std::rotate(passed.begin(), passed.begin() + 1, passed.end());
}

}  // namespace

Similarity pick_similarity(Dice& dice) {
  constexpr Weighted<Similarity> kOdds[] = {{Similarity::fibonacci, 1},
                                            {Similarity::morphic, 2},
                                            {Similarity::bordered, 4},
                                            {Similarity::nested_palindrome, 2},
                                            {Similarity::flawed_period, 3}};
  return pick_weighted(kOdds, dice);
}

void fill_self_similar(std::span<Value> values, Similarity similarity,
                       std::span<const Value> letters, Dice& dice) {
  if (values.empty()) return;
  const Word word =
      self_similar_word(similarity, {0, std::ssize(letters) - 1}, values.size(), dice);
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = letters[static_cast<std::size_t>(word[i])];
}

void make_self_similar(std::span<Value> values, Dice& dice) {
  const std::size_t wanted = dice.one_in(3) ? 3 : 2;
  Word letters;
  for (std::size_t i = 0; i < values.size() && letters.size() < wanted; ++i) {
    if (std::ranges::count(letters, values[i]) == 0) letters.push_back(values[i]);
  }
  if (letters.size() > 1) fill_self_similar(values, pick_similarity(dice), letters, dice);
}

void cut_from(std::span<const Value> source, std::span<Value> values, Dice& dice) {
  enum class Cut { prefix, suffix, part, rotation, reverse, subsequence, shuffle };
  constexpr Weighted<Cut> kOdds[] = {{Cut::prefix, 5},   {Cut::suffix, 3},  {Cut::part, 4},
                                     {Cut::rotation, 2}, {Cut::reverse, 1}, {Cut::subsequence, 2},
                                     {Cut::shuffle, 1}};
  if (values.empty()) return;
  Word word = source.size() < values.size() ? word_around(source, values.size(), dice)
                                            : Word(source.begin(), source.end());
  const auto spare = static_cast<Value>(word.size() - values.size());
  Value start = 0;
  switch (pick_weighted(kOdds, dice)) {
    case Cut::prefix: break;
    case Cut::suffix: start = spare; break;
    case Cut::part: start = uniform(dice, {0, spare}); break;
    case Cut::rotation:
      std::rotate(word.begin(), word.begin() + uniform(dice, {0, std::ssize(word) - 1}),
                  word.end());
      break;
    case Cut::reverse: std::ranges::reverse(word); break;
    case Cut::subsequence: thin_out(word, values.size(), dice); break;
    case Cut::shuffle: dice.shuffle(word); break;
  }
  std::copy_n(word.begin() + start, values.size(), values.begin());
  if (dice.one_in(3)) edit_once(values, dice.pick(source), dice);
}

}  // namespace refute::generators
