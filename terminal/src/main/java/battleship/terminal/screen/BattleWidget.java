package battleship.terminal.screen;

import static java.util.function.Predicate.not;

import battleship.console.draw.Guess;
import battleship.console.draw.HeatMap;
import battleship.console.draw.Layout;
import battleship.console.draw.Scene;
import battleship.console.screen.Input;
import battleship.console.screen.Pencilling;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Seas;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import battleship.rules.notation.CellNotation;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Presentation;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Two boards: the one in focus, which the cursor is on, and another. The viewer's own is on the left, as it is line by line. */
final class BattleWidget implements Widget {

    private static final int GAP = 3;
    private static final String PENCIL = ".";

    private final BoardPanel focused = new BoardPanel();
    private final BoardPanel other = new BoardPanel();
    private final Map<Optional<Seat>, Cell> cursors = new HashMap<>();
    private final List<Cell> picked = new ArrayList<>();
    private Presentation shown;
    private View view;
    private Scene scene;
    private Seat focus = Seat.NOBODY;
    private Optional<Seat> shooter = Optional.empty();
    private Optional<Hint> hint = Optional.empty();
    private boolean isRecalling;

    BattleWidget(Scene scene) {
        this.scene = scene;
        shown = scene.shown();
        view = scene.view();
    }

    BattleWidget showing(Scene now) {
        View next = now.view();
        scene = now;
        shown = now.shown();
        if (next.version() != view.version()) {
            picked.clear();
        }
        boolean isAnotherViewer = !next.you().equals(view.you());
        view = next;
        shooter = Optional.empty();
        hint = Optional.empty();
        isRecalling = false;
        List<Seat> opponents = shown.opponents();
        if (!opponents.isEmpty() && (isAnotherViewer || !opponents.contains(focus))) {
            focus = opponents.get(0);
        } else if (!shown.rivals().contains(focus)) {
            focus = shown.rivals().get(0);
        }
        return this;
    }

    /** A game between people opens on the public view, where the board in focus may be the shooter's own. */
    void aim(Seat seat) {
        shooter = Optional.of(seat);
        if (area().isEmpty()) {
            view.targetAreas(seat).stream()
                    .flatMap(area -> area.owners().stream())
                    .findFirst()
                    .ifPresent(owner -> focus = owner);
        }
    }

    boolean isAiming() {
        return shooter.isPresent();
    }

    /** Shows a hint with the cursor on its first shot, or hides it. */
    void advise(Optional<Hint> given) {
        hint = given;
        given.ifPresent(advice -> {
            Cell shot = advice.fire().cells().get(0);
            focus = advice.fire().target().orElseGet(() -> reaching(shot).orElse(focus));
            cursors.put(view.you(), shot);
        });
    }

    /** Shows the odds that a past volley had. */
    void recall(Hint fired) {
        shooter = Optional.of(fired.fire().seat());
        focus = view.targetAreas(fired.fire().seat()).get(0).owners().get(0);
        advise(Optional.of(fired));
        shooter = Optional.empty();
        isRecalling = true;
    }

    @Override
    public List<String> draw(ScreenSize size) {
        Optional<Seat> second = own().filter(owners()::contains)
                .filter(own -> own != focus)
                .or(() -> owners().stream().filter(owner -> owner != focus).findFirst());
        int whole = Viewport.MARGIN + Viewport.CELL_WIDTH * view.rules().board().columns();
        int half = (size.columns() - GAP) / 2;
        int width = second.isEmpty() ? size.columns() : Math.max(half, Math.min(whole, size.columns() * 3 / 5));
        List<String> shipsLeft = owners().size() > 2 ? Layout.wrap(ShipsLeft.in(shown), size.columns()) : List.of();
        int rows = size.rows() - BoardPanel.CAPTION_ROWS - shipsLeft.size();
        int otherWidth = size.columns() - width - GAP;
        boolean isOtherFirst = second.filter(owner -> own().equals(Optional.of(owner))
                        || (view.you().isEmpty() && !own().equals(Optional.of(focus)) && owner.compareTo(focus) < 0))
                .isPresent();
        focused.viewport.moveTo(isOtherFirst ? otherWidth + GAP : 0);
        List<String> main = panel(focused, focus, new ScreenSize(width, rows), true);
        List<String> beside = second.map(owner -> panel(other, owner, new ScreenSize(otherWidth, rows), false))
                .orElse(List.of());
        List<String> boards = isOtherFirst
                ? Viewport.beside(beside, otherWidth + GAP, main)
                : Viewport.beside(main, width + GAP, beside);
        return Stream.concat(boards.stream(), shipsLeft.stream()).toList();
    }

