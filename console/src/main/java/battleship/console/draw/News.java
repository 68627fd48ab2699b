package battleship.console.draw;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.AnswerWords;
import battleship.rules.game.Ending;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.Hit;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.Tally;
import battleship.rules.game.Total;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What has happened, in words. */
public final class News {
    private static final Map<Exit, Function<Message, Message>> EXITS = Map.of(
            Exit.SUNK, player -> Message.of("news.out.sunk").with("player", player),
            Exit.RESIGNED, player -> Message.of("news.out.resigned").with("player", player),
            Exit.FORFEITED, player -> Message.of("news.out.forfeited").with("player", player),
            Exit.TIMED_OUT, player -> Message.of("news.out.timed-out").with("player", player),
            Exit.ABANDONED, player -> Message.of("news.out.abandoned").with("player", player));

    private final View view;
    private final Setup setup;
    private final Palette palette;

    private record Item(int move, List<String> lines) {}

    public News(View view, Palette palette) {
        this.view = view;
        this.setup = view.setup();
        this.palette = palette;
    }

    /** The move of a player's latest volley: the news for them starts there. */
    public static int latestTurnOf(Seat seat, View view) {
        return view.shots().stream()
                .filter(shot -> shot.seat() == seat)
                .mapToInt(Shot::move)
                .max()
                .orElse(0);
    }

    /** Whom an unfinished game is waiting for. */
    public static Message waitingFor(View view) {
        Setup setup = view.setup();
        return setup.openSeats().stream()
                .findAny()
                .map(open -> Message.of("waiting.to-join")
                        .with("count", setup.openSeats().size()))
                .or(() ->
                        view.turn().map(turn -> Message.of("waiting.to-fire").with("player", setup.displayName(turn))))
                .orElseGet(() -> Message.of("waiting.to-place")
                        .with(
                                "players",
                                view.toMove().stream().map(setup::displayName).toList()));
    }

    /** Every move from this one on. */
    public List<String> since(int move) {
        Stream<Item> volleys = view.events().after(move - 1).stream()
                .flatMap(event -> event.match(
                        joined -> Stream.empty(),
                        placed -> Stream.empty(),
                        this::volley,
                        left -> Stream.<Item>empty()));
        Stream<Item> departures = view.departures().stream()
                .filter(departure -> departure.move() >= move)
                .filter(departure -> setup.seats().contains(departure.seat()))
                .map(departure -> new Item(
                        departure.move(),
                        palette.paragraph(
                                Ink.HEADING,
                                requireNonNull(EXITS.get(departure.exit()))
                                        .apply(setup.displayName(departure.seat())))));
        return Stream.concat(volleys, departures)
                .sorted(comparingInt(Item::move))
                .flatMap(item -> item.lines().stream())
                .toList();
    }

    /** Who won, and how everyone shot. */
    public List<String> result(Ending ending) {
        Message headline = ending.winner()
                .map(setup.teams()::of)
                .map(team -> Message.of("result.winners")
                        .with("count", team.size())
                        .with("players", team.stream().map(setup::displayName).toList()))
                .or(() -> tooLateToPlace(ending).map(late -> Message.of("result.nobody-placed")))
                .or(() -> view.tied().stream()
                        .findAny()
                        .map(seat -> Message.of("status.tied")
                                .with(
                                        "players",
                                        view.tied().stream()
                                                .map(setup::displayName)
                                                .toList())))
                .orElse(Message.of("result.nobody-wins"));
        Stream<String> tallies = setup.seats().stream().map(this::tally).flatMap(line -> Layout.wrap(line).stream());
        return Stream.concat(palette.paragraph(Ink.HEADING, headline).stream(), tallies)
                .toList();
    }

    /** A player whose time ran out with their fleet still to place. */
    private Optional<Seat> tooLateToPlace(Ending ending) {
        return view.departures().stream()
                .filter(departure -> departure.exit() == Exit.TIMED_OUT)
                .map(Event.Left::seat)
                .filter(setup.owners()::contains)
                .filter(not(ending.fleets()::containsKey))
                .findAny();
    }

