// The one function that the page's worker calls. Questions and answers are JSON.
#include <emscripten/bind.h>

#include <algorithm>
#include <cerrno>
#include <chrono>

#include "cgtseq/context.hpp"
#include "cgtseq/stored.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

std::string written(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json refusal(const Error& error) {
  const Finding& finding = error.finding();
  const auto field = finding.values.find("field");
  const char* const usual_field =
      finding.text.find("in the rules, ") != std::string::npos ? "rules" : "text";
  return {{"message", with_remedy(finding)},
          {"line", finding.line},
          {"column", finding.column},
          {"field", field != finding.values.end() ? field->second : usual_field},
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

Json help(const Question& question) {
  return describe_calls(question.text("language") == "games" ? Language::games
                                                             : Language::formulas);
}

Json answer(const Question& question) {
  static const Answerers answerers = [] {
    Answerers all{{"fromRelease2", respelt}, {"help", help}};
    for (const auto more : {tree_answerers, sequence_answerers, file_answerers, game_answerers,
                            match_answerers, rule_answerers, hackenbush_answerers}) {
      all.merge(more());
    }
    return all;
  }();
  return answerers.at(question.text("kind"))(question);
}

/// Tells the page how the work is going, a few times each second.
class Reporter {
 public:
  Reporter(const Question& question, const emscripten::val& host)
      : question_(question), host_(host) {}

  void report(const Progress& progress) { progress_ = progress; }

  /// Returns whether the work should stop.
  bool poll() {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_) {
      next_ = now + pause;
      host_.call<void>("report", written(news()));
    }
    return host_.call<bool>("isWithdrawn");
  }

 private:
  static constexpr std::chrono::milliseconds pause{100};

  Json news() {
    constexpr std::array units{"steps", "terms", "bytes", "heaps"};
    Json news = Json::object();
    if (progress_) {
      news["progress"] = {{"unit", units.at(static_cast<std::size_t>(progress_->unit))},
                          {"done", progress_->done},
                          {"total", progress_->total}};
    }
    if (question_.so_far != shown_) {
      news["answer"] = shown_ = question_.so_far;
    }
    return news;
  }

  const Question& question_;
  const emscripten::val& host_;
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + pause;
  std::optional<Progress> progress_;
  Json shown_;
};

Json reply_to(const Question& question, const emscripten::val& host) {
  constexpr std::size_t most_notes = 3;
  std::vector<std::string> notes;
  Reporter reporter(question, host);
  Json reply;
  try {
    const Request request({
        .budget =
            question.fields.value("patient", false) ? std::optional(no_step_limit) : std::nullopt,
        .budget_per_call = true,
        .threads = 1,
        .is_interrupted = [&] { return reporter.poll(); },
        .on_progress = [&](const Progress& progress) { reporter.report(progress); },
        .on_note =
            [&](const Finding& note) {
              if (notes.size() < most_notes && std::ranges::count(notes, note.text) == 0) {
                notes.push_back(note.text);
              }
            },
    });
    Json whole = answer(question);
    reply["answer"] = std::move(whole);
  } catch (const Cancelled&) {
    reply["wasStopped"] = true;
  } catch (const Error& error) {
    reply["refusal"] = refusal(error);
  } catch (const std::bad_alloc&) {
    reply["refusal"] = refusal(LimitError("the browser has no more memory for this"));
  }
  if (!reply.contains("answer") && !question.so_far.is_null()) {
    reply["answer"] = std::move(question.so_far);
  }
  reply["notes"] = notes;
  return reply;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Embind passes an object by value.
std::string ask(const std::string& question, std::string file, emscripten::val host) {
  return written(reply_to({Json::parse(question), std::move(file)}, host));
}

}  // namespace

EMSCRIPTEN_BINDINGS(cgtseq) { emscripten::function("ask", &ask); }

}  // namespace cgtseq::web

// With no file system, Emscripten's own version of this call would seem to open any file.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl50-cpp)
extern "C" int __syscall_openat(int /*folder*/, std::intptr_t /*path*/, int /*flags*/, ...) {
  return -ENOENT;
}
