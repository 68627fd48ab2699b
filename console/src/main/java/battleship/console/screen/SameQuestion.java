package battleship.console.screen;

import battleship.console.draw.Display;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A question that is still open. Its page is not drawn again, but may be added to. */
record SameQuestion(Question question, List<Consumer<Display>> additions) implements Screen {
    @Override
    public void show(Display display) {
        additions.forEach(addition -> addition.accept(display));
    }

    @Override
    public Optional<Screen> next(Supplier<Input> inputs) {
        return question.next(inputs);
    }
}
