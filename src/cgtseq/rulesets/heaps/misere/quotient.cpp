#include "cgtseq/rulesets/heaps/misere/quotient.hpp"

#include <algorithm>
#include <cassert>

#include "cgtseq/integer/division.hpp"
#include "cgtseq/rulesets/heaps/period.hpp"

namespace cgtseq {

QuotientTable::QuotientTable(HeapRule rule, std::uint32_t nim_heaps, Meter& meter)
    : rule_(std::move(rule)),
      nim_heaps_(nim_heaps),
      meter_(meter),
      levels_(meter),
      known_(blank()) {}

QuotientTable::Known QuotientTable::blank() {
  assert(levels_.top() == 0);
  return {std::make_shared<const Monoid>(Monoid::Orbit(levels_, meter_), levels_, meter_),
          {0},
          {{}},
          {0},
          {{}}};
}

// Calls visit(a, b) with the two atoms that each move leaves.
template <class Visit>
void QuotientTable::for_each_option(std::size_t atom, Visit&& visit) {
  const bool is_of_nim = atom <= nim_heaps_ || rule_.kind == HeapRule::Kind::nim;
  for (std::size_t left = 0; is_of_nim && left < atom; ++left) {
    visit(left, 0);
  }
  if (!is_of_nim) {
    std::uint64_t count = 0;
    const auto atom_of = [this](std::uint64_t heap) { return heap == 0 ? 0 : heap + nim_heaps_; };
    const std::uint64_t heap = atom - nim_heaps_;
    rule_.up_to(heap).for_each_move(heap, [&](std::uint64_t smaller, std::uint64_t larger) {
      ++count;
      visit(atom_of(smaller), atom_of(larger));
    });
    meter_.spend(20 + (count / 3) + (rule_.endless_set != nullptr ? heap : 0));
  }
}

void QuotientTable::reach(const Integer& heap) {
  for (std::uint64_t next_look = 0; !has_reached(heap);) {
    add_atom();
    if (last_heap() > next_look || heap == last_heap()) {
      next_look = last_heap() + (last_heap() / 16);
      seek_period();
    }
  }
}

void QuotientTable::add_atom() {
  memory_.hold(200);
  if (add_stand_in(known_)) {
    return;
  }
  meter_.spend(5 * known_.elements.size());
  Known next;
  try {
    next = levels_.top() + 1 == known_.atoms.size() ? known_ : blank();
    while (next.elements.size() <= known_.elements.size()) {
      if (!add_stand_in(next)) {
        add_kind(next);
      }
    }
  } catch (...) {
    levels_.drop_above(0);
    throw;
  }
  known_ = std::move(next);
}

QuotientTable::Element QuotientTable::element_of(const Known& known,
                                                 std::span<const std::uint32_t> position) {
  Element total = 0;
  for (const std::uint32_t kind : position) {
    total = known.monoid->product(total, known.elements[known.atoms[kind]]);
  }
  return total;
}

QuotientTable::Demand QuotientTable::demand_of(const Known& known, std::size_t atom) {
  const Monoid& monoid = *known.monoid;
  std::vector<std::uint8_t> is_option(monoid.order());
  for_each_option(atom, [&](std::size_t a, std::size_t b) {
    is_option[monoid.product(known.elements[a], known.elements[b])] = 1;
  });
  meter_.spend(is_option.size() * (1 + (is_option.size() / 500)));
  Demand demand;
  for (std::size_t element = 0; element < monoid.order(); ++element) {
    if (is_option[element] != 0) {
      demand.has_options = true;
      demand.won.insert_all(monoid.completions(element));
    }
  }
  for (std::size_t element = 0; element < monoid.order(); ++element) {
    if (monoid.completions(element).lies_in(demand.won)) {
      demand.allowed.insert(element);
    }
  }
  return demand;
}

// The empty position is won by having no move. So it stands in for a heap that has moves only if
// one of them wins.
bool QuotientTable::fits(const Known& known, const Kinds& position, const Demand& demand) {
  const Monoid& monoid = *known.monoid;
  if (position.empty() ? demand.has_options && !demand.won.has(0) : !demand.has_options) {
    return false;
  }
  const std::span all(position);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Element rest =
        monoid.product(element_of(known, all.first(i)), element_of(known, all.subspan(i + 1)));
    meter_.spend(5 + (known.options[all[i]].size() / 4));
    if (!std::ranges::all_of(known.options[all[i]], [&](std::uint32_t option) {
          return demand.allowed.has(monoid.product(rest, option));
        })) {
      return false;
    }
  }
  return !monoid.completions(element_of(known, position)).meets(demand.won);
}

// Builds a position of this element one heap at a time, breadth first. What remains to be chosen is
// known by its product, and by the elements that a move in it may leave. A remainder that allows no
// more than an earlier one of the same product is dropped.
std::optional<QuotientTable::Kinds> QuotientTable::position_of(const Known& known, Element element,
                                                               const Demand& demand) {
  struct Remainder {
    Element product = 0;
    BitSet allowed;
    Kinds chosen;
  };
  // A failure costs only another kind, so the search is cut short.
  constexpr std::size_t most_remainders = 1000;
  const Monoid& monoid = *known.monoid;
  std::deque<Remainder> open{{element, demand.allowed, {}}};
  for (std::size_t i = 0; i < std::min(open.size(), most_remainders); ++i) {
    meter_.spend(known.atoms.size() * monoid.order() / 8);
    for (std::uint32_t kind = 1; kind < known.atoms.size(); ++kind) {
      const Element own = known.elements[known.atoms[kind]];
      const auto leaves_allowed = [&](Element others) {
        return std::ranges::all_of(known.options[kind], [&](std::uint32_t option) {
          return open[i].allowed.has(monoid.product(others, option));
        });
      };
      for (Element others = 0; others < monoid.order(); ++others) {
        if (monoid.product(own, others) != open[i].product || !leaves_allowed(others)) {
          continue;
        }
        Remainder next{others, monoid.divided(open[i].allowed, own), open[i].chosen};
        next.chosen.push_back(kind);
        if (others == 0) {
          return next.chosen;
        }
        meter_.spend((monoid.order() + open.size()) / 4);
        if (std::ranges::none_of(open, [&](const Remainder& old) {
              return old.product == others && next.allowed.lies_in(old.allowed);
            })) {
          open.push_back(std::move(next));
        }
      }
    }
  }
  return std::nullopt;
}

