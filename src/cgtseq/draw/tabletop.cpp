// The class Tabletop.
#include "cgtseq/tabletop.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cgtseq/api/sum_state.hpp"
#include "cgtseq/draw/gestures.hpp"
#include "cgtseq/formula/calls.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/rulesets/heaps/heap.hpp"
#include "cgtseq/sums/summands.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

// Each move is read from a whole sketch, so the work grows as the square of these.
constexpr std::size_t most_spots = 2500;
constexpr std::size_t most_lines = 5000;
constexpr std::size_t most_cuttable = 200;
constexpr std::size_t most_pictured_parts = 100;

std::optional<Sketch> sketch_of(const Playable& game, Searches& searches) {
  const auto* const heap = dynamic_cast<const Heap*>(&game);
  if (const std::optional<Integer> size =
          heap != nullptr ? heap->size() : game.nim_heap(searches)) {
    return *size != 0 && *size <= Sketch::most_counters
               ? std::optional(Sketch::of_heaps({size->low_word()}))
               : std::nullopt;
  }
  Playable::Picture picture = game.picture();
  auto* const sketch = std::get_if<Sketch>(&picture);
  return sketch != nullptr && sketch->spots.size() <= most_spots &&
                 sketch->edges.size() <= most_lines
             ? std::optional(std::move(*sketch))
             : std::nullopt;
}

std::string rules_of(const Playable& game, std::string_view text, const SumState& state) {
  if (const auto* const heap = dynamic_cast<const Heap*>(&game)) {
    return heap->rule().in_words();
  }
  if (game.nim_heap(*state.searches).value_or(0) != 0) {
    return named_rule("nim").in_words();
  }
  const std::string_view name = leading_name(text);
  const Call* const call = find_shipped(name) != nullptr ? find_shipped(name) : find_call(name);
  const bool is_own =
      !state.game.definitions.empty() && std::ranges::count(headings_in(state.game.definitions),
                                                            name, &Expression::Defined::name) != 0;
  if (call == nullptr || !game.has_name() || is_own) {
    return "";
  }
  // A summary may end with a sentence that shows how to write the position.
  const std::size_t example = call->summary.find(", as in ");
  return std::string(call->summary.substr(
      0, example == std::string_view::npos ? example : call->summary.rfind(". ", example) + 1));
}

Tabletop::Part part_of(std::size_t place, const SumState& state) {
  const auto& [game, negated] = state.game.summands[place];
  Tabletop::Part part{game->to_string(*state.searches), negated};
  if (place >= most_pictured_parts) {
    return part;
  }
  part.rules = rules_of(*game, part.text, state);
  part.sketch = sketch_of(*game, *state.searches);
  const Playable::Picture picture = part.sketch ? Playable::Picture() : game->picture();
  if (const auto* const bush = std::get_if<Position>(&picture);
      bush != nullptr && bush->edges().size() <= most_cuttable) {
    part.edges = drawn_edges(*bush);
  }
  const std::vector<std::string_view>& texts = state.game.texts;
  if (game->has_name() && texts.size() == state.game.summands.size() &&
      lower_case(texts[place]).starts_with(lower_case(leading_name(part.text)))) {
    part.begin = static_cast<std::size_t>(texts[place].data() - state.game.definitions.data());
    part.end = part.begin + texts[place].size();
  }
  return part;
}

// Squares that have all gone are left out, and so is a part that has become 0.
std::optional<std::vector<Sketch>> sketches_of(std::span<const Summand> parts, Searches& searches) {
  std::vector<Sketch> sketches;
  for (const Summand& part : parts) {
    std::optional<Sketch> sketch = sketch_of(*part.game, searches);
    if (!sketch && part.game->nim_heap(searches) != Integer(0)) {
      return std::nullopt;
    }
    if (sketch && !(sketch->spots.empty() && sketch->heaps.empty())) {
      sketches.push_back(std::move(*sketch));
    }
  }
  return sketches;
}

