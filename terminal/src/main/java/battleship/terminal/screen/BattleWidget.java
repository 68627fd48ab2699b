package battleship.terminal.screen;

import static java.util.function.Predicate.not;

import battleship.console.draw.Guess;
import battleship.console.draw.HeatMap;
import battleship.console.draw.Scene;
import battleship.console.screen.Input;
import battleship.console.screen.Pencilling;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Move;
import battleship.rules.game.Seas;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.notation.CellNotation;
import battleship.rules.notation.RuleBook;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.notation.WeaponNotation;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.UseWords;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys and the mouse of a battle: which board has the cursor, and what is fired from there. */
final class BattleWidget implements Widget {
    private static final String PENCIL = ".";
    private static final String NEXT_WEAPON = "+";
    private static final String EARLIER_WEAPON = "-";

    private final BoardPair boards = new BoardPair();
    private final Map<Optional<Seat>, Cell> cursors = new HashMap<>();
    private final PickedVolley volley = new PickedVolley();
    private final HeldWeapon weapon = new HeldWeapon();
    private Optional<Use> typedUse = Optional.empty();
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
            volley.clear();
            weapon.putAway();
        }
        boolean isAnotherViewer = !next.you().equals(view.you());
        view = next;
        shooter = Optional.empty();
        advise(Optional.empty());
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

    /** Shows a hint with the cursor on its first shot, or hides it. It puts no weapon in hand, which Enter would spend. */
    void advise(Optional<Hint> given) {
        hint = given;
        weapon.suggest(given.flatMap(advice -> advice.fire().use()));
        given.ifPresent(advice -> {
            Cell shot = advice.fire().cells().get(0);
            focus = advice.fire().target().orElseGet(() -> reaching(shot).orElse(focus));
            cursors.put(view.you(), shot);
        });
    }

    void take(Weapon named) {
        weapon.take(named, Direction.RIGHT);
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
        return boards.draw(scene, focus, overlay(), cursor(), size);
    }

    /** The list of weapons takes one of the log's rows. */
    @Override
    public int leastTextRows() {
        return Widget.super.leastTextRows() - (view.rules().weapons().isEmpty() ? 0 : 1);
    }

    @Override
    public Optional<Input> press(Key key) {
        Optional<Cell> pointed = boards.under(key);
        cursors.put(
                view.you(),
                Viewport.within(
                        view.setup().waters(focus), pointed.orElse(cursor()).plus(key.step())));
        if (key.kind() == Key.Kind.TAB || key.kind() == Key.Kind.BACK_TAB) {
            focus = owners().get(Math.floorMod(
                    owners().indexOf(focus) + (key.kind() == Key.Kind.TAB ? 1 : -1), owners().size()));
            if (view.setup().seas() == Seas.SEPARATE) {
                volley.clear();
            }
        }
        if (isPencilling() && (key.is(PENCIL) || (key.kind() == Key.Kind.RIGHT_CLICK && pointed.isPresent()))) {
            return Optional.of(Input.pencil(new Pencilling(List.of(focus), List.of(cursor()), nextGuess())));
        }
        if (shooter.isEmpty()) {
            return Widget.super.press(key);
        }
        if (changesWeapon(key)) {
            weapon.change(view.stocks(shooter.get()), key.is(NEXT_WEAPON) ? 1 : -1);
        }
        if (turnsWeapon(key)) {
            weapon.turn();
            return Optional.empty();
        }
        boolean pulls =
                key.kind() == Key.Kind.ENTER || key.is(" ") || (key.kind() == Key.Kind.CLICK && pointed.isPresent());
        return pulls ? area().flatMap(area -> pull(area, key)) : Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return (isAiming() && key.is(" "))
                || (isPencilling() && key.is(PENCIL))
                || changesWeapon(key)
                || turnsWeapon(key);
    }

    @Override
    public Optional<Runnable> cancelling() {
        return weapon.isHeld() ? Optional.of(weapon::putAway) : Optional.empty();
    }

    @Override
    public boolean follows(String typed) {
        Optional<Move.Fire> armed = shooter.flatMap(seat -> new VolleyNotation(view, seat).use(typed));
        typedUse = armed.flatMap(Move.Fire::use);
        armed.flatMap(Move.Fire::target).ifPresent(target -> focus = target);
        typedUse.ifPresent(use -> cursors.put(view.you(), use.cell()));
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
        return area().filter(area -> !weapon.isHeld())
                .flatMap(area -> volley.completedBy(cursor(), area).map(cells -> fire(area, cells)))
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
        area().flatMap(volley::remark).ifPresent(remarks::add);
        use().ifPresent(use -> remarks.add(Message.of("weapon.in-hand")
                .with("use", UseWords.of(use, view.rules()))
                .with("effect", RuleBook.effect(use.weapon()))));
        return remarks;
    }

    @Override
    public boolean isCellLetter(String letter) {
        return isAiming()
                && Viewport.hasLetter(view.setup().chart(), view.rules().cellNames(), letter);
    }

    @Override
    public List<String> words() {
        return Stream.concat(
                        view.setup().seats().stream().map(view.setup()::name).map(Text::key),
                        view.rules().weapons().stream().flatMap(WeaponNotation::spellings))
                .toList();
    }

    @Override
    public List<Message> keys() {
        return usableKeys().brief();
    }

    @Override
    public List<Message> keyHelp() {
        return usableKeys().inFull();
    }

    private BattleKeys usableKeys() {
        return new BattleKeys(
                isAiming(), isPencilling(), isAiming() && shown.actions().mayHaveHints(), hasWeapons(), weapon);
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

    private boolean hasWeapons() {
        return shooter.stream().flatMap(seat -> view.stocks(seat).stream()).anyMatch(stock -> stock.left() > 0);
    }

    private boolean changesWeapon(Key key) {
        return (key.is(NEXT_WEAPON) || key.is(EARLIER_WEAPON)) && hasWeapons();
    }

    private boolean turnsWeapon(Key key) {
        return weapon.isHeld()
                && (key.is(" ") || key.kind() == Key.Kind.RIGHT_CLICK || (key.is("r") && !isCellLetter("r")));
    }

    /** The weapon that is being typed or is in hand, as it is aimed now. */
    private Optional<Use> use() {
        return area().flatMap(area -> typedUse.or(() -> weapon.over(cursor(), area)));
    }

    private Optional<Input> pull(TargetArea area, Key key) {
        if (weapon.isHeld()) {
            return weapon.over(cursor(), area)
                    .filter(use -> weapon.isConfirmed(use, key))
                    .map(use -> Input.fire(new Move.Fire(shooter.orElseThrow(), area.target(), use)));
        }
        return volley.pull(cursor(), area, key).map(cells -> fire(area, cells));
    }

    private Input fire(TargetArea area, List<Cell> cells) {
        return Input.fire(new Move.Fire(shooter.orElseThrow(), area.target(), cells));
    }

    private BoardPanel.Overlay overlay() {
        Optional<TargetArea> area = area();
        Optional<Hint> odds = hint.filter(advice -> isRecalling
                ? advice.fire().target().orElse(focus) == focus
                : area.isPresent() && advice.fire().target().equals(area.get().target()));
        List<Cell> pointed = area.isPresent() || isPencilling() ? List.of(cursor()) : List.of();
        List<Cell> picked = area.map(aimed -> use().map(use -> use.covered(aimed.waters()).stream()
                                .filter(aimed.untried()::contains)
                                .toList())
                        .orElse(volley.cells()))
                .orElse(List.of());
        return new BoardPanel.Overlay(
                odds.map(advice -> HeatMap.faces(advice.heat(), scene.palette()))
                        .orElse(Map.of()),
                picked,
                use().flatMap(BoardPanel::arrow).orElse("+"),
                isRecalling ? odds.map(fired -> fired.fire().cells()).orElse(List.of()) : pointed);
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

    private Cell cursor() {
        return Viewport.within(view.setup().waters(focus), cursors.getOrDefault(view.you(), Cell.TOP_LEFT));
    }

    private List<Seat> owners() {
        return view.setup().owners();
    }
}
