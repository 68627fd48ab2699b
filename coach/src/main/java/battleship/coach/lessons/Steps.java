package battleship.coach.lessons;

import static battleship.coach.proof.Codes.ship;

import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** The boards of each lesson. */
final class Steps {
    private static final String CRUISER = "Cruiser";
    private static final String DESTROYER = "Destroyer";

    private Steps() {}

    static List<Step> rules() {
        return List.of(
                new Step(Message.of("coach.rules.1"), Message.of("coach.rules.1.done"), 5, "", ship(CRUISER, "B3D3"))
                        .showing(Moves::ships),
                new Step(
                        Message.of("coach.rules.2"),
                        Message.of("coach.rules.2.done"),
                        5,
                        "",
                        ship("Battleship", "D2D5")),
                new Step(
                        Message.of("coach.rules.3"),
                        Message.of("coach.rules.3.done"),
                        5,
                        "",
                        ship(CRUISER, "B2B4"),
                        ship(DESTROYER, "D4E4")));
    }

    static List<Step> following() {
        return List.of(
                new Step(
                                Message.of("coach.following.1"),
                                Message.of("coach.following.1.done"),
                                6,
                                "C3",
                                ship(CRUISER, "C2C4"))
                        .allowing(Moves::besideAWound),
                new Step(
                                Message.of("coach.following.2"),
                                Message.of("coach.following.2.done"),
                                6,
                                "D4E4F4",
                                ship("Battleship", "B4E4"))
                        .allowing(Moves::besideAWound),
                new Step(
                                Message.of("coach.following.3"),
                                Message.of("coach.following.3.done"),
                                7,
                                "B4G4E4",
                                ship("Carrier", "E2E6"))
                        .allowing(Moves::besideAWound));
    }

    static List<Step> chessboard() {
        return List.of(
                new Step(
                                Message.of("coach.chessboard.1"),
                                Message.of("coach.chessboard.1.done"),
                                4,
                                "",
                                ship(DESTROYER, "B2C2"))
                        .showing(Moves::ships)
                        .showing(Moves::chessboard)
                        .allowing(Moves::onOneColour)
                        .until(Moves::hasHit),
                new Step(
                                Message.of("coach.chessboard.2"),
                                Message.of("coach.chessboard.2.done"),
                                4,
                                "",
                                ship(DESTROYER, "B2C2"))
                        .showing(Moves::chessboard)
                        .allowing(Moves::onOneColour)
                        .slippery()
                        .until(Moves::hasHit),
                new Step(
                                Message.of("coach.chessboard.3"),
                                Message.of("coach.chessboard.3.done"),
                                5,
                                "B1D1A2C2E2B3",
                                ship(DESTROYER, "D5E5"))
                        .revealing(Moves::chessboard)
                        .allowing(Moves::onOneColour)
                        .slippery()
                        .until(Moves::hasHit));
    }

    static List<Step> middle() {
        return List.of(
                new Step(Message.of("coach.middle.1"), Message.of("coach.middle.1.done"), 5, "", ship(CRUISER, "A1C1"))
                        .showing(Moves::ways)
                        .allowing(Moves.roomy(1))
                        .slippery()
                        .until(position -> position.clues().size() == 5),
                new Step(
                                Message.of("coach.middle.2"),
                                Message.of("coach.middle.2.done"),
                                7,
                                "B2C3B5",
                                ship("Battleship", "A1D1"))
                        .revealing(Moves::ways)
                        .allowing(Moves.roomy(0.7))
                        .slippery()
                        .until(position -> position.clues().size() == 7),
                new Step(
                                Message.of("coach.middle.3"),
                                Message.of("coach.middle.3.done"),
                                10,
                                "",
                                ship("Carrier", "A1E1"))
                        .revealing(Moves::ways)
                        .allowing(Moves.roomy(0.8))
                        .slippery()
                        .until(position -> position.clues().size() == 3));
    }

    static List<Step> touching() {
        return List.of(
                new Step(
                                Message.of("coach.touching.1"),
                                Message.of("coach.touching.1.done"),
                                6,
                                "C3D3B3E3",
                                ship(CRUISER, "C2C4"),
                                ship(DESTROYER, "D3D4"))
                        .allowing(Moves::besideAWound),
                new Step(
                                Message.of("coach.touching.2"),
                                Message.of("coach.touching.2.done"),
                                6,
                                "C3D3E3",
                                ship(CRUISER, "C3C5"),
                                ship(DESTROYER, "D3E3"))
                        .allowing(Moves::besideAWound),
                new Step(
                                Message.of("coach.touching.3"),
                                Message.of("coach.touching.3.done"),
                                6,
                                "D3E3",
                                ship("Battleship", "A3D3"),
                                ship(CRUISER, "E3E5"))
                        .allowing(Moves::besideAWound));
    }

    static List<Step> endgame() {
        return List.of(
                new Step(
                                Message.of("coach.endgame.1"),
                                Message.of("coach.endgame.1.done"),
                                5,
                                Step.allBut(5, "A2B2C2B3D5E5"),
                                ship(DESTROYER, "D5E5"))
                        .allowing(Moves::provenBest),
                new Step(
                                Message.of("coach.endgame.2"),
                                Message.of("coach.endgame.2.done"),
                                5,
                                Step.allBut(5, "A1B1D1E1A3B3C3D3E3B5C5D5"),
                                ship(CRUISER, "A3C3"))
                        .allowing(Moves::provenBest),
                new Step(
                                Message.of("coach.endgame.3"),
                                Message.of("coach.endgame.3.done"),
                                5,
                                Step.allBut(5, "D1D2D3C3C4E3E4A5B5"),
                                ship(DESTROYER, "E3E4"))
                        .allowing(Moves::provenBest));
    }

    static List<Step> hiding() {
        return List.of(
                Moves.hiding(
                        new Step(Message.of("coach.hiding.1"), Message.of("coach.hiding.1.done"), 7, "")
                                .showing((sea, left) -> {
                                    Moves.ways(sea, Moves.places(7, CRUISER, 3));
                                    left.position().fleet().cells().stream().forEach(sea.figures::remove);
                                }),
                        DESTROYER,
                        2,
                        Moves::onTheRim),
                Moves.hiding(
                        new Step(
                                Message.of("coach.hiding.2"),
                                Message.of("coach.hiding.2.done"),
                                6,
                                "",
                                ship("Battleship", "B2E2"),
                                ship(DESTROYER, "B4B5")),
                        CRUISER,
                        3,
                        (left, cell) -> Optional.empty()),
                new Step(
                                Message.of("coach.hiding.3"),
                                Message.of("coach.hiding.3.done"),
                                5,
                                "",
                                ship(CRUISER, "A2A4"),
                                ship(DESTROYER, "E3E4"))
                        .allowing(Moves::onTheRim));
    }
}
