// The library's search, on positions and rules that are Python's. It keeps the lock, since it calls
// Python at every step, and the interpreter lets other threads run as it does in any Python code.
#include "cgtseq/ruleset.hpp"
#include "parts.hpp"
#include "values.hpp"

namespace cgtseq::python {
namespace {

struct Hashable {
  py::object object;

  friend bool operator==(const Hashable& a, const Hashable& b) {
    const int is_equal =
        enter_python(PyObject_RichCompareBool, a.object.ptr(), b.object.ptr(), Py_EQ);
    throw_if_failed(is_equal < 0);
    return is_equal == 1;
  }
};

/// Left's options, Right's, and then split, bounds and score, any of which may be None. They are
/// lent for each call, since Python's collector could not see a cycle that passed through a
/// capsule.
using Functions = std::array<py::handle, 5>;

struct CommonRules {
  using Position = Hashable;
  const Functions& functions;

  static void add_each(py::handle function, const Hashable& position, auto&& add) {
    const py::object found = call(function, position.object);
    const py::object items = checked(enter_python(PyObject_GetIter, found.ptr()));
    while (PyObject* const item = enter_python(PyIter_Next, items.ptr())) {
      add(Hashable{checked(item)});
    }
    throw_if_failed(PyErr_Occurred() != nullptr);
  }
  void split(const Hashable& position, auto&& add) const {
    if (functions[2].is_none()) {
      add(position);
    } else {
      add_each(functions[2], position, add);
    }
  }
  [[nodiscard]] Bounds bounds(const Hashable& part) const {
    if (functions[3].is_none()) {
      return {};
    }
    const auto [low, high] = call(functions[3], part.object).cast<std::pair<double, double>>();
    return {low, high};
  }
  [[nodiscard]] double score(const Hashable& part) const {
    return functions[4].is_none() ? 0 : call(functions[4], part.object).cast<double>();
  }
  static std::size_t hash(const Hashable& position) {
    const Py_hash_t hash = enter_python(PyObject_Hash, position.object.ptr());
    throw_if_failed(hash == -1);
    return static_cast<std::size_t>(hash);
  }
  static std::size_t bytes(const Hashable& position) {
    return call(checked(Py_XNewRef(PySys_GetObject("getsizeof"))), position.object)
        .cast<std::size_t>();
  }
  static std::string describe(const Hashable& position) {
    return checked(enter_python(PyObject_Repr, position.object.ptr())).cast<std::string>();
  }
};

struct PartizanRules : CommonRules {
  void options(const Hashable& position, Side side, auto&& add) const {
    add_each(functions[side == Side::left ? 0 : 1], position, add);
  }
};

struct ImpartialRules : CommonRules {
  void options(const Hashable& position, auto&& add) const {
    add_each(functions[0], position, add);
  }
};

class PositionTable {
 public:
  explicit PositionTable(bool is_impartial) {
    if (is_impartial) {
      impartial_.emplace(games_, ImpartialRules{{functions_}});
    } else {
      partizan_.emplace(games_, PartizanRules{{functions_}});
    }
  }

  Value value(const Functions& functions, py::handle position) {
    const std::lock_guard turn(turns_);
    std::optional<Game> found;
    ask(functions, position,
        [&](auto& search, const Hashable& start) { found = search.value(start); });
    return Values::adopt(games_, *found);
  }

  std::uint64_t nim_value(const Functions& functions, py::handle position) {
    const std::lock_guard turn(turns_);
    std::uint64_t found = 0;
    ask(functions, position, [&](auto& /*search*/, const Hashable& start) {
      found = impartial_.value().nim_value(start);
    });
    return found;
  }

  char outcome(const Functions& functions, py::handle position) {
    const std::lock_guard turn(turns_);
    Outcome found{};
    ask(functions, position,
        [&](auto& search, const Hashable& start) { found = search.outcome(start); });
    return static_cast<char>(found);
  }

  /// Appends the winning moves to the list, or only the first.
  void winning_moves(const Functions& functions, py::handle position, Side side, bool wants_all,
                     py::handle list) {
    const std::lock_guard turn(turns_);
    ask(functions, position, [&](auto& search, const Hashable& start) {
      if (wants_all) {
        for (const Hashable& move : search.winning_moves(start, side)) {
          list.attr("append")(move.object);
        }
      } else if (const std::optional<Hashable> move = search.winning_move(start, side)) {
        list.attr("append")(move->object);
      }
    });
  }

 private:
  void ask(const Functions& functions, py::handle position, auto question) {
    functions_ = functions;
    run_locked([&] {
      const Hashable start{py::reinterpret_borrow<py::object>(position)};
      impartial_ ? question(*impartial_, start) : question(*partizan_, start);
    });
  }

  Turns turns_;
  Functions functions_;
  Games games_;
  std::optional<Search<PartizanRules>> partizan_;
  std::optional<Search<ImpartialRules>> impartial_;
};

}  // namespace

void define_rulesets(py::module_& module) {
  module.def("search_table",
             [](bool is_impartial) { return make_handle<PositionTable>(is_impartial); });
  define(module, "search_value",
         [](const Handle<PositionTable>& table, const Functions& functions, py::handle position) {
           return table->value(functions, position);
         });
  define(module, "search_nim_value",
         [](const Handle<PositionTable>& table, const Functions& functions, py::handle position) {
           return table->nim_value(functions, position);
         });
  define(module, "search_outcome",
         [](const Handle<PositionTable>& table, const Functions& functions, py::handle position) {
           return table->outcome(functions, position);
         });
  define(module, "search_moves",
         [](const Handle<PositionTable>& table, const Functions& functions, py::handle position,
            Side side, bool wants_all,
            py::handle list) { table->winning_moves(functions, position, side, wants_all, list); });
}

}  // namespace cgtseq::python
