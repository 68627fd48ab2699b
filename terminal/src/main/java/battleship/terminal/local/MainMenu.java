package battleship.terminal.local;

import static java.util.function.Function.identity;

import battleship.console.screen.Choice;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.console.screen.StartMenu;
import battleship.rules.Verdict;
import battleship.rules.daily.Daily;
import battleship.rules.words.Message;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.play.Level;
import battleship.terminal.Attempt;
import battleship.terminal.Io;
import battleship.terminal.coach.CoachScreens;
import battleship.terminal.review.OddsPage;
import battleship.terminal.saved.SavedGames;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The start menu. A person's has only what there is to do, the likeliest first. A script's never moves its numbers.
 *
 * @param io the terminal or the pipes
 * @param host starts the games
 * @param clock the player's own
 * @param connect goes to a server's address
 */
public record MainMenu(
        Io io, LocalHost host, Supplier<LocalDateTime> clock, Function<String, Verdict<Screen>> connect) {
    public Screen open() {
        if (!io.isTerminal()) {
            return forAScript();
        }
        host.returnTo(this::forAPerson);
        return forAPerson();
    }

    private Screen forAPerson() {
        StartMenu start = new StartMenu(host);
        SavedGames saved = new SavedGames(io.dataFolder());
        StartMenu.Levels levels = levels(saved.levelRecord().levelToTry());
        DailyMenu daily = new DailyMenu(host, clock);
        List<Choice> choices = new ArrayList<>();
        if (Attempt.of(saved::latestUnfinished).value().flatMap(identity()).isPresent()) {
            choices.add(resume());
        }
        choices.addAll(List.of(
                start.computer(levels),
                new Choice(Message.of("menu.daily"), daily.summary(), () -> Attempt.of(() -> daily.page(0))),
                coach(),
                start.friend(),
                start.online(connect),
                start.party(levels),
                start.solo(),
                start.watch(levels),
                new Choice(
                        Message.of("menu.odds"),
                        Message.of("menu.odds.about"),
                        () -> Screens.whichRules(new OddsPage(io.display(), Oddsmaker.Patience.USUAL)::board))));
        if (!Attempt.of(saved::all).value().equals(Optional.of(List.of()))) {
            choices.add(games());
        }
        return Screens.choices(Message.of("title"), choices, List.of());
    }

    private Screen forAScript() {
        StartMenu start = new StartMenu(host);
        StartMenu.Levels levels = levels(Level.HARD);
        Supplier<Daily> day = () -> new Daily(clock.get().toLocalDate());
        return Screens.choices(
                Message.of("title"),
                List.of(
                        start.computer(levels),
                        start.friend(),
                        start.watch(levels),
                        start.solo(),
                        resume(),
                        start.party(levels),
                        start.online(connect),
                        new Choice(
                                Message.of("menu.daily"),
                                Message.of("menu.daily.about"),
                                () -> Attempt.of(() -> host.daily(day.get(), day.get()))),
                        games(),
                        coach()),
                List.of());
    }

    private Choice resume() {
        return new Choice(
                Message.of("menu.resume"),
                Message.of("menu.resume.about"),
                () -> Attempt.of(() -> host.resume(Optional.empty())));
    }

    private Choice coach() {
        return new Choice(
                Message.of("menu.coach"),
                Message.of("menu.coach.about"),
                () -> Verdict.accept(CoachScreens.of(io, host.warnings(), Optional.of(this::open))
                        .open("")));
    }

    private Choice games() {
        return new Choice(
                Message.of("menu.games"),
                Message.of("menu.games.about"),
                () -> Attempt.of(() -> new GameList(io).menu(host, 0)));
    }

    private static StartMenu.Levels levels(Level usual) {
        return new StartMenu.Levels(
                Arrays.stream(Level.values())
                        .map(level -> new StartMenu.Opponent(level.toString(), level.description()))
                        .toList(),
                List.of(Level.values()).indexOf(usual));
    }
}
