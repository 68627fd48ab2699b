package battleship.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Servers;
import battleship.server.Club;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.testbed.Client;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class FullScreenIT {
    @TempDir
    Path folder;

    private Tmux terminal;

    @BeforeEach
    void open() throws Exception {
        terminal = new Tmux(folder, 80, 24);
    }

    @AfterEach
    void close() throws Exception {
        if (terminal != null) {
            terminal.close();
        }
    }

    @Test
    void fromTheMenuShipsArePlacedAndShotsFiredByKeysAndMouse() throws Exception {
        terminal.start("");
        terminal.see("Two people at this keyboard");
        terminal.keys("Enter", "Enter");
        terminal.see("easy    Fires at random");
        terminal.keys("k", "Enter");
        terminal.see("place your Carrier");
        terminal.keys("Right", "r");
        terminal.see(" 5  · [■] ·");
        terminal.keys("Enter", "Left");
        terminal.see("would overlap the Carrier");
        terminal.mouse(0, 22, 7);
        terminal.see("place your Cruiser");
        terminal.keys("BSpace");
        terminal.see("place your Battleship");
        terminal.keys("random", "Enter");
        terminal.see("Start with this fleet?");
        terminal.keys("Enter");
        terminal.see("fire 1 shot");

        terminal.keys("Down", "Right", "Space");
        terminal.see(": B2 ");
        terminal.keys("j10", "Enter");
        terminal.see(": J10 ");
        terminal.mouse(35, 58, 7);
        terminal.keys("x", "Escape");
        terminal.mouse(2, 58, 7);
        terminal.mouse(0, 61, 7);
        assertThat(terminal.see(": F5 ")).doesNotContain("You fired: E5").contains("Afloat: ", "10 ", "Esc quit");
        terminal.keys("/");
        terminal.see("Try ");
        terminal.keys("Escape");
        assertThat(terminal.see("Quit? Enter quits")).doesNotContain("fire 1 shot");
        terminal.keys("r");
        terminal.see("Computer (easy) wins!");
        terminal.keys("review", "Enter");
        assertThat(terminal.see("Step 1 of 7")).contains("B2 had", "←→ step");
        terminal.keys("Right", "l", "Left");
        terminal.see("Step 2 of 7");
        terminal.keys("End");
        terminal.see("Skill: ");
        terminal.keys("Escape");
        terminal.see("Rematch?");
        terminal.keys("n", "Enter");
        terminal.see("Two people at this keyboard");
        terminal.keys("quit", "Enter");
        terminal.seeRestored();
    }

    @Test
    void aBotIsResumedAfterAYesAndForfeitsWithItsReason() throws Exception {
        Files.writeString(folder.resolve("mine.sh"), Bots.shooter("echo fire A1"));
        terminal.start("play --players 'human,bot:sh mine.sh' --fleet random");
        terminal.see("fire 1 shot");
        terminal.keys("e5", "Enter");
        terminal.see("Shooter (bot) fired");
        terminal.keys("C-c");
        terminal.see("The game is saved");

        terminal.start("play --resume");
        assertThat(terminal.see("Run it?")).contains("sh mine.sh");
        terminal.keys("y", "Enter");
        terminal.see("fire 1 shot");
        terminal.keys("e6", "Enter");

        assertThat(terminal.see("You win!")).contains("forfeits by illegal-move: A1 has already been fired on");
    }

    @Test
    void aLargeChartScrollsAndAWindowThatIsTooSmallSaysSo() throws Exception {
        Files.writeString(folder.resolve("big.toml"), "columns = 26\nrows = 26\nturn = 'salvo'");
        terminal.start("play --rules big.toml --fleet random --players human,easy,easy --seed 1");
        terminal.see("more ↓→");
        terminal.keys("Tab", "z26", "Space", "Left", "Space", "Left", "Space", "Left", "Space");
        assertThat(terminal.see("Pick 1 more cell")).contains("more ←↑", "26 ");
        terminal.run("resize-window", "-x", "30", "-y", "10");
        terminal.see("too small");
        terminal.run("resize-window", "-x", "170", "-y", "45");
        assertThat(terminal.see("Pick 1 more cell")).doesNotContain("more ←");
        terminal.keys("Left", "Space", "Enter");

        terminal.see("fired at Computer 3: Z26 ");
        terminal.see("Pick 5 more cells");
        terminal.keys("A1 B2 C3 D4 E5 F6", "Enter");
        terminal.see("not 6");
        terminal.keys("a1", "Space", "g7", "Enter");
        terminal.see("fired at Computer 3: B2 ");
        terminal.keys("C-c");
        terminal.seeRestored();
        terminal.see("play --resume");
    }

    /** Later JDKs set these properties from the locale, and JLine reads them. */
    @Test
    void theBoardsAreUnicodeWhateverTheLocalesEncoding() throws Exception {
        terminal.keys("JAVA_OPTS='-Dstdout.encoding=US-ASCII -Dstdin.encoding=US-ASCII'", "Enter");
        terminal.start("play --fleet random");
        assertThat(terminal.see("fire")).contains("►", "·");
        terminal.keys("-l", "é");
        terminal.see("é_");
    }

    @Test
    void twoPeopleNeverSeeEachOthersFleet() throws Exception {
        terminal.start("play --players human:Ada,human:Bo");
        terminal.see("Ada, place");
        terminal.keys("*", "Enter");
        assertThat(terminal.see("Pass the keyboard to Bo")).doesNotContain("►", "▼");
        terminal.keys("yes", "Enter", "*", "Enter");
        terminal.see("Pass the keyboard to Ada");
        terminal.keys("y", "Enter");
        assertThat(terminal.see("Ada, fire").chars().filter(mark -> mark == '►' || mark == '▼'))
                .hasSize(5 + 1);
        terminal.keys("Enter", "Enter", "Enter");

        assertThat(terminal.see("The next screen shows Bo's fleet").chars().filter(mark -> mark == '►' || mark == '▼'))
                .as("only the legend's")
                .hasSize(1);
    }

    @Test
    void aDragAsWindowsSendsItFiresOneShot() throws Exception {
        terminal.start("play --players human:Ada,easy --fleet random");
        terminal.see("Your turn, fire");
        terminal.windowsMouse(0, 46, 3);
        terminal.windowsMouse(0, 49, 3);
        terminal.windowsMouse(0, 52, 3);
        terminal.windowsMouse(3, 52, 3);
        terminal.windowsMouse(0, 55, 3);

        assertThat(terminal.see("You fired: D1"))
                .contains("You fired: A1")
                .doesNotContain("You fired: B1", "You fired: C1");
    }

    @Test
    void aClockIsToldBeforeTheSeatIsTakenAndOnLeaving() throws Exception {
        try (Server server = Servers.start(folder.resolve("games.db"))) {
            Client client = new Client(server.address());
            Client.Ticket ada = client.create("{'name':'Ada','clock':300}");
            terminal.start("join " + server.address() + ada.game());
            assertThat(terminal.see("Join this game?")).contains("5 minutes a turn");
            terminal.keys("no", "Enter");
            terminal.seeRestored();
            assertThat(client.get(ada.asSpectator(), "").ok().get("phase").asText())
                    .isEqualTo("waiting");

            terminal.start("join --plain " + server.address() + ada.game());
            terminal.see("Join this game?");
            terminal.keys("y", "Enter");
            assertThat(terminal.see("place your Carrier")).contains("The clock starts once Ada is here.");
            client.get(ada, "").ok();
            terminal.see("left. Whoever");
            terminal.keys("quit", "Enter");
            terminal.see("The clock is still running");
        }
    }

    @Test
    void theSoloGameKeepsItsOwnScreensAndPlainStaysLineByLine() throws Exception {
        terminal.start("");
        terminal.see("A small game for one");
        terminal.keys("solo", "Enter");
        terminal.see("choose a Board Size");
        terminal.keys("4", "Enter", "A0", "Enter", "quit", "Enter");
        assertThat(terminal.see("Goodbye")).containsAnyOf("❗", "🟠", "🔵");
        terminal.seeRestored();

        terminal.start("play --plain");
        terminal.see("Type a cell and a direction");
    }

    @Test
    void anOnlineOpponentsMoveAppearsWithoutAKeyAndASignalRestoresTheTerminal() throws Exception {
        try (Server server = Servers.start(folder.resolve("games.db"))) {
            Client client = new Client(server.address());
            Client.Ticket ada = client.create("{'name':'Ada'}");
            client.post(ada, "/fleet", Client.FLEET).ok();
            terminal.start("join " + server.address() + ada.game() + " --fleet random");
            terminal.see("Waiting for Ada to fire");

            client.fire(ada, 4, "C7").ok();

            terminal.see("Ada fired: C7");
            ProcessHandle.of(Long.parseLong(
                            terminal.run("display", "-p", "#{pane_pid}").strip()))
                    .orElseThrow()
                    .children()
                    .forEach(ProcessHandle::destroy);
            terminal.seeRestored();
        }
    }

    @Test
    void theClockRunsAndPresenceChangesWhileAPlayerAims() throws Exception {
        try (Server server = Servers.start(folder.resolve("games.db"))) {
            terminal.start("host " + server.address() + " --fleet random --clock 600");
            String invitation = terminal.see("Only this machine can open it");
            Client client = new Client(server.address());
            Client.Ticket bo = client.join(
                    new Client.Ticket("/api/games/" + invitation.replaceFirst("(?s).*/g/(\\w+).*", "$1"), ""));
            client.post(bo, "/fleet", Client.FLEET).ok();
            terminal.see("fire 1 shot");
            terminal.see("Player 2 is not connected");
            try (Client.Live live = client.listen(bo)) {
                terminal.seeNo("not connected");
                terminal.seeNo(terminal.see("left. Whoever").replaceFirst("(?s).*\\b(\\d+:\\d+ left).*", "$1"));
                terminal.see("left. Whoever");
            }
        }
    }

    @Test
    void aTerminalFollowsItsLocaleAndReplayStepsWithTheArrows() throws Exception {
        terminal.keys("export LANG=ja_JP.UTF-8 LC_ALL=", "Enter");
        terminal.start("play --fleet random --players human:Ada,easy --save game.jsonl");
        terminal.see("空母");
        terminal.keys("e5", "Enter");
        terminal.see("E5 ");
        terminal.keys("C-c");
        terminal.seeRestored();
        terminal.keys("clear", "Enter");

        terminal.start("rules | cat");
        terminal.see("The usual game");
        terminal.start("replay game.jsonl --language en");
        terminal.see("E5 had");
        terminal.keys("Right");
        assertThat(terminal.see("Step 2 of 3")).doesNotContain("^[");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm", "dumb"})
    void aPasswordThatIsAskedForMidGameIsNotEchoedLineByLine(String kind) throws Exception {
        Path database = folder.resolve("server.db");
        int port;
        try (Server open = Servers.start(database)) {
            port = URI.create(open.address()).getPort();
            terminal.keys("export TERM=" + kind, "Enter");
            terminal.start("host --plain " + open.address());
            terminal.see("/g/");
        }
        Duration day = Duration.ofDays(1);
        Club club = new Club("", "", "", "sesame", true, true);
        try (Server closed =
                Server.start(new Settings("127.0.0.1", port, database.toString(), day, day, false, false, club))) {
            terminal.see("Password:");
            terminal.keys("sesame", "Enter");

            assertThat(terminal.see("The server has taken the password."))
                    .contains(closed.address())
                    .doesNotContain("sesame");
            terminal.keys("shown");
            terminal.see("shown");
        }
    }
}
