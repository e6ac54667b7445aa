#include "report/explanation_report.hpp"

#include <algorithm>

#include "stress/shrink.hpp"

namespace gridjudge {
namespace {

void add_response(const Response& response, json::object& object) {
  object["actual"] = response.output;
  object["verdict"] = response.verdict;
  if (!response.message.empty()) object["message"] = response.message;
  if (!response.hint.empty()) object["hint"] = response.hint;
}

}  // namespace

void add_explanation(const Explanation& explanation, json::object& object) {
  const Observation& failure = explanation.counterexample;
  json::object counterexample = {{"input", failure.input},
                                 {"expected", std::to_string(failure.expected)}};
  add_response(failure.response, counterexample);
  counterexample["tokens"] = case_size(failure.input).tokens;
  counterexample["original_tokens"] = explanation.original_tokens;
  counterexample["ran_out_of_time"] = explanation.ran_out_of_time;
  if (explanation.other_run) {
    add_response(*explanation.other_run, counterexample["other_run"].emplace_object());
  }
  object["counterexample"] = std::move(counterexample);

  object["diagnosis"] = nullptr;
  if (const std::optional<Diagnosis>& diagnosis = explanation.diagnosis) {
    object["diagnosis"] = json::object{{"fault", diagnosis->fault.name},
                                       {"description", diagnosis->fault.description},
                                       {"cases_compared", diagnosis->cases_compared},
                                       {"failures_predicted", diagnosis->failures_predicted}};
  }
}

json::array common_mistakes(const json::array& submissions) {
  struct Mistake {
    std::string fault;
    std::string description;
    int count = 0;
  };
  std::vector<Mistake> mistakes;
  for (const json::value& value : submissions) {
    const JsonField submission(value, "a submission of the report");
    if (!submission.has("diagnosis")) continue;
    const JsonField diagnosis = submission["diagnosis"];
    const std::string fault = diagnosis["fault"].string();
    auto known = std::ranges::find(mistakes, fault, &Mistake::fault);
    if (known == mistakes.end()) {
      known = mistakes.insert(known, {fault, diagnosis["description"].string()});
    }
    ++known->count;
  }
  std::ranges::sort(mistakes, {}, [](const Mistake& mistake) {
    return std::pair<int, std::string_view>(-mistake.count, mistake.fault);
  });
  json::array array;
  for (const Mistake& mistake : mistakes) {
    array.push_back(json::object{
        {"fault", mistake.fault}, {"description", mistake.description}, {"count", mistake.count}});
  }
  return array;
}

}  // namespace gridjudge
