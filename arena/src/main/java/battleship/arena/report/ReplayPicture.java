package battleship.arena.report;

import static java.util.stream.Collectors.joining;

import battleship.arena.results.NotableGame;
import battleship.formats.record.GameRecord;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Ending;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import java.util.ArrayList;
import java.util.List;

/** A finished game, with a board for each fleet. Each mark has its shot's number, by which report.js steps through them. */
final class ReplayPicture {
    private static final String GAME = """
            <h2>%s: game %s</h2>
            <div class='game' data-steps='%s'>
            <p class='controls'><button type='button' value='-1'>Back</button>
            <input type='range' aria-label='Shot' min='0' max='%4$s' value='%4$s' autocomplete='off'>
            <button type='button' value='1'>Next</button></p>
            <output>%5$s</output>
            <section>%6$s</section></div>
            """;

    private ReplayPicture() {}

    static String of(String title, NotableGame game) {
        View end = GameRecord.read(game.record()).last().publicView();
        Setup setup = end.setup();
        List<String> steps = new ArrayList<>(List.of("Before the first shot."));
        for (Announcement answered : end.announcements()) {
            for (Shot shot : answered.shots()) {
                steps.add(steps.size() + ". " + who(shot.seat(), setup) + " at "
                        + setup.rules().cellNames().name(shot.cell()) + ": " + said(shot, answered) + ".");
            }
        }
        int last = steps.size() - 1;
        steps.set(
                last,
                steps.get(last) + " "
                        + end.ending()
                                .flatMap(Ending::winner)
                                .map(seat -> who(seat, setup) + " wins.")
                                .orElse("A draw."));
        return GAME.formatted(
                title,
                game.number(),
                Html.text(String.join("\n", steps)),
                last,
                Html.text(steps.get(last)),
                setup.owners().stream()
                        .map(owner -> Html.figure(
                                owner == Seat.NOBODY ? "The hidden fleet" : "The fleet of " + who(owner, setup),
                                Charts.fleet(end, owner)))
                        .collect(joining()));
    }

    private static String who(Seat seat, Setup setup) {
        String name = setup.name(seat);
        boolean isShared = setup.seats().stream()
                .anyMatch(other -> other != seat && setup.name(other).equals(name));
        return isShared ? name + " (seat " + seat.index() + ")" : name;
    }

    private static String said(Shot shot, Announcement answered) {
        return answered.match(
                single -> single.answer().toString(),
                total -> total.shots().indexOf(shot) == total.shots().size() - 1
                        ? "hits in the volley: " + total.hits().size()
                        : "no answer yet");
    }
}
