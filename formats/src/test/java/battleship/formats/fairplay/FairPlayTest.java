package battleship.formats.fairplay;

import static battleship.formats.fairplay.Lies.always;
import static battleship.formats.fairplay.Lies.atTheEnd;
import static battleship.formats.fairplay.Lies.fire;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Sent;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The check against a server that lies. Ada misses at D1 and then sinks Bo's Tug, on A1 and B1. */
class FairPlayTest {
    private static final String CHECKED = "Fair play checked";
    private static final String FAILED = "The fair play check FAILED";
    private static final String NOT_PROVEN = "Fair play is not proven";
    private static final Move D1 = fire(Seat.SECOND, 3, 0);
    private static final Move A1 = fire(Seat.SECOND, 0, 0);
    private static final Move B1 = fire(Seat.SECOND, 1, 0);
    private static final Move RESIGN = Move.Resign.by(Seat.FIRST);
    private static final List<Player> THREE =
            Stream.of("Ada", "Bo", "Cy").map(Player::person).toList();

    private final MockServer server = new MockServer();
    private FairPlay check;

    /** Sits down, places a fleet and sends these moves. */
    private String host(Move... moves) {
        server.start();
        check = new FairPlay("id", Optional.of(Seat.FIRST));
        check.agree(Terms.of(server.setup, 0));
        look();
        send(new Move.Place(Seat.FIRST, server.fleet("Tug A2 B2")));
        return send(moves);
    }

    private String rejoin(UnaryOperator<ObjectNode> onDisk, Move... moves) {
        String notes = Json.write(onDisk.apply(FairPlayJson.writeNotes(check)));
        check = FairPlayJson.readNotes(Json.readObject(notes), "id", Optional.of(Seat.FIRST));
        look();
        return send(moves);
    }

    private void look() {
        check.see(FairPlayJson.readView(server.view()));
    }

    /** Gives the check's report after the moves, or as many of them as the game lasts for. */
    private String send(Move... moves) {
        for (Move move : moves) {
            if (server.game.phase() != Phase.OVER) {
                Sent sent = sending(move);
                server.receive(move);
                check.accepted(sent, FairPlayJson.readView(server.view()));
            }
        }
        return check.report().stream().map(Message::english).collect(joining(" "));
    }

    private Sent sending(Move move) {
        Sent sent = new Sent(check.latest().orElseThrow().version(), move);
        check.sending(sent);
        return sent;
    }

    @ParameterizedTest
    @MethodSource("battleship.formats.fairplay.Lies#all")
    void aLieIsCaught(String finding, Consumer<MockServer> lie) {
        lie.accept(server);

        assertThat(host(D1, A1, B1)).contains(FAILED, finding).doesNotContain(CHECKED);
    }

    @ParameterizedTest
    @MethodSource("battleship.formats.fairplay.Lies#all")
    void aLieIsCaughtAfterRejoining(String finding, Consumer<MockServer> lie) {
        lie.accept(server);
        host(D1);

        assertThat(rejoin(notes -> notes, A1, B1)).contains(FAILED, finding).doesNotContain(CHECKED);
    }

    @Test
    void anHonestServerPassesWithALostAnswerAndARejoin() {
        host();
        server.receive(sending(D1).move());

        assertThat(rejoin(notes -> notes, A1, B1)).contains(CHECKED);
    }

    @Test
    void theNotesOfTheLastReleaseStillHoldTheServerToItsWord() {
        UnaryOperator<ObjectNode> asReleased = notes -> {
            notes.findParents("placeMove").forEach(side -> ((ObjectNode) side).remove("placeMove"));
            notes.withObject("/view/rules").put("update Battleship to play these rules", true);
            notes.withArray("commitments").forEach(given -> ((ObjectNode) given).put("kind", "second"));
            notes.withArray("commitments")
                    .addObject()
                    .put("owner", "second")
                    .put("kind", "first")
                    .put("hash", "0")
                    .put("inTime", true);
            return notes;
        };
        host(D1);
        assertThat(rejoin(asReleased, A1, B1)).contains(CHECKED);

        host(D1);
        server.rewrite = view -> view.withObject("/players/1").put(Commitment.FIELD, "0");
        assertThat(rejoin(asReleased, A1, B1)).contains(FAILED, "seal on a fleet was changed");
    }

