#include "cgtseq/sums/misere.hpp"

#include <algorithm>

#include "cgtseq/rulesets/heaps/misere/quotient.hpp"
#include "cgtseq/sums/atlas.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// Gives the search the positions of the atlas.
class AtlasExpander final : public detail::Expander {
 public:
  AtlasExpander(Atlas& atlas, detail::PartStack& stack, bool is_impartial)
      : atlas_(atlas), stack_(stack), is_impartial_(is_impartial) {}

  void push_start(const void* position) override {
    push(*static_cast<const Atlas::Node*>(position), 1);
  }
  void push_options(std::size_t index, Side side) override {
    const Atlas::Node node = nodes_[index];
    atlas_.for_each_option(
        node, side, [&](Atlas::Node option) { push(option, *atlas_.known_option_count(node)); });
  }

  std::size_t keep_within(std::size_t /*bytes*/) override { return 0; }

 private:
  // The size of a part is the number of its options, or a guess at that.
  void push(Atlas::Node option, std::uint32_t guess) {
    atlas_.for_each_part(option, [&](Atlas::Node node) {
      stack_.spend(2);
      const Playable* const game = is_impartial_ ? atlas_.playable(node) : nullptr;
      const std::optional<Integer> heap =
          game != nullptr ? game->nim_heap(atlas_.searches) : std::nullopt;
      detail::Part& part = stack_.push();
      part.key.low = heap ? std::min<Integer>(*heap, UINT32_MAX).low_word() : node;
      part.kind = heap ? detail::Part::Kind::value : detail::Part::Kind::unjudged;
      part.size = static_cast<float>(atlas_.known_option_count(node).value_or(guess));
      nodes_.resize(stack_.size());
      nodes_.back() = node;
    });
    if (option == Atlas::nothing) {
      stack_.push();
    }
    stack_[stack_.size() - 1].ends_option = true;
  }

  Atlas& atlas_;
  detail::PartStack& stack_;
  bool is_impartial_;
  /// By their index in the stack.
  LeasedList<Atlas::Node> nodes_;
};

class AtlasRules final : public detail::Rulebook {
 public:
  AtlasRules(Atlas& atlas, bool is_impartial)
      : Rulebook({.is_impartial = is_impartial}), atlas_(atlas) {}

  std::unique_ptr<detail::Expander> expander(detail::PartStack& stack) override {
    return std::make_unique<AtlasExpander>(atlas_, stack, traits.is_impartial);
  }
  Game value(const void* /*position*/) override { refuse_in_misere("a value"); }

 private:
  Atlas& atlas_;
};

}  // namespace

MisereQuestions::MisereQuestions(Searches& searches)
    : GamesCall(searches.games()),
      searches_(searches),
      search_(searches.table<MisereSearch>("", Atlas::of(searches, Convention::misere).meter)) {}

detail::Start MisereQuestions::start_of(const Summand& summand) {
  engine().meter().spend(100 + summand.game->steps());
  if (std::optional<detail::Start> own = summand.game->faithful_start(searches_)) {
    own->negated = summand.negated;
    return std::move(*own);
  }
  Atlas& atlas = Atlas::of(searches_, Convention::misere);
  const Atlas::Node node = atlas.node_of({summand});
  const bool is_same = atlas.is_impartial(node);
  return {&searches_.table<AtlasRules>(is_same ? "impartial" : "", atlas, is_same),
          std::make_shared<const Atlas::Node>(node)};
}

bool MisereQuestions::is_impartial(const Summands& sum) {
  return std::ranges::all_of(as_written(sum, Convention::misere), [this](const Summand& summand) {
    return start_of(summand).rules->traits.is_impartial;
  });
}

void MisereQuestions::require_impartial(const Summands& sum, std::string_view fact) {
  if (!is_impartial(sum)) {
    throw InputError(
        {Cause::no_value,
         formatted("only an impartial game has a misere {}, and here the players' options "
                   "differ; ask who wins instead",
                   fact)});
  }
}

