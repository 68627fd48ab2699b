package battleship.app.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Run;
import battleship.rules.Cell;
import battleship.rules.game.Move;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** That the terminal gives the fair-play check all that it sends and hears. FairPlayTest has the lies themselves. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LyingServerTest {
    private static final String CHECKED = "Fair play checked";
    private static final String FAILED = "The fair play check FAILED";
    private static final String NOT_PROVEN = "Fair play is not proven";

    @TempDir
    Path folder;

    @AutoClose
    private final MockServer server = new MockServer();

    LyingServerTest() throws IOException {}

    private Run run(String typed) throws IOException {
        Path rules = Files.writeString(folder.resolve("rules.toml"), MockServer.RULES);
        Path fleet = Files.writeString(folder.resolve("fleet.txt"), "Tug A2 B2");
        return Run.of(folder, typed, "host", server.address(), "--rules", rules, "--fleet", fleet, "--clock", 0);
    }

    private String host(String typed) throws IOException {
        return run(typed).ok().replace('\n', ' ');
    }

    private String rejoin(String typed) {
        return Run.of(folder, typed, "join", server.address() + "/g/id").ok().replace('\n', ' ');
    }

    @Test
    void anHonestServerPassesWithLostAnswersAndARejoin() throws IOException {
        server.losesAnswerTo =
                move -> move instanceof Move.Fire fire && !fire.cells().contains(Cell.TOP_LEFT);
        host("D1\n");

        assertThat(rejoin("A1\nB1\n")).contains("Ada wins", CHECKED);
    }

    @Test
    void otherRulesThanWereAskedForAreCaught() throws IOException {
        server.rewrite = view -> view.withObject("/rules").put("touching", false);

        assertThat(host("resign\n")).contains(FAILED, "not those that were agreed");
    }

    @Test
    void anAnswerThatIsChangedWhileThePlayerIsAwayIsCaught() throws IOException {
        host("D1\n");
        server.rewrite = view -> view.withObject("/shots/0").put("result", "hit");

        assertThat(rejoin("A1\nB1\n")).contains(FAILED, "answer was changed").doesNotContain(CHECKED);
    }

    @Test
    void aViewThatCannotBeReadEndsTheGameInOneLine() throws IOException {
        server.rewrite = view -> view.remove("shots");

        assertThat(run("D1\n").refused()).hasLineCount(1).contains("cannot be played or checked");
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
}
