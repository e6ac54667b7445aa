#pragma once

#include "core/json/form.hpp"
#include "report/report.hpp"

namespace gridjudge {

// The fields of each kind of report, from `dataset` on.
void fields_of(JsonForm& form, RunResult& run);
void fields_of(JsonForm& form, Audit& audit);
void fields_of(JsonForm& form, GradeResult& grade);
void fields_of(JsonForm& form, CheckResult& check);
void fields_of(JsonForm& form, BenchResult& bench);
void fields_of(JsonForm& form, VerifyResult& verify);

// What several kinds share.
void fields_of(JsonForm& form, DatasetIdentity& dataset);
void fields_of(JsonForm& form, Shard& shard);
/// `more` adds fields to each submission, whose index it gets.
void grade_fields(JsonForm& form, GradeResult& grade,
                  const std::function<void(JsonForm&, std::size_t)>& more);
void confinement_fields(JsonForm& form, Confinement& confinement);
/// `locations`, `counterexample`, `diagnosis` and the like, of a check or of a submission.
void insight_fields(JsonForm& form, Insight& insight);
void flaw_list(JsonForm& form, std::string_view key, Flaws& flaws, std::string_view detail_key);
/// Adds `cases` cases to `spread`, whose answer is the number in `field`.
void read_answer_count(const JsonField& field, std::uint64_t cases, AnswerSpread& spread);

}  // namespace gridjudge
