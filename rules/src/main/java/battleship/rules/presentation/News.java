package battleship.rules.presentation;

import static java.util.Objects.requireNonNull;

import battleship.rules.Answer;
import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.AnswerWords;
import battleship.rules.game.Event;
import battleship.rules.game.Hit;
import battleship.rules.game.Shot;
import battleship.rules.game.Total;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What has happened, in words. */
public final class News {
    private final View view;
    private final Voice voice;
    private final Map<Seat, Person> people;

    public News(View view, Voice voice) {
        this.view = view;
        this.voice = voice;
        people = voice.people(view);
    }

    /** The move of a player's latest volley: what they have not yet seen starts there. */
    public static int latestTurnOf(Seat seat, View view) {
        return view.turns().stream()
                .filter(fired -> fired.seat() == seat)
                .mapToInt(Event::move)
                .max()
                .orElse(0);
    }

    /** An event in full, if it is news. */
    public Optional<Report> of(Event event) {
        return event.match(
                joined -> Optional.empty(),
                placed -> Optional.empty(),
                fired -> Optional.of(new Report(
                        fired.move(),
                        fired.seat(),
                        Report.Kind.of(fired),
                        List.of(told(fired).apply(inFull(fired, fired.target()))))),
                left -> left.seat()
                        .player()
                        .map(seat -> new Report(
                                left.move(),
                                seat,
                                Report.Kind.OUT,
                                List.of(person(seat).left(ExitWords.of(left.exit()))))));
    }

    /** The viewer's last turn and all that has happened since, in a few reports, the oldest first. */
    public List<Report> recap() {
        return Recap.of(Exchange.in(view, this));
    }

    /** One report of some volleys, if there are any. The answers do not name the owner who is understood. */
    Stream<Report> together(
            List<Event.Fired> volleys, Optional<Seat> understood, Function<List<Message>, Message> sentence) {
        return volleys.stream()
                .findFirst()
                .map(first -> new Report(
                        first.move(),
                        first.seat(),
                        Collections.max(volleys.stream().map(Report.Kind::of).toList()),
                        accounts(volleys, understood).map(sentence).toList()))
                .stream();
    }

    /** The fullest first. */
    private Stream<List<Message>> accounts(List<Event.Fired> volleys, Optional<Seat> understood) {
        List<Announcement> answers = volleys.stream()
                .flatMap(volley -> volley.announcements().stream())
                .toList();
        List<Answer> hits = answers.stream()
                .flatMap(said -> said.hits().stream())
                .map(Hit::answer)
                .toList();
        long sunk = hits.stream().filter(hit -> hit.result() == Result.SUNK).count();
        List<Message> weapons = volleys.stream()
                .flatMap(volley -> volley.use().stream().map(use -> weapon(use, volley, List.of())))
                .toList();
        List<Message> hitCount = List.of(Message.of("count.hits").with("count", hits.size()));
        List<Message> sunkCount = List.of(Message.of("count.sunk").with("count", sunk));
        return Stream.of(
                        volleys.stream()
                                .map(volley -> inFull(volley, understood))
                                .toList(),
                        List.of(weapons, hitsAndMisses(answers, understood)),
                        List.of(weapons, hitCount, TotalWords.sinkings(hits), misses(answers)),
                        List.of(weapons, hitCount, sunkCount, misses(answers)))
                .map(parts -> parts.stream().flatMap(List::stream).toList());
    }

    /** Says who fired a volley and at whom, around its answers. */
    Function<List<Message>, Message> told(Event.Fired volley) {
        Person shooter = person(volley.seat());
        return shots -> voice.target(volley, view.setup())
                .map(target -> shooter.firedAt(person(target), shots))
                .orElseGet(() -> shooter.fired(shots));
    }

    private List<Message> inFull(Event.Fired volley, Optional<Seat> understood) {
        List<Message> eachCell = inFull(volley.announcements(), understood);
        return volley.use()
                .map(use -> List.of(weapon(
                        use, volley, voice.ofAWeapon(eachCell, hitsAndMisses(volley.announcements(), understood)))))
                .orElse(eachCell);
    }

    /** How it was aimed, and then these answers to its shots or the answer to its scan. */
    private Message weapon(Use use, Event.Fired volley, List<Message> shots) {
        List<Message> answers = Stream.concat(
                        shots.stream(),
                        volley.scan().stream().map(scan -> scan.echo().word()))
                .toList();
        return Message.of("news.use")
                .with("count", answers.size())
                .with("use", UseWords.of(use, view.rules()))
                .with("answers", answers);
    }

    /** Each hit, and a count of the misses. */
    private List<Message> hitsAndMisses(List<Announcement> answers, Optional<Seat> understood) {
        List<Announcement> struck =
                answers.stream().filter(said -> said.hits().size() > 0).toList();
        return Stream.concat(inFull(struck, understood).stream(), misses(answers).stream())
                .toList();
    }

    private static List<Message> misses(List<Announcement> answers) {
        Map<Report.Kind, Integer> shots = new HashMap<>();
        answers.forEach(
                said -> shots.merge(Report.Kind.of(List.of(said)), said.cells().size(), Integer::sum));
        return Stream.ofNullable(shots.get(Report.Kind.MISS))
                .map(count -> Message.of("count.misses").with("count", count))
                .toList();
    }

    private List<Message> inFull(List<Announcement> answers, Optional<Seat> understood) {
        return answers.stream()
                .map(said -> said.match(shot -> shot(shot, understood), total -> total(total, understood)))
                .toList();
    }

    private Message shot(Shot shot, Optional<Seat> understood) {
        Message answers = shot.hits().stream()
                .map(hit -> withOwner(AnswerWords.of(hit.answer()), hit.owner(), understood))
                .reduce((one, other) -> Message.of("items").with("items", List.of(one, other)))
                .orElse(AnswerWords.of(Result.MISS));
        return Message.of("news.shot")
                .with("cell", view.rules().cellNames().name(shot.cell()))
                .with("answers", answers);
    }

    /** Where a volley reaches several fleets, each that was hit has its count. */
    private Message total(Total total, Optional<Seat> understood) {
        Stream<Message> counts = total.hits().stream()
                .map(Hit::owner)
                .distinct()
                .map(owner -> withOwner(
                        voice.total(
                                total.hits().stream()
                                        .filter(hit -> hit.owner().equals(owner))
                                        .map(Hit::answer)
                                        .toList(),
                                view.rules()),
                        owner,
                        understood));
        return TotalWords.at(total.cells(), counts.toList(), view.rules());
    }

    private Message withOwner(Message answer, Optional<Seat> owner, Optional<Seat> understood) {
        Map<Seat, Person> worthNaming = new HashMap<>(people);
        understood.ifPresent(worthNaming::remove);
        return owner.map(worthNaming::get).map(person -> person.owning(answer)).orElse(answer);
    }

    private Person person(Seat seat) {
        return requireNonNull(people.get(seat));
    }
}
