#include "cgtseq/rulesets/heaps/misere/monoid.hpp"

#include <set>

#include "formatted.hpp"

namespace cgtseq {

Monoid::Orbit::Orbit(OutcomeLevels& levels, Meter& meter)
    : steps{{levels.whole()}}, elements{{levels.whole(), 0}} {
  for (std::uint32_t kind = 1; kind <= levels.top(); ++kind) {
    if (elements.contains(levels.beside(levels.whole(), kind))) {
      continue;
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
      meter.spend(5);
      if (steps.size() == UINT16_MAX) {
        limits::refuse("the misere quotient is too large", UINT16_MAX, "elements");
      }
      const OutcomeLevels::Pattern pattern = levels.beside(steps[i].pattern, kind);
      if (elements.emplace(pattern, steps.size()).second) {
        steps.push_back({pattern, static_cast<Element>(i), kind});
      }
    }
  }
}

Monoid::Monoid(const Orbit& orbit, OutcomeLevels& levels, Meter& meter)
    : completions_(orbit.steps.size()), origins_(order()) {
  const std::size_t pairs = std::size_t{order()} * order();
  meter.spend(pairs / 2);
  memory_.hold((3 * pairs) + (std::size_t{100} * order()));
  products_.resize(pairs);
  for (std::size_t a = 0; a < order(); ++a) {
    const Orbit::Step& step = orbit.steps[a];
    if (a != 0 && step.before == 0) {
      generators_.push_back(static_cast<Element>(a));
    }
    origins_[a] = {step.before, generators_.size() - 1};
    for (std::size_t b = 0; b < order(); ++b) {
      Element& result = products_[(a * order()) + b];
      if (step.before != 0) {
        result = product(generators_.back(), product(step.before, b));
      } else {
        const OutcomeLevels::Pattern pattern = orbit.steps[b].pattern;
        result = orbit.elements.at(a == 0 ? pattern : levels.beside(pattern, step.kind));
      }
      if (a == 0 ? levels.has_empty_position(orbit.steps[b].pattern) : is_lost(result)) {
        completions_[a].insert(b);
      }
    }
  }
}

BitSet Monoid::divided(const BitSet& set, Element factor) const {
  BitSet quotient;
  for (std::size_t element = order(); element-- > 0;) {
    if (set.has(product(factor, element))) {
      quotient.insert(element);
    }
  }
  return quotient;
}

Monoid::Word Monoid::word_of(Element element) const {
  Word word(generators_.size());
  for (; element != 0; element = origins_[element].first) {
    ++word[origins_[element].second];
  }
  return word;
}

// After z come a1, b1 and so on.
std::string Monoid::text_of(const Word& word) const {
  constexpr std::size_t letters = 26;
  std::string text;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (word[i] != 0) {
      text += static_cast<char>('a' + (i % letters));
      text += i < letters ? "" : std::to_string(i / letters);
      text += word[i] == 1 ? "" : formatted("^{}", word[i]);
    }
  }
  return text.empty() ? "1" : text;
}

// The left sides are the words that are not names, though all their parts are.
std::vector<std::string> Monoid::relations() const {
  std::set<Word> names;
  for (Element element = 0; element < order(); ++element) {
    names.insert(word_of(element));
  }
  const auto has_names_as_parts = [&](Word word) {
    return std::ranges::all_of(word, [&](std::uint32_t& exponent) {
      const std::uint32_t whole = std::exchange(exponent, exponent - 1);
      const bool is_name = whole == 0 || names.contains(word);
      exponent = whole;
      return is_name;
    });
  };
  std::vector<std::string> equations;
  for (std::size_t last = 0; last < generators_.size(); ++last) {
    const Element end = last + 1 < generators_.size() ? generators_[last + 1] : order();
    for (Element element = 0; element < end; ++element) {
      Word word = word_of(element);
      ++word[last];
      if (!names.contains(word) && has_names_as_parts(word)) {
        equations.push_back(
            formatted("{}={}", text_of(word), name(product(element, generators_[last]))));
      }
    }
  }
  return equations;
}

}  // namespace cgtseq
