package battleship.terminal.screen;

import static battleship.terminal.screen.Keys.BACKSPACE;
import static battleship.terminal.screen.Keys.DOWN;
import static battleship.terminal.screen.Keys.ESCAPE;
import static battleship.terminal.screen.Keys.UP;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.Languages;
import battleship.rules.Answers;
import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.port.Port;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import battleship.terminal.local.LocalHost;
import battleship.terminal.local.MainMenu;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A person's way through the menu, a game, its result and its review, on the full screen. */
class LocalPlayTest {
    private static final ScreenSize SIZE = new ScreenSize(80, 24);
    private static final String END = "\u001b[F";
    private static final String NOTHING = "\u001b[99~";
    private static final String RESIGN = ESCAPE + "r";

    /** Grading goes on in the background, and the list of mistakes waits for it. */
    private static final String GRADED = "!" + ESCAPE + NOTHING;

    private static final Rules SMALL = Preset.CLASSIC
            .rules()
            .with(new Board(5, 5))
            .with(Preset.CLASSIC.rules().shipTypes().subList(2, 5));

    @TempDir
    Path data;

    private final List<LocalHost> hosts = new ArrayList<>();

    @AfterEach
    void close() {
        hosts.forEach(LocalHost::close);
        Language.use(Language.ENGLISH, Languages::all);
    }

