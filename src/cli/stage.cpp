#include "stage.hpp"

#include <algorithm>
#include <array>

#include "cgtseq/draw.hpp"
#include "formatted.hpp"
#include "solving.hpp"

namespace cgtseq::cli {
namespace {

// A move is the number of an edge.
class HackenbushStage final : public Stage {
 public:
  explicit HackenbushStage(Position position) : position_(std::move(position)) {}

  [[nodiscard]] std::string greeting(Side player) const override {
    return formatted("You are {}, and cut {} or green edges. The ground is 0.", side_name(player),
                     own_colour(player));
  }
  [[nodiscard]] std::string picture() const override {
    const std::string text = position_text(position_);
    return text.empty() ? "Nothing stands.\n" : text;
  }
  [[nodiscard]] bool has_move(Side side) const override { return !legal_edges(side).empty(); }
  [[nodiscard]] std::string prompt(Side player) const override {
    return formatted("Your move: one of {}", joined(legal_edges(player), ", "));
  }
  [[nodiscard]] std::string_view noun() const override { return "edge"; }

  [[nodiscard]] std::optional<std::string> objection(Side player, std::size_t edge) const override {
    if (std::ranges::binary_search(legal_edges(player), edge)) {
      return std::nullopt;
    }
    if (std::ranges::binary_search(legal_edges(opposite(player)), edge)) {
      return formatted("Edge {} ({}) is {}'s; you cut {} or green", edge, position_.describe(edge),
                       side_name(opposite(player)), own_colour(player));
    }
    return formatted("No edge {} is standing", edge);
  }

  [[nodiscard]] Advice advice(Side side) const override { return advise(position_, side).value(); }
  [[nodiscard]] std::string announcement(Side side, std::size_t edge) const override {
    return formatted("{} cuts edge {} ({})", side_name(side), edge, position_.describe(edge));
  }
  [[nodiscard]] Pointer after(Side /*side*/, std::size_t edge) const override {
    return stage_of(position_.cut(edge));
  }

 private:
  [[nodiscard]] static std::string_view own_colour(Side player) {
    return colour_name(player == Side::left ? Colour::blue : Colour::red);
  }

  [[nodiscard]] std::vector<std::size_t> legal_edges(Side side) const {
    const std::vector<std::size_t> floating = position_.floating();
    std::vector<std::size_t> numbers;
    for (const Position::Edge& edge : position_.edges()) {
      if (can_cut(side, edge.colour) && !std::ranges::binary_search(floating, edge.number)) {
        numbers.push_back(edge.number);
      }
    }
    return numbers;
  }

  Position position_;
};

// A move is its place in the list of options, from 1.
class SumStage final : public Stage {
 public:
  explicit SumStage(GameSum sum) : sum_(std::move(sum)) {}

  [[nodiscard]] std::string greeting(Side player) const override {
    return formatted("You are {}. A player who cannot move {}.", side_name(player),
                     sum_.convention() == Convention::misere ? "wins" : "loses");
  }
  [[nodiscard]] std::string picture() const override { return sum_.to_string() + '\n'; }
  [[nodiscard]] bool has_move(Side side) const override { return !options(side).empty(); }
  [[nodiscard]] std::string list_of_moves(Side player) const override {
    std::string text;
    std::size_t count = 0;
    for (const GameSum& option : options(player)) {
      text += formatted("{:>4}  {}\n", ++count, option.to_string());
    }
    return text;
  }
  [[nodiscard]] std::string prompt(Side player) const override {
    const std::size_t count = options(player).size();
    return count == 1 ? "Your move: 1" : formatted("Your move: one of 1 to {}", count);
  }
  [[nodiscard]] std::string_view noun() const override { return "move"; }

  [[nodiscard]] std::optional<std::string> objection(Side player, std::size_t move) const override {
    return move >= 1 && move <= options(player).size()
               ? std::nullopt
               : std::optional(formatted("There is no move {}", move));
  }

  [[nodiscard]] Advice advice(Side side) const override {
    const Advice found = sum_.advise(side).value();
    return {found.move + 1, found.wins, found.draws};
  }
  [[nodiscard]] std::string announcement(Side side, std::size_t move) const override {
    return formatted("{} moves to {}", side_name(side), options(side).at(move - 1).to_string());
  }
  [[nodiscard]] Pointer after(Side side, std::size_t move) const override {
    return stage_of(options(side).at(move - 1));
  }

 private:
  [[nodiscard]] const std::vector<GameSum>& options(Side side) const {
    std::optional<std::vector<GameSum>>& known = options_.at(static_cast<std::size_t>(side));
    return known ? *known : known.emplace(sum_.options(side));
  }

  GameSum sum_;
  mutable std::array<std::optional<std::vector<GameSum>>, 2> options_;
};

}  // namespace

Stage::Pointer stage_of(Position position) {
  return std::make_shared<HackenbushStage>(std::move(position));
}
Stage::Pointer stage_of(GameSum sum) { return std::make_shared<SumStage>(std::move(sum)); }

}  // namespace cgtseq::cli
