// Questions about sequences.
#include <sstream>

#include "cgtseq/bfile.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

Json described(const SequenceInfo& info) {
  return {{"id", info.id},         {"name", info.name},   {"definition", info.definition},
          {"offset", info.offset}, {"reach", info.reach}, {"formula", info.formula}};
}

Json search(const Question& question) {
  Json found = Json::array();
  for (const SequenceInfo& info : sequences()) {
    if (info.mentions(question.text("text"))) {
      found.push_back(described(info));
    }
  }
  return found;
}

std::optional<unsigned> as_offset(const Integer& n) {
  constexpr unsigned largest = 1'000'000'000;
  return n <= largest ? std::optional(static_cast<unsigned>(n.low_word())) : std::nullopt;
}

/// The sequence and the range that a question names.
struct Chosen {
  explicit Chosen(const Question& question)
      : sequence(
            question.is_blank("offset")
                ? Sequence(question.text("text"))
                : Sequence(question.text("text"), from_field(question, "offset", read_offset))),
        range(question.is_blank("range")
                  ? std::nullopt
                  : std::optional(range_in(question, "range", sequence.info().offset))) {}

  static unsigned read_offset(const std::string& text) {
    const std::optional<unsigned> offset = as_offset(parse_integer(text));
    return offset ? *offset : throw InputError("an offset may be at most 10^9");
  }

  Sequence sequence;
  std::optional<Range> range;
};

Json terms(const Question& question) {
  constexpr std::uint64_t most_shown = 1000;
  constexpr std::size_t longest_term = 2000;
  auto [sequence, range] = Chosen(question);
  const bool is_cut = range && range->count > most_shown;
  if (is_cut) {
    range = Range(range->first, range->first + (most_shown - 1));
  }
  const Json heading{
      {"info", described(sequence.info())},
      {"first", shortened(to_string(range ? range->first : Integer(sequence.info().offset)), 80)},
      {"isCut", is_cut}};
  Json& so_far = question.so_far;
  std::string term;
  const Sink add = [&](std::string_view text) {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      into(term)(text.substr(0, end));
      if (so_far.is_null()) {
        so_far = heading;
      }
      so_far["terms"].push_back(shortened(std::exchange(term, {}), longest_term));
      text.remove_prefix(end + 1);
    }
    into(term)(text);
  };
  write_terms(sequence, add, {range, TermsOptions::Layout::lines});
  return so_far;
}

Json plot(const Question& question) {
  const auto [sequence, range] = Chosen(question);
  const std::string style = question.text("style");
  const unsigned width = question.fields.at("width");
  const Sink keep = [&](std::string_view svg) { question.so_far = svg; };
  return style == "grid" ? grid_svg(sequence, range, keep, width)
                         : plot_svg(sequence, range, style == "log", keep, width);
}

/// If the writing fails, what it has finished is offered under another name.
Json download(const Question& question, const std::string& name,
              const std::function<void(const Sink&)>& write) {
  std::string text;
  try {
    write(into(text));
  } catch (const Error&) {
    question.so_far = text.empty() ? Json() : Json{{"name", name + ".partial"}, {"text", text}};
    throw;
  }
  return {{"name", name}, {"text", std::move(text)}};
}

Json bfile(const Question& question) {
  const Chosen chosen(question);
  const SequenceInfo& info = chosen.sequence.info();
  const bool is_entry = !info.name.empty() && (!chosen.range || chosen.range->first == info.offset);
  return download(question, is_entry ? 'b' + std::string(info.id.substr(1)) + ".txt" : "terms.txt",
                  [&](const Sink& sink) { write_bfile(chosen.sequence, sink, {chosen.range}); });
}

// A draft starts where the range does. If the range is too long for an entry, the draft has the
// usual number of terms, and links to the b-file of the range.
void write_draft(const Question& question, const Sink& sink) {
  constexpr std::uint64_t most_terms = 200;
  auto [sequence, range] = Chosen(question);
  if (const auto offset = range ? as_offset(range->first) : std::nullopt) {
    sequence = Sequence(question.text("text"), *offset);
  }
  if (!range || range->count <= most_terms) {
    write_terms(sequence, sink, {range, TermsOptions::Layout::oeis});
    return;
  }
  std::string lines;
  write_bfile(sequence, into(lines), {range});
  std::istringstream linked(lines);
  write_terms(sequence, sink,
              {.layout = TermsOptions::Layout::oeis, .bfile = Input(linked, "the b-file")});
}

Json draft(const Question& question) {
  return download(question, "draft.txt", [&](const Sink& sink) { write_draft(question, sink); });
}

Json conjecture(const Question& question) {
  std::optional<Counterexample> found;
  if (question.is_blank("kRange")) {
    const Sequence formula(question.text("text"));
    found = check(formula, range_in(question, "range", formula.info().offset));
  } else {
    const Range ns = range_in(question, "range", 0);
    found = check(question.text("text"), ns, range_in(question, "kRange", 0));
  }
  if (!found) {
    return {{"counterexample", nullptr}};
  }
  Json sides = Json::array();
  for (const auto& [text, value] : found->sides) {
    sides.push_back({{"text", text}, {"value", value}});
  }
  return {{"counterexample",
           {{"n", shortened(to_string(found->n))},
            {"k", found->k ? Json(shortened(to_string(*found->k))) : Json()},
            {"sides", sides}}}};
}

}  // namespace

Answerers sequence_answerers() {
  return {{"search", search}, {"terms", terms}, {"plot", plot},
          {"bfile", bfile},   {"draft", draft}, {"check", conjecture}};
}

}  // namespace cgtseq::web
