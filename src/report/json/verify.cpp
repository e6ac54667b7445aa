#include "report/json/fields.hpp"

namespace gridjudge {

void fields_of(JsonForm& form, Timing& timing) {
  form.field("submission", timing.submission);
  form.field("case", timing.case_name);
  form.field("seconds", timing.seconds);
  form.field("limit_seconds", timing.limit_seconds);
}

void fields_of(JsonForm& form, TimeMargin& margin) {
  form.or_null("slowest_in_time", margin.slowest_in_time);
  form.or_null("fastest_too_slow", margin.fastest_too_slow);
  form.field("wanted_below", margin.wanted_below);
  form.field("wanted_above", margin.wanted_above);
}

void fields_of(JsonForm& form, VerifyResult& verify) {
  form.field("errors", verify.errors);
  form.field("input_validators", verify.input_validators);
  form.field("time_margin", verify.margin);
  grade_fields(form, verify, [&](JsonForm& entry, std::size_t index) {
    ExampleReview& review =
        form.is_reading() ? verify.reviews.emplace_back() : verify.reviews[index];
    entry.field("expected", review.expected);
    entry.field("as_expected", review.as_expected);
    entry.field("slowest_seconds", review.slowest_seconds);
    entry.if_any("errors", review.errors);
  });
}

}  // namespace gridjudge
