// The misere quotient of a heap game, found one heap after another.
//
// OutcomeLevels could take every heap as a kind of its own, but most need not be one. A position Y
// of the kinds may stand in for a heap if two things hold in the quotient. Wherever a move in Y
// wins, some move in the heap does. And no move in the heap wins where Y would make a P-position.
// Then by induction the two have the same outcome beside anything.
//
// A heap for which no stand-in is found becomes a kind. If the quotient then grows, all the earlier
// stand-ins are tested in the new one. A heap whose stand-in fails becomes a kind too, and the work
// goes on again from there.
//
// The elements of the heaps prove a period just as nim-values do. This is the periodicity theorem
// of Plambeck and Siegel, which also shows that the quotient has then stopped growing.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "cgtseq/rulesets/heaps/findings.hpp"
#include "cgtseq/rulesets/heaps/misere/monoid.hpp"
#include "cgtseq/rulesets/heaps/rule.hpp"

namespace cgtseq {

class QuotientTable {
 public:
  using Element = Monoid::Element;

  /// The quotient also holds the Nim heaps up to this size.
  QuotientTable(HeapRule rule, std::uint32_t nim_heaps, Meter& meter);

  /// Goes on until this heap is known, or a period is proved. If it throws, all that is known of
  /// the smaller heaps stays true.
  void reach(const Integer& heap);

  [[nodiscard]] bool has_reached(const Integer& heap) const {
    return period_ || (known_.elements.size() > nim_heaps_ && heap <= last_heap());
  }
  [[nodiscard]] std::uint64_t last_heap() const {
    return known_.elements.size() - std::min<std::size_t>(known_.elements.size(), nim_heaps_ + 1);
  }

  [[nodiscard]] const Monoid& monoid() const { return *known_.monoid; }
  /// The heap must have been reached.
  [[nodiscard]] Element element(const Integer& heap) const;
  [[nodiscard]] Element nim_element(std::size_t size) const { return known_.elements[size]; }
  [[nodiscard]] const std::optional<HeapPeriod>& period() const { return period_; }
  [[nodiscard]] MisereQuotient description() const;

 private:
  using Kinds = OutcomeLevels::Kinds;

  /// The heaps are numbered as atoms. Atom 0 is the empty heap, and the Nim heaps come next.
  struct Known {
    std::shared_ptr<const Monoid> monoid;
    /// These two are by atom.
    std::vector<Element> elements;
    std::vector<Kinds> stand_ins;
    /// The atom of each kind, and the elements of its options. Kind 0 is the empty heap.
    std::vector<std::size_t> atoms;
    std::vector<std::vector<std::uint32_t>> options;
    /// The stand-ins that have been found in this monoid, by their elements.
    std::multimap<Element, Kinds> tried = {};
  };
  /// What a stand-in for one heap may be.
  struct Demand {
    bool has_options = false;
    /// The elements beside which a move in the heap wins.
    BitSet won;
    /// The elements that its options may have.
    BitSet allowed;
  };

  template <class Visit>
  void for_each_option(std::size_t atom, Visit&& visit);
  Known blank();
  void add_atom();
  bool add_stand_in(Known& known);
  void add_kind(Known& known);
  Demand demand_of(const Known& known, std::size_t atom);
  static Element element_of(const Known& known, std::span<const std::uint32_t> position);
  bool fits(const Known& known, const Kinds& position, const Demand& demand);
  std::optional<Kinds> position_of(const Known& known, Element element, const Demand& demand);
  void seek_period();

  const HeapRule rule_;
  const std::uint32_t nim_heaps_;
  Meter& meter_;
  Lease memory_;
  /// They are those of `known_`, or have been dropped after an exception.
  OutcomeLevels levels_;
  Known known_;
  std::set<std::size_t> failed_atoms_;
  std::optional<HeapPeriod> period_;
};

}  // namespace cgtseq
