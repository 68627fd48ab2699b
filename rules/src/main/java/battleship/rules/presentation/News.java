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
import battleship.rules.game.View;
import battleship.rules.words.Message;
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
        return view.shots().stream()
                .filter(shot -> shot.seat() == seat)
                .mapToInt(Shot::move)
                .max()
                .orElse(0);
    }

    /** An event in full, if it is news. */
    public Optional<Report> of(Event event) {
        return event.match(
                joined -> Optional.empty(),
                placed -> Optional.empty(),
                fired -> Optional.of(report(
                        fired,
                        fired.announcements(),
                        Stream.of(inFull(fired.announcements(), fired.target())),
                        told(fired))),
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

    /** Some volleys in one report, with shorter wordings. The answers do not name the owner who is understood. */
    Report together(
            Event.Fired first,
            List<Announcement> answers,
            Optional<Seat> understood,
            Function<List<Message>, Message> sentence) {
        List<Announcement> struck =
                answers.stream().filter(said -> said.hits().size() > 0).toList();
        List<Answer> hits = struck.stream()
                .flatMap(said -> said.hits().stream())
                .map(Hit::answer)
                .toList();
        long sunk = hits.stream().filter(hit -> hit.result() == Result.SUNK).count();
        Map<Report.Kind, Integer> shots = new HashMap<>();
        answers.forEach(
                said -> shots.merge(Report.Kind.of(List.of(said)), said.cells().size(), Integer::sum));
        List<Message> misses = Stream.ofNullable(shots.get(Report.Kind.MISS))
                .map(count -> Message.of("count.misses").with("count", count))
                .toList();
        List<Message> hitCount = List.of(Message.of("count.hits").with("count", hits.size()));
        List<Message> sunkCount = List.of(Message.of("count.sunk").with("count", sunk));
        Stream<List<Message>> accounts = Stream.of(
                        List.of(inFull(answers, understood)),
                        List.of(inFull(struck, understood), misses),
                        List.of(hitCount, TotalWords.sinkings(hits), misses),
                        List.of(hitCount, sunkCount, misses))
                .map(parts -> parts.stream().flatMap(List::stream).toList());
        return report(first, answers, accounts, sentence);
    }

    /** Says who fired a volley and at whom, around its answers. */
    Function<List<Message>, Message> told(Event.Fired volley) {
        Person shooter = person(volley.seat());
        return shots -> voice.target(volley, view.setup())
                .map(target -> shooter.firedAt(person(target), shots))
                .orElseGet(() -> shooter.fired(shots));
    }

    private static Report report(
            Event.Fired first,
            List<Announcement> answers,
            Stream<List<Message>> accounts,
            Function<List<Message>, Message> sentence) {
        return new Report(
                first.move(),
                first.seat(),
                Report.Kind.of(answers),
                accounts.map(sentence).toList());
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
