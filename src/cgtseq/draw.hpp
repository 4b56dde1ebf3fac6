// Pictures, as text, DOT and SVG. Users' text stays text in each.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/hackenbush.hpp"

#pragma GCC visibility push(default)
namespace cgtseq {

/// The top of a tree, with shared subtrees written out each time.
class TreePicture {
 public:
  struct Node {
    Integer code;
    Side side = Side::left;  // of its parent
    std::size_t depth = 0;
    std::size_t first_child = 0;
    std::size_t child_count = 0;  // Left options first, each side in ascending order

    std::string label = {};  // its code, or ... if that is long

    [[nodiscard]] bool folded() const { return child_count == 0 && code != 0; }
  };

  /// With no depth given, goes as deep as 1000 nodes and 40 levels allow. Throws LimitError if a
  /// given depth needs over 100000 nodes.
  explicit TreePicture(const Integer& code, std::optional<std::size_t> depth = std::nullopt);

  /// Each node shows its value in place of its code.
  void label_by_value(Games& games);

  /// Level by level, from the root.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// Empty if the whole tree is there.
  [[nodiscard]] std::string fold_notice() const;

 private:
  std::vector<Node> nodes_;
};

[[nodiscard]] std::string tree_text(const TreePicture& picture);
[[nodiscard]] std::string tree_dot(const TreePicture& picture);

/// Trees side by side in one SVG picture, in rows as a text is in lines.
class TreeSheet {
 public:
  /// Throws LimitError past a million nodes in all.
  void add(const TreePicture& picture);
  [[nodiscard]] std::string svg() const;

 private:
  std::string drawing_;
  std::size_t nodes_ = 0;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::size_t next_x_ = 0;
  std::size_t row_top_ = 0;
};

/// Braces alone, options in ascending order; nothing if that is longer than `limit`.
[[nodiscard]] std::optional<std::string> braces_within(const Integer& code, std::size_t limit);

/// The position on its ground line, with each player's winning move marked.
[[nodiscard]] std::string position_dot(const Position& position, const Winners& winners,
                                       std::string_view caption);

/// The edges that stand, as paths from the ground, one a line: "0 -[1 blue]- a -[2 red]- b".
[[nodiscard]] std::string position_text(const Position& position);

/// Positions as the books draw them, in one SVG picture. If there are several, they are lettered.
/// Blue is solid, red dashed and green dotted. A vertex named "x,y" stands at that place.
class PositionSheet {
 public:
  /// Throws LimitError past 2000 edges in the position, or 1000 positions.
  void add(const Position& position, const std::vector<std::string>& caption = {});
  [[nodiscard]] std::string svg() const;

 private:
  struct Figure {
    std::string drawing;
    double width;
    double height;
    std::vector<std::string> caption;
  };
  std::vector<Figure> figures_;
};

/// Thermographs on one pair of axes, as the books draw them: larger values are to the left.
class ThermographSheet {
 public:
  /// Throws LimitError past 100 games, and InputError if a wall has no corner.
  void add(Thermograph thermograph, std::string_view label);
  [[nodiscard]] std::string svg() const;

 private:
  std::vector<Thermograph> thermographs_;
  std::vector<std::string> labels_;
};

/// A scatter plot of a(n), or of log10(1 + |a(n)|) with its sign. Terms that fall on one spot are
/// drawn once, so the size is bounded. Throws LimitError past 10^9 terms or a height of 10^300.
[[nodiscard]] std::string plot_svg(const Sequence& sequence, const Range& range,
                                   bool logarithmic = false);
/// The same for a b-file or an entry. A regular file is read twice; anything else is kept in
/// memory.
[[nodiscard]] std::string plot_file_svg(const Input& input, bool logarithmic = false);
/// A table that is read by antidiagonals, as a square of shaded cells: the largest that the range
/// fills. The range starts at the offset. Throws LimitError past 512 rows.
[[nodiscard]] std::string grid_svg(const Sequence& sequence, const Range& range);

}  // namespace cgtseq
#pragma GCC visibility pop
