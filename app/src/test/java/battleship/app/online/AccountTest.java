package battleship.app.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.app.Running;
import battleship.app.options.ExitStatus;
import battleship.console.draw.Medium;
import battleship.formats.Sha256;
import battleship.server.Club;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.testbed.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the terminal does with its key, its seats and its password when the server's mind changes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AccountTest {
    @TempDir
    Path folder;

    private Server server;
    private String address;
    private Client client;

    private Running start(Medium medium, String... arguments) throws IOException {
        return new Running(folder.resolve("home"), medium, arguments);
    }

    private static void seeStop(Running program, String reason) throws InterruptedException {
        assertThat(program.status()).isEqualTo(ExitStatus.BAD_INPUT);
        program.see(reason);
    }

    @BeforeEach
    void start() throws IOException {
        start(0, "first.db", "");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void start(int port, String database, String password) throws IOException {
        Duration day = Duration.ofDays(1);
        Club club = new Club("Harbour", "", "", password, true, true);
        server = Server.start(
                new Settings("127.0.0.1", port, folder.resolve(database).toString(), day, day, true, false, club));
        address = server.address();
        client = password.isEmpty() ? new Client(address) : new Client(address).with("Server-Password", password);
    }

    private void restart(String database, String password) throws IOException {
        server.close();
        start(URI.create(address).getPort(), database, password);
    }

    private Run run(String typed, Object... arguments) {
        return Run.of(folder.resolve("home"), typed, arguments);
    }

    private String host(String name) {
        return run("quit\n", "host", address, "--name", name, "--fleet", "random")
                .ok()
                .strip()
                .replaceFirst("(?s).*\\s", "");
    }

    private Client.Member player() {
        String key = run("", "player", address, "--link").ok().strip().replaceFirst("(?s).*#", "");
        return new Client.Member(
                client.with("Player-Key", key).get("/api/me").ok().get("id").asText(), key);
    }

    private List<String> gamesOf(Client.Member player) {
        return client.as(player)
                .get(player.path() + "/games")
                .ok()
                .get("games")
                .valueStream()
                .map(game -> game.get("id").asText())
                .toList();
    }

    /** A seat as the first release kept it. It gives the game's id. */
    private String seatAsAGuest() throws IOException {
        Client.Ticket seat = client.create("{}");
        String id = seat.game().replaceFirst(".*/", "");
        Files.writeString(secret(Sha256.hex(address + "/g/" + id).substring(0, 24) + "-0"), seat.token());
        return id;
    }

    private Path secret(String name) throws IOException {
        return Files.createDirectories(folder.resolve("home/online")).resolve(name);
    }

    @Test
    void eachDatabaseBehindAnAddressKeepsItsPlayer() throws IOException {
        host("Ada");
        restart("second.db", "");
        host("Bea");

        restart("first.db", "");
        assertThat(run("", "player", address).ok()).contains("You are Ada.");
        restart("second.db", "");
        assertThat(run("", "player", address).ok()).contains("You are Bea.");
        assertThat(run("", "player", address, "--forget").status()).isZero();
        restart("first.db", "");
        assertThat(run("", "player", address).ok()).contains("You are Ada.");
    }

    @Test
    void aKeyThatWasReplacedOpensABackupFromBefore() throws IOException {
        host("Ada");
        Run.of(folder, "", "backup", folder.resolve("backup.db"), "--db", folder.resolve("first.db"))
                .ok();
        run("", "player", address, "--new-key").ok();

        restart("backup.db", "");

        assertThat(run("", "player", address).ok()).contains("You are Ada.");
    }

    @Test
    void aPrivateLinkDropsNoKeyEvenOneThatTheServerDoesNotKnow() throws IOException {
        host("Ada");
        restart("second.db", "");
        assertThat(run("", "player", address + "/me#" + client.newPlayer("Bea").key())
                        .ok())
                .contains("You are Bea.");
        String bea = player().key();

        Run displacing =
                run("", "player", address + "/me#" + client.newPlayer("Cy").key());

        assertThat(Path.of(displacing.err().strip().replaceFirst(".* in (.*)\\.", "$1")))
                .hasContent(address + "/me#" + bea);
        restart("first.db", "");
        assertThat(run("", "player", address).ok()).contains("You are Ada.");
    }

    @Test
    void aNewKeyWhoseAnswerWasLostIsAskedForAgain() throws IOException {
        host("Ada");
        Client.Member ada = player();
        String ring = "player-" + Sha256.hex(address + "\n").substring(0, 24);
        Path request = Files.writeString(secret(ring + ".replacing"), ada.id() + " " + ada.key() + " the-secret");
        String key = client.as(ada)
                .postWithKey(ada.path() + "/key", "{}", "the-secret")
                .ok()
                .get("key")
                .asText();

        assertThat(player()).isEqualTo(new Client.Member(ada.id(), key));
        assertThat(request).doesNotExist();
    }

    @Test
    void aGuestsSeatsGoToThePlayerThatComesLater() throws IOException {
        String visited = seatAsAGuest();
        run("quit\n", "join", address + "/g/" + visited).ok();
        String recorded = seatAsAGuest();
        Files.createFile(
                Files.createDirectories(folder.resolve("home/games")).resolve("online-" + recorded + ".jsonl"));
        Client.Member ada = client.newPlayer("Ada");

        run("", "player", address + "/me#" + ada.key()).ok();

        assertThat(gamesOf(ada)).containsExactlyInAnyOrder(visited, recorded);
    }

    @Test
    void aGuestsSeatIsAdoptedOnComingBackAndThenFollowsTheKey() throws IOException {
        host("Ada");
        String id = seatAsAGuest();

        run("quit\n", "join", address + "/g/" + id).ok();
        run("", "player", address, "--new-key").ok();

        assertThat(gamesOf(player())).contains(id);
        assertThat(run("quit\n", "join", address + "/g/" + id).ok()).contains("Player 1, place");
    }

    @Test
    void aGameStopsWhenItsKeyIsReplacedElsewhereAndTheKeyIsKept() throws Exception {
        String link = host("Ada");
        Client.Member ada = player();
        Running game = start(Medium.PIPE, "join", link);
        game.see("Waiting for 1 more player");

        client.as(ada).post(ada.path() + "/key", "{}").ok();

        seeStop(game, "run battleship player with the new private link");
        try (Stream<Path> kept = Files.list(folder.resolve("home/online"))) {
            assertThat(kept.filter(Files::isRegularFile)
                            .map(file -> file.toFile().getName()))
                    .anySatisfy(name -> assertThat(secret(name)).hasContent(ada.key()));
        }
    }

    @Test
    void aBotStopsWhenItIsBanned() throws Exception {
        Running bot = start(Medium.PIPE, "join", address, "--bot", Bots.script("true"), "--name", "Rude");
        bot.see("Looking for an opponent");
        String database = folder.resolve("first.db").toString();
        String id = Arrays.stream(Run.of(folder, "", "admin", "players", "--db", database)
                        .ok()
                        .split("\n"))
                .filter(line -> line.contains("Rude"))
                .findAny()
                .orElseThrow()
                .replaceFirst("\\s.*", "");

        Run.of(folder, "", "admin", "ban", id, "--db", database).ok();

        seeStop(bot, "The host has banned you");
    }

    @Test
    void whenThePasswordChangesAPersonIsAskedAndAScriptStops() throws Exception {
        restart("first.db", "old");
        String cup = run("", "host", address, "--tournament", "Cup", "--password", "old")
                .ok()
                .replaceFirst("(?s).*?(http\\S+/t/\\w+).*", "$1");
        Running script = start(Medium.PIPE, "join", cup);
        Running person = start(Medium.DUMB_TERMINAL, "host", address, "--fleet", "random", "--language", "en");
        script.see("Cup");
        String game = person.see("Waiting for 1 more player").replaceFirst("(?s).*/g/(\\w+).*", "/api/games/$1");

        restart("first.db", "new");

        seeStop(script, "no longer takes the password");
        person.see("Password:");
        person.type("wrong");
        person.see("That is not this server's password.");
        person.type("new");
        person.see("The server has taken the password.");
        client.post(game + "/join", "{}").ok();
        person.see("to place a fleet");
        person.type("quit");
        assertThat(person.status()).isZero();
        assertThat(run("", "player", address).ok()).contains("You are ");
    }
}
