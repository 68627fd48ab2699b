package battleship.rules.presentation;

import static battleship.rules.Direction.DOWN;
import static battleship.rules.Direction.LEFT;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.NOBODY;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.game.Games.ARMED;
import static battleship.rules.game.Games.BOMB;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.SONAR;
import static battleship.rules.game.Games.TORPEDO;
import static battleship.rules.game.Games.aimed;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static battleship.rules.game.Games.resign;
import static battleship.rules.game.Games.use;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Event;
import battleship.rules.game.Game;
import battleship.rules.game.Mark;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WeaponsOnScreenTest {
    private static final Game START = battle(ARMED, 2);

    private static Presentation shown(Game game) {
        return new Presentation(game.viewFor(FIRST), Wrecks.UNSOUGHT);
    }

    private static String first(Game game, Voice voice) {
        View view = game.viewFor(FIRST);
        return new News(view, voice)
                .of(view.turns().get(0))
                .orElseThrow()
                .wordings()
                .get(0)
                .english();
    }

    private static List<String> weapons(Game game, Seat owner) {
        return shown(game).weapons(owner, Names.of(game.viewFor(FIRST))).stream()
                .map(Message::english)
                .toList();
    }

    @Test
    void aCompanionCountsAWeaponsMissesAndAnAnnouncerListsThem() {
        Game torpedo = use(START, TORPEDO, "D1", LEFT);

        assertThat(first(torpedo, Voice.COMPANION)).isEqualTo("You fired: Torpedo D1 left — B1 hit, 2 misses.");
        assertThat(first(torpedo, Voice.ANNOUNCER))
                .isEqualTo("Ada fired at Bo: Torpedo D1 left — D1 miss, C1 miss, B1 hit.");
        assertThat(first(use(START, SONAR, "A4", DOWN), Voice.COMPANION)).isEqualTo("You fired: Sonar A4 — clear.");
    }

    @Test
    void eachWordingOfATurnNamesItsWeapons() {
        Game game = use(use(battle(ARMED.with(Turn.AGAIN_AFTER_HIT), 2), BOMB, "A1", DOWN), SONAR, "D4", DOWN);
        Report report = new News(game.viewFor(FIRST), Voice.COMPANION).recap().get(0);

        assertThat(report.kind()).isEqualTo(Report.Kind.SUNK);
        assertThat(report.wordings())
                .map(Message::english)
                .containsExactly(
                        "You fired: Bomb A1 — A1 hit, B1 sunk Tug, 2 misses; Sonar D4 — contact.",
                        "You fired: Bomb A1; Sonar D4 — contact; A1 hit; B1 sunk Tug; 2 misses.",
                        "You fired: Bomb A1; Sonar D4 — contact; 2 hits; sunk Tug; 2 misses.",
                        "You fired: Bomb A1; Sonar D4 — contact; 2 hits; 1 ship sunk; 2 misses.");
    }

    @Test
    void aScanIsFireThatItsVictimHearsOf() {
        Game party = fire(battle(ARMED, 3), "2:A4");
        Game scanned = party.play(aimed(party, SONAR, "B2", DOWN).at(Optional.of(FIRST)))
                .orElseThrow();
        View view = fire(scanned, "2:B4").viewFor(FIRST);
        Event scan = view.turns().get(1);

        assertThat(new Damage(view, scan).taken()).contains(Report.Kind.CONTACT);
        assertThat(new Damage(scanned.viewFor(SECOND), scan).taken()).isEmpty();
        assertThat(News.latestTurnOf(SECOND, view)).isEqualTo(scan.move());
        assertThat(new News(view, Voice.COMPANION)
                        .recap()
                        .get(1)
                        .wordings()
                        .get(0)
                        .english())
                .isEqualTo("Shots at you: Sonar B2 — contact.");
    }

    @Test
    void aContactStaysOnTheBoardUntilAHitAccountsForIt() {
        Game missed = fire(use(START, SONAR, "D4", DOWN), "D3", "C3", "A4", "A1", "B4");

        assertThat(picture(missed.viewFor(FIRST), SECOND)).isEqualTo("""
                X . . .
                . . . .
                . . o !
                . . ! !
                """);
        assertThat(shown(missed).marks(SECOND).contacts()).hasSize(1);
        assertThat(picture(missed.viewFor(FIRST), FIRST)).doesNotContain("!");
        assertThat(picture(fire(missed, "D3").viewFor(FIRST), SECOND)).doesNotContain("!");
    }

    @Test
    void aLogOnPaperShowsItsScansToo() {
        Game game = fire(use(fire(use(START, SONAR, "D4", DOWN), "A4"), SONAR, "B4", DOWN), "B4", "B3");
        Marks paper = Marks.of(ARMED, game.publicView().cluesAbout(SECOND), Wrecks.UNSOUGHT);

        assertThat(cells("D4 C4 B3 A1"))
                .map(paper::at)
                .containsExactly(Mark.CONTACT, Mark.WATER, Mark.MISS, Mark.UNTRIED);
    }

    @Test
    void theLatestCellsAreAWeaponsInOrder() {
        Marks torpedoed = shown(fire(use(START, TORPEDO, "D1", LEFT), "A4")).marks(SECOND);

        assertThat(torpedoed.latest()).isEqualTo(cells("D1 C1 B1"));
        assertThat(torpedoed.latestUse().map(Use::weapon)).contains(TORPEDO);
        assertThat(shown(use(START, SONAR, "A4", DOWN)).marks(SECOND).latest()).isEqualTo(cells("A3 B3 A4 B4"));
    }

    @Test
    void theWeaponsLeftAreListedByTheirShips() {
        Game later = fire(use(START, SONAR, "A4", DOWN), "D3");

        assertThat(weapons(START, SECOND))
                .containsExactly("Tug: Bomb ×1", "Weapons: Rake ×2, Sonar ×2", "Boat: Torpedo ×2");
        assertThat(weapons(later, FIRST)).containsExactly("Tug: Bomb ×1", "Weapons: Rake ×2, Sonar ×1");
        assertThat(shown(later).weaponsInBrief(FIRST, Names.of(later.viewFor(FIRST))))
                .map(Message::english)
                .containsExactly("Weapons: Bomb ×1, Rake ×2, Sonar ×1");
        assertThat(weapons(resign(later, SECOND), FIRST)).isEmpty();
        assertThat(weapons(resign(battle(ARMED, 3), SECOND), SECOND)).isEmpty();
        assertThat(weapons(battle(ARMED.with(Contest.SOLO), 1), NOBODY))
                .containsExactly("You: Bomb ×1, Rake ×2, Torpedo ×2, Sonar ×2");
    }

    @Test
    void theRuleBookExplainsEachWeapon() {
        assertThat(RuleBook.headline(ARMED).english()).endsWith("weapons");
        assertThat(RuleBook.sentences(START.setup()))
                .map(Message::english)
                .endsWith(
                        "Bomb ×1 (Tug). Fires on 9 cells at once.",
                        "Rake ×2. Fires on 2 cells at once.",
                        "Torpedo ×2 (Boat). Runs from an edge until it hits a ship.",
                        "Sonar ×2. Tells whether a ship hides in 9 cells.");
    }

    @Test
    void whereSinkingsAreUntoldTheHitsAreCounted() {
        Game game = fire(battle(HARBOUR.with(Disclosure.UNTOLD), 2), "A1", "D3", "B1");

        assertThat(shown(game).damage(SECOND).map(Message::english)).contains("Hit: 2 of 3 ship cells");
        assertThat(shown(Tables.sharedSea(HARBOUR, 3, Attribution.ANONYMOUS)).damage(SECOND))
                .isEmpty();
    }

    @Test
    void aTallyIsWordedForItsVoice() {
        View view = use(START, BOMB, "A1", DOWN).viewFor(FIRST);

        assertThat(Tallies.of(view, FIRST, Names.of(view), Voice.COMPANION).english())
                .isEqualTo("You: 1 shot, 2 hits, 100% hit rate");
        assertThat(Tallies.of(view, FIRST, Names.of(view), Voice.ANNOUNCER).english())
                .endsWith("100% accuracy");
    }
}
