// The questions that the page can ask. page/library/questions.ts gives the fields of each.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "cgtseq/draw.hpp"
#include "cgtseq/sums.hpp"

namespace cgtseq::web {

using Json = nlohmann::json;

struct Question {
  Json fields;
  /// The bytes of a file that came with it.
  std::string file;
  /// What is put here is shown while the work goes on, and is kept if the rest is refused.
  mutable Json so_far = nullptr;

  [[nodiscard]] std::string text(const char* name) const { return fields.at(name); }
  [[nodiscard]] bool is_blank(const char* name) const { return trim(text(name)).empty(); }
  [[nodiscard]] Side side(const char* name) const {
    return text(name) == "left" ? Side::left : Side::right;
  }
  [[nodiscard]] Convention convention() const {
    return fields.at("isMisere") ? Convention::misere : Convention::normal;
  }
};

using Answerers = std::map<std::string, Json (*)(const Question&)>;

[[nodiscard]] Answerers tree_answerers();
[[nodiscard]] Answerers sequence_answerers();
[[nodiscard]] Answerers file_answerers();
[[nodiscard]] Answerers game_answerers();
[[nodiscard]] Answerers match_answerers();
[[nodiscard]] Answerers rule_answerers();
[[nodiscard]] Answerers hackenbush_answerers();

/// A text that is too long for a page loses its middle.
[[nodiscard]] std::string shortened(std::string text, std::size_t longest = 20'000);
/// Collects text, up to a size that a browser can hold.
[[nodiscard]] Sink into(std::string& text);

/// The result, or null if it is past a limit. One hard fact then does not hold back the others.
[[nodiscard]] Json unless_too_hard(const std::function<Json()>& find);

/// The text of a finding, and what the reader can do about it on the page.
[[nodiscard]] std::string with_remedy(const Finding& finding);

/// The field "text", after the definitions in the field "rules".
[[nodiscard]] std::string with_rules(const Question& question);

[[nodiscard]] Json advice_json(const std::optional<Advice>& advice);
[[nodiscard]] Json edge_json(const DrawnEdge& edge, bool stands = true);

/// Runs the reading of one field, so that an error in it can be shown at its column there.
template <class Read>
auto from_field(const Question& question, const char* field, Read&& read) try {
  return read(question.text(field));
} catch (const Error& error) {
  Finding finding = error.finding();
  finding.values["field"] = field;
  error.rethrow_as(std::move(finding));
}

[[nodiscard]] Range range_in(const Question& question, const char* field, unsigned offset);

}  // namespace cgtseq::web
