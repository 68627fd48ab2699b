package battleship.table;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.formats.json.ViewReader;
import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.Weapon;
import battleship.rules.game.Attribution;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Scan;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Stock;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.solver.FleetGenerator;
import battleship.solver.play.Level;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for every game, whatever its options. */
class ContractTest {
    private static final List<String> SHAPES = List.of(
            "#", "##", "###", "#.\n#.\n##", "##\n##", "###\n.#.", ".##\n##.", "#.#\n###", ".#.\n#.#", "#.\n.#", "####");

    private static final Level[] QUICK = {Level.EASY, Level.MEDIUM, Level.HARD};

    private static <T> T any(RandomGenerator random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Setup setup(Supplier<Rules> rules, int mostSeats, Level[] levels, RandomGenerator random) {
        return Stream.generate(() -> {
                    Rules chosen = rules.get();
                    int seats = random.nextInt(
                            chosen.contest().fewestPlayers(),
                            Math.min(mostSeats, chosen.contest().mostPlayers()) + 1);
                    // The levels that search take most of the time, so a table has one of them at most.
                    List<String> kinds =
                            new ArrayList<>(List.of(any(random, levels).toString()));
                    while (kinds.size() < seats) {
                        kinds.add(
                                random.nextInt(kinds.size() + 1),
                                any(random, QUICK).toString());
                    }
                    return Setup.of(
                                    chosen,
                                    Lineup.of(kinds).orElseThrow(),
                                    any(random, Seas.values()),
                                    any(random, Attribution.values()))
                            .map(alone ->
                                    alone.inTeams(random.nextInt(2, 4)).value().orElse(alone));
                })
                .flatMap(setup -> setup.value().stream())
                .filter(setup ->
                        FleetGenerator.of(setup.rules()).next(random).value().isPresent())
                .findFirst()
                .orElseThrow();
    }

    private static Rules houseRules(RandomGenerator random, int longestSide) {
        Bending bending = any(random, Bending.values());
        boolean shotsDiffer = random.nextInt(4) == 0;
        Turn turn = random.nextBoolean() ? Turn.SALVO : any(random, Turn.values());
        List<ShipType> fleet = random.ints(random.nextInt(1, 5), 0, SHAPES.size())
                .mapToObj(shape -> new ShipType(
                        "Ship " + shape,
                        Shape.drawn(SHAPES.get(shape)).orElseThrow(),
                        SHAPES.get(shape).contains("\n") ? Bending.RIGID : bending,
                        shotsDiffer && turn == Turn.SALVO ? 1 + shape % 3 : 1))
                .toList();
        return new Rules(
                "random",
                new Board(random.nextInt(4, longestSide + 1), random.nextInt(4, longestSide + 1)),
                fleet,
                any(random, Spacing.values()),
                turn,
                any(random, Disclosure.values()),
                any(random, Labels.values()),
                random.nextInt(3) > 0 ? Contest.BATTLE : any(random, Contest.values()),
                turn == Turn.SALVO && random.nextInt(3) == 0
                        ? OptionalInt.of(random.nextInt(1, 6))
                        : OptionalInt.empty(),
                turn == Turn.SALVO ? any(random, Answers.values()) : Answers.EACH_SHOT,
                random.nextBoolean() ? Letters.LATIN : Letters.of("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ"),
                turn != Turn.SALVO && random.nextInt(3) > 0 ? weapons(fleet, random) : List.of());
    }

    private static List<Weapon> weapons(List<ShipType> fleet, RandomGenerator random) {
        List<Weapon> weapons = new ArrayList<>();
        for (Weapon.Kind kind : Weapon.Kind.values()) {
            Shape shape = Shape.pattern(random.nextInt(4) == 0 ? "#.#" : SHAPES.get(random.nextInt(SHAPES.size())))
                    .orElseThrow();
            weapons.add(new Weapon(
                    kind.name(),
                    kind,
                    Optional.of(shape).filter(drawn -> kind != Weapon.Kind.TORPEDO),
                    Optional.of(fleet.get(random.nextInt(fleet.size())).name()).filter(ship -> random.nextInt(4) == 0),
                    random.nextInt(1, 3)));
        }
        return weapons;
    }

    @ParameterizedTest
    @EnumSource
    void aGameOfEachPresetKeepsTheContract(Preset preset) {
        RandomGenerator random = new SplittableRandom(preset.name().hashCode());
        check(setup(preset::rules, 2, QUICK, random), random);
    }

    @Property(seed = "2", tries = 70, shrinking = ShrinkingMode.OFF)
    void gamesOfRandomOptionsKeepTheContract(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        check(setup(() -> houseRules(random, 6), 8, QUICK, random), random);
    }

    @Property(seed = "3", tries = 8, shrinking = ShrinkingMode.OFF)
    void soDoThoseOfTheLevelsThatSearch(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Level[] searching =
                Stream.of(Level.values()).filter(not(List.of(QUICK)::contains)).toArray(Level[]::new);
        check(setup(() -> houseRules(random, 5), 3, searching, random), random);
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource
    void soDoManyLargerGamesOfEveryLevel(Preset preset) {
        RandomGenerator random = new SplittableRandom(preset.name().hashCode());
        for (int game = 0; game < 14; game++) {
            Supplier<Rules> rules = game < 2 ? preset::rules : () -> houseRules(random, 8);
            check(setup(rules, 8, Level.values(), random), random);
        }
    }

    private static void check(Setup setup, RandomGenerator random) {
        List<Move> moves = playToTheEnd(setup, random);
        Game end = replay(setup, moves);

        Game loaded = GameRecord.read(RecordLines.of(setup, moves)).last();
        assertThat(views(loaded)).isEqualTo(views(end));
        for (Game moment : List.of(end, replay(setup, moves.subList(0, random.nextInt(moves.size()))))) {
            assertThat(views(moment))
                    .allSatisfy(view -> assertThat(ViewReader.read(Json.readObject(Json.write(ViewJson.write(view)))))
                            .isEqualTo(view));
        }
        assertThat(HonestServer.report(setup, moves, random))
                .hasSize(Math.min(1, end.publicView().turns().size()))
                .allMatch(line -> line.startsWith("Fair play checked"));
        for (Event.Left departure : end.publicView().departures()) {
            if (setup.owners().contains(departure.seat())) {
                assertThat(end.publicView()
                                .shipsAfloat(departure.seat())
                                .orElseThrow()
                                .isEmpty())
                        .isEqualTo(departure.exit() == Exit.SUNK);
            } else {
                assertThat(departure.exit()).as("a racer has no fleet to sink").isEqualTo(Exit.RESIGNED);
            }
        }
        assertThat(end.publicView().shots())
                .allSatisfy(shot -> assertThat(shot.reached())
                        .doesNotContainAnyElementsOf(setup.teams().of(shot.seat())));
        if (setup.rules().contest() == Contest.BATTLE) {
            assertThat(end.publicView().winners())
                    .containsAll(end.publicView().playing())
                    .hasSameSizeAs(setup.teams().of(Seat.FIRST));
        }
        if (setup.rules().disclosure() == Disclosure.NEVER) {
            assertThat(ViewJson.write(end.publicView()).get("shots").findValues("ship"))
                    .isEmpty();
        }
        if (setup.rules().disclosure() == Disclosure.UNTOLD) {
            JsonNode going = ViewJson.write(
                    replay(setup, moves.subList(0, moves.size() - 1)).publicView());
            assertThat(going.findValuesAsText("result")).doesNotContain("sunk");
            assertThat(going.get("shots").findValues("ship")).isEmpty();
            assertThat(going.findValues("afloat")).isEmpty();
            assertThat(going.findValues("afloatCount")).isEmpty();
            assertThat(going.findValues("wrecks")).allMatch(JsonNode::isEmpty);
        }
        if (setup.rules().answers() == Answers.TOTALS) {
            noTotalDependsOnWhichShotHit(setup, moves, random);
        }
        noViewDependsOnAnUnhitShip(
                setup,
                moves.subList(0, Math.min(moves.size() - 1, setup.owners().size() + random.nextInt(12))),
                random);
    }

    private static List<Move> playToTheEnd(Setup setup, RandomGenerator random) {
        Computers computers = new Computers(random);
        List<Move> moves = new ArrayList<>();
        Game game = Game.start(setup);
        while (game.phase() != Phase.OVER) {
            assertThat(moves.size())
                    .as("a game ends")
                    .isLessThan(setup.owners().size()
                                    * (setup.rules().board().cells().size() + 2)
                            + 3 * setup.seats().size()
                            + 8);
            View view = game.publicView();
            Move move = game.phase() == Phase.BATTLE && random.nextInt(300) == 0
                    ? Move.Resign.by(
                            view.playing().get(random.nextInt(view.playing().size())))
                    : anyUse(view, random)
                            .orElse(computers
                                    .move(game.viewFor(view.toMove().get(0)))
                                    .orElseThrow());
            if (move instanceof Move.Fire fire) {
                assertThat(view.worthFiring(fire).refusal())
                        .as("no shot into proven water")
                        .isEmpty();
            }
            game = game.play(move).orElseThrow();
            moves.add(move);
        }
        return moves;
    }

    /** Now and then a weapon that no level would choose. */
    private static Optional<Move> anyUse(View view, RandomGenerator random) {
        if (view.turn().isEmpty() || view.rules().weapons().isEmpty() || random.nextInt(3) > 0) {
            return Optional.empty();
        }
        Seat seat = view.turn().get();
        List<Move> uses = new ArrayList<>();
        for (Stock stock : view.stocks(seat)) {
            for (TargetArea area : stock.left() > 0 ? view.targetAreas(seat) : List.<TargetArea>of()) {
                Cells waters = area.waters();
                stock.weapon().headings().stream()
                        .flatMap(heading ->
                                waters.stream().map(cell -> Use.through(stock.weapon(), cell, heading, waters)))
                        .distinct()
                        .filter(use -> use.covered(waters).stream().anyMatch(area.open()::contains))
                        .forEach(use -> uses.add(new Move.Fire(seat, area.target(), use)));
            }
        }
        return uses.isEmpty() ? Optional.empty() : Optional.of(uses.get(random.nextInt(uses.size())));
    }

    /** Moves one unhit ship to another place that nobody has fired on or scanned. Nobody but its owner and their partners may notice. */
    private static void noViewDependsOnAnUnhitShip(Setup setup, List<Move> moves, RandomGenerator random) {
        Game original = replay(setup, moves);
        for (int index = 0; index < moves.size(); index++) {
            if (moves.get(index) instanceof Move.Place place) {
                Tracking told = original.publicView().scoreboard().tracking(place.seat());
                Cells tried = told.scans().stream().map(Scan::cells).reduce(told.tried(), Cells::union);
                Optional<Fleet> moved = withOneShipMoved(place.fleet(), setup.dock(place.seat()), tried, random);
                if (moved.isPresent()) {
                    List<Move> otherMoves = new ArrayList<>(moves);
                    otherMoves.set(index, new Move.Place(place.seat(), moved.get()));
                    Game other = replay(setup, otherMoves);
                    assertThat(other.publicView()).isEqualTo(original.publicView());
                    assertThat(setup.seats())
                            .allSatisfy(seat -> assertThat(other.viewFor(seat).equals(original.viewFor(seat)))
                                    .isEqualTo(!setup.teams().of(place.seat()).contains(seat)));
                }
            }
        }
    }

    /** Fires each volley's cells in another order. The table must hear the same totals, and no more. */
    private static void noTotalDependsOnWhichShotHit(Setup setup, List<Move> moves, RandomGenerator random) {
        List<Move> shuffled = new ArrayList<>(moves);
        shuffled.replaceAll(move -> {
            if (move instanceof Move.Fire fire) {
                List<Cell> cells = new ArrayList<>(fire.cells());
                Collections.rotate(cells, random.nextInt(cells.size()));
                return new Move.Fire(fire.seat(), fire.target(), cells);
            }
            return move;
        });
        Function<View, List<JsonNode>> totals = view -> ViewJson.write(view)
                .get("shots")
                .valueStream()
                .peek(shot -> assertThat(shot.fieldNames()).toIterable().doesNotContain("result", "ship", "hits"))
                .filter(shot -> shot.has("total"))
                .map(shot -> shot.at("/total/hits"))
                .toList();
        assertThat(views(replay(setup, shuffled)).stream().map(totals))
                .isEqualTo(views(replay(setup, moves)).stream().map(totals).toList());
    }

    private static Optional<Fleet> withOneShipMoved(Fleet fleet, Dock empty, Cells tried, RandomGenerator random) {
        return fleet.ships().stream()
                .filter(ship -> ship.cells().stream().noneMatch(tried::contains))
                .findFirst()
                .flatMap(unhit -> {
                    Dock rest = empty.placeAll(fleet.ships().stream()
                                    .filter(not(unhit::equals))
                                    .toList())
                            .orElseThrow();
                    List<Ship> elsewhere = rest
                            .waiting()
                            .get(0)
                            .placements(rest.freeCells().without(tried))
                            .stream()
                            .filter(not(unhit::equals))
                            .toList();
                    return elsewhere.isEmpty()
                            ? Optional.empty()
                            : rest.place(elsewhere.get(random.nextInt(elsewhere.size())))
                                    .then(Dock::launch)
                                    .value();
                });
    }

    private static Game replay(Setup setup, List<Move> moves) {
        Game game = Game.start(setup);
        for (Move move : moves) {
            game = game.play(move).orElseThrow();
        }
        return game;
    }

    private static List<View> views(Game game) {
        return Stream.concat(
                        Stream.of(game.publicView()),
                        game.setup().seats().stream().map(game::viewFor))
                .toList();
    }
}