    private Stream<Item> volley(Event.Fired first) {
        Message shooter = setup.displayName(first.seat());
        List<Message> answered = first.announcements().stream()
                .map(said -> said.match(
                        this::shot, total -> total(total, total.shots().get(0))))
                .toList();
        Message call = first.target()
                .map(target -> Message.of("news.fired-at")
                        .with("player", shooter)
                        .with("target", setup.displayName(target))
                        .with("shots", answered))
                .orElseGet(
                        () -> Message.of("news.fired").with("player", shooter).with("shots", answered));
        Stream<List<String>> sinkings = first.hits().stream()
                .filter(hit -> hit.answer().result() == Result.SUNK)
                .map(hit -> sinking(shooter, hit))
                .map(sinking -> palette.paragraph(Ink.HIT, sinking));
        return Stream.concat(Stream.of(Layout.wrap(call)), sinkings).map(lines -> new Item(first.move(), lines));
    }

    private Message shot(Shot shot) {
        Message answers = shot.hits().stream()
                .map(hit -> withOwner(AnswerWords.of(hit.answer()), hit, shot))
                .reduce((one, other) -> Message.of("items").with("items", List.of(one, other)))
                .orElse(AnswerWords.of(Result.MISS));
        return Message.of("news.shot")
                .with("cell", setup.rules().cellNames().name(shot.cell()))
                .with("answers", answers);
    }

    /** As in "A1 C3 E5, 3 hits (2 on Carrier)". Where a volley reaches several fleets, each that was hit has its count. */
    private Message total(Total total, Shot first) {
        List<Message> counts = total.hits().stream()
                .map(Hit::owner)
                .distinct()
                .map(owner -> total.hits().stream()
                        .filter(hit -> hit.owner().equals(owner))
                        .toList())
                .map(hits -> withOwner(count(hits), hits.get(0), first))
                .toList();
        return Message.of("news.total")
                .with("count", counts.size())
                .with(
                        "cells",
                        total.cells().stream()
                                .map(setup.rules().cellNames()::name)
                                .collect(joining(" ")))
                .with("hits", counts);
    }

    private Message count(List<Hit> hits) {
        List<String> named = hits.stream()
                .flatMap(hit -> hit.answer().ship().stream())
                .filter(ship -> setup.rules().disclosure().hit(ship).ship().isPresent())
                .sorted()
                .toList();
        List<Message> ships = named.stream()
                .distinct()
                .map(ship -> Message.of("news.hits-on")
                        .with("hits", Collections.frequency(named, ship))
                        .with("ship", ship))
                .toList();
        return Message.of("news.hits")
                .with("count", ships.size())
                .with("hits", Message.of("count.hits").with("count", hits.size()))
                .with("ships", ships);
    }

    /** Names the owner of the ship that was hit, unless the call has named them already. */
    private Message withOwner(Message answer, Hit hit, Shot shot) {
        Map<Seat, Message> unnamed = new EnumMap<>(Seat.class);
        setup.seats().forEach(player -> unnamed.put(player, setup.displayName(player)));
        shot.target().ifPresent(unnamed::remove);
        return hit.owner()
                .map(unnamed::get)
                .map(owner ->
                        Message.of("answer.with-owner").with("answer", answer).with("owner", owner))
                .orElse(answer);
    }

    private Message sinking(Message shooter, Hit hit) {
        return hit.answer()
                .ship()
                .map(ship -> sinking(shooter, hit, ship))
                .orElseGet(() -> hit.owner()
                        .flatMap(Seat::player)
                        .map(owner -> Message.of("news.sank-unnamed")
                                .with("player", shooter)
                                .with("owner", setup.shortName(owner)))
                        .orElseGet(() -> Message.of("news.sank-a-ship").with("player", shooter)));
    }

    private Message sinking(Message shooter, Hit hit, String ship) {
        return hit.owner()
                .map(owner -> owner.player()
                        .map(player -> Message.of("news.sank")
                                .with("player", shooter)
                                .with("owner", setup.shortName(player))
                                .with("ship", ship))
                        .orElseGet(() -> Message.of("news.sank-hidden")
                                .with("player", shooter)
                                .with("ship", ship)))
                .orElseGet(() -> Message.of("news.sank-anonymous")
                        .with("player", shooter)
                        .with("ship", ship));
    }

    private Message tally(Seat seat) {
        Tally tally = view.tally(seat);
        return Message.of("result.tally")
                .with("player", setup.displayName(seat))
                .with("shots", Message.of("count.shots").with("count", tally.shots()))
                .with("hits", Message.of("count.hits").with("count", tally.hits()))
                .with("percent", tally.accuracyPercent());
    }
}
