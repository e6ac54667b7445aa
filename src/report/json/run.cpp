#include "report/json/fields.hpp"
#include "report/json/report_json.hpp"

namespace gridjudge {
namespace {

void answer_field(JsonForm& form, std::string_view key, std::string& answer) {
  if (const auto field = form.coded(key, answer_json(answer))) {
    answer = field->value().is_string() ? field->string() : std::to_string(field->integer());
  }
}

}  // namespace

json::value answer_json(const std::string& answer) {
  const std::optional<std::int64_t> number = plain_integer(answer);
  return number ? json::value(*number) : json::value(answer);
}

void read_answer_count(const JsonField& field, std::uint64_t cases, AnswerSpread& spread) {
  if (!AnswerSpread::kAnswers.contains(field.integer())) field.reject("an answer");
  spread.add(static_cast<int>(field.integer()), cases);
}

void fields_of(JsonForm& form, Failure& failure) {
  form.field("case", failure.name);
  answer_field(form, "expected", failure.expected);
  if (form.is_there("actual", failure.actual)) return answer_field(form, "actual", *failure.actual);
  form.derived("actual", nullptr);
  form.field("error", failure.error);
}

void fields_of(JsonForm& form, Totals& totals) {
  form.field("cases", totals.cases);
  form.field("checksums", totals.checksums);
}

void fields_of(JsonForm& form, AnswerSpread& spread) {
  const std::vector<AnswerSpread::Count> counts = spread.counts();
  form.derived("distinct", counts.size());
  form.derived("min", counts.empty() ? json::value() : counts.front().answer);
  form.derived("median", counts.empty() ? json::value() : spread.median());
  form.derived("max", counts.empty() ? json::value() : counts.back().answer);
  json::array pairs;
  for (const auto& [answer, cases] : counts) pairs.emplace_back(json::array{answer, cases});
  if (const auto field = form.coded("counts", std::move(pairs))) {
    for (const JsonField& entry : field->items()) {
      const std::vector<JsonField> pair = entry.items();
      if (pair.size() != 2) entry.reject("an answer and its count");
      read_answer_count(pair[0], pair[1].count(), spread);
    }
  }
}

void fields_of(JsonForm& form, RunResult& run) {
  Tally& tally = run.tally;
  form.field("dataset", run.dataset);
  if (form.is_reading()) tally.checksums = run.dataset.checksums;
  if (form.is_there("shard", run.shard)) {
    form.group("shard", [&](JsonForm& shard) {
      fields_of(shard, *run.shard);
      shard.field("cases_before", run.first_case);
      shard.hash("outline", run.outline);
      shard.or_null("scanned", run.as_scanned);
    });
  }
  form.or_null("manifest", run.as_generated);
  form.field("engine", run.method);
  form.group("summary", [&](JsonForm& summary) {
    summary.field("total", tally.total);
    summary.derived("passed", tally.total - tally.failed);
    summary.field("failed", tally.failed);
    summary.field("invalid", tally.invalid);
    summary.field("input_bytes", tally.bytes);
  });
  form.field("warnings", run.warnings);
  form.group("timing", [&](JsonForm& timing) {
    timing.field("wall_seconds", run.wall_seconds);
    timing.field("cpu_seconds", run.cpu_seconds);
    timing.derived("cases_per_second", run.per_second(tally.total));
    timing.derived("bytes_per_second", run.per_second(tally.bytes));
    timing.field("threads", run.threads);
    timing.field("serial_share", run.serial_share);
  });
  form.field("failures", tally.failures);
  form.field("answers", run.answers);
}

}  // namespace gridjudge
