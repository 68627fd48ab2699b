package battleship.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import battleship.formats.input.BadInput;
import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Hit;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProtocolTest {
    private static String talk(Level level, String lines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new ProtocolPlayer(level, new SplittableRandom(1))
                .play(new ByteArrayInputStream(lines.getBytes(UTF_8)), new PrintStream(out, true, UTF_8));
        return out.toString(UTF_8);
    }

    @Test
    void classicIsAnnouncedWithNoOptions() {
        assertThat(Protocol.game(Preset.CLASSIC.rules()))
                .containsExactly(
                        "game classic",
                        "board 10 10",
                        "ship Carrier A1 B1 C1 D1 E1",
                        "ship Battleship A1 B1 C1 D1",
                        "ship Cruiser A1 B1 C1",
                        "ship Submarine A1 B1 C1",
                        "ship Destroyer A1 B1");
    }

    @Test
    void houseRulesAreCustomAndTheLetterIsAlwaysTheColumn() {
        ShipType tug = new ShipType("Old Tug", Shape.straight(3).orElseThrow());
        Rules rules = Preset.TABLETOP
                .rules()
                .with(new Board(2, 9))
                .with(List.of(tug, tug))
                .with(Spacing.APART)
                .with(Turn.SALVO);

        assertThat(Protocol.game(rules))
                .containsExactly(
                        "game custom",
                        "board 2 9",
                        "ship Old_Tug A1 A2 A3",
                        "ship Old_Tug A1 A2 A3",
                        "option touching no",
                        "option turn salvo",
                        "option named every-hit");
    }

    @Test
    void aBotAnswersOnlyHelloPlaceAndShoot() throws IOException {
        assertThat(
                        talk(
                                Level.HARD,
                                "hello 1\r\nweather fair\n\nopponent Bo\ngame classic\noption fog yes\nplace\nincoming A1 miss\nshoot 2\nend loss\nquit\nhello 1\n"))
                .matches("ready hard\nfleet Carrier( \\w+){5}; Battleship .*\nfire \\w+ \\w+\n");
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelFindsTheLastOpenCell(Level level) throws IOException {
        assertThat(
                        talk(
                                level,
                                "game custom\nboard 2 2\nship Old_Tug A1 B1\nresult A1 hit\nresult B1 miss\nresult B2 miss\nshoot 1\n"))
                .isEqualTo("fire A2\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "board ten ten|two numbers",
                "shoot 0|number of shots",
                "shoot 101|only 100 cells",
                "result K1 hit|off the board",
                "ship Tug A1 C1|not joined"
            })
    void aKnownLineThatMakesNoSenseIsNamed(String line, String cause) {
        assertThatThrownBy(() -> talk(Level.HARD, "game classic\n" + line + "\n"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("line 2", cause);
    }

    @Test
    void aTableIsAnnouncedWithEachFleetsWaters() {
        List<Player> players = List.of(Player.person("Ada"), Player.person("Bo B"), Player.person("Cy"));
        Setup setup = Setup.of(Preset.TABLETOP.rules(), players, Seas.OVERLAP, Attribution.ANONYMOUS)
                .orElseThrow();

        assertThat(TableProtocol.table(setup, Seat.SECOND))
                .containsExactly(
                        "option seas overlap",
                        "option hits anonymous",
                        "you 1",
                        "player 0 Ada",
                        "player 1 Bo B",
                        "player 2 Cy",
                        "waters 0 A1",
                        "waters 1 F1",
                        "waters 2 C6");
    }

    @Test
    void anAnonymousHitNamesOnlyTheListener() {
        List<Hit> hits = List.of(
                new Hit(Optional.of(Seat.SECOND), Answer.HIT), new Hit(Optional.empty(), Answer.sunk("Old Tug")));
        Shot shot = new Shot(9, Seat.FIRST, Optional.empty(), new Cell(4, 4), List.of(Seat.SECOND, Seat.THIRD), hits);

        assertThat(TableProtocol.lines(Event.Fired.of(List.of(shot))))
                .containsExactly("shot 0 E5 1 hit; 2 unknown; someone sunk Old_Tug");
    }

    /** Each level in it makes its views from the lines alone, so a line that is missing or wrong ends in a refusal. */
    @ParameterizedTest
    @CsvSource({
        "SALVO, SEPARATE, NAMED, 3",
        "RUSSIAN, SHARED, NAMED, 4",
        "TABLETOP, OVERLAP, ANONYMOUS, 8",
        "RACE, SEPARATE, NAMED, 2"
    })
    void levelsPlayAWholeGameFromTheLinesOfProtocolTwo(Preset preset, Seas seas, Attribution attribution, int seats) {
        Setup setup = Setup.of(
                        Protocol.labelled(preset.rules()),
                        Collections.nCopies(seats, Player.person("Ada")),
                        seas,
                        attribution)
                .orElseThrow();
        Game game = Game.start(setup);
        for (Seat owner : setup.owners()) {
            game = game.play(new Move.Place(
                            owner,
                            new Layouts(setup.dock(owner))
                                    .next(new SplittableRandom(owner.index()))
                                    .orElseThrow()))
                    .orElseThrow();
        }
        List<TablePlayer> players = setup.seats().stream()
                .map(seat -> new TablePlayer(setup, seat, new Strategy(Level.HARD, new SplittableRandom(seat.index()))))
                .toList();
        while (game.turn().isPresent()) {
            Seat seat = game.turn().get();
            String answer = Line.of(players.get(seat.index()).fire()).rest();
            int version = game.publicView().version();
            game = game.play(
                            seas == Seas.SEPARATE && preset != Preset.RACE
                                    ? TableProtocol.readAimed(answer, seat, setup)
                                    : new Move.Fire(seat, Optional.empty(), Protocol.readCells(answer)))
                    .orElseThrow();
            for (Seat listener : setup.seats()) {
                View view = game.viewFor(listener);
                TablePlayer player = players.get(listener.index());
                view.events().after(version).stream()
                        .flatMap(event -> TableProtocol.lines(event).stream())
                        .forEach(line -> player.hear(Line.of(line)));
            }
        }

        assertThat(game.publicView().departures()).isNotEmpty().allMatch(out -> out.exit() == Exit.SUNK);
    }

    @Test
    void aLevelAimsAtTheOpponentThatItHasWounded() throws IOException {
        String table = "hello 2\ngame classic\nyou 1\nplayer 0 A\nplayer 1 B\nplayer 2 C\n";

        assertThat(talk(Level.HARD, table + "place\nshot 0 E5 2 hit\naim 0:1 2:1\nout 2 resigned\naim 0:1\n"))
                .matches("ready protocol=2 hard\nfleet .*\nfire 2 (D5|F5|E4|E6)\nfire 0 \\w+\n");
        assertThatThrownBy(() -> talk(Level.HARD, table + "shot 0 K1 2 hit\n"))
                .hasMessageContainingAll("line 7", "outside");
    }

    @Property(seed = "1", tries = 400)
    void aHostThatLiesGetsAnswersOrANamedError(@ForAll Level level, @ForAll long seed) throws IOException {
        List<String> lines = List.of(
                "game solo-4",
                "game custom",
                "board 3 3",
                "board 1 99",
                "ship Tug A1 B1",
                "ship Dot A1",
                "option touching no",
                "place",
                "shoot 1",
                "shoot 3",
                "result %s hit",
                "result %s miss",
                "result %s sunk small",
                "result %s sunk Tug",
                "result %s hit large",
                "incoming %s hit",
                "reveal Tug %s A1",
                "end win",
                "opponent Bo",
                "game custom\nboard 3 3\nship Tug A1 B1\nyou 0\nplayer 0 A\nplayer 1 B\nplayer 2 C",
                "option seas shared",
                "shot 2 %s 1 hit; someone sunk Tug",
                "shot 0 %s 2 sunk Tug",
                "out 1 sunk",
                "option sinkings untold",
                "weapon Net strike 2 A1 B1",
                "weapon Ear scan 2 A1 C1",
                "weapon Eel torpedo 1",
                "carried Net Tug",
                "armed Net:1 Ear:2 Eel:1",
                "scan %s contact",
                "scan %s clear",
                "used 0 1 Net %s right",
                "scan 0 1 %s clear",
                "aim 1:1");
        Random random = new Random(seed);
        String talk = "game solo-4\n"
                + random.ints(20, 0, lines.size())
                        .mapToObj(line ->
                                lines.get(line).formatted("" + (char) ('A' + random.nextInt(3)) + random.nextInt(1, 4))
                                        + "\n")
                        .collect(joining());
        try {
            assertThat(talk(level, talk).lines()).allMatch(answer -> answer.matches("(fire|use|fleet) .+"));
        } catch (BadInput named) {
            assertThat(named).hasMessageStartingWith("line ");
        }
    }

    @Test
    void theRulesOfOtherTablesAreAnnouncedAndPiecedTogetherAgain() {
        ShipType eel = new ShipType("Old Eel", Shape.straight(3).orElseThrow(), Bending.BENDS, 2);
        ShipType seaplane = new ShipType("Seaplane", Shape.drawn(".#.\n#.#").orElseThrow());
        Rules rules = Preset.BLIND_SALVO
                .rules()
                .with(Spacing.CORNERS)
                .with(List.of(eel, seaplane))
                .with(Letters.of("АБВГДЕЖЗИК"));
        List<String> lines = Protocol.game(rules);
        AnnouncedRules heard = new AnnouncedRules("custom");

        lines.stream()
                .map(Line::of)
                .filter(line -> line.word().equals("ship"))
                .forEach(line -> heard.ship(line.rest()));
        lines.stream()
                .map(Line::of)
                .filter(line -> line.word().equals("option"))
                .forEach(line -> heard.option(Line.of(line.rest())));

        assertThat(lines)
                .endsWith(
                        "option touching no",
                        "option touching corners",
                        "option turn salvo",
                        "option answers totals",
                        "option bends yes",
                        "option ship-shots Old_Eel 2",
                        "option rigid Seaplane");
        assertThat(heard.rules().fleet())
                .extracting(ShipType::bending, ShipType::shots)
                .containsExactly(tuple(Bending.BENDS, 2), tuple(Bending.RIGID, 1));
        assertThat(heard.rules())
                .extracting(Rules::spacing, Rules::answers)
                .containsExactly(Spacing.CORNERS, Answers.TOTALS);
    }

    @ParameterizedTest
    @EnumSource(names = {"HARD", "EXPERT"})
    void aLevelReasonsFromTotals(Level level) throws IOException {
        String game =
                "game custom\nboard 4 2\nship Tug A1 B1\noption turn salvo\noption shots 2\noption answers totals\n";

        assertThat(
                        talk(
                                level,
                                game
                                        + "result A1 unknown\nresult D2 unknown\ntotal A1 D2 1 hit\ntotal D1 C2 0 hits\nshoot 2\n"))
                .isIn("fire B1 A2\n", "fire A2 B1\n");
        assertThat(talk(
                        level,
                        game
                                + "you 0\nplayer 0 A\nplayer 1 B\nshot 0 A1 1 unknown\nshot 0 D2 1 unknown\ntotal 0 1 hit\n"
                                + "shot 0 D1 1 unknown\nshot 0 C2 1 unknown\ntotal 0\naim 1:2\n"))
                .isIn("fire 1 B1 A2\n", "fire 1 A2 B1\n");
    }
}
