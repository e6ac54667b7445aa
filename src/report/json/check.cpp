#include "explain/shrink.hpp"
#include "report/json/fields.hpp"

namespace gridjudge {

void fields_of(JsonForm& form, CaseResult& result) {
  form.field("actual", result.actual);
  form.lenient("verdict", result.verdict);
  form.if_any("message", result.message);
  form.if_any("hint", result.hint);
}

void fields_of(JsonForm& form, Diagnosis& diagnosis) {
  form.field("fault", diagnosis.fault);
  if (const auto description = form.coded("description", json::value(diagnosis.description()))) {
    diagnosis.descriptions = {description->string()};
  }
  form.lenient("alternatives", diagnosis.alternatives);
  form.lenient("cases_compared", diagnosis.cases_compared);
  form.lenient("failures_predicted", diagnosis.failures_predicted);
}

void fields_of(JsonForm& form, Location& location) {
  form.field("kind", location.kind);
  form.field("file", location.file);
  form.field("line", location.line);
  form.field("message", location.message);
  form.if_any("cause", location.cause);
  form.lenient("text", location.text);
  form.if_any("input", location.input);
  form.if_any("public", location.is_public);
  form.if_any("diff", location.diff);
}

void fields_of(JsonForm& form, BusyLine& busy) {
  form.field("file", busy.file);
  form.field("line", busy.line);
  form.field("text", busy.text);
  form.field("starts_loop", busy.starts_loop);
}

void fields_of(JsonForm& form, Growth& growth) {
  form.field("measure", growth.measure);
  form.each("points", growth.points, [](JsonForm& entry, Growth::Point& point) {
    entry.field("size", point.size);
    entry.field("seconds", point.seconds);
  });
  form.require(growth.points.size() > 1, "points", "at least two");
  form.field("failing_size", growth.failing_size);
  form.field("limit_seconds", growth.limit_seconds);
}

void fields_of(JsonForm& form, FixSearch& search) {
  form.field("edits", search.edits);
  form.field("tried", search.tried);
  form.if_any("file", search.file);
}

void fields_of(JsonForm& form, CheckStage& stage) {
  form.field("origin", stage.origin);
  form.field("cases", stage.cases);
  form.if_any("dropped", stage.dropped);
}

void confinement_fields(JsonForm& form, Confinement& confinement) {
  const auto sandbox = form.coded("sandbox", confinement != Confinement::none);
  if (sandbox && !sandbox->boolean()) confinement = Confinement::none;
  if (form.is_there("confinement", confinement == Confinement::landlock))
    form.field("confinement", confinement);
}

void insight_fields(JsonForm& form, Insight& insight) {
  if (form.is_there("locations", insight.was_inspected)) {
    if (form.is_reading()) insight.was_inspected = true;
    form.field("locations", insight.locations);
  }
  form.if_any("busy_line", insight.busy_line);
  form.if_any("growth", insight.growth);
  std::optional<Explanation>& explanation = insight.explanation;
  if (!form.is_there("counterexample", explanation)) return;
  form.group("counterexample", [&](JsonForm& example) {
    Observation& failure = explanation->counterexample;
    example.field("input", failure.input);
    example.field("expected", failure.expected);
    fields_of(example, failure.result);
    if (example.is_there("line", failure.result.line > 0)) {
      example.field("line", failure.result.line);
      example.field("expected_from_line", failure.result.expected);
    }
    example.if_any("team_message", failure.result.team_message);
    if (example.is_there("mismatch", failure.result.mismatch == Mismatch::rejected))
      example.field("mismatch", failure.result.mismatch);
    example.derived("tokens", case_size(failure.input).tokens);
    example.lenient("original_tokens", explanation->original_tokens);
    example.lenient("ran_out_of_time", explanation->ran_out_of_time);
    example.if_any("other_run", explanation->other_run);
    example.if_any("public", explanation->is_public);
    example.if_any("no_catalogue", explanation->lacks_catalogue);
    example.hash_if_any("signature", explanation->signature);
  });
  form.or_null("diagnosis", explanation->diagnosis);
}

void fields_of(JsonForm& form, CheckResult& check) {
  form.field("problem", check.problem);
  form.field("source", check.source);
  form.if_any("language", check.language);
  confinement_fields(form, check.confinement);
  form.seed("seed", check.seed);
  form.field("verdict", check.verdict);
  form.if_any("message", check.message);
  form.field("cases_tried", check.cases_tried);
  form.field("suite_cases", check.suite_cases);
  form.field("fresh_cases", check.fresh_cases);
  form.if_any("stages", check.stages);
  form.field("wall_seconds", check.wall_seconds);
  form.if_any("rules", check.rules);
  form.if_any("warnings", check.warnings);
  form.derived("diagnosis", nullptr);
  insight_fields(form, check);
  form.if_any("fix_search", check.fix_search);
}

}  // namespace gridjudge
