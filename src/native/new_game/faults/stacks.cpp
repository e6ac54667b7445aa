#include "native/new_game/faults/faults.hpp"

namespace gridjudge::new_game::faults {
namespace {

struct AnyPieceActs : Reference {
  bool may_act(int) const override { return true; }
};

struct TopPieceActs : Reference {
  bool may_act(int piece) const override { return stack_at(place_of(piece)).back() == piece; }
  Stack lift(int piece) override { return Reference::lift(stack_at(place_of(piece)).front()); }
};

struct PiecesInReverse : Reference {
  int piece_at(int place_in_turn) const override { return setup_.piece_count - 1 - place_in_turn; }
};

struct LastPieceRests : Reference {
  bool may_act(int piece) const override {
    return piece + 1 < setup_.piece_count && Reference::may_act(piece);
  }
};

struct OneMoveATurn : Reference {
  bool may_act(int piece) const override {
    return moved_on_turn[piece] != step_.turn && Reference::may_act(piece);
  }
  void put_down(const Stack& moving, Place to) override {
    for (const int piece : moving) moved_on_turn[piece] = step_.turn;
    Reference::put_down(moving, to);
  }
  std::array<int, kPieceCount.max> moved_on_turn{};
};

struct CoveredForGood : Reference {
  bool may_act(int piece) const override { return !was_covered[piece]; }
  void put_down(const Stack& moving, Place to) override {
    Reference::put_down(moving, to);
    for (const int piece : moving) was_covered[piece] |= !Reference::may_act(piece);
  }
  std::array<bool, kPieceCount.max> was_covered{};
};

struct MovesAlone : Reference {
  Stack lift(int piece) override {
    Stack& stack = stack_on(place_of(piece));
    stack.erase(stack.begin());
    return {piece};
  }
};

struct RidersKeepOldPlace : Reference {
  bool may_act(int piece) const override {
    return !stack_at(place_of(piece)).empty() && Reference::may_act(piece);
  }
  void put_down(const Stack& moving, Place to) override {
    for (const int piece : moving) stack_on(to).push_back(piece);
    places_[step_.piece] = to;
  }
};

struct RidersTakeDirection : Reference {
  void put_down(const Stack& moving, Place to) override {
    for (const int piece : moving) directions_[piece] = directions_[step_.piece];
    Reference::put_down(moving, to);
  }
};

struct LandsBeneath : Reference {
  void put_down(const Stack& moving, Place to) override {
    Reference::put_down(moving, to);
    Stack& stack = stack_on(to);
    std::rotate(stack.begin(), stack.end() - std::ssize(moving), stack.end());
  }
};

template <Colour kEveryCell>
struct LandsAsOn : Reference {
  void move(int piece, Place to, Colour) override { Reference::move(piece, to, kEveryCell); }
};

struct RedReversesAll : Reference {
  void move(int piece, Place to, Colour colour) override {
    Reference::move(piece, to, Colour::white);
    if (colour == Colour::red) std::ranges::reverse(stack_on(to));
  }
};

struct RedReversesBothStacks : Reference {
  void move(int piece, Place to, Colour colour) override {
    if (colour == Colour::red) std::ranges::reverse(stack_on(to));
    Reference::move(piece, to, colour);
  }
};

struct RedOnlyWhenEmpty : Reference {
  void move(int piece, Place to, Colour colour) override {
    Reference::move(piece, to, stack_at(to).empty() ? colour : Colour::white);
  }
};

struct RedOnLeaving : Reference {
  void move(int piece, Place to, Colour) override {
    Reference::move(piece, to, colour_at(place_of(piece)));
  }
};

constexpr auto kStackFaults = std::to_array<Model>({
    {"any-piece-acts",
     "Lets a piece move from the middle of a stack, as in New Game 2; here only the bottom piece "
     "moves.",
     play_as<AnyPieceActs>},
    {"top-piece-acts", "Moves a stack by its top piece instead of its bottom piece.",
     play_as<TopPieceActs>},
    {"pieces-in-reverse", "Takes the pieces from K down to 1 instead of from 1 up to K.",
     play_as<PiecesInReverse>},
    {"last-piece-rests", "Never gives piece K its move.", play_as<LastPieceRests>},
    {"one-move-a-turn",
     "Moves a stack at most once a turn, though a later piece that has come to the bottom moves it "
     "again.",
     play_as<OneMoveATurn>},
    {"covered-for-good",
     "Never moves a piece again once it has lain on another, though red can bring it to the "
     "bottom.",
     play_every_turn_as<CoveredForGood>},
    {"moves-alone", "Moves the bottom piece and leaves the pieces on it behind.",
     play_as<MovesAlone>},
    {"riders-keep-old-place", "Does not update the positions of the pieces that are carried.",
     play_every_turn_as<RidersKeepOldPlace>},
    {"riders-take-direction", "Gives carried pieces the direction of the piece that carries them.",
     play_as<RidersTakeDirection>},
    {"lands-beneath", "Puts arriving pieces under those on the cell instead of on top.",
     play_as<LandsBeneath>},
    {"red-does-not-reverse", "Does not reverse a stack that moves onto red.",
     play_as<LandsAsOn<Colour::white>>},
    {"white-reverses", "Reverses a stack on white too, as moving its pieces one by one does.",
     play_as<LandsAsOn<Colour::red>>},
    {"red-reverses-all",
     "Reverses the whole pile on a red cell after landing, instead of the arriving pieces alone.",
     play_as<RedReversesAll>},
    {"red-reverses-both-stacks", "Also reverses the pieces that were already on a red cell.",
     play_as<RedReversesBothStacks>},
    {"red-only-when-empty", "Reverses a stack on red only if no piece is there already.",
     play_as<RedOnlyWhenEmpty>},
    {"red-on-leaving",
     "Looks at the colour of the cell that a stack leaves, not the one it enters.",
     play_as<RedOnLeaving>},
});

}  // namespace

std::span<const Model> of_stacks() { return kStackFaults; }

}  // namespace gridjudge::new_game::faults
