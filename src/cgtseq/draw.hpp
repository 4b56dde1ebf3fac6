// Pictures as text, DOT or SVG. Text from users is escaped, so it can never become markup.
//
// A width is in pixels, and is kept between 300 and 2000. Labels have the same size at any width.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/hackenbush.hpp"
#include "cgtseq/output.hpp"
#include "cgtseq/sums.hpp"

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

    bool has_options = code != 0;

    [[nodiscard]] bool folded() const { return child_count == 0 && has_options; }
  };

  /// Without a depth, the picture goes as deep as 1000 nodes and 40 levels allow. Throws LimitError
  /// if a given depth needs over 100000 nodes.
  explicit TreePicture(const Integer& code, std::optional<std::size_t> depth = std::nullopt);
  /// The first moves of a game, as far as 100 nodes and 6 levels allow. Each node has a position as
  /// its label, and has no code.
  explicit TreePicture(const GameSum& game);

  /// Labels each node with its value, in place of its code.
  void label_by_value(Games& games);

  /// The nodes, level by level from the root.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// A sentence that says where the tree is cut off. It is empty if the whole tree is shown.
  [[nodiscard]] std::string fold_notice() const;

 private:
  std::vector<Node> nodes_;
};

/// Where the nodes of a picture stand, in pixels, for labels whose characters are 8 pixels wide.
struct TreeLayout {
  static constexpr std::size_t node_height = 22;
  struct Box {
    std::size_t x = 0;  ///< of its middle
    std::size_t y = 0;  ///< of its top
    std::size_t width = 0;
    std::size_t parent = 0;
  };

  std::vector<Box> nodes;
  std::size_t width = 0;
  std::size_t height = 0;
};
[[nodiscard]] TreeLayout lay_out(const TreePicture& picture);

[[nodiscard]] std::string tree_text(const TreePicture& picture);
[[nodiscard]] std::string tree_dot(const TreePicture& picture);

/// Several trees in one SVG picture. They fill one row after another.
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

/// Writes the tree with braces only, and its options in ascending order. Returns nothing if the
/// text would be longer than `limit`.
[[nodiscard]] std::optional<std::string> braces_within(const Integer& code, std::size_t limit);

/// Draws the position for Graphviz, and marks each player's winning move.
[[nodiscard]] std::string position_dot(const Position& position, const Winners& winners,
                                       std::string_view caption);

/// Writes the standing edges as paths from the ground, one on each line, as in "0 -[1 blue]- a -[2
/// red]- b".
[[nodiscard]] std::string position_text(const Position& position);

/// An edge as a PositionSheet draws it. The ground is y = 0, and y points up.
struct DrawnEdge {
  struct Point {
    double x = 0;
    double y = 0;
  };

  std::size_t number = 0;
  Colour colour = Colour::blue;
  std::array<Point, 4> curve;  ///< a cubic Bezier curve
  Point label;
};

/// What becomes of the coordinates in a vertex's name, such as "3,1".
enum class Scale : std::uint8_t {
  fitted,    ///< They are scaled, so that a typical edge is 1 long.
  as_given,  ///< They are kept, unless a typical edge is shorter than 1/4 or longer than 16.
};

/// The standing edges, in order. Throws LimitError past 2000 edges.
[[nodiscard]] std::vector<DrawnEdge> drawn_edges(const Position& position,
                                                 Scale scale = Scale::fitted);
/// The same game, with each vertex named after its place in a drawing with Scale::as_given. The
/// vertices then stay where they are as edges come and go.
[[nodiscard]] Position pinned(const Position& position);
/// The pinned position with one more edge, between two places of that drawing. Throws InputError
/// if neither is a vertex or on the ground.
[[nodiscard]] Position with_edge(const Position& position, DrawnEdge::Point from,
                                 DrawnEdge::Point to, Colour colour);

/// Positions as the books draw them, in one SVG picture. If there are several, they are lettered.
/// Blue is solid, red dashed and green dotted. A vertex named "x,y" stands at that place.
class PositionSheet {
 public:
  /// Throws LimitError past 2000 edges in the position, or 1000 positions.
  void add(const Position& position, const std::vector<std::string>& caption = {});
  /// Draws the boards, graphs and Hackenbush positions of a sum side by side, and the tree of
  /// each call of a definition. It writes the other summands as text. Throws LimitError past 100
  /// summands, or 20000 squares, vertices and edges in one.
  void add(const GameSum& sum, const std::vector<std::string>& caption = {});
  [[nodiscard]] std::string svg() const;

 private:
  struct Entry {
    std::string drawing;
    double width;
    double height;
    std::vector<std::string> caption;
  };
  void add_entry(Entry entry);

  std::vector<Entry> entries_;
  bool has_edges_ = false;
};

/// Thermographs on one pair of axes, as the books draw them: larger values are to the left.
class ThermographSheet {
 public:
  /// Throws LimitError past 100 games, and InputError if a wall has no corner.
  void add(Thermograph thermograph, std::string_view label);
  /// A long label may widen the picture.
  [[nodiscard]] std::string svg(unsigned width = 770) const;

 private:
  std::vector<Thermograph> thermographs_;
  std::vector<std::string> labels_;
};

inline constexpr unsigned usual_plot_width = 940;
inline constexpr unsigned usual_grid_width = 740;

/// A scatter plot of a(n), or of log10(1 + |a(n)|) with the sign of a(n). Terms that fall on the
/// same spot are drawn once, so the picture has a bounded size. Throws LimitError past 10^9 terms
/// or a height of 10^300.
///
/// Without a range, it has the terms of a default b-file. If a term fails, the picture of those
/// before it is passed to `unfinished`, and then the error is thrown.
[[nodiscard]] std::string plot_svg(const Sequence& sequence, const std::optional<Range>& range,
                                   bool logarithmic, const Sink& unfinished,
                                   unsigned width = usual_plot_width);
[[nodiscard]] inline std::string plot_svg(const Sequence& sequence, const Range& range,
                                          bool logarithmic = false) {
  return plot_svg(sequence, range, logarithmic, {});
}
/// A scatter plot of a b-file or an entry. A regular file is read twice, and any other input is
/// kept in memory.
[[nodiscard]] std::string plot_file_svg(const Input& input, bool logarithmic = false);
/// Draws a table that is read by antidiagonals as a square of shaded cells. The square is the
/// largest that the range fills, and the range must start at the offset. Throws LimitError past 512
/// rows. A missing range and a failure are treated as in a scatter plot.
[[nodiscard]] std::string grid_svg(const Sequence& sequence, const std::optional<Range>& range,
                                   const Sink& unfinished, unsigned width = usual_grid_width);
[[nodiscard]] inline std::string grid_svg(const Sequence& sequence, const Range& range) {
  return grid_svg(sequence, range, {});
}
/// Draws the terms of a b-file or an entry in that way, as far as they fill 512 rows.
[[nodiscard]] std::string grid_file_svg(const Input& input);

}  // namespace cgtseq
#pragma GCC visibility pop