std::vector<Gesture> ways_in(const Tabletop::Part& part, const Playable::Choice& move,
                             Taking taking, Searches& searches) {
  if (part.sketch) {
    const std::optional<std::vector<Sketch>> left = sketches_of(move.parts, searches);
    return left ? ways_between(*part.sketch, *left, taking) : std::vector<Gesture>();
  }
  const Side cutter = part.is_negated ? opposite(move.side) : move.side;
  for (std::size_t i = 0, ordinal = 0; i < part.edges.size(); ++i) {
    if (can_cut(cutter, part.edges[i].colour) && ordinal++ == move.ordinal) {
      return {{.changed = {i}, .clicks = {i}}};
    }
  }
  return {};
}

/// Collects the gestures in one part. `options` gives the place of each option by its text.
void add_gestures(const Tabletop::Part& part, std::size_t place, Side side, const SumState& state,
                  const std::map<std::string, std::size_t>& options, std::vector<Gesture>& all) {
  const Summands& sum = state.game.summands;
  Searches& searches = *state.searches;
  std::vector<Summands> moves;
  for_each_option(sum[place], side, searches, [&](const Summands& left) { moves.push_back(left); });
  const bool splits =
      part.sketch && part.sketch->heaps.size() == 1 &&
      std::ranges::any_of(moves, [](const Summands& left) { return left.size() > 1; });
  std::set<std::pair<std::vector<std::size_t>, std::size_t>> made;
  std::set<std::vector<std::size_t>> clicked;
  for (const Taking taking : splits ? std::vector{Taking::after_first, Taking::after_last}
                                    : std::vector{Taking::from_end}) {
    for (std::size_t ordinal = 0; ordinal < moves.size(); ++ordinal) {
      const Summands& left = moves[ordinal];
      const std::size_t option = options.at(text_of(with_parts(sum, place, left), searches));
      for (Gesture& way : ways_in(part, {side, ordinal, left}, taking, searches)) {
        const bool is_free = clicked.insert(way.clicks).second || taking != Taking::after_last;
        if (!way.clicks.empty() && is_free && made.emplace(way.clicks, option).second) {
          way.option = option;
          way.part = place;
          way.parts_left = left.size();
          all.push_back(std::move(way));
        }
      }
    }
  }
}

}  // namespace

Tabletop::Tabletop(GameSum sum) : sum_(std::move(sum)) {
  const SumState& state = SumState::of(sum_);
  const GamesCall call(state.searches->games());
  for (std::size_t place = 0; place < state.game.summands.size(); ++place) {
    parts_.push_back(part_of(place, state));
  }
}

// Moves that leave the same text are one option, so the moves of each part are listed again here.
Tabletop::Moves Tabletop::moves(Side side) const {
  Moves all{sum_.options(side), {}};
  std::map<std::string, std::size_t> options;
  for (const GameSum& option : all.options) {
    options.emplace(option.to_string(), options.size());
  }
  const SumState& state = SumState::of(sum_);
  const GamesCall call(state.searches->games());
  for (std::size_t place = 0; place < parts_.size(); ++place) {
    if (parts_[place].sketch || !parts_[place].edges.empty()) {
      add_gestures(parts_[place], place, side, state, options, all.gestures);
    }
  }
  return all;
}

Gesture Tabletop::gesture_to(const GameSum& option) const {
  const SumState& state = SumState::of(option);
  if (!state.descent ||
      key_of(*state.descent->before) != key_of(SumState::of(sum_).game.summands)) {
    throw InputError("that game is not an option of this sum");
  }
  const GamesCall call(state.searches->games());
  const SumState::Descent& move = *state.descent;
  const std::span left = parts_left(*move.before, state.game.summands, move.summand);
  const std::vector<Gesture> ways =
      ways_in(parts_[move.summand], {move.side, move.ordinal, left},
              left.size() > 1 ? Taking::after_first : Taking::from_end, *state.searches);
  Gesture gesture = ways.empty() ? Gesture() : ways[0];
  gesture.part = move.summand;
  gesture.parts_left = left.size();
  return gesture;
}

}  // namespace cgtseq
