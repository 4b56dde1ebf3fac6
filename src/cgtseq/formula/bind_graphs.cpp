// Binds graphs, and the games on them. A graph on which a game is played keeps its name and its
// layout. Anywhere else it is the list of its edges, which a definition can pass on or play on.
#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

GraphPointer shared(SimpleGraph graph) {
  return std::make_shared<const SimpleGraph>(std::move(graph));
}

GraphPointer from_list(std::span<const Value> values) { return shared(graph_of_list(values[0])); }

// Some families look at every pair of vertices.
void count_work(const SimpleGraph& graph, Workspace& workspace) {
  const std::uint64_t size = graph.size();
  workspace.ticks += (((10 * size) + graph.edges) * Workspace::ticks_per_step) + (size * size);
}

}  // namespace

Formula::Place Binder::graph_game(GraphGame game, const Written& written) {
  if (written.operands.size() > 2) {
    fail(written, "a game on a graph takes the graph, and perhaps its marks");
  }
  BoundGraph bound = graph(operand(written, 0));
  const std::size_t count = bound.operands.size();
  std::optional<Scanner> marks;
  if (written.operands.size() == 2) {
    const Written& second = operand(written, 1);
    if (const std::optional<std::size_t> index = variable_in(second, ".xolr", "mark")) {
      bound.operands.push_back(variable(*index, second));
    } else if (second.kind == Written::Kind::passage) {
      marks = origin_.expression.scanner_at(second.begin);
    } else {
      bound.operands.push_back(bind(second, Want::number));
    }
  }
  const auto position = [game, count, marks, make = bound.make](std::span<const Value> values) {
    const GraphPointer graph = make(values.first(count));
    GraphPosition fresh(game, graph);
    if (marks) {
      read_marks(*graph, fresh, *marks);
    } else if (values.size() > count) {
      set_marks(*graph, fresh, values.back());
    }
    return std::make_shared<const GraphPosition>(std::move(fresh));
  };
  if (bound.operands.empty()) {
    return fixed(Value(position({})), written);
  }
  return builtin(
      [position](Workspace& workspace, std::span<const Value> values) {
        return made(position(values), workspace);
      },
      std::move(bound.operands), written, true);
}

Formula::Place Binder::edge_list(const Call& call, const Written& written) {
  BoundGraph bound = graph_of_call(call, written);
  return builtin(
      [make = bound.make](Workspace& workspace, std::span<const Value> values) {
        const GraphPointer graph = make(values);
        count_work(*graph, workspace);
        return list_of_edges(*graph);
      },
      std::move(bound.operands), written, false);
}

// A definition of a number cannot be meant as a graph. So it hides no family here, as in
// grid(n) = nim_value(nodekayles(grid(3,n))).
Binder::BoundGraph Binder::graph(const Written& written) {
  descend();
  const bool is_call = written.kind == Written::Kind::call;
  const Call* const call = is_call ? find_call(written.name) : nullptr;
  const bool is_defined = origin_.sorts.definition(written.name).has_value();
  if (written.kind == Written::Kind::passage || (is_call && call == nullptr && !is_defined)) {
    fail(written,
         "expected a graph, such as path(4), graph(1-2,2-3) or graph(@FILE); the help on games "
         "lists the families");
  }
  if (meaning_of<GraphCall>(call) != nullptr && (!is_defined || !gives_list(written))) {
    return graph_of_call(*call, written);
  }
  return {from_list, {bind(written, Want::number)}};
}

// Returns false only if the form of the part shows that it is no list.
bool Binder::gives_list(const Written& written, unsigned depth) const {
  constexpr unsigned deepest = 8;
  const Call* const call = origin_.sorts.call_of(written);
  if (written.kind == Written::Kind::local || meaning_of<ChoiceCall>(call) != nullptr) {
    return written.operands.size() > 1 && gives_list(operand(written, 1), depth);
  }
  if (const auto index = origin_.sorts.definition(written.name);
      index && written.kind == Written::Kind::call) {
    return depth == deepest ||
           gives_list(origin_.expression.nodes[origin_.expression.functions[*index].body],
                      depth + 1);
  }
  if (call != nullptr) {
    const auto* const list = call->as<ListFunction>();
    return call->as<GraphCall>() != nullptr || call->name == "vector" ||
           (list != nullptr && list->passes != ListFunction::Passes::sum);
  }
  return written.kind == Written::Kind::name ||
         (written.kind >= Written::Kind::list && written.kind <= Written::Kind::slice);
}

Binder::BoundGraph Binder::graph_of_call(const Call& call, const Written& written) {
  const GraphCall& family = *call.as<GraphCall>();
  const std::size_t count = written.operands.size();
  if (count == 0) {
    refuse_name(written);
  }
  if ((count == 1 && family.of_one != nullptr) || (count == 2 && family.of_two != nullptr)) {
    const bool may_vanish = allows_empty_sides() && family.of_one == cycle_graph;
    return {[&family, may_vanish](std::span<const Value> sizes) {
              const std::uint64_t first = size_in(sizes.front(), "vertices");
              if (sizes.size() == 2) {
                return shared(family.of_two(first, size_in(sizes.back(), "vertices")));
              }
              return shared(may_vanish && first == 0 ? path_graph(0) : family.of_one(first));
            },
            bind_all(written, Want::number)};
  }
  if (count != 1 || family.of_two != nullptr) {
    fail(written, wrong_arity(call));
  }
  const Written& inside = operand(written, 0);
  if (inside.kind == Written::Kind::passage) {
    return graph_of_passage(call, inside);
  }
  BoundGraph bound = graph(inside);
  if (family.of_graph != nullptr) {
    bound.make = [&family, make = bound.make](std::span<const Value> values) {
      descend();
      return shared(family.of_graph(*make(values)));
    };
  }
  return bound;
}

Binder::BoundGraph Binder::graph_of_passage(const Call& call, const Written& passage) {
  const Scanner scanner = origin_.expression.scanner_at(passage.begin);
  const bool is_code = call.name == "graph6";
  if (const auto index =
          is_code ? std::nullopt : find_variable(origin_.expression.text_of(passage))) {
    return {from_list, {variable(*index, passage)}};
  }
  return {[graph = is_code ? read_graph_code(scanner) : read_graph(scanner)](
              std::span<const Value> /*none*/) { return graph; }};
}

}  // namespace cgtseq
