#include "cgtseq/rulesets/graphs/mirror.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "cgtseq/runtime/stack.hpp"

namespace cgtseq {
namespace {

using Images = std::vector<std::uint16_t>;

bool are_neighbours(const SimpleGraph& graph, std::uint16_t a, std::uint16_t b) {
  return std::ranges::binary_search(graph.vertices[a].neighbours, b);
}

/// Gives each vertex an image in turn, breadth first, so that most have only a few to choose from.
class MirrorFinder {
 public:
  MirrorFinder(const SimpleGraph& graph, std::function<bool(std::uint16_t, std::uint16_t)> may_pair,
               std::function<bool(const Images&)> is_wanted)
      : graph_(graph),
        may_pair_(std::move(may_pair)),
        is_wanted_(std::move(is_wanted)),
        all_(graph.size()) {
    std::iota(all_.begin(), all_.end(), 0);
    std::ranges::stable_sort(all_, {}, [this](std::uint16_t v) { return neighbours(v).size(); });
    std::vector<bool> is_listed(graph.size());
    const auto list = [&](std::uint16_t vertex, std::uint16_t parent) {
      if (!is_listed[vertex]) {
        is_listed[vertex] = true;
        order_.push_back({vertex, parent});
      }
    };
    std::size_t next = 0;
    for (const std::uint16_t root : all_) {
      for (list(root, none); next < order_.size(); ++next) {
        const std::uint16_t parent = order_[next].vertex;
        std::ranges::for_each(neighbours(parent), [&](std::uint16_t v) { list(v, parent); });
      }
    }
  }

  bool find(std::size_t place = 0) {
    while (place < order_.size() && images_[order_[place].vertex] != none) {
      ++place;
    }
    if (place == order_.size()) {
      effort_left_ -= graph_.size();
      return is_wanted_(images_);
    }
    descend();
    const std::uint16_t vertex = order_[place].vertex;
    const std::uint16_t parent = order_[place].parent;
    const auto leads_to_mirror = [&](std::uint16_t image) {
      if (--effort_left_ < 0 || images_[image] != none ||
          neighbours(image).size() != neighbours(vertex).size() || !may_pair_(vertex, image)) {
        return false;
      }
      images_[vertex] = image;
      images_[image] = vertex;
      const bool is_found = keeps_edges(vertex) && keeps_edges(image) && find(place + 1);
      images_[vertex] = images_[image] = none;
      return is_found;
    };
    // A vertex that is its own image is the least likely to serve.
    return std::ranges::any_of(
               parent == none ? all_ : neighbours(images_[parent]),
               [&](std::uint16_t image) { return image != vertex && leads_to_mirror(image); }) ||
           leads_to_mirror(vertex);
  }

 private:
  static constexpr std::uint16_t none = UINT16_MAX;

  struct Turn {
    std::uint16_t vertex;
    std::uint16_t parent;
  };

  [[nodiscard]] const std::vector<std::uint16_t>& neighbours(std::uint16_t vertex) const {
    return graph_.vertices[vertex].neighbours;
  }

  // Each edge is checked when the second of its ends gets an image.
  bool keeps_edges(std::uint16_t vertex) {
    effort_left_ -= std::ssize(neighbours(vertex));
    return std::ranges::all_of(neighbours(vertex), [&](std::uint16_t other) {
      return images_[other] == none || are_neighbours(graph_, images_[vertex], images_[other]);
    });
  }

  const SimpleGraph& graph_;
  std::function<bool(std::uint16_t, std::uint16_t)> may_pair_;
  std::function<bool(const Images&)> is_wanted_;
  std::vector<std::uint16_t> all_;
  std::vector<Turn> order_;
  Images images_ = Images(graph_.size(), none);
  std::int64_t effort_left_ =
      static_cast<std::int64_t>((std::uint64_t{100} * graph_.size()) + (20 * graph_.edges));
};

}  // namespace

bool wins_by_mirror(GraphGame game, const SimpleGraph& graph,
                    const std::vector<bool>& open_to_player,
                    const std::vector<bool>& open_to_opponent, bool starts) {
  // Whether the opponent could take the vertex and get no answer, after the player has taken one.
  const auto is_flaw = [&](std::uint16_t vertex, std::uint16_t image,
                           std::optional<std::uint16_t> taken) {
    const auto is_closed = [&](std::uint16_t other, GraphGame spared_in) {
      return taken &&
             (other == *taken || (game != spared_in && are_neighbours(graph, *taken, other)));
    };
    return open_to_opponent[vertex] && !is_closed(vertex, GraphGame::col) &&
           (image == vertex || !open_to_player[image] || is_closed(image, GraphGame::snort) ||
            (game != GraphGame::col && are_neighbours(graph, vertex, image)));
  };
  const auto may_pair = [&](std::uint16_t a, std::uint16_t b) {
    return starts || (!is_flaw(a, b, std::nullopt) && !is_flaw(b, a, std::nullopt));
  };
  const auto has_first_move = [&](const Images& images) {
    const auto first_flaw = [&](std::optional<std::uint16_t> taken) {
      std::uint16_t vertex = 0;
      while (vertex < graph.size() && !is_flaw(vertex, images[vertex], taken)) {
        ++vertex;
      }
      return vertex;
    };
    const auto mends = [&](std::uint16_t vertex) {
      return open_to_player[vertex] && first_flaw(vertex) == graph.size();
    };
    // The move must close that flaw to the opponent.
    const std::uint16_t flaw = first_flaw(std::nullopt);
    return flaw < graph.size() &&
           (mends(flaw) || std::ranges::any_of(graph.vertices[flaw].neighbours, mends));
  };
  return MirrorFinder(graph, may_pair,
                      [&](const Images& images) { return !starts || has_first_move(images); })
      .find();
}

}  // namespace cgtseq
