#pragma once

#include <string>

#include "cgtseq/rulesets/heaps/misere/levels.hpp"

namespace cgtseq {

/// A misere quotient, as a table of products. Its elements are numbered from the identity, 0.
///
/// A kind of heap is a generator if the lower kinds do not give its element. Each element is known
/// by the word that has the fewest of the last generator, then of the one before, and so on. The
/// elements are in that order.
class Monoid {
 public:
  using Element = std::uint16_t;

  /// The elements that the kinds of heap reach. This much shows whether the quotient has grown.
  struct Orbit {
    Orbit(OutcomeLevels& levels, Meter& meter);

    struct Step {
      OutcomeLevels::Pattern pattern = 0;
      /// The element is this earlier one, times a heap of this kind.
      Element before = 0;
      std::uint32_t kind = 0;
    };
    std::vector<Step> steps;
    std::unordered_map<OutcomeLevels::Pattern, Element> elements;
  };

  Monoid(const Orbit& orbit, OutcomeLevels& levels, Meter& meter);

  [[nodiscard]] Element order() const { return static_cast<Element>(completions_.size()); }
  [[nodiscard]] Element product(std::size_t a, std::size_t b) const {
    return products_[(a * order()) + b];
  }
  /// Whether the positions of this element are P-positions.
  [[nodiscard]] bool is_lost(std::size_t element) const { return completions_[0].has(element); }
  /// The elements whose product with this one is a P-element.
  [[nodiscard]] const BitSet& completions(std::size_t element) const {
    return completions_[element];
  }

  /// The elements whose product with the factor is in the set.
  [[nodiscard]] BitSet divided(const BitSet& set, Element factor) const;

  /// The word of an element, such as ab^2.
  [[nodiscard]] std::string name(Element element) const { return text_of(word_of(element)); }
  [[nodiscard]] const std::vector<Element>& generators() const { return generators_; }
  /// Equations such as b^3=b. Putting right sides for left sides turns any word into a name.
  [[nodiscard]] std::vector<std::string> relations() const;

 private:
  /// The exponent of each generator.
  using Word = std::vector<std::uint32_t>;

  [[nodiscard]] Word word_of(Element element) const;
  [[nodiscard]] std::string text_of(const Word& word) const;

  Lease memory_;
  std::vector<Element> products_;
  std::vector<BitSet> completions_;
  std::vector<Element> generators_;
  /// For each element, an earlier one and the number of the generator by which that is multiplied.
  std::vector<std::pair<Element, std::uint32_t>> origins_;
};

}  // namespace cgtseq
