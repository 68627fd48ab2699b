package battleship.formats.fairplay;

import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import battleship.formats.json.FleetJson;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Move;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Ways for a server to lie in FairPlayTest's game, each with what the check should find. */
final class Lies {
    private Lies() {}

    static Stream<Arguments> all() {
        return Stream.of(aboutFleets(), aboutPlay(), aboutTerms()).flatMap(lies -> lies);
    }

    static Move fire(Seat target, int column, int row) {
        return new Move.Fire(Seat.FIRST, Optional.of(target), List.of(new Cell(column, row)));
    }

    private static boolean isShotAtD1(Move move) {
        return move instanceof Move.Fire fire && fire.cells().contains(new Cell(3, 0));
    }

    private static ObjectNode at(ObjectNode view, String pointer) {
        return (ObjectNode) view.at(pointer);
    }

    private static boolean isOver(ObjectNode view) {
        return view.get("phase").asText().equals("over");
    }

    /** From Ada's second shot on. */
    private static Consumer<MockServer> later(Consumer<ObjectNode> lie) {
        return server -> server.rewrite = view ->
                Optional.of(view).filter(json -> json.get("shots").size() > 2).ifPresent(lie);
    }

    static Consumer<MockServer> atTheEnd(BiConsumer<MockServer, ObjectNode> lie) {
        return server -> server.rewrite =
                view -> Optional.of(view).filter(Lies::isOver).ifPresent(json -> lie.accept(server, json));
    }

    static Consumer<MockServer> always(Consumer<ObjectNode> lie) {
        return server -> server.rewrite = lie;
    }

    private static void reveal(ObjectNode view, Fleet fleet) {
        at(view, "/players/1")
                .set("fleet", FleetJson.ships(fleet, Preset.CLASSIC.rules().cellNames()));
    }

    /** Commits to this fleet and reveals it, whatever the answers were. */
    private static Consumer<MockServer> committingTo(String name, Cell... cells) {
        Fleet fleet = new Fleet(List.of(new Ship(name, List.of(cells))));
        return server -> server.rewrite = view -> {
            at(view, "/players/1").put(Commitment.FIELD, server.commitment(Seat.SECOND, fleet));
            if (isOver(view)) {
                reveal(view, fleet);
            }
        };
    }

    private static Arguments lie(String name, String finding, Consumer<MockServer> lie) {
        return argumentSet(name, finding, lie);
    }

    private static Stream<Arguments> aboutFleets() {
        return Stream.of(
                lie(
                        "a moved ship",
                        "not the one that was sealed",
                        atTheEnd((server, view) -> reveal(view, server.fleet("Tug A3 B3")))),
                lie("a moved ship, said not to be placed", "not the one that was sealed", atTheEnd((server, view) -> {
                    reveal(view, server.fleet("Tug A3 B3"));
                    at(view, "/players/1").put("placed", false);
                })),
                lie(
                        "no fleet",
                        "not the one that was sealed",
                        atTheEnd((server, view) ->
                                at(view, "/players/1").put("placed", false).remove("fleet"))),
                lie(
                        "no salt",
                        "not the one that was sealed",
                        atTheEnd((server, view) -> at(view, "/players/1").remove("salt"))),
                lie(
                        "a false commitment",
                        "not the one that was sealed",
                        always(view -> at(view, "/players/1").put("commitment2", "0"))),
                lie(
                        "no commitment",
                        "was not sealed",
                        always(view -> view.get("players").forEach(side -> ((ObjectNode) side).remove("commitment2")))),
                lie(
                        "no commitment, said not to be placed",
                        "was not sealed",
                        always(view ->
                                at(view, "/players/1").put("placed", false).remove("commitment2"))),
                lie(
                        "a changed commitment",
                        "seal on a fleet was changed",
                        later(view -> at(view, "/players/1").put("commitment2", "0"))),
                lie(
                        "an illegal fleet",
                        "breaks the rules",
                        committingTo("Tug", new Cell(0, 0), new Cell(1, 0), new Cell(2, 0))),
                lie("a misspelt ship", "result does not fit", committingTo("TUG", new Cell(0, 0), new Cell(1, 0))),
                lie("a hit called a miss", "answer to shot 1 ", committingTo("Tug", new Cell(3, 0), new Cell(3, 1))),
                lie(
                        "a swapped fleet",
                        "Your fleet is not the one that you sent",
                        server -> server.swap = move -> move instanceof Move.Place
                                ? new Move.Place(Seat.FIRST, server.fleet("Tug A3 B3"))
                                : move));
    }

    private static Stream<Arguments> aboutPlay() {
        return Stream.of(
                lie(
                        "a shot sent elsewhere",
                        "did not play it as you sent it",
                        server -> server.swap = move -> isShotAtD1(move) ? fire(Seat.SECOND, 3, 3) : move),
                lie(
                        "a shot that is never played",
                        "did not play it as you sent it",
                        server -> server.swap = move -> isShotAtD1(move) ? null : move),
                lie(
                        "a dropped shot",
                        "shot or answer was changed",
                        later(view -> ((ArrayNode) view.get("shots")).remove(1))),
                lie(
                        "reordered shots",
                        "shot or answer was changed",
                        later(view ->
                                ((ArrayNode) view.get("shots")).insert(0, ((ArrayNode) view.get("shots")).remove(1)))),
                lie(
                        "a changed answer",
                        "shot or answer was changed",
                        later(view -> at(view, "/shots/0").put("result", "hit"))),
                lie(
                        "a shot out of turn",
                        "let another fire",
                        atTheEnd((server, view) -> ((ArrayNode)
                                        view.put("version", 8).get("shots"))
                                .insert(
                                        4,
                                        at(view, "/shots/3")
                                                .deepCopy()
                                                .put("move", 8)
                                                .put("cell", "A4")))),
                lie(
                        "a wrong ship's name",
                        "answer to shot 5 ",
                        atTheEnd((server, view) -> at(view, "/shots/4").put("ship", "Barge"))),
                lie("a wrong winner", "result does not fit", atTheEnd((server, view) -> view.put("winner", 1))),
                lie("no winner", "result does not fit", atTheEnd((server, view) -> view.putNull("winner"))),
                lie(
                        "a wrong loser",
                        "result does not fit",
                        atTheEnd((server, view) -> at(view, "/players/0")
                                .set("out", at(view, "/players/1").remove("out")))),
                lie(
                        "a time-out with no clock",
                        "cannot be true",
                        atTheEnd((server, view) -> at(view, "/players/1/out").put("reason", "timed-out"))),
                lie(
                        "a person's forfeit",
                        "cannot be true",
                        atTheEnd((server, view) -> at(view, "/players/1/out").put("reason", "forfeited"))));
    }

    private static Stream<Arguments> aboutTerms() {
        return Stream.of(
                lie(
                        "other rules than were asked for",
                        "not those that were agreed",
                        always(view -> at(view, "/rules").put("touching", false))),
                lie(
                        "changed rules",
                        "not those that were agreed",
                        later(view -> at(view, "/rules").put("columns", 5))),
                lie("changed seas", "not those that were agreed", later(view -> view.put("seas", "shared"))),
                lie(
                        "a new clock",
                        "not those that were agreed",
                        later(view -> view.putObject("clock").put("seconds", 1))),
                lie(
                        "a changed player",
                        "A player was changed",
                        later(view -> at(view, "/players/1").put("kind", "hard"))),
                lie("another seat", "from another seat", atTheEnd((server, view) -> view.put("you", 1))));
    }
}
