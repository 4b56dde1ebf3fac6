// What is said of a misere canonical form: its text, its genus, and how it differs from another.
#include <algorithm>
#include <cassert>
#include <map>
#include <unordered_map>

#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/search/misere/forms.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using MisereForm = MisereForms::Form;

class FormPrinter {
 public:
  FormPrinter(const MisereForms& forms, Meter& meter) : forms_(forms), meter_(meter) {}

  std::string print(MisereForm form) {
    text_.reserve(layout_of(form).length);
    write(form);
    return std::move(text_);
  }

 private:
  struct Layout {
    std::vector<MisereForm> options;
    std::size_t length = 0;
  };

  [[nodiscard]] std::string nimber_text(MisereForm form) const {
    const std::uint32_t size = forms_[form].nim_value;
    return size < 2 ? std::string(1, size == 0 ? '0' : '*') : formatted("*{}", size);
  }

  // The later born come first. The order does not depend on the order in which forms were made.
  bool precedes(MisereForm a, MisereForm b) {
    descend();
    meter_.spend(2);
    const auto rank = [this](MisereForm form) {
      return std::pair(forms_[form].birthday, !forms_[form].is_nimber);
    };
    if (a == b || rank(a) != rank(b)) {
      return rank(a) > rank(b);
    }
    const std::vector<MisereForm>& x = layouts_.at(a).options;
    const std::vector<MisereForm>& y = layouts_.at(b).options;
    const auto [in_x, in_y] = std::ranges::mismatch(x, y);
    return in_y == y.end() || (in_x != x.end() && precedes(*in_x, *in_y));
  }

  const Layout& layout_of(MisereForm form) {
    if (const auto known = layouts_.find(form); known != layouts_.end()) {
      return known->second;
    }
    descend();
    Layout layout{{}, forms_[form].is_nimber ? nimber_text(form).size() : 1};
    for (const MisereForm option :
         forms_[form].is_nimber ? std::span<const MisereForm>() : forms_[form].options) {
      layout.options.push_back(option);
      layout.length += 1 + layout_of(option).length;
    }
    if (layout.length > limits::game_characters) {
      limits::refuse("the value is too long to print", limits::game_characters, "characters");
    }
    std::ranges::sort(layout.options,
                      [this](MisereForm a, MisereForm b) { return precedes(a, b); });
    return layouts_[form] = std::move(layout);
  }

  void write(MisereForm form) {
    descend();
    char before = '{';
    for (const MisereForm option : layouts_.at(form).options) {
      text_ += std::exchange(before, ',');
      write(option);
    }
    text_ += forms_[form].is_nimber ? nimber_text(form) : "}";
  }

  const MisereForms& forms_;
  Meter& meter_;
  std::unordered_map<MisereForm, Layout> layouts_;
  std::string text_;
};

/// The misere nim-values of a game beside 0, 1, 2, ... heaps of two. In the end they alternate.
class Exponents {
 public:
  Exponents(const MisereForms& forms, Meter& meter) : forms_(forms), meter_(meter) {}

  /// The list ends as soon as its last two go on alternating.
  const std::vector<std::uint32_t>& of(MisereForm form) {
    if (const auto known = lists_.find(form); known != lists_.end()) {
      return known->second;
    }
    descend();
    const std::uint32_t own = forms_[form].nim_value;
    std::vector<std::uint32_t> list{forms_[form].misere_nim_value};
    if (forms_[form].is_nimber) {
      list.insert(list.end(), {own ^ 2, own});
    } else {
      extend(form, list);
    }
    while (list.size() > 2 && list.back() == list[list.size() - 3]) {
      list.pop_back();
    }
    memory_.hold(100 + (list.size() * sizeof(MisereForm)));
    return lists_[form] = std::move(list);
  }

 private:
  // A move in a heap of two leaves one heap fewer, with or without a star.
  void extend(MisereForm form, std::vector<std::uint32_t>& list) {
    std::size_t settled = 3;
    for (const MisereForm option : forms_[form].options) {
      settled = std::max(settled, of(option).size() + 1);
    }
    for (std::size_t n = 1; n < settled || list[n - 1] != list[n - 3]; ++n) {
      std::vector<bool> is_taken(forms_[form].options.size() + 3);
      const auto take = [&](std::uint32_t value) {
        is_taken[std::min<std::size_t>(value, is_taken.size() - 1)] = value < is_taken.size() - 1;
      };
      meter_.spend(5 * is_taken.size());
      take(list.back());
      take(list.back() ^ 1);
      for (const MisereForm option : forms_[form].options) {
        const std::vector<std::uint32_t>& other = of(option);
        take(other[n < other.size() ? n : other.size() - 2 + ((n - other.size()) % 2)]);
      }
      list.push_back(
          static_cast<std::uint32_t>(std::ranges::find(is_taken, false) - is_taken.begin()));
    }
  }

