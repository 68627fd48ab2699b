package battleship.app;

import static battleship.app.Lies.always;
import static battleship.app.Lies.atTheEnd;
import static battleship.app.Lies.fire;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import battleship.formats.Commitment;
import battleship.formats.RulesFile;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The real client against a server that lies. Ada misses at D1 and then sinks Bo's Tug, on A1 and B1. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FairPlayTest {
    private static final String CHECKED = "Fair play checked";
    private static final String FAILED = "The fair play check FAILED";
    private static final String NOT_PROVEN = "Fair play is not proven";
    private static final String TO_WIN = "D1\nA1\nB1\n";
    private static final List<Player> THREE =
            Stream.of("Ada", "Bo", "Cy").map(Player::person).toList();

    @TempDir
    Path folder;

    private MockServer server;
    private String rules = MockServer.RULES;
    private String fleet = "Tug A2 B2";

    @BeforeEach
    void start() throws IOException {
        server = new MockServer();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Run run(String typed, String... options) throws IOException {
        Stream<Object> host = Stream.of(
                "host",
                server.address(),
                "--rules",
                Files.writeString(folder.resolve("rules.toml"), rules),
                "--fleet",
                Files.writeString(folder.resolve("fleet.txt"), fleet),
                "--clock",
                server.clockSeconds);
        return Run.of(folder, typed, Stream.concat(host, Arrays.stream(options)).toArray());
    }

    private String host(String typed, String... options) throws IOException {
        return run(typed, options).ok().replace('\n', ' ');
    }

    private String rejoin(String typed) {
        return Run.of(folder, typed, "join", server.address() + "/g/id").ok().replace('\n', ' ');
    }

    @ParameterizedTest
    @MethodSource("battleship.app.Lies#all")
    void aLieIsCaught(String finding, Consumer<MockServer> lie) throws IOException {
        lie.accept(server);

        assertThat(host(TO_WIN)).contains(FAILED, finding).doesNotContain(CHECKED);
    }

    @ParameterizedTest
    @MethodSource("battleship.app.Lies#all")
    void aLieIsCaughtAfterRejoining(String finding, Consumer<MockServer> lie) throws IOException {
        lie.accept(server);
        host("D1\n");

        assertThat(rejoin("A1\nB1\n")).contains(FAILED, finding).doesNotContain(CHECKED);
    }

    @Test
    void anHonestServerPassesWithLostAnswersAndARejoin() throws IOException {
        server.losesAnswerTo = move -> true;
        host("D1\n");

        assertThat(rejoin("A1\nB1\n")).contains("Ada wins", CHECKED);
    }

    @Test
    void aServerThatIsUpgradedMidGamePasses() throws IOException {
        server.commitments = List.of(Commitment.FIRST);
        host("D1\n");
        server.commitments = List.of(Commitment.values());

        assertThat(rejoin("A1\nresign\n")).contains("Bo wins", CHECKED);
    }

    @Test
    void aShotAtAnotherTargetIsCaught() throws IOException {
        server.setup = Setup.of(server.setup.rules(), THREE).orElseThrow();
        server.swap = move -> move instanceof Move.Fire ? fire(Seat.THIRD, 0, 0) : move;

        assertThat(host("Bo A1\n")).contains(FAILED, "did not play it as you sent it");
    }

    @Test
    void aHitOnTheWrongOwnerIsCaught() throws IOException {
        server.setup = Setup.of(server.setup.rules(), THREE, Seas.SHARED, Attribution.NAMED)
                .orElseThrow();
        assertThat(host("A1\nB1\n", "--seas", "shared")).contains(CHECKED);

        stop();
        Setup shared = server.setup;
        start();
        server.setup = shared;
        server.rewrite = view -> view.at("/shots/0/hits").forEach(hit -> ((ObjectNode) hit).put("owner", 1));
        assertThat(host("A1\nB1\n", "--seas", "shared")).contains(FAILED, "answer to shot 1 ");
    }

    @Test
    void aTurnThatWasKeptFromAPlayerIsCaught() throws IOException {
        server.rewrite = view -> Optional.of(view)
                .filter(json -> json.get("shots").size() == 2)
                .ifPresent(json -> json.put("turn", 1).putArray("order").add(1).add(0));
        host("D1\n");
        server.rewrite = view -> {};

        assertThat(rejoin("")).contains(FAILED, "already happened was changed");
    }

    @Test
    void aDroppedResignationIsCaught() throws IOException {
        server.swap = move -> move instanceof Move.Resign ? null : move;

        assertThat(host("resign\n")).contains(FAILED, "your resignation");
    }

    @Test
    void aWrongWinnerIsCaughtBeforeAnyShot() throws IOException {
        atTheEnd((mock, view) -> view.put("winner", 0)).accept(server);

        assertThat(host("resign\n")).contains(FAILED, "result does not fit");
    }

    @Test
    void aViewThatCannotBeReadEndsTheGameInOneLine() throws IOException {
        always(view -> view.put("phase", "battle").putNull("turn")).accept(server);

        assertThat(run(TO_WIN).refused()).hasLineCount(1).contains("cannot be played or checked");
    }

    /** The server may have made these up, or the seat may be open elsewhere: the client cannot tell. */
    static Stream<Arguments> movesFromElsewhere() {
        return Stream.of(
                argumentSet("a shot", fire(Seat.SECOND, 2, 2), "Your shot at C3 was not sent from here"),
                argumentSet("a resignation", Move.Resign.by(Seat.FIRST), "Your resignation was not sent from here"),
                argumentSet("a claim", new Move.Resign(Seat.FIRST, Exit.ABANDONED), "cannot time that"));
    }

    @ParameterizedTest
    @MethodSource("movesFromElsewhere")
    void aMoveThatWasNotSentFromHereIsNamedAndNotVouchedFor(Move move, String doubt) throws IOException {
        server.afterEachMove = () -> {
            if (server.game().publicView().shots().size() == 2) {
                server.play(move);
            }
        };

        assertThat(host(TO_WIN)).contains(NOT_PROVEN, doubt).doesNotContain(CHECKED, FAILED);
    }

    @Test
    void aSeatWhoseNotesAreDamagedPlaysOnAndIsNotVouchedFor() throws IOException {
        host("D1\n");
        try (Stream<Path> files = Files.list(folder.resolve("online"))) {
            Files.writeString(
                    files.filter(file -> file.toString().endsWith(".notes"))
                            .findAny()
                            .orElseThrow(),
                    "{");
        }

        assertThat(rejoin("A1\nB1\n"))
                .contains(
                        NOT_PROVEN,
                        "Your fleet was not sent",
                        "Your shot at D1",
                        "did not see the fleets sealed in time")
                .doesNotContain(CHECKED, FAILED);
    }

    @Test
    void aLegalShotThatIsRefusedIsNamed() throws IOException {
        server.refuses = move -> move instanceof Move.Fire fire && fire.cells().contains(Cell.TOP_LEFT);

        assertThat(host("A1\nD1\nresign\n")).contains(NOT_PROVEN, "refused a legal shot");
    }

    static Stream<Arguments> names() {
        return Stream.of(
                Arguments.of("Tug B1", List.of(Commitment.FIRST), "can fit more than one fleet"),
                Arguments.of("Tug B1", List.of(Commitment.values()), CHECKED),
                Arguments.of("Tug Boat", List.of(Commitment.FIRST), CHECKED));
    }

    @ParameterizedTest
    @MethodSource("names")
    void theFirstCommitmentAloneProvesNothingWhereALineHasTwoReadings(
            String name, List<Commitment> given, String verdict) throws IOException {
        rules = "columns = 4\nrows = 4\n[[ship]]\nname = 'Tug'\nlength = 3\n[[ship]]\nname = '" + name
                + "'\nlength = 2";
        fleet = "Tug A3 B3 C3\n" + name + " C2 D2";
        server.setup = Setup.of(RulesFile.parse(rules), server.setup.players()).orElseThrow();
        server.othersFleet = fleet;
        server.commitments = given;

        assertThat(host("D1\nresign\n")).contains(verdict).doesNotContain(FAILED);
    }
}
