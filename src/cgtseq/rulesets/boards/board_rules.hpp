// Turns the rules of a game on a grid into a BoardGame that the Search solves.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "cgtseq/rulesets/boards/diagram.hpp"
#include "cgtseq/rulesets/boards/grid.hpp"
#include "cgtseq/rulesets/boards/lettering.hpp"

namespace cgtseq {

/// The base of every ruleset on a grid. A position is a few layers, and each layer is a set of
/// squares. The derived class defines `layers`, which lists the letters that put a square in each
/// layer.
template <class Bits, std::size_t count>
struct BoardRules {
  using Position = Layers<Bits, count>;

  static constexpr bool is_thread_safe = true;

  Grid<Bits> grid;
  Lettering lettering;

  void write(const Position& part, std::string& text) const {
    Lettering::Figure figure{};
    std::ranges::copy(part, figure.begin());
    lettering.write(figure, text);
  }
  [[nodiscard]] std::optional<Position> read(std::string_view text,
                                             const Position& /*start*/) const {
    const std::optional<Lettering::Figure> figure = lettering.read(text);
    Position position{};
    for (std::size_t layer = 0; figure && layer < count; ++layer) {
      position[layer] = static_cast<Bits>((*figure)[layer]);
    }
    return figure ? std::optional(position) : std::nullopt;
  }

  static Fingerprint fingerprint(const Position& position) { return fingerprint_of(position); }

  static std::uint64_t hash(const Position& position) {
    std::uint64_t hash = 0;
    for (const Bits layer : position) {
      if constexpr (sizeof(Bits) > sizeof(hash)) {
        hash = mix(hash, high_word(layer));
      }
      hash = (count == 1 ? hash : mix(0, hash)) ^ static_cast<std::uint64_t>(layer);
    }
    return hash;
  }
};

/// The rules for the diagrams of this size.
template <class Rules>
[[nodiscard]] Rules rules_for(const Diagram& diagram) {
  const decltype(Rules::grid) grid(diagram.rows, diagram.columns);
  const Lettering lettering(diagram.game->name, diagram.game->letters, Rules::layers, diagram.rows,
                            grid.stride());
  return Rules{typename Rules::BoardRules{grid, lettering}};
}

/// Converts between the diagrams of one size and the positions of these rules.
template <class Rules>
class Setting {
 public:
  using Position = typename Rules::Position;

  explicit Setting(const Diagram& diagram) : diagram_(diagram), rules_(rules_for<Rules>(diagram)) {
    for (unsigned i = 0; i < diagram.squares.size(); ++i) {
      for (std::size_t layer = 0; layer < start_.size(); ++layer) {
        start_[layer] |= is_in(layer, diagram.squares[i]) ? square(i) : 0;
      }
    }
  }

  void for_each_option(Side side, const Playable::Visit& visit) const {
    detail::for_each_option(rules_, start_, side, [&](const Position& option) {
      visit({{std::make_shared<const Diagram>(drawn(option))}});
    });
  }

  [[nodiscard]] detail::Start start(Searches& searches, bool is_faithful) {
    if constexpr (requires { rules_.is_faithful; }) {
      if (is_faithful) {
        rules_.is_faithful = true;
        return searches.start("faithful " + diagram_.name_with_size(), rules_, start_);
      }
    }
    return searches.start(diagram_.name_with_size(), rules_, start_);
  }

 private:
  [[nodiscard]] static bool is_in(std::size_t layer, char letter) {
    return Rules::layers[layer].find(letter) != std::string_view::npos;
  }
  [[nodiscard]] auto square(unsigned i) const {
    return rules_.grid.square(i / diagram_.columns, i % diagram_.columns);
  }

  // Draws a position as a diagram. A square keeps its letter if that still fits its layers, and
  // otherwise takes the first letter that does.
  [[nodiscard]] Diagram drawn(const Position& position) const {
    Diagram diagram = diagram_;
    for (unsigned i = 0; i < diagram.squares.size(); ++i) {
      const auto fits = [&](char letter) {
        for (std::size_t layer = 0; layer < position.size(); ++layer) {
          if (is_in(layer, letter) != ((position[layer] & square(i)) != 0)) {
            return false;
          }
        }
        return true;
      };
      if (!fits(diagram.squares[i])) {
        diagram.squares[i] = *std::ranges::find_if(diagram.game->letters, fits);
      }
    }
    return diagram;
  }

  const Diagram& diagram_;
  Rules rules_;
  Position start_{};
};

/// Completes a BoardGame from its rules. They are a template over the type of a set of squares, so
/// that a board of up to 64 squares takes one machine word for each layer.
template <template <class> class Rules>
constexpr BoardGame board_game(BoardGame game) {
  game.for_each_option = [](const Diagram& diagram, Side side, const Playable::Visit& visit) {
    Setting<Rules<Wide>>(diagram).for_each_option(side, visit);
  };
  game.start = [](const Diagram& diagram, Searches& searches, bool is_faithful) {
    return diagram.squares.size() <= 64
               ? Setting<Rules<std::uint64_t>>(diagram).start(searches, is_faithful)
               : Setting<Rules<Wide>>(diagram).start(searches, is_faithful);
  };
  return game;
}

}  // namespace cgtseq
