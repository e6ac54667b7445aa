#include "report/json/fields.hpp"

namespace gridjudge {

void flaw_list(JsonForm& form, std::string_view key, Flaws& flaws, std::string_view detail_key) {
  form.each(key, flaws.first, [&](JsonForm& entry, Flaws::Flaw& flaw) {
    entry.field("case", flaw.name);
    entry.field(detail_key, flaw.detail);
  });
}

void fields_of(JsonForm& form, Audit::FaultResult& result) {
  fields_of(form, result.fault);
  form.field("cases", result.cases);
  form.or_null("first_case", result.first_case);
}

void fields_of(JsonForm& form, Audit::PointResult& result) {
  fields_of(form, result.point);
  form.derived("reached", result.first_case.has_value());
  form.or_null("first_case", result.first_case);
}

void fields_of(JsonForm& form, Audit& audit) {
  json::array answers;
  for (const auto& [answer, cases] : audit.answers.counts()) {
    answers.push_back(json::object{{"answer", answer}, {"cases", cases}});
  }
  form.field("dataset", audit.dataset);
  form.group("summary", [&](JsonForm& summary) {
    summary.derived("cases", audit.dataset.cases);
    summary.derived("faults", audit.faults.size());
    summary.derived("faults_caught", audit.faults_caught());
    summary.derived("faults_caught_twice", audit.faults_caught(2));
    summary.derived("points", audit.points.size());
    summary.derived("points_reached", audit.points_reached());
    summary.derived("distinct_answers", answers.size());
    summary.field("duplicates", audit.duplicates.count);
    summary.field("invalid", audit.flaws.invalid.count);
    summary.field("wrong_answers", audit.flaws.wrong_answers.count);
  });
  form.if_any("warnings", audit.warnings);
  form.if_any("solution", audit.solution);
  form.if_any("catches_counted", audit.catches_counted);
  form.field("faults", audit.faults);
  form.field("coverage", audit.points);
  if (const auto field = form.coded("answers", std::move(answers))) {
    for (const JsonField& entry : field->items()) {
      read_answer_count(entry["answer"], entry["cases"].count(), audit.answers);
    }
  }
  flaw_list(form, "duplicates", audit.duplicates, "same_as");
  flaw_list(form, "invalid", audit.flaws.invalid, "error");
  flaw_list(form, "wrong_answers", audit.flaws.wrong_answers, "error");
}

}  // namespace gridjudge
