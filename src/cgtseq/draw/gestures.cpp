// Reads a move from the pictures before and after it, so that rules need say nothing about clicks.
//
// The clicks are those that a player would point at: a piece and then where it goes, the corner of
// a bite, the ends of a run of counters, or else every spot that changes. A poor guess is harmless,
// since a gesture only ever selects a move that the rules have listed.
#include "cgtseq/draw/gestures.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "cgtseq/rulesets/boards/squares.hpp"

namespace cgtseq {
namespace {

using Spots = std::vector<std::size_t>;
using Ways = std::vector<Gesture>;

Spots run_of(std::size_t first, std::size_t end) {
  Spots run(end - first);
  std::iota(run.begin(), run.end(), first);
  return run;
}

Spots spots_where(const Sketch& sketch, const std::function<bool(std::size_t)>& test) {
  Spots spots = run_of(0, sketch.spots.size());
  std::erase_if(spots, std::not_fn(test));
  return spots;
}

Gesture way(Spots changed, Spots clicks) {
  return {.changed = std::move(changed), .clicks = std::move(clicks)};
}
Gesture clicking_all(const Spots& changed) { return way(changed, changed); }

std::string letters_of(const Sketch& sketch) {
  std::string letters(sketch.spots.size(), '.');
  std::ranges::transform(sketch.spots, letters.begin(), &Sketch::Spot::letter);
  return letters;
}

// A cut is made by clicking any square just past it, from either end.
Ways cuts_between(const Sketch& before, const Sketch& first) {
  const Sketch::Spot& corner = before.spots.back();
  const auto axis = first.spots.back().x < corner.x ? &Sketch::Spot::x : &Sketch::Spot::y;
  const double near = first.spots.back().*axis + 1;
  Ways ways;
  for (const double line : std::set{near, corner.*axis + 1 - near}) {
    const Spots past =
        spots_where(before, [&](std::size_t i) { return before.spots[i].*axis == line; });
    for (const std::size_t square : past) {
      ways.push_back(way(past, {square}));
    }
  }
  return ways;
}

Gesture change_of_letters(const Sketch& before, const std::string& after) {
  const std::string letters = letters_of(before);
  Gesture gesture =
      clicking_all(spots_where(before, [&](std::size_t i) { return letters[i] != after[i]; }));
  if (Spots slide = Squares{letters, letters.size()}.slide_to(after); !slide.empty()) {
    gesture.clicks = std::move(slide);
    gesture.is_ordered = true;
  }
  return gesture;
}

// If a strip loses one end, the click is on the last square that it loses, next to those that stay.
Ways ways_in_strip(const Sketch& before, std::span<const Sketch> after) {
  const std::string letters = letters_of(before);
  std::string head = letters_of(after.front());
  const std::string tail = letters_of(after.back());
  const std::size_t tail_start = letters.size() - tail.size();
  if (after.size() > 1) {
    return letters.starts_with(head) && letters.ends_with(tail)
               ? Ways{clicking_all(run_of(head.size(), tail_start))}
               : Ways();
  }
  Ways ways;
  if (letters.starts_with(head)) {
    ways.push_back(way(run_of(head.size(), letters.size()), {head.size()}));
  }
  if (letters.ends_with(tail)) {
    ways.push_back(way(run_of(0, tail_start), {tail_start - 1}));
  }
  head.resize(letters.size(), '.');
  return ways.empty() ? Ways{change_of_letters(before, head)} : ways;
}

Ways ways_on_squares(const Sketch& before, std::span<const Sketch> after) {
  const std::size_t size = before.spots.size();
  std::size_t kept = 0;
  for (const Sketch& part : after) {
    kept += part.spots.size();
  }
  if (kept == 0) {
    return {way(run_of(0, size), {0}), way(run_of(0, size), {size - 1})};
  }
  if (kept > size) {
    return {};
  }
  if (kept == size) {
    return after.size() == 1 ? Ways{change_of_letters(before, letters_of(after[0]))}
                             : cuts_between(before, after[0]);
  }
  if (before.spots.back().y == 0) {
    return ways_in_strip(before, after);
  }
  // What is left of a bitten bar keeps its places and its order.
  std::span<const Sketch::Spot> rest = after[0].spots;
  Spots bitten;
  for (std::size_t i = 0; i < size; ++i) {
    if (!rest.empty() && rest[0].x == before.spots[i].x && rest[0].y == before.spots[i].y) {
      rest = rest.subspan(1);
    } else {
      bitten.push_back(i);
    }
  }
  return after.size() == 1 && rest.empty() ? Ways{way(bitten, {bitten[0]})} : Ways();
}

using NamedEdges = std::set<std::pair<std::string_view, std::string_view>>;

NamedEdges named_edges(const Sketch& sketch) {
  NamedEdges edges;
  for (const auto& [from, to] : sketch.edges) {
    edges.emplace(sketch.spots[from].label, sketch.spots[to].label);
  }
  return edges;
}

// If a move marks a vertex, the click is on that vertex, and not on the neighbours that go with it.
// If a move removes edges, the clicks are on the ends of an edge that meets all those removed.
Ways ways_on_graph(const Sketch& before, const Sketch& after) {
  if (before.spots.size() == after.spots.size() && before.edges == after.edges) {
    Gesture gesture = clicking_all(spots_where(
        before, [&](std::size_t i) { return before.spots[i].letter != after.spots[i].letter; }));
    std::erase_if(gesture.clicks, [&](std::size_t i) { return after.spots[i].letter == '#'; });
    return {gesture};
  }
  const NamedEdges kept = named_edges(after);
  auto lost = before.edges;
  std::erase_if(lost, [&](const auto& edge) {
    return kept.contains({before.spots[edge.first].label, before.spots[edge.second].label});
  });
  Ways ways;
  for (const auto& edge : lost) {
    const auto meets = [&](const auto& other) {
      return other.first == edge.first || other.first == edge.second ||
             other.second == edge.first || other.second == edge.second;
    };
    if (std::ranges::all_of(lost, meets) &&
        (lost.size() == 1 || std::ranges::count_if(before.edges, meets) == std::ssize(lost))) {
      ways.push_back(clicking_all({edge.first, edge.second}));
    }
  }
  return ways;
}

// A split that takes nothing is clicked on the counter after the gap.
Ways ways_in_heap(std::size_t size, Spots left, Taking taking) {
  left.resize(std::max<std::size_t>(left.size(), 2));
  const std::size_t kept = std::reduce(left.begin(), left.end());
  const std::size_t first = taking == Taking::after_last ? left.back() : left.front();
  if (kept > size || first == size) {
    return {};
  }
  const Spots run = run_of(first, first + std::max<std::size_t>(size - kept, 1));
  const bool needs_both_ends = taking != Taking::from_end && run.size() > 1;
  return {way(run, needs_both_ends ? Spots{first, run.back()} : Spots{first})};
}

Gesture lowering(const Spots& heaps, const Spots& left) {
  Gesture gesture;
  for (std::size_t i = 0, start = 0; i < heaps.size(); start += heaps[i++]) {
    if (left[i] < heaps[i]) {
      gesture.clicks.push_back(start + left[i]);
      std::ranges::copy(run_of(start + left[i], start + heaps[i]),
                        std::back_inserter(gesture.changed));
    }
  }
  return gesture;
}

Ways ways_in_heaps(const Spots& heaps, const Spots& left) {
  if (left.size() == heaps.size()) {
    return {lowering(heaps, left)};
  }
  Ways ways;
  for (std::size_t i = 0; i <= left.size() && left.size() + 1 == heaps.size(); ++i) {
    Spots whole = left;
    *whole.insert(whole.begin() + static_cast<std::ptrdiff_t>(i), 0) = heaps[i];
    if (whole == heaps) {
      whole[i] = 0;
      ways.push_back(lowering(heaps, whole));
    }
  }
  return ways;
}

}  // namespace

std::vector<Gesture> ways_between(const Sketch& before, std::span<const Sketch> after,
                                  Taking taking) {
  const auto differs = [&](const Sketch& part) { return part.kind != before.kind; };
  if (before.spots.empty() || std::ranges::any_of(after, differs)) {
    return {};
  }
  if (before.kind == Sketch::Kind::squares) {
    return ways_on_squares(before, after);
  }
  if (before.kind == Sketch::Kind::graph) {
    return after.size() > 1 ? Ways() : ways_on_graph(before, after.empty() ? Sketch() : after[0]);
  }
  Spots left;
  for (const Sketch& part : after) {
    std::ranges::copy(part.heaps, std::back_inserter(left));
  }
  return before.heaps.size() == 1 ? ways_in_heap(before.heaps[0], left, taking)
                                  : ways_in_heaps(before.heaps, left);
}

}  // namespace cgtseq
