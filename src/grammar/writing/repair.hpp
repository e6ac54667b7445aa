#pragma once

#include "grammar/variables.hpp"

namespace gridjudge::grammar {

/// A range for one choice. Drawing the choice again within it should remove a Snag.
struct Wish {
  Step* step;
  Value low;
  Value high;

  /// The wish that makes `left RELATION right` hold by moving one side, if a choice can do that.
  static std::optional<Wish> to_make(const Known& left, Expression::Kind relation,
                                     const Known& right);
};

/// What stopped the writer, such as a failed ASSERT, an empty range, or text that contradicts an
/// earlier MATCH or ISEOF.
struct Snag {
  std::size_t place = 0;
  std::string_view cause;
  Origin origin = 0;
  /// The place of the comparison that failed, as an ASSERT may have several.
  std::size_t comparison = 0;
  Value gap;  ///< How far a comparison was from holding; 0 if that is unknown.
  std::optional<Wish> wish;
  std::optional<Wish> shorter_loop;  ///< Ends a loop before the round that could not be written.
  bool is_overflow = false;          ///< Nothing is wrong but the size of the case.
  std::size_t rounds_before = 0;  ///< The count of rounds begun so far, as a measure of progress.
};

/// Changes the choices that a snag depends on, and takes a change back if it made things worse.
class Repair {
 public:
  explicit Repair(Random& random) : random_(random) {}

  /// Plans the next try. `culprits` are the choices that the snag depends on, and `bystanders`
  /// all that may be changed. False if there is nothing to try.
  bool plan(const Snag& snag, std::vector<Step*> culprits, const std::vector<Step*>& bystanders);

 private:
  bool is_worse(const Snag& snag) const;
  bool grant(const std::optional<Wish>& wish, const std::vector<Step*>& bystanders);
  void change_some(const std::vector<Step*>& bystanders);
  /// `letter` is the same for all steps of one try, so the changed cells of a grid come out alike.
  void change(Step& step, int way, std::size_t letter);

  Random& random_;
  int tries_ = 0;
  int wishes_in_vain_ = 0;
  Snag best_;
  std::vector<Step*> culprits_;
  std::vector<std::pair<Step*, Value>> before_;
};

}  // namespace gridjudge::grammar
