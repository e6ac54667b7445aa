#pragma once

#include "core/system/lazy.hpp"
#include "core/text/diagnostic.hpp"
#include "drawing/protocol.hpp"
#include "drawing/recent_traces.hpp"
#include "judge/run/tool.hpp"

namespace gridjudge {

/// A testlib validator, built with our testlib.h and with tools/scribe, so that it tells how it
/// reads a case and can write one. Thread-safe.
class TestlibValidator {
 public:
  TestlibValidator(Builder& builder, const std::string& name, ProgramSource source);

  /// The first call builds it.
  Tool& tool() const { return **tool_; }
  const std::string& code() const { return code_; }

  drawing::SharedTrace read(std::string_view text, const Words& arguments) const;
  /// If the trace says that the case is accepted, it has that case.
  drawing::SharedTrace write(drawing::Plan plan, const Words& arguments) const;
  std::optional<Diagnostic> objection_to(std::string_view text, const Words& arguments) const;

 private:
  drawing::Trace run(drawing::Plan& plan, const Words& arguments) const;

  std::string code_;
  Lazy<std::unique_ptr<Tool>> tool_;
  mutable drawing::RecentTraces recent_;
};

}  // namespace gridjudge
