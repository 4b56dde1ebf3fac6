// The one function that the page's worker calls. Questions and answers are JSON.
#include <emscripten/bind.h>

#include "cgtseq/context.hpp"
#include "cgtseq/stored.hpp"
#include "formatted.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

Json refusal(const Error& error) {
  const Finding& finding = error.finding();
  const auto field = finding.values.find("field");
  return {{"message", finding.text},
          {"line", finding.line},
          {"column", finding.column},
          {"field", field != finding.values.end() ? field->second : "text"},
          {"needsPatience", finding.cause == Cause::out_of_steps}};
}

Json respelt(const Question& question) {
  const Language language = question.fields.at("isGame") ? Language::games : Language::formulas;
  Json texts = Json::object();
  for (const auto& [name, text] : question.fields.at("texts").items()) {
    texts[name] = from_release_2(text.get<std::string>(), language);
  }
  return texts;
}

Json answer(const Question& question, const emscripten::val& on_progress) try {
  static const Answerers answerers = [] {
    Answerers all = tree_answerers();
    all.merge(sequence_answerers());
    all.merge(game_answerers());
    all.merge(hackenbush_answerers());
    all["fromRelease2"] = respelt;
    return all;
  }();
  Json notes = Json::array();
  const Request request({
      .budget =
          question.fields.value("patient", false) ? std::optional(no_step_limit) : std::nullopt,
      .budget_per_call = true,
      .threads = 1,
      .on_progress =
          [&](const Progress& progress) {
            constexpr std::array units{"steps", "terms", "bytes", "heaps"};
            on_progress(std::string(units.at(static_cast<std::size_t>(progress.unit))),
                        static_cast<double>(progress.done), static_cast<double>(progress.total));
          },
      .on_note = [&](const Finding& note) { notes.push_back(note.text); },
  });
  Json found = answerers.at(question.text("kind"))(question);
  return {{"answer", std::move(found)}, {"notes", std::move(notes)}};
} catch (const Error& error) {
  return {{"refusal", refusal(error)}};
} catch (const std::bad_alloc&) {
  return {{"refusal", refusal(LimitError("the browser has no more memory for this"))}};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Embind passes a function by value.
std::string ask(const std::string& question, std::string file, emscripten::val on_progress) {
  return answer({Json::parse(question), std::move(file)}, on_progress)
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string shortened(std::string text, std::size_t longest) {
  if (text.size() <= longest) {
    return text;
  }
  return formatted("{} … {} ({} characters)", text.substr(0, longest / 2),
                   text.substr(text.size() - (longest / 4)), text.size());
}

Json unless_too_hard(const std::function<Json()>& find) try {
  return find();
} catch (const LimitError&) {
  return nullptr;
}

Json advice_json(const std::optional<Advice>& advice) {
  if (!advice) {
    return nullptr;
  }
  return {{"move", advice->move}, {"wins", advice->wins ? Json(*advice->wins) : Json()}};
}

EMSCRIPTEN_BINDINGS(cgtseq) { emscripten::function("ask", &ask); }

}  // namespace cgtseq::web