    @Override
    public Optional<Input> press(Key key) {
        Optional<Cell> pointed = focused.viewport.under(key);
        cursors.put(
                view.you(),
                Viewport.within(
                        view.setup().waters(focus), pointed.orElse(cursor()).plus(key.step())));
        if (key.kind() == Key.Kind.TAB || key.kind() == Key.Kind.BACK_TAB) {
            focus = owners().get(Math.floorMod(
                    owners().indexOf(focus) + (key.kind() == Key.Kind.TAB ? 1 : -1), owners().size()));
            picked.removeIf(cell -> view.setup().seas() == Seas.SEPARATE);
        }
        if (isPencilling() && (key.is(PENCIL) || (key.kind() == Key.Kind.RIGHT_CLICK && pointed.isPresent()))) {
            return Optional.of(Input.pencil(new Pencilling(List.of(focus), List.of(cursor()), nextGuess())));
        }
        if (shooter.isEmpty()) {
            return Widget.super.press(key);
        }
        boolean pulls =
                key.kind() == Key.Kind.ENTER || key.is(" ") || (key.kind() == Key.Kind.CLICK && pointed.isPresent());
        return pulls ? area().flatMap(area -> pull(area, key)) : Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return (isAiming() && key.is(" ")) || (isPencilling() && key.is(PENCIL));
    }

    @Override
    public boolean follows(String typed) {
        Optional<Cell> cell =
                isAiming() ? CellNotation.of(view.setup()).cell(typed).value() : Optional.empty();
        cell.filter(not(view.setup().waters(focus).cells()::contains))
                .flatMap(this::reaching)
                .ifPresent(owner -> focus = owner);
        cell.ifPresent(named -> cursors.put(view.you(), named));
        return cell.filter(cursor()::equals).isPresent();
    }

    /** A typed volley is fired by the Enter that ends it, as it is line by line. */
    @Override
    public Optional<Input> endTyping(Key enter) {
        List<Cell> volley =
                Stream.concat(picked.stream(), Stream.of(cursor())).distinct().toList();
        return area().filter(area -> volley.size() >= area.volleySize())
                .map(area -> fire(area, volley))
                .or(() -> press(enter));
    }

    @Override
    public List<Message> remarks() {
        List<Message> remarks = new ArrayList<>();
        hint.ifPresent(advice -> remarks.add(HeatMap.advice(advice, view.setup())));
        hint.flatMap(Hint::why).ifPresent(remarks::add);
        hint.flatMap(advice -> advice.heat().margin()).ifPresent(remarks::add);
        shown.marks(focus)
                .volleyAt(cursor())
                .filter(label -> isPencilling())
                .ifPresent(label -> remarks.add(Message.of("volley.at-cursor")
                        .with("cell", view.rules().cellNames().name(cursor()))
                        .with("number", label.number())
                        .with("hits", Message.of("count.hits").with("count", label.hits()))));
        if (isAiming() && area().isEmpty()) {
            remarks.add(Message.of("volley.wrong-fleet"));
        }
        area().filter(area -> area.volleySize() > 1)
                .ifPresent(area -> remarks.add(
                        picked.size() < area.volleySize()
                                ? Message.of("volley.pick").with("count", area.volleySize() - picked.size())
                                : Message.of("volley.ready")));
        return remarks;
    }

    @Override
    public boolean isCellLetter(String letter) {
        return isAiming()
                && Viewport.hasLetter(view.setup().chart(), view.rules().cellNames(), letter);
    }

    @Override
    public List<String> words() {
        return view.setup().seats().stream()
                .map(view.setup()::name)
                .map(Text::key)
                .toList();
    }