  const MisereForms& forms_;
  Meter& meter_;
  Lease memory_;
  std::unordered_map<MisereForm, std::vector<std::uint32_t>> lists_;
};

// Conway's proof that canonical forms differ is a construction. Two forms differ because one has an
// option that is linked to the other, which means that some T makes P-positions of both. Two forms
// are linked if neither is an option of the other, and then T has an option that tells each option
// of the one from the other.
class Discriminator {
 public:
  explicit Discriminator(MisereForms& forms) : forms_(forms) {}

  bool is_lost(MisereForm a, MisereForm beside) {
    return forms_[forms_.sum(a, beside)].misere_nim_value == 0;
  }

  /// A T for which a + T is a P-position, and b + T is not.
  MisereForm separating(MisereForm a, MisereForm b) {
    if (const auto known = found_.find({a, b}); known != found_.end()) {
      return known->second;
    }
    descend();
    const MisereForm heap = forms_.nimber(forms_[a].misere_nim_value);
    if (forms_[a].misere_nim_value != forms_[b].misere_nim_value) {
      return heap;
    }
    if (const std::optional<MisereForm> link = link_to_option(a, b)) {
      return found_[{a, b}] = *link;
    }
    // The first player wins beside the other link, and loses beside this game, which has that link
    // and an answer to each move in a.
    std::vector<MisereForm> options{link_to_option(b, a).value()};
    for (const MisereForm option : std::span(forms_[a].options)) {
      options.push_back(forms_.nimber(forms_[option].misere_nim_value));
    }
    return found_[{a, b}] = forms_.make(options);
  }

 private:
  [[nodiscard]] bool has_option(MisereForm form, MisereForm option) const {
    return std::ranges::binary_search(forms_[form].options, option);
  }

  std::optional<MisereForm> link_to_option(MisereForm a, MisereForm parent) {
    for (const MisereForm b : std::span(forms_[parent].options)) {
      if (!has_option(a, b) && !has_option(b, a)) {
        if (forms_[a].misere_nim_value == forms_[b].misere_nim_value) {
          return forms_.nimber(forms_[a].misere_nim_value);
        }
        std::vector<MisereForm> options;
        for (const auto& [moved, other] : {std::pair(a, b), std::pair(b, a)}) {
          for (const MisereForm option : std::span(forms_[moved].options)) {
            options.push_back(separating(option, other));
          }
        }
        return forms_.make(options);
      }
    }
    return std::nullopt;
  }

  MisereForms& forms_;
  std::map<std::pair<MisereForm, MisereForm>, MisereForm> found_;
};

}  // namespace

std::string MisereForms::to_string(MisereForm form) {
  return FormPrinter(*this, meter_).print(form);
}

std::string MisereForms::genus(MisereForm form) {
  const Entry entry = entries_[form];
  std::string text = formatted("{}{}", entry.nim_value, entry.is_nimber ? "" : "^");
  if (!entry.is_nimber) {
    Exponents exponents(*this, meter_);
    for (const std::uint32_t value :
         entry.is_tame ? std::vector{entry.misere_nim_value} : exponents.of(form)) {
      text += value < 10 ? std::to_string(value) : formatted("({})", value);
    }
  }
  return text;
}

// The construction can give a very large game, so small ones are tried first.
MisereForm MisereForms::distinguisher(MisereForm a, MisereForm b) {
  assert(a != b);
  constexpr std::size_t few = 40;
  Discriminator games(*this);
  std::vector<MisereForm> small{zero, star, nimber(2), nimber(3), sum(nimber(2), nimber(2))};
  for (std::size_t set = 1; small.size() < few; ++set) {
    std::vector<MisereForm> options;
    for_each_bit(set, 0, [&](std::uint64_t place) { options.push_back(small[place]); });
    if (const MisereForm made = make(options); std::ranges::count(small, made) == 0) {
      small.push_back(made);
    }
  }
  for (const MisereForm beside : small) {
    const std::uint32_t first = entries_[sum(a, beside)].misere_nim_value;
    const std::uint32_t second = entries_[sum(b, beside)].misere_nim_value;
    if (first != second) {
      return sum(beside, nimber(std::min(first, second)));
    }
  }
  const MisereForm found = games.separating(a, b);
  assert(games.is_lost(a, found) && !games.is_lost(b, found));
  return found;
}

}  // namespace cgtseq
