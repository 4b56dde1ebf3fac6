#include "cgtseq/rulesets/boards/squares.hpp"

#include <algorithm>

#include "formatted.hpp"

namespace cgtseq {
namespace {

using Places = std::vector<std::size_t>;

Places changed_where(std::string_view before, std::string_view after,
                     const std::function<bool(char old, char now)>& test) {
  Places places;
  for (std::size_t i = 0; i < before.size() && before.size() == after.size(); ++i) {
    if (before[i] != after[i] && test(before[i], after[i])) {
      places.push_back(i);
    }
  }
  return places;
}

bool is_any_change(char /*old*/, char /*now*/) { return true; }
bool becomes_blocked(char /*old*/, char now) { return now == '#'; }

}  // namespace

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
Places Squares::slide_to(std::string_view after) const {
  Places slides;
  for (const std::size_t from : changed_where(letters, after, is_any_change)) {
    const char piece = letters[from];
    const auto leaves = [piece](char old, char /*now*/) { return old == piece; };
    const auto reaches = [piece](char /*old*/, char now) { return now == piece; };
    if (const Places reached =
            piece == '.' || piece == '#' ? Places() : changed_where(letters, after, reaches);
        reached.size() == 1 && changed_where(letters, after, leaves).size() == 1) {
      slides.insert(slides.end(), {from, reached[0]});
    }
  }
  if (slides.size() != 2) {
    return {};
  }
  if (const Places blocked = changed_where(letters, after, becomes_blocked); blocked.size() == 1) {
    slides.push_back(blocked[0]);
  }
  return slides;
}

std::string Squares::name_of_move_to(std::string_view after) const {
  const auto name = [this](std::size_t i) {
    return columns == letters.size() ? std::to_string(i + 1)
                                     : formatted("({},{})", (i / columns) + 1, (i % columns) + 1);
  };
  const Places changed = changed_where(letters, after, is_any_change);
  constexpr std::size_t most_changed = 6;
  if (changed.empty() || changed.size() > most_changed) {
    return "";
  }
  if (const Places slide = slide_to(after); !slide.empty()) {
    return formatted("move from square {} to {}{}", name(slide[0]), name(slide[1]),
                     slide.size() == 3 ? ", and block " + name(slide[2]) : "");
  }
  std::string all = changed.size() == 1 ? "square " : "squares ";
  for (const std::size_t square : changed) {
    const std::string_view link = square == changed.back() ? " and " : ", ";
    all += formatted("{}{}", square == changed.front() ? "" : link, name(square));
  }
  if (std::ranges::any_of(changed, [this](std::size_t i) { return letters[i] != '.'; })) {
    return "change " + all;
  }
  return (changed_where(letters, after, becomes_blocked) == changed ? "cover " : "play on ") + all;
}

}  // namespace cgtseq
