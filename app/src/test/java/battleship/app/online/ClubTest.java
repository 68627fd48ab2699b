package battleship.app.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.rules.Preset;
import battleship.server.Club;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.testbed.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The terminal and the host's commands, against a server with players. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClubTest {
    @TempDir
    Path folder;

    private Server server;
    private Client client;

    @BeforeEach
    void start() throws IOException {
        server = Server.start(new Settings(
                "127.0.0.1",
                0,
                database(),
                Duration.ofDays(1),
                Duration.ofDays(1),
                true,
                false,
                new Club("Harbour", "", "", "a b&é", true, true)));
        client = new Client(server.address()).with("Server-Password", "a%20b&%C3%A9");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private String database() {
        return folder.resolve("games.db").toString();
    }

    private Run run(String device, String typed, Object... arguments) {
        return Run.of(
                folder.resolve(device),
                typed,
                Stream.concat(Stream.of(arguments), Stream.of("--password", "a b&é"))
                        .toArray());
    }

    private CompletableFuture<Run> bot(String name, Object... arguments) {
        Object[] all = Stream.concat(
                        Stream.of(arguments),
                        Stream.of("--bot", name.equals("Other") ? "easy" : Bots.PYTHON, "--name", name, Bots.PATIENT))
                .toArray();
        return CompletableFuture.supplyAsync(() -> run("bots", "", all), job -> new Thread(job).start());
    }

    private static String lastWord(Run run) {
        return run.ok().strip().replaceFirst("(?s).*\\s", "");
    }

    @Test
    void thePasswordIsAskedForAndThenKept() {
        Path home = folder.resolve("home");
        assertThat(Run.of(home, "", "host", server.address()).refused()).contains("--password");
        assertThat(Run.of(home, "", "join", server.address(), "--password", "wrong")
                        .refused())
                .contains("not this server's password");
        run("home", "", "join", server.address()).ok();

        assertThat(Run.of(home, "leaders\n\nback\nopen\n", "join", server.address())
                        .ok())
                .contains("Harbour", "People", "Bots", "Open games");
    }

    @Test
    void aPrivateLinkCarriesTheGamesToAnotherTerminalUntilTheKeyIsReplaced() {
        String game = lastWord(run("home", "quit\n", "host", server.address(), "--name", "Ada", "--fleet", "random"));
        String link = lastWord(run("home", "", "player", server.address(), "--link"));

        assertThat(run("work", "", "player", link).ok()).contains("You are Ada.");
        assertThat(run("work", "mine\n1\nquit\n", "join", server.address()).ok())
                .contains("Ada (you)", "Waiting for 1 more player");
        run("work", "", "player", server.address(), "--new-key").ok();

        assertThat(run("work", "quit\n", "join", game).ok()).contains("Ada (you)");
        assertThat(run("home", "", "player", server.address()).refused()).contains("no longer knows");
        assertThat(run("work", "", "player", server.address(), "--data").json().at("/games/0/view/players/0/fleet"))
                .hasSize(5);
        assertThat(run("work", "", "player", server.address(), "--forget").status())
                .isZero();
        assertThat(client.get("/api/games/" + game.replaceFirst(".*/", "")).body())
                .doesNotContain("Ada");
    }

    @Test
    void aPlayerChatsAndReportsAndTheHostActsWhileTheServerRuns() throws InterruptedException {
        Client.Member rude = client.newPlayer("Rude");
        Client.Ticket seat = client.as(rude).create("{}");
        String link = server.address() + seat.game();

        assertThat(run("home", "say Hello there\nsay good luck\nsay\nreport the name\nquit\n", "join", link)
                        .ok())
                .contains("Nice shot!", "The host will see");

        assertThat(client.get(seat, "/chat").body()).contains("\"text\":\"Hello there\"", "\"reaction\":\"good-luck\"");
        assertThat(admin("reports").ok()).contains("\"Rude\"", rude.id(), "Note: the name", "Hello there");
        admin("rename", rude.id(), "Kind").ok();
        while (client.get(seat, "").body().contains("Rude")) {
            Thread.sleep(50);
        }
        assertThat(run("home", "resign\n", "join", link).ok())
                .contains("Kind wins")
                .doesNotContain("FAILED");
        admin("ban", server.address() + "/p/" + rude.id()).ok();
        assertThat(admin("players", "kind").ok()).contains("banned");
        assertThat(admin("retention", "30").ok())
                .contains("after 30 days")
                .isEqualTo(admin("retention").ok());
        assertThat(admin("retention", "0").refused()).contains("forever");
        assertThat(admin("ban", "Kind").refused()).contains("neither an id nor a link");
        admin("remove-game", link).ok();
        assertThat(admin("games", "--finished").ok()).contains("No finished games");
        assertThat(Run.of(folder, "", "admin", "games").refused()).contains("no database");
    }

    @Tag("long")
    @Test
    void aBotOnTheLadderMeetsAPersonAndThenAnotherBot() {
        CompletableFuture<Run> hunter = bot("Hunter", "join", server.address(), "--games", 2);

        String person = run(
                        "home", Run.everyCell(Preset.CLASSIC), "join", server.address(), "--pair", "--fleet", "random")
                .ok();
        Run other = bot("Other", "join", server.address(), "--games", 1).join();

        assertThat(person)
                .contains("Looking for an opponent", "Hunter (bot) fired", "Your rating: ", "Fair play checked");
        assertThat(other.out()).contains("Hunter (bot)", " wins!");
        assertThat(hunter.join().status()).as(hunter.join().err()).isZero();
        assertThat(run("home", "", "player", server.address()).ok())
                .contains("classic: ", "from 1 game", "Against Hunter");
    }

    @Test
    void botsPlayATournamentThatATerminalMadeAndStarted() throws Exception {
        Path rules = Files.writeString(folder.resolve("small.toml"), MockServer.RULES);
        String said = run(
                        "home",
                        "",
                        "host",
                        server.address(),
                        "--tournament",
                        "Cup",
                        "--rounds",
                        1,
                        "--rules",
                        rules,
                        "--clock",
                        600)
                .ok();
        String link = said.replaceFirst("(?s).*?(http\\S+/t/\\w+).*", "$1");
        List<CompletableFuture<Run>> bots = Stream.of("Ann", "Bob", "Cyd")
                .map(name -> bot(name, "join", link))
                .toList();
        while (client.get(link.replace(server.address() + "/t/", "/api/tournaments/"))
                        .ok()
                        .get("entrants")
                        .size()
                < 3) {
            Thread.sleep(50);
        }

        run("home", "start\n", "join", link).ok();

        assertThat(bots)
                .map(CompletableFuture::join)
                .allSatisfy(run ->
                        assertThat(run.out()).as(run.err()).contains("The tournament is over.", "Ann (bot)", "←"));
    }

    @Test
    void optionsThatDoNotFitTheAddressAreRefused() {
        assertThat(run("home", "", "join", server.address() + "/g/id", "--pair").refused())
                .contains("server's address");
        assertThat(run("home", "", "host", server.address(), "--rounds", 3).refused())
                .contains("--tournament");
        assertThat(run("home", "", "join", server.address() + "/mee#secret").refused())
                .doesNotContain("secret");
    }

    private Run admin(Object... arguments) {
        return Run.of(
                folder,
                "",
                Stream.of(List.of("admin"), List.of(arguments), List.of("--db", database()))
                        .flatMap(List::stream)
                        .toArray());
    }
}