    private Io io() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        return new Io(InputStream.nullInputStream(), nowhere, nowhere, Medium.TERMINAL, data);
    }

    /** As a new run of the program has it. */
    private LocalHost host() {
        hosts.forEach(LocalHost::close);
        hosts.add(new LocalHost(io(), new SplittableRandom(1), (commands, version) -> {
            throw new AssertionError();
        }));
        return hosts.get(hosts.size() - 1);
    }

    private Screen menu(LocalHost host) {
        return new MainMenu(
                        io(),
                        host,
                        () -> LocalDateTime.of(2026, 12, 25, 20, 30),
                        address -> Verdict.accept(Screens.goodbye()))
                .open();
    }

    private String fromTheMenu(String keys) {
        return Viewer.after(menu(host()), keys, SIZE);
    }

    private String playing(Rules rules, String level, String keys) {
        LocalHost host = host();
        menu(host);
        Port port =
                host.open(rules, List.of(Player.HUMAN, level), Seas.SEPARATE).orElseThrow();
        return Viewer.after(host.screenFor(port), keys, SIZE);
    }

    private String playing(String keys) {
        return playing(SMALL, "easy", keys);
    }

    @Test
    void theMenuOffersOnlyWhatThereIsToDo() {
        assertThat(fromTheMenu(""))
                .contains("> 1  computer", "2  daily", "odds")
                .doesNotContain("resume", "saved games");
        assertThat(fromTheMenu("\r\r")).contains("> 2  medium");
        playing("");

        assertThat(fromTheMenu("")).contains("> 1  resume", "saved games");
        assertThat(fromTheMenu("games\r")).contains("Unfinished", "Press Enter to open it");
        assertThat(fromTheMenu("odds\r\r" + ESCAPE)).contains("Which rules?");
    }

    @Test
    void shipsThatTouchAreToldApart() {
        assertThat(playing("a1 right\ra2 right\rd1 right\r"))
                .contains(" 1  ◄═════►  ◄══►", " 2  ◄═════►  ·", "Afloat: Cruiser\u00a03, Submarine\u00a03,");
    }

    @Test
    void aRandomFleetIsShownBeforeItIsKept() {
        String first = playing("*");
        String ships = first.lines().skip(3).findFirst().orElseThrow();

        assertThat(first).contains("Start with this fleet?");
        assertThat(playing("**")).contains("Start with this fleet?").isNotEqualTo(first);
        assertThat(playing("\r*" + BACKSPACE)).contains("place your Submarine");
        assertThat(playing("*\r")).contains(ships, "Your turn, fire 1 shot");
    }

    @Test
    void theNewsSaysYouInOneLineAShotUnderALegendThatStays() {
        String screen = playing("*\r" + everyCell().substring(0, 3 * 9) + Keys.PAGE_UP + "x");

        assertThat(screen)
                .contains("◄═► ship  o miss", " You fired: D2", " Computer fired: ")
                .doesNotContain("Player 1");
        assertThat(playing("*\r" + everyCell() + Keys.PAGE_UP))
                .containsPattern("# \\w+ fired: .. sunk")
                .doesNotContain("sank");
    }

    @Test
    void theCursorEnclosesAChance() {
        assertThat(playing("*\rhint\r")).containsPattern("\\[\\d\\d]").doesNotContain("<");
    }

    @Test
    void theResultComesFirstAndLeadsBackToTheMenu() {
        String keys = "*\rhint\ra1\r" + RESIGN;

        assertThat(playing(keys + GRADED)
                        .lines()
                        .skip(10)
                        .filter(not(String::isBlank))
                        .limit(5))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("███ You lose ███"),
                        line -> assertThat(line).matches("You: 1 shot · Accuracy \\d+ · .*[Ll]uck.* · 1 mistake"),
                        line -> assertThat(line).startsWith("Computer (easy): 1 shot"),
                        line -> assertThat(line).contains("Review your 1 mistake"),
                        line -> assertThat(line).isEqualTo("Against easy: won 0, lost 1 · Played with hints"));
        assertThat(fromTheMenu("games\r")).containsPattern("Lost · 1 shot · Accuracy \\d+ · hints · easy");
        assertThat(playing("*\r" + RESIGN + "\r")).contains("Rematch?").doesNotContain("hints");
        assertThat(playing("*\r" + RESIGN + "no\r")).contains("Play against the computer");
    }

    @Test
    void aWinOffersTheNextLevel() {
        LocalHost host = host();
        Port port =
                host.open(SMALL, List.of(Player.HUMAN, "medium"), Seas.SEPARATE).orElseThrow();
        port.send(new Move.Place(
                Seat.FIRST,
                host.placer()
                        .complete(port.publicView().setup().dock(Seat.FIRST))
                        .orElseThrow()));
        String winning = port.viewFor(Seat.SECOND).ownFleet().orElseThrow().cells().stream()
                .map(cell -> SMALL.cellNames().name(cell) + "\r")
                .collect(joining());

        assertThat(Viewer.after(host.screenFor(port), winning + "+*\r", SIZE))
                .contains("Computer (hard)", "fire 1 shot");
        assertThat(fromTheMenu("computer\r\r")).contains("> 3  hard");
    }

    @Test
    void mistakesAreListedAndGoneTo() {
        String keys = "*\ra1\rg7\r" + RESIGN;
        UnaryOperator<String> after = more -> playing(SMALL.with(new Board(7, 7)), "easy", keys + more);

        assertThat(after.apply("!")).contains("2 mistakes", "A1  Step 1:", "G7  Step 3:");
        assertThat(after.apply("!" + DOWN + "\r")).contains("A mistake: G7", "Step 3 of 5");
        assertThat(after.apply(">" + DOWN + DOWN)).contains("Step 3 of 5", "no more mistakes");
        assertThat(after.apply(">" + END + UP + UP)).contains("Step 1 of 5");
        assertThat(after.apply(">" + END)).contains("You: hits ahead or behind", "   0┃━━━━\n", "     ! !\n");
    }

    @Test
    void pencilMarksOutlastTheProgram() {
        playing(SMALL.with(Answers.TOTALS).with(Turn.SALVO), "easy", "*\r." + DOWN + ".." + DOWN + "...");

        assertThat(fromTheMenu("resume\r")).containsPattern(" 1 \\[x].*\n.* 2  - .*\n.* 3  · ");
    }

    @Test
    void aPastDayIsPlayedFromTheCalendarAndLeavesTheStreakAlone() throws IOException {
        Files.writeString(data.resolve("daily.txt"), "2026-12-24 sunk\n2026-12-24 shots 50 par 45\n");

        assertThat(fromTheMenu("")).contains("1-day streak");
        assertThat(fromTheMenu("daily\r3\r" + RESIGN + "yes\r"))
                .contains("Daily hunt, 2026-12-23", "Resigned after 0 shots", "does not count for the streak");
        assertThat(fromTheMenu("daily\r"))
                .contains(
                        "2026-12-24  Sunk in 50 shots, par 45",
                        "played later",
                        "1-day streak · Best streak: 1",
                        "in 3 h 30 min");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "es", "fr", "ja", "pt-BR", "ru"})
    void theResultAndTheMenusAreWholeInEachLanguage(String tag) {
        Language.use(Languages.find(tag).orElseThrow(), Languages::all);

        String result = playing("*\rhint\ra1\r" + RESIGN + GRADED);

        assertThat(result)
                .contains(
                        Message.of("headline.you-lose").text(),
                        Message.of("over.look-back").with("count", 1).text());
        assertThat(fromTheMenu(""))
                .contains(
                        Message.of("menu.online.about").text(),
                        Message.of("menu.daily.about").text());
        assertThat(fromTheMenu("daily\r")).contains(Message.of("calendar.past").text());
    }

    private static String everyCell() {
        return SMALL.board().cells().stream()
                .map(cell -> SMALL.cellNames().name(cell) + "\r")
                .collect(joining());
    }
}