// This is Bouton's rule. Nim is played as usual, until no heap has more than one counter.
std::optional<Integer> MisereQuestions::plain_nim_value(const Summands& sum) {
  Signed total;
  bool is_firm = false;
  for (const Summand& summand : sum) {
    const std::optional<Integer> heap = summand.game->nim_heap(searches_);
    if (!heap) {
      return std::nullopt;
    }
    total = total ^ *heap;
    is_firm = is_firm || *heap > 1;
  }
  return (total ^ Signed(is_firm ? 0 : 1)).magnitude();
}

Integer MisereQuestions::nim_value(const Summands& sum) {
  Summands beside = as_written(sum, Convention::misere);
  if (const std::optional<Integer> plain = plain_nim_value(beside)) {
    return *plain;
  }
  require_impartial(beside, "nim-value");
  beside.emplace_back();
  for (std::uint64_t size = 0;; ++size) {
    beside.back() = summand_of(engine().nimber(size), searches_);
    if (!take_turns(Side::left, beside, heaps_in(beside))) {
      return size;
    }
  }
}

MisereForms::Form MisereQuestions::form(const Summands& sum) {
  require_impartial(sum, "canonical form");
  MisereForms::Form total = MisereForms::zero;
  for (const Summand& summand : as_written(sum, Convention::misere)) {
    total = forms().sum(total, search_.form_of(start_of(summand)));
  }
  return total;
}

// An impartial game is lost beside only one heap of Nim, so a long heap need not be played.
bool MisereQuestions::wins(Side starter, const Summands& sum) {
  constexpr std::uint64_t long_heap = 64;
  Summands written = as_written(sum, Convention::misere);
  if (const std::optional<Integer> plain = plain_nim_value(written)) {
    return *plain != 0;
  }
  const auto size_of = [this](const Summand& summand) {
    return summand.game->nim_heap(searches_).value_or(0);
  };
  const auto longest = std::ranges::max_element(written, {}, size_of);
  if (const Integer size = size_of(*longest); size > long_heap && is_impartial(written)) {
    written.erase(longest);
    return nim_value(written) != size;
  }
  return take_turns(starter, written, heaps_in(written));
}

// The search takes turns with two other methods, and each keeps what it has learnt. The quotient of
// a heap game answers any sum, but may be infinite. Canonical forms shorten the search, but may be
// huge.
bool MisereQuestions::take_turns(Side starter, const Summands& sum, std::optional<HeapSum> heaps) {
  constexpr std::uint64_t most_steps_for_forms = 30'000'000;
  constexpr std::uint64_t too_large_to_search = bit(20);
  Meter& meter = engine().meter();
  if (heaps &&
      (heaps->quotient->has_reached(heaps->largest) || heaps->largest > too_large_to_search)) {
    try {
      heaps->quotient->reach(heaps->largest);
    } catch (const Error& error) {
      error.rethrow_after(formatted("the misere quotient is known to heap {}, with no period",
                                    heaps->quotient->last_heap()));
    }
    return heaps->is_won();
  }
  std::vector<detail::Start> starts(sum.size());
  std::ranges::transform(sum, starts.begin(), [this](const Summand& one) { return start_of(one); });
  std::vector<detail::Start> unguided;
  if (std::ranges::all_of(
          starts, [](const detail::Start& one) { return one.rules->traits.is_impartial; })) {
    std::ranges::copy_if(starts, std::back_inserter(unguided),
                         [](const detail::Start& one) { return !one.rules->traits.guides_search; });
  }
  bool is_won = false;
  const auto search = [&] { is_won = search_.wins(starter, starts); };
  for (std::uint64_t steps = 50'000; heaps || (!unguided.empty() && steps < most_steps_for_forms);
       steps = std::min(4 * steps, Budget::endless_steps)) {
    if (meter.attempt(steps, search)) {
      return is_won;
    }
    const std::uint64_t before = meter.steps();
    if (heaps && meter.attempt(steps / 2, [&] { heaps->quotient->reach(heaps->largest); })) {
      return heaps->is_won();
    }
    // An attempt that ends early has run out of memory.
    heaps = meter.steps() < before + (steps / 2) ? std::nullopt : heaps;
    meter.attempt(steps < most_steps_for_forms ? steps / 2 : 0, [&] {
      for (const detail::Start& start : unguided) {
        static_cast<void>(search_.form_of(start));
      }
    });
  }
  search();
  return is_won;
}

}  // namespace cgtseq
