// A loopy value is printed by the first rule that applies: a short value; a name; a switch; a tiny
// or a miny; braces. An option that leads back to braces which are still open is `pass` or their
// label.
#include "cgtseq/game/print.hpp"

#include <algorithm>

#include "cgtseq/game/loopy/values.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// The longest run of bars that the outer braces of this text hold themselves.
std::size_t bars_in(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  int depth = 0;
  for (const char c : text.starts_with('{') ? text : "") {
    depth += (c == '{' || c == '(' ? 1 : 0) - (c == '}' || c == ')' ? 1 : 0);
    run = c == '|' && depth == 1 ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

class LoopyPrinter {
 public:
  using Node = Stoppers::Node;

  explicit LoopyPrinter(LoopyValues& values)
      : values_(values), games_(values.games), engine_(games_.engine) {}

  std::string text_of(Node node, bool negated) {
    descend();
    node = games_.best_known(node);
    if (negated && games_.is_canonical(node)) {
      return text_of(games_.negative(node), false);
    }
    if (games_.short_value(node) != no_game) {
      return print_game(engine_, games_.short_value(node));
    }
    if (const auto open = labels_.find(node); open != labels_.end()) {
      return open->second.empty() ? open->second = label_name(label_count_++) : open->second;
    }
    std::string text = games_.is_canonical(node) ? special_text(node) : "";
    text = text.empty() ? braces(node, negated) : text;
    engine_.meter().spend(100 + (text.size() / 4));
    if (text.size() > limits::game_characters) {
      limits::refuse("the value is too long to print", limits::game_characters, "characters");
    }
    return text;
  }

 private:
  [[nodiscard]] std::string prefix(GameId number) const {
    return number == Engine::zero ? "" : engine_.value(number).to_string();
  }

  std::string special_text(Node node) {
    if (std::string name = name_of(node); !name.empty() || games_.is_on_cycle(node)) {
      return name;
    }
    if (games_.negative(node) == node) {
      const std::vector<std::string> options = texts_of(node, Side::left, false);
      const bool is_word = std::ranges::all_of(options[0], is_letter);
      const std::string_view brackets = is_word || options[0].starts_with('{') ? "" : "()";
      const std::string_view around = options.size() == 1 ? brackets : "{}";
      return formatted("+-{}{}{}", around.substr(0, 1), joined(options, ","),
                       around.substr(around.size() / 2));
    }
    const std::string tiny = tiny_text(node, false);
    return tiny.empty() ? tiny_text(games_.negative(node), true) : tiny;
  }

  // Each named game has its number, or that plus star, among its options.
  std::string name_of(Node node) {
    struct Name {
      Loop loop;
      std::array<std::string_view, 2> texts;
    };
    constexpr std::array<Name, 4> names{{{Loop::on, {"on", "off"}},
                                         {Loop::over, {"over", "under"}},
                                         {Loop::upon, {"^[on]", "v[on]"}},
                                         {Loop::upon_power, {"^<on>", "v<on>"}}}};
    Stoppers::Nodes options = games_.options(node, Side::left);
    std::ranges::copy(games_.options(node, Side::right), std::back_inserter(options));
    GameId number = Engine::zero;
    for (const Node option : options) {
      const GameId value = games_.short_value(option);
      number = value != no_game && engine_.is_simple(value) ? engine_.parts(value).number : number;
    }
    for (std::size_t i = 0; i < 4 * names.size() && options.size() <= 3; ++i) {
      const auto& [loop, texts] = names.at(i / 4);
      const std::uint64_t stars = i / 2 % 2;
      if (values_.named(loop, i % 2 != 0, {number, 0, stars}).own == node) {
        return formatted("{}{}{}", prefix(number), texts.at(i % 2), stars != 0 ? "*" : "");
      }
    }
    return "";
  }

  // Recognizes {x||x|x-G} for a G that is at least over.
  std::string tiny_text(Node node, bool negated) {
    const auto only = [this](Node of, Side side) {
      const bool is_loopy = of != IdTable::none && games_.short_value(of) == no_game;
      return is_loopy && games_.options(of, side).size() == 1 ? games_.options(of, side)[0]
                                                              : IdTable::none;
    };
    const Node x = only(node, Side::left);
    const Node threat = only(node, Side::right);
    const Node end = only(threat, Side::right);
    if (x == IdTable::none || end == IdTable::none || only(threat, Side::left) != x ||
        games_.short_value(x) == no_game || !engine_.is_number(games_.short_value(x))) {
      return "";
    }
    const Node size = values_.sum(x, games_.negative(end));
    if (!games_.at_least(size, values_.named(Loop::over, false, {Engine::zero}).own)) {
      return "";
    }
    return formatted("{}{}({})", prefix(games_.short_value(negated ? games_.negative(x) : x)),
                     negated ? "Miny" : "Tiny", LoopyPrinter(values_).text_of(size, false));
  }

  // Short options come first, and a pass last.
  std::vector<std::string> texts_of(Node node, Side side, bool negated) {
    std::vector<GameId> values;
    std::vector<std::string> others;
    games_.refresh(node);
    const Stoppers::Nodes options = games_.options(node, negated ? opposite(side) : side);
    for (const Node option : options) {
      if (const GameId value = games_.short_value(option); value != no_game) {
        values.push_back(negated ? engine_.negative(value) : value);
      } else if (option != node) {
        others.push_back(text_of(option, negated));
      }
    }
    sort_as_printed(engine_, values);
    std::ranges::sort(others);
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(),
                           [this](GameId value) { return print_game(engine_, value); });
    std::ranges::move(others, std::back_inserter(texts));
    if (std::ranges::binary_search(options, node)) {
      texts.emplace_back("pass");
    }
    return texts;
  }

  std::string braces(Node node, bool negated) {
    constexpr std::size_t most_unbraced_bars = 3;
    labels_[node];
    std::size_t bars = 1;
    std::array<std::string, 2> lists;
    for (const Side side : both_sides) {
      const std::vector<std::string> texts = texts_of(node, side, negated);
      std::string& list = lists[index_of(side)] = joined(texts, ",");
      // Bars at an end of the inner braces would run into the outer ones.
      if (const std::size_t inner = texts.size() == 1 ? bars_in(list) : 0;
          inner != 0 && inner <= most_unbraced_bars && list[1] != '|' && !list.ends_with("|}")) {
        list = list.substr(1, list.size() - 2);
        bars = std::max(bars, inner + 1);
      }
    }
    return formatted("{}{{{}{}{}}}", labels_.extract(node).mapped(), lists[0],
                     std::string(bars, '|'), lists[1]);
  }

  LoopyValues& values_;
  Stoppers& games_;
  Engine& engine_;
  /// The braces that are open. A label is empty until it is needed.
  std::unordered_map<Node, std::string> labels_;
  std::size_t label_count_ = 0;
};

}  // namespace

std::string LoopyValues::to_string(Sides value) {
  if (value == Sides{on_, on_}) {
    return "dud";
  }
  const std::string onside = LoopyPrinter(*this).text_of(value.own, false);
  return is_stopper(value)
             ? onside
             : formatted("{} & {}", onside, LoopyPrinter(*this).text_of(value.of_negative, true));
}

}  // namespace cgtseq