bool QuotientTable::add_stand_in(Known& known) {
  const std::size_t atom = known.elements.size();
  if (failed_atoms_.contains(atom)) {
    return false;
  }
  const Demand demand = demand_of(known, atom);
  const auto take = [&](const Kinds& position) {
    known.elements.push_back(element_of(known, position));
    known.stand_ins.push_back(position);
    return true;
  };
  if (fits(known, {}, demand)) {
    return take({});
  }
  std::vector<Element> candidates;
  for (Element element = 0; element < known.monoid->order(); ++element) {
    if (!known.monoid->completions(element).meets(demand.won)) {
      candidates.push_back(element);
      for (auto [old, end] = known.tried.equal_range(element); old != end; ++old) {
        if (fits(known, old->second, demand)) {
          return take(old->second);
        }
      }
    }
  }
  for (const Element element : candidates) {
    if (const std::optional<Kinds> position = position_of(known, element, demand)) {
      assert(fits(known, *position, demand));
      return take(known.tried.emplace(element, *position)->second);
    }
  }
  return false;
}

void QuotientTable::add_kind(Known& known) {
  std::set<Kinds> options;
  for_each_option(known.elements.size(), [&](std::size_t a, std::size_t b) {
    Kinds both = known.stand_ins[a];
    both.insert(both.end(), known.stand_ins[b].begin(), known.stand_ins[b].end());
    std::ranges::sort(both);
    meter_.spend(30);
    options.insert(std::move(both));
  });
  levels_.add({options.begin(), options.end()});
  known.atoms.push_back(known.elements.size());
  known.stand_ins.push_back({levels_.top()});
  known.elements.push_back(0);
  bool has_changed = false;
  for (bool has_failure = true; has_failure;) {
    const Monoid::Orbit orbit(levels_, meter_);
    has_changed = has_changed || orbit.steps.size() != known.monoid->order();
    if (has_changed) {
      known.monoid = std::make_shared<const Monoid>(orbit, levels_, meter_);
      known.tried.clear();
    }
    known.options.resize(known.atoms.size());
    for (std::uint32_t kind = has_changed ? 1 : levels_.top(); kind <= levels_.top(); ++kind) {
      known.elements[known.atoms[kind]] = orbit.elements.at(levels_.beside(levels_.whole(), kind));
      BitSet elements;
      for (const Kinds& option : levels_.options(kind)) {
        elements.insert(element_of(known, option));
      }
      known.options[kind] = elements.members();
    }
    std::size_t first_failure = known.elements.size();
    for (std::size_t atom = 1; has_changed && atom < known.elements.size(); ++atom) {
      known.elements[atom] = element_of(known, known.stand_ins[atom]);
      if (!fits(known, known.stand_ins[atom], demand_of(known, atom))) {
        failed_atoms_.insert(atom);
        first_failure = std::min(first_failure, atom);
      }
    }
    has_failure = first_failure < known.elements.size();
    if (has_failure) {
      std::erase_if(known.atoms, [&](std::size_t atom) { return atom >= first_failure; });
      known.elements.resize(first_failure);
      known.stand_ins.resize(first_failure);
      levels_.drop_above(static_cast<std::uint32_t>(known.atoms.size() - 1));
    }
  }
}

void QuotientTable::seek_period() {
  if (rule_.kind == HeapRule::Kind::nim) {
    return;
  }
  std::vector<NimCode> codes{NimCode{0}};
  for (std::uint64_t heap = 1; heap <= last_heap(); ++heap) {
    codes.push_back(NimCode{element(heap)});
  }
  period_ = proved_period(rule_, codes.data(), codes.size());
}

QuotientTable::Element QuotientTable::element(const Integer& heap) const {
  std::uint64_t like = heap.low_word();
  if (heap > last_heap()) {
    const std::uint64_t period = period_.value().period;
    like = last_heap() - ((last_heap() + period - remainder_of(heap, period).low_word()) % period);
  }
  return known_.elements[like == 0 ? 0 : like + nim_heaps_];
}

MisereQuotient QuotientTable::description() const {
  MisereQuotient quotient{.period = period_, .relations = monoid().relations()};
  quotient.computed_to = period_ ? end_of_proof(rule_, *period_) : last_heap();
  for (Element element = 0; element < monoid().order(); ++element) {
    quotient.elements.push_back(monoid().name(element));
  }
  quotient.generators.assign(monoid().generators().begin(), monoid().generators().end());
  quotient.p_elements = monoid().completions(0).members();
  for (std::uint64_t heap = 0; heap <= quotient.computed_to; ++heap) {
    quotient.heaps.push_back(element(heap));
  }
  return quotient;
}

}  // namespace cgtseq