    @Test
    void aServerThatDoesNotNumberItsPlacingsPasses() {
        server.rewrite = view -> view.get("players").forEach(side -> ((ObjectNode) side).remove("placeMove"));

        assertThat(host(D1, A1, B1)).contains(CHECKED);
    }

    @Test
    void aPlayerMayBeRenamed() {
        server.rewrite = view -> view.withObject("/players/1").put("joinMove", 1);
        host(D1);
        server.rewrite =
                server.rewrite.andThen(view -> view.withObject("/players/1").put("name", "Player 2"));

        assertThat(send(A1, B1)).contains(CHECKED);
    }

    @Test
    void aShotAtAnotherTargetIsCaught() {
        server.setup = Setup.of(server.setup.rules(), THREE).orElseThrow();
        server.swap = move -> move instanceof Move.Fire ? fire(Seat.THIRD, 0, 0) : move;

        assertThat(host(A1)).contains(FAILED, "did not play it as you sent it");
    }

    @Test
    void aHitOnTheWrongOwnerIsCaught() {
        server.setup = Setup.of(server.setup.rules(), THREE, Seas.SHARED, Attribution.NAMED)
                .orElseThrow();
        assertThat(host(A1, B1)).contains(CHECKED);

        server.rewrite = view -> view.at("/shots/0/hits").forEach(hit -> ((ObjectNode) hit).put("owner", 1));
        assertThat(host(A1, B1)).contains(FAILED, "answer to shot 1 ");
    }

    @Test
    void aTurnCannotBeKeptFromAPlayer() {
        server.rewrite = view -> view.put("turn", 1).putArray("order").add(1).add(0);
        host(D1);

        assertThat(check.latest().orElseThrow().turn()).contains(Seat.FIRST);
    }

    @Test
    void aViewThatChangesWithNoMoveIsCaught() {
        host(D1);
        server.rewrite = view -> view.put("phase", "placing");

        assertThat(rejoin(notes -> notes)).contains(FAILED, "already happened was changed");
    }

    @Test
    void aDroppedResignationIsCaught() {
        server.swap = move -> move instanceof Move.Resign ? null : move;

        assertThat(host(RESIGN)).contains(FAILED, "your resignation");
    }

    @Test
    void aWrongWinnerIsCaughtBeforeAnyShot() {
        assertThat(host(RESIGN)).isEmpty();

        atTheEnd((mock, view) -> view.put("winner", 0)).accept(server);
        assertThat(host(RESIGN)).contains(FAILED, "result does not fit");
    }

    @Test
    void aBattleWithNobodyToFireAtCannotBeRead() {
        always(view -> view.put("phase", "battle").withObject("/players/1/out").put("move", 1))
                .accept(server);

        assertThatThrownBy(this::host).isInstanceOf(BadInput.class);
    }

    /** The server may have made these up, or the seat may be open elsewhere: the client cannot tell. */
    static Stream<Arguments> movesFromElsewhere() {
        return Stream.of(
                argumentSet("a shot", fire(Seat.SECOND, 2, 2), "Your shot at C3 was not sent from here"),
                argumentSet("a resignation", RESIGN, "Your resignation was not sent from here"),
                argumentSet("a claim", new Move.Resign(Seat.FIRST, Exit.ABANDONED), "cannot time that"));
    }

    @ParameterizedTest
    @MethodSource("movesFromElsewhere")
    void aMoveThatWasNotSentFromHereIsNamedAndNotVouchedFor(Move move, String doubt) {
        host(D1);
        server.play(move);
        look();

        assertThat(send(A1, B1)).contains(NOT_PROVEN, doubt).doesNotContain(CHECKED, FAILED);
    }

    @Test
    void aLegalShotThatIsRefusedIsNamed() {
        host();
        check.refused(sending(A1));

        assertThat(send(D1, RESIGN)).contains(NOT_PROVEN, "refused a legal shot");
    }

    @Test
    void aRefusalIsNoDoubtWhereTheShotWasIllegalOrIsPlayedAfterAll() {
        host(D1);
        check.refused(sending(D1));
        check.refused(sending(A1));

        assertThat(send(A1, B1)).contains(CHECKED);
    }
}
