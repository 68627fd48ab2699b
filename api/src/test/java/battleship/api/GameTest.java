package battleship.api;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.NOBODY;
import static battleship.rules.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import battleship.rules.Verdict;
import battleship.solver.FleetGenerator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final Cell E5 = Notation.cell(CLASSIC, "e 5").orElseThrow();

    /** Fires at the first open cells of the first target. */
    private static class Reader implements Player {
        final List<View> ends = new ArrayList<>();

        @Override
        public Fleet place(View view) {
            return fleet(view.rules());
        }

        @Override
        public Volley fire(View view) {
            Seat target = view.targets().get(0);
            return Volley.at(target, view.open(target).subList(0, view.volleySize(target)));
        }

        @Override
        public void gameOver(View view) {
            ends.add(view);
        }
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void aPlayerOfOnesOwnPlaysEveryPresetToItsEnd(Preset preset) {
        Reader reader = new Reader();
        Game.Builder builder =
                Game.builder(preset.rules()).random(new Random(1)).player("Reader", reader);
        for (int seat = 1; seat < Math.min(3, preset.rules().contest().mostPlayers()); seat++) {
            builder.player("Hard " + seat, Level.HARD.player(new Random(seat)));
        }

        View end = builder.start().orElseThrow().spectatorView();

        assertThat(end.isOver()).isTrue();
        assertThat(reader.ends).singleElement().extracting(View::shots).isEqualTo(end.shots());
        assertThat(Stream.concat(
                        end.shots().stream().map(Shot::target),
                        end.totals().stream().map(Total::target)))
                .isNotEmpty()
                .allSatisfy(target -> assertThat(end.fleet(target)).isPresent());
    }

    @Test
    void aPersonPlacesAndFiresAndTheLevelReplies() {
        Game game = againstHard();

        View view = game.fire(FIRST, Volley.at(E5)).orElseThrow();

        assertThat(view.shots()).extracting(Shot::seat).containsExactly(FIRST, SECOND);
        assertThat(view.shots().get(0).cell()).isEqualTo(new Cell(4, 4));
        assertThat(view.open(SECOND)).hasSize(99).doesNotContain(E5);
        assertThat(view.fleet(FIRST)).contains(fleet(CLASSIC));
        assertThat(view.fleet(SECOND)).isEmpty();
        assertThat(game.spectatorView().fleet(FIRST)).isEmpty();
        assertThat(game.view(SECOND).targets()).isEmpty();
        assertThat(game.resign(FIRST).orElseThrow().winner()).contains(SECOND);
    }

    @Test
    void aRefusedMoveChangesNothing() {
        Game game = againstHard();
        game.fire(FIRST, Volley.at(E5)).orElseThrow();

        assertThat(reason(game.fire(FIRST, Volley.at(E5)))).isEqualTo(Reason.REPEAT);
        assertThat(reason(game.fire(SECOND, Volley.at(E5)))).isEqualTo(Reason.OUT_OF_TURN);
        assertThat(reason(game.resign(Seat.EIGHTH))).isEqualTo(Reason.NOT_NOW);
        assertThat(reason(Notation.cell(CLASSIC, "K1"))).isEqualTo(Reason.OFF_BOARD);
        assertThat(game.view(FIRST).shots()).hasSize(2);
    }

    @Test
    void aGameThatCannotBePlayedIsRefused() {
        assertThat(reason(Game.builder(CLASSIC).person("Ada").start())).isEqualTo(Reason.LIMIT);
        assertThat(reason(Game.builder(CLASSIC.with(new Board(5, 5)).with(Spacing.APART))
                        .person("Ada")
                        .person("Bo")
                        .start()))
                .isEqualTo(Reason.CANNOT_FIT);
    }

    @Test
    void theHiddenFleetHasNoView() {
        Game solo = Game.builder(Preset.SOLO_4.rules()).person("Ada").start().orElseThrow();

        assertThat(solo.view(FIRST).targets()).containsExactly(NOBODY);
        assertThatThrownBy(() -> solo.view(NOBODY)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aPlayersIllegalMoveThrowsWithItsReason() {
        Player stubborn = new Reader() {
            @Override
            public Volley fire(View view) {
                return Volley.at(E5);
            }
        };

        assertThatThrownBy(Game.builder(CLASSIC).player("A", stubborn).player("B", new Reader())::start)
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("E5");
    }

    @Test
    void aLevelCanBeAskedAboutAnyViewInAnyOrder() {
        Game game = againstHard();
        Player adviser = Level.HARD.player(new Random(2));
        List<View> views = new ArrayList<>();
        for (View view = game.view(FIRST); !view.isOver(); ) {
            views.add(view);
            view = game.fire(FIRST, adviser.fire(view)).orElseThrow();
        }
        Collections.shuffle(views, new Random(3));

        for (View view : views) {
            Cell advised = adviser.fire(view).cells().get(0);
            assertThat(view.open(SECOND)).contains(advised);
            assertThat(Odds.of(view, SECOND).orElseThrow().chance(advised)).isPositive();
        }
        assertThatThrownBy(() -> adviser.fire(game.view(FIRST))).hasMessageContaining("not this view's turn");
    }

    @Test
    void oddsAreCountedFromAShotLog() {
        Odds empty = Odds.of(CLASSIC, List.of()).orElseThrow();
        Odds hit = Odds.of(CLASSIC, List.of("A1 hit", "B1 miss")).orElseThrow();

        assertThat(empty.isExact()).isTrue();
        assertThat(empty.layouts()).isEqualTo(30_093_975_536L);
        assertThat(empty.layouts(new Cell(0, 0))).isEqualTo(2_407_483_864L);
        assertThat(hit.best()).contains(Notation.cell(CLASSIC, "A2").orElseThrow());
        assertThat(hit.chance(hit.best().orElseThrow())).isEqualTo(1);
        assertThat(reason(Odds.of(CLASSIC, List.of("A1 sunk Carrier")))).isEqualTo(Reason.MEANINGLESS);
    }

    @Test
    void aShotLogIsReadAsItsFileIs() {
        Odds odds = Odds.of(CLASSIC, List.of("My game", "", "1. A1 hit", "2. B1 water"))
                .orElseThrow();

        assertThat(odds.best()).contains(Notation.cell(CLASSIC, "A2").orElseThrow());
        assertThat(odds.skipped()).singleElement().asString().startsWith("Line 1: \"My game\" was skipped");
        assertThat(Odds.of(CLASSIC, List.of("", "K1 miss"))
                        .refusal()
                        .orElseThrow()
                        .message())
                .startsWith("line 2: K1 is off the board");
    }

    private static Game againstHard() {
        Game game = Game.builder(CLASSIC)
                .person("Ada")
                .player("Hard", Level.HARD.player(new Random(1)))
                .start()
                .orElseThrow();
        game.place(FIRST, fleet(CLASSIC)).orElseThrow();
        return game;
    }

    private static Fleet fleet(Rules rules) {
        return FleetGenerator.of(rules).next(new Random(7)).orElseThrow();
    }

    private static Reason reason(Verdict<?> verdict) {
        return verdict.refusal().orElseThrow().reason();
    }

    @Test
    void underTotalsAVolleyHasOneAnswer() {
        View end = Game.builder(Preset.BLIND_SALVO.rules())
                .player("One", new Reader())
                .player("Two", new Reader())
                .start()
                .orElseThrow()
                .spectatorView();

        assertThat(end.shots()).isEmpty();
        assertThat(end.totals())
                .isNotEmpty()
                .allSatisfy(total -> assertThat(total.hits())
                        .hasSize(end.fleet(total.target())
                                .orElseThrow()
                                .cells()
                                .within(Cells.of(total.cells()))
                                .size()));
    }

    @Test
    void partnersWinTogether() {
        Game.Builder four = Game.builder(Preset.CLASSIC.rules())
                .person("Ada")
                .person("Bo")
                .person("Cy")
                .person("Di");
        assertThat(four.teams(3).start().refusal()).isPresent();
        Game game = four.teams(2).start().orElseThrow();

        game.resign(Seat.SECOND).orElseThrow();

        assertThat(game.resign(Seat.FOURTH).orElseThrow().winners()).containsExactly(Seat.FIRST, Seat.THIRD);
    }
}
