#include "drawing/tapes.hpp"

#include <algorithm>
#include <cctype>

#include "core/text/characters.hpp"

namespace gridjudge::drawing {
namespace {

using grammar::Command;
using grammar::Step;
using grammar::Tape;

/// A command whose text is the call at that place, such as `inf.readInt(1, n)`.
Command command_at(std::string_view source, const Call& call, Command::Kind kind) {
  std::string_view rest = source;
  for (unsigned line = 1; line < call.line && !rest.empty(); ++line) take_line(rest);
  const std::size_t start = source.size() - rest.size();
  const std::string_view line = take_line(rest);
  std::size_t first = std::min<std::size_t>(call.column, line.size());
  if (first > 0) --first;
  while (first > 0 &&
         (std::isalnum(static_cast<unsigned char>(line[first - 1])) != 0 || line[first - 1] == '.'))
    --first;
  std::size_t end = std::min(line.find('(', first), line.size());
  for (int depth = 0; end < line.size();) {
    depth += line[end] == '(' ? 1 : line[end] == ')' ? -1 : 0;
    if (++end; depth == 0) break;
  }
  return {.kind = kind, .place = start + first, .end = start + end};
}

/// Edits ask a pattern only for its letters.
std::shared_ptr<const grammar::Pattern> pattern_of(std::string_view letters) {
  std::string any_of_them;
  for (const unsigned char letter : letters) {
    if (letter < ' ' || letter > '~') continue;
    any_of_them += any_of_them.empty() ? "(" : "|";
    if (std::string_view(R"(.[\()*+?{|^$)").find(static_cast<char>(letter)) !=
        std::string_view::npos)
      any_of_them += '\\';
    any_of_them += static_cast<char>(letter);
  }
  return any_of_them.empty() ? nullptr
                             : std::make_shared<const grammar::Pattern>(any_of_them + ")*");
}

}  // namespace

Tapes::Tapes(const Structure& structure, std::string file, std::string source)
    : structure_(structure), syntax_{std::move(file), std::move(source)} {
  using enum Command::Kind;
  const std::vector<Call>& calls = structure.flow.sites();
  std::vector<Command>& commands = syntax_.commands;
  for (std::size_t site = 0; site < calls.size(); ++site) {
    constexpr std::array kKindOfSort{integer, regex, branch, string};
    const Call& call = calls[site];
    commands.push_back(command_at(syntax_.source, call, kKindOfSort[static_cast<int>(call.sort)]));
    const SitePlan& plan = structure.sites[site];
    commands.back().is_size = plan.is_size;
    const bool has_own_letters =
        call.alphabet.empty() || (plan.laws & (kKnownLetters | kKnownWords)) != 0;
    commands.back().pattern = pattern_of(has_own_letters ? plan.letters : call.alphabet);
  }
  for (std::size_t loop = 0; loop < structure.counts.size(); ++loop) {
    const Flow::Loop& found = structure.flow.loops()[loop];
    // The loops of a grid share their first call, so a loop is placed at its last one.
    Command command = command_at(syntax_.source, calls[*found.last_sites.begin()],
                                 structure.counts[loop].site != kNoSite ? repeat : loop_while);
    for (const int site : found.sites) command.body.push_back({.kind = commands[site].kind});
    commands.push_back(std::move(command));
  }
  commands.push_back({.kind = regex});
  for (Command& command : commands) {
    command.site = syntax_.sites.size();
    if (command.is_choice()) syntax_.sites.push_back(&command);
  }
}

Tape Tapes::tape_of(const Trace& trace, std::string_view text) const {
  Tape tape;
  std::vector<Tape*> open{&tape};
  std::vector<std::size_t> latest_at(structure_.sites.size(), Step::kNowhere);
  const auto at_of = [&](int counter) {
    return counter == kNoSite ? Step::kNowhere : latest_at[counter];
  };
  const auto add_choice = [&](int site, const Choice& choice) {
    const Sort sort = trace.calls[choice.call].sort;
    if (sort == Sort::line_end) return;
    Step step{site == kNoSite ? &syntax_.commands.back() : &syntax_.commands[site],
              Step::Plan::keep,
              choice.value,
              choice.low,
              choice.high,
              choice.at};
    if (sort == Sort::word) {
      step.value = grammar::Value::string(std::string(text.substr(choice.at, choice.value)));
    } else if (site == kNoSite) {
      std::string_view rest = text.substr(choice.at);
      step.value = grammar::Value::string(sort == Sort::look ? std::to_string(choice.value)
                                                             : std::string(take_token(rest)));
      step.low = step.high = 1;
    }
    if (site != kNoSite) {
      latest_at[site] = choice.at;
      step.counted_at = at_of(structure_.sites[site].length_counter);
    }
    open.back()->push_back(std::move(step));
  };
  const auto add_round = [&](int loop, bool is_first) {
    if (is_first) {
      open.back()->push_back({.command = &command_of_loop(loop),
                              .plan = Step::Plan::keep,
                              .counted_at = at_of(structure_.counts[loop].site)});
    } else {
      open.pop_back();
    }
    auto& rounds = open.back()->back().rounds;
    const std::size_t steps = rounds.empty() ? 0 : rounds.back().size();
    open.push_back(&rounds.emplace_back());
    open.back()->reserve(std::min<std::size_t>(steps, 8));
  };
  const auto end_loop = [&](int /*loop*/, Integer rounds, bool /*is_cut_short*/) {
    open.pop_back();
    open.back()->back().value = rounds;
    open.back()->back().high = rounds + grammar::kLongestOpenRun;
  };
  structure_.flow.walk(trace, {add_choice, add_round, end_loop});
  return tape;
}

/// The validator takes each site's wishes in turn, and knows nothing of rounds. So a loop must
/// first get as many rounds as its number now says, or the wishes after it would slip.
class Tapes::Wishes {
 public:
  Wishes(const Tapes& tapes, Plan& plan)
      : tapes_(tapes), plan_(plan), latest_(plan.sites.size()), room_(plan.most_values) {}

