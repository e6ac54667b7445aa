#include "native/new_game/faults/faults.hpp"

namespace gridjudge::new_game::faults {
namespace {

struct BounceLandsOnWhite : Reference {
  void move(int piece, Place to, Colour colour) override {
    Reference::move(piece, to, step_.bounced ? Colour::white : colour);
  }
};

struct BounceLeavesBoard : Reference {
  Colour colour_at(Place place) const override {
    if (step_.bounced && !on_board(place)) throw Crash{};
    return Reference::colour_at(place);
  }
};

struct BounceEntersBlue : Reference {
  Colour colour_at(Place place) const override {
    const Colour colour = Reference::colour_at(place);
    return step_.bounced && on_board(place) && colour == Colour::blue ? Colour::white : colour;
  }
};

struct BounceDoesNotMove : Reference {
  void move(int piece, Place to, Colour colour) override {
    if (!step_.bounced) Reference::move(piece, to, colour);
  }
};

struct BounceIsForgotten : Reference {
  void act(int piece) override {
    const Direction before = directions_[piece];
    Reference::act(piece);
    directions_[piece] = before;
  }
};

struct BounceTurnsRiders : Reference {
  void turn_around(int piece) override {
    for (const int each : stack_at(place_of(piece))) Reference::turn_around(each);
  }
};

struct BounceTurnsNewBottom : Reference {
  void put_down(const Stack& moving, Place to) override {
    if (step_.bounced) {
      const Direction turned = directions_[step_.piece];
      directions_[step_.piece] = opposite(turned);
      directions_[moving.front()] = turned;
    }
    Reference::put_down(moving, to);
  }
};

struct BouncesEarly : Reference {
  void act(int piece) override {
    Reference::act(piece);
    if (colour_at(ahead_of(piece)) == Colour::blue) turn_around(piece);
  }
};

struct BouncesUntilFree : Reference {
  void act(int piece) override {
    Reference::act(piece);
    if (step_.moved == 0) throw Hang{};
  }
};

struct OppositeIsTwoOn : Reference {
  void turn_around(int piece) override {
    directions_[piece] = static_cast<Direction>((static_cast<int>(directions_[piece]) + 1) % 4 + 1);
  }
};

struct EdgeStops : Reference {
  void act(int piece) override {
    if (on_board(ahead_of(piece))) Reference::act(piece);
  }
};

struct StuckStackLandsAgain : Reference {
  void act(int piece) override {
    Reference::act(piece);
    if (step_.moved == 0) move(piece, step_.from, colour_at(step_.from));
  }
};

struct StuckStackVanishes : Reference {
  bool may_act(int piece) const override { return !lost[piece] && Reference::may_act(piece); }
  void act(int piece) override {
    Reference::act(piece);
    if (step_.moved > 0) return;
    for (const int each : lift(piece)) lost[each] = true;
  }
  std::array<bool, kPieceCount.max> lost{};
};

struct FrozenOnBlue : Reference {
  bool may_act(int piece) const override {
    return colour_at(place_of(piece)) != Colour::blue && Reference::may_act(piece);
  }
};

struct BoardOneShort : Reference {
  Colour colour_at(Place place) const override {
    const bool last_line = std::max(place.row, place.column) == setup_.size - 1;
    return last_line ? Colour::blue : Reference::colour_at(place);
  }
};

constexpr auto kBounceFaults = std::to_array<Model>({
    {"bounce-lands-on-white", "Treats the cell reached after a bounce as white, even if it is red.",
     play_as<BounceLandsOnWhite>},
    {"bounce-leaves-board", "Does not test for the edge again after a bounce.",
     play_as<BounceLeavesBoard>},
    {"bounce-enters-blue", "Moves onto a blue cell after a bounce, where the piece should stay.",
     play_as<BounceEntersBlue>},
    {"bounce-does-not-move", "Turns a piece around but does not move it in the same turn.",
     play_as<BounceDoesNotMove>},
    {"bounce-is-forgotten", "Moves a piece backwards after a bounce but keeps its old direction.",
     play_as<BounceIsForgotten>},
    {"bounce-turns-riders", "Turns every piece of a stack around, instead of the bottom one alone.",
     play_as<BounceTurnsRiders>},
    {"bounce-turns-new-bottom",
     "After a bounce onto red, stores the new direction in the piece that is now lowest, not in "
     "the one that bounced.",
     play_as<BounceTurnsNewBottom>},
    {"bounces-early",
     "Turns a piece around as soon as it arrives next to blue, before its next move is due.",
     play_as<BouncesEarly>},
    {"bounces-until-free",
     "Keeps turning a piece around until it can move, which is never if both sides are blocked.",
     play_as<BouncesUntilFree>},
    {"opposite-is-two-on",
     "Finds the opposite direction by adding 2, though the pairs are 1 and 2, and 3 and 4.",
     play_as<OppositeIsTwoOn>},
    {"edge-stops", "Stops a piece at the edge instead of bouncing it as blue does.",
     play_as<EdgeStops>},
    {"stuck-stack-lands-again",
     "Lets a stack that cannot move land on its own cell again, so that red reverses it.",
     play_as<StuckStackLandsAgain>},
    {"stuck-stack-vanishes", "Takes a stack off its cell and loses it if it then cannot move.",
     play_every_turn_as<StuckStackVanishes>},
    {"frozen-on-blue", "Never moves a piece that starts on a blue cell.", play_as<FrozenOnBlue>},
    {"board-one-short", "Treats the last row and the last column as off the board.",
     play_as<BoardOneShort>},
});

}  // namespace

std::span<const Model> of_bounces() { return kBounceFaults; }

}  // namespace gridjudge::new_game::faults