    @Override
    public List<Message> keys() {
        List<Message> keys = new ArrayList<>(
                isAiming()
                        ? List.of(Message.of("keys.aim"), Message.of("keys.fire"))
                        : List.of(isPencilling() ? Message.of("keys.move") : Message.of("keys.scroll")));
        if (isPencilling()) {
            keys.add(Message.of("keys.pencil"));
        }
        if (offersOdds()) {
            keys.add(Message.of("keys.odds"));
        }
        keys.add(Message.of("keys.next-board"));
        return keys;
    }

    @Override
    public List<Message> keyHelp() {
        List<Message> lines = new ArrayList<>(
                isAiming()
                        ? List.of(Message.of("key.aim"), Message.of("key.fire"))
                        : List.of(Message.of("key.scroll")));
        if (isPencilling()) {
            lines.add(Message.of("key.pencil"));
        }
        if (offersOdds()) {
            lines.add(Message.of("key.odds"));
        }
        lines.add(Message.of("key.next-board"));
        return lines;
    }

    private boolean offersOdds() {
        return isAiming() && shown.actions().mayHaveHints();
    }

    private Guess nextGuess() {
        return switch (scene.guesses().at(view, focus, cursor())) {
            case NONE -> Guess.SHIP;
            case SHIP -> Guess.WATER;
            case WATER -> Guess.NONE;
        };
    }

    private boolean isPencilling() {
        return shown.actions().mayPencil(List.of(focus));
    }

    private Optional<Input> pull(TargetArea area, Key key) {
        Cell cell = cursor();
        boolean isFull = picked.size() == area.volleySize();
        if (area.volleySize() == 1) {
            return Optional.of(fire(area, List.of(cell)));
        }
        if (isFull && (key.kind() == Key.Kind.ENTER || (key.kind() == Key.Kind.CLICK && !picked.contains(cell)))) {
            return Optional.of(fire(area, picked));
        }
        if (!picked.remove(cell) && !isFull && area.open().contains(cell)) {
            picked.add(cell);
        }
        return Optional.empty();
    }

    private Input fire(TargetArea area, List<Cell> cells) {
        return Input.fire(new Move.Fire(shooter.orElseThrow(), area.target(), cells));
    }

    private List<String> panel(BoardPanel panel, Seat owner, ScreenSize room, boolean inFocus) {
        boolean aimed = inFocus && area().isPresent();
        Optional<Hint> odds = hint.filter(advice -> isRecalling
                ? inFocus && advice.fire().target().orElse(focus) == focus
                : aimed && advice.fire().target().equals(area().get().target()));
        List<Cell> pointed = aimed || (inFocus && isPencilling()) ? List.of(cursor()) : List.of();
        BoardPanel.Overlay overlay = new BoardPanel.Overlay(
                odds.map(advice -> HeatMap.faces(advice.heat(), scene.palette()))
                        .orElse(Map.of()),
                aimed ? picked : List.of(),
                isRecalling ? odds.map(fired -> fired.fire().cells()).orElse(List.of()) : pointed);
        return panel.draw(scene, owner, overlay, inFocus ? Optional.of(cursor()) : Optional.empty(), room);
    }

    private Optional<TargetArea> area() {
        return shooter.stream()
                .flatMap(seat -> view.targetAreas(seat).stream())
                .filter(area -> area.owners().contains(focus))
                .findFirst();
    }

    private Optional<Seat> reaching(Cell cell) {
        return shooter.stream()
                .flatMap(seat -> view.targetAreas(seat).stream())
                .flatMap(area -> area.fleets().stream())
                .filter(fleet -> fleet.open().contains(cell))
                .map(Tracking::owner)
                .findFirst();
    }

    /** The seat whose board keeps to the left. */
    private Optional<Seat> own() {
        return view.you().or(scene.names()::reader);
    }

    private Cell cursor() {
        return Viewport.within(view.setup().waters(focus), cursors.getOrDefault(view.you(), Cell.TOP_LEFT));
    }

    private List<Seat> owners() {
        return view.setup().owners();
    }
}