  /// If `draws`, the tape only says which sites have a turn.
  bool add(const Tape& tape, bool draws) {
    for (const Step& step : tape) {
      const std::size_t index = step.command - tapes_.syntax_.commands.data();
      if (--room_ < 0) return false;
      if (!step.command->is_loop()) {
        add_wish(index, step, draws || !step.is_kept());
      } else if (!add_rounds(step, tapes_.structure_.counts[index - plan_.sites.size()], draws)) {
        return false;
      }
    }
    return true;
  }

 private:
  void add_wish(std::size_t site, const Step& step, bool draws) {
    const bool is_known = site < plan_.sites.size();
    // A fresh round keeps the sizes of its model, as it also has the model's inner loops.
    if (step.command->is_size && step.is_kept()) draws = false;
    Wish& wish = (is_known ? plan_.sites[site].wishes : plan_.stray_wishes).emplace_back();
    if (is_known) latest_[site].reset();
    if (draws) return;
    wish.kind = Wish::Kind::keep;
    if (step.value.is_string()) {
      wish.word = step.value.text();
    } else if (step.plan == Step::Plan::keep_offset && !step.command->is_size) {
      wish = {Wish::Kind::keep_offset, (step.value - step.low).clamped()};
    } else {
      wish.number = step.value.clamped();
      if (is_known)
        latest_[site] = std::clamp(step.value, step.low, std::max(step.low, step.high)).clamped();
    }
  }

  bool add_rounds(const Step& loop, Structure::Count count, bool draws) {
    const Integer rounds = count.site != kNoSite && latest_[count.site]
                               ? std::min(*latest_[count.site], room_) + count.extra_rounds
                               : std::ssize(loop.rounds);
    const auto model = std::ranges::find(loop.rounds, false, &Tape::empty);
    for (Integer at = 0; at < rounds && model != loop.rounds.end(); ++at) {
      const bool is_fresh = at >= std::ssize(loop.rounds) || loop.rounds[at].empty();
      if (!add(is_fresh ? *model : loop.rounds[at], draws || is_fresh)) return false;
    }
    // A loop that looks for its end must find it in whichever round is now the last.
    if (count.site == kNoSite && model != loop.rounds.end()) {
      const std::size_t last = model->back().command - tapes_.syntax_.commands.data();
      if (model->back().command->kind == Command::Kind::branch)
        plan_.sites[last].wishes.back() = plan_.sites[last].ending;
    }
    return true;
  }

  const Tapes& tapes_;
  Plan& plan_;
  std::vector<std::optional<Integer>> latest_;
  Integer room_;
};

bool Tapes::add_wishes(const Tape& tape, Plan& plan) const {
  return Wishes(*this, plan).add(tape, false);
}

}  // namespace gridjudge::drawing
