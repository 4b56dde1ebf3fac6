#include "cgtseq/rulesets/boards/squares.hpp"

#include <algorithm>

#include "formatted.hpp"

namespace cgtseq {

Sketch Squares::sketch() const {
  Sketch sketch;
  for (std::size_t i = 0; i < letters.size() && i <= Sketch::most_marks; ++i) {
    const std::size_t row = i / columns;
    sketch.spots.push_back(
        {static_cast<double>(i % columns), static_cast<double>(row), letters[i]});
  }
  return sketch;
}

// A piece has moved if its letter is the only one that has left one square and reached another.
std::string Squares::name_of_move_to(std::string_view after) const {
  using Places = std::vector<std::size_t>;
  const auto changed_where = [&](auto&& test) {
    Places places;
    for (std::size_t i = 0; i < letters.size() && letters.size() == after.size(); ++i) {
      if (letters[i] != after[i] && test(letters[i], after[i])) {
        places.push_back(i);
      }
    }
    return places;
  };
  const auto name = [this](std::size_t i) {
    return columns == letters.size() ? std::to_string(i + 1)
                                     : formatted("({},{})", (i / columns) + 1, (i % columns) + 1);
  };
  const Places changed = changed_where([](char /*old*/, char /*now*/) { return true; });
  const Places blocked = changed_where([](char /*old*/, char now) { return now == '#'; });
  constexpr std::size_t most_changed = 6;
  if (changed.empty() || changed.size() > most_changed) {
    return "";
  }
  std::vector<std::string> slides;
  std::string all = changed.size() == 1 ? "square " : "squares ";
  for (const std::size_t from : changed) {
    const char piece = letters[from];
    const Places reached = changed_where([piece](char /*old*/, char now) { return now == piece; });
    if (piece != '.' && piece != '#' && reached.size() == 1 &&
        changed_where([piece](char old, char /*now*/) { return old == piece; }).size() == 1) {
      slides.push_back(formatted("move from square {} to {}", name(from), name(reached[0])));
    }
    const std::string_view link = from == changed.back() ? " and " : ", ";
    all += formatted("{}{}", from == changed.front() ? "" : link, name(from));
  }
  if (slides.size() == 1) {
    return slides[0] + (blocked.size() == 1 ? ", and block " + name(blocked[0]) : "");
  }
  if (std::ranges::any_of(changed, [this](std::size_t i) { return letters[i] != '.'; })) {
    return "change " + all;
  }
  return (blocked == changed ? "cover " : "play on ") + all;
}

}  // namespace cgtseq
