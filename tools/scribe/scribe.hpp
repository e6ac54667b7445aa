#pragma once

#include <cstdio>

#include "author.hpp"

namespace gridjudge::drawing {

/// Listens to the validator and notes each choice in a Trace. Unless the plan only reads, it also
/// writes what the Author decides, just before the validator reads it.
class Scribe final : public testlib::Listener {
 public:
  explicit Scribe(Plan plan) : plan_(std::move(plan)), author_(plan_) {}

  void open(std::string& text) override {
    text = std::move(plan_.text);
    text_ = &text;
  }

  void expect(const Request& request, std::string& text, std::size_t at) override {
    if (at == stand_in_at_ && !looks_ahead(request)) text.resize(at);
    if (!looks_ahead(request)) stand_in_at_ = kNowhere;
    if (!plan_.only_reads && at == text.size()) write(request, text);
    if (request.kind == Request::Kind::line_end) note(request, at, {});
    if (looks_ahead(request)) {
      const bool ends =
          at == text.size() || (request.kind != Request::Kind::is_file_end && text[at] == '\n');
      note(request, at, {.high = 1, .value = ends ? 1 : 0});
    }
  }

  void take(const Request& request, std::string_view value, std::size_t at) override {
    Choice choice = bounds_of(request);
    choice.value = sort_of(request) == Sort::word ? std::ssize(value)
                                                  : number_in(text_->c_str() + at, request);
    note(request, at, choice);
  }

  void reject(unsigned line, std::string_view message, std::size_t at) override {
    trace_.line = line;
    trace_.message = message;
    trace_.at = at;
    give_up(Trace::Outcome::rejected);
  }

  /// The validator's exit code may yet overrule an acceptance.
  void report(Trace::Outcome outcome) {
    trace_.outcome = outcome;
    if (!plan_.only_reads && text_ != nullptr && trace_.is_accepted()) trace_.text = *text_;
    Coder<true> coder{std::string(kTraceMark)};
    coder(trace_);
    std::fwrite(coder.bytes.data(), 1, coder.bytes.size(), stdout);
    std::fflush(stdout);
  }

 private:
  static constexpr std::size_t kNowhere = -1;

  static bool looks_ahead(const Request& request) {
    return request.kind >= Request::Kind::is_file_end;
  }

  static Sort sort_of(const Request& request) {
    return request.kind <= Request::Kind::decimal     ? Sort::number
           : request.kind <= Request::Kind::character ? Sort::word
           : looks_ahead(request)                     ? Sort::look
                                                      : Sort::line_end;
  }

  [[noreturn]] void give_up(Trace::Outcome outcome) {
    report(outcome);
    std::_Exit(1);
  }

  /// A validator may read all its values in one function, so their names tell calls apart too. The
  /// digits of a name are left out, as they are mostly an index.
  std::uint32_t call_of(const Request& request) {
    const Sort sort = sort_of(request);
    std::uint64_t key =
        request.place.line << 12 ^ request.place.column << 2 ^ static_cast<int>(sort);
    for (const char letter : trace_.calls.size() < kMostNamedCalls ? request.name : "") {
      if (letter < '0' || letter > '9') key = key * kGoldenRatio + letter;
    }
    for (std::size_t call = trace_.calls.size(); call-- > 0;) {
      if (trace_.calls[call].key == key) return call;
    }
    trace_.calls.push_back({key, sort, request.place.line, request.place.column,
                            request.shape != nullptr ? request.shape->alphabet() : ""});
    sites_.push_back(author_.site_of(key));
    return trace_.calls.size() - 1;
  }

  void note(const Request& request, std::size_t at, Choice choice) {
    choice.call = call_of(request);
    choice.at = at;
    trace_.choices.push_back(choice);
    if (request.kind != Request::Kind::line_end) ++trace_.values;
  }

  void write(const Request& request, std::string& text) {
    constexpr Integer kBytesAValue = 12;
    if (std::max<Integer>(trace_.values, std::ssize(text) / kBytesAValue) > plan_.most_values)
      give_up(Trace::Outcome::too_large);
    for (; next_seed_ < plan_.seeds.size() && plan_.seeds[next_seed_].from <= trace_.values;
         ++next_seed_)
      author_.reseed(plan_.seeds[next_seed_].seed);
    if (request.kind == Request::Kind::file_end) return;
    if (request.kind == Request::Kind::exact) {
      trace_.needs_rereading |= request.low != ' ';
      text += static_cast<char>(request.low);
    } else if (request.kind == Request::Kind::line_end) {
      text += '\n';
    } else {
      trace_.needs_rereading |= looks_ahead(request) || request.kind == Request::Kind::character ||
                                (!text.empty() && text.back() != ' ' && text.back() != '\n');
      write_choice(request, sites_[call_of(request)], text);
    }
  }

  void write_choice(const Request& request, int site, std::string& text) {
    if (sort_of(request) == Sort::number) {
      text += spelling_of(author_.number(site, request), request);
    } else if (sort_of(request) == Sort::word) {
      text += author_.word(site, request);
    } else {
      // What comes next is not known until it is asked for, so a letter stands in for it.
      stand_in_at_ = text.size();
      const bool ends = author_.ends(site);
      if (!ends) text += request.kind == Request::Kind::next_character ? ' ' : '0';
      if (ends && request.kind != Request::Kind::is_file_end) text += '\n';
    }
  }

  /// Names that are made of a case's own words must not make ever more calls.
  static constexpr std::size_t kMostNamedCalls = 200;

  Plan plan_;
  Author author_;
  Trace trace_;
  std::vector<int> sites_;  ///< The Author's site for each of the trace's calls.
  const std::string* text_ = nullptr;
  std::size_t stand_in_at_ = kNowhere;
  std::size_t next_seed_ = 0;
};

}  // namespace gridjudge::drawing
