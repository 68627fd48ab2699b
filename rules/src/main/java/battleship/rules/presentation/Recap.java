package battleship.rules.presentation;

import static java.util.Comparator.comparingInt;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The last exchange of fire. Its lists of volleys have the latest first. */
final class Recap {
    private final View view;
    private final News news;

    /** How the turns since a player's own are told. The first that applies is the one. */
    private enum Others {
        ONE_BY_ONE {
            @Override
            boolean applies(Recap recap, List<Event.Fired> since) {
                return since.stream().mapToInt(volley -> volley.cells().size()).sum()
                        <= Math.max(
                                2,
                                recap.lastTurn(since).stream()
                                        .mapToInt(volley -> volley.cells().size())
                                        .sum());
            }

            @Override
            Stream<Report> told(Recap recap, Seat you, List<Event.Fired> since) {
                return recap.lastTwoTurns(since);
            }
        },
        /** A crowd of racers, who all fire at one fleet. */
        RACERS {
            @Override
            boolean applies(Recap recap, List<Event.Fired> since) {
                return recap.view.rules().contest() == Contest.RACE;
            }

            @Override
            Stream<Report> told(Recap recap, Seat you, List<Event.Fired> since) {
                return Stream.of(recap.news.together(
                        earliest(since),
                        answers(since),
                        Optional.empty(),
                        shots -> Message.of("news.others-fired").with("shots", shots)));
            }
        },
        /** A crowd of enemies, of whose shots a player wants only those at their own fleet. */
        ENEMIES {
            @Override
            Stream<Report> told(Recap recap, Seat you, List<Event.Fired> since) {
                List<Announcement> incoming = answers(since).stream()
                        .filter(said -> said.reached().contains(you))
                        .map(said -> said.with(said.hits().stream()
                                .filter(hit -> hit.owner().equals(Optional.of(you)))
                                .toList()))
                        .toList();
                return Stream.of(recap.news.together(
                        earliest(since),
                        incoming,
                        Optional.of(you),
                        shots -> Message.of("news.incoming")
                                .with("count", shots.size())
                                .with("shots", shots)));
            }
        };

        boolean applies(Recap recap, List<Event.Fired> since) {
            return true;
        }

        abstract Stream<Report> told(Recap recap, Seat you, List<Event.Fired> since);
    }

    Recap(View view, News news) {
        this.view = view;
        this.news = news;
    }

    List<Report> reports() {
        List<Event.Fired> volleys = reversed(view.events().stream()
                .flatMap(event -> event.match(
                        joined -> Stream.<Event.Fired>empty(),
                        placed -> Stream.<Event.Fired>empty(),
                        Stream::of,
                        left -> Stream.<Event.Fired>empty()))
                .toList());
        // Someone who is out of a game that goes on only watches it.
        List<Report> fired = view.you()
                .filter(you -> Stream.of(Situation.OUT, Situation.OUT_OF_A_TEAM).noneMatch(Situation.of(view)::equals))
                .map(you -> exchange(you, volleys))
                .orElseGet(() -> lastTwoTurns(volleys))
                .toList();
        int start = fired.stream().mapToInt(Report::move).min().orElse(0);
        // The viewer's own departure is in the headline.
        Stream<Report> departures = view.departures().stream()
                .filter(departure -> departure.move() >= start)
                .filter(departure -> view.you().filter(departure.seat()::equals).isEmpty())
                .flatMap(departure -> news.of(departure).stream());
        return Stream.concat(fired.stream(), departures)
                .sorted(comparingInt(Report::move))
                .toList();
    }

    private Stream<Report> exchange(Seat you, List<Event.Fired> volleys) {
        List<Event.Fired> since =
                volleys.stream().takeWhile(volley -> volley.seat() != you).toList();
        Others others = Stream.of(Others.values())
                .filter(way -> way.applies(this, since))
                .findFirst()
                .orElseThrow();
        return Stream.concat(told(lastTurn(before(since, volleys))), others.told(this, you, since));
    }

    private Stream<Report> lastTwoTurns(List<Event.Fired> volleys) {
        List<Event.Fired> last = lastTurn(volleys);
        return Stream.concat(told(lastTurn(before(last, volleys))), told(last));
    }

    /** The latest volley, and the hits on the same target that earned it. */
    private List<Event.Fired> lastTurn(List<Event.Fired> volleys) {
        Stream<Event.Fired> earning = volleys.stream()
                .skip(1)
                .takeWhile(volley -> view.rules().turn() == Turn.AGAIN_AFTER_HIT)
                .takeWhile(volley -> volley.seat() == volleys.get(0).seat())
                .takeWhile(volley -> volley.target().equals(volleys.get(0).target()))
                .takeWhile(volley -> volley.hits().size() > 0);
        return Stream.concat(volleys.stream().limit(1), earning).toList();
    }

    private Stream<Report> told(List<Event.Fired> turn) {
        return reversed(turn).stream()
                .limit(1)
                .map(first -> news.together(first, answers(turn), first.target(), news.told(first)));
    }

    private static List<Event.Fired> before(List<Event.Fired> latest, List<Event.Fired> volleys) {
        return volleys.subList(latest.size(), volleys.size());
    }

    private static Event.Fired earliest(List<Event.Fired> volleys) {
        return volleys.get(volleys.size() - 1);
    }

    /** In the order given. */
    private static List<Announcement> answers(List<Event.Fired> volleys) {
        return reversed(volleys).stream()
                .flatMap(volley -> volley.announcements().stream())
                .toList();
    }

    private static List<Event.Fired> reversed(List<Event.Fired> volleys) {
        List<Event.Fired> reversed = new ArrayList<>(volleys);
        Collections.reverse(reversed);
        return reversed;
    }
}
