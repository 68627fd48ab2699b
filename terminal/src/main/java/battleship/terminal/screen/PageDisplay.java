package battleship.terminal.screen;

import static java.util.Objects.requireNonNull;

import battleship.coach.sheets.Sheet;
import battleship.console.draw.Boards;
import battleship.console.draw.Debrief;
import battleship.console.draw.Display;
import battleship.console.draw.Headline;
import battleship.console.draw.Palette;
import battleship.console.draw.Scene;
import battleship.console.draw.Style;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what the dialogue shows into a page, until the dialogue asks to go on line by line. */
final class PageDisplay implements Display {
    private static final int MOVES_IN_THE_LOG = 60;

    private final Display lines;
    private final Runnable onLeaving;
    private final PlacingWidget placing;
    private @Nullable BattleWidget battle;
    private @Nullable SheetWidget coach;
    private Page page;
    private boolean isLineByLine;

    PageDisplay(Display lines, Runnable onLeaving) {
        this.lines = lines;
        this.onLeaving = onLeaving;
        page = new Page(lines.palette());
        placing = new PlacingWidget(lines.palette());
    }

    Page page() {
        return page;
    }

    void sheet(Sheet sheet) {
        coach = coach == null ? new SheetWidget(palette()) : coach;
        page.heading = sheet.title;
        page.widget = coach.showing(sheet);
    }

    boolean isLineByLine() {
        return isLineByLine;
    }

    @Override
    public Palette palette() {
        return lines.palette();
    }

    @Override
    public Wrecks wrecks() {
        return lines.wrecks();
    }

    @Override
    public Style style() {
        return Style.SCREEN;
    }

    @Override
    public void clear() {
        either(lines::clear, () -> page = new Page(palette()));
    }

    @Override
    public void wipe() {
        either(lines::wipe, this::clear);
    }

    @Override
    public void print(List<String> text) {
        either(() -> lines.print(text), () -> page.add(text));
    }

    @Override
    public void prompt(Message prompt) {
        either(() -> lines.prompt(prompt), () -> page.prompt = prompt.text());
    }

    @Override
    public void tip(Message text) {
        either(() -> lines.tip(text), () -> {});
    }

    @Override
    public void heading(Message text) {
        either(() -> lines.heading(text), () -> page.heading = text);
    }

    @Override
    public void menu(Message title, List<String> choices, int usual) {
        page.heading = title;
        page.widget = new MenuWidget(choices, usual, palette());
    }

    @Override
    public void offerBack() {
        page.canGoBack = true;
    }

    @Override
    public void stepping() {
        page.widget = new StepWidget(requireNonNull(battle));
        page.log = List.of();
        page.legend = List.of();
    }

    @Override
    public void summary(List<String> text) {
        page.widget = new StepWidget(Widget.NONE);
        print(text);
    }

    @Override
    public void result(Debrief debrief) {
        either(() -> lines.result(debrief), () -> {
            page.widget =
                    new ResultWidget(requireNonNull(battle), debrief.nextLevel().isPresent());
            page.log = List.of();
            page.legend = List.of();
            page.add(Headline.of(debrief.status(), palette()));
            page.figures = debrief::now;
        });
    }

    @Override
    public void odds(Hint fired, Scene before) {
        either(() -> lines.odds(fired, before), () -> requireNonNull(battle).recall(fired));
    }

    @Override
    public void boards(Scene scene) {
        either(() -> lines.boards(scene), () -> {
            battle = (battle == null ? new BattleWidget(scene) : battle).showing(scene);
            page.widget = battle;
            page.wholeLog = () -> scene.news(0);
            page.legend = new Boards(scene).legend();
            page.log = scene.news(scene.view().version() - MOVES_IN_THE_LOG);
        });
    }

    @Override
    public void news(Scene scene, int move) {
        either(() -> lines.news(scene, move), () -> {});
    }

    @Override
    public void notices(Supplier<List<Message>> notices) {
        either(() -> lines.notices(notices), () -> page.notices = notices);
    }

    @Override
    public void dock(Dock dock) {
        either(() -> lines.dock(dock), () -> page.widget = placing.showing(dock));
    }

    @Override
    public void fleet(Dock dock) {
        either(() -> lines.fleet(dock), () -> page.widget = new FleetWidget(dock, palette()));
    }

    @Override
    public void aim(Seat shooter) {
        requireNonNull(battle).aim(shooter);
    }

    @Override
    public void weapon(Weapon weapon, Message example) {
        either(() -> lines.weapon(weapon, example), () -> requireNonNull(battle).take(weapon));
    }

    @Override
    public void hint(Hint hint, View view) {
        either(() -> lines.hint(hint, view), () -> {
            page.hasOdds = true;
            requireNonNull(battle).advise(Optional.of(hint));
        });
    }

    @Override
    public void lineByLine() {
        isLineByLine = true;
        onLeaving.run();
    }

    private void either(Runnable lineByLine, Runnable fullScreen) {
        (isLineByLine ? lineByLine : fullScreen).run();
    }
}
