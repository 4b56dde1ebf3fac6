#include "cgtseq/hackenbush/position.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/id_table.hpp"
#include "cgtseq/base/text.hpp"

namespace cgtseq {
namespace {

constexpr std::array colours{Colour::blue, Colour::red, Colour::green};

std::optional<Colour> colour_of(std::string_view word) {
  const auto same_letter = [](char typed, char lower) { return (typed | 0x20) == lower; };
  for (const Colour colour : colours) {
    const std::string_view name = colour_name(colour);
    if (std::ranges::equal(word, word.size() == 1 ? name.substr(0, 1) : name, same_letter)) {
      return colour;
    }
  }
  return std::nullopt;
}

/// The first three words, and how many there are.
struct Words {
  std::array<std::string_view, 3> first;
  std::size_t count = 0;

  Words(std::string_view text, bool at_commas) {
    const auto separator = [&](std::size_t at) -> std::size_t {
      if (is_space(text[at]) || (at_commas && text[at] == ',')) {
        return 1;
      }
      return text[at] == no_break_space[0] && text.substr(at, 2) == no_break_space ? 2 : 0;
    };
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t start = at;
      while (at < text.size() && separator(at) == 0) {
        ++at;
      }
      if (at == start) {
        at += separator(at);
      } else if (++count <= first.size()) {
        first[count - 1] = text.substr(start, at - start);
      }
    }
  }
};

class Parser {
 public:
  Position parse(std::string_view text) && {
    text_size_ = text.size();
    vertex("0");
    consume(text, byte_order_mark);
    for (line_ = 1; !text.empty(); ++line_) {
      std::string_view line = take_line(text);
      several_lines_ = several_lines_ || !text.empty();
      for (line = line.substr(0, line.find('#')); !line.empty(); consume(line, ";")) {
        item_ = line.substr(0, line.find(';'));
        line.remove_prefix(item_.size());
        read_item();
      }
    }
    if (position_.edges.empty()) {
      throw InputError("the position has no edges");
    }
    if (std::ranges::none_of(position_.edges, [](const Edge& edge) {
          return edge.from == ground || edge.to == ground;
        })) {
      throw InputError("no edge touches the ground, which is vertex 0");
    }
    return std::move(position_);
  }

 private:
  void read_item() {
    // A comma may be part of a name, as in (1,2), or may separate, as in 0,1,B.
    Words words(item_, false);
    if (words.count != 3 || words.first[0].ends_with(',') || words.first[2].ends_with(',')) {
      words = Words(item_, true);
    }
    if (words.count == 0) {
      return;
    }
    if (item_.find_first_not_of("BRGbrg+ \t") == std::string_view::npos &&
        (words.count == 1 || item_.find('+') != std::string_view::npos)) {
      read_stalks();
      return;
    }
    if (words.count != 3) {
      fail("expected 'u v colour', or stalks of the letters B, R and G such as BRR+GG");
    }
    const std::optional<Colour> colour = colour_of(words.first[2]);
    if (!colour) {
      fail(formatted("unknown colour '{}'; use B, R, G, or blue, red, green",
                     excerpt(words.first[2])));
    }
    add({vertex(words.first[0]), vertex(words.first[1]), *colour});
  }

  void read_stalks() {
    std::string_view rest = item_;
    do {
      const std::string_view piece = rest.substr(0, rest.find('+'));
      rest.remove_prefix(piece.size());
      if (Words(piece, false).count != 1) {
        fail("expected one stalk on each side of '+'");
      }
      Vertex below = ground;
      for (const char& letter : trim(piece)) {
        const auto above = static_cast<Vertex>(position_.names.size());
        position_.names.emplace_back();
        add({std::exchange(below, above), above, colour_of({&letter, 1}).value_or(Colour::green)});
      }
    } while (consume(rest, "+"));
  }

  Vertex vertex(std::string_view name) {
    const auto fresh = [&] {
      position_.names.emplace_back(name);
      return static_cast<Vertex>(position_.names.size() - 1);
    };
    // Large graphs number their vertices, and a table spares them two cache misses of three.
    std::size_t number = 0;
    const char* const end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
    if (end == name.data() + name.size() && name.size() < 8 && name[0] != '0' &&
        number < text_size_) {
      numbered_.resize(std::max(numbered_.size(), number + 1), ground);
      return numbered_[number] = numbered_[number] == ground ? fresh() : numbered_[number];
    }
    const std::size_t hash = std::hash<std::string_view>()(name);
    Vertex found = vertices_.find(hash, [&](Vertex id) { return position_.names[id] == name; });
    if (found == IdTable::none) {
      found = fresh();
      vertices_.insert(hash, found);
    }
    return found;
  }

  void add(Edge edge) {
    if (position_.edges.size() == Position::most_edges) {
      throw LimitError(formatted("too many edges: the limit is {}", Position::most_edges));
    }
    position_.edges.push_back(edge);
  }

  [[noreturn]] void fail(std::string_view problem) const {
    throw InputError(formatted("{}edge {} ('{}'): {}",
                               several_lines_ ? formatted("line {}, ", line_) : "",
                               position_.edges.size() + 1, excerpt(trim(item_)), problem));
  }

  Position position_;
  IdTable vertices_;
  std::vector<Vertex> numbered_;
  std::size_t text_size_ = 0;
  std::size_t line_ = 0;
  bool several_lines_ = false;
  std::string_view item_;
};

}  // namespace

std::string_view colour_name(Colour colour) {
  constexpr std::array<std::string_view, 3> names{"blue", "red", "green"};
  return names[static_cast<std::size_t>(colour)];
}

std::string Position::describe(EdgeIndex edge) const {
  const auto& [from, to, colour] = edges[edge];
  return names[to].empty()
             ? std::string(colour_name(colour))
             : formatted("{} {} {}", excerpt(names[from]), excerpt(names[to]), colour_name(colour));
}

Position parse_position(std::string_view text) { return Parser().parse(text); }

}  // namespace cgtseq
